import pytest

from bot.core.groups.model import QuietHours
from bot.core.groups.subscriptions import MOST_A_DAY
from bot.core.runtime.clock import DAY, HOUR
from tests.rig.groups import promote_bot
from tests.rig.reading import labels


def notices(chat, person):
    """Every one that was ever sent."""
    return [m for m in chat.private(person).history if "looking for players" in m.text]


def notice(chat, person):
    """The one that is showing."""
    shown = chat.private(person).messages
    return next((m for m in shown if "looking for players" in m.text), None)


async def player_id(chat, person):
    return (await chat.read.chats.get(person.id)).player_id


async def open_and_close(chat):
    await chat.open(chat.ann)
    await chat.say(chat.ann, "/cancel")


@pytest.fixture
async def asked(chat):
    """The chat, where Bob has asked to be told."""
    assert "I will tell you" in (await chat.say(chat.bob, "/notify")).text
    return chat


async def test_whoever_asked_is_told_and_sits_down_with_one_tap(asked):
    chat = asked
    await chat.say(chat.ann, "/notify")
    lobby = await chat.open(chat.ann)
    assert [person for person in chat.people if notices(chat, person)] == [chat.bob]
    assert notice(chat, chat.bob).text == "🃏 Ann is looking for players in Cards."
    await chat.tap(chat.bob, notice(chat, chat.bob), "Join")
    assert "Bob" in lobby.text
    assert notice(chat, chat.bob) is None


@pytest.mark.parametrize("then", ["/startgame", "/cancel", "/leave", "/name Anna", "erase"])
async def test_a_notice_goes_when_it_is_no_longer_true(asked, then):
    chat = asked
    await chat.open(chat.ann, chat.cat)
    await chat.restart()
    assert notice(chat, chat.bob)
    if then == "erase":
        await chat.do(chat.service.accounts.erase, await player_id(chat, chat.ann))
        await chat.settle()
    else:
        await chat.say(chat.ann, then, chat.private(chat.ann) if "name" in then else None)
    assert notice(chat, chat.bob) is None


async def test_once_an_hour_and_four_times_a_day_at_most(asked):
    told = []
    for pause in (0, HOUR - 1, 1, HOUR, HOUR, HOUR, DAY - 4 * HOUR):
        await asked.wait(pause)
        await open_and_close(asked)
        told.append(len(notices(asked, asked.bob)))
    assert told == [1, 1, 2, 3, MOST_A_DAY, MOST_A_DAY, 5]


async def test_of_many_those_are_told_who_have_waited_longest(asked, monkeypatch):
    monkeypatch.setattr("bot.core.groups.subscriptions.MOST_FOR_A_TABLE", 1)
    await asked.say(asked.cat, "/notify")
    for expected in ([0, 1], [1, 1], [1, 2]):
        await open_and_close(asked)
        assert sorted(len(notices(asked, one)) for one in (asked.bob, asked.cat)) == expected
        await asked.wait(HOUR)


async def test_a_rematch_and_someone_at_another_table_need_no_notice(duel):
    for person in (duel.bob, duel.dan):
        await duel.say(person, "/notify")
    await duel.open(duel.cat)
    await duel.wait(HOUR)
    await duel.play(duel.bob, "Resign", "Yes, resign", "Rematch")
    assert (len(notices(duel, duel.bob)), len(notices(duel, duel.dan))) == (0, 1)


@pytest.mark.parametrize("way", ["/notify", "/notify off", "the notice", "the list"])
async def test_there_are_easy_ways_to_stop(asked, way):
    chat = asked
    await chat.open(chat.cat)
    if way == "the notice":
        await chat.tap(chat.bob, notice(chat, chat.bob), "Stop telling me")
        assert notice(chat, chat.bob) is None
    elif way == "the list":
        await chat.tap(chat.bob, page := await chat.say_in_private(chat.bob, "/notify"), "Cards")
        assert "Send /notify in a group" in page.text
    else:
        assert "no longer" in (await chat.say(chat.bob, way)).text
    await chat.wait(HOUR)
    await chat.open(chat.ann)
    assert len(notices(chat, chat.bob)) == 1


