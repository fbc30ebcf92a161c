"""What a rematch's lobby tells each of those who look at it."""

import pytest
from playwright.async_api import expect

from tests.web.browser.visitor import visiting

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def offer_rematch(venue, asker, rival):
    game, (socket, _) = await venue.deal([asker, rival])
    await socket.move("resign")
    return game, (await asker.call("tables/rematch", table=game))["table"]


async def test_a_rematch_can_be_declined_and_its_lobby_tells_everyone_the_truth(browser, venue):
    async with (
        visiting(browser, venue.url) as ann,
        visiting(browser, venue.url) as bob,
        visiting(browser, venue.url) as eve,
    ):
        game, lobby = await offer_rematch(venue, await ann.arrive(venue), await bob.arrive(venue))
        await ann.open(f"/t/{lobby}")
        await eve.open(f"/t/{lobby}")
        await expect(eve["lobby"]).to_contain_text("held for another player")
        await expect(eve["join"]).to_have_count(0)
        await bob.open(f"/t/{game}")
        await bob.tap("decline-rematch")
        await expect(bob["rematch"]).to_have_text("Rematch")
        await expect(ann["lobby"]).to_contain_text("The rematch is off")
        await expect(eve["lobby"]).to_contain_text("There is a seat for you")


async def test_accepting_a_changed_rematch_shows_the_change_and_asks_again(browser, venue):
    async with visiting(browser, venue.url) as bob:
        ann = await venue.guest("Ann")
        game, lobby = await offer_rematch(venue, ann, await bob.arrive(venue))
        await ann.call("tables/choose", table=lobby, option="clock", value="30")
        await bob.open(f"/t/{game}")
        await bob.tap("rematch")
        await expect(bob["changes"]).to_contain_text("1 min → 30 s")
        await bob.tap("join")
        await expect(bob["game"]).to_be_visible()
