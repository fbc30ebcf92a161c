"""No dead end: a crawl of the private chat that taps one button of every kind."""

import re

import pytest

from bot.chat.ui.callbacks import Menu
from bot.i18n import texts
from tests.rig.chat import ChatDriver
from tests.rig.menus import from_home, match, meet

#: Erasing and a change of language would end the crawl or change its subject.
LEFT_ALONE = re.compile("x:erase|l:")
#: These undo what other buttons need, so they wait for those.
UNDOING = re.compile(
    "leave|:block|withdraw|mute|^f:|^c:|^q:|^a|m:play|join|accept|^u:.*(invite|partner)"
)
HOME = "m:home"


def kind_of(data):
    """Without ids and tokens, and without the values that only vary one screen."""
    if data.startswith("b:"):
        return data[: len("b:0")]
    data = re.sub(r"^([fokv]|qw:choose|gq:zone):.*|^(Ta?):[\w-]+", r"\1\2", data)
    return re.sub(r":\d+|:[\w-]{16}|:(?=:|$)", "", data)


def kinds_on(screen):
    return {kind_of(button.data) for button in screen.buttons if button.data}


async def crawl(chat, person):
    """By the kind of button: its toast, and the screens that it brought."""
    conversation, found = chat.private(person), {}
    ahead = [(await chat.say_in_private(person, "/help"), f"{HOME}:0")]
    while ahead:
        ahead.sort(key=lambda tap: not UNDOING.search(tap[1]))
        source, data = ahead.pop()
        if kind_of(data) in found or LEFT_ALONE.match(data):
            continue
        if not any(message.id == source.id for message in conversation.messages):
            source = await chat.say_in_private(person, "/start")
        seen = len(conversation.history)
        tap = chat.telegram.tap_data(person, source, data)
        await chat.settle()
        # A hand's way on is a move, and the tests of the games make those.
        screens = [
            s for s in conversation.history[seen:] if not any(k[:2] == "h:" for k in kinds_on(s))
        ]
        found[kind_of(data)] = (await tap.answer()).text, screens
        ahead += [(s, button.data) for s in screens for button in s.buttons if button.data]
    return found


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "ru"])
async def test_every_screen_is_at_most_three_taps_from_the_menu(tmp_path, language):
    async with ChatDriver(tmp_path, tournaments="arena simple 0 18 * * *") as chat:
        ann, bob, cat, dan, eve = chat.people[:5]
        await meet(chat, ann, bob)
        await from_home(chat, bob, "Profile", "Friends", "Ann", "Invite")
        await match(chat, dan, eve)
        await from_home(chat, cat, "Create a table", "Public")
        ann.language_code = language
        found = await crawl(chat, ann)
        assert not chat.app.chat.inbox.outcomes["failed"]

    # These are a group's button, and the older name of Friends.
    assert {f"m:{menu}" for menu in Menu} - found.keys() == {"m:new", "m:opponents"}
    assert {"T:enter", "i:decline", "d:watch", "g:step", "p:options"} <= found.keys()
    near = {HOME}
    for _ in range(2):
        near |= {k for k, (_, shown) in found.items() if any(kinds_on(s) & near for s in shown)}
    screens = [screen for _, shown in found.values() for screen in shown]
    assert [s for s in screens if not kinds_on(s) & near] == []
    dead = texts(language)("refused-old-button")
    assert [kind for kind, (toast, _) in found.items() if toast == dead] == []
