"""What the server does for the Mini App: permission to write, and files fetched by address."""

import json

import pytest

from bot.core.runtime.clock import MINUTE
from engine import read_record
from tests.rig.site_clients import refusal


async def sit_down(chat, user, **launch):
    """Returns their client and socket, at a dealt table."""
    client = await chat.site.telegram_user(user.id, **launch)
    _, (socket, _) = await chat.site.deal([client, await chat.site.guest()])
    return client, socket


async def look_away(chat, socket):
    await socket.ask("watch", table=socket.table["token"], visible=False)
    await chat.settle()


async def test_without_permission_the_bot_does_not_try_to_write(chat):
    zoe = chat.telegram.add_user("Zoe")
    _, socket = await sit_down(chat, zoe)
    await look_away(chat, socket)
    assert [call for call in chat.telegram.calls if call.chat_id == zoe.id] == []


@pytest.mark.parametrize("told_by", ["launch data", "service message"])
async def test_permission_given_before_the_first_sign_in_brings_the_hand(chat, told_by):
    zoe = chat.telegram.add_user("Zoe")
    if told_by == "launch data":
        # Telegram keeps its messages for a day only, so the bot may never have heard.
        chat.private(zoe).members[chat.telegram.bot.id] = "member"
    else:
        chat.telegram.allow_messages(zoe)
        await chat.settle()
        assert not any(message.from_bot for message in chat.private(zoe).messages)
    _, socket = await sit_down(chat, zoe, may_write=told_by == "launch data")
    await look_away(chat, socket)
    assert chat.hand(zoe)
    assert chat.refused_calls() == []


@pytest.mark.parametrize("told_by", ["page", "service message"])
async def test_permission_given_in_mid_game_brings_the_hand(chat, told_by):
    zoe = chat.telegram.add_user("Zoe")
    client, socket = await sit_down(chat, zoe)
    await look_away(chat, socket)
    if told_by == "page":
        chat.private(zoe).members[chat.telegram.bot.id] = "member"
        await client.call("profile/allow-messages")
    else:
        chat.telegram.allow_messages(zoe)
    await chat.settle()
    assert chat.hand(zoe)


async def test_a_permission_that_was_withdrawn_costs_one_refused_call(chat):
    zoe = chat.telegram.add_user("Zoe")
    client, socket = await sit_down(chat, zoe, may_write=True)
    await look_away(chat, socket)
    await socket.move("resign")
    await chat.settle()
    assert [call.status for call in chat.refused_calls()] == [403]
    assert not (await chat.read.chats.of_player(await client.player_id())).open


async def test_a_guest_has_no_chat_to_allow_messages_in(chat):
    guest = await chat.site.guest()
    await guest.call("profile/allow-messages")
    assert await chat.read.chats.of_player(await guest.player_id()) is None


async def fetch(site, offer, method="GET", origin=None):
    """As Telegram's apps do: without the session's header."""
    headers = {"Origin": origin} if origin else {}
    async with site.http.request(method, f"{site.url}/{offer['path']}", headers=headers) as answer:
        return answer.status, answer.headers, await answer.read()


async def test_a_record_is_offered_only_to_those_who_played_and_only_afterwards(site):
    ann, bob, eve = await site.telegram_user(7), await site.guest(), await site.guest()
    token, sockets = await site.deal([ann, bob])
    assert await refusal(ann.call("downloads/offer", table=token)) == await refusal(
        ann.call("games/record", table=token)
    )
    await sockets[0].move("resign")
    assert await refusal(eve.call("downloads/offer", table=token)) == await refusal(
        eve.call("games/record", table=token)
    )

    offer = await ann.call("downloads/offer", table=token)
    assert ann.token not in offer["path"]
    assert (await fetch(site, offer, "HEAD"))[0] == 200
    status, headers, body = await fetch(site, offer, origin="https://web.telegram.org")
    assert (status, read_record(body).moves) == (200, (await site.game(token)).moves)
    assert headers["Content-Disposition"] == f'attachment; filename="{offer["name"]}"'
    assert headers["Access-Control-Allow-Origin"] == "https://web.telegram.org"
    assert headers["Cache-Control"] == "no-store"
    assert (await fetch(site, offer, origin="https://elsewhere.example"))[0] == 403


@pytest.mark.parametrize("end", ["time", "profile/sign-out", "profile/erase", "wrong key"])
async def test_the_address_of_ones_data_ends_with_its_time_or_its_session(site, end):
    ann = await site.telegram_user(7, name="Таня")
    offer = await ann.call("downloads/offer")
    site.clock.advance(5 * MINUTE - 1)
    assert json.loads((await fetch(site, offer))[2]) == (await ann.call("profile/export"))["data"]
    if end == "time":
        site.clock.advance(1)
    elif end == "wrong key":
        offer["path"] += "x"
    else:
        await ann.call(end)
    status, _, body = await fetch(site, offer)
    assert status in (401, 410)
    assert list(json.loads(body)) == ["error"]
