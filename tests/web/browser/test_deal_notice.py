"""A game that is dealt while its player is looking at something else."""

import pytest
from playwright.async_api import expect

from tests.rig.browser import browsing

pytestmark = pytest.mark.asyncio(loop_scope="module")

#: The page drops a sound that starts late, so its stopwatch is held for a slow machine.
COUNT_TONES = """window.tones = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (...when) { tones++; start.apply(this, when); };
performance.now = () => 0;"""


async def own_table(site, cup, own, rival):
    token = (await own.call("tables/open", setup={"clock": "0"}))["table"]
    await rival.call("tables/join", table=token)


async def invitation(site, cup, own, rival):
    await own.call("friends/invite", person=await rival.player_id())
    [offer] = (await rival.connect()).me["invitations"]
    await rival.call("friends/accept", invitation=offer["id"])


async def rematch(site, cup, own, rival):
    [game] = (await own.call("games/history"))["items"]
    for client in (own, rival):
        await client.call("tables/rematch", table=game["token"])


async def quick_match(site, cup, own, rival):
    for client in (own, await site.guest()):
        await client.call("queue/enter")


async def tournament(site, cup, own, rival):
    for client in (own, rival, await site.guest(), await site.guest()):
        await client.call("tournaments/enter", tournament=cup.token)
    site.clock.advance(cup.starts_at - site.clock.now())


@pytest.mark.parametrize("deal", [own_table, invitation, rematch, quick_match, tournament])
async def test_a_deal_during_a_computer_game_sounds_and_is_one_tap_away(site, cup, browser, deal):
    async with browsing(browser, site.url) as ann:
        await ann.page.add_init_script(COUNT_TONES)
        own, rival = await ann.arrive(site), await site.guest()
        _, sockets = await site.deal([own, rival])
        await sockets[1].move("resign")
        await ann.tap("computer", "deal")
        await expect(ann["actions"]).to_have_attribute("data-to-move", "true")
        practice = ann.table_token
        await ann.tap("menu")
        await ann.page.evaluate("tones = 0")

        await deal(site, cup, own, rival)
        await ann["dealt"].wait_for()
        await ann.page.wait_for_function("() => tones > 0")
        await ann.tap("dealt")
        await expect(ann["dealt"]).to_have_count(0)
        assert ann.table_token != practice
        assert len((await site.table(ann.table_token)).seats) == 2
        await expect(ann.page.locator('[data-testid^="card-"]').first).to_be_visible()


async def test_the_notice_stays_on_every_screen_until_it_is_closed_or_the_game_ends(site, browser):
    async with browsing(browser, site.url) as ann:
        await ann.page.add_init_script(COUNT_TONES)
        own = await ann.arrive(site)
        await ann.tap("tab-settings")
        _, sockets = await site.deal([own, await site.guest()], clock="0")
        await ann["dealt"].wait_for()
        await ann.page.wait_for_function("() => tones > 0")
        await ann.tap("tab-home")
        await ann["table-row"].wait_for()
        await expect(ann["dealt"]).to_be_visible()
        await sockets[1].move("resign")
        await expect(ann["dealt"]).to_have_count(0)

        await site.deal([own, await site.guest()], clock="0")
        await ann.tap("dismiss")
        await expect(ann["dealt"]).to_have_count(0)
