"""The levels, and the one way to ask any of them for a move."""

from enum import StrEnum
from random import Random

from engine.cards import SUIT_MASKS, by_value, cards_of
from engine.cover import cheapest_cover
from engine.legal import addable, legal_moves
from engine.moves import PASS, TAKE, Move, Verb
from engine.rules import Variant
from engine.view import View


class Level(StrEnum):
    RANDOM = "random"
    GREEDY = "greedy"
    EASY = "easy"
    MEDIUM = "medium"
    EXPERT = "expert"


def choose_move(view: View, level: Level, seed: int = 0) -> Move:
    """A legal move that depends only on the arguments. The view's seat has to be to move."""
    if level is Level.RANDOM:
        return Random(f"{seed} {view.hand_mask} {len(view.history)}").choice(legal_moves(view))
    trump, plain = view.trump, ~SUIT_MASKS[view.trump]
    if view.bout.awaits_defence:
        return cheapest_cover(view.bout.unbeaten, view.hand, trump) or TAKE
    if not view.bout.awaits_lead:
        cards = cards_of(addable(view) & plain)
        return Move.lay(Verb.ADD, cards[:1]) if cards else PASS
    if view.rules.variant is Variant.SIMPLE and view.hand_mask & plain:
        leads = legal_moves(view._replace(hand_mask=view.hand_mask & plain))
        return min(leads, key=lambda move: (-len(move.cards), sum(c.rank for c in move.cards)))
    return Move.lay(Verb.LEAD, by_value(view.hand, trump)[:1])
