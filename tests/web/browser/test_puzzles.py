import pytest
from playwright.async_api import expect

from bot.core.tables.model import Seat, Table
from bot.core.tables.options import Setup
from engine import Verb
from tests.rig.browser import browsing
from tests.rig.puzzles import (
    MISSED,
    latest_attempt,
    miss_a_win,
    move_on_web,
    right_move,
    wrong_move,
)

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def make(person, site, player_id, choose):
    """Picks the cards, and presses the move's button unless they have gone by themselves."""
    await expect(person["actions"]).to_have_attribute("data-to-move", "true")
    seen = await latest_attempt(site, player_id)
    move, screen = choose(seen), person["puzzle-screen"]
    moved = person.page.locator(f'main:not([data-version="{seen.attempt.version}"])')
    for card in move.cards:
        await person.tap(f"card-{card}")
        await person.page.locator('[data-busy="false"], [data-testid="outcome"]').wait_for()
    if not await moved.count():
        assert move.verb is not Verb.BEAT or await person["move-beat"].count() == 1
        await person.tap(f"move-{move.verb}")
    await moved.wait_for()
    return await screen.get_attribute("data-stage")


async def test_the_days_puzzle_is_missed_retried_solved_and_shared(browser, site):
    permissions = ["clipboard-read", "clipboard-write"]
    async with browsing(browser, site.url, permissions=permissions) as ann:
        player_id = await (await ann.arrive(site)).player_id()
        await ann.open("/puzzle")
        await ann["actions"].wait_for()
        seen = await latest_attempt(site, player_id)
        assert await ann.hand() == sorted(map(str, seen.view.hand))
        assert await make(ann, site, player_id, wrong_move) in ("draws", "loses")
        await expect(ann["outcome"]).to_contain_text("Opponent")
        assert await ann.serious_axe_findings() == []
        await ann.page.reload()
        await ann.tap("retry")
        while await make(ann, site, player_id, right_move) == "playing":
            pass
        await expect(ann["outcome"]).to_contain_text("Solved in 2 tries")
        await expect(ann["puzzle-streak"]).to_contain_text("1 day in a row")
        await ann.tap("share")
        await ann.page.get_by_text("The result is copied").wait_for()
        copied = await ann.page.evaluate("navigator.clipboard.readText()")
        assert copied.endswith(f"🟥🟩 in 2 tries\n{site.url}/#/puzzle")

        await ann.tap("next-puzzle")
        await ann.page.wait_for_url("**/puzzles/*")
        await make(ann, site, player_id, wrong_move)
        await expect(ann["puzzle-rating"]).to_contain_text("−")
        await ann.tap("solution", "confirm")
        await expect(ann["outcome"]).to_have_attribute("data-stage", "shown")


async def test_a_missed_win_opens_as_a_puzzle_which_follows_another_page(browser, site):
    async with browsing(browser, site.url) as bob:
        client = await bob.arrive(site)
        ids = [await one.player_id() for one in (await site.guest(), client)]
        async with site.store.transaction() as tx:
            seats, now = tuple(map(Seat, ids)), site.clock.now()
            table = Table(0, "missed", Setup(MISSED.rules), ids[0], now, now, seats=seats)
            table = await site.service.changes.add(tx, table)
            await site.service.play.begin(tx, table, MISSED.deck)
        await miss_a_win(site, table.id)
        await bob.open("/replay/missed")
        await bob.tap("review")
        await bob["missed-win"].first.click()
        await expect(bob.page.locator("h1")).to_have_text("A missed win")
        info = await client.call("puzzles/open", attempt=int(bob.table_token))
        await move_on_web(site, client, info, wrong_move)
        await bob.tap(f"card-{(await bob.hand())[0]}")
        await bob["retry"].wait_for()
