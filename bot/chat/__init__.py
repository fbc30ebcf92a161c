"""The Telegram interface: updates in, screens out."""
