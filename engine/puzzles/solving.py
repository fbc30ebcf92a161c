"""Playing a puzzle out. The same position and move always get the same answer."""

from contextlib import suppress
from enum import StrEnum
from typing import NamedTuple

from engine.ai.endgame import DRAW, WIN
from engine.ai.lines import BestPlay
from engine.ai.solver import OutOfWorkError
from engine.events import Played
from engine.legal import legal_moves
from engine.moves import PASS, Move
from engine.play import apply
from engine.state import State
from engine.view import view_of

#: Far more than a shipped puzzle needs.
_WORK = 1_000_000
_RACE_WORK = 100_000


class Verdict(StrEnum):
    #: The move keeps the win, and the player is to move again.
    RIGHT = "right"
    #: The game is won.
    SOLVED = "solved"
    #: After this move the rival can hold a draw.
    DRAWS = "draws"
    #: After this move the rival can force a win.
    LOSES = "loses"
    #: The solver could not tell, and the move was not made. It takes a large ending from a review.
    UNKNOWN = "unknown"

    @property
    def is_right(self) -> bool:
        return self in (Verdict.RIGHT, Verdict.SOLVED)


class Step(NamedTuple):
    verdict: Verdict
    #: The player's move and what follows. After a right one that is the longest resistance, up to
    #: the player's next turn. After a wrong one it is the refutation, with best play by both.
    moves: tuple[Played, ...]
    #: The position after `moves`.
    state: State


def try_move(state: State, move: Move) -> Step:
    """Judge a move of the seat to move, which has a forced win. Raises `IllegalMoveError`.

    Any move that keeps the win is right. A pass with nothing to add is made for the player.
    """
    best = BestPlay(state, _WORK, _RACE_WORK)
    (seat,) = state.to_move
    after, _ = apply(state, seat, move)
    moves = [Played(seat, move)]
    try:
        value = best.value_after(state, move)
        if value == WIN:
            while not after.result and (reply := _reply(best, after, seat)):
                moves.append(reply)
                after, _ = apply(after, reply.seat, reply.move)
            return Step(Verdict.SOLVED if after.result else Verdict.RIGHT, tuple(moves), after)
    except OutOfWorkError:
        return Step(Verdict.UNKNOWN, (), state)
    with suppress(OutOfWorkError):
        for reply in best.line(after):
            moves.append(reply)
            after, _ = apply(after, reply.seat, reply.move)
    return Step(Verdict.DRAWS if value == DRAW else Verdict.LOSES, tuple(moves), after)


def solution_line(state: State) -> tuple[Played, ...]:
    """The quickest win against the longest resistance; empty if the solver cannot find it."""
    try:
        return BestPlay(state, _WORK, _RACE_WORK).line(state)
    except OutOfWorkError:
        return ()


def _reply(best: BestPlay, state: State, player: int) -> Played | None:
    (seat,) = state.to_move
    if seat != player:
        return Played(seat, best.move(state))
    return Played(seat, PASS) if legal_moves(view_of(state, seat)) == [PASS] else None
