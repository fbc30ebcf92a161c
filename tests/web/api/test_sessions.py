import sqlite3
from contextlib import closing
from random import Random

import pytest

from bot.core.chat_state import KnownChat
from bot.core.players import linking
from bot.core.runtime.clock import DAY, HOUR
from bot.core.runtime.errors import RefusedError
from tests.rig.driver import eventually
from tests.rig.site import SiteDriver, init_data
from tests.rig.site_clients import play, refusal


async def link_code(guest):
    offer = await guest.call("profile/link")
    address, _, code = offer["link"].partition("link_")
    assert address == "https://t.me/durak_test_bot?start="
    return code, offer["number"]


async def redeem(site, code, number, user):
    player_id = await user.player_id()
    async with site.store.transaction() as tx:
        return await linking.redeem(tx, site.service, code, number, player_id)


async def test_a_guest_is_a_player_at_once_and_the_same_one_next_time(site):
    guest = await site.guest(headers={"Accept-Language": "ru-RU,ru;q=0.9"})
    assert guest.welcome["me"]["name"].startswith("Гость ")
    assert (await site.guest(token=guest.token)).welcome == guest.welcome
    assert await (await site.guest(token="made-up")).player_id() != await guest.player_id()


async def test_the_database_holds_no_token_that_would_sign_anyone_in(site):
    guest = await site.guest()
    code, _ = await link_code(guest)
    with closing(sqlite3.connect(site.database)) as database:
        dump = "\n".join(database.iterdump())
    assert guest.welcome["me"]["name"] in dump
    assert guest.token not in dump
    assert code not in dump


async def test_a_telegram_user_is_the_player_of_their_chat(site):
    async with site.store.transaction() as tx:
        player = await tx.players.add("Olga", "ru")
        await tx.chats.save(KnownChat(501, player_id=player.id, open=True))
    known, new = await site.telegram_user(501), await site.telegram_user(502, name="<b>Ян\n")
    assert await known.player_id() == player.id
    assert (await site.store.read.chats.get(501)).open
    assert await site.store.read.chats.get(502) == KnownChat(502, await new.player_id(), open=False)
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
async def test_forged_init_data_is_refused_and_makes_no_player(site, forgery):
    forged = FORGERIES[forgery](int(site.clock.now()))
    assert await refusal(site.guest(initData=forged)) == "refused-init-data-forged"
    assert await (await site.guest()).player_id() == 1


async def test_init_data_is_good_for_a_day_and_its_session_for_longer(site):
    now = site.clock.now()
    user = await site.guest(initData=init_data(7, now - DAY))
    for signed_at in (now - DAY - 1, now + HOUR):
        stale = site.guest(initData=init_data(7, signed_at))
        assert await refusal(stale) == "refused-init-data-stale"
    site.clock.advance(HOUR)
    assert (
        await site.guest(token=user.token, initData=init_data(7, now - DAY))
    ).token == user.token
    site.clock.advance(DAY)
    assert await refusal(user.call("profile")) == "refused-signed-out"


async def test_without_a_bot_nothing_can_vouch_for_a_telegram_user(tmp_path):
    async with SiteDriver(tmp_path, bot_token=None, bot_username=None) as site:
        unsigned = init_data(7, site.clock.now(), token="")
        assert await refusal(site.guest(initData=unsigned)) == "refused-no-telegram"
        assert await refusal((await site.guest()).call("profile/link")) == "refused-no-telegram"


async def test_linking_gives_the_guests_game_and_settings_to_the_telegram_player(site):
    guest, rival, user = await site.guest("Kit"), await site.guest(), await site.telegram_user(7)
    await guest.call("settings/save", preferences={"cloth": "wine"})
    token, (socket, other) = await site.deal([guest, rival])
    code, number = await link_code(guest)
    assert (await linking.guest_of(site.store.read, code, site.clock.now())).shown_name == "Kit"

    assert await redeem(site, code, number, user)

    assert await refusal(socket.until(lambda: False)) == "refused-signed-out"
    welcome = (await site.guest(token=guest.token)).welcome
    assert await guest.player_id() == await user.player_id()
    assert (welcome["me"]["guest"], welcome["preferences"]) == (False, {"cloth": "wine"})
    again = await guest.watch(token)
    assert again.table["game"]["hand"] == socket.table["game"]["hand"]
    await play(site, token, [again, other], Random(1))
    assert len((await user.call("games/history"))["items"]) == 1
    with pytest.raises(RefusedError, match="link-expired"):
        await redeem(site, code, number, await site.telegram_user(8))


async def test_a_forwarded_link_takes_nobody_over_without_the_number(site):
    stranger, victim = await site.guest(), await site.telegram_user(7)
    code, number = await link_code(stranger)
    assert not await redeem(site, code, number + 1, victim)
    with pytest.raises(RefusedError, match="link-expired"):
        await redeem(site, code, number, victim)
    assert await stranger.player_id() != await victim.player_id()


