"""The commands of tables, in a group that holds a tournament."""

from tests.rig.reading import labels


async def test_leave_withdraws_after_asking_unless_a_table_is_meant(chat, tournaments):
    board = await tournaments.open("swiss", chat.cat, chat.dan)
    await chat.say(chat.cat, "/newgame")
    question = await chat.say(chat.cat, "/leave", reply_to=board)
    await chat.tap(chat.cat, question, "No")
    await chat.say(chat.cat, "/leave")
    assert "Cat, Dan" in board.text
    assert await chat.service.store.read.tables.live_ids() == []

    await chat.tap(chat.cat, await chat.say(chat.cat, "/leave"), "Yes, withdraw")
    await chat.tap(chat.dan, await chat.say_in_private(chat.dan, "/leave"), "Yes, withdraw")
    assert "Nobody has entered" in board.text
    assert "no table" in (await chat.say(chat.cat, "/leave")).text


async def test_cancel_takes_the_senders_own_tournament_and_lets_an_admin_choose(chat, tournaments):
    swiss, arena = await tournaments.open("swiss"), await tournaments.open("arena", host=chat.cat)
    await chat.say(chat.dan, "/newgame")
    assert "organiser" in (await chat.say(chat.dan, "/cancel", reply_to=swiss)).text
    await chat.say(chat.bob, "/cancel", reply_to=chat.table())
    assert not any("cancel the tournament" in message.text for message in chat.group.messages)
    await chat.say(chat.dan, "/cancel")
    assert len(labels(await chat.say(chat.ann, "/cancel"))) == 2

    await chat.tap(chat.bob, await chat.say(chat.bob, "/cancel"), "Yes, cancel it")
    assert "cancelled" in swiss.text and "cancelled" not in arena.text
    await chat.tap(chat.ann, await chat.say(chat.ann, "/cancel", anonymous=True), "Arena")
    await chat.tap(chat.ann, chat.group.messages[-1], "Yes, cancel it")
    assert "cancelled" in arena.text


async def test_hand_and_resign_reach_a_tournaments_game(chat, tournaments):
    await tournaments.start("knockout", chat.cat, chat.dan)
    old = chat.hand(chat.dan)
    assert await chat.say(chat.dan, "/hand") is None
    assert old.deleted and tournaments.is_playing(chat.dan)
    await chat.tap(chat.dan, await chat.say(chat.dan, "/resign"), "Yes, resign")
    await tournaments.wait(0)
    assert "🥇 Cat" in tournaments.board().text
