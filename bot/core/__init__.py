"""What the service does. It knows no Telegram, HTTP or SQL."""
