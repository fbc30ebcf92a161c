"""The former home of `timeout_move`."""

from engine.legal import timeout_move

harmless_move = timeout_move
