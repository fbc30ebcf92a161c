"""An entrant of a Swiss or a knockout is warned before any other game with a clock."""

import pytest

from bot.core.runtime.clock import MINUTE
from tests.rig.site_clients import RefusalError

WARNING = "two clocks may run at once"


async def own_tables(chat, user):
    records = chat.service.store.read
    return await records.tables.live_of_player((await records.chats.get(user.id)).player_id)


async def test_joining_takes_a_second_tap_that_is_no_double_tap(chat, tournaments):
    lobby = await chat.open(chat.dan)
    await tournaments.open("swiss", chat.ann)
    for _ in range(2):
        told = (await chat.tap(chat.ann, lobby, "Join")).text
        assert WARNING in told and told.endswith("tap the button again.")
        assert not await own_tables(chat, chat.ann)
    await chat.wait(2)
    await chat.tap(chat.ann, lobby, "Join")
    assert await own_tables(chat, chat.ann)


@pytest.mark.parametrize("command", ["/play", "/newgame"])
async def test_a_command_is_warned_too(chat, tournaments, command):
    await tournaments.start("knockout", chat.ann, chat.bob, chat.cat)
    conversation = chat.group if command == "/newgame" else chat.private(chat.ann)
    assert "send the command" in (await chat.say(chat.ann, command, conversation)).text
    await chat.wait(2)
    assert WARNING not in (await chat.say(chat.ann, command, conversation)).text


async def test_a_rematch_is_warned_of(duel, tournaments):
    await duel.resign(duel.bob)
    await tournaments.open("swiss", duel.ann, duel.bob)
    assert WARNING in await duel.play(duel.ann, "Rematch")
    await duel.wait(2)
    await duel.play(duel.ann, "Rematch")
    assert WARNING in await duel.play(duel.bob, "Rematch")


async def test_entering_a_running_arena_is_warned_of(chat, tournaments):
    await tournaments.start("arena", chat.cat, chat.dan)
    await tournaments.open("swiss", chat.ann, host=chat.ann)
    assert WARNING in (await chat.tap(chat.ann, tournaments.board(1), "Enter")).text


async def test_no_warning_long_before_the_start_nor_once_out_nor_in_an_arena(chat, tournaments):
    await tournaments.start("knockout", chat.ann, chat.bob, chat.cat)
    await tournaments.resign(chat.cat)
    await tournaments.open("arena", chat.cat, host=chat.ann)
    await tournaments.open("swiss", chat.cat, chat.dan, options=["in 30 min"], host=chat.dan)
    await chat.say(chat.cat, "/newgame")
    assert await own_tables(chat, chat.cat)
    await chat.wait(16 * MINUTE)
    assert WARNING in (await chat.say(chat.dan, "/newgame")).text


async def test_on_the_web_only_a_client_that_asks_is_warned(duel, tournaments, chat_site):
    await duel.resign(duel.bob)
    ann, bob = [
        await chat_site.telegram_user(one.id, name=one.name) for one in (duel.ann, duel.bob)
    ]
    table = (await bob.call("friends/invite", person=await ann.player_id()))["table"]
    [invitation] = (await ann.connect()).me["invitations"]
    await tournaments.open("swiss", duel.ann)
    headers = {"Authorization": f"Bearer {ann.token}", "Durak-Warn": "on"}
    for name, body in (
        ("queue/enter", {}),
        ("tables/open", {}),
        ("tables/join", {"table": table}),
        ("tables/rematch", {"table": (await duel.service.store.read.tables.get(1)).token}),
        ("friends/invite", {"person": await bob.player_id()}),
        ("friends/accept", {"invitation": invitation["id"]}),
    ):
        with pytest.raises(RefusalError, match="refused-round-due"):
            await chat_site.post(name, body, headers)
    assert not await own_tables(duel, duel.ann)
    await chat_site.post("tables/open", {"setup": {"clock": "0"}}, headers)
    await chat_site.post("tables/against-computer", {}, headers)
    assert (await ann.call("friends/accept", invitation=invitation["id"]))["table"] == table
