"""A lead in Simple: a card alone, or pairs by their button and then the last card."""

from collections.abc import Iterable
from dataclasses import replace

from bot.chat.play.callbacks import HandAction
from bot.chat.play.move_input.base import Draft, MoveInput
from bot.chat.ui.page import InlineButton, Rows, Style, in_pairs, in_rows
from bot.chat.ui.words import rank_name
from bot.core.runtime.errors import RefusedError
from engine import Card, Move, Verb
from engine.legal import leads_with

MOST_PAIR_BUTTONS = 6
SHORT_LABEL = len("10 10 + …")


class SimpleLead(MoveInput):
    def tap_card(self, card: Card) -> Draft | Move:
        if not self.draft.pairs:
            return Move.lay(Verb.LEAD, [card])
        if self.draft.cards:
            raise RefusedError("choose-lead")
        leads = leads_with(self.view, self.draft.pairs, card)
        if not leads:
            raise RefusedError("card-in-pair")
        return leads[0] if len(leads) == 1 else replace(self.draft, cards=(card,))

    def step(self, act: HandAction, cards: tuple[Card, ...]) -> Draft | Move:
        ranks = tuple(card.rank for card in cards)
        if act is HandAction.PAIRS and ranks in self.selection.pairs:
            return Draft(pairs=ranks)
        return super().step(act, cards)

    def prompt(self) -> str:
        texts, pairs = self.texts, self.draft.pairs
        if self.draft.cards:
            return texts("prompt-which-lead")
        if pairs:
            key = "prompt-last-card-or-pair" if self._second_pairs() else "prompt-last-card"
            return texts(key, pairs=self._spell(pairs))
        most = max(map(len, self.selection.pairs), default=0)
        if most == 0 and self.view.bout.limit < 3:
            return texts("prompt-lead-single-only")
        return texts(("prompt-lead-single", "prompt-lead-three", "prompt-lead-five")[most])

    def actions(self) -> Rows:
        if self.draft.cards:
            last = self.draft.cards[0]
            keys = [
                self.move_key(self._spell_lead(lead, last), lead, Style.PRIMARY)
                for lead in leads_with(self.view, self.draft.pairs, last)
            ]
            return [*in_rows(keys, 2 if len(self.draft.pairs) == 1 else 1), [self.back_key()]]
        if self.draft.pairs:
            return [*in_rows(self._pair_keys(self._second_pairs()), 2), [self.back_key()]]
        offers = self.selection.pairs
        single = [ranks for ranks in offers if len(ranks) == 1]
        double = [ranks for ranks in offers if len(ranks) == 2 and len(offers) <= MOST_PAIR_BUTTONS]
        pairs = self._pair_keys(single)
        # A language may spell a pair out, and a phone cuts long labels.
        short = all(len(key.text) <= SHORT_LABEL for key in pairs)
        return [
            *in_rows(self._pair_keys(double), 2),
            *(in_rows(pairs, 3) if short else in_pairs(pairs)),
        ]

    def _second_pairs(self) -> list[tuple[int, ...]]:
        first, *second = self.draft.pairs
        offers = [] if second else self.selection.pairs
        return [ranks for ranks in offers if len(ranks) == 2 and first in ranks]

    def _pair_keys(self, offers: Iterable[tuple[int, ...]]) -> list[InlineButton]:
        # A button names a rank by any card of it that the player holds.
        of_rank = {card.rank: card for card in self.view.hand}
        return [
            self.key(self._spell(ranks), HandAction.PAIRS, (of_rank[r] for r in ranks))
            for ranks in offers
        ]

    def _spell(self, ranks: tuple[int, ...]) -> str:
        key = "lead-one-pair" if len(ranks) == 1 else "lead-two-pairs"
        first, second = (rank_name(self.texts, rank) for rank in (ranks[0], ranks[-1]))
        return self.texts(key, rank=ranks[0], first=first, second=second)

    def _spell_lead(self, lead: Move, last: Card) -> str:
        return f"{self.names(card for card in lead.cards if card != last)} + {self.names([last])}"
