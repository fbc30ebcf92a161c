import re
from random import Random

import pytest

from bot.chat.menus.command_menus import IN_GROUPS, IN_PRIVATE
from bot.i18n import LANGUAGES
from tests.rig.menus import last, meet, press

#: By prefix: the buttons that only lead from one page to another.
LOOKING = re.compile(r"m:(?!play|create|tournaments|puzzle)|[vky]:|ub:|u:\d+:show|g:\d+:show|x:ask")


@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_menu_leads_back_home(chat, language):
    await meet(chat, chat.ann, chat.bob)
    chat.ann.language_code = language
    menu = await chat.say_in_private(chat.ann, "/start")
    leads_to, ahead = {}, {"m:home:0"}
    while ahead:
        chat.telegram.tap_data(chat.ann, menu, data := ahead.pop())
        await chat.settle()
        leads_to[data] = {b.data for b in menu.buttons if LOOKING.match(b.data or "")}
        ahead |= leads_to[data] - leads_to.keys()
    assert len(leads_to) > 20
    far = [data for data, onward in leads_to.items() if "m:home:0" not in onward]
    assert sorted(data[:5] for data in far) == ["m:hom", "x:ask"]
    assert not chat.app.chat.inbox.outcomes["refused"]


async def test_every_command_of_the_menus_is_in_the_help_and_is_understood(chat):
    helped = set(re.findall(r"/(\w+)", (await chat.say_in_private(chat.ann, "/help")).text))
    assert {*IN_PRIVATE, *IN_GROUPS} - helped == {"help"}
    for name in IN_PRIVATE:
        answer = await chat.say_in_private(chat.ann, f"/{name}")
        assert "only understand" not in answer.text
        assert answer.buttons


async def test_the_profile_shows_trophies(chat):
    await chat.say(chat.ann, "/newtournament")
    for person in (chat.ann, chat.bob):
        await chat.say(person, "/enter")
    await chat.say(chat.ann, "/starttournament")
    for _ in range(20):
        await chat.wait(30)
    profiles = [
        (await chat.say_in_private(person, "/profile")).text for person in (chat.ann, chat.bob)
    ]
    assert any("Trophies: 🥇1\n🥇 Knockout · Simple" in text for text in profiles)


async def test_a_refused_command_has_a_way_on(chat):
    await chat.say_in_private(chat.ann, "/hand")
    await press(chat, chat.ann, "Menu")
    assert last(chat, chat.ann).button("Play now")


@pytest.mark.slow
async def test_any_data_on_these_buttons_gets_an_answer(chat):
    await meet(chat, chat.ann, chat.bob)
    await press(chat, chat.ann, "Friends", "Bob", "Invite")
    samples = (
        "q:look:simple n::1 b:1:simple:2:1:0 d:1:watch: d:2:join: d:1:rematch: j:2 u:1:invite:2 "
        "ub:0 i:1:show e:1:wow k:simple:0 y:0 g:1:step:0:0:0 x:export:2 z:abc:12 t:2:list "
        "t:1:unwatch t:1:mute m:top:1"
    )
    parts = ["", "0", "1", "2", "3", "7", "-1", "9" * 15, "9" * 30, "я", "<b>"]
    random, taps = Random(6), []
    in_group = await chat.say(chat.bob, "/top")
    for sample in samples.split() * 6:
        fields = sample.split(":")
        fields[random.randrange(1, len(fields))] = random.choice(parts)
        message = in_group if random.random() < 0.2 else last(chat, chat.bob)
        taps.append(chat.telegram.tap_data(chat.bob, message, ":".join(fields)))
    await chat.settle()
    assert all(tap.answered for tap in taps)
