"""Listing the moves of a playout."""

from itertools import combinations

from engine.ai.bits import (
    BEATERS,
    RANK,
    SUIT,
    TRUMPS,
    numbers,
    paired_ranks,
    singles,
)
from engine.ai.playout import LEFT_SHIFT, SHOW, TRANSFER, Play, Playout
from engine.cards import Mask, same_ranks
from engine.rules import Variant


def subsets(cards: Mask, most: int) -> list[Mask]:
    """Every choice of 1 to `most` cards."""
    each = singles(cards)
    sizes = range(1, min(most, len(each)) + 1)
    return [sum(chosen) for size in sizes for chosen in combinations(each, size)]


def simple_leads(hand: Mask, limit: int) -> list[Mask]:
    """The singles, threes and fives."""
    each = singles(hand)
    if limit < 3 or not (paired := paired_ranks(hand)):
        return each
    bases = [
        a | b for card in numbers(paired) for a, b in combinations(singles(hand & RANK[card]), 2)
    ]
    if limit >= 5:
        bases += [a | b for a, b in combinations(bases, 2) if not a & b]
    return [*each, *{base | card: None for base in bases for card in each if not base & card}]


def leads(variant: Variant, hand: Mask, limit: int) -> list[Mask]:
    if variant is Variant.SIMPLE:
        return simple_leads(hand, limit)
    found = singles(hand)
    if variant is Variant.TRANSFER:
        for card in numbers(paired_ranks(hand)):
            found += [lead for lead in subsets(hand & RANK[card], limit) if lead & lead - 1]
    return found


def cover(attack: Mask, hand: Mask) -> Mask:
    """The cheapest cards that beat the whole attack, or 0 if the hand cannot."""
    rest, trumps_needed = hand, 0
    while attack:
        card = (attack & -attack).bit_length() - 1
        attack &= attack - 1
        if higher := rest & BEATERS[card] & SUIT[card]:
            rest ^= higher & -higher
        elif card & 3:
            trumps_needed += 1
        else:
            return 0
    for _ in range(trumps_needed):
        if not (trumps := rest & TRUMPS):
            return 0
        rest ^= trumps & -trumps
    return hand ^ rest


def covers(attack: Mask, hand: Mask, width: int | None = None) -> list[Mask]:
    """Each set of cards that beats the whole attack, from `width` cheapest beaters a card."""
    found = [0]
    for card in numbers(attack):
        beaters = singles(hand & BEATERS[card])[:width]
        found = list({spent | one: None for spent in found for one in beaters if not spent & one})
    return found


def partial_beats(attack: Mask, hand: Mask) -> list[Play]:
    """The cheapest beat of each part of the attack, for `taking: unbeaten`."""
    return [
        spent | (attack ^ part) << LEFT_SHIFT
        for part in subsets(attack, attack.bit_count() - 1)
        if (spent := cover(part, hand))
    ]


def transfers(game: Playout) -> list[Play]:
    """The show too, where there is one."""
    cards = game.hands[game.turn] & same_ranks(game.table)
    if not cards or (room := game.transfer_room()) < 0:
        return []
    found = [chosen | TRANSFER for chosen in subsets(cards, room)]
    if cards & TRUMPS and game.rules.allows_showing and not game.showed:
        found.append(SHOW)
    return found


def plays(game: Playout) -> list[Play]:
    """Every move that matters to a search between two seats.

    Cards that could follow one at a time are listed only singly: that keeps every choice open,
    and the defender gains nothing by it. In Transfer a longer lead can block a transfer.
    """
    hand = game.hands[game.turn]
    if not game.table:
        return leads(game.rules.variant, hand, game.room)
    if game.turn != game.defender:
        return [*subsets(hand & same_ranks(game.table), game.room if game.taken else 1), 0]
    attack = game.unbeaten
    found = covers(attack, hand)
    if game.rules.allows_partial_beat:
        for part in subsets(attack, attack.bit_count() - 1):
            found += [spent | (attack ^ part) << LEFT_SHIFT for spent in covers(part, hand)]
    return [*found, *transfers(game), 0]


def likely_plays(game: Playout) -> list[Play]:
    """As `plays`, but a large hand combines only its cheaper cards, so the list stays short."""
    hand = game.hands[game.turn]
    if not game.table:
        if not game.simple or hand.bit_count() <= 9:
            return plays(game)
        each = singles(hand)
        return [*simple_leads(sum(each[:9]), game.room), *each[9:]]
    if game.turn != game.defender:
        if not game.taken:
            return plays(game)
        return [*subsets(sum(singles(hand & same_ranks(game.table))[:6]), game.room), 0]
    attack = game.unbeaten
    found = covers(attack, hand, width=3 if attack & attack - 1 else None)
    if game.rules.allows_partial_beat:
        found += partial_beats(attack, hand)
    return [*found, *transfers(game), 0]


def is_forced(game: Playout) -> bool:
    """Whether the seat to move has only one legal move."""
    hand = game.hands[game.turn]
    if not game.table:
        return hand.bit_count() == 1
    if game.turn != game.defender:
        return not hand & same_ranks(game.table)
    if game.rules.allows_partial_beat:
        return not any(hand & BEATERS[card] for card in numbers(game.unbeaten))
    return not cover(game.unbeaten, hand) and not transfers(game)
