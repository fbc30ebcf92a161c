"""The easy level: mostly the obvious move, with the mistakes that a beginner makes."""

from math import exp
from random import Random

from engine.ai.baselines import greedy_choice, greedy_play
from engine.ai.bits import TRUMPS, cheapest, singles
from engine.ai.network import rated_plays
from engine.ai.playout import Play, Playout
from engine.ai.plays import cover
from engine.cards import same_ranks

#: How often it overlooks a card, spends a trump for nothing, and stops to think.
_OVERLOOKING, _WASTING, _THINKING = 0.22, 0.19, 0.13
#: Nobody overlooks a card in a hand smaller than this.
_FEWEST_CARDS = 4
#: In the policy's log-odds. A move that is further behind its best does not look good.
_FURTHEST_BEHIND = 3


def beginner_play(game: Playout, random: Random) -> Play:
    lot = random.random()
    if lot < _OVERLOOKING:
        return overlooking_a_card(game, random)
    if lot < _OVERLOOKING + _WASTING:
        return wasting_a_trump(game)
    if lot < _OVERLOOKING + _WASTING + _THINKING:
        behind = {play: gap for play, gap in rated_plays(game).items() if gap < _FURTHEST_BEHIND}
        return random.choices(list(behind), [exp(-gap) for gap in behind.values()])[0]
    return greedy_play(game)


def overlooking_a_card(game: Playout, random: Random) -> Play:
    """The obvious move of a hand that lacks one of its cards."""
    hand = game.hands[game.turn]
    if hand.bit_count() >= _FEWEST_CARDS:
        hand ^= random.choice(singles(hand))
    attack = game.unbeaten if game.turn == game.defender else 0
    return greedy_choice(hand, game.table, attack, game.room if game.simple else 1)


def wasting_a_trump(game: Playout) -> Play:
    """Beats with a trump where a plain card would do, or attacks with the lowest trump."""
    hand = game.hands[game.turn]
    if game.turn == game.defender:
        play = cover(game.unbeaten, hand & TRUMPS)
    elif game.taken:
        play = 0
    else:
        play = cheapest(hand & TRUMPS & (same_ranks(game.table) or TRUMPS))
    return play or greedy_play(game)
