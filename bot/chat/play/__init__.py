"""A game from the deal to its result: the hand, its buttons, and the result."""
