"""Every text a player sees, as Fluent files with one folder for each language."""
