"""People on the web: their sessions and their own set-up."""