async def test_a_word_after_the_command_is_understood_or_refused_and_changes_nothing(asked):
    assert "/notify off" in (await asked.say(asked.bob, "/notify maybe")).text
    await asked.say(asked.bob, "/notify on")
    assert "who is writing" in (await asked.say(asked.ann, "/notify", anonymous=True)).text
    await asked.open(asked.ann)
    assert notice(asked, asked.bob)


async def test_someone_who_has_not_pressed_start_is_told_from_when_they_do(chat):
    zoe = chat.newcomer()
    answer = await chat.say(zoe, "/notify")
    assert "press Start" in answer.text
    await open_and_close(chat)
    assert "Stop: Cards" in repr(await chat.follow(zoe, answer.buttons[0].url))
    await chat.open(chat.ann)
    assert len(notices(chat, zoe)) == 1
    assert chat.refused_calls() == []


@pytest.mark.parametrize("heard", [True, False])
@pytest.mark.parametrize("how", ["leave_group", "ban"])
async def test_someone_who_is_gone_gets_no_way_to_the_groups_tables(asked, how, heard):
    chat = asked
    await promote_bot(chat)
    getattr(chat.telegram, how)(chat.group, chat.bob)
    if not heard:
        chat.telegram.updates.pending.clear()
    await chat.open(chat.ann)
    assert notices(chat, chat.bob) == []
    assert "Cards" not in repr(await chat.say_in_private(chat.bob, "/notify"))


@pytest.mark.parametrize("by_host", [True, False])
async def test_a_block_holds_both_ways(asked, by_host):
    pair = [await player_id(asked, person) for person in (asked.bob, asked.ann)]
    async with asked.store.transaction() as tx:
        await tx.online.blocks.put(*pair[:: -1 if by_host else 1], True)
    await asked.open(asked.ann)
    assert notices(asked, asked.bob) == []
    await asked.open(asked.cat)
    assert "Cat" in notice(asked, asked.bob).text


async def test_quiet_hours_go_by_the_persons_own_clock(asked):
    chat = asked
    page = await chat.say_in_private(chat.bob, "/notify")
    # It is 08:00 in UTC.
    for label in ("Quiet hours", "11:00 Moscow", "Until 8:00", "12", "From 23:00"):
        await chat.tap(chat.bob, page, label)
    assert "same hour" in (await chat.tap(chat.bob, page, "12")).text
    await chat.tap(chat.bob, page, "22")
    assert "from 22:00 until 12:00 (Moscow)" in page.text
    await open_and_close(chat)
    assert notices(chat, chat.bob) == []
    await chat.wait(HOUR)
    await open_and_close(chat)
    assert len(notices(chat, chat.bob)) == 1
    await chat.tap(chat.bob, page, "No quiet hours")
    assert "🌙 Quiet hours" in labels(page)


@pytest.mark.parametrize(
    ("first", "until", "quiet"), [(23, 2, [0, 1, 23]), (9, 12, [9, 10, 11]), (0, 1, [0])]
)
def test_quiet_hours_may_span_midnight(first, until, quiet):
    hours = QuietHours("UTC", first, until)
    assert [hour for hour in range(24) if hours.include(hour * HOUR + 59)] == quiet


async def test_both_are_in_the_download_and_go_with_an_erasure(asked):
    chat, bob = asked, await player_id(asked, asked.bob)
    page = await chat.say_in_private(chat.bob, "/notify")
    for label in ("Quiet hours", "Omsk"):
        await chat.tap(chat.bob, page, label)
    data = await chat.service.accounts.export(chat.read, bob)
    assert [one["title"] for one in data["group_subscriptions"]] == ["Cards"]
    assert data["quiet_hours"] == [{"zone": "Asia/Omsk", "first": 23, "until": 8}]
    await chat.do(chat.service.accounts.erase, bob)
    assert chat.sql("SELECT 1 FROM group_subscriptions UNION SELECT 1 FROM quiet_hours") == []
