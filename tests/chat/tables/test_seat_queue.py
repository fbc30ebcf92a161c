"""I'm next and removing someone, in a group and outside one."""

from bot.chat.groups.tidying import BATCH_SECONDS, STAYS_SECONDS
from bot.chat.ui.links import TABLE
from bot.core.tables.model import HOLD_SECONDS, Status
from bot.core.tables.seat_queue import WAITS_SECONDS
from tests.rig.groups import bot_messages, commands, promote_bot, set_order
from tests.rig.menus import from_home
from tests.rig.reading import held, labels, table_of

NEXT, RULE = "I’m next", "Durak gives up the seat"


async def resign(chat, person):
    await chat.resign(person)


async def bob_loses_with(chat, *waiting):
    """Ann hosts him at table 1, and has the durak give up the seat."""
    await chat.deal(chat.ann, chat.bob)
    for person in waiting:
        await chat.tap(person, chat.table(1), NEXT)
    await chat.tap(chat.ann, chat.table(1), RULE)
    await resign(chat, chat.bob)


def calls(chat):
    return [message for message in chat.group.messages if "your turn has come" in message.text]


async def test_the_groups_table_shows_the_queue_and_only_the_host_chooses_the_rule(chat):
    lobby = await chat.open(chat.ann, chat.bob)
    assert not any(NEXT in label for label in labels(lobby))
    await chat.tap(chat.ann, lobby, "Start")
    chat.telegram.calls.clear()
    assert "number 1" in (await chat.tap(chat.cat, chat.table(), NEXT)).text
    assert "number 2" in (await chat.tap(chat.dan, chat.table(), NEXT)).text
    assert "already have a seat" in (await chat.tap(chat.bob, chat.table(), NEXT)).text
    assert "Next: Cat, Dan" in chat.table().text
    assert "host or an admin" in (await chat.tap(chat.cat, chat.table(), RULE)).text
    await chat.tap(chat.ann, chat.table(), RULE)
    await chat.tap(chat.cat, chat.table(), "Leave the queue")
    assert "Next: Dan\nThe durak gives up the seat." in chat.table().text
    assert [call for call in chat.telegram.calls if (call.chat_id or 0) > 0] == []


async def test_the_next_is_called_in_private_and_the_durak_is_told_his_place(chat):
    await bob_loses_with(chat, chat.cat)
    assert "Bob gives up the seat" in chat.table(1).text
    assert "You give up your seat" in chat.hand(chat.bob).text
    assert "Rematch" not in labels(chat.hand(chat.bob))
    await chat.play(chat.ann, "Rematch")
    assert "number 1 in the queue at table 2" in chat.hand(chat.bob, 1).text
    offer = chat.hand(chat.cat, 2)
    assert "Your turn has come" in offer.text
    await chat.tap(chat.cat, offer, "Join")
    assert held(chat.hand(chat.cat, 2))
    assert "Next: Bob" in chat.table(2).text
    await chat.tap(chat.bob, chat.hand(chat.bob, 1), "Leave the queue")
    assert "queue" not in chat.hand(chat.bob, 1).text
    assert "Next:" not in chat.table(2).text


async def test_a_durak_who_returns_from_the_queue_has_the_evenings_losses(chat):
    await bob_loses_with(chat, chat.cat)
    for table, next_one in enumerate((chat.cat, chat.bob, chat.cat, chat.bob), 1):
        await chat.tap(chat.ann, chat.table(table), "Rematch")
        await chat.tap(next_one, chat.table(table + 1), "Join")
        assert f"Ann\xa00 · {next_one.first_name}\xa0{table // 2}" in chat.table(table + 1).text
        await resign(chat, next_one)


async def test_the_queue_follows_a_change_of_name(chat):
    await bob_loses_with(chat, chat.cat)
    await from_home(chat, chat.cat, "Profile", "My name")
    await chat.say_in_private(chat.cat, "Kitty")
    assert "Next: Kitty" in chat.table(1).text


async def test_an_offer_that_lapses_goes_from_every_screen(chat):
    zoe = chat.newcomer()
    await bob_loses_with(chat, chat.cat, zoe)
    await chat.tap(chat.ann, chat.table(1), "Rematch")
    await chat.wait(HOLD_SECONDS)
    assert "Your turn has come" not in chat.hand(chat.cat, 2).text
    assert "no longer in the queue" in chat.private(chat.cat).messages[-1].text
    assert [call.text.startswith("✋ Zoe") for call in calls(chat)] == [True]
    await chat.wait(HOLD_SECONDS)
    assert calls(chat) == []
    assert "Your turn has come" in chat.hand(chat.bob, 2).text
    assert not chat.refused_calls()


