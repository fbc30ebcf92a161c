"""The chat's side of tournaments."""
