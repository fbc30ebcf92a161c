"""Leading and adding in Throw-in and Transfer, where cards of a rank go together."""

from dataclasses import replace
from typing import ClassVar

from bot.chat.play.callbacks import HandAction, HandCallback
from bot.chat.play.move_input.base import Draft, DraftStep, MoveInput, SetPosition
from bot.chat.ui.page import InlineButton, Rows, Style, in_rows, lines
from bot.chat.ui.words import bout_word
from bot.core.runtime.errors import RefusedError
from engine import PASS, Card, IllegalMoveError, Move, Verb
from engine.cards import by_rank
from engine.legal import addable


class _Laying(MoveInput):
    """A tap lays one card; a rank's button lays all of it; any other set is gathered."""

    verb: ClassVar[Verb]

    def check(self, cards: tuple[Card, ...]) -> None:
        if set(cards) & set(self.selection.waiting):
            raise RefusedError("already-waiting")
        if fault := self.selection.why_not(cards):
            raise IllegalMoveError(fault)

    @property
    def gathering(self) -> bool:
        return self.draft.step is DraftStep.SEVERAL

    def tap_card(self, card: Card) -> Draft | Move:
        cards = self.with_card(card)
        self.check(cards)
        return replace(self.draft, cards=cards) if self.gathering else Move(self.verb, cards)

    def step(self, act: HandAction, cards: tuple[Card, ...]) -> Draft | Move:
        if act is HandAction.SEVERAL:
            return replace(self.draft, step=DraftStep.SEVERAL)
        if act is not HandAction.DONE:
            return super().step(act, cards)
        if not self.draft.cards:
            raise RefusedError("choose-cards")
        return Move(self.verb, self.draft.cards)

    def gathering_prompt(self) -> str:
        chosen = self.draft.cards
        if chosen:
            return self.texts("prompt-more-or-done", cards=self.names(chosen))
        return self.texts(f"prompt-several-{self.verb}")

    def gathering_rows(self) -> Rows:
        done = self.key(self.texts("button-done"), HandAction.DONE, style=Style.SUCCESS)
        return [[self.back_key(), done] if self.draft.cards else [self.back_key()]]

    def several_key(self) -> InlineButton:
        return self.key(self.texts("button-several"), HandAction.SEVERAL)

    def set_rows(self, sets: list[tuple[Card, ...]]) -> Rows:
        def keys(sizes: range) -> list[InlineButton]:
            chosen = (cards for cards in sets if len(cards) in sizes)
            return [self.move_key(self.names(c, " + "), Move(self.verb, c)) for c in chosen]

        return [*in_rows(keys(range(3, 7)), 1), *in_rows(keys(range(2, 3)), 2)]


class RankLead(_Laying):
    verb = Verb.LEAD

    def prompt(self) -> str:
        if self.gathering:
            return self.gathering_prompt()
        return self.texts("prompt-lead-rank" if self.actions() else "prompt-lead-single")

    def actions(self) -> Rows:
        if self.gathering:
            return self.gathering_rows()
        groups, limit = by_rank(self.view.hand_mask), self.view.bout.limit
        has_other_sets = limit > 1 and any(len(group) > 2 for group in groups)
        whole_ranks = self.set_rows([group for group in groups if len(group) <= limit])
        return [*whole_ranks, *([[self.several_key()]] if has_other_sets else [])]


class Throwing(_Laying):
    """A thrower, also while another seat is to move: then the card waits."""

    verb = Verb.ADD

    def require_current(self, tap: HandCallback) -> None:
        if tap.act is not HandAction.CARD or isinstance(self.sight, SetPosition):
            super().require_current(tap)
        elif not (self.sight.throwing_since or 0) <= tap.version <= self.sight.table.version:
            raise RefusedError("no-longer-fits")

    @property
    def gathering(self) -> bool:
        # After a take an add is also a pass, so a first tap must not end the turn.
        return self.view.is_to_move and (self.view.bout.taken or super().gathering)

    def prompt(self) -> str:
        texts, view = self.texts, self.view
        has_live = any(map(self.is_live, view.hand))
        if not view.is_to_move:
            waiting = self.sight.waiting
            return lines(
                texts("prompt-waiting", cards=self.names(waiting)) if waiting else "",
                texts("prompt-line-up") if has_live and not waiting else "",
            )
        if self.draft.cards or self.draft.step is DraftStep.SEVERAL:
            return self.gathering_prompt()
        if not has_live:
            return texts("prompt-must-pass", bout=bout_word(view.bout.taken))
        return texts("prompt-add-taken" if view.bout.taken else "prompt-add", room=view.bout.room)

    def actions(self) -> Rows:
        view = self.view
        if not view.is_to_move:
            withdraw = self.key(self.texts("button-withdraw"), HandAction.WITHDRAW)
            return [[withdraw]] if self.sight.waiting else []
        if self.draft.cards or self.draft.step is DraftStep.SEVERAL:
            return self.gathering_rows()
        label = self.texts("button-pass", bout=bout_word(view.bout.taken))
        passing = self.move_key(label, PASS, Style.SUCCESS)
        groups, room = by_rank(addable(view)), view.bout.room
        everything: tuple[Card, ...] = sum(groups, ())
        if view.bout.taken:
            return [*self.set_rows([everything] if len(everything) <= room else []), [passing]]
        has_other_sets = room > 1 and (len(everything) > 2 or len(groups) > 1)
        whole_ranks = self.set_rows([group for group in groups if len(group) <= room])
        return [*whole_ranks, [*([self.several_key()] if has_other_sets else []), passing]]
