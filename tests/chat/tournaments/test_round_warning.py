"""An entrant of a Swiss or a knockout is warned before any other game with a clock."""

import pytest

from bot.core.runtime.clock import MINUTE
from tests.web.venue import RefusalError

WARNING = "two clocks may run at once"


async def own_tables(club, user):
    records = club.service.store.read
    return await records.tables.live_of_player((await records.chats.get(user.id)).player_id)


async def test_joining_takes_a_second_tap_that_is_no_double_tap(club, ring):
    lobby = await club.open(club.dan)
    await ring.open("swiss", club.ann)
    for _ in range(2):
        told = (await club.tap(club.ann, lobby, "Join")).text
        assert WARNING in told and told.endswith("tap the button again.")
        assert not await own_tables(club, club.ann)
    await club.wait(2)
    await club.tap(club.ann, lobby, "Join")
    assert await own_tables(club, club.ann)


@pytest.mark.parametrize("command", ["/play", "/newgame"])
async def test_a_command_is_warned_too(club, ring, command):
    await ring.start("knockout", club.ann, club.bob, club.cat)
    chat = club.group if command == "/newgame" else club.private(club.ann)
    assert "send the command" in (await club.say(club.ann, command, chat)).text
    await club.wait(2)
    assert WARNING not in (await club.say(club.ann, command, chat)).text


async def test_a_rematch_is_warned_of(duel, ring):
    await duel.play(duel.bob, "Resign", "Yes, resign")
    await ring.open("swiss", duel.ann, duel.bob)
    assert WARNING in await duel.play(duel.ann, "Rematch")
    await duel.wait(2)
    await duel.play(duel.ann, "Rematch")
    assert WARNING in await duel.play(duel.bob, "Rematch")


async def test_entering_a_running_arena_is_warned_of(club, ring):
    await ring.start("arena", club.cat, club.dan)
    await ring.open("swiss", club.ann, host=club.ann)
    assert WARNING in (await club.tap(club.ann, ring.board(1), "Enter")).text


async def test_no_warning_long_before_the_start_nor_once_out_nor_in_an_arena(club, ring):
    await ring.start("knockout", club.ann, club.bob, club.cat)
    await ring.resign(club.cat)
    await ring.open("arena", club.cat, host=club.ann)
    await ring.open("swiss", club.cat, club.dan, options=["in 30 min"], host=club.dan)
    await club.say(club.cat, "/newgame")
    assert await own_tables(club, club.cat)
    await club.wait(16 * MINUTE)
    assert WARNING in (await club.say(club.dan, "/newgame")).text


async def test_on_the_web_only_a_client_that_asks_is_warned(duel, ring, site):
    await duel.play(duel.bob, "Resign", "Yes, resign")
    ann, bob = [await site.telegram_user(one.id, name=one.name) for one in (duel.ann, duel.bob)]
    table = (await bob.call("friends/invite", person=await ann.player_id()))["table"]
    [invitation] = (await ann.connect()).me["invitations"]
    await ring.open("swiss", duel.ann)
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
            await site.post(name, body, headers)
    assert not await own_tables(duel, duel.ann)
    await site.post("tables/open", {"setup": {"clock": "0"}}, headers)
    await site.post("tables/against-computer", {}, headers)
    assert (await ann.call("friends/accept", invitation=invitation["id"]))["table"] == table
