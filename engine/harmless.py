"""The move that is made for a seat whose time has run out."""

from engine.cards import by_value
from engine.moves import PASS, TAKE, Move, Verb
from engine.view import View


def harmless_move(view: View) -> Move:
    """Lead the lowest card, take, or pass. The view's seat has to be to move."""
    if view.bout.awaits_lead:
        return Move.lay(Verb.LEAD, by_value(view.hand, view.trump)[:1])
    return TAKE if view.bout.awaits_defence else PASS
