"""What a table's messages show."""
