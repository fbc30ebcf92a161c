"""Teams, showing, matches and a newcomer's first game, by taps."""

import asyncio
from random import Random

import pytest
import pytest_asyncio
from playwright.async_api import expect

from tests.rig.browser import browsing
from tests.rig.decks import TEAM_HANDS, TWO, Dealer
from tests.rig.secrecy import leaks
from tests.rig.site import SiteDriver

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest_asyncio.fixture(loop_scope="module")
async def site(tmp_path, no_errors):
    async with SiteDriver(tmp_path, random=Dealer()) as running:
        yield running


async def play_on(socket):
    """Takes or passes whenever it may, which ends a game soon."""
    random = Random(1)
    while await socket.until(lambda: socket.is_to_move or socket.table["game"]["result"]) is True:
        version, decline = socket.table["version"], socket.table["game"]["choice"]["decline"]
        await socket.move(decline["move"] if decline else await socket.any_move(random))
        await socket.until(lambda version=version: socket.table["version"] > version)


async def test_two_against_two_from_the_form_through_a_show_to_the_next_game(site, browser):
    async with browsing(browser, site.url, locale="ru-RU") as ann:
        await ann.open("/create")
        await ann.tap("set-teams", "match-2", "section-game", "variant-transfer")
        await ann.tap("section-customs", "showing-on", "open", "pick-blue")
        await expect(ann["side-blue"].get_by_test_id("sitter")).to_have_count(1)
        await expect(ann["summary"]).to_contain_text("с проездным")
        assert await ann.serious_axe_findings() == []

        token, others = ann.table_token, [await site.guest(name) for name in "BCD"]
        # The last seat has the lowest trump, and leads to Ann.
        site.random.lay_out(*TEAM_HANDS[1:], TEAM_HANDS[0], trump="AH")
        for person, side in zip(others, ("red", "blue", "red"), strict=True):
            await person.call("tables/side", table=token, side=side)
        await expect(ann["note"]).to_contain_text("Ваш напарник")
        await expect(ann["note"]).to_contain_text("младший козырь")
        await expect(ann["seat-3"]).to_have_attribute("data-status", "partner")
        sockets = [await person.watch(token) for person in others]
        await sockets[2].move("lead 7S")
        await expect(ann["prompt"]).to_contain_text("показав")
        await ann.tap("card-7H")
        for verb in ("take", "beat", "transfer", "show"):
            await expect(ann[f"move-{verb}"]).to_be_in_viewport(ratio=1)
        assert await ann.serious_axe_findings() == []
        await ann.tap("move-show")
        await expect(ann["seat-1"].get_by_test_id("shown")).to_contain_text("7♥")
        assert "7H" in await ann.hand()

        for socket in sockets:
            await socket.until(lambda socket=socket: socket.table["version"] >= 2)
        await asyncio.gather(ann.play(), *map(play_on, sockets))
        record = (await site.game(token)).record
        assert str(record.moves[1].move) == "show 7H"
        assert leaks(ann.frames, record, 1) == []
        lost = 1 in record.replay().losers
        await expect(ann["result"]).to_have_attribute("data-outcome", "lost" if lost else "won")
        await expect(ann["rematch"]).to_have_text("Следующая партия")
        await ann.tap("rematch")
        for person in others:
            await person.call("tables/rematch", table=token)
        await expect(ann["note"]).to_contain_text("Ваш напарник")
        await expect(ann["table-detail"]).to_contain_text("0:1" if lost else "1:0")


async def test_a_newcomer_is_asked_once_and_simple_explains_itself(site, browser):
    async with browsing(browser, site.url) as ann:
        own, bob = await ann.arrive(site), await site.guest()
        question = ann.page.get_by_text("Which Durak do you play?")
        await expect(question).to_be_visible()
        assert await ann.serious_axe_findings() == []
        await ann.tap("variant-simple")
        await expect(question).to_be_hidden()
        await expect(ann["variant-simple"]).to_contain_text("5 cards")

        site.random.lay_out(*TWO, trump="QH")
        token, _ = await site.deal([own, bob])
        await ann.open(f"/t/{token}")
        await expect(ann["note"]).to_contain_text("You start")
        await expect(ann["note"]).to_contain_text("A five: two pairs and any card")
        await ann.tap("card-KD", "move-lead")
        await expect(ann["note"]).to_be_hidden()
        await ann.tap("menu", "fair-deal")
        await expect(ann["deal-hash"]).to_have_text((await site.table(token)).deal_hash)


async def test_a_rematch_shows_a_swap_and_its_rules_name_who_leads_at_the_durak(site, browser):
    async with browsing(browser, site.url) as ann:
        own, others = await ann.arrive(site), [await site.guest(name) for name in "BCD"]
        setup = {"set": "teams", "next": "at-durak", "clock": "0"}
        token = (await own.call("tables/open", setup=setup))["table"]
        for person, side in zip([own, *others], ("red", "blue") * 2, strict=True):
            await person.call("tables/side", table=token, side=side)
        for person in others[::2]:
            await (await person.watch(token)).move("resign")
        token = (await own.call("tables/rematch", table=token))["table"]
        await ann.open(f"/t/{token}")
        await ann.tap("swap")
        await expect(ann["side-red"]).to_contain_text("would swap")
        await others[0].call("tables/side", table=token, side="red")
        await expect(ann["side-blue"]).to_contain_text("you")
        for person in others[1:]:
            await person.call("tables/join", table=token)
        await ann.tap("menu", "rules")
        leader = (await site.game(token)).record.rules.first_leader
        await expect(ann.page.get_by_text(f"Seat {leader} starts.")).to_be_visible()


async def test_the_form_shows_the_game_chosen_at_home_though_no_set_has_it(site, browser):
    async with browsing(browser, site.url, locale="ru-RU") as ann:
        await ann.open()
        await ann.tap("variant-transfer", "create")
        await expect(ann["set-unnamed"]).to_contain_text("Переводной")
        await expect(ann["set-unnamed"].get_by_role("radio")).to_be_checked()
        await ann.tap("set-simple")
        await expect(ann["set-unnamed"]).to_have_count(0)
