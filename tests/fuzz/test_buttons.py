"""A client can send any data with a tap. Each kind of button is forged here, from its fields."""

from enum import Enum
from typing import get_args

from aiogram.filters.callback_data import CallbackData

import bot.chat.dispatcher  # noqa: F401 (it brings in every kind of button)
from engine.cards import mask_of
from tests.rig.reading import cards_in, table_of

KINDS = sorted(
    (kind for kind in CallbackData.__subclasses__() if kind.__module__.startswith("bot.")),
    key=lambda kind: kind.__prefix__,
)
JUNK = [
    "",
    " ",
    "-1",
    "1e3",
    "1.0",
    "9" * 15,
    "9" * 30,
    "²",
    "٣",
    "я",
    "\0",
    "<b>",
    "'",
    ":",
    "{$x}",
]
OPTIONS = "variant seats deck clock taking passing format rounds minutes start language zone day"
VALUES = "0 1 2 6 24 30 52 on off ru simple transfer unbeaten five arena swiss easy UTC"


def plausible(name, annotation, tokens):
    for kind in (annotation, *get_args(annotation)):
        if isinstance(kind, type) and issubclass(kind, Enum):
            return [str(member.value) for member in kind]
    if bool in (annotation, *get_args(annotation)):
        return ["0", "1"]
    if name in ("token", "code"):
        return tokens
    if name in ("cards", "targets"):
        return ["", "", "a", "B", "qr", "aa", "ZZZZZZ"]
    if name in ("option", "setting", "name"):
        return OPTIONS.split()
    return VALUES.split() if name in ("value", "language") else list("01122334")


def forged(kind, random, tokens):
    fields = [
        random.choice(JUNK if random.random() < 0.1 else plausible(name, field.annotation, tokens))
        for name, field in kind.model_fields.items()
    ]
    if random.random() < 0.05:
        fields = fields[:-1]
    return ":".join([kind.__prefix__, *fields]).encode()[:64].decode(errors="ignore")


def test_no_two_kinds_share_a_prefix():
    assert len({kind.__prefix__ for kind in KINDS}) == len(KINDS) > 30


async def test_any_data_gets_one_answer(chat, tokens, random):
    for kind in random.sample(KINDS * 10, len(KINDS) * 10):
        person = random.choice(chat.people[:5])
        conversation = chat.group if random.random() < 0.4 else chat.private(person)
        # Taps may have removed every message of a chat, and a removed one can still be tapped.
        shown = [one for one in conversation.messages if one.from_bot]
        message = random.choice(shown or conversation.history)
        data = forged(kind, random, tokens)
        tap = chat.telegram.tap_data(person, message, data, inaccessible=random.random() < 0.05)
        await chat.settle()
        assert tap.answered, data
        assert not chat.app.chat.inbox.outcomes["failed"], data
    outcomes = chat.app.chat.inbox.outcomes
    assert min(outcomes["done"], outcomes["refused"]) > 50, "the forgeries reach too little"


async def test_no_data_on_a_hand_inside_the_group_makes_a_card_public(chat, tokens, random):
    table = table_of(chat.hand(chat.cat))
    await chat.tap(chat.cat, chat.table(table), "Play here")
    hand, seen = chat.group_hand(chat.cat, table), len(chat.group.history)
    for kind in random.sample(KINDS * 4, len(KINDS) * 4):
        data = forged(kind, random, tokens)
        tap = chat.telegram.tap_data(chat.cat, hand, data)
        await chat.settle()
        assert tap.answered and not chat.app.chat.inbox.outcomes["failed"], data
        for message in chat.group.history[seen:]:
            if named := mask_of(cards_in(repr(message))):
                game = await chat.read.games.get(table_of(message) or 0)
                assert game and not named & ~game.state.shown, (data, message)
        seen = len(chat.group.history)
    assert len(chat.group.ephemeral_history) > 10, "the forgeries reach too little"
