"""The HTTP API: each call is `POST /api/<name>`, with JSON in and out."""
