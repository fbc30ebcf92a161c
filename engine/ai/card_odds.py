"""Which of the unseen cards another seat is likely to hold, judged by its moves so far."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.ai.bits import BEATERS, PLAIN, TRUMPS, cheapest, numbers, swap_suits
from engine.ai.playout import Playout
from engine.cards import Mask, mask_of, same_ranks
from engine.events import Discarded, Drew, PickedUp, Played
from engine.moves import Verb
from engine.view import View

#: What is left of a card's odds once a straightforward player has passed over it.
_RULED_OUT = 0.03


class Step(NamedTuple):
    """A move of the rival, or with no verb a change to its hand. Masks are as they were before."""

    verb: Verb | None
    cards: Mask = 0
    drew: int = 0
    shown: Mask = 0
    table: Mask = 0
    attack: Mask = 0
    #: How many cards the seat on the rival's left held.
    against: int = 0
    taken: bool = False


def steps_of(view: View, rival: int) -> Iterator[Step]:
    trump, counts = view.trump, [view.rules.hand_size] * view.rules.players
    shown, table, attack = 1 << (view.trump_card ^ trump), 0, 0
    taken = False
    for event in view.history:
        if isinstance(event, Played):
            verb, cards = event.move.verb, swap_suits(mask_of(event.move.cards), trump)
            if event.seat == rival:
                against = next(filter(None, counts[rival:] + counts[: rival - 1]), 0)
                yield Step(verb, cards, 0, shown, table, attack, against, taken)
            shown, taken = shown | cards, taken or verb is Verb.TAKE
            if verb is not Verb.SHOW:
                counts[event.seat - 1] -= cards.bit_count()
                table |= cards
                attack = 0 if verb is Verb.BEAT else attack | cards
        elif isinstance(event, Drew):
            counts[event.seat - 1] += event.count
            if event.seat == rival:
                yield Step(None, drew=event.count, shown=shown)
        elif isinstance(event, Discarded):
            table = attack = 0
        elif isinstance(event, PickedUp):
            table, attack, taken = 0, 0, False
            counts[event.seat - 1] += len(event.cards)
            if event.seat == rival:
                yield Step(None, swap_suits(mask_of(event.cards), trump))


def card_odds(steps: list[Step], game: Playout, greedy: bool) -> dict[int, float]:
    """By card number, in proportion to the odds that the seat of these steps holds the card."""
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
            for cards, factor in _passed_over(step, game, greedy):
                for card in numbers(cards & unseen):
                    odds[card] *= factor
    return odds


def dealing_odds(odds: dict[int, dict[int, float]], game: Playout) -> dict[int, float]:
    """From each seat's `card_odds` to the odds of `redeal`.

    That deals to one seat after another, so a seat's odds are against the stock and the seats
    that are dealt to after it.
    """
    dealing: dict[int, float] = {}
    elsewhere = dict.fromkeys(next(iter(odds.values())), max(game.stock - 1, 1e-9))
    for index, (seat, own) in reversed(list(enumerate(odds.items()))):
        hidden = (game.hands[seat] & ~game.shown).bit_count()
        scale = len(own) / (sum(own.values()) or 1)
        for card, value in own.items():
            dealing[52 * index + card] = value / elsewhere[card]
            elsewhere[card] += hidden * value * scale
    return dealing


def _fit(odds: dict[int, float], held: int) -> None:
    """Scale the odds so that about `held` of the cards are held."""
    scale = 1.0
    for _ in range(3):
        expected = sum([value * scale / (1 + value * scale) for value in odds.values()])
        scale *= (held + 0.01) / (expected + 0.01)
    for card in odds:
        odds[card] *= scale


def _passed_over(step: Step, game: Playout, greedy: bool) -> Iterator[tuple[Mask, float]]:
    """The cards that would likely have been played instead, each with a factor for its odds.

    The factors were fitted to games of the policy against itself.
    """
    for cards, factor in _obvious_cards(step, game.rules.allows_transfer):
        yield cards, _RULED_OUT if greedy else factor
    if step.verb is Verb.LEAD and game.simple:
        yield same_ranks(step.cards) & PLAIN, 0.25
    if greedy:
        return
    matching = same_ranks(step.table)
    if step.verb is Verb.ADD and step.taken:
        yield matching & PLAIN & ~_cheaper(cheapest(step.cards)), 0.3
    elif step.verb in (Verb.BEAT, Verb.TAKE) and _could_transfer(step, game):
        yield matching & PLAIN, 0.4


def _obvious_cards(step: Step, transfers: bool) -> Iterator[tuple[Mask, float]]:
    """Those that the greedy player would have played instead. In Transfer they say less."""
    cheaper = _cheaper(cheapest(step.cards)) if step.cards else PLAIN
    if step.verb is Verb.LEAD:
        yield cheaper & PLAIN, 0.75 if transfers else 0.5
        yield cheaper & TRUMPS, 0.9
    elif step.verb in (Verb.ADD, Verb.PASS):
        yield same_ranks(step.table) & cheaper, 0.2
    elif step.verb is Verb.BEAT:
        for card in numbers(step.attack):
            if spent := cheapest(step.cards & BEATERS[card]):
                beaters = BEATERS[card] & _cheaper(spent)
                yield beaters & PLAIN, 0.2 if spent & TRUMPS else 0.4
                yield beaters & TRUMPS, 1 if transfers else 0.55
    elif step.verb is Verb.TAKE and step.attack.bit_count() == 1:
        beaters = BEATERS[step.attack.bit_length() - 1]
        yield beaters & PLAIN, 0.9 if transfers else 0.6
        yield beaters & TRUMPS, 1


def _could_transfer(step: Step, game: Playout) -> bool:
    if not game.rules.allows_transfer or step.table != step.attack:
        return False
    first_bout = step.shown.bit_count() == step.table.bit_count() + 1
    allowed = game.rules.allows_first_bout_transfer or not first_bout
    return allowed and step.against > step.table.bit_count()


def _cheaper(card: Mask) -> Mask:
    if card & TRUMPS:
        return PLAIN | TRUMPS & card - 1
    return PLAIN & (same_ranks(card) & TRUMPS) - 1
