"""Messages out: screens and the outbox reach Telegram within its limits and through its faults."""
