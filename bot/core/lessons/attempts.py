"""Playing a lesson through, and saying why a move is not the one that it asks for.

Only finished lessons are stored. The place inside one is a short `path`, which buttons and
pages carry, so an old button or a second device can come to no harm.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from bot.core.lessons.course import LEARNER, SCRIPTS
from bot.core.lessons.model import Lesson
from bot.core.runtime.errors import RefusedError
from bot.core.store import Transaction
from engine import (
    Card,
    Move,
    Played,
    State,
    Verb,
    View,
    apply,
    cheapest_cover,
    check_move,
    legal_moves,
    parse_cards,
    view_of,
)


@dataclass(frozen=True, slots=True)
class Attempt:
    lesson: Lesson
    state: State
    #: A digit for each task that is done: which of its right moves was made.
    path: str = ""

    @property
    def view(self) -> View:
        return view_of(self.state, LEARNER)

    @property
    def is_done(self) -> bool:
        return len(self.path) == len(SCRIPTS[self.lesson].tasks)

    @property
    def line(self) -> list[Played]:
        return [event for event in self.state.history if isinstance(event, Played)]

    @property
    def text_key(self) -> str:
        """What to do now, or what has been learnt."""
        return f"lesson-{self.lesson}-{'done' if self.is_done else len(self.path) + 1}"

    @property
    def right_moves(self) -> list[Move]:
        if self.is_done:
            return []
        task = SCRIPTS[self.lesson].tasks[len(self.path)]
        wanted = set(parse_cards(task.cards))
        moves = [move for move in legal_moves(self.view) if move.verb is task.verb]
        return [move for move in moves if not wanted or set(move.cards) == wanted]

    def after(self, move: Move) -> "Attempt | None":
        """None for a legal move that the task does not ask for. Raises `IllegalMoveError`."""
        if self.is_done:
            raise RefusedError("old-button")
        check_move(self.view, move)
        for index, right in enumerate(self.right_moves):
            # A beat may pair the same cards in another way.
            if (right.verb, set(right.cards)) == (move.verb, set(move.cards)):
                return self._after_right(index)
        return None

    @property
    def miss_key(self) -> str:
        """The text for a legal move that the task does not ask for."""
        return f"{self.text_key}-miss"

    def why_not(self, card: Card) -> str | None:
        """The key of a text, if the card can be no part of any move now."""
        view = self.view
        if self.is_done or any(card in move.cards for move in legal_moves(view)):
            return None
        if not view.bout.awaits_defence:
            return "lesson-wrong-rank"
        if self.lesson is Lesson.TRANSFER:
            return "lesson-wrong-transfer"
        attack, *others = view.bout.unbeaten
        if others:
            return "lesson-wrong-for-all"
        if card.suit is attack.suit:
            return "lesson-wrong-lower"
        return "lesson-wrong-no-trump" if attack.suit is view.trump else "lesson-wrong-suit"

    def _after_right(self, index: int) -> "Attempt":
        state, _ = apply(self.state, LEARNER, self.right_moves[index])
        replies = SCRIPTS[self.lesson].tasks[len(self.path)].replies
        return replace(self, state=_played(state, replies), path=f"{self.path}{index}")


def attempt_at(lesson: Lesson, path: str = "") -> Attempt:
    script = SCRIPTS[lesson]
    attempt = Attempt(lesson, _played(script.start, [f"2 lead {script.lead}"] * bool(script.lead)))
    for digit in path:
        if digit not in map(str, range(len(attempt.right_moves))):
            raise RefusedError("old-button")
        attempt = attempt._after_right(int(digit))
    return attempt


async def make_move(
    tx: Transaction, player_id: int, attempt: Attempt, move: Move
) -> Attempt | None:
    """As `Attempt.after`, and a lesson that the move finishes is noted."""
    after = attempt.after(move)
    if after and after.is_done:
        await tx.online.lessons.mark_done(player_id, after.lesson)
    return after


def next_lesson(done: Collection[Lesson], after: Lesson | None = None) -> Lesson | None:
    """The one that follows, so that the course can be taken again; else the first not done."""
    following = list(Lesson)[after.number :] if after else []
    return next(iter(following or (one for one in Lesson if one not in done)), None)


def _played(state: State, lines: Sequence[str]) -> State:
    for line in lines:
        number, words = line.split(maxsplit=1)
        seat = int(number)
        cover = words == Verb.BEAT and cheapest_cover(
            state.bout.unbeaten, state.hand(seat), state.trump
        )
        state, _ = apply(state, seat, cover or Move.parse(words))
    return state
