"""What a running or finished game shows."""
