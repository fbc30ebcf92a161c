"""What comes next for each entrant."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum

from bot.core.tournaments import knockout, swiss
from bot.core.tournaments.model import EntrantStatus, Pairing, Stage, TournamentState
from bot.core.tournaments.plan import Format
from bot.core.tournaments.progress import standings


class StepKind(StrEnum):
    #: It starts `at`.
    AWAIT_START = "await-start"
    #: At `table_id`, against `opponents`.
    PLAYING = "playing"
    #: Against `opponents`; the cards are dealt `at`.
    PAIRED = "paired"
    #: No game this round; the next follows once `games_left` have ended.
    BYE = "bye"
    #: The next round follows once `games_left` have ended.
    AWAIT_ROUND = "await-round"
    #: Arena: paired as soon as someone is free, from `at` on.
    AWAIT_OPPONENT = "await-opponent"
    #: No more games for them; the final standings follow once `games_left` have ended.
    AWAIT_END = "await-end"
    PAUSED = "paused"
    WITHDRAWN = "withdrawn"
    ELIMINATED = "eliminated"
    FINISHED = "finished"
    CANCELLED = "cancelled"


@dataclass(frozen=True, slots=True)
class NextStep:
    step: StepKind
    #: The round that is being played; 0 in an arena and before the first.
    round: int
    place: int
    points: int
    games_left: int
    #: Paused or withdrawn for not moving, rather than by choice.
    absent: bool
    trophy: int | None
    at: float | None
    #: Player ids.
    opponents: tuple[int, ...]
    table_id: int | None

    @property
    def is_in(self) -> bool:
        return self.step not in (StepKind.WITHDRAWN, StepKind.ELIMINATED)


def next_steps(contest: TournamentState) -> dict[int, NextStep]:
    """By player id."""
    latest = {number: pairing for pairing in contest.pairings for number in pairing.seats}
    games_left = len(contest.open_pairings)
    is_knockout = contest.plan.format is Format.KNOCKOUT
    alive = set(knockout.survivors(contest) if is_knockout else contest.numbers)
    pairs_no_more = _pairs_no_more(contest)
    found: dict[int, NextStep] = {}
    for line in standings(contest):
        entrant, last = contest.entrant(line.number), latest.get(line.number)
        step = _step(contest, line.number, last, line.number in alive, pairs_no_more)
        game = last if step in (StepKind.PLAYING, StepKind.PAIRED) else None
        times = {
            StepKind.AWAIT_START: contest.tournament.starts_at,
            StepKind.AWAIT_OPPONENT: entrant.free_at,
            StepKind.PAIRED: game.deal_at if game else None,
        }
        found[entrant.player_id] = NextStep(
            step,
            contest.round,
            line.place,
            line.points,
            games_left,
            entrant.absent,
            entrant.trophy,
            times.get(step),
            contest.player_ids(n for n in game.seats if n != line.number) if game else (),
            game.table_id if game else None,
        )
    return found


def next_steps_of(contest: TournamentState, player_ids: Collection[int]) -> dict[int, NextStep]:
    """Those of `next_steps` for these players. Someone who has just entered needs no standings."""
    numbers = {one: number for one in player_ids if (number := contest.number_of(one))}
    newcomer = len(numbers) == 1 and _is_new_to_arena(contest, *numbers.values())
    if contest.tournament.stage is Stage.OPEN or newcomer or not numbers:
        return {one: _first_step(contest, number) for one, number in numbers.items()}
    steps = next_steps(contest)
    return {one: steps[one] for one in numbers}


def next_step_of(contest: TournamentState, player_id: int | None) -> NextStep | None:
    return next_steps_of(contest, [player_id]).get(player_id) if player_id else None


def _is_new_to_arena(state: TournamentState, number: int) -> bool:
    is_arena = state.plan.format is Format.ARENA
    return is_arena and not any(number in pairing.seats for pairing in state.pairings)


def _first_step(state: TournamentState, number: int) -> NextStep:
    """Without a game, an entrant stands behind just those who have won or drawn one."""
    entrant, tournament = state.entrant(number), state.tournament
    step = _step(state, number, None, True, tournament.time_is_up)
    decided = [(one.seats, one.losers) for one in state.pairings if one.losers is not None]
    ahead = {n for seats, losers in decided for n in seats if n not in losers}
    times = {StepKind.AWAIT_START: tournament.starts_at, StepKind.AWAIT_OPPONENT: entrant.free_at}
    return NextStep(
        step,
        round=0,
        place=len(ahead) + 1,
        points=0,
        games_left=len(state.pairings) - len(decided),
        absent=entrant.absent,
        trophy=entrant.trophy,
        at=times.get(step),
        opponents=(),
        table_id=None,
    )


def _step(
    state: TournamentState, number: int, last: Pairing | None, alive: bool, pairs_no_more: bool
) -> StepKind:
    stage, part = state.tournament.stage, state.entrant(number).part
    if stage is Stage.OPEN:
        return StepKind.AWAIT_START
    if stage is not Stage.RUNNING:
        return StepKind.FINISHED if stage is Stage.FINISHED else StepKind.CANCELLED
    if part is EntrantStatus.WITHDRAWN:
        return StepKind.WITHDRAWN
    if last is not None and last.is_open:
        return StepKind.PAIRED if last.awaits_deal else StepKind.PLAYING
    if not alive:
        return StepKind.ELIMINATED
    has_bye = last is not None and last.is_bye and last.round == state.round
    if has_bye and part is EntrantStatus.ACTIVE:
        return StepKind.BYE
    if pairs_no_more:
        return StepKind.AWAIT_END
    if part is EntrantStatus.PAUSED:
        return StepKind.PAUSED
    return StepKind.AWAIT_OPPONENT if state.plan.format is Format.ARENA else StepKind.AWAIT_ROUND


def _pairs_no_more(state: TournamentState) -> bool:
    if state.plan.format is Format.ARENA:
        return state.tournament.time_is_up
    if state.plan.format is Format.KNOCKOUT:
        return False
    return state.round == swiss.rounds_in_all(state) and not swiss.undealt_round(state)
