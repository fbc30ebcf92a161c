"""Who is playing which table on the web just now. It ends with the process, as sockets do."""

from collections.abc import Callable

#: Whether all that has been sent to a page has gone out, so that the next frame would too.
KeepsUp = Callable[[], bool]


class Presence:
    def __init__(self) -> None:
        #: Told the player and the table when a player has left the web table.
        self.on_left: list[Callable[[int, int], None]] = []
        self._on_web: dict[tuple[int, int], KeepsUp | None] = {}

    def is_on_web(self, player_id: int | None, table_id: int) -> bool:
        """While so, the web delivers the player's turns and starts their clock."""
        return (player_id, table_id) in self._on_web

    def sees_at_once(self, player_id: int, table_id: int) -> bool:
        keeps_up = self._on_web.get((player_id, table_id))
        return keeps_up is not None and keeps_up()

    def arrive(self, player_id: int, table_id: int, keeps_up: KeepsUp | None = None) -> None:
        """The player has opened the table on the web, or acted there."""
        self._on_web[player_id, table_id] = keeps_up

    def leave(self, player_id: int, table_id: int) -> None:
        """Their last socket has closed or been hidden, or they have acted in chat."""
        if self.is_on_web(player_id, table_id):
            del self._on_web[player_id, table_id]
            for listener in self.on_left:
                listener(player_id, table_id)
