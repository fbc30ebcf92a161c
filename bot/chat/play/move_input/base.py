"""A half-made move, and what all kinds of turn have in common."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

from bot.chat.play.callbacks import HandAction, HandCallback, hand_data
from bot.chat.ui.callbacks import from_letters, to_letters
from bot.chat.ui.page import InlineButton, Rows, Style
from bot.chat.ui.words import card_names
from bot.core.play.moves import require_turn
from bot.core.play.selection import Selection, is_to_throw
from bot.core.play.view import TableView
from bot.core.runtime.errors import RefusedError
from bot.i18n import Texts
from engine import Card, Illegal, IllegalMoveError, Move, Verb, View

_WHOLE_MOVES = frozenset(HandAction(verb) for verb in Verb if verb is not Verb.RESIGN)


class DraftStep(StrEnum):
    CARDS = "cards"
    #: Cards are gathered until Done, instead of being played at once.
    SEVERAL = "several"
    #: The one chosen card could do more than one of beat, transfer and show.
    BEAT_OR_TRANSFER = "beat-or-transfer"
    #: The chosen cards could beat different parts of the attack.
    WHICH_TO_TAKE = "which-to-take"


@dataclass(frozen=True, slots=True)
class Draft:
    """It is stored with its screen, and dropped when the turn is over."""

    step: DraftStep = DraftStep.CARDS
    #: The ranks of the pairs of a Simple lead.
    pairs: tuple[int, ...] = ()
    cards: tuple[Card, ...] = ()
    resigning: bool = False

    def dump(self) -> str:
        if self == Draft():
            return ""
        return json.dumps([self.step, self.pairs, to_letters(self.cards), self.resigning])

    @staticmethod
    def load(text: str) -> "Draft":
        if not text:
            return Draft()
        step, pairs, cards, resigning = json.loads(text)
        return Draft(DraftStep(step), tuple(pairs), from_letters(cards), resigning)


@dataclass(frozen=True, slots=True)
class SetPosition:
    """In place of a table, for a puzzle or a lesson. Its handler has to tell old buttons itself."""

    #: Packs a button's action, cards and targets.
    data: Callable[[HandAction, str, str], str]
    throwing_since: None = None
    waiting: tuple[Card, ...] = ()


class MoveInput:
    """Reads a seat's taps, and offers its buttons. By itself: a seat with nothing to do.

    A tap gives a move or a new draft, or raises the reason why it cannot work. A card is live
    exactly if a tap on it would not raise, so the keyboard and the answers cannot disagree.
    """

    def __init__(
        self, texts: Texts, sight: TableView | SetPosition, view: View, draft: Draft
    ) -> None:
        self.texts = texts
        self.sight = sight
        self.view = view
        throws = sight.throwing_since is not None or is_to_throw(view)
        self.selection = Selection(view, throws, sight.waiting)
        # Any other tap is an answer of "no" to the question about resigning.
        self.draft = replace(draft, resigning=False)

    def read(self, tap: HandCallback) -> Draft | Move:
        if tap.act not in _WHOLE_MOVES:
            self.require_current(tap)
        return self.read_action(tap.act, tap.cards, tap.targets)

    def read_action(self, act: HandAction, letters: str, targets: str) -> Draft | Move:
        """For a button that is known to be current. A whole move may still be illegal."""
        cards = from_letters(letters)
        if act in _WHOLE_MOVES:
            return Move(Verb(act), cards, from_letters(targets))
        if not set(cards) <= set(self.view.hand):
            raise IllegalMoveError(Illegal.CARD_NOT_HELD)
        match act, cards:
            case HandAction.CARD, (card,):
                return self.tap_card(card)
            case HandAction.BACK, ():
                return self.back()
        return self.step(act, cards)

    def require_current(self, tap: HandCallback) -> None:
        if isinstance(self.sight, SetPosition):
            raise RefusedError("old-button")
        table = self.sight.table
        overtaken = tap.version < table.version and not self.view.is_to_move
        if overtaken and set(from_letters(tap.cards)) & set(self.view.hand):
            raise RefusedError("no-longer-fits")
        require_turn(table, self.view.seat or 0, tap.version)

    def tap_card(self, card: Card) -> Draft | Move:
        raise IllegalMoveError(Illegal.NOT_YOUR_TURN)

    def step(self, act: HandAction, cards: tuple[Card, ...]) -> Draft | Move:
        raise RefusedError("old-button")

    def back(self) -> Draft:
        return replace(self.draft, cards=self.draft.cards[:-1]) if self.draft.cards else Draft()

    def prompt(self) -> str:
        """What the player can do now; empty if nothing."""
        return ""

    def actions(self) -> Rows:
        """The buttons besides the cards."""
        return []

    def is_live(self, card: Card) -> bool:
        try:
            self.tap_card(card)
        except (IllegalMoveError, RefusedError):
            return False
        return True

    def with_card(self, card: Card) -> tuple[Card, ...]:
        if card in self.draft.cards:
            raise RefusedError("already-chosen")
        return (*self.draft.cards, card)

    def names(self, cards: Iterable[Card], between: str = " ") -> str:
        return card_names(self.texts, cards, between)

    def key(
        self,
        label: str,
        act: HandAction,
        cards: Iterable[Card] = (),
        style: Style | None = None,
        targets: Iterable[Card] = (),
    ) -> InlineButton:
        sight, parts = self.sight, (act, to_letters(cards), to_letters(targets))
        if isinstance(sight, SetPosition):
            return InlineButton(label, sight.data(*parts), style=style)
        data = hand_data(sight.table.id, sight.table.version, *parts)
        return InlineButton(label, data, style=style)

    def move_key(self, label: str, move: Move, style: Style | None = None) -> InlineButton:
        return self.key(label, HandAction(move.verb), move.cards, style, move.targets)

    def back_key(self) -> InlineButton:
        return self.key(self.texts("button-back"), HandAction.BACK)
