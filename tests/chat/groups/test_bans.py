"""Someone who is banned from a group stays away from its games, also on the web."""

import pytest

from tests.rig.site_clients import refusal

CLOSED = "refused-closed-to-guests"


async def token_of(chat, table=1):
    return (await chat.service.store.read.tables.get(table)).token


async def ban(chat, user):
    chat.telegram.ban(chat.group, user)
    await chat.settle()


@pytest.mark.parametrize("admin", [True, False])
async def test_the_first_ban_closes_a_groups_tables_to_guests(chat, chat_site, admin):
    chat.telegram.add_bot(chat.group, chat.ann, admin=admin)
    lobby, guest = await chat.open(chat.ann), await chat_site.guest("Mask")
    token = await token_of(chat)
    ann = await chat_site.telegram_user(chat.ann.id, name="Ann")
    await ann.call("tables/publish", table=token, public=True)
    assert (await guest.call("tables/list"))["items"]
    await guest.call("tables/join", table=token)
    await chat.settle()
    assert "Mask" in lobby.text

    await ban(chat, chat.bob)
    assert "Mask" not in lobby.text
    assert await refusal(guest.call("tables/join", table=token)) == CLOSED
    assert await refusal(guest.watch(token)) == CLOSED
    assert not (await guest.call("tables/list"))["items"]
    bob, cat = [await chat_site.telegram_user(user.id) for user in (chat.bob, chat.cat)]
    assert await refusal(bob.call("tables/join", table=token)) == "refused-table-unavailable"
    await cat.call("tables/join", table=token)


@pytest.mark.parametrize("way_out", ["profile/sign-out", "profile/erase"])
async def test_a_banned_member_does_not_come_back_as_a_guest(chat, chat_site, way_out):
    await chat.open(chat.ann)
    await chat.say(chat.ann, "/newtournament")
    cup = (await chat.service.store.read.tournaments.get(1)).tournament.token
    bob = await chat_site.telegram_user(chat.bob.id)
    await ban(chat, chat.bob)
    await bob.call(way_out)
    guest = await chat_site.guest(token=bob.token)
    assert await refusal(guest.call("tables/join", table=await token_of(chat))) == CLOSED
    assert await refusal(guest.call("tournaments/show", tournament=cup)) == CLOSED


async def test_a_ban_that_only_a_link_brings_to_light_is_kept_until_it_is_lifted(chat, chat_site):
    lobby, guest = await chat.open(chat.ann), await chat_site.guest()
    token = await token_of(chat)
    chat.telegram.leave_group(chat.group, chat.bob)
    await ban(chat, chat.bob)
    await guest.watch(token)
    assert "banned" in (await chat.say_in_private(chat.bob, f"/start t_{token}")).text
    assert await refusal(guest.watch(token)) == CLOSED

    chat.telegram.join_group(chat.group, chat.bob)
    await chat.tap(chat.bob, lobby, "Join")
    assert "Bob" in lobby.text
    await guest.call("tables/join", table=token)


async def test_a_banned_player_finishes_the_game_and_gets_no_rematch_on_the_web(duel, chat_site):
    token, bob = await token_of(duel), await chat_site.telegram_user(duel.bob.id)
    await ban(duel, duel.bob)
    await (await bob.watch(token)).move("resign")
    assert await refusal(bob.call("tables/rematch", table=token)) == "refused-table-unavailable"


async def test_a_guest_who_links_to_a_banned_account_gets_no_rematch(chat, chat_site):
    lobby, guest = await chat.open(chat.ann), await chat_site.guest()
    token = await token_of(chat)
    await guest.call("tables/join", table=token)
    await chat.settle()
    await chat.tap(chat.ann, lobby, "Start")
    await ban(chat, chat.bob)
    link = await guest.call("profile/link")
    keypad = await chat.follow(chat.bob, link["link"])
    for digit in str(link["number"]):
        await chat.tap(chat.bob, keypad, digit)
    await (await guest.watch(token)).move("resign")
    assert await refusal(guest.call("tables/rematch", table=token)) == "refused-table-unavailable"


async def test_spectators_are_sent_away_by_a_ban(duel, chat_site):
    token = await token_of(duel)
    offer = await duel.say_in_private(duel.cat, f"/start t_{token}")
    await duel.tap(duel.cat, offer, "Watch")
    watchers = [await chat_site.guest(), await chat_site.telegram_user(duel.dan.id)]
    sockets = [await watcher.watch(token) for watcher in watchers]
    for watcher in (duel.cat, duel.dan):
        await ban(duel, watcher)
    await duel.resign(duel.bob)
    for socket in sockets:
        await socket.until(lambda socket=socket: socket.last("gone"))
        assert socket.table["status"] == "playing"
    assert "stopped watching" in duel.private(duel.cat).messages[-1].text
