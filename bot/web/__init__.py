"""The HTTP server: health, metrics, the webhook and the web table."""
