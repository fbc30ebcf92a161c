"""Pure functions from what a viewer may see, and a language, to text and buttons."""
