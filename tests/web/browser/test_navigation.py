"""No dead end: the page's arrow, the browser's Back, Telegram's Back, and links that are wrong."""

from random import Random

import pytest
from playwright.async_api import expect

from tests.rig.browser import browsing
from tests.rig.relay import Relay
from tests.rig.site import init_data
from tests.rig.site_clients import play

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_going_back_on_the_page_retraces_the_way_as_the_browser_does(site, browser):
    async with browsing(browser, site.url) as ann:
        await ann.open("/settings")
        await ann.tap("tab-home")
        for screen in ("computer", "create", "tables", "friends", "learn"):
            await ann.tap(screen, "back")
        await ann.tap("learn", "rules", "back")
        await ann.tap("lesson-beat", "back")
        await ann["go-on"].wait_for()
        await ann.tap("back")
        await ann.tap("create", "open", "leave")
        await ann["play"].wait_for()
        # Not to the table that was left, and not through those screens.
        for ready in ("open", "play", "volume"):
            await ann.page.go_back()
            await ann[ready].wait_for()


async def test_the_browsers_back_does_not_start_a_search(site, browser):
    async with browsing(browser, site.url) as ann:
        own = await ann.arrive(site)
        await ann.tap("play")
        await ann["searching"].wait_for()
        async with ann.page.expect_response("**/queue/cancel"):
            await ann.tap("tab-settings")
        await ann.page.go_back()
        await ann["again"].wait_for()
        assert (await own.call("queue/renew"))["search"] is None
        await ann.tap("again")
        await ann["searching"].wait_for()
        await ann.tap("cancel")
        await ann["play"].wait_for()


async def test_telegrams_back_closes_a_sheet_and_then_goes_where_the_arrow_does(site, browser):
    token, sockets = await site.deal([await site.telegram_user(7), await site.guest()])
    await sockets[1].move("resign")
    async with browsing(browser, site.url) as ann:
        await ann.launch_in_telegram(init_data(7, site.clock.now()), f"/t/{token}")
        await ann.tap("replay", "review")
        for ready in ("step-next", "result", "play"):
            await ann.hear_from_telegram("back_button_pressed")
            await expect(ann.page.locator("dialog")).to_have_count(0)
            await ann[ready].wait_for()
        assert (await ann.told("web_app_setup_back_button"))[-1] == {"is_visible": False}


async def test_a_wrong_link_says_so_and_a_full_stop_does_not_spoil_a_right_one(site, browser):
    async with browsing(browser, site.url) as ann:
        for path in ("/nowhere", "/t/", "/replay/%20", "/rules/more", f"/t/{'x' * 65}"):
            await ann.open(path)
            await expect(ann["empty"]).to_contain_text("This link leads nowhere")
            await ann.tap("back")
            await ann["play"].wait_for()
        await ann.open("/tournaments/unknown")
        await ann.tap("home")
        await ann["play"].wait_for()
        await ann.open(f"/t/{(await (await site.guest()).call('tables/open'))['table']}).")
        await expect(ann["join"]).to_be_visible()


async def test_a_screen_that_found_no_connection_loads_when_it_is_back(site, browser):
    async with Relay(site.port) as network, browsing(browser, network.url) as ann:
        await ann.open()
        network.cut()
        await ann["offline"].wait_for()
        await ann.tap("tab-profile")
        await ann["retry"].wait_for()
        network.mend()
        await expect(ann["count-games"]).to_have_text("0")


async def test_an_empty_leaderboard_leads_to_a_search_for_its_own_game(site, browser):
    async with browsing(browser, site.url) as ann:
        await ann.open("/leaders")
        await ann.tap("variant-transfer")
        await ann.tap("play")
        await expect(ann["searching"]).to_contain_text("Transfer")


async def test_every_back_from_a_table_finds_the_list_with_its_filter_and_page(site, browser):
    for variant in ["transfer"] * 9 + ["simple"] * 2:
        host, setup = await site.guest(), {"variant": variant, "clock": "0"}
        token = (await host.call("tables/open", setup=setup, public=True))["table"]
        await (await site.guest()).call("tables/join", table=token)
    async with browsing(browser, site.url) as ann:
        await ann.launch_in_telegram(init_data(7, site.clock.now()))
        await ann.tap("tables", "show-games")
        await ann["filter-variant"].select_option("transfer")
        await ann.tap("next-page")
        for back in (
            ann.page.go_back,
            lambda: ann.tap("back"),
            lambda: ann.hear_from_telegram("back_button_pressed"),
        ):
            await expect(ann["table-row"]).to_have_count(1)
            await ann.tap("table-row", "menu", "close")
            await back()
            await expect(ann["filter-variant"]).to_have_value("transfer")
        await ann.page.reload()
        await expect(ann["table-row"]).to_have_count(1)

        await ann.tap("back", "tables")
        await expect(ann["filter-variant"]).to_have_value("any")


async def test_the_browsers_back_closes_a_sheet_and_no_sheet_costs_an_extra_back(site, browser):
    async with browsing(browser, site.url) as ann:
        await site.deal([await ann.arrive(site), await site.guest()])
        await ann.tap("table-row", "menu", "rules")
        await ann.page.go_back()
        await expect(ann.page.locator("dialog")).to_have_count(0)
        await ann.tap("menu", "close", "menu")
        await ann.page.reload()
        await ann["actions"].wait_for()
        await ann.page.go_back()
        await ann["play"].wait_for()


async def test_leaving_a_table_after_a_sheet_does_not_leave_it_in_the_history(site, browser):
    async with browsing(browser, site.url) as ann:
        token, _ = await site.deal([await ann.arrive(site), await site.guest()])
        await ann.tap("tab-settings")
        await ann.open(f"/t/{token}")
        await ann.tap("menu", "close", "back")
        await ann["play"].wait_for()
        await ann.page.go_back()
        await ann["volume"].wait_for()


async def test_a_reload_keeps_the_step_of_a_replay(site, browser):
    async with browsing(browser, site.url) as ann:
        token, sockets = await site.deal([await ann.arrive(site), await site.guest()])
        await play(site, token, sockets, Random(1), moves=3)
        await sockets[1].move("resign")
        await ann.open(f"/replay/{token}")
        await ann.tap("step-next", "step-next")
        await expect(ann["replay-screen"]).to_have_attribute("data-step", "2")
        await ann.page.reload()
        await expect(ann["replay-screen"]).to_have_attribute("data-step", "2")


async def test_an_entrant_is_asked_before_another_timed_game(site, browser, cup):
    async with browsing(browser, site.url) as ann:
        client = await ann.arrive(site)
        await client.call("tournaments/enter", tournament=cup.token)
        site.clock.advance(cup.starts_at - site.clock.now() - 60)
        await ann.tap("play", "wait")
        await ann["again"].wait_for()
        assert await site.store.read.online.tickets.get(await client.player_id()) is None
        await ann.tap("cancel", "create", "open", "play-anyway")
        await ann["leave"].wait_for()
