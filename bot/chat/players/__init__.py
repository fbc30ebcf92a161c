"""A player's name, language, settings and data, and linking a web guest."""
