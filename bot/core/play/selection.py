"""Which cards a seat can pick next, why not the others, and what moves the picked ones make.

A hand of 30 cards has thousands of legal moves, so they are never listed: in chat and on the web
a player builds a move card by card.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations
from typing import Literal

from bot.core.play.game_view import GameView
from bot.core.play.view import TableView
from engine import PASS, TAKE, Card, Illegal, Move, Verb, View, cheapest_cover, why_illegal
from engine.cards import cards_of, mask_of
from engine.check import add_fault
from engine.cover import can_place
from engine.legal import leadable_pairs, shows, transferable

Cards = tuple[Card, ...]
#: Attacking card to the card that the player has laid on it.
Covers = Mapping[Card, Card]


class Selection:
    """The questions about one seat's cards in one position.

    A seat that `throws` may pick cards out of turn too, besides those that it has `waiting`.
    """

    def __init__(self, view: View, throws: bool = False, waiting: Cards = ()) -> None:
        self.view = view
        self.throws = throws
        self.waiting = waiting if throws else ()

    def why_not(self, cards: Cards) -> Illegal | None:
        """Why these cards are neither a move nor the beginning of one."""
        view, mask = self.view, mask_of(cards)
        if mask & ~view.hand_mask:
            return Illegal.CARD_NOT_HELD
        if self.throws:
            return add_fault(view, mask | mask_of(self.waiting))
        if view.is_to_move and view.bout.awaits_defence:
            if self.passing_on(cards) or not (fault := self.why_not_beat(cards)):
                return None
            return Illegal.TRANSFER_FIRST_BOUT if self.transfers_too_early(cards) else fault
        fault = why_illegal(view, Move.lay(Verb.LEAD, cards))
        return None if fault and self.pairs and self._begins_three_or_five(cards) else fault

    def playable(self, picked: Cards) -> Cards:
        """The cards that can be picked next."""
        used = picked + self.waiting
        free = [card for card in self.view.hand if card not in used]
        if not picked and self.view.is_to_move and not self.throws:
            return self._first_picks(free)
        return tuple(card for card in free if not self.why_not((*picked, card)))

    def _first_picks(self, hand: Sequence[Card]) -> Cards:
        """What `why_not` says of single cards, for less work: every move asks this."""
        view = self.view
        if not view.bout.awaits_defence:
            return tuple(hand) if view.bout.awaits_lead else ()
        attack, trump = view.bout.unbeaten if self._may_beat else (), view.trump
        beating = {card for target in attack for card in hand if card.beats(target, trump)}
        return tuple(card for card in hand if card in beating or self.passing_on((card,)))

    @cached_property
    def pairs(self) -> list[tuple[int, ...]]:
        """The rank of each pair that can start a three, then the two ranks of each five."""
        view = self.view
        leads = view.is_to_move and view.bout.awaits_lead and view.rules.leads_threes_and_fives
        return leadable_pairs(view) if leads else []

    def _begins_three_or_five(self, cards: Cards) -> bool:
        ranks = Counter(card.rank for card in cards)
        return any((ranks - paired).total() <= 1 for paired in self._paired_ranks)

    @cached_property
    def _paired_ranks(self) -> list[Counter[int]]:
        return [Counter(ranks * 2) for ranks in self.pairs]

    @cached_property
    def transfers(self) -> list[Move]:
        cards = cards_of(transferable(self.view))
        sizes = range(1, len(cards) + 1)
        sets = (some for size in sizes for some in combinations(cards, size))
        moves = (Move.lay(Verb.TRANSFER, some) for some in sets)
        return [move for move in moves if why_illegal(self.view, move) is None]

    @cached_property
    def shows(self) -> list[Move]:
        return shows(self.view)

    def passing_on(self, cards: Cards) -> list[Move]:
        """The transfer and the show that exactly these cards can make."""
        if not self.view.rules.allows_transfer:
            return []
        chosen = tuple(sorted(cards))
        return [move for move in (*self.transfers, *self.shows) if move.cards == chosen]

    def transfers_too_early(self, cards: Cards) -> bool:
        """Whether these cards look like a transfer in a first bout that allows none."""
        view, bout = self.view, self.view.bout
        if not view.rules.allows_transfer or bout.beaten or mask_of(cards) & ~bout.ranks:
            return False
        return why_illegal(view, Move.lay(Verb.TRANSFER, cards)) is Illegal.TRANSFER_FIRST_BOUT

    @cached_property
    def cheapest_beat(self) -> Move | None:
        return cheapest_cover(self.view.bout.unbeaten, self.view.hand, self.view.trump)

    def why_not_beat(self, cards: Cards) -> Illegal | None:
        view = self.view
        if not can_place(view.bout.unbeaten, cards, view.trump):
            return Illegal.DOES_NOT_BEAT
        return None if self._may_beat else Illegal.MUST_BEAT_ALL

    @property
    def _may_beat(self) -> bool:
        """Cards that can all be placed extend to a complete beat whenever the hand has one."""
        return self.view.rules.allows_partial_beat or self.cheapest_beat is not None

    def placings(self, cards: Cards, laid: Covers) -> Iterator[Move]:
        """One way to lay the cards on each set of attacking cards, leaving them where they lie."""
        attack, trump = self.view.bout.unbeaten, self.view.trump
        placed = {
            card: target
            for target, card in laid.items()
            if target in attack and card in cards and card.beats(target, trump)
        }
        loose = [card for card in cards if card not in placed]
        uncovered = [target for target in attack if target not in placed.values()]
        fixed = [(target, card) for card, target in placed.items()]
        for targets in combinations(uncovered, len(loose)):
            rest = cheapest_cover(targets, loose, trump)
            if rest or not loose:
                yield Move.beat([*fixed, *(rest.pairs if rest else ())])


@dataclass(frozen=True, slots=True)
class Choice:
    """All the answers for some picked cards at once, so that the web client needs no rules."""

    #: The picked cards that can be part of one move.
    cards: Cards = ()
    #: The cards that can be picked next.
    playable: Cards = ()
    #: The moves that lay or show exactly `cards`; with none picked, the cheapest complete beat.
    moves: tuple[Move, ...] = ()
    #: Take or pass, if the seat may.
    decline: Move | None = None
    #: Where the picked cards lie, if they can only be meant to beat.
    covers: tuple[tuple[Card, Card], ...] = ()
    #: The lightest gesture that makes the one move without a button, if there is no doubt.
    sure: Literal["tap", "drop"] | None = None
    #: Why the last picked card was left out.
    fault: Illegal | None = None


NO_CHOICE = Choice()


def choice_of(
    sight: TableView | GameView, picked: Sequence[Card] = (), laid: Covers | None = None
) -> Choice:
    view = sight.view
    if view is None or view.seat is None or view.result:
        return NO_CHOICE
    if not (picked or view.is_to_move) and sight.throwing_since is None:
        return NO_CHOICE
    return _choice(Selection(view, sight.throwing_since is not None, sight.waiting), picked, laid)


def choice_in(view: View, picked: Sequence[Card] = (), laid: Covers | None = None) -> Choice:
    """For a position that is played away from any table, where nobody throws in out of turn."""
    if not view.is_to_move:
        return NO_CHOICE
    return _choice(Selection(view, is_to_throw(view)), picked, laid)


def is_to_throw(view: View) -> bool:
    return view.is_to_move and not (view.bout.awaits_lead or view.bout.awaits_defence)


def _choice(selection: Selection, picked: Sequence[Card], laid: Covers | None) -> Choice:
    view = selection.view
    cards: Cards = ()
    fault = None
    for card in dict.fromkeys(picked):
        fault = selection.why_not((*cards, card))
        if not fault and card not in selection.waiting:
            cards += (card,)
    playable = selection.playable(cards)
    decline = None
    if view.is_to_move and not view.bout.awaits_lead:
        decline = TAKE if view.bout.awaits_defence else PASS
    if not cards:
        cheapest = selection.cheapest_beat if decline is TAKE else None
        return Choice(cards, playable, (cheapest,) if cheapest else (), decline, fault=fault)
    choice = Choice(cards, playable, decline=decline, fault=fault)
    if decline is TAKE:
        return _defence(selection, choice, laid or {})
    move = Move.lay(Verb.LEAD if view.bout.awaits_lead else Verb.ADD, cards)
    if move.verb is Verb.LEAD and why_illegal(view, move):
        return choice
    # After a take there is no second chance, so a drop must not leave cards behind unasked.
    return replace(
        choice, moves=(move,), sure="tap" if not playable else None if view.bout.taken else "drop"
    )


def _defence(selection: Selection, choice: Choice, laid: Covers) -> Choice:
    view, cards = selection.view, choice.cards
    placings: list[Move] = []
    if not selection.why_not_beat(cards):
        placings = list(selection.placings(cards, laid)) or list(selection.placings(cards, {}))
    beats = tuple(move for move in placings if why_illegal(view, move) is None)
    passing_on = selection.passing_on(cards)
    if not passing_on:
        complete = len(cards) == len(view.bout.unbeaten) and not choice.playable
        covers = placings[0].pairs
        return replace(choice, moves=beats, covers=covers, sure="tap" if complete else None)
    choice = replace(choice, moves=(*beats, *passing_on))
    # Cards that can also beat, or that were laid on a card, may have been meant to beat.
    if placings or laid or len(passing_on) > 1:
        return choice
    return replace(choice, sure="drop" if choice.playable else "tap")
