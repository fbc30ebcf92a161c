"""Home, help, the rules, /start, and the answer to what is not understood."""
