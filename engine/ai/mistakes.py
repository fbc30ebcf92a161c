"""The review of a game: the moves that cost a seat the most, and its best ones.

The hint is the judge. A mistake's better move is the hint for the same seed, so a move that follows
the hint is never a mistake. Search only chooses which moves to ask about, and measures the cost.
"""

from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from engine.ai.baselines import greedy_play
from engine.ai.bits import TRUMPS
from engine.ai.endgame import DRAW, WIN
from engine.ai.expert import ENDING_WORK, sample_with_odds
from engine.ai.flaws import Flaw, flaw_of
from engine.ai.hints import Reason, hint, reason_for
from engine.ai.lines import BestPlay
from engine.ai.network import rated_plays
from engine.ai.playout import Play, Playout
from engine.ai.plays import is_forced
from engine.ai.sampling import move_of, play_of, random_for, sample_deal
from engine.ai.search import Search
from engine.ai.solver import OutOfWorkError
from engine.events import Played
from engine.moves import RESIGN, Move
from engine.play import apply
from engine.record import Record
from engine.state import State
from engine.view import View, view_of

#: For the first look at all moves, and again for the second look at those that stood out.
_WORK = 240_000
_ENDING_WORK = 3 * ENDING_WORK
_MOST_MOVES = 120
#: How many moves get a second look, and how many are reported.
_WORST, _MISTAKES = 5, 3
_BEST, _GOOD_MOVES = 3, 2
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
    #: What speaks against the move that was played.
    flaw: Flaw = Flaw.WORSE_CHANCES
    #: Best play by both where the mistake is proved: how the played move loses a drawn ending, and
    #: otherwise what the better move leads to. Empty if it took too much work.
    line: tuple[Played, ...] = ()


class GoodMove(NamedTuple):
    index: int  # type: ignore[assignment]
    played: Move
    reason: Reason
    #: The most tempting other move, and the chance that it would have given up.
    tempting: Move
    gain: float


class Review(NamedTuple):
    #: The costliest first.
    mistakes: tuple[Mistake, ...]
    #: In the order of play.
    good_moves: tuple[GoodMove, ...]


class _Turn(NamedTuple):
    at: int
    #: Only for endings, where it holds nothing that the seat could not work out.
    state: State
    view: View
    game: Playout
    move: Move

    @property
    def play(self) -> Play:
        return play_of(self.view, self.move)


def review(record: Record, seat: int, seed: int = 0) -> list[Mistake]:
    """The mistakes of `review_game`."""
    return list(review_game(record, seat, seed).mistakes)


