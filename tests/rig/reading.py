"""Reading the bot's messages as a player does: by their words."""

import re

from bot.sandbox import Button, Chat, Message
from engine import Card

_CARD = re.compile("(10|[2-9JQKAВДКТ])([♠♥♦♣])")
_LATIN = str.maketrans("ВДКТ", "JQKA")
_TITLE = re.compile(r"🃏 (?:Table|Стол|Стіл) (\d+)")
_MOVE_WORDS = re.compile(
    r"\+|Beat|Take(?! your time)|Pass|Transfer|Done|Кр[ыи]т[ьи]|[Бб]еру|Бито|Пас|Перевести|Готово"
)
_BARE_CARD = re.compile(f"[(✓⏳]?{_CARD.pattern}\ufe0f\\)?")


def cards_in(text: str) -> list[Card]:
    return [Card.parse(rank.translate(_LATIN) + suit) for rank, suit in _CARD.findall(text)]


def table_of(message: Message) -> int | None:
    match = _TITLE.match(message.text) if message.from_bot else None
    return int(match[1]) if match else None


def is_puzzle(message: Message) -> bool:
    return message.from_bot and message.text.startswith("🧩")


def screen_in(chat: Chat, table: int | None = None) -> Message | None:
    """The last message about this table, or about any."""
    for message in reversed(chat.messages):
        if (shown := table_of(message)) and table in (None, shown):
            return message
    return None


def labels(message: Message) -> list[str]:
    return [button.text for button in message.buttons]


def card_buttons(hand: Message) -> list[Button]:
    return [button for button in hand.buttons if _BARE_CARD.fullmatch(button.text)]


def held(hand: Message) -> list[Card]:
    return [cards_in(button.text)[0] for button in card_buttons(hand)]


def live_cards(hand: Message) -> list[Button]:
    if is_to_move(hand):
        return [button for button in card_buttons(hand) if button.text[0] not in "(✓⏳"]
    return [button for button in card_buttons(hand) if button.style == "primary"]


def move_buttons(hand: Message) -> list[Button]:
    """Everything that makes a move or a step towards one."""
    worded = [button for button in hand.buttons if button.data and _MOVE_WORDS.search(button.text)]
    return worded + live_cards(hand)


def is_to_move(hand: Message | None) -> bool:
    return hand is not None and "👉" in hand.text


def is_result(message: Message | None) -> bool:
    return message is not None and bool(re.search("(?m)🤡|^🤝", message.text))
