"""The computer: its moves, its hints and its reviews."""
