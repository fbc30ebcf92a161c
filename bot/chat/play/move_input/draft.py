"""A half-made move. It is stored with its screen, and dropped when the turn is over."""

import json
from dataclasses import dataclass
from enum import StrEnum

from bot.chat.ui.callbacks import from_letters, to_letters
from engine import Card


class DraftStep(StrEnum):
    CARDS = "cards"
    #: Cards are gathered until Done, instead of being played at once.
    SEVERAL = "several"
    #: The one chosen card could either beat or transfer.
    BEAT_OR_TRANSFER = "beat-or-transfer"
    #: The chosen cards could beat different parts of the attack.
    WHICH_TO_TAKE = "which-to-take"


@dataclass(frozen=True, slots=True)
class Draft:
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
