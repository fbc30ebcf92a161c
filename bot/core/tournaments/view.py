"""A tournament as interfaces get it. It holds no card, and names people by player id."""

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
from bot.core.tournaments.next_step import NextStep, next_steps
from bot.core.tournaments.plan import Format
from bot.core.tournaments.progress import standings
from bot.core.tournaments.recurrence import Series
from bot.core.tournaments.standings import Standing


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
    if (state := await records.tournaments.get(tournament_id)) is None:
        return None
    tournament, lines = state.tournament, standings(state)
    named = [*state.player_ids(state.numbers), *filter(None, [tournament.host_id])]
    series_id = tournament.series_id
    followed = await records.tournaments.series.subscriptions(player_id) if player_id else []
    return TournamentView(
        tournament,
        await records.groups.get(tournament.group_id) if tournament.group_id else None,
        await records.tournaments.series.get(series_id) if series_id else None,
        {named_id: await records.players.get(named_id) for named_id in named},
        tuple(lines),
        {entrant.player_id: entrant.part for entrant in state.entrants},
        state.round,
        planned_rounds(state),
        _bracket(state) if state.plan.format is Format.KNOCKOUT else (),
        await _live_tables(records, state, lines),
        takes_entries(state),
        next_steps(state).get(player_id) if player_id else None,
        series_id in followed,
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
