"""What a rematch's lobby tells each of those who look at it."""

import pytest
from playwright.async_api import expect

from tests.rig.browser import browsing

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def offer_rematch(site, asker, rival):
    game, (socket, _) = await site.deal([asker, rival])
    await socket.move("resign")
    return game, (await asker.call("tables/rematch", table=game))["table"]


async def test_a_rematch_can_be_declined_and_its_lobby_tells_everyone_the_truth(browser, site):
    async with (
        browsing(browser, site.url) as ann,
        browsing(browser, site.url) as bob,
        browsing(browser, site.url) as eve,
    ):
        game, lobby = await offer_rematch(site, await ann.arrive(site), await bob.arrive(site))
        await ann.open(f"/t/{lobby}")
        await eve.open(f"/t/{lobby}")
        await expect(eve["lobby"]).to_contain_text("held for another player")
        await expect(eve["join"]).to_have_count(0)
        await bob.open("/history")
        await expect(bob["awaited"]).to_be_visible()
        await bob.open(f"/t/{game}")
        await expect(bob["decline-rematch"]).to_be_visible()
        await expect(bob["awaited"]).to_have_count(0)
        await bob.tap("decline-rematch")
        await expect(bob["rematch"]).to_have_text("Rematch")
        await expect(ann["lobby"]).to_contain_text("The rematch is off")
        await expect(eve["lobby"]).to_contain_text("There is a seat for you")


async def test_accepting_a_changed_rematch_shows_the_change_and_asks_again(browser, site):
    async with browsing(browser, site.url) as bob:
        ann = await site.guest("Ann")
        game, lobby = await offer_rematch(site, ann, await bob.arrive(site))
        await ann.call("tables/choose", table=lobby, option="clock", value="30")
        await bob.open(f"/t/{game}")
        await bob.tap("rematch")
        await expect(bob["changes"]).to_contain_text("1 min → 30 s")
        await bob.tap("join")
        await expect(bob["game"]).to_be_visible()
