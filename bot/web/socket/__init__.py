"""The live table: one WebSocket for each open page."""
