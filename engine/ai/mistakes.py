"""The moves of a game that cost a seat the most."""

from collections import deque
from typing import NamedTuple

from engine.ai.endgame import DRAW, WIN, solve
from engine.ai.expert import sample_with_odds
from engine.ai.hints import Reason, reason_for
from engine.ai.network import rated_plays
from engine.ai.playout import Playout
from engine.ai.plays import is_forced
from engine.ai.sampling import move_of, play_of, random_for, sample_deal
from engine.ai.search import Search
from engine.ai.solver import OutOfWorkError, Solver
from engine.moves import RESIGN, Move
from engine.record import Record
from engine.view import View, view_of

#: For the first look at all moves, and again for the second look at the worst.
_WORK = 300_000
_MOST_MOVES = 120
_CANDIDATES = 6
_REPORTED = 3
#: Less than this is within the noise of the search.
_LEAST_COST = 0.04


class Mistake(NamedTuple):
    #: Where the move is in `Record.moves`.
    index: int  # type: ignore[assignment]
    played: Move
    better: Move
    #: What speaks for the better move.
    reason: Reason
    #: The chance of not being the durak that the move gave up, from 0 to 1.
    cost: float
    missed_forced_win: bool


def review(record: Record, seat: int, seed: int = 0) -> list[Mistake]:
    """At most three of the seat's moves, the costliest first, judged by what it had seen then.

    Of a very long game it reads the seat's last 120 choices.
    """
    choices: deque[tuple[int, View, Move]] = deque(maxlen=_MOST_MOVES)
    for index, (played, state) in enumerate(zip(record.moves, record.states(), strict=False)):
        if played.seat == seat and seat in state.to_move:
            view = view_of(state, seat)
            if played.move == RESIGN or not is_forced(sample_deal(view, random_for(view, seed))):
                choices.append((index, view, played.move))

    mistakes, candidates = [], []
    for index, view, move in choices:
        game, work = sample_deal(view, random_for(view, seed)), _WORK // max(len(choices), 8)
        if game.is_ending:
            mistakes += _proved_mistake(index, view, game, move, 2 * work)
        elif move != RESIGN:
            found = _likely_mistake(index, view, move, seed, work)
            candidates += [(mistake, view) for mistake in found]
    # The worst of many noisy estimates is too high, so the candidates are measured on new deals.
    candidates.sort(key=lambda candidate: -candidate[0].cost)
    for (index, move, better, *_), view in candidates[:_CANDIDATES]:
        mistakes += _likely_mistake(index, view, move, seed + 1, _WORK // _CANDIDATES, better)
    return sorted(mistakes, key=lambda mistake: (-mistake.cost, mistake.index))[:_REPORTED]


def _proved_mistake(index: int, view: View, game: Playout, move: Move, work: int) -> list[Mistake]:
    try:
        kept = 0.0
        if move != RESIGN:
            kept = Solver(game, work // 2).value(game.after(play_of(view, move)), game.turn)
    except OutOfWorkError:
        return []
    if kept == WIN:
        return []
    (better, *_), secured = solve(game, list(rated_plays(game)), work // 2)
    if secured <= kept:
        return []
    assert secured in (WIN, DRAW)
    reason = reason_for(game, better, secured)
    return [Mistake(index, move, move_of(view, better), reason, secured - kept, secured == WIN)]


def _likely_mistake(
    index: int, view: View, move: Move, seed: int, work: int, alternative: Move | None = None
) -> list[Mistake]:
    """Compares the move with `alternative`, or else with the policy's favourites."""
    random = random_for(view, seed)
    game, odds = sample_with_odds(view, random)
    played = play_of(view, move)
    others = [play_of(view, alternative)] if alternative else list(rated_plays(game))[:3]
    others = [play for play in others if play != played]
    if not others:
        return []
    kept, *chances = Search(game, odds, random, work).chances([played, *others], deals=300)
    best, better = max(zip(chances, others, strict=True))
    if best - kept < (_LEAST_COST if alternative else _LEAST_COST / 2):
        return []
    return [
        Mistake(index, move, move_of(view, better), reason_for(game, better), best - kept, False)
    ]
