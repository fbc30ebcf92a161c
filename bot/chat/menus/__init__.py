"""Home, help, the rules and /start."""
