"""Tournaments. They follow finished games; the move path does not know them."""
