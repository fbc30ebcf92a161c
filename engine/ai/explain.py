"""Finding the most telling reason that is true of a move."""

from engine.ai.bits import ALL_CARDS, PLAIN, TRUMPS, dearness, singles
from engine.ai.ending import DRAW, WIN
from engine.ai.playout import LEFT_SHIFT, TRANSFER, Play, Playout
from engine.ai.plays import cover, is_forced
from engine.ai.reasons import Reason
from engine.cards import same_ranks


def reason_for(game: Playout, play: Play, secured: float = 0) -> Reason:
    """Uses only what the seat to move has seen. `secured` is what the solver proved."""
    hand, defending = game.hands[game.turn], game.turn == game.defender
    if is_forced(game):
        return Reason.CANNOT_BEAT if defending else Reason.ONLY_MOVE
    if secured:
        return {WIN: Reason.PROVEN_WIN, DRAW: Reason.PROVEN_DRAW}[secured]
    if not game.stock and play & ~TRANSFER == hand:
        return Reason.GOES_OUT
    if play & TRANSFER:
        unbeatable = _is_unbeatable(game, play, game.left[game.turn])
        return Reason.UNBEATABLE if unbeatable else Reason.PASSES_ATTACK
    return _defence(game, play) if defending else _attack(game, play)


def _defence(game: Playout, play: Play) -> Reason:
    hand, attack = game.hands[game.turn], game.unbeaten
    cheapest = cover(attack, hand)
    if not play:
        return Reason.TAKING_IS_CHEAPER if cheapest else Reason.CANNOT_BEAT
    if play >> LEFT_SHIFT:
        return Reason.BEST_CHANCES
    if not game.simple and game.room and not play & ~same_ranks(game.table):
        return Reason.NO_NEW_RANKS
    if dearness(play) == dearness(cheapest):
        return Reason.CHEAPEST_BEAT
    if hand & TRUMPS and not play & TRUMPS:
        return Reason.SAVES_TRUMPS
    return Reason.BEST_CHANCES


def _attack(game: Playout, play: Play) -> Reason:
    hand = game.hands[game.turn]
    if not play:
        addable = hand & same_ranks(game.table)
        return Reason.KEEPS_CARDS if addable & PLAIN else Reason.SAVES_TRUMPS
    if game.taken:
        return Reason.PILES_ON
    if _is_unbeatable(game, play, game.defender):
        return Reason.UNBEATABLE
    if play.bit_count() > 1:
        return Reason.SHEDS_MANY
    if play & PLAIN and dearness(play) == dearness(singles(hand)[0]):
        return Reason.SHEDS_LOW
    return Reason.BEST_CHANCES


def _is_unbeatable(game: Playout, play: Play, defender: int) -> bool:
    """True only if no cards that the defender could be holding would do."""
    attack, hand = game.unbeaten | play & ALL_CARDS, game.hands[defender]
    possible = hand & game.shown
    if possible != hand:
        possible |= game.deck & ~game.shown & ~game.hands[game.turn]
    return not cover(attack, possible)
