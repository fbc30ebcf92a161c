"""Tournaments as interfaces get them, singly and in lists. They hold no card."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.core.groups.model import Group
from bot.core.players.model import Player
from bot.core.store import Records
from bot.core.tables.model import Table
from bot.core.tournaments import knockout, swiss
from bot.core.tournaments.entries import takes_entries
from bot.core.tournaments.games import readable_table
from bot.core.tournaments.model import (
    FEWEST_ENTRANTS,
    EntrantStatus,
    Stage,
    Tournament,
    TournamentState,
)
from bot.core.tournaments.next_step import NextStep, next_step_of
from bot.core.tournaments.plan import Format
from bot.core.tournaments.progress import standings
from bot.core.tournaments.recurrence import Series
from bot.core.tournaments.standings import Standing

MOST_ON_A_PAGE = 50
EVERYONE = slice(None)


@dataclass(frozen=True, slots=True)
class MatchView:
    #: From 0. With two seats, slots 2k and 2k + 1 feed slot k of the next round.
    slot: int
    #: The best seed first. One alone has a bye.
    player_ids: tuple[int, ...]
    #: Games won, in the same order.
    wins: tuple[int, ...]
    #: Who goes on; None until it is decided.
    through: tuple[int, ...] | None
    forfeit: bool
    #: Its games so far.
    table_ids: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class TournamentView:
    tournament: Tournament
    group: Group | None
    series: Series | None
    #: The entrants and the host.
    players: Mapping[int, Player]
    #: Best first; before the start, in the order of entering.
    standings: tuple[Standing, ...]
    #: By player id.
    parts: Mapping[int, EntrantStatus]
    round: int
    #: How many there are to be; 0 for an arena.
    rounds: int
    #: The rounds of a knockout that have been paired.
    bracket: tuple[tuple[MatchView, ...], ...]
    #: The games being played, the best placed player's first.
    tables: tuple[Table, ...]
    takes_entries: bool
    #: What comes next for the viewer, if they have entered.
    prospect: NextStep | None
    subscribed: bool
    #: How many entrants are not in `standings`, `players` and `parts`: see `view_of_state`.
    left_out: int = 0

    @property
    def entrants(self) -> int:
        return len(self.standings) + self.left_out

    @property
    def podium(self) -> tuple[Standing, ...]:
        """Empty until the end. Places can be shared."""
        finished = self.tournament.stage is Stage.FINISHED
        return tuple(line for line in self.standings if finished and line.on_podium)


@dataclass(frozen=True, slots=True)
class TableSlot:
    """Where a table belongs."""

    tournament: Tournament
    round: int
    rounds: int
    #: From 1 within its knockout match, replays included.
    game: int


async def tournament_view_of(
    records: Records, tournament_id: int, player_id: int | None = None
) -> TournamentView | None:
    """What this player, or anyone, sees. None if there is no such tournament."""
    state = await records.tournaments.get(tournament_id)
    return await view_of_state(records, state, player_id) if state else None


async def view_of_state(
    records: Records, state: TournamentState, player_id: int | None = None, shown: slice = EVERYONE
) -> TournamentView:
    """Before the start nobody is ranked, so the view then has only the entrants who are `shown`."""
    tournament = state.tournament
    if tournament.stage is Stage.OPEN:
        lines = [Standing(n, state.entrant(n).player_id) for n in state.numbers[shown]]
    else:
        lines = standings(state)
    named = [*(line.player_id for line in lines), *filter(None, [tournament.host_id])]
    series_id = tournament.series_id
    followed = await records.tournaments.series.subscriptions(player_id) if player_id else []
    return TournamentView(
        tournament,
        await records.groups.get(tournament.group_id) if tournament.group_id else None,
        await records.tournaments.series.get(series_id) if series_id else None,
        {named_id: await records.players.get(named_id) for named_id in named},
        tuple(lines),
        {line.player_id: state.entrant(line.number).part for line in lines},
        state.round,
        planned_rounds(state),
        _bracket(state) if state.plan.format is Format.KNOCKOUT else (),
        await _live_tables(records, state, lines),
        takes_entries(state),
        next_step_of(state, player_id),
        series_id in followed,
        len(state.entrants) - len(lines),
    )


async def table_slot_of(records: Records, table_id: int) -> TableSlot | None:
    """None for a table of no tournament."""
    tournament_id = await records.tournaments.id_by_table(table_id)
    state = await records.tournaments.get(tournament_id) if tournament_id else None
    if state is None:
        return None
    pairing = next(one for one in reversed(state.pairings) if one.table_id == table_id)
    match = [p for p in state.pairings if p.match == pairing.match and p.round == pairing.round]
    return TableSlot(
        state.tournament, pairing.round, planned_rounds(state), match.index(pairing) + 1
    )


def planned_rounds(contest: TournamentState) -> int:
    if contest.tournament.stage is Stage.FINISHED or contest.plan.format is Format.ARENA:
        return contest.round
    if contest.plan.format is Format.SWISS:
        has_enough = len(contest.entrants) >= FEWEST_ENTRANTS
        return swiss.rounds_in_all(contest) if has_enough else contest.plan.rounds
    return knockout.rounds_in_all(contest)


def _bracket(state: TournamentState) -> tuple[tuple[MatchView, ...], ...]:
    def match_view(match: knockout.KnockoutMatch) -> MatchView:
        return MatchView(
            match.slot,
            state.player_ids(match.entrants),
            tuple(map(match.wins, match.entrants)),
            None if match.through is None else state.player_ids(match.through),
            match.games[-1].forfeit,
            tuple(game.table_id for game in match.games if game.table_id),
        )

    return tuple(tuple(map(match_view, matches)) for matches in knockout.rounds(state))


async def _live_tables(
    records: Records, state: TournamentState, lines: list[Standing]
) -> tuple[Table, ...]:
    rank = {line.number: position for position, line in enumerate(lines)}
    games = sorted(state.open_pairings.values(), key=lambda one: min(rank[n] for n in one.seats))
    tables = [await readable_table(records, game.table_id) for game in games if game.table_id]
    return tuple(table for table in tables if table is not None and table.is_live)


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
            next_step_of(state, player_id),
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
