"""A hand as buttons."""

from bot.chat.play.callbacks import HandAction
from bot.chat.play.move_input.base import MoveInput
from bot.chat.ui.page import InlineButton, Rows, Style, in_rows
from bot.core.players.model import HandOrder, Preferences
from engine import Card, View
from engine.cards import by_value


def hand_rows(move_input: MoveInput, preferences: Preferences) -> Rows:
    cards = _card_buttons(move_input, _sorted_hand(move_input.view, preferences.hand_order))
    # A message grows upwards, so what is lowest keeps its place from turn to turn.
    return [*move_input.actions(), *in_rows(cards, preferences.cards_in_row)]


def _sorted_hand(view: View, order: HandOrder) -> list[Card]:
    if order is HandOrder.SUIT:
        return sorted(view.hand, key=lambda card: (card.suit is view.trump, card.suit, card))
    return by_value(view.hand, view.trump)


def _card_buttons(move_input: MoveInput, hand: list[Card]) -> list[InlineButton]:
    view = move_input.view
    live = {card for card in view.hand if move_input.is_live(card)}
    buttons = []
    for card in hand:
        label, style = move_input.names([card]), None
        if card in move_input.draft.cards:
            label, style = f"✓{label}", Style.SUCCESS
        elif card in move_input.sight.waiting:
            label, style = f"⏳{label}", Style.SUCCESS
        elif card in live:
            # Suits are harder to read on a colour, so it is used only where it tells cards apart.
            style = None if view.is_to_move and len(live) == len(hand) else Style.PRIMARY
        elif live or view.is_to_move:
            label = f"({label})"
        buttons.append(move_input.key(label, HandAction.CARD, [card], style))
    return buttons
