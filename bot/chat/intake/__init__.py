"""Taking updates so that each has its effect once, and in order within its chat."""
