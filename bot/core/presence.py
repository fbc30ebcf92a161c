"""Who is playing which table on the web just now. It ends with the process, as sockets do."""

from collections.abc import Callable


class Presence:
    def __init__(self) -> None:
        #: Told the player and the table when a player has left the web table.
        self.on_left: list[Callable[[int, int], None]] = []
        self._on_web: set[tuple[int, int]] = set()

    def is_on_web(self, player_id: int | None, table_id: int) -> bool:
        """While so, the web delivers the player's turns and starts their clock."""
        return (player_id, table_id) in self._on_web

    def arrive(self, player_id: int, table_id: int) -> None:
        """The player has opened the table on the web, or acted there."""
        self._on_web.add((player_id, table_id))

    def leave(self, player_id: int, table_id: int) -> None:
        """Their last socket has closed or gone out of sight, or they have acted in chat."""
        if self.is_on_web(player_id, table_id):
            self._on_web.remove((player_id, table_id))
            for listener in self.on_left:
                listener(player_id, table_id)
