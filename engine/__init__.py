"""The rules and turn order of Durak: pure functions over frozen values.

The modules follow the rules page: `cards`, `rules`, `deal`, then `check` for what a move has to be
and `play` for what it does. `legal` lists a seat's moves, and `record` holds a whole game.

>>> from random import Random
>>> state = deal(Rules(players=3), shuffled_deck(36, Random(1)))
>>> while state.result is None:
...     seat = state.to_move[0]
...     state, events = apply(state, seat, legal_moves(view_of(state, seat))[0])
>>> events[-1] == state.result
True
"""

from engine import _moved
from engine.cards import Card, Suit, parse_cards
from engine.check import check_move, why_illegal
from engine.cover import cheapest_cover
from engine.deal import deal, full_deck, needs_redeal, shuffled_deck
from engine.errors import (
    Illegal,
    IllegalMoveError,
    Impossible,
    MalformedRecordError,
    RulesError,
)
from engine.events import Discarded, Drew, Ending, Event, GameOver, PickedUp, Played, WentOut
from engine.legal import legal_moves, timeout_move
from engine.moves import PASS, RESIGN, TAKE, Move, Verb
from engine.options import Draws, First, Opening, Showing, Taking, Teams, Throwers, Transfers
from engine.play import apply
from engine.reader import read_record
from engine.record import Record, write_record
from engine.rules import HOUSE_RULES, HouseRule, Rules, Variant
from engine.state import Bout, State
from engine.view import FirstLeadReason, View, view_of

__all__ = [
    "HOUSE_RULES", "PASS", "RESIGN", "TAKE", "Bout", "Card", "Discarded", "Draws", "Drew", "Ending",
    "Event", "First", "FirstLeadReason", "GameOver", "HouseRule", "Illegal", "IllegalMoveError",
    "Impossible", "MalformedRecordError", "Move", "Opening", "PickedUp", "Played", "Record",
    "Rules", "RulesError", "Showing", "State", "Suit", "Taking", "Teams", "Throwers", "Transfers",
    "Variant", "Verb", "View", "WentOut", "apply", "cheapest_cover", "check_move", "deal",
    "full_deck", "legal_moves", "needs_redeal", "parse_cards", "read_record", "shuffled_deck",
    "timeout_move", "view_of", "why_illegal", "write_record",
]  # fmt: skip

_moved.install()
