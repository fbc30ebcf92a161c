"""Reporting, and reading what a moderator has done."""

import pytest
from playwright.async_api import expect

from bot.core.moderation.model import SanctionKind
from tests.rig.browser import browsing

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_a_player_is_reported_from_the_game_its_result_its_replay_and_the_list(site, browser):
    async with browsing(browser, site.url) as ann:
        own, bob = await ann.arrive(site), await site.guest("Bob")
        token, sockets = await site.deal([own, bob])

        async def report(reason, *way):
            await ann.tap(*way, "report", f"report-{reason}")
            await expect(ann[f"report-{reason}"]).to_be_hidden()
            await expect(ann["toast"]).to_contain_text("report is sent")

        await ann.open(f"/t/{token}")
        await report("stalling", "menu")
        await sockets[1].move("resign")
        await expect(ann["result"]).to_be_visible()
        await report("cheating")
        await ann.open(f"/replay/{token}")
        await report("name", "review")
        await ann.open("/friends")
        await report("name", "player")
        sent = await site.read.online.reports.made_by(await own.player_id())
        assert [one.reason for one in sent] == ["stalling", "cheating", "name"]
        assert {(one.name, one.table_id) for one in sent} == {("Bob", (await site.table(token)).id)}


async def test_a_sanction_is_shown_until_it_has_been_read(site, browser):
    async with browsing(browser, site.url) as ann:
        player = await (await ann.arrive(site)).player_id()
        await site.do(site.service.sanctions.impose, player, SanctionKind.BAN, 1)
        await ann.page.reload()
        await expect(ann["sanction"]).to_contain_text("banned you")
        async with ann.page.expect_response("**/sanctions/read"):
            await ann.tap("understood")
        await expect(ann["sanction"]).to_be_hidden()
        assert (await site.read.online.sanctions.of_player(player))[0].told
