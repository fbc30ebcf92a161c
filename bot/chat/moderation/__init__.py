"""Reports by players, and /admin for operators."""
