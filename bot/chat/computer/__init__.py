"""Games against the computer, hints and reviews."""
