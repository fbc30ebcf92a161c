"""Making a move out of taps. What is possible is always asked of `Selection`."""

from bot.chat.play.move_input.base import Draft, MoveInput, SetPosition
from bot.chat.play.move_input.defending import Defending
from bot.chat.play.move_input.leading import SimpleLead
from bot.chat.play.move_input.throwing import RankLead, Throwing
from bot.core.play.selection import is_to_throw
from bot.core.play.view import TableView
from bot.i18n import Texts
from engine import View


def move_input_for(
    texts: Texts, sight: TableView | SetPosition, view: View, draft: Draft
) -> MoveInput:
    kind: type[MoveInput] = MoveInput
    if sight.throwing_since is not None or is_to_throw(view):
        kind = Throwing
    elif view.is_to_move and view.bout.awaits_defence:
        kind = Defending
    elif view.is_to_move:
        kind = SimpleLead if view.rules.leads_threes_and_fives else RankLead
    return kind(texts, sight, view, draft)
