"""Making a move out of taps. What is possible is always asked of the engine."""

from bot.chat.composing.composer import Composer
from bot.chat.composing.defending import Defending
from bot.chat.composing.draft import Draft
from bot.chat.composing.leading import SimpleLead
from bot.chat.composing.throwing import RankLead, Throwing
from bot.core.play.view import TableView
from bot.i18n import Texts
from engine import Variant, View

__all__ = ["Composer", "Draft", "composer_for"]


def composer_for(texts: Texts, sight: TableView, view: View, draft: Draft) -> Composer:
    kind: type[Composer] = Composer
    if sight.throwing_since is not None:
        kind = Throwing
    elif view.is_to_move and view.bout.awaits_defence:
        kind = Defending
    elif view.is_to_move:
        kind = SimpleLead if view.rules.variant is Variant.SIMPLE else RankLead
    return kind(texts, sight, view, draft)
