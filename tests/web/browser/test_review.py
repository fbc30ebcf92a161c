import pytest
from playwright.async_api import expect

from engine import read_record
from tests.engine.ai.test_solver import MISSED_WIN
from tests.rig.browser import browsing
from tests.rig.decks import Dealer
from tests.rig.site import SiteDriver
from tests.rig.teams import play_on

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_a_review_shows_the_line_of_a_missed_win_and_what_was_good(tmp_path, browser):
    record, dealer = read_record(MISSED_WIN + "2 lead 6H\n2 resign\n"), Dealer()
    dealer.decks.append(record.deck)
    async with SiteDriver(tmp_path, random=dealer) as site, browsing(browser, site.url) as bob:
        client = await bob.arrive(site)
        token, _ = await site.deal([await site.guest("Ann"), client], variant="simple")
        lines = [f"{played.seat} {played.move}" for played in record.moves]
        await play_on(site, (await site.table(token)).id, lines)

        found = await client.call("games/review", table=token)
        (missed,) = [one for one in found["mistakes"] if one["step"] == len(record.moves) - 2]
        assert (missed["flawCode"], missed["proved"]) == ("win-to-loss", True)
        assert missed["line"][0][0] == {"own": True, "move": missed["better"]}

        await bob.open(f"/replay/{token}")
        await bob.tap("review")
        await expect(bob["mistakes"]).to_contain_text(missed["flaw"])
        offer = bob.page.locator(".mistake", has_text=f"Move {missed['step'] + 1} ")
        await expect(offer.get_by_test_id("missed-win")).to_be_visible()
        await expect(offer.get_by_text(missed["reason"])).to_be_hidden()
        for fold in ("answer", "line"):
            await offer.get_by_test_id(fold).click()
        await expect(offer.get_by_text(missed["reason"])).to_be_visible()
        await expect(offer.get_by_test_id("line-bout").first).to_be_visible()
        await expect(bob["good-move"]).to_have_count(len(found["goodMoves"]))
        assert await bob.serious_axe_findings() == []
