"""The quick match. One message, kept up to date, shows a search."""
