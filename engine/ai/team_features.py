"""The features that only a team game has. They follow those of `features`.

The two sides here are the seat's partners, and its opponents but for the rival in this bout.
"""

from functools import lru_cache, partial

from engine.ai.bits import ALL_CARDS, PLAIN, numbers
from engine.ai.playout import TRANSFER, Play, Playout
from engine.cards import Mask, same_ranks

# Where each group of features starts.
SIDE_CARDS = 0
SIDE_COUNT = SIDE_CARDS + 2 * 2 * 13
SIDE_MATCHES = SIDE_COUNT + 2 * 2 * 13
SIDES = SIDE_MATCHES + 2 * 6 * 3
NEXT = SIDES + 3 * 3
ROLE = NEXT + 2 * 8
TEAM_FEATURES = ROLE + 2


class TeamFeatures:
    def __init__(self, rows: list[int], open_hand: bool) -> None:
        self._rows = rows
        self._open_hand = open_hand
        self._side_cards = [lru_cache(8192)(partial(_side_sum, rows, side)) for side in (0, 1)]

    def total(self, game: Playout, play: Play, rival: int, phase: int) -> int:
        rows, hands, seat = self._rows, game.hands, game.turn
        sides, seats = [0, 0], [0, 0]
        for other, hand in enumerate(hands):
            if hand and other != seat and other != rival:
                sides[(other ^ seat) & 1] |= hand
                seats[(other ^ seat) & 1] += 1
        after = game.left[(game.place + bool(play & TRANSFER)) % len(hands)]
        total = (
            rows[SIDES + seats[0] * 3 + seats[1]]
            + rows[NEXT + (after in (seat, rival)) * 8 + min(hands[after].bit_count(), 7)]
        )
        ranks = same_ranks(game.table | play & ALL_CARDS) & PLAIN
        for side, held in enumerate(sides):
            cards = held if self._open_hand else held & game.shown
            matches = min((cards & ranks).bit_count(), 2)
            total += (
                self._side_cards[side](cards)
                + rows[SIDE_COUNT + (side * 2 + (not game.stock)) * 13 + min(held.bit_count(), 12)]
                + rows[SIDE_MATCHES + (side * 6 + phase) * 3 + matches]
            )
        if seat != game.leader and seat != game.defender:
            total += rows[ROLE]
        if game.greedy_partners & 0b10101 << seat % 2:
            total += rows[ROLE + 1]
        return total


def _side_sum(rows: list[int], side: int, cards: Mask) -> int:
    first = SIDE_CARDS + side * 2 * 13
    return sum([rows[first + (not card & 3) * 13 + (card >> 2)] for card in numbers(cards)])
