"""What the result says."""

import re

import pytest
from playwright.async_api import expect

from tests.rig.browser import browsing

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_leavers_are_told_of_in_their_order_and_the_first_is_the_durak(site, browser):
    async with browsing(browser, site.url) as ann:
        guests = [await ann.arrive(site), await site.guest("Bob"), await site.guest("Cat")]
        token, sockets = await site.deal(guests)
        await ann.open(f"/t/{token}")
        leavers = zip(sockets[1:], ("Bob", "Cat"), strict=True)
        leavers = sorted(leavers, key=lambda leaver: -leaver[0].table["seat"])
        for socket, _ in leavers:
            await socket.move("resign")
        first, second = (name for _, name in leavers)
        told = f"You win!.?{first}.? left the game..?{second}.? left the game.Durak: .?{first}"
        await expect(ann["result"]).to_contain_text(re.compile(told))
        await ann.open("/leaders")
        await expect(ann["games-to-rank"]).to_have_text(
            "Play 9 more rated games to be listed here."
        )


async def test_a_game_that_the_clock_ends_says_so_and_why_it_is_unrated(site, browser):
    async with browsing(browser, site.url) as ann:
        token, _ = await site.deal([await ann.arrive(site), await site.guest()])
        while (table := await site.table(token)).is_live:
            for number, seat in enumerate(table.seats, 1):
                if seat.turn is not None:
                    await site.service.clocks.start(table.id, number, seat.turn)
            site.clock.advance(60)
            await site.service.scheduler.tick()
        await ann.open(f"/t/{token}")
        await expect(ann["result"]).to_contain_text(re.compile("Your time ran out|ran out of time"))
        await expect(ann["result"]).to_contain_text("Not rated: the durak never made a move.")
