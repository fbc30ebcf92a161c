"""The screens round the game, in Chromium."""

import json
import re
from pathlib import Path
from random import Random

import pytest
from playwright.async_api import expect

from bot.core.players import linking
from bot.core.ratings.skill import Rating
from bot.core.runtime.clock import DAY
from engine import Variant, read_record
from tests.rig.browser import AXE, DESKTOP, PHONE, browsing
from tests.rig.driver import eventually
from tests.rig.site import init_data
from tests.rig.site_clients import play

pytestmark = pytest.mark.asyncio(loop_scope="module")

#: Each with something that shows once it has loaded.
SCREENS = {
    "/": "accept",
    "/play": "searching",
    "/computer": "deal",
    "/create": "open",
    "/tables": "join",
    "/friends": "invite",
    "/history": "past-game",
    "/leaders": "leader",
    "/profile": "count-games",
    "/link": "link-number",
    "/rules": "variant-simple",
    "/settings": "volume",
    "/tournaments": "tournament-row",
    "/t/no-such-table": "empty",
}


async def downloaded(person, test_id):
    async with person.page.expect_download() as download:
        await person.tap(test_id)
    return Path(await (await download.value).path())


@pytest.mark.skipif(not AXE.exists(), reason="axe-core comes with `npm ci` in web/")
@pytest.mark.parametrize(
    ("viewport", "locale", "scheme"), [(PHONE, "ru-RU", "dark"), (DESKTOP, "en-GB", "light")]
)
async def test_axe_finds_nothing_serious_and_every_screen_fits_and_leads_on(
    site, cup, browser, viewport, locale, scheme
):
    async with browsing(browser, site.url, viewport, locale=locale, color_scheme=scheme) as ann:

        async def check(ready):
            await ann[ready].first.wait_for()
            assert await ann.serious_axe_findings() == [], ready
            assert await ann.page.evaluate("document.body.scrollWidth <= innerWidth"), ready
            assert await ann.page.locator('a[href^="#/"]').count() > 0, ready

        own, rival = await ann.arrive(site), await site.guest("W" * 20)
        async with site.store.transaction() as tx:
            await tx.online.ratings.save(await rival.player_id(), Variant.SIMPLE, Rating(games=10))
        finished, sockets = await site.deal([own, rival])
        await play(site, finished, sockets, Random(1), moves=4)
        await sockets[1].move("resign")
        await rival.call("friends/invite", person=await own.player_id())
        await rival.call("tables/open", public=True)
        lobby = (await own.call("tables/open"))["table"]
        for path, ready in {
            **SCREENS,
            f"/t/{lobby}": "invitation",
            f"/t/{finished}": "rating",
            f"/replay/{finished}": "review",
        }.items():
            await ann.open(path)
            await check(ready)

        others = [await site.guest() for _ in range(4)]
        running, _ = await site.deal([own, rival, *others], variant="transfer")
        await ann.open(f"/t/{running}")
        await check("actions")
        await ann.tap("menu")
        await check("resign")

        for guest in others:
            await guest.call("tournaments/enter", tournament=cup.token)
        site.clock.advance(cup.starts_at - site.clock.now())
        await ann.open(f"/tournaments/{cup.token}")
        await check("table-row")


async def test_the_set_up_is_saved_with_the_player_and_not_with_the_browser(site, browser):
    choices = ["face-folk", "back-frost", "cloth-wine", "size-large", "order-suit", "hand-left"]
    choices += ["speed-off", "theme-dark"]
    async with browsing(browser, site.url) as phone, browsing(browser, site.url) as laptop:
        await phone.launch_in_telegram(init_data(7, site.clock.now()), "/settings")
        await phone.tap(*choices, "fourColour", "sound-clock", "language-ru", "haptics")
        await expect(phone.page.locator("h1")).to_have_text("Настройки")
        player_id = await (await site.telegram_user(7)).player_id()

        async def saved():
            return (await site.store.read.visitors.preferences(player_id)).get("haptics") is False

        await eventually(saved)
        await laptop.launch_in_telegram(init_data(7, site.clock.now()), "/settings")
        for test_id in (*choices, "fourColour", "language-ru", "sound-turn"):
            await expect(laptop[test_id].locator("input")).to_be_checked()
        for test_id in ("sound-clock", "haptics"):
            await expect(laptop[test_id].locator("input")).not_to_be_checked()


async def test_in_telegram_the_page_opens_its_table_and_follows_the_theme(site, browser):
    token, _ = await site.deal([await site.telegram_user(7), await site.guest()])
    async with browsing(browser, site.url) as ann:
        signed = init_data(7, site.clock.now() - DAY, start_param=f"t_{token}")
        await ann.launch_in_telegram(signed, colour="#17212b")
        root = ann.page.locator("html")
        await expect(root).to_have_attribute("data-theme", "dark")
        await ann.page.locator('[data-testid^="card-"]').first.click()
        assert await ann.told("web_app_ready")
        assert await ann.told("web_app_trigger_haptic_feedback")
        await ann.hear_from_telegram("theme_changed", {"theme_params": {"bg_color": "#ffffff"}})
        await expect(root).to_have_attribute("data-theme", "light")

        # The session outlasts its initData.
        site.clock.advance(DAY / 2)
        await ann.page.reload()
        await expect(ann["game"]).to_be_visible()
        await ann.hear_from_telegram("back_button_pressed")
        await expect(ann["play"]).to_be_visible()


