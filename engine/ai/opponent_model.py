"""What the rivals' moves so far suggest about their hidden cards and their way of playing.

It reads only the public history and the seat's own hand.
"""

from typing import NamedTuple

from engine.ai.baselines import greedy_choice
from engine.ai.bits import cost_key
from engine.ai.card_odds import Step, card_odds, dealing_odds, steps_of
from engine.ai.playout import Playout
from engine.moves import Verb
from engine.view import View

#: Rivals are taken for straightforward after this many moves that the greedy player would make.
_ENOUGH_MOVES = 6


class OpponentModel(NamedTuple):
    #: Where the unseen cards are likely to be, as `redeal` takes it.
    odds: dict[int, float]
    #: Every opponent has always beaten what it could and shed its lowest cards, as beginners do.
    straightforward: bool


def model_opponents(view: View, game: Playout) -> OpponentModel:
    """`game` is any sampled deal of the view."""
    others = {
        seat - 1: list(steps_of(view, seat)) for seat in view.rules.seats if seat != view.seat
    }
    moves = {seat: _greedy_moves(steps, game, seat) for seat, steps in others.items()}
    opponents = [seat for seat in others if not game.allied(seat, game.turn)]
    counts = [moves[seat] for seat in opponents]
    straightforward = None not in counts and sum(filter(None, counts)) >= _ENOUGH_MOVES
    greedy = {seat for seat in others if (moves[seat] or 0) >= _ENOUGH_MOVES}
    greedy.update(opponents if straightforward else ())
    odds = {seat: card_odds(steps, game, seat in greedy) for seat, steps in others.items()}
    return OpponentModel(dealing_odds(odds, game), straightforward)


def greedy_partners(view: View, game: Playout) -> int:
    """A bit for each partner who has so far played just as the greedy player would."""
    partners = [seat for seat in view.rules.side_of(game.turn + 1) if seat != view.seat]
    moves = {seat: _greedy_moves(list(steps_of(view, seat)), game, seat - 1) for seat in partners}
    return sum(1 << seat - 1 for seat in partners if (moves[seat] or 0) >= _ENOUGH_MOVES)


def _greedy_moves(steps: list[Step], game: Playout, rival: int) -> int | None:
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
