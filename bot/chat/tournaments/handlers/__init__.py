"""The commands, links and buttons of tournaments."""