def review_game(record: Record, seat: int, seed: int = 0) -> Review:
    """At most three mistakes and two good moves, judged by what the seat had seen then.

    Of a very long game it reads the seat's last 120 choices.
    """
    turns = deque(_choices(record, seat, seed), maxlen=_MOST_MOVES)
    early = [turn for turn in turns if not turn.game.is_ending and turn.move != RESIGN]
    mistakes, good = _proved([turn for turn in turns if turn.game.is_ending], seed)
    looks = [(*_first_look(turn, seed, _WORK // max(len(early), 8)), turn) for turn in early]
    looks.sort(key=lambda look: (look[0], look[2].at))
    # The most extreme of many noisy estimates is too large, so each is measured on new deals.
    for gain, _, turn in looks[:_WORST]:
        if gain <= -_LEAST_COST / 2 and len(mistakes) < _WORST:
            mistakes += _likely_mistake(turn, seed)
    for gain, tempting, turn in looks[: -_BEST - 1 : -1]:
        if gain >= _LEAST_COST / 2 and len(good) < _GOOD_MOVES:
            good += _likely_good_move(turn, tempting, seed)
    mistakes.sort(key=lambda mistake: (-mistake.cost, mistake.index))
    return Review(tuple(mistakes[:_MISTAKES]), tuple(sorted(good)))


def _choices(record: Record, seat: int, seed: int) -> Iterator[_Turn]:
    for index, (played, state) in enumerate(zip(record.moves, record.states(), strict=False)):
        if played.seat == seat and seat in state.to_move:
            view = view_of(state, seat)
            game = sample_deal(view, random_for(view, seed))
            if played.move == RESIGN or not is_forced(game):
                yield _Turn(index, state, view, game, played.move)


def _other_plays(turn: _Turn) -> list[Play]:
    """The obvious move, then the policy's favourites."""
    plays = dict.fromkeys([greedy_play(turn.game), *list(rated_plays(turn.game))[:3]])
    return [play for play in plays if play != turn.play]


# Before the ending a cost is an estimate.


def _chances(turn: _Turn, plays: list[Play], seed: int, work: int) -> list[float]:
    random = random_for(turn.view, seed)
    game, odds = sample_with_odds(turn.view, random)
    return Search(game, odds, random, work).chances(plays, deals=300)


def _first_look(turn: _Turn, seed: int, work: int) -> tuple[float, Play]:
    """The most tempting other move, and how much better the played one was than that.

    Where some move looks clearly better than the played one, it is how much worse than the best.
    """
    others = _other_plays(turn)
    if not others:
        return 0, 0
    kept, *chances = _chances(turn, [turn.play, *others], seed, work)
    behind = kept - max(chances)
    return behind if behind <= -_LEAST_COST / 2 else kept - chances[0], others[0]


def _gain(turn: _Turn, other: Play, seed: int) -> float:
    kept, instead = _chances(turn, [turn.play, other], seed + 1, _WORK // (_WORST + 1))
    return kept - instead


def _likely_mistake(turn: _Turn, seed: int) -> list[Mistake]:
    better, reason = hint(turn.view, seed)
    play = play_of(turn.view, better)
    if play == turn.play or (cost := -_gain(turn, play, seed)) < _LEAST_COST:
        return []
    flaw = flaw_of(turn.game, turn.play, play)
    reason = _against(reason, play, turn.play)
    return [Mistake(turn.at, turn.move, better, reason, cost, False, flaw)]


def _likely_good_move(turn: _Turn, tempting: Play, seed: int) -> list[GoodMove]:
    best, reason = hint(turn.view, seed)
    if play_of(turn.view, best) != turn.play or (gain := _gain(turn, tempting, seed)) < _LEAST_COST:
        return []
    reason = _against(reason, turn.play, tempting)
    return [GoodMove(turn.at, turn.move, reason, move_of(turn.view, tempting), gain)]


def _against(reason: Reason, play: Play, other: Play) -> Reason:
    """Beside another move, a reason that is as true of that one explains nothing."""
    sheds_as_many = reason is Reason.SHEDS_MANY and other.bit_count() >= play.bit_count()
    saves_too = reason is Reason.SAVES_TRUMPS and not other & TRUMPS
    return Reason.BEST_CHANCES if sheds_as_many or saves_too else reason


# In the ending only what is proved is said.


def _proved(turns: list[_Turn], seed: int) -> tuple[list[Mistake], list[GoodMove]]:
    if not turns:
        return [], []
    best, left = BestPlay(turns[0].state, 0, 0), _ENDING_WORK
    slips: list[tuple[float, _Turn]] = []
    good: list[GoodMove] = []
    # Backwards, since what is proved of the later positions helps with the earlier ones.
    for turn in reversed(turns):
        best.solver.work = given = max(0, min(left, ENDING_WORK))
        with suppress(OutOfWorkError):
            kept = best.value_after(turn.state, turn.move)
            if kept < WIN and kept < best.value(turn.state):
                slips.append((kept, turn))
            elif kept and (found := _proved_good_move(turn, kept, best)):
                good.append(found)
        left -= given - best.solver.work
    mistakes = []
    for kept, turn in sorted(slips, key=lambda slip: (slip[0], slip[1].at))[:_MISTAKES]:
        with suppress(OutOfWorkError):
            mistakes += _proved_mistake(turn, kept, best, seed)
    # One is enough, since each later move of the same line would be praised for the same thing.
    return mistakes, good[-1:]


def _proved_good_move(turn: _Turn, kept: float, best: BestPlay) -> GoodMove | None:
    for play in _other_plays(turn)[:1]:
        tempting = move_of(turn.view, play)
        if gain := kept - best.value_after(turn.state, tempting):
            reason = reason_for(turn.game, turn.play, kept)
            return GoodMove(turn.at, turn.move, reason, tempting, gain)
    return None


def _proved_mistake(turn: _Turn, kept: float, best: BestPlay, seed: int) -> list[Mistake]:
    best.solver.work, best.race.work = ENDING_WORK, ENDING_WORK // 2
    better = hint(turn.view, seed).move
    secured = best.value_after(turn.state, better)
    if secured <= kept:
        return []
    if turn.move == RESIGN:
        flaw = Flaw.RESIGNED
    elif secured == DRAW:
        flaw = Flaw.DRAW_TO_LOSS
    else:
        flaw = Flaw.WIN_TO_DRAW if kept else Flaw.WIN_TO_LOSS
    first = Played(turn.game.turn + 1, turn.move if flaw is Flaw.DRAW_TO_LOSS else better)
    line: tuple[Played, ...] = ()
    with suppress(OutOfWorkError):
        line = (first, *best.line(apply(turn.state, first.seat, first.move)[0]))
    reason = reason_for(turn.game, play_of(turn.view, better), secured)
    return [Mistake(turn.at, turn.move, better, reason, secured - kept, secured == WIN, flaw, line)]
