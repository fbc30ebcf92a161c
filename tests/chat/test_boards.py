"""The boards of a week and a month in the chat, and a group's weekly summary."""

from datetime import UTC, datetime

import pytest

from bot.core.boards.model import Period
from bot.core.runtime.clock import DAY, HOUR
from tests.rig.boards import lose
from tests.rig.groups import bot_messages, set_order, set_posts


async def until_monday(chat, hour):
    await chat.wait(Period.WEEK.end_after(chat.clock.now()) + hour * HOUR - chat.clock.now())


def summaries(group):
    return [message for message in bot_messages(group) if "Last week" in message.text]


async def test_a_groups_board_turns_between_all_time_the_week_and_the_month(chat):
    await lose(chat, chat.bob, chat.ann, 3)
    board = await chat.say(chat.cat, "/top")
    for tab, title in (("Week", "this week"), ("Month", "this month")):
        await chat.tap(chat.cat, board, tab)
        assert title in board.text
        assert "🥇 Ann · +3 in 3 games\n🥈 Bob · −3 in 3 games" in board.text
    await until_monday(chat, 0)
    board = await chat.say(chat.cat, "/top")
    await chat.tap(chat.cat, board, "Week")
    assert "Nobody is listed yet" in board.text
    await chat.tap(chat.cat, board, "All time")
    assert "Bob · lost 3 of 3" in board.text


async def test_in_private_the_board_is_everyones_and_says_where_you_stand(chat):
    await lose(chat, chat.bob, chat.ann, 2)
    await lose(chat, chat.cat, chat.ann)
    for person, words in ((chat.ann, "You: place 1, +3"), (chat.bob, "Play 1 more game with")):
        board = await chat.say_in_private(person, "/top")
        await chat.tap(person, board, "Week")
        assert words in board.text
        assert "Bob" not in board.text


async def test_no_summary_comes_unasked_and_only_an_admin_can_ask(chat):
    panel = await set_posts(chat)
    assert "admin" in (await chat.tap(chat.bob, panel, "Weekly summary")).text
    await lose(chat, chat.bob, chat.ann)
    await until_monday(chat, 13)
    assert not summaries(chat.group)


async def test_the_summary_comes_once_on_monday_and_not_after_an_idle_week(chat):
    await until_monday(chat, 13)
    await set_posts(chat, "Weekly summary")
    await lose(chat, chat.bob, chat.ann, 3)
    await until_monday(chat, 11.9)
    assert not summaries(chat.group)
    await chat.restart(downtime=HOUR)
    await chat.wait()
    await chat.restart()
    await chat.wait(DAY)
    [summary] = summaries(chat.group)
    assert summary.text.splitlines()[2:] == [
        "🤡 Durak of the week: Bob (−3)",
        "🥇 Best of the week: Ann (+3)",
        "🔥 Best streak: Ann, 3 games without a loss",
    ]
    await until_monday(chat, 13)
    assert summaries(chat.group) == [summary]


@pytest.mark.parametrize("undo", ["switch", "downtime"])
async def test_a_summary_that_is_switched_off_or_days_late_is_left_out(chat, undo):
    await until_monday(chat, 13)
    panel = await set_posts(chat, "Weekly summary")
    await lose(chat, chat.bob, chat.ann)
    if undo == "switch":
        await chat.tap(chat.ann, panel, "Weekly summary")
        await chat.wait(7 * DAY)
    else:
        await chat.restart(downtime=11 * DAY)
        await chat.wait()
    assert not summaries(chat.group)


async def test_the_summary_follows_the_groups_zone_and_a_new_zone_does_not_repeat_it(chat):
    await until_monday(chat, 13)
    await set_posts(chat, "Weekly summary", "UTC", "Vladivostok")
    await lose(chat, chat.bob, chat.ann)
    await until_monday(chat, 2)
    assert datetime.fromtimestamp(chat.clock.now(), UTC).strftime("%a %H:%M") == "Mon 02:00"
    assert len(summaries(chat.group)) == 1
    await set_posts(chat, "Vladivostok", "Los Angeles", "Weekly summary", "Weekly summary")
    await chat.wait(DAY)
    assert len(summaries(chat.group)) == 1


async def test_the_summary_keeps_to_the_topic_is_silent_and_outlasts_tidying(chat):
    await until_monday(chat, 13)
    forum = chat.telegram.add_group("Forum", chat.ann, [chat.bob], forum=True)
    chat.telegram.add_bot(forum, chat.ann, admin=True)
    await chat.settle()
    topic = chat.telegram.create_topic(forum, "Cards")
    await set_posts(chat, "Weekly summary", group=forum)
    await set_order(chat, "Sound", "Tidy up", "This topic only", group=forum, topic=topic)
    await lose(chat, chat.bob, chat.ann, chat=forum, topic=topic)
    await until_monday(chat, 12)
    await chat.wait(HOUR)
    [summary] = summaries(forum)
    assert (summary.topic, summary.silent) == (topic, True)
