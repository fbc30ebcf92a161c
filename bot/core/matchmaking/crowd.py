"""How many other people are waiting for a game, and how many are playing one."""

from dataclasses import dataclass

from bot.core.matchmaking.model import Wish
from bot.core.runtime.clock import MINUTE
from bot.core.store import Records
from bot.core.tables.model import Status, TableFilter

#: A game without a clock stays open for a day, but nobody is playing it after this long.
PLAYING_SECONDS = 5 * MINUTE


@dataclass(frozen=True, slots=True)
class Crowd:
    """People, each counted once. Computers and the viewer are not among them."""

    #: Searching, or at a public table with a free seat. Only those whom the viewer could join.
    waiting: int = 0
    playing: int = 0
    #: All that those who wait are waiting for.
    wanted: Wish | None = None


async def crowd_for(records: Records, viewer_id: int, now: float) -> Crowd:
    online = records.online
    barred = {viewer_id, *await online.blocks.either_way(viewer_id)}
    lobbies = await online.public_tables.ids(Status.LOBBY, TableFilter(), viewer_id)
    seated = await online.crowd.seated(lobbies) if lobbies else []
    waiting, games = {one for _, people in seated for one in people}, {game for game, _ in seated}
    for ticket in await online.tickets.all():
        if ticket.player_id not in barred and ticket.away_at > now:
            waiting.add(ticket.player_id)
            games.update(ticket.wanted.games)
    playing = await online.crowd.playing(now - PLAYING_SECONDS) - waiting - {viewer_id}
    wanted = Wish.of((g.variant for g in games), (g.seats for g in games)) if games else None
    return Crowd(len(waiting), len(playing), wanted)
