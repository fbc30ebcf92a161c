"""One person with several tabs, and a connection that comes and goes."""

import pytest
from playwright.async_api import expect

from tests.rig.browser import BrowserDriver, browsing
from tests.rig.driver import eventually
from tests.rig.relay import Relay
from tests.rig.site import init_data

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def another_tab(person, path):
    tab = BrowserDriver(await person.page.context.new_page(), person.url)
    tab.faults = person.faults
    await tab.open(path)
    return tab


async def test_other_tabs_follow_a_game_a_name_a_block_and_an_erasure(site, browser):
    async with browsing(browser, site.url) as ann:
        own, bob = await ann.arrive(site), await site.guest("Bob")
        await ann.open("/profile")
        history, friends = await another_tab(ann, "/history"), await another_tab(ann, "/friends")
        await expect(ann["count-games"]).to_have_text("0")
        _, sockets = await site.deal([own, bob])
        await sockets[1].move("resign")
        await expect(ann["count-games"]).to_have_text("1")
        await expect(history["past-game"]).to_contain_text("Bob")

        await bob.call("profile/rename", name="Robert")
        await expect(history["past-game"]).to_contain_text("Robert")
        await expect(friends.page.locator("main")).to_contain_text("Robert")
        await own.call("friends/block", person=await bob.player_id(), blocked=True)
        await friends["unblock"].wait_for()

        await own.call("profile/erase")
        await expect(ann["count-games"]).to_have_text("0")
        await expect(history["past-game"]).to_have_count(0)
        await expect(friends["unblock"]).to_have_count(0)


async def test_a_setting_in_one_tab_shows_in_the_other_and_undoes_nothing(site, browser):
    async with browsing(browser, site.url) as ann:
        own = await ann.arrive(site)
        await ann.open("/settings")
        second = await another_tab(ann, "/settings")
        await ann.tap("cloth-wine")
        await second.tap("back-frost")
        await expect(ann["back-frost"].locator("input")).to_be_checked()
        await expect(second["cloth-wine"].locator("input")).to_be_checked()
        saved = await site.store.read.visitors.preferences(await own.player_id())
        assert saved == {"cloth": "wine", "back": "frost"}


@pytest.mark.parametrize("closed_meanwhile", [False, True])
async def test_settings_chosen_with_no_connection_are_saved_when_it_is_back(
    site, browser, closed_meanwhile
):
    async with Relay(site.port) as network, browsing(browser, network.url) as ann:
        player_id, read = await (await ann.arrive(site)).player_id(), site.store.read
        await ann.open("/settings")
        network.cut()
        await ann.tap("cloth-wine", "reactions")
        await expect(ann["toast"]).to_contain_text("Not saved yet")
        await expect(ann["reactions"].locator("input")).not_to_be_checked()
        if closed_meanwhile:
            await ann.page.goto("about:blank")
        network.mend()
        if closed_meanwhile:
            await ann.open("/settings")

        async def saved():
            return (await read.players.get(player_id)).preferences.mute_reactions

        await eventually(saved)
        assert await read.visitors.preferences(player_id) == {"cloth": "wine"}


async def test_a_search_outlasts_one_of_its_tabs_and_cancel_stops_it_in_all(site, browser):
    async with browsing(browser, site.url) as ann:
        own = await ann.arrive(site)
        await ann.tap("play")
        second, third = await another_tab(ann, "/play"), await another_tab(ann, "/play")
        for tab in (ann, second, third):
            await tab["searching"].wait_for()
        async with second.page.expect_response("**/queue/cancel"):
            await second.page.evaluate("dispatchEvent(new Event('pagehide'))")
        await second.page.close()
        assert (await own.call("queue/renew"))["search"]
        await third.tap("cancel")
        await ann["again"].wait_for()


async def test_the_warning_before_erasing_names_telegram_only_for_its_users(site, browser):
    async with browsing(browser, site.url) as guest, browsing(browser, site.url) as user:
        await guest.open("/profile")
        await user.launch_in_telegram(init_data(7, site.clock.now()), "/profile")
        for person in (guest, user):
            await person.tap("erase")
            await expect(person.page.locator("dialog")).to_contain_text("for good")
        await expect(user.page.locator("dialog")).to_contain_text("Telegram")
        await expect(guest.page.locator("dialog")).not_to_contain_text("Telegram")


async def test_a_player_from_telegram_can_turn_announcements_off(site, browser):
    async with browsing(browser, site.url) as ann, browsing(browser, site.url) as guest:
        await guest.arrive(site)
        await guest.open("/settings")
        await expect(guest["invitations"]).to_be_visible()
        await expect(guest["announcements"]).to_have_count(0)
        await ann.launch_in_telegram(init_data(4242, site.clock.now()), "/settings")
        await ann.tap("announcements")

        async def saved():
            chat = await site.read.chats.get(4242)
            return (await site.read.players.get(chat.player_id)).preferences.mute_announcements

        await eventually(saved)
