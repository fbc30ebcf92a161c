"""What tournament messages show: pure functions from a sight and a language to a page."""
