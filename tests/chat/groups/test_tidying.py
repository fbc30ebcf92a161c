import pytest

from bot.chat.delivery.outbox import MOST_WAITING, OutgoingMessage
from bot.chat.groups.tidying import BATCH, BATCH_SECONDS, STAYS_SECONDS
from tests.rig.groups import bot_messages, chatter, commands, promote_bot, set_order
from tests.rig.reading import is_result, table_of


async def resign(chat, person):
    await chat.resign(person)
    await chat.wait(1)


@pytest.mark.slow
@pytest.mark.parametrize("admin", [True, False])
async def test_a_quiet_evening_of_ten_games_leaves_one_message_and_no_commands(supergroup, admin):
    chat = supergroup
    if admin:
        await promote_bot(chat)
    await chat.say(chat.dan, "/start")
    await set_order(chat, "As quiet as can be", "Done")
    chat.group.history.clear()
    await chat.say(chat.cat, "/newgame")
    await chat.say(chat.cat, "/leave")
    for game in range(10):
        await chat.wait(20)
        # The last result, and at most the answer that came during its game.
        assert game == 0 or len(bot_messages(chat.group)) <= 2
        if game % 2:
            result = chat.table()
            for person in (chat.ann, chat.bob):
                await chat.tap(person, result, "Rematch")
        else:
            await chat.say(chat.ann, "/newgame")
            await chat.say(chat.bob, "/join")
        if any(button.text == "Start" for button in chat.table().buttons):
            await chat.say(chat.ann, "/startgame")
        chatter(chat, 9)
        await chat.say(chat.dan, ("/top", "/table", "/cancel", "/help", "/rules")[game % 5])
        if game == 4:
            await chat.restart()
        await chat.wait(5)
        await chat.tap(chat.bob, await chat.say(chat.bob, "/resign"), "Yes")
    await chat.wait(STAYS_SECONDS)

    [result] = bot_messages(chat.group)
    assert is_result(result)
    assert "10 games" in result.text
    assert bool(commands(chat.group)) is not admin
    assert sum("so I said" in message.text for message in chat.group.messages) == 90
    assert [message for message in chat.group.history if not message.silent] == []
    # Only the redrawing after the restart, which finds nothing to change.
    assert {call.method for call in chat.refused_calls()} <= {"editMessageText"}


async def test_by_default_nothing_is_deleted(duel):
    await promote_bot(duel)
    await duel.say(duel.dan, "/top")
    await resign(duel, duel.bob)
    before = list(duel.group.messages)
    await duel.wait(3600)
    assert duel.group.messages == before
    assert commands(duel.group) == ["/newgame", "/top"]


async def test_an_answer_stays_two_minutes_from_its_last_use_also_over_a_restart(chat):
    panel = await set_order(chat, "Tidy up")
    await chat.wait(STAYS_SECONDS - 1)
    await chat.tap(chat.ann, panel, "Sound")
    await chat.restart(STAYS_SECONDS - 1)
    assert bot_messages(chat.group) == [panel]
    await chat.wait(BATCH_SECONDS)
    assert bot_messages(chat.group) == []


async def test_a_result_beside_another_table_can_be_read_before_it_goes(chat):
    await set_order(chat, "As quiet as can be")
    first, second = await chat.deal(chat.ann, chat.bob), await chat.deal(chat.cat, chat.dan)
    lobby = await chat.open(chat.people[4])
    await chat.wait(1)
    await resign(chat, chat.ann)
    await resign(chat, chat.cat)
    assert is_result(chat.table(first))
    await chat.wait(STAYS_SECONDS)
    assert [table_of(message) for message in bot_messages(chat.group)] == [table_of(lobby), second]


async def test_a_result_goes_with_its_picture_and_no_new_name_brings_it_back(duel):
    await set_order(duel, "Tidy up", "Done")
    await duel.wait(1)
    await resign(duel, duel.bob)
    await duel.deal(duel.ann, duel.bob)
    await resign(duel, duel.bob)
    await duel.say_in_private(duel.bob, "/name Robert")
    await duel.restart()
    result, picture = bot_messages(duel.group)
    assert (table_of(result), picture.attachment.kind) == (2, "photo")


async def test_commands_for_other_bots_and_a_tournaments_message_stay(chat):
    await promote_bot(chat)
    await set_order(chat, "Tidy up")
    for command in ("/weather", "/help@other_bot"):
        await chat.say(chat.bob, command)
    announcement = await chat.say(chat.bob, "/newtournament")
    await chat.wait(STAYS_SECONDS)
    assert commands(chat.group) == ["/weather", "/help@other_bot"]
    assert bot_messages(chat.group) == [announcement]


@pytest.mark.parametrize("description", ["message can't be deleted", "not enough rights"])
async def test_an_admin_that_may_not_delete_tries_once_and_goes_on(chat, description):
    await promote_bot(chat)
    await set_order(chat, "Tidy up")
    await chat.wait()
    chat.telegram.faults.fail(400, method="deleteMessage", description=description)
    lobby = await chat.open(chat.ann)
    await chat.wait()
    await chat.tap(chat.bob, lobby, "Join")
    assert "Bob" in lobby.text
    assert commands(chat.group) == ["/newgame"]
    assert chat.refused_calls() == []


async def test_turning_it_on_clears_what_is_there_in_batches(chat):
    await promote_bot(chat)
    for _ in range(BATCH):
        await chat.say(chat.bob, "/top")
    await chat.wait(STAYS_SECONDS)
    panel = await set_order(chat, "Tidy up")
    for _ in range(3):
        await chat.wait(BATCH_SECONDS)
    assert (bot_messages(chat.group), commands(chat.group)) == ([panel], [])


async def test_ids_from_before_an_upgrade_delete_nothing_in_the_supergroup(chat):
    await promote_bot(chat)
    await set_order(chat, "Tidy up")
    await chat.wait()
    chat.group = chat.telegram.upgrade(chat.group)
    chatter(chat, 10)
    await chat.say(chat.bob, "/top")
    await chat.wait(STAYS_SECONDS)
    assert sum("so I said" in message.text for message in chat.group.messages) == 10
    assert (bot_messages(chat.group), commands(chat.group)) == ([], [])


async def test_a_hand_in_the_group_outlives_tidying_and_its_tables_return(supergroup):
    chat = supergroup
    await promote_bot(chat)
    await set_order(chat, "Tidy up", "Result picture")
    zoe = chat.newcomer()
    await chat.deal(chat.ann, zoe, options=("∞",))
    await chat.tap(zoe, chat.table(), "Play here")
    old = chat.table()
    chatter(chat, 10)
    await chat.settle()
    await chat.wait(STAYS_SECONDS)
    assert old.deleted
    assert chat.hand(zoe).only_for == zoe.id
    await resign(chat, zoe)
    await chat.wait(STAYS_SECONDS)
    assert [is_result(message) for message in bot_messages(chat.group)] == [True]


async def test_a_command_is_answered_while_many_deletions_wait(chat):
    async with chat.service.store.transaction() as tx:
        for number in range(2 * MOST_WAITING):
            deletion = OutgoingMessage(message_id=10_000 + number, foreign=True)
            await chat.app.chat.delivery.letters.write(tx, chat.group.id, deletion)
        chat.telegram.say(chat.ann, chat.group, "/settings")
    await chat.settle()
    assert chat.group.messages[-1].from_bot
