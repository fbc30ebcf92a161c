"""Regular tournaments, on the injected clock. It starts on Friday 15 January 2027, 08:00 UTC."""

import pytest

from bot.core.runtime.clock import DAY, HOUR, MINUTE
from tests.rig.chat import ChatDriver
from tests.rig.chat_tournaments import ChatTournaments, about
from tests.rig.reading import labels


async def set_up(chat, *choices):
    panel = await chat.say(chat.ann, "/tournaments")
    for label in ("Regular", "Add one", *choices):
        assert not (await chat.tap(chat.ann, panel, label)).text
    return panel


async def test_an_admin_sets_a_repeat_and_it_runs_by_itself(chat, tournaments):
    ann, bob, cat, dan = chat.people[:4]
    choices = ("Time zone", "Moscow", "Day", "Sat", "🕖 Time", "20", ":30", "Back")
    panel = await set_up(chat, *choices, "Format", "Knockout", "Back")
    assert "Saturdays at 20:30 (Moscow)" in panel.text
    assert "Only admins" in (await chat.tap(bob, panel, "Remove")).text
    await chat.tap(ann, panel, "Done")
    assert not about(chat.group)

    await chat.tap(bob, panel, "Tournament 1")
    await chat.tap(bob, tournaments.board(), "Enter")
    assert "15 minutes before" in (await chat.tap(cat, tournaments.board(), "Remind me")).text
    zoe = chat.newcomer()
    await chat.follow(zoe, (await chat.tap(zoe, tournaments.board(), "Remind me")).url)
    assert "Which tournament" in (await chat.say(ann, "/starttournament")).text

    await tournaments.wait(DAY + 9 * HOUR + 15 * MINUTE - 1)
    assert tournaments.message_to(cat) is None
    await tournaments.wait(1)
    assert chat.group.messages[-1] is tournaments.board()
    assert not any(
        tournaments.message_to(one).silent or tournaments.message_to(one).edits
        for one in (bob, cat, zoe)
    )
    assert tournaments.message_to(dan) is None
    await chat.tap(cat, tournaments.message_to(cat), "Enter")
    await tournaments.wait(15 * MINUTE)
    await tournaments.resign(bob)
    assert "🥇 Cat" in tournaments.board().text
    assert "on 23 January at 20:30 (Moscow)" in (await chat.say(dan, "/tournaments")).text


async def test_a_restart_amid_the_reminders_loses_and_repeats_none(chat, tournaments, monkeypatch):
    monkeypatch.setattr("bot.core.tournaments.changes.REMINDERS_AT_ONCE", 2)
    fans, panel = chat.people[:5], await set_up(chat, "Done")
    await chat.tap(chat.ann, panel, "Tournament 1")
    for fan in fans:
        await chat.tap(fan, tournaments.board(), "Remind me")
    await tournaments.wait(10 * HOUR + 45 * MINUTE)
    first = [message.id for fan in fans if (message := tournaments.message_to(fan))]
    assert len(first) == 2
    await chat.restart()
    for _ in range(3):
        await tournaments.wait(1)
    assert [tournaments.message_to(fan).id for fan in fans][:2] == first


async def test_an_edition_that_nobody_enters_leaves_nothing_behind(chat, tournaments):
    await set_up(chat)
    await tournaments.wait(10 * HOUR + 45 * MINUTE)
    assert "Nobody has entered" in tournaments.board().text
    sent = len(chat.group.history)
    await tournaments.wait(15 * MINUTE)
    assert not about(chat.group) and len(chat.group.history) == sent


async def test_a_double_tap_adds_one_and_a_later_tap_another(chat):
    for count in (1, 2):
        panel = await chat.say(chat.ann, "/tournaments")
        await chat.tap(chat.ann, panel, "Regular")
        for _ in range(2):
            chat.telegram.tap(chat.ann, panel, "Add one")
        await chat.settle()
        assert "Fridays at 19:00" in panel.text
        assert len(await chat.service.store.read.tournaments.series.of_group(1)) == count
        await chat.wait(5)


