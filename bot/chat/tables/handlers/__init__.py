"""What each command and button of a table does."""
