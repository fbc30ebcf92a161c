"""What each command and button does. A handler parses, calls the core, and answers."""
