import re
from random import Random

import pytest

from bot.chat.menus.command_menus import IN_GROUPS, IN_PRIVATE
from tests.chat.online.steps import last, meet, press

#: By prefix: the buttons that only lead from one page to another.
LOOKING = re.compile(r"m:(?!play|create|tournaments)|[vky]:|ub:|u:\d+:show|g:\d+:show|x:ask")


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_every_menu_leads_back_home(club, language):
    await meet(club, club.ann, club.bob)
    club.ann.language_code = language
    menu = await club.whisper(club.ann, "/start")
    leads_to, ahead = {}, {"m:home:0"}
    while ahead:
        club.telegram.tap_data(club.ann, menu, data := ahead.pop())
        await club.settle()
        leads_to[data] = {b.data for b in menu.buttons if LOOKING.match(b.data or "")}
        ahead |= leads_to[data] - leads_to.keys()
    assert len(leads_to) > 20
    far = [data for data, onward in leads_to.items() if "m:home:0" not in onward]
    assert sorted(data[:5] for data in far) == ["m:hom", "x:ask"]
    assert not club.app.chat.inbox.outcomes["refused"]


async def test_every_command_of_the_menus_is_in_the_help_and_is_understood(club):
    helped = set(re.findall(r"/(\w+)", (await club.whisper(club.ann, "/help")).text))
    assert {*IN_PRIVATE, *IN_GROUPS} - helped == {"help"}
    for name in IN_PRIVATE:
        answer = await club.whisper(club.ann, f"/{name}")
        assert "only understand" not in answer.text
        assert answer.buttons


async def test_the_profile_shows_trophies(club):
    await club.say(club.ann, "/newtournament")
    for person in (club.ann, club.bob):
        await club.say(person, "/enter")
    await club.say(club.ann, "/starttournament")
    for _ in range(20):
        await club.wait(30)
    profiles = [(await club.whisper(person, "/profile")).text for person in (club.ann, club.bob)]
    assert any("Trophies: 🥇1\n🥇 Knockout · Simple" in text for text in profiles)


async def test_a_refused_command_has_a_way_on(club):
    await club.whisper(club.ann, "/hand")
    await press(club, club.ann, "Menu")
    assert last(club, club.ann).button("Play now")


async def test_any_data_on_these_buttons_gets_an_answer(club):
    await meet(club, club.ann, club.bob)
    await press(club, club.ann, "Opponents", "Bob", "Invite")
    samples = (
        "q:look:simple n::1 b:1:simple:2:1:0 d:1:watch: d:2:join: d:1:rematch: j:2 u:1:invite:2 "
        "ub:0 i:1:show e:1:wow k:simple:0 y:0 g:1:step:0:0:0 x:export:2 z:abc:12 t:2:list "
        "t:1:unwatch t:1:mute m:top:1"
    )
    parts = ["", "0", "1", "2", "3", "7", "-1", "9" * 15, "9" * 30, "я", "<b>"]
    random, taps = Random(6), []
    in_group = await club.say(club.bob, "/top")
    for sample in samples.split() * 6:
        fields = sample.split(":")
        fields[random.randrange(1, len(fields))] = random.choice(parts)
        message = in_group if random.random() < 0.2 else last(club, club.bob)
        taps.append(club.telegram.tap_data(club.bob, message, ":".join(fields)))
    await club.settle()
    assert all(tap.answered for tap in taps)
