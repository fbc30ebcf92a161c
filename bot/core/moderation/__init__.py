"""Reports by players, and what an operator can do about them."""
