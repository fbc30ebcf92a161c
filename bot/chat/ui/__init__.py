"""What every handler and screen shares."""
