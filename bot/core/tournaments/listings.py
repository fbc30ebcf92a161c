"""Lists of tournaments: what runs and comes, past winners, and one player's trophies."""

from dataclasses import dataclass

from bot.core.players.model import Player
from bot.core.store import Records
from bot.core.tournaments.entries import takes_entries
from bot.core.tournaments.model import Stage, Tournament
from bot.core.tournaments.next_step import NextStep, next_steps
from bot.core.tournaments.recurrence import Series

MOST_ON_A_PAGE = 50


@dataclass(frozen=True, slots=True)
class TournamentListing:
    tournament: Tournament
    series: Series | None
    entrants: int
    round: int
    takes_entries: bool
    #: What comes next for the viewer, if they have entered.
    prospect: NextStep | None
    subscribed: bool

    @property
    def entered(self) -> bool:
        """Whether the viewer is still in it."""
        return self.prospect is not None and self.prospect.is_in


@dataclass(frozen=True, slots=True)
class FinishedTournament:
    tournament: Tournament
    entrants: int
    #: Places with their players, the winner first. Places can be shared.
    podium: tuple[tuple[int, Player], ...]


@dataclass(frozen=True, slots=True)
class Trophy:
    tournament: Tournament
    #: 1 to 3.
    place: int


async def listings(
    records: Records, player_id: int | None = None, group_id: int | None = None
) -> list[TournamentListing]:
    """A group's tournaments; or else the public ones and all that the player has entered.

    Those that run come first, then by their start.
    """
    states = await records.tournaments.live_in_group(group_id)
    if player_id is not None and group_id is None:
        entered = await records.tournaments.live_of_player(player_id)
        states += [state for state in entered if state.tournament.group_id is not None]
    states.sort(key=lambda one: (one.tournament.stage is Stage.OPEN, one.tournament.starts_at))
    followed = await records.tournaments.series.subscriptions(player_id) if player_id else []
    return [
        TournamentListing(
            state.tournament,
            await records.tournaments.series.get(state.tournament.series_id or 0),
            len(state.entrants),
            state.round,
            takes_entries(state),
            next_steps(state).get(player_id) if player_id else None,
            state.tournament.series_id in followed,
        )
        for state in states
    ]


async def past_winners(
    records: Records, group_id: int | None = None, limit: int = 10, offset: int = 0
) -> list[FinishedTournament]:
    """Of a group, or else of the public tournaments; the latest first."""
    limit, offset = max(0, min(limit, MOST_ON_A_PAGE)), max(0, min(offset, 2**31))
    past = []
    for tournament, entrants, podium in await records.tournaments.past(group_id, limit, offset):
        named = [(place, await records.players.get(player_id)) for place, player_id in podium]
        past.append(FinishedTournament(tournament, entrants, tuple(named)))
    return past


async def trophies_of(records: Records, player_id: int) -> list[Trophy]:
    """The latest first."""
    return [Trophy(*won) for won in await records.tournaments.trophies(player_id)]
