"""The Durak service: its command line, chat, storage and core."""
