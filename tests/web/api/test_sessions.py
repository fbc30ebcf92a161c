import sqlite3
from contextlib import closing
from random import Random

import pytest

from bot.core.chat_state import KnownChat
from bot.core.players import linking
from bot.core.runtime.clock import DAY, HOUR
from bot.core.runtime.errors import RefusedError
from tests.clock import TestClock
from tests.web.venue import Venue, eventually, init_data, play, refusal


async def link_code(guest):
    offer = await guest.call("profile/link")
    address, _, code = offer["link"].partition("link_")
    assert address == "https://t.me/durak_test_bot?start="
    return code, offer["number"]


async def redeem(venue, code, number, user):
    player_id = await user.player_id()
    async with venue.store.transaction() as tx:
        return await linking.redeem(tx, venue.service, code, number, player_id)


async def test_a_guest_is_a_player_at_once_and_the_same_one_next_time(venue):
    guest = await venue.guest(headers={"Accept-Language": "ru-RU,ru;q=0.9"})
    assert guest.welcome["me"]["name"].startswith("Гость ")
    assert (await venue.guest(token=guest.token)).welcome == guest.welcome
    assert await (await venue.guest(token="made-up")).player_id() != await guest.player_id()


async def test_the_database_holds_no_token_that_would_sign_anyone_in(venue):
    guest = await venue.guest()
    code, _ = await link_code(guest)
    with closing(sqlite3.connect(venue.database)) as database:
        dump = "\n".join(database.iterdump())
    assert guest.welcome["me"]["name"] in dump
    assert guest.token not in dump
    assert code not in dump


async def test_a_telegram_user_is_the_player_of_their_chat(venue):
    async with venue.store.transaction() as tx:
        player = await tx.players.add("Olga", "ru")
        await tx.chats.save(KnownChat(501, player_id=player.id, open=True))
    known, new = await venue.telegram_user(501), await venue.telegram_user(502, name="<b>Ян\n")
    assert await known.player_id() == player.id
    assert (await venue.store.read.chats.get(501)).open
    assert await venue.store.read.chats.get(502) == KnownChat(
        502, await new.player_id(), open=False
    )
    assert (new.welcome["me"]["name"], new.welcome["me"]["guest"]) == ("<b>Ян", False)


FORGERIES = {
    "another bot's": lambda now: init_data(7, now, token="1:other"),
    "another user": lambda now: init_data(7, now).replace("+7%2C", "+8%2C"),
    "a fresher date": lambda now: init_data(7, now - DAY).replace(str(now - DAY), str(now)),
    "a second user": lambda now: "user=%7B%22id%22%3A8%7D&" + init_data(7, now),
    "no hash": lambda now: init_data(7, now).partition("&hash")[0],
    "a hash in another alphabet": lambda now: init_data(7, now).partition("&hash")[0] + "&hash=ё",
    "broken escapes": lambda now: init_data(7, now) + "%ff",
    "a group for a user": lambda now: init_data(-100, now),
    "nothing": lambda now: "",
}


@pytest.mark.parametrize("forgery", FORGERIES)
async def test_forged_init_data_is_refused_and_makes_no_player(venue, forgery):
    forged = FORGERIES[forgery](int(venue.clock.now()))
    assert await refusal(venue.guest(initData=forged)) == "refused-init-data-forged"
    assert await (await venue.guest()).player_id() == 1


async def test_init_data_is_good_for_an_hour_and_its_session_for_longer(venue):
    now = venue.clock.now()
    user = await venue.guest(initData=init_data(7, now - HOUR))
    for signed_at in (now - HOUR - 1, now + HOUR):
        stale = venue.guest(initData=init_data(7, signed_at))
        assert await refusal(stale) == "refused-init-data-stale"
    venue.clock.advance(HOUR)
    assert (
        await venue.guest(token=user.token, initData=init_data(7, now - HOUR))
    ).token == user.token
    venue.clock.advance(DAY)
    assert await refusal(user.call("profile")) == "refused-signed-out"


async def test_without_a_bot_nothing_can_vouch_for_a_telegram_user(tmp_path):
    async with Venue(tmp_path, TestClock(), bot_token=None, bot_username=None) as venue:
        unsigned = init_data(7, venue.clock.now(), token="")
        assert await refusal(venue.guest(initData=unsigned)) == "refused-no-telegram"
        assert await refusal((await venue.guest()).call("profile/link")) == "refused-no-telegram"


async def test_linking_gives_the_guests_game_and_settings_to_the_telegram_player(venue):
    guest, rival, user = await venue.guest("Kit"), await venue.guest(), await venue.telegram_user(7)
    await guest.call("settings/save", preferences={"cloth": "wine"})
    token, (socket, other) = await venue.deal([guest, rival])
    code, number = await link_code(guest)
    assert (await linking.guest_of(venue.store.read, code, venue.clock.now())).shown_name == "Kit"

    assert await redeem(venue, code, number, user)

    assert await refusal(socket.until(lambda: False)) == "refused-signed-out"
    welcome = (await venue.guest(token=guest.token)).welcome
    assert await guest.player_id() == await user.player_id()
    assert (welcome["me"]["guest"], welcome["preferences"]) == (False, {"cloth": "wine"})
    again = await guest.watch(token)
    assert again.table["game"]["hand"] == socket.table["game"]["hand"]
    await play(venue, token, [again, other], Random(1))
    assert len((await user.call("games/history"))["items"]) == 1
    with pytest.raises(RefusedError, match="link-expired"):
        await redeem(venue, code, number, await venue.telegram_user(8))


