"""One table, with a player inside the group, one in private and one on the web."""

from random import Random

import pytest

from engine.cards import mask_of
from tests.rig.reading import cards_in, held, is_result, is_to_move
from tests.rig.secrecy import leaks
from tests.rig.site_clients import catch_up
from tests.rig.tapping import choose_briskly


async def play_three_ways(chat, variant, after_move=None):
    """Ann plays in private, Zoe in the group, and Eve on the web. Returns Zoe and Eve's socket."""
    zoe, eve, random = chat.newcomer(), await chat.site.guest("Eve"), Random(1)
    lobby = await chat.open(chat.ann, zoe, variant=variant)
    token = (await chat.read.tables.get(1)).token
    await eve.call("tables/join", table=token)
    socket = await eve.watch(token)
    await chat.tap(chat.ann, lobby, "Start")
    while (await chat.read.tables.get(1)).is_live:
        await catch_up(chat.site, token, [socket])
        if mover := next((one for one in (chat.ann, zoe) if is_to_move(chat.hand(one))), None):
            await chat.tap(mover, chat.hand(mover), choose_briskly(chat.hand(mover), random))
        else:
            await socket.move(await socket.any_move(random))
            await chat.settle()
        if after_move:
            await after_move(zoe)
    return zoe, socket


@pytest.mark.slow
@pytest.mark.parametrize("variant", ["simple", "transfer"])
async def test_a_whole_game_shows_everyone_only_their_own_cards(chat, variant):
    looked = {"public": 0, "own": 0}

    async def search_for_hidden_cards(zoe):
        state, table = (await chat.read.games.get(1)).state, await chat.read.tables.get(1)
        seat = table.number_of((await chat.read.chats.get(zoe.id)).player_id)
        for kind, versions, allowed in (
            ("public", chat.group.history, state.shown),
            ("own", chat.group.ephemeral_history, state.shown | state.hands[seat - 1]),
        ):
            for message in versions[looked[kind] :]:
                assert not mask_of(cards_in(repr(message))) & ~allowed, message
            looked[kind] = len(versions)

    zoe, socket = await play_three_ways(chat, variant, search_for_hidden_cards)
    assert all(map(is_result, (chat.table(), chat.hand(chat.ann), chat.hand(zoe))))
    assert sum(bool(held(message)) for message in chat.group.ephemeral_history) > 10
    assert {message.only_for for message in chat.group.ephemeral_history} == {zoe.id}
    assert leaks(socket.texts, await chat.record(), socket.table["seat"]) == []
    assert chat.private(zoe).messages == [] and not chat.refused_calls()
