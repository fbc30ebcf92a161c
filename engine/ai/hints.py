"""The expert's move, with the most telling reason that is true of it."""

from enum import StrEnum
from typing import NamedTuple

from engine.ai.bits import ALL_CARDS, PLAIN, TRUMPS, cost_key, singles
from engine.ai.endgame import DRAW, WIN
from engine.ai.expert import expert_choice
from engine.ai.playout import LEFT_SHIFT, TRANSFER, Play, Playout
from engine.ai.plays import cover, is_forced
from engine.ai.sampling import move_of, random_for, sample_deal
from engine.cards import same_ranks
from engine.moves import Move
from engine.view import View


class Reason(StrEnum):
    """Why a move is good."""

    #: The seat has no other move. (A forced take is `CANNOT_BEAT`.)
    ONLY_MOVE = "only-move"
    #: Two seats, an empty stock: the move wins whatever the opponent does.
    PROVEN_WIN = "proven-win"
    #: Two seats, an empty stock: the move secures at least a draw.
    PROVEN_DRAW = "proven-draw"
    #: The stock is empty and the move plays the seat's last cards.
    GOES_OUT = "goes-out"
    #: A lead, add or transfer that the defender is known to be unable to beat.
    UNBEATABLE = "unbeatable"
    #: A lead or add of the lowest cards in the hand, with no trump among them.
    SHEDS_LOW = "sheds-low"
    #: A lead or add that gets rid of several cards at once.
    SHEDS_MANY = "sheds-many"
    #: An add after a take: the defender has to pick these cards up too.
    PILES_ON = "piles-on"
    #: The move spends no trump, where another move would.
    SAVES_TRUMPS = "saves-trumps"
    #: A beat of the whole attack with the cheapest cards that can do it.
    CHEAPEST_BEAT = "cheapest-beat"
    #: A beat with ranks that are on the table already, so nothing new can be thrown in.
    NO_NEW_RANKS = "no-new-ranks"
    #: A transfer: the next seat has to defend instead.
    PASSES_ATTACK = "passes-attack"
    #: A take: the hand cannot beat the whole attack.
    CANNOT_BEAT = "cannot-beat"
    #: A take although the attack could be beaten: the cards are worth more kept.
    TAKING_IS_CHEAPER = "taking-is-cheaper"
    #: A pass although a card could be added: it is worth more kept.
    KEEPS_CARDS = "keeps-cards"
    #: None of the above: the move did best when the computer looked ahead.
    BEST_CHANCES = "best-chances"


class Hint(NamedTuple):
    move: Move
    reason: Reason


def hint(view: View, seed: int = 0) -> Hint:
    """The move of `choose_move` at the expert level. The view's seat has to be to move."""
    random = random_for(view, seed)
    game = sample_deal(view, random)
    play, secured = expert_choice(view, random)
    return Hint(move_of(view, play), reason_for(game, play, secured))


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
        unbeatable = _is_unbeatable(game, play, game.next_defender)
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
    if cost_key(play) == cost_key(cheapest):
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
    if play & PLAIN and cost_key(play) == cost_key(singles(hand)[0]):
        return Reason.SHEDS_LOW
    return Reason.BEST_CHANCES


def _is_unbeatable(game: Playout, play: Play, defender: int) -> bool:
    """True only if no cards that the defender could be holding would do."""
    attack, hand = game.unbeaten | play & ALL_CARDS, game.hands[defender]
    possible = hand & game.shown
    if possible != hand:
        possible |= game.deck & ~game.shown & ~game.hands[game.turn]
    return not cover(attack, possible)
