"""How soon a win can be forced in an ending."""

from collections.abc import Sequence
from contextlib import suppress

from engine.ai.playout import Play, Playout
from engine.ai.proofs import ANY_TAKES
from engine.ai.solver import OutOfWorkError, Solver
from engine.cards import Mask
from engine.rules import IDLE_BOUTS_TO_DRAW


class RaceSolver(Solver):
    """It counts every bout as idle and starts the count late, so a slow win is a draw."""

    def wins_within(self, game: Playout, seat: int, bouts: int) -> bool:
        """The bout in progress is the first. Raises `OutOfWorkError`."""
        if game.over:
            return game.score(seat) == 1
        late, ok = game.copy(), seat != game.turn
        late.idle_bouts = max(game.idle_bouts, IDLE_BOUTS_TO_DRAW - bouts)
        return self._search(late, ok, ANY_TAKES) != ok

    def wins_after(self, game: Playout, play: Play, seat: int, bouts: int) -> bool:
        """The same once `play` is made, whose bout is the first."""
        self.spend(3)
        after = game.after(play)
        return self.wins_within(after, seat, bouts if after.table else bouts - 1)

    def quickest(self, game: Playout, options: Sequence[Play]) -> Play | None:
        """The first of the moves that win in the fewest bouts; None if the work runs out."""
        with suppress(OutOfWorkError):
            for bouts in range(1, IDLE_BOUTS_TO_DRAW - game.idle_bouts + 1):
                for play in options:
                    if self.wins_after(game, play, game.turn, bouts):
                        return play
        return None

    def _after_discard(self, leader: Mask, defender: Mask, idle: int, ok: bool) -> bool:
        return self._lead(leader, defender, idle + 1, ok)