async def test_a_link_expires_and_a_new_one_ends_the_old(site):
    guest, user = await site.guest(), await site.telegram_user(7)
    first, second = await link_code(guest), await link_code(guest)
    with pytest.raises(RefusedError, match="link-expired"):
        await redeem(site, *first, user)
    site.clock.advance(linking.LINK_SECONDS)
    with pytest.raises(RefusedError, match="link-expired"):
        await redeem(site, *second, user)
    assert await refusal(user.call("profile/link")) == "refused-already-linked"


async def test_two_who_share_a_table_are_not_merged_until_it_is_over(site):
    guest, user = await site.guest(), await site.telegram_user(7)
    _, sockets = await site.deal([guest, user])
    code, number = await link_code(guest)
    with pytest.raises(RefusedError, match="merge-shared-table"):
        await redeem(site, code, number, user)
    await sockets[0].move("resign")
    assert await redeem(site, code, number, user)


async def test_a_linked_browser_shows_in_the_profile_and_can_be_signed_out(site):
    guest, user = await site.guest(), await site.telegram_user(7)
    await redeem(site, *await link_code(guest), user)
    socket = await guest.connect()
    assert (await user.call("profile"))["otherBrowsers"] == 1
    await user.call("profile/sign-out-others")
    assert await refusal(socket.until(lambda: False)) == "refused-signed-out"
    assert await refusal(guest.call("profile")) == "refused-signed-out"
    assert (await user.call("profile"))["otherBrowsers"] == 0


async def test_a_browser_can_sign_itself_out_unless_that_would_lose_the_player(site):
    guest, user = await site.guest(), await site.telegram_user(7)
    assert await refusal(guest.call("profile/sign-out")) == "refused-guest-sign-out"
    await redeem(site, *await link_code(guest), user)
    await guest.call("profile/sign-out")
    assert await refusal(guest.call("profile")) == "refused-signed-out"
    assert (await user.call("profile"))["otherBrowsers"] == 0


async def test_erasing_ends_the_session_and_leaves_the_opponents_game_whole(site):
    guest, rival = await site.guest("Kit"), await site.guest()
    await guest.call("settings/save", preferences={"volume": 0.5})
    player_id, (_, sockets) = await guest.player_id(), await site.deal([guest, rival])
    exported = (await guest.call("profile/export"))["data"]
    assert exported["web"]["settings"] == {"volume": 0.5}
    await guest.call("profile/erase")
    assert await refusal(sockets[0].until(lambda: False)) == "refused-signed-out"
    assert await site.store.read.visitors.preferences(player_id) == {}
    [game] = (await rival.call("games/history"))["items"]
    assert (game["outcome"], game["opponents"]) == ("won", ["Player"])


async def test_a_guest_who_cannot_be_erased_keeps_no_other_from_it(site, no_errors):
    async def faulty(tx, player_id):
        if player_id == stuck:
            raise ZeroDivisionError

    async def is_erased():
        return (await site.store.read.players.get(other)).erased

    stuck = await (await site.guest()).player_id()
    # Sessions that end together are taken in any order, and the fault has to come first.
    site.clock.advance(1)
    other = await (await site.guest()).player_id()
    site.service.accounts.on_erase.append(faulty)
    site.clock.advance(8 * DAY)
    assert await eventually(is_erased)
    assert not (await site.store.read.players.get(stuck)).erased
    await site.stop()
    assert {entry["step"] for entry in no_errors if entry["log_level"] == "error"} == {
        "session expiry"
    }
    no_errors.clear()


async def test_guests_who_stay_away_are_forgotten_and_nobody_else_is(site):
    passer_by, series = await site.guest(), await site.guest()
    user = await site.telegram_user(7)
    await site.guest(token=series.token)
    ids = [await client.player_id() for client in (passer_by, series, user)]

    async def erased_once_there_are(count):
        erased = [(await site.store.read.players.get(one)).erased for one in ids]
        return sum(erased) >= count and erased

    site.clock.advance(8 * DAY)
    assert await eventually(lambda: erased_once_there_are(1)) == [True, False, False]
    site.clock.advance(173 * DAY)
    assert await eventually(lambda: erased_once_there_are(2)) == [True, True, False]


async def test_the_mini_app_follows_telegrams_language_until_one_is_chosen(site):
    async def launch(code):
        return await site.guest(initData=init_data(7, site.clock.now(), language=code))

    for code, language in (("de", "en"), ("hy", "ru"), (None, "ru")):
        user = await launch(code)
        assert (await user.connect()).me["language"] == language
    await user.call("profile/choose", name="language", value="en")
    assert (await (await launch("be")).connect()).me["language"] == "en"
