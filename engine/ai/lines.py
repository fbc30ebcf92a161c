"""Best play in an ending, in the engine's own states and moves: for puzzles and reviews."""

from collections.abc import Iterable
from contextlib import suppress
from random import Random

from engine.ai.baselines import greedy_play
from engine.ai.bits import cost_key
from engine.ai.endgame import DRAW, WIN
from engine.ai.playout import TRANSFER, Play, Playout
from engine.ai.plays import plays
from engine.ai.race import RaceSolver
from engine.ai.sampling import move_of, play_of, sample_deal
from engine.ai.solver import OutOfWorkError, Solver
from engine.cards import Card, cards_of, mask_of
from engine.deal import full_deck
from engine.events import Played
from engine.moves import RESIGN, Move, Verb
from engine.play import apply
from engine.rules import IDLE_BOUTS_TO_DRAW
from engine.state import State
from engine.view import View, view_of

#: A drawn line may go round in circles, so a line is cut here.
LONGEST_LINE = 40
#: In an ending there is only one deal to sample, whatever the chance.
_ANY_RANDOM = Random(0)


def is_ending(state: State) -> bool:
    """Two seats are left and the stock is empty, so neither hand is a secret."""
    return not state.result and not state.stock and state.rules.players - len(state.out) == 2


def deduced_hand(view: View) -> tuple[Card, ...]:
    """In an ending, the rival's cards, which are all that the seat cannot place. Otherwise none."""
    if view.stock or view.rules.players - len(view.out) != 2 or view.seat in (None, *view.out):
        return ()
    placed = view.hand_mask | view.discard | mask_of(view.bout.cards)
    return cards_of(mask_of(full_deck(view.rules.deck_size)) & ~placed)


def by_bout(line: Iterable[Played]) -> list[list[Played]]:
    """A line as a person reads it: a row for each bout, without the passes."""
    bouts: list[list[Played]] = []
    for at, played in enumerate(line):
        if not bouts or played.move.verb is Verb.LEAD:
            bouts.append([])
        # A pass that opens the line is the choice in question.
        if played.move.verb is not Verb.PASS or not at:
            bouts[-1].append(played)
    return bouts


class BestPlay:
    """Answers for one ending and what follows from it, always about the seat to move.

    Every method raises `OutOfWorkError` once `work` is spent. Telling a quick win from a slow one
    has `race_work` of its own; when that is spent, moves are still right but may take longer.
    """

    def __init__(self, state: State, work: int, race_work: int) -> None:
        if not is_ending(state):
            raise ValueError("this is no ending between two seats")
        game = _playout(state)
        self.solver, self.race = Solver(game, work), RaceSolver(game, race_work)

    def value(self, state: State) -> float:
        """`WIN`, `DRAW` or 0."""
        game = _playout(state)
        return self.solver.value(game, game.turn)

    def value_after(self, state: State, move: Move) -> float:
        if move == RESIGN:
            return 0
        game = _playout(state)
        after = game.after(play_of(view_of(state, state.to_move[0]), move))
        return self.solver.value(after, game.turn)

    def winning(self, state: State, moves: list[Move]) -> list[Move]:
        game, view = _playout(state), view_of(state, state.to_move[0])
        return [m for m in moves if self.solver.wins(game.after(play_of(view, m)), game.turn)]

    def move(self, state: State) -> Move:
        """The win in the fewest bouts, a move that holds the draw, or the longest resistance."""
        game = _playout(state)
        return move_of(view_of(state, state.to_move[0]), self._best(game))

    def line(self, state: State) -> tuple[Played, ...]:
        """The best moves of both seats, to the end of the game or to `LONGEST_LINE`."""
        line: list[Played] = []
        while not state.result and len(line) < LONGEST_LINE:
            line.append(played := Played(state.to_move[0], self.move(state)))
            state, _ = apply(state, played.seat, played.move)
        return tuple(line)

    def _best(self, game: Playout) -> Play:
        # Among equal moves the most natural is made: greedy's, and a beat before a transfer.
        obvious, seat = greedy_play(game), game.turn
        options = sorted(plays(game), key=lambda p: (p != obvious, p & TRANSFER, cost_key(p), p))
        if len(options) == 1:
            return options[0]
        value = self.solver.value(game, seat)
        if not value:
            return self._longest(game, options)
        if value == WIN and (quickest := self.race.quickest(game, options)) is not None:
            return quickest
        return next(p for p in options if self.solver.wins(game.after(p), seat, value == DRAW))

    def _longest(self, game: Playout, options: list[Play]) -> Play:
        rival = game.leader + game.defender - game.turn
        with suppress(OutOfWorkError):
            for bouts in range(1, IDLE_BOUTS_TO_DRAW):
                longer = [p for p in options if not self.race.wins_after(game, p, rival, bouts)]
                if len(longer) <= 1:
                    return (longer or options)[0]
                options = longer
        return options[0]


def _playout(state: State) -> Playout:
    return sample_deal(view_of(state, state.to_move[0]), _ANY_RANDOM)