async def test_a_forwarded_link_takes_nobody_over_without_the_number(venue):
    stranger, victim = await venue.guest(), await venue.telegram_user(7)
    code, number = await link_code(stranger)
    assert not await redeem(venue, code, number + 1, victim)
    with pytest.raises(RefusedError, match="link-expired"):
        await redeem(venue, code, number, victim)
    assert await stranger.player_id() != await victim.player_id()


async def test_a_link_expires_and_a_new_one_ends_the_old(venue):
    guest, user = await venue.guest(), await venue.telegram_user(7)
    first, second = await link_code(guest), await link_code(guest)
    with pytest.raises(RefusedError, match="link-expired"):
        await redeem(venue, *first, user)
    venue.clock.advance(linking.LINK_SECONDS)
    with pytest.raises(RefusedError, match="link-expired"):
        await redeem(venue, *second, user)
    assert await refusal(user.call("profile/link")) == "refused-already-linked"


async def test_two_who_share_a_table_are_not_merged_until_it_is_over(venue):
    guest, user = await venue.guest(), await venue.telegram_user(7)
    _, sockets = await venue.deal([guest, user])
    code, number = await link_code(guest)
    with pytest.raises(RefusedError, match="merge-shared-table"):
        await redeem(venue, code, number, user)
    await sockets[0].move("resign")
    assert await redeem(venue, code, number, user)


async def test_a_linked_browser_shows_in_the_profile_and_can_be_signed_out(venue):
    guest, user = await venue.guest(), await venue.telegram_user(7)
    await redeem(venue, *await link_code(guest), user)
    socket = await guest.connect()
    assert (await user.call("profile"))["otherBrowsers"] == 1
    await user.call("profile/sign-out-others")
    assert await refusal(socket.until(lambda: False)) == "refused-signed-out"
    assert await refusal(guest.call("profile")) == "refused-signed-out"
    assert (await user.call("profile"))["otherBrowsers"] == 0


async def test_a_browser_can_sign_itself_out_unless_that_would_lose_the_player(venue):
    guest, user = await venue.guest(), await venue.telegram_user(7)
    assert await refusal(guest.call("profile/sign-out")) == "refused-guest-sign-out"
    await redeem(venue, *await link_code(guest), user)
    await guest.call("profile/sign-out")
    assert await refusal(guest.call("profile")) == "refused-signed-out"
    assert (await user.call("profile"))["otherBrowsers"] == 0


async def test_erasing_ends_the_session_and_leaves_the_opponents_game_whole(venue):
    guest, rival = await venue.guest("Kit"), await venue.guest()
    await guest.call("settings/save", preferences={"volume": 0.5})
    player_id, (_, sockets) = await guest.player_id(), await venue.deal([guest, rival])
    exported = (await guest.call("profile/export"))["data"]
    assert exported["web"]["settings"] == {"volume": 0.5}
    await guest.call("profile/erase")
    assert await refusal(sockets[0].until(lambda: False)) == "refused-signed-out"
    assert await venue.store.read.visitors.preferences(player_id) == {}
    [game] = (await rival.call("games/history"))["items"]
    assert (game["outcome"], game["opponents"]) == ("won", ["Player"])


async def test_a_guest_who_cannot_be_erased_keeps_no_other_from_it(venue, no_failures):
    async def faulty(tx, player_id):
        if player_id == stuck:
            raise ZeroDivisionError

    async def is_erased():
        return (await venue.store.read.players.get(other)).erased

    stuck = await (await venue.guest()).player_id()
    # Sessions that end together are taken in any order, and the fault has to come first.
    venue.clock.advance(1)
    other = await (await venue.guest()).player_id()
    venue.service.accounts.on_erase.append(faulty)
    venue.clock.advance(8 * DAY)
    assert await eventually(is_erased)
    assert not (await venue.store.read.players.get(stuck)).erased
    await venue.stop()
    assert {entry["step"] for entry in no_failures if entry["log_level"] == "error"} == {"upkeep"}
    no_failures.clear()


async def test_guests_who_stay_away_are_forgotten_and_nobody_else_is(venue):
    passer_by, regular = await venue.guest(), await venue.guest()
    user = await venue.telegram_user(7)
    await venue.guest(token=regular.token)
    ids = [await client.player_id() for client in (passer_by, regular, user)]

    async def erased_once_there_are(count):
        erased = [(await venue.store.read.players.get(one)).erased for one in ids]
        return sum(erased) >= count and erased

    venue.clock.advance(8 * DAY)
    assert await eventually(lambda: erased_once_there_are(1)) == [True, False, False]
    venue.clock.advance(173 * DAY)
    assert await eventually(lambda: erased_once_there_are(2)) == [True, True, False]
