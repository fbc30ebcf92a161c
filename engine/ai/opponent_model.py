"""What the rivals' moves so far suggest about their hidden cards and their way of playing.

It reads only the public history and the seat's own hand.
"""

from collections.abc import Iterator
from typing import NamedTuple

from engine.ai.baselines import greedy_choice
from engine.ai.bits import BEATERS, PLAIN, SUIT, TRUMPS, cheapest, cost_key, numbers, swap_suits
from engine.ai.playout import Playout
from engine.cards import Mask, mask_of, same_ranks
from engine.events import Discarded, Drew, PickedUp, Played
from engine.moves import Verb
from engine.view import View

# How much less likely a card is to be held once the rival has passed over it, by the kind of move.
_LED_HIGHER, _BEAT_HIGHER, _TOOK, _KEPT_RANK, _SPARED_TRUMP = 0.35, 0.15, 0.3, 0.15, 0.7
#: Rivals are taken for straightforward after this many moves that the greedy player would make.
_ENOUGH_MOVES = 6


class OpponentModel(NamedTuple):
    #: With two seats, the odds that the rival holds each unseen card, by its number.
    odds: dict[int, float] | None
    #: Every opponent has always beaten what it could and shed its lowest cards, as beginners do.
    straightforward: bool


class _Step(NamedTuple):
    """A move of the rival, or with no verb a change to its hand. Masks are as they were before."""

    verb: Verb | None
    cards: Mask = 0
    drew: int = 0
    shown: Mask = 0
    table: Mask = 0
    attack: Mask = 0
    #: How many cards the seat on the rival's left held.
    against: int = 0


def model_opponents(view: View, game: Playout) -> OpponentModel:
    """`game` is any sampled deal of the view."""
    seats = [seat for seat in view.rules.seats if not game.allied(seat - 1, game.turn)]
    rivals = {seat: list(_steps(view, seat)) for seat in seats}
    moves = [_greedy_moves(steps, game, seat - 1) for seat, steps in rivals.items()]
    straightforward = None not in moves and sum(filter(None, moves)) >= _ENOUGH_MOVES
    if len(rivals) > 1:
        return OpponentModel(None, straightforward)
    (steps,) = rivals.values()
    return OpponentModel(_odds(steps, game, 3 if straightforward else 1), straightforward)


def greedy_partners(view: View, game: Playout) -> int:
    """A bit for each partner who has so far played just as the greedy player would."""
    partners = [seat for seat in view.rules.side_of(game.turn + 1) if seat != view.seat]
    moves = {seat: _greedy_moves(list(_steps(view, seat)), game, seat - 1) for seat in partners}
    return sum(1 << seat - 1 for seat in partners if (moves[seat] or 0) >= _ENOUGH_MOVES)


def _steps(view: View, rival: int) -> Iterator[_Step]:
    trump, counts = view.trump, [view.rules.hand_size] * view.rules.players
    shown, table, attack = 1 << (view.trump_card ^ trump), 0, 0
    for event in view.history:
        if isinstance(event, Played):
            verb, cards = event.move.verb, swap_suits(mask_of(event.move.cards), trump)
            if event.seat == rival:
                against = next(filter(None, counts[rival:] + counts[: rival - 1]), 0)
                yield _Step(verb, cards, 0, shown, table, attack, against)
            shown |= cards
            if verb is not Verb.SHOW:
                counts[event.seat - 1] -= cards.bit_count()
                table |= cards
                attack = 0 if verb is Verb.BEAT else attack | cards
        elif isinstance(event, Drew):
            counts[event.seat - 1] += event.count
            if event.seat == rival:
                yield _Step(None, drew=event.count, shown=shown)
        elif isinstance(event, Discarded):
            table = attack = 0
        elif isinstance(event, PickedUp):
            table = attack = 0
            counts[event.seat - 1] += len(event.cards)
            if event.seat == rival:
                yield _Step(None, swap_suits(mask_of(event.cards), trump))


def _greedy_moves(steps: list[_Step], game: Playout, rival: int) -> int | None:
    """How often the rival laid cards, or None if it ever did what the greedy player would not.

    Goes backwards, since a card played later shows what the rival held before.
    """
    held = game.hands[rival] if game.is_ending else game.hands[rival] & game.shown
    turned, moves = 1 << game.pile[0], 0
    for step in reversed(steps):
        if step.verb is None:
            held &= step.shown & ~turned if step.drew else ~step.cards
            continue
        if step.verb in (Verb.TRANSFER, Verb.SHOW):
            return None
        held |= step.cards
        defending = step.verb in (Verb.BEAT, Verb.TAKE)
        attack, room = step.attack if defending else 0, min(5, step.against)
        greedy = greedy_choice(held, step.table, attack, room if game.simple else 1)
        if cost_key(greedy) != cost_key(step.cards):
            return None
        moves += bool(step.cards)
    return moves


def _odds(steps: list[_Step], game: Playout, trust: int) -> dict[int, float]:
    unseen = game.deck & ~game.shown & ~game.hands[game.turn]
    for step in steps:
        if step.verb is not None:
            unseen |= step.cards & ~step.shown
    hidden = game.rules.hand_size
    odds = dict.fromkeys(numbers(unseen), 1.0)
    for step in steps:
        if step.drew:
            # Each card that was not in the hand has the same chance to be among the new ones.
            _fit(odds, hidden)
            fresh = min(0.99, step.drew / max(1, len(odds) - hidden))
            odds = {card: (value + fresh) / (1 - fresh) for card, value in odds.items()}
            hidden += step.drew
        elif step.verb is not None:
            for card in numbers(step.cards & unseen):
                del odds[card]
                hidden -= 1
            unseen &= ~step.cards
            for cards, factor in _passed_over(step):
                for card in numbers(cards & unseen):
                    odds[card] *= factor**trust
    return odds


def _fit(odds: dict[int, float], held: int) -> None:
    """Scale the odds so that about `held` of the cards are held."""
    scale = 1.0
    for _ in range(3):
        expected = sum([value * scale / (1 + value * scale) for value in odds.values()])
        scale *= (held + 0.01) / (expected + 0.01)
    for card in odds:
        odds[card] *= scale


def _passed_over(step: _Step) -> Iterator[tuple[Mask, float]]:
    """The cards that would likely have been played instead."""
    if step.verb is Verb.LEAD:
        yield _cheaper(cheapest(step.cards)), _LED_HIGHER
    elif step.verb is Verb.PASS:
        yield same_ranks(step.table) & PLAIN, _KEPT_RANK
    elif step.verb is Verb.BEAT:
        for card in numbers(step.attack):
            spent = cheapest(step.cards & BEATERS[card])
            yield BEATERS[card] & _cheaper(spent), _BEAT_HIGHER
    elif step.verb is Verb.TAKE and step.attack.bit_count() == 1:
        card = step.attack.bit_length() - 1
        yield BEATERS[card] & SUIT[card] & PLAIN, _TOOK
        yield BEATERS[card] & TRUMPS, _SPARED_TRUMP


def _cheaper(card: Mask) -> Mask:
    if card & TRUMPS:
        return PLAIN | TRUMPS & card - 1
    return PLAIN & (same_ranks(card) & TRUMPS) - 1
