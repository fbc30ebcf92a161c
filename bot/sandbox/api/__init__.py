"""The Bot API over HTTP: one module for each family of methods."""