async def test_a_russian_group_is_offered_moscow_time_first(chat):
    await chat.tap(chat.ann, await chat.say(chat.ann, "/language"), "Русский")
    panel = await chat.say(chat.ann, "/tournaments")
    for label in ("Регулярные", "Добавить"):
        await chat.tap(chat.ann, panel, label)
    assert "19:00 (Москва)" in panel.text
    await chat.tap(chat.ann, panel, "Пояс")
    assert ["Москва" in button.text for button in panel.buttons[:2]] == [True, False]
    assert sum("Москва" in button.text for button in panel.buttons) == 1


async def test_a_zone_with_a_long_name_has_a_row_to_itself(chat):
    panel = await set_up(chat, "Time zone")
    rows = [[key.text for key in row] for row in panel.keyboard]
    assert ["13:00 Yekaterinburg"] in rows and ["16:00 Irkutsk", "17:00 Yakutsk"] in rows


async def test_any_zone_can_be_typed_and_removing_asks_first(chat):
    await set_up(chat)
    assert "no such time zone" in (await chat.say(chat.ann, "/tournaments Mars/Base")).text
    panel = await chat.say(chat.ann, "/tournaments asia/tokyo")
    await chat.tap(chat.ann, panel, "Fri 19:00")
    assert "Fridays at 19:00 (Tokyo)" in panel.text

    other = chat.telegram.add_group("Other", chat.dan)
    chat.telegram.add_bot(other, chat.dan)
    await chat.tap(chat.ann, panel, "Remove")
    tap = chat.telegram.tap_data(chat.dan, other.messages[-1], panel.button("Yes").data)
    assert "no longer held" in (await tap.answer()).text
    await chat.tap(chat.ann, panel, "Yes")
    assert "No tournament is running" in (await chat.say(chat.bob, "/tournaments")).text


async def test_the_public_schedule_is_silent_until_someone_asks(tmp_path):
    async with ChatDriver(tmp_path, tournaments="") as chat:
        tournaments, shown = (
            ChatTournaments(chat),
            sum(len(conversation.history) for conversation in chat.telegram.chats.values()),
        )
        for _ in range(2):
            for seconds in (9 * HOUR + 45 * MINUTE, 15 * MINUTE, 14 * HOUR):
                await tournaments.wait(seconds)
        assert (
            sum(len(conversation.history) for conversation in chat.telegram.chats.values()) == shown
        )

        listed = await chat.say_in_private(chat.ann, "/tournaments")
        assert "Every day at 18:00 (UTC)" in listed.text and "Saturdays at 17:00" in listed.text
        for label in ("Arena", "Remind me", "‹ Tournaments"):
            await chat.tap(chat.ann, listed, label)
        assert "Your reminder is set" in listed.text
        await tournaments.wait(9 * HOUR + 45 * MINUTE)
        assert not listed.deleted and "Enter" in labels(tournaments.last(chat.ann))
        await chat.tap(chat.ann, tournaments.last(chat.ann), "Stop the reminders")
        await tournaments.wait(DAY)
        assert "Remind me" in tournaments.last(chat.ann).button("🔔").text


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Moscow", "Moscow"),
        ("москва", "Moscow"),
        ("Asia/Tokyo", "Tokyo"),
        ("hong kong", "Hong Kong"),
    ],
)
async def test_a_zone_that_is_typed_first_goes_to_the_first_regular_tournament(chat, typed, shown):
    panel = await chat.say(chat.ann, f"/tournaments {typed}")
    assert f"this zone: {shown}?" in panel.text
    await chat.tap(chat.ann, panel, "Add one")
    assert f"Fridays at 19:00 ({shown})" in panel.text


async def test_words_after_the_command_that_cannot_be_used_are_refused_with_the_reason(chat):
    assert "no such time zone" in (await chat.say(chat.ann, "/tournaments Atlantis")).text
    assert "Only admins" in (await chat.say(chat.bob, "/tournaments Moscow")).text
    assert "in that group" in (await chat.say_in_private(chat.ann, "/tournaments Moscow")).text
