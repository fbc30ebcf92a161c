"""The commands of tables, in a group that holds a tournament."""

from tests.chat.tournaments.ring import labels


async def test_leave_withdraws_after_asking_unless_a_table_is_meant(club, ring):
    board = await ring.open("swiss", club.cat, club.dan)
    await club.say(club.cat, "/newgame")
    question = await club.say(club.cat, "/leave", reply_to=board)
    await club.tap(club.cat, question, "No")
    await club.say(club.cat, "/leave")
    assert "Cat, Dan" in board.text
    assert await club.service.store.read.tables.live_ids() == []

    await club.tap(club.cat, await club.say(club.cat, "/leave"), "Yes, withdraw")
    await club.tap(club.dan, await club.whisper(club.dan, "/leave"), "Yes, withdraw")
    assert "Nobody has entered" in board.text
    assert "no table" in (await club.say(club.cat, "/leave")).text


async def test_cancel_takes_the_senders_own_tournament_and_lets_an_admin_choose(club, ring):
    swiss, arena = await ring.open("swiss"), await ring.open("arena", host=club.cat)
    await club.say(club.dan, "/newgame")
    assert "organiser" in (await club.say(club.dan, "/cancel", reply_to=swiss)).text
    await club.say(club.bob, "/cancel", reply_to=club.table())
    assert not any("cancel the tournament" in message.text for message in club.group.messages)
    await club.say(club.dan, "/cancel")
    assert len(labels(await club.say(club.ann, "/cancel"))) == 2

    await club.tap(club.bob, await club.say(club.bob, "/cancel"), "Yes, cancel it")
    assert "cancelled" in swiss.text and "cancelled" not in arena.text
    await club.tap(club.ann, await club.say(club.ann, "/cancel", anonymous=True), "Arena")
    await club.tap(club.ann, club.group.messages[-1], "Yes, cancel it")
    assert "cancelled" in arena.text


async def test_hand_and_resign_reach_a_tournaments_game(club, ring):
    await ring.start("knockout", club.cat, club.dan)
    old = club.hand(club.dan)
    assert await club.say(club.dan, "/hand") is None
    assert old.deleted and ring.is_playing(club.dan)
    await club.tap(club.dan, await club.say(club.dan, "/resign"), "Yes, resign")
    await ring.wait(0)
    assert "🥇 Cat" in ring.board().text
