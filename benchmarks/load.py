"""The load: people who tap at a steady pace, and how long their hands take."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

from benchmarks.seeding import Dealt
from bot.chat.ui.words import rank_name
from bot.i18n import texts
from bot.sandbox import Button, Message, Telegram, User
from bot.sandbox.formatting import plain
from engine import Move, Verb, apply, view_of
from engine.ai import Level, choose_move
from engine.cards import by_rank, mask_of
from tests.rig.reading import card_buttons, cards_in, is_to_move, screen_in

PATIENCE = 120


class TimedTelegram(Telegram):
    """Counts the messages written instead of keeping them, so that the load stays light."""

    def __init__(self, *, enforce_limits: bool = False) -> None:
        super().__init__(enforce_limits=enforce_limits)
        self.written = self.written_in_public = 0
        #: By user: their hand, if it is inside a group.
        self.group_hands: dict[int, list[Message]] = {}

    async def shown(self, user: User, wanted: Callable[[Message], bool]) -> Message:
        """The person's hand in a group, or else their chat's last message, once it is as wanted."""
        messages = self.group_hands.get(user.id) or self.private_chat(user).messages
        async with asyncio.timeout(PATIENCE):
            while not (messages and wanted(messages[-1])):
                await self.messages_shown[user.id].wait()
        return messages[-1]

    def _shown(self, message: Message) -> None:
        self.written += message.from_bot
        self.written_in_public += not (message.chat.is_private or message.only_for)
        self.messages_shown[message.only_for or message.chat.id].notify()


@dataclass
class Load:
    """Each table taps once in `gap` seconds on average."""

    telegram: TimedTelegram
    gap: float
    random: Random = field(default_factory=lambda: Random(1))
    #: From each tap to the tapper's updated hand.
    waits: list[float] = field(default_factory=list)
    #: From each move to the hand of the player who is then to move.
    handovers: list[float] = field(default_factory=list)

    async def play(self, dealt: Dealt, most_moves: int) -> None:
        """Greedy play by buttons."""
        state, moved_at = dealt.state, None
        for version in range(most_moves):
            if not state.to_move:
                return
            seat = state.to_move[0]
            person, move = dealt.people[seat - 1], choose_move(view_of(state, seat), Level.GREEDY)
            hand = await self.telegram.shown(person, _turn_at(version))
            if moved_at is not None:
                self.handovers.append(time.perf_counter() - moved_at)
            while _turn_at(version)(hand):
                moved_at = await self.tap(person, hand, _button_for(hand, move))
                hand = hand if hand.only_for else screen_in(hand.chat) or hand
            state, _ = apply(state, seat, move)

    async def tap_bare(self, people: tuple[User, User], taps: int) -> None:
        """The same pace for the baseline bot."""
        telegram = self.telegram
        chats = map(telegram.private_chat, people)
        hands = [telegram.post(chat, telegram.bot, content=plain("0")) for chat in chats]
        places = ":".join(f"{hand.chat.id}:{hand.id}" for hand in hands)
        for count in range(taps):
            person, data = people[count % 2], f"{count}:{places}"
            hand = await telegram.shown(person, _edited(count))
            await self.tap(person, hand, Button("+", "callback_data", data))

    async def tap(self, person: User, hand: Message, button: Button) -> float:
        """Returns when the tap was made, once the hand has changed."""
        await asyncio.sleep(self.random.uniform(0.5, 1.5) * self.gap)
        before, began = (hand.id, hand.edits), time.perf_counter()
        self.telegram.tap(person, hand, button)
        await self.telegram.shown(person, lambda now: (now.id, now.edits) != before)
        self.waits.append(time.perf_counter() - began)
        return began


def _edited(times: int) -> Callable[[Message], bool]:
    return lambda message: message.edits == times


def _turn_at(version: int) -> Callable[[Message], bool]:
    def check(hand: Message) -> bool:
        return is_to_move(hand) and f":{version}:ask:" in (hand.button("Resign").data or "")

    return check


def _button_for(hand: Message, move: Move) -> Button:
    """The next button on the shortest way to this move."""
    if move.verb is not Verb.LEAD:
        return hand.button(move.verb.capitalize())
    for button in hand.buttons:
        if set(cards_in(button.text)) == set(move.cards):
            return button if len(move.cards) == 1 or "+" in button.text else hand.button("Back")
    groups = by_rank(mask_of(move.cards))
    last = next(group[-1] for group in groups if len(group) % 2)
    ranks = [rank_name(texts("en"), card.rank) for card in move.cards if card != last]
    if f"Leading {' '.join(ranks)} + …" in hand.text:
        return next(button for button in card_buttons(hand) if cards_in(button.text) == [last])
    labels = {button.text: button for button in hand.buttons}
    return labels.get(f"{' '.join(ranks)} + …") or labels[f"{' '.join(ranks[:2])} + …"]
