"""A person who plays by buttons alone."""

import asyncio
import re
from collections.abc import Callable
from contextlib import suppress
from random import Random
from typing import TypeVar

from bot.sandbox import Button, Chat, Message, Tap, Telegram, User
from tests.rig.reading import is_result, is_to_move, live_cards, move_buttons, screen_in

T = TypeVar("T")

PATIENCE = 180
#: After this long without a change, a person taps again.
RETAP_SECONDS = 5
_SEVERAL = re.compile("Several|Несколько|Кілька")


def choose_button(hand: Message, random: Random) -> Button:
    """Anything can be chosen, but mostly what gets the game on."""
    buttons = move_buttons(hand)
    return random.choices(buttons, [_appeal(button) for button in buttons])[0]


def choose_briskly(hand: Message, random: Random) -> Button:
    """Mostly the largest lead, the cheapest cover or the lowest card, which keeps games short."""
    if random.random() < 0.15:
        return choose_button(hand, random)
    buttons = [button for button in move_buttons(hand) if not _SEVERAL.match(button.text)]
    return min(buttons, key=lambda button: button.style == "danger")


def _appeal(button: Button) -> float:
    if button.style == "danger":
        return 0.2
    return 4 if button.style == "success" else 1


async def watch(telegram: Telegram, chat: Chat, condition: Callable[[], T | None]) -> T:
    """Like `telegram.until`, but asks only when this chat shows something."""
    with suppress(TimeoutError):
        async with asyncio.timeout(PATIENCE):
            return await telegram.messages_shown[chat.id].until(condition)
    return await telegram.until(condition, 0)


async def wait_a_while(telegram: Telegram, chat: Chat, condition: Callable[[], object]) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(RETAP_SECONDS):
            await telegram.messages_shown[chat.id].until(condition)


async def play_out(
    telegram: Telegram,
    user: User,
    table: int,
    random: Random,
    *,
    on_tap: Callable[[Tap], object] = lambda _: None,
    eager: float = 0,
    choose: Callable[[Message, Random], Button] = choose_button,
) -> Message:
    """Play until the result shows. `eager` is how often a card is thrown in out of turn."""
    chat, seen = telegram.private_chat(user), None

    def changed() -> Message | None:
        hand = screen_in(chat, table)
        return hand if hand and (hand.id, hand.edits) != seen else None

    while True:
        hand = await watch(telegram, chat, changed)
        seen = hand.id, hand.edits
        if is_result(hand):
            return hand
        if is_to_move(hand):
            on_tap(telegram.tap(user, hand, choose(hand, random)))
            # A tap that was refused or lost changes nothing, and is made again.
            await wait_a_while(telegram, chat, changed)
            seen = None
        elif (early := live_cards(hand)) and random.random() < eager:
            on_tap(telegram.tap(user, hand, random.choice(early)))
