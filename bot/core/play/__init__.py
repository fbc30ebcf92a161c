"""A game from the deal to its result: moves, clocks and leaving."""
