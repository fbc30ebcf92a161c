"""A position just after a move, as the facts that a network weighs.

benchmarks/tuning/features.h says the same in C, and a test holds the two to each other. A change
here needs a change there, and new weights.
"""

from collections.abc import Callable
from functools import lru_cache, partial

from engine.ai.bits import ALL_CARDS, PLAIN, TRUMPS, numbers, paired_ranks
from engine.ai.playout import LEFT_SHIFT, TRANSFER, Play, Playout
from engine.ai.plays import cover
from engine.ai.team_features import TEAM_FEATURES, TeamFeatures
from engine.cards import Mask, same_ranks

# What the move was. A transfer is a lead, and a partial beat is a take.
LEADS, ADDS, BEATS, TAKES, PASSES, PILES_ON = range(6)

# Where each group of features starts. "Theirs" are the cards known to be in the rival's hand, and
# a card is "under" the higher cards of its suit.
MINE = 0
MINE_UNDER = MINE + 2 * 13
THEIRS = MINE_UNDER + 2 * 5 * 3
THEIRS_UNDER = THEIRS + 2 * 13
UNSEEN = THEIRS_UNDER + 2 * 3 * 3
ATTACK = UNSEEN + 2 * 13 * 2
ATTACK_UNDER = ATTACK + 2 * 13
LENGTHS = ATTACK_UNDER + 2 * 5 * 3
PAIRS = LENGTHS + 2 * 6 * 4
MY_COUNT = PAIRS + 2 * 3 * 13
THEIR_COUNT = MY_COUNT + 2 * 16
STOCK = THEIR_COUNT + 2 * 16
STOCK_AFTER = STOCK + 26
DRAWN = STOCK_AFTER + 6 * 8
TURNED = DRAWN + 7 * 7
SHARED = TURNED + 3 * 13
COVER = SHARED + 5 * 4
MY_MATCHES = COVER + 3 * 4
THEIR_MATCHES = MY_MATCHES + 4 * 4 * 2
UNSEEN_MATCHES = THEIR_MATCHES + 4 * 3 * 2
TABLE = UNSEEN_MATCHES + 4 * 8
TABLE_TRUMPS = TABLE + 3 * 6 * 3
OPTION = TABLE_TRUMPS + 3 * 4
STRAIGHTFORWARD = OPTION + 2
PLACE = STRAIGHTFORWARD + 6
OTHERS = PLACE + 5 * 6
IDLE = OTHERS + 3 * 9
CUSTOM = IDLE + 6 * 7
TEAMS = CUSTOM + 3
FEATURES = TEAMS + TEAM_FEATURES

# UP_TO[n][count] is min(count, n), at a third of the cost.
UP_TO = tuple(tuple(min(count, most) for count in range(53)) for most in range(26))
_2, _3, _4, _7, _15 = (UP_TO[most] for most in (2, 3, 4, 7, 15))


