"""A defence: the cheapest cover in one tap, cards one by one, Take, or Transfer."""

from dataclasses import replace
from functools import cached_property
from itertools import combinations

from bot.chat.play.callbacks import HandAction
from bot.chat.play.move_input.base import MoveInput
from bot.chat.play.move_input.draft import Draft, DraftStep
from bot.chat.ui.page import InlineButton, Rows, Style, in_rows, lines
from bot.core.runtime.errors import RefusedError
from engine import TAKE, Card, Move, Taking, Verb, cheapest_cover, why_illegal
from engine.cards import cards_of
from engine.cover import can_place
from engine.legal import transferable


class Defending(MoveInput):
    def tap_card(self, card: Card) -> Draft | Move:
        if self.draft.step is not DraftStep.CARDS:
            raise RefusedError("answer-first")
        transfer = Move.lay(Verb.TRANSFER, [card])
        if self.draft.cards or transfer not in self._transfers:
            return self._beat_with(self.with_card(card))
        if self._why_not_beat((card,)):
            return transfer
        return Draft(DraftStep.BEAT_OR_TRANSFER, cards=(card,))

    def step(self, act: HandAction, cards: tuple[Card, ...]) -> Draft | Move:
        if act is HandAction.BEAT_WITH and self.draft == Draft(
            DraftStep.BEAT_OR_TRANSFER, cards=cards
        ):
            return self._beat_with(cards)
        if act is HandAction.DONE and self._may_beat_part and self.draft.cards:
            beats = self._partial_beats()
            return (
                beats[0] if len(beats) == 1 else replace(self.draft, step=DraftStep.WHICH_TO_TAKE)
            )
        return super().step(act, cards)

    def back(self) -> Draft:
        if self.draft.step is DraftStep.WHICH_TO_TAKE:
            return Draft(cards=self.draft.cards)
        return Draft(cards=self.draft.cards[:-1])

    def prompt(self) -> str:
        texts, chosen, count = self.texts, self.draft.cards, len(self._attack)
        if self.draft.step is DraftStep.BEAT_OR_TRANSFER:
            return texts("prompt-beat-or-transfer", card=self.names(chosen))
        if self.draft.step is DraftStep.WHICH_TO_TAKE:
            return texts("prompt-which-to-take")
        if chosen:
            key = "prompt-beat-more-or-take" if self._may_beat_part else "prompt-beat-more"
            return texts(key, cards=self.names(chosen), count=count - len(chosen))
        part = self._may_beat_part and count > 1
        if self._cheapest:
            main = lines(texts("prompt-beat", count=count), texts("prompt-part") if part else "")
        elif part and any(map(self.is_live, self.view.hand)):
            main = texts("prompt-beat-part")
        elif self._transfers:
            return texts("prompt-transfer-or-take")
        else:
            main = texts("prompt-must-take", count=count)
        return lines(main, texts("prompt-may-transfer") if self._transfers else "")

    def actions(self) -> Rows:
        texts, chosen = self.texts, self.draft.cards
        if self.draft.step is DraftStep.BEAT_OR_TRANSFER:
            label = texts("button-beat", cards=self.names(chosen))
            beat = self.key(label, HandAction.BEAT_WITH, chosen, Style.SUCCESS)
            return [[beat, self._transfer_key(Move(Verb.TRANSFER, chosen))], [self.back_key()]]
        if self.draft.step is DraftStep.WHICH_TO_TAKE:
            keys = [self._rest_key(beat) for beat in self._partial_beats()]
            return [
                *in_rows(keys, 2 if len(self._attack) - len(chosen) < 3 else 1),
                [self.back_key()],
            ]
        take = self.move_key(texts("button-take"), TAKE, Style.DANGER)
        if chosen and self._may_beat_part:
            take = self.key(texts("button-take-rest"), HandAction.DONE, style=Style.DANGER)
        if chosen:
            return [[self.back_key(), take]]
        transfers = [[self._transfer_key(move)] for move in self._transfers]
        if self._cheapest is None:
            return [*transfers, [take]]
        label = texts("button-beat", cards=self.names(self._cheapest.cards))
        beat = self.move_key(label, self._cheapest, Style.SUCCESS)
        return [*transfers, *([[beat, take]] if len(self._attack) == 1 else [[beat], [take]])]

    @property
    def _attack(self) -> tuple[Card, ...]:
        return self.view.bout.unbeaten

    @property
    def _may_beat_part(self) -> bool:
        return self.view.rules.taking is Taking.UNBEATEN

    @cached_property
    def _cheapest(self) -> Move | None:
        return cheapest_cover(self._attack, self.view.hand, self.view.trump)

    @cached_property
    def _transfers(self) -> list[Move]:
        cards = cards_of(transferable(self.view))
        moves = (
            Move(Verb.TRANSFER, some) for size in (1, 2, 3) for some in combinations(cards, size)
        )
        return [move for move in moves if why_illegal(self.view, move) is None]

    def _why_not_beat(self, cards: tuple[Card, ...]) -> str | None:
        if not can_place(self._attack, cards[-1:], self.view.trump):
            return "beats-nothing"
        if not can_place(self._attack, cards, self.view.trump):
            return "beats-nothing-else"
        # Cards that can all be placed extend to a complete cover whenever the hand has one.
        return None if self._cheapest or self._may_beat_part else "no-complete-cover"

    def _beat_with(self, cards: tuple[Card, ...]) -> Draft | Move:
        if reason := self._why_not_beat(cards):
            raise RefusedError(reason)
        return cheapest_cover(self._attack, cards, self.view.trump) or Draft(cards=cards)

    def _partial_beats(self) -> list[Move]:
        chosen = self.draft.cards
        parts = combinations(self._attack, len(chosen))
        return [beat for part in parts if (beat := cheapest_cover(part, chosen, self.view.trump))]

    def _rest_key(self, beat: Move) -> InlineButton:
        rest = self.names(card for card in self._attack if card not in beat.targets)
        return self.move_key(self.texts("button-take-these", cards=rest), beat, Style.DANGER)

    def _transfer_key(self, move: Move) -> InlineButton:
        return self.move_key(self.texts("button-transfer", cards=self.names(move.cards)), move)
