"""The Durak service: its command line, chat, storage and core."""

from bot import _moved

_moved.install()
