"""Waiting for a seat, removing someone, and phrases, in a browser."""

import pytest
from playwright.async_api import expect

from tests.rig.browser import browsing

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_a_watcher_takes_the_duraks_seat_and_teases_the_winner(browser, site):
    async with browsing(browser, site.url) as ann, browsing(browser, site.url) as cat:
        game, (_, bobs) = await site.deal([await ann.arrive(site), await site.guest("Bob")])
        for person in (ann, cat):
            await person.open(f"/t/{game}")
        await cat.tap("queue")
        await ann.tap("show-queue", "durak-leaves", "close")
        await bobs.move("resign")
        await expect(cat["queue-facts"]).to_contain_text("gives up the seat")
        await ann.tap("rematch")
        await expect(cat["rematch"]).to_have_text("Take the seat")
        await expect(cat["decline-rematch"]).to_be_visible()
        await cat.tap("rematch", "react", "phrase-no-peeking")
        await expect(ann["game"]).to_contain_text("No peeking!")
        await (await (await site.guest(token=await cat.token())).watch(cat.table_token)).move(
            "resign"
        )
        await expect(ann["result"]).to_be_visible()
        await cat.tap("react", "phrase-next-time")
        await expect(ann["toast"]).to_contain_text("I’ll get you yet!")


async def test_the_host_removes_someone_and_lets_them_back(browser, site):
    async with browsing(browser, site.url) as ann, browsing(browser, site.url) as bob:
        host = await ann.arrive(site)
        table = (await host.call("tables/open", setup={"seats": "3"}))["table"]
        for person in (ann, bob):
            await person.open(f"/t/{table}")
        await bob.tap("join")
        await ann.tap("remove", "confirm")
        await expect(bob["lobby"]).to_contain_text("The host has removed you")
        await expect(bob["join"]).to_have_count(0)
        assert await ann.serious_axe_findings() == []
        await ann.tap("let-back")
        await expect(bob["join"]).to_be_visible()
