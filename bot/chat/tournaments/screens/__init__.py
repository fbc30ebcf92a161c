"""What tournament messages show: pure functions from a view and a language to a page."""
