"""The two fixed players that strength is stated against."""

from math import comb
from random import Random

from engine.ai.bits import ALL_CARDS, PLAIN, cheapest, paired_ranks, singles
from engine.ai.playout import TRANSFER, Play, Playout
from engine.ai.plays import cover, leads, plays, simple_leads
from engine.cards import Mask, same_ranks
from engine.rules import Variant


def greedy_play(game: Playout) -> Play:
    """Beat whenever possible, never transfer, and get rid of the lowest cards."""
    attack = game.unbeaten if game.turn == game.defender else 0
    return greedy_choice(game.hands[game.turn], game.table, attack, game.room if game.simple else 1)


def greedy_choice(hand: Mask, table: Mask, attack: Mask, longest_lead: int) -> Play:
    """`attack` is what this hand has to beat, if it defends."""
    if attack:
        return cover(attack, hand)
    plain = rest = hand & PLAIN
    if table:
        return cheapest(plain & same_ranks(table))
    if not plain:
        return cheapest(hand)
    for _ in range((min(longest_lead, plain.bit_count()) - 1) // 2):
        paired = paired_ranks(rest)
        rest ^= sum(singles(rest & (paired & -paired) * 15)[:2])
    return plain ^ rest | cheapest(rest)


def random_play(game: Playout, random: Random) -> Play:
    """Uniform over the legal moves; beats that spend the same cards count as one."""
    hand = game.hands[game.turn]
    if game.turn == game.defender:
        by_cards: dict[tuple[int, bool], list[Play]] = {}
        for play in plays(game):
            by_cards.setdefault((play & ALL_CARDS, bool(play & TRANSFER)), []).append(play)
        return random.choice(random.choice(list(by_cards.values())))
    if game.table:
        # A large hand has too many adds to list.
        cards = singles(hand & same_ranks(game.table))
        sizes = range(game.room + 1)
        (size,) = random.choices(sizes, [comb(len(cards), size) for size in sizes])
        return sum(random.sample(cards, size))
    if game.simple:
        return random.choice(simple_leads(hand, game.room))
    # Throw-in has the leads of Transfer, though a search needs only the singles.
    return random.choice(leads(Variant.TRANSFER, hand, game.room))
