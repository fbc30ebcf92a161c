"""Regular tournaments, on the injected clock. It starts on Friday 15 January 2027, 08:00 UTC."""

import pytest

from bot.core.runtime.clock import DAY, HOUR, MINUTE
from tests.chat.club import Club
from tests.chat.tournaments.ring import Ring, about, labels


async def set_up(club, *choices):
    panel = await club.say(club.ann, "/tournaments")
    for label in ("Regular", "Add one", *choices):
        assert not (await club.tap(club.ann, panel, label)).text
    return panel


async def test_an_admin_sets_a_repeat_and_it_runs_by_itself(club, ring):
    ann, bob, cat, dan = club.people[:4]
    choices = ("Time zone", "Moscow", "Day", "Sat", "🕖 Time", "20", ":30", "Back")
    panel = await set_up(club, *choices, "Format", "Knockout", "Back")
    assert "Saturdays at 20:30 (Moscow)" in panel.text
    assert "Only admins" in (await club.tap(bob, panel, "Remove")).text
    await club.tap(ann, panel, "Done")
    assert not about(club.group)

    await club.tap(bob, panel, "Tournament 1")
    await club.tap(bob, ring.board(), "Enter")
    assert "15 minutes before" in (await club.tap(cat, ring.board(), "Remind me")).text
    zoe = club.newcomer()
    await club.follow(zoe, (await club.tap(zoe, ring.board(), "Remind me")).url)
    assert "Which tournament" in (await club.say(ann, "/starttournament")).text

    await ring.wait(DAY + 9 * HOUR + 15 * MINUTE - 1)
    assert ring.guide(cat) is None
    await ring.wait(1)
    assert club.group.messages[-1] is ring.board()
    assert not any(ring.guide(one).silent or ring.guide(one).edits for one in (bob, cat, zoe))
    assert ring.guide(dan) is None
    await club.tap(cat, ring.guide(cat), "Enter")
    await ring.wait(15 * MINUTE)
    await ring.resign(bob)
    assert "🥇 Cat" in ring.board().text
    assert "on 23 January at 20:30 (Moscow)" in (await club.say(dan, "/tournaments")).text


async def test_a_restart_amid_the_reminders_loses_and_repeats_none(club, ring, monkeypatch):
    monkeypatch.setattr("bot.core.tournaments.reminders.REMINDERS_AT_ONCE", 2)
    fans, panel = club.people[:5], await set_up(club, "Done")
    await club.tap(club.ann, panel, "Tournament 1")
    for fan in fans:
        await club.tap(fan, ring.board(), "Remind me")
    await ring.wait(10 * HOUR + 45 * MINUTE)
    first = [guide.id for fan in fans if (guide := ring.guide(fan))]
    assert len(first) == 2
    await club.restart()
    for _ in range(3):
        await ring.wait(1)
    assert [ring.guide(fan).id for fan in fans][:2] == first


async def test_an_edition_that_nobody_enters_leaves_nothing_behind(club, ring):
    await set_up(club)
    await ring.wait(10 * HOUR + 45 * MINUTE)
    assert "Nobody has entered" in ring.board().text
    sent = len(club.group.history)
    await ring.wait(15 * MINUTE)
    assert not about(club.group) and len(club.group.history) == sent


async def test_a_double_tap_adds_one_and_a_later_tap_another(club):
    for count in (1, 2):
        panel = await club.say(club.ann, "/tournaments")
        await club.tap(club.ann, panel, "Regular")
        for _ in range(2):
            club.telegram.tap(club.ann, panel, "Add one")
        await club.settle()
        assert "Fridays at 19:00" in panel.text
        assert len(await club.service.store.read.tournaments.series.of_group(1)) == count
        await club.wait(5)


async def test_a_zone_with_a_long_name_has_a_row_to_itself(club):
    panel = await set_up(club, "Time zone")
    rows = [[key.text for key in row] for row in panel.keyboard]
    assert ["13:00 Yekaterinburg"] in rows and ["16:00 Irkutsk", "17:00 Yakutsk"] in rows


async def test_any_zone_can_be_typed_and_removing_asks_first(club):
    await set_up(club)
    assert "no such time zone" in (await club.say(club.ann, "/tournaments Mars/Base")).text
    panel = await club.say(club.ann, "/tournaments asia/tokyo")
    await club.tap(club.ann, panel, "Fri 19:00")
    assert "Fridays at 19:00 (Tokyo)" in panel.text

    other = club.telegram.add_group("Other", club.dan)
    club.telegram.add_bot(other, club.dan)
    await club.tap(club.ann, panel, "Remove")
    tap = club.telegram.tap_data(club.dan, other.messages[-1], panel.button("Yes").data)
    assert "no longer held" in (await tap.answer()).text
    await club.tap(club.ann, panel, "Yes")
    assert "No tournament is running" in (await club.say(club.bob, "/tournaments")).text


async def test_the_public_schedule_is_silent_until_someone_asks(tmp_path):
    async with Club(tmp_path, tournaments="") as club:
        ring, shown = Ring(club), sum(len(chat.history) for chat in club.telegram.chats.values())
        for _ in range(2):
            for seconds in (9 * HOUR + 45 * MINUTE, 15 * MINUTE, 14 * HOUR):
                await ring.wait(seconds)
        assert sum(len(chat.history) for chat in club.telegram.chats.values()) == shown

        listed = await club.whisper(club.ann, "/tournaments")
        assert "Every day at 18:00 (UTC)" in listed.text and "Saturdays at 17:00" in listed.text
        for label in ("Arena", "Remind me", "‹ Tournaments"):
            await club.tap(club.ann, listed, label)
        assert "Your reminder is set" in listed.text
        await ring.wait(9 * HOUR + 45 * MINUTE)
        assert not listed.deleted and "Enter" in labels(ring.last(club.ann))
        await club.tap(club.ann, ring.last(club.ann), "Stop the reminders")
        await ring.wait(DAY)
        assert "Remind me" in ring.last(club.ann).button("🔔").text


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Moscow", "Moscow"),
        ("москва", "Moscow"),
        ("Asia/Tokyo", "Tokyo"),
        ("hong kong", "Hong Kong"),
    ],
)
async def test_a_zone_that_is_typed_first_goes_to_the_first_regular_tournament(club, typed, shown):
    panel = await club.say(club.ann, f"/tournaments {typed}")
    assert f"this zone: {shown}?" in panel.text
    await club.tap(club.ann, panel, "Add one")
    assert f"Fridays at 19:00 ({shown})" in panel.text


async def test_words_after_the_command_that_cannot_be_used_are_refused_with_the_reason(club):
    assert "no such time zone" in (await club.say(club.ann, "/tournaments Atlantis")).text
    assert "Only admins" in (await club.say(club.bob, "/tournaments Moscow")).text
    assert "in that group" in (await club.whisper(club.ann, "/tournaments Moscow")).text
