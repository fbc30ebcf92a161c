"""The search's screen, the question during a game against the computer, and the alert."""

import pytest
from playwright.async_api import expect

from tests.rig.browser import browsing

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_a_tick_widens_the_search_and_it_leads_to_a_lobby_that_opens_later(browser, site):
    async with browsing(browser, site.url) as ann:
        await ann.arrive(site)
        await ann.tap("play")
        await ann.tap("search-variant-transfer", "search-seats-3", "search-seats-2")
        await expect(ann["searching"]).to_contain_text("Simple, Transfer · for 3")
        await ann.tap("search-seats-3")
        await expect(ann["toast"]).to_contain_text("at least one")
        await expect(ann["search-seats-3"].locator("input")).to_be_checked()
        assert await ann.serious_axe_findings() == []
        bob = await site.guest("Bob")
        await bob.call("tables/open", setup={"variant": "transfer", "seats": "3"}, public=True)
        await expect(ann["lobby"]).to_contain_text("Bob")


async def test_a_game_against_the_computer_is_left_only_on_a_yes_and_waits(browser, site):
    async with browsing(browser, site.url) as ann:
        own, bob = await ann.arrive(site), await site.guest("Bob")
        await own.call("queue/enter", wish="usual")
        await site.wait(15)
        await ann.tap("play", "offer")
        await expect(ann["background"]).to_be_visible()
        practice = ann.table_token
        await ann.page.reload()
        assert (await bob.call("queue/enter"))["table"] is None
        await expect(ann["question"]).to_contain_text("Opponent found")
        await bob.call("queue/cancel")
        await expect(ann["toast"]).to_contain_text("That game is off")
        await bob.call("queue/enter")
        await ann.tap("switch")
        await expect(ann["game"]).to_contain_text("Bob")
        assert (await site.table(practice)).is_live


async def test_the_home_screen_counts_others_and_calls_once_when_asked(browser, site):
    async with browsing(browser, site.url) as ann:
        await ann.arrive(site)
        await ann.page.get_by_role("radio", name="Throw-in").click()
        await expect(ann["crowd"]).to_contain_text("Nobody is waiting")
        await ann.tap("alert")
        await expect(ann["alert-set"]).to_contain_text("Keep this page open")
        bob = await site.guest("Bob")
        await bob.call("queue/enter", wish={"variants": ["throw-in"], "seats": [2]})
        await expect(ann["alert-news"]).to_contain_text("Throw-in")
        await ann.page.reload()
        await expect(ann["crowd"]).to_contain_text("Waiting for a game: 1 (Throw-in)")
        await ann.tap("answer-alert")
        await expect(ann["game"]).to_contain_text("Bob")
        await expect(ann["alert-news"]).to_have_count(0)
