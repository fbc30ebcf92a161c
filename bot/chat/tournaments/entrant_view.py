"""What one player is told of a tournament. It is cheap enough to build for 512 at once."""

from dataclasses import dataclass

from bot.core.groups.model import Group
from bot.core.players.model import Player
from bot.core.store import Records
from bot.core.tournaments.model import Stage, TournamentState
from bot.core.tournaments.next_step import NextStep
from bot.core.tournaments.recurrence import Series


@dataclass(frozen=True, slots=True)
class EntrantView:
    contest: TournamentState
    player: Player
    #: None for someone who has not entered.
    prospect: NextStep | None
    group: Group | None
    series: Series | None
    subscribed: bool
    opponents: tuple[Player, ...]
    #: Empty until the end.
    podium: tuple[tuple[int, Player], ...]


async def entrant_view_of(
    records: Records, contest: TournamentState, player_id: int, prospect: NextStep | None
) -> EntrantView:
    tournament, all_series = contest.tournament, records.tournaments.series
    # While it runs, nothing is said of its series.
    series_id = None if tournament.stage is Stage.RUNNING else tournament.series_id
    winners = [(one.trophy, one.player_id) for one in contest.entrants if one.trophy]
    return EntrantView(
        contest,
        await records.players.get(player_id),
        prospect,
        await records.groups.get(tournament.group_id) if tournament.group_id else None,
        await all_series.get(series_id) if series_id else None,
        series_id is not None and series_id in await all_series.subscriptions(player_id),
        tuple([await records.players.get(one) for one in (prospect.opponents if prospect else ())]),
        tuple([(place, await records.players.get(one)) for place, one in winners]),
    )
