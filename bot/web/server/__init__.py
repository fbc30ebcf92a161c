"""HTTP: listening, limits, errors, files, health, metrics and the webhook."""
