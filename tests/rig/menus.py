"""What people do in their private chats: menus and the quick match."""

import re

from tests.rig.reading import labels, table_of


def last(chat, person):
    return chat.private(person).messages[-1]


def everything_shown(chat, person):
    """Every version of every message of the bot, with its links and buttons."""
    history = chat.private(person).history
    return "\n".join(f"{m.html} {[(b.text, b.value) for b in m.buttons]}" for m in history)


async def press(chat, person, *buttons):
    """Tap each on what is then the chat's last message, and return the one that is last after."""
    for button in buttons:
        await chat.tap(person, last(chat, person), button)
    return last(chat, person)


async def from_home(chat, person, *buttons):
    """By way of More, if the first button is not on the first screen."""
    await chat.say_in_private(person, "/start")
    if buttons and not any(buttons[0] in label for label in labels(last(chat, person))):
        await press(chat, person, "☰")
    return await press(chat, person, *buttons)


def link_in(lobby):
    return re.search(r'href="([^"]+start=(?!p_)[^"]+)"', lobby.html)[1]


async def match(chat, first, second):
    """A quick game in which `first` leads. Returns its table."""
    await chat.say_in_private(first, "/play")
    return table_of(await chat.say_in_private(second, "/play"))


async def resign(chat, person):
    await chat.resign(person)
    await chat.wait(0)


async def meet(chat, winner, loser):
    table = await match(chat, winner, loser)
    await resign(chat, loser)
    return table