async def test_someone_who_never_pressed_start_queues_and_plays_across_a_restart(chat):
    zoe = chat.newcomer()
    await bob_loses_with(chat, zoe)
    await chat.restart()
    await chat.tap(chat.ann, chat.table(1), "Rematch")
    await chat.tap(zoe, calls(chat)[0], "Play here")
    assert held(chat.group_hand(zoe, 2))
    assert (calls(chat), chat.private(zoe).messages) == ([], [])


async def test_a_link_to_a_running_game_leads_into_its_queue_and_on_to_a_seat(chat):
    await chat.say_in_private(chat.ann, "/create")
    url = f"https://t.me/durak_sandbox_bot?start={TABLE}{(await chat.read.tables.get(1)).token}"
    await chat.follow(chat.bob, url)
    await chat.tap(chat.cat, await chat.follow(chat.cat, url), NEXT)
    assert "number 1 in the queue" in chat.hand(chat.cat).text
    await resign(chat, chat.bob)
    await chat.play(chat.ann, RULE)
    await chat.play(chat.cat, "Rematch")
    await chat.tap(chat.ann, chat.hand(chat.ann, 1), "Rematch")
    assert held(chat.hand(chat.cat, 2))


async def test_a_queue_with_no_rematch_ends_and_a_ban_or_leaving_the_group_ends_a_place(chat):
    await promote_bot(chat)
    await bob_loses_with(chat, chat.cat, chat.dan, chat.people[4])
    chat.telegram.ban(chat.group, chat.dan)
    chat.telegram.leave_group(chat.group, chat.people[4])
    await chat.settle()
    assert (await chat.read.tables.get(1)).queue == (
        (await chat.read.chats.get(chat.cat.id)).player_id,
    )
    await chat.wait(WAITS_SECONDS)
    assert "Next:" not in chat.table(1).text
    assert not any("queue" in label or NEXT in label for label in labels(chat.table(1)))
    assert "so is its queue" in chat.private(chat.cat).messages[-1].text


async def test_the_host_removes_someone_who_is_told_and_cannot_jump_back(chat):
    zoe = chat.newcomer()
    lobby = await chat.open(chat.ann, chat.bob, zoe)
    assert "host or an admin" in (await chat.tap(chat.bob, lobby, "Players")).text
    await chat.tap(chat.ann, lobby, "Players")
    assert "host or an admin" in (await chat.tap(zoe, lobby, "Remove Bob")).text
    for name in ("Bob", "Zoe"):
        await chat.tap(chat.ann, lobby, f"Remove {name}")
    assert "removed you from table 1" in chat.private(chat.bob).messages[-1].text
    assert chat.group.messages[-1].text == "Zoe, the host has removed you from table 1."
    assert chat.group_hand(zoe) is None
    for person in (chat.bob, zoe):
        assert "has removed you" in (await chat.tap(person, lobby, "Join")).text
    await chat.tap(chat.ann, lobby, "Let Bob back")
    await chat.tap(chat.bob, lobby, "Join")
    assert len((await chat.read.tables.get(1)).seats) == 2


async def test_an_evening_in_turns_with_talk_leaves_one_message_in_the_quietest_group(chat):
    await promote_bot(chat)
    await set_order(chat, "Sound", "Tidy up", "Result picture", "Done")
    winner, loser, waiting = chat.ann, chat.bob, chat.newcomer()
    troll = chat.newcomer("Tom")
    lobby = await chat.open(winner, loser, troll)
    for label in ("Players", "Remove Tom", RULE, "Back", "Start"):
        await chat.tap(winner, lobby, label)
    await chat.tap(waiting, chat.table(1), NEXT)
    for table in range(1, 5):
        await chat.wait(10)
        await chat.play(winner, "💬", "No peeking!")
        await resign(chat, loser)
        await chat.tap(winner, chat.table(table), "Rematch")
        await chat.tap(waiting, chat.table(table + 1), "Join")
        assert (await chat.read.tables.get(table + 1)).status is Status.PLAYING
        loser, waiting = waiting, loser
    await resign(chat, loser)
    await chat.wait(STAYS_SECONDS + BATCH_SECONDS)
    await chat.wait(WAITS_SECONDS)
    assert [table_of(message) for message in bot_messages(chat.group)] == [5]
    assert commands(chat.group) == []
