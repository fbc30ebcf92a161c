"""A defence: the cheapest cover in one tap, cards one by one, Take, Transfer or Show."""

from dataclasses import replace

from bot.chat.play.callbacks import HandAction
from bot.chat.play.move_input.base import Draft, DraftStep, MoveInput
from bot.chat.ui.page import InlineButton, Rows, Style, in_rows, lines
from bot.core.runtime.errors import RefusedError
from engine import TAKE, Card, Illegal, IllegalMoveError, Move, cheapest_cover


class Defending(MoveInput):
    def tap_card(self, card: Card) -> Draft | Move:
        if self.draft.step is not DraftStep.CARDS:
            raise RefusedError("answer-first")
        passing_on = self.selection.passing_on((card,))
        if self.draft.cards or not passing_on:
            return self._beat_with(self.with_card(card))
        if len(passing_on) == 1 and self.selection.why_not_beat((card,)):
            return passing_on[0]
        return Draft(DraftStep.BEAT_OR_TRANSFER, cards=(card,))

    def step(self, act: HandAction, cards: tuple[Card, ...]) -> Draft | Move:
        was_asked = self.draft == Draft(DraftStep.BEAT_OR_TRANSFER, cards=cards)
        if act is HandAction.BEAT_WITH and was_asked:
            return self._beat_with(cards)
        if act is HandAction.DONE and self._may_beat_part and self.draft.cards:
            beats = self._partial_beats()
            ask_which = replace(self.draft, step=DraftStep.WHICH_TO_TAKE)
            return beats[0] if len(beats) == 1 else ask_which
        return super().step(act, cards)

    def back(self) -> Draft:
        if self.draft.step is DraftStep.WHICH_TO_TAKE:
            return Draft(cards=self.draft.cards)
        return Draft(cards=self.draft.cards[:-1])

    def prompt(self) -> str:
        texts, chosen, count = self.texts, self.draft.cards, len(self._attack)
        if self.draft.step is DraftStep.BEAT_OR_TRANSFER:
            may_show = any(show.cards == chosen for show in self.selection.shows)
            key = "prompt-how-to-play" if may_show else "prompt-beat-or-transfer"
            return texts(key, card=self.names(chosen))
        if self.draft.step is DraftStep.WHICH_TO_TAKE:
            return texts("prompt-which-to-take")
        if chosen:
            key = "prompt-beat-more-or-take" if self._may_beat_part else "prompt-beat-more"
            return texts(key, cards=self.names(chosen), count=count - len(chosen))
        part = self._may_beat_part and count > 1
        if self.selection.cheapest_beat:
            main = lines(texts("prompt-beat", count=count), texts("prompt-part") if part else "")
        elif part and self.selection.playable(()):
            main = texts("prompt-beat-part")
        elif self.selection.transfers or self.selection.shows:
            return lines(texts("prompt-transfer-or-take"), self._show_prompt())
        else:
            main = texts("prompt-must-take", count=count)
        may_transfer = texts("prompt-may-transfer") if self.selection.transfers else ""
        return lines(main, may_transfer, self._show_prompt())

    def actions(self) -> Rows:
        texts, chosen = self.texts, self.draft.cards
        if self.draft.step is DraftStep.BEAT_OR_TRANSFER:
            keys = [self._pass_on_key(move) for move in self.selection.passing_on(chosen)]
            if not self.selection.why_not_beat(chosen):
                label = texts("button-beat", cards=self.names(chosen))
                keys.insert(0, self.key(label, HandAction.BEAT_WITH, chosen, Style.SUCCESS))
            return [*in_rows(keys, 2), [self.back_key()]]
        if self.draft.step is DraftStep.WHICH_TO_TAKE:
            keys = [self._rest_key(beat) for beat in self._partial_beats()]
            width = 2 if len(self._attack) - len(chosen) < 3 else 1
            return [*in_rows(keys, width), [self.back_key()]]
        take = self.move_key(texts("button-take"), TAKE, Style.DANGER)
        if chosen and self._may_beat_part:
            take = self.key(texts("button-take-rest"), HandAction.DONE, style=Style.DANGER)
        if chosen:
            return [[self.back_key(), take]]
        passing_on = (*self.selection.transfers, *self.selection.shows)
        transfers = [[self._pass_on_key(move)] for move in passing_on]
        cheapest = self.selection.cheapest_beat
        if cheapest is None:
            return [*transfers, [take]]
        label = texts("button-beat", cards=self.names(cheapest.cards))
        beat = self.move_key(label, cheapest, Style.SUCCESS)
        return [*transfers, *([[beat, take]] if len(self._attack) == 1 else [[beat], [take]])]

    @property
    def _attack(self) -> tuple[Card, ...]:
        return self.view.bout.unbeaten

    @property
    def _may_beat_part(self) -> bool:
        return self.view.rules.allows_partial_beat

    def _beat_with(self, cards: tuple[Card, ...]) -> Draft | Move:
        why_not = self.selection.why_not_beat
        fault = why_not(cards)
        if fault and self.selection.transfers_too_early(cards):
            raise IllegalMoveError(Illegal.TRANSFER_FIRST_BOUT)
        if fault is Illegal.MUST_BEAT_ALL:
            raise RefusedError("no-complete-cover")
        if fault and len(cards) > 1 and why_not(cards[-1:]) is not fault:
            raise RefusedError("beats-nothing-else")
        if fault:
            raise RefusedError("beats-nothing")
        return cheapest_cover(self._attack, cards, self.view.trump) or Draft(cards=cards)

    def _partial_beats(self) -> list[Move]:
        return list(self.selection.placings(self.draft.cards, {}))

    def _rest_key(self, beat: Move) -> InlineButton:
        rest = self.names(card for card in self._attack if card not in beat.targets)
        return self.move_key(self.texts("button-take-these", cards=rest), beat, Style.DANGER)

    def _pass_on_key(self, move: Move) -> InlineButton:
        return self.move_key(self.texts(f"button-{move.verb}", cards=self.names(move.cards)), move)

    def _show_prompt(self) -> str:
        shows = self.selection.shows
        return self.texts("prompt-may-show", card=self.names(shows[0].cards)) if shows else ""