async def test_in_telegram_the_page_asks_to_write_only_when_the_bot_will_have_news(
    site, cup, browser
):
    async with browsing(browser, site.url) as ann:
        await ann.launch_in_telegram(init_data(7, site.clock.now()), f"/tournaments/{cup.token}")
        switch = ann["subscribe"].locator("input")
        for press, done, asked in (
            (None, expect(switch).not_to_be_checked, 0),
            ("subscribe", expect(switch).to_be_checked, 1),
            ("subscribe", expect(switch).not_to_be_checked, 1),
            ("enter", ann["withdraw"].wait_for, 2),
            ("withdraw", ann["enter"].wait_for, 2),
        ):
            if press:
                async with ann.page.expect_response(f"**/tournaments/{press}"):
                    await ann.tap(press)
            await done()
            assert len(await ann.told("web_app_request_write_access")) == asked, press


async def test_stale_init_data_says_what_to_do_and_makes_no_guest(site, browser):
    async with browsing(browser, site.url) as ann:
        await ann.launch_in_telegram(init_data(7, site.clock.now() - DAY - 1))
        await expect(ann.page.get_by_role("alert")).to_contain_text("open the game from the bot")
        assert await ann.token() is None


async def test_a_hint_a_resignation_and_the_game_stepped_through(site, browser):
    async with browsing(browser, site.url) as ann:
        await ann.open()
        await ann.tap("computer", "computer_level-easy", "deal")
        await ann.play(until_version=2)
        await ann.tap("hint")
        await expect(ann["advice"]).to_be_visible()
        await ann.tap("menu", "resign", "confirm")
        await ann["result"].wait_for()
        game = await site.game(ann.table_token)
        await ann.tap("home", "tab-profile", "history", "past-game", "step-next")
        await ann.page.keyboard.press("ArrowRight")
        await expect(ann["replay-screen"]).to_have_attribute("data-step", "2")
        await ann.tap("step-last")
        await expect(ann["replay-screen"]).to_have_attribute("data-step", str(len(game.moves)))
        assert read_record((await downloaded(ann, "record")).read_bytes()).moves == game.moves
        await ann.tap("review")
        await expect(ann["mistakes"]).to_be_visible()


async def test_a_name_stays_text_and_a_guest_can_link_export_and_erase(site, browser):
    async with browsing(browser, site.url) as ann:
        await ann.open("/profile")
        await ann["name"].fill("<i>a_b</i> &[")
        await ann["name"].press("Enter")
        await ann.tap("link")
        code = (await ann["link-address"].get_attribute("href")).partition("link_")[2]
        number, user = int(await ann["link-number"].inner_text()), await site.telegram_user(7)
        player_id = await user.player_id()
        async with site.store.transaction() as tx:
            assert await linking.redeem(tx, site.service, code, number, player_id)
        await ann["linked"].wait_for()

        await ann.open(f"/t/{(await user.call('tables/open'))['table']}")
        await expect(ann["sitter"]).to_contain_text("<i>a_b</i> &[")
        await ann.tap("tab-profile")
        assert "<i>a_b</i> &[" in str(json.loads((await downloaded(ann, "export")).read_bytes()))
        await ann.tap("erase", "confirm")
        await ann["play"].wait_for()
        await ann.tap("tab-profile")
        await expect(ann["name"]).to_have_value(re.compile("^Guest "))
        assert (await site.store.read.players.get(player_id)).erased


async def test_a_guest_is_led_through_a_tournament_and_can_watch_it(site, cup, browser):
    rivals = {name: await site.guest(name) for name in ("Bob", "Cat", "Dan")}

    async def resign(token):
        table = await site.table(token)
        for rival in rivals.values():
            if table.has_seated(await rival.player_id()):
                return await (await rival.watch(token)).move("resign")
        raise AssertionError("no rival sits there")

    async with browsing(browser, site.url) as ann:
        await ann.open("/tournaments")
        await ann.tap("tournament-row", "enter")
        await expect(ann["next-step"]).to_have_attribute("data-step", "await-start")
        for rival in rivals.values():
            await rival.call("tournaments/enter", tournament=cup.token)
        await ann.tap("tab-leaders")
        site.clock.advance(cup.starts_at - site.clock.now())

        await ann["actions"].wait_for()
        await resign(ann.table_token)
        await expect(ann["next-step"]).to_have_attribute("data-step", "await-round")
        await ann.tap("to-tournament", "table-row")
        await ann["actions"].wait_for()
        assert await ann.hand() == []
        await resign(ann.table_token)
        await expect(ann["next-step"]).to_have_attribute("data-step", "paired")

        site.clock.advance(cup.plan.break_seconds)
        await ann["actions"].wait_for()
        assert len(await ann.hand()) == 5
        await resign(ann.table_token)
        await expect(ann["next-step"]).to_contain_text("Your place: 1 of 4")
        await ann.tap("to-tournament")
        await expect(ann["podium"]).to_contain_text("Guest")
