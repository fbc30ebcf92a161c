"""What people do in their private chats, for the tests of online play."""

import re

from tests.rig.reading import table_of


def last(club, person):
    return club.private(person).messages[-1]


def labels(message):
    return [button.text for button in message.buttons]


def everything_shown(club, person):
    """Every version of every message of the bot, with its links and buttons."""
    history = club.private(person).history
    return "\n".join(f"{m.html} {[(b.text, b.value) for b in m.buttons]}" for m in history)


async def press(club, person, *buttons):
    """Tap each on what is then the chat's last message, and return the one that is last after."""
    for button in buttons:
        await club.tap(person, last(club, person), button)
    return last(club, person)


async def from_home(club, person, *buttons):
    await club.whisper(person, "/start")
    return await press(club, person, *buttons)


def link_in(lobby):
    return re.search(r'href="([^"]+)"', lobby.html)[1]


async def match(club, first, second):
    """A quick game in which `first` leads. Returns its table."""
    await club.whisper(first, "/play")
    return table_of(await club.whisper(second, "/play"))


async def resign(club, person):
    await club.play(person, "Resign", "Yes, resign")
    await club.wait(0)


async def meet(club, winner, loser):
    table = await match(club, winner, loser)
    await resign(club, loser)
    return table
