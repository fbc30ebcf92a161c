"""The quick match."""