class Features:
    """Adds up one number, a row, for each feature that a position has.

    With `open_hand`, the rival's whole hand counts as known, and with teams every hand. That is
    for sampled deals only.
    """

    def __init__(self, rows: list[int], open_hand: bool) -> None:
        self._rows = rows
        self._open_hand = open_hand
        self._trumps = _cached(partial(_suit_sum, rows, 1))
        self._plain = _cached(partial(_suit_sum, rows, 0))
        self._my_pairs = _cached(partial(_pairs_sum, rows, 0))
        self._their_pairs = _cached(partial(_pairs_sum, rows, 1))
        self._teams = TeamFeatures(rows[TEAMS:], open_hand)

    def total(self, game: Playout, play: Play) -> int:
        rows, hands, seat, cards = self._rows, game.hands, game.turn, play & ALL_CARDS
        defending = seat == game.defender and not play & TRANSFER
        rival = game.next_defender if play & TRANSFER else game.defender
        if defending:
            rival = game.leader
        mine, theirs, table = hands[seat] ^ cards, hands[rival], game.table | cards
        their_count, room, stock, attack = theirs.bit_count(), game.room, game.stock, 0
        size = 5 if game.simple else 6
        if not self._open_hand and (stock or game.live > 2):
            theirs &= game.shown
        unseen = (game.deck & ~game.shown | sum(hands)) ^ hands[seat] ^ theirs

        if defending:
            left = play >> LEFT_SHIFT
            phase = BEATS if cards and not left else TAKES
            mine |= left if cards else table
        elif game.taken:
            phase = PILES_ON
            theirs |= table
            their_count += table.bit_count()
        elif play:
            attack = game.unbeaten | cards
            phase = LEADS if attack == table else ADDS
            if play & TRANSFER:
                room = min(size, their_count) - table.bit_count()
            else:
                room -= cards.bit_count()
            their_count -= attack.bit_count()
        else:
            phase = PASSES

        # Two bits say where each card is, so that one small number stands for a whole suit.
        low, high, plain = mine | unseen, theirs | unseen, self._plain
        low, high = low | attack << 52, high << 1
        total = (
            self._trumps(low & _LOW | high & _HIGH)
            + plain(low >> 1 & _LOW | high >> 1 & _HIGH)
            + plain(low >> 2 & _LOW | high >> 2 & _HIGH)
            + plain(low >> 3 & _LOW | high >> 3 & _HIGH)
            + self._my_pairs(mine)
            + self._their_pairs(theirs)
        )

        # The refill, were the attack beaten and the bout over.
        my_count = mine.bit_count()
        i_draw = size - my_count if my_count < size else 0
        they_draw = size - their_count if their_count < size else 0
        after = stock - i_draw - they_draw
        if after > 0:
            last, turned = 0, 0
        else:
            if defending:
                they_draw = min(they_draw, stock)
                i_draw = stock - they_draw
            else:
                i_draw = min(i_draw, stock)
                they_draw = stock - i_draw
            after, last, turned = 0, 16, 1 if (i_draw if defending else not they_draw) else 2
        shared = _4[(mine & same_ranks(theirs)).bit_count()]
        total += (
            rows[MY_COUNT + last + _15[my_count + i_draw]]
            + rows[THEIR_COUNT + last + _15[their_count + they_draw]]
            + rows[STOCK + UP_TO[25][stock]]
            + rows[STOCK_AFTER + phase * 8 + _7[after]]
            + rows[DRAWN + i_draw * 7 + they_draw]
            + rows[SHARED + shared * 4 + _3[(mine & ~same_ranks(high >> 1)).bit_count()]]
        )
        if stock:
            total += rows[TURNED + turned * 13 + (game.pile[0] >> 2)]

        if attack:
            total += rows[COVER + phase * 4 + _cost_of_cover(attack, theirs)]
        if phase <= TAKES and not game.simple:
            ranks = same_ranks(table) if room or phase == LEADS else 0
            matches, threat = mine & ranks & ~table, theirs & ranks
            my_plain, their_plain = (matches & PLAIN).bit_count(), (threat & PLAIN).bit_count()
            total += (
                rows[MY_MATCHES + phase * 8 + _3[my_plain] * 2 + (not matches & TRUMPS)]
                + rows[THEIR_MATCHES + phase * 6 + _2[their_plain] * 2 + (not threat & TRUMPS)]
                + rows[UNSEEN_MATCHES + phase * 8 + _7[(unseen & ranks).bit_count()]]
            )
            if phase == BEATS and threat:
                total += rows[COVER + phase * 4 + _cost_of_cover(threat, mine)]
        if attack or (phase == BEATS and not game.simple):
            laid = table.bit_count() if phase == LEADS else (table.bit_count() + 1) // 2
            total += (
                rows[TABLE + (phase * 6 + UP_TO[6][laid] - 1) * 3 + _2[room]]
                + rows[TABLE_TRUMPS + phase * 4 + _3[(table & TRUMPS).bit_count()]]
            )
        total += self._rules_sum(game, phase, cards)
        if game.live == 2:
            return total
        if game.teams:
            return total + self._teams.total(game, play, rival, phase)
        return total + sum([rows[feature] for feature in _crowd_features(game)])

    def _rules_sum(self, game: Playout, phase: int, cards: Mask) -> int:
        rows, rules = self._rows, game.rules
        neighbours = game.live > 3 and rules.only_neighbours_throw
        total = rows[OPTION + (neighbours or rules.allows_partial_beat)]
        if game.straightforward and (game.live == 2 or game.teams):
            total += rows[STRAIGHTFORWARD + phase]
        if game.idle_bouts > 1:
            total += rows[IDLE + phase * 7 + _7[game.idle_bouts // 2] - 1]
        if not rules.allows_draw:
            total += rows[CUSTOM]
        if rules.allows_showing:
            total += rows[CUSTOM + 1 + (phase == LEADS and cards != 0 and not game.showed)]
        return total


_LOW, _HIGH = TRUMPS | TRUMPS << 52, TRUMPS << 1


def _cached(function: Callable[[int], int]) -> Callable[[int], int]:
    return lru_cache(maxsize=8192)(function)


def _suit_sum(rows: list[int], trump: int, places: int) -> int:
    """`places` has four bits a rank: 1 mine, 2 theirs, 3 unseen. The attack is from bit 52 up."""
    total = mine = theirs = unseen = 0
    attack, places = places >> 52, places & ALL_CARDS
    places |= attack << 2
    while places:
        rank = places.bit_length() - 1 >> 2
        place = places >> 4 * rank
        places ^= place << 4 * rank
        card = trump * 13 + rank
        if place == 3:
            total += rows[UNSEEN + card * 2 + (not mine)]
            unseen += 1
        elif place == 2:
            total += (
                rows[THEIRS + card] + rows[THEIRS_UNDER + trump * 9 + _2[unseen] * 3 + _2[mine]]
            )
            theirs += 1
        elif place == 1:
            total += rows[MINE + card] + rows[MINE_UNDER + trump * 15 + _4[unseen] * 3 + _2[theirs]]
            mine += 1
        else:
            under = trump * 15 + _4[unseen] * 3 + _2[theirs]
            total += rows[ATTACK + card] + rows[ATTACK_UNDER + under]
    return total + rows[LENGTHS + (trump * 6 + UP_TO[5][mine]) * 4 + _3[theirs]]


def _pairs_sum(rows: list[int], side: int, hand: Mask) -> int:
    total = 0
    for card in numbers(paired_ranks(hand)):
        total += rows[PAIRS + (side * 3 + (hand >> card & 14).bit_count() - 1) * 13 + (card >> 2)]
    return total


def _cost_of_cover(attack: Mask, hand: Mask) -> int:
    spent = cover(attack, hand)
    return 1 + _2[(spent & TRUMPS).bit_count()] if spent else 0


def _crowd_features(game: Playout) -> list[int]:
    seats = [game.turn]
    for _ in range(game.live - 1):
        seats.append(game.left[seats[-1]])
    counts = [min(game.hands[seat].bit_count(), 8) for seat in seats[1:]]
    return [
        PLACE + (game.live - 2) * 6 + seats.index(game.defender),
        OTHERS + counts[0],
        OTHERS + 9 + counts[-1],
        OTHERS + 18 + min(counts),
    ]
