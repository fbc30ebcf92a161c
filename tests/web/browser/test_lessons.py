"""The lessons on the card table."""

import pytest
from playwright.async_api import expect

from tests.rig.browser import browsing

pytestmark = pytest.mark.asyncio(loop_scope="module")

#: What the texts tell a learner to tap, a move at a time.
COURSE = (
    ("card-JS", "card-6D"),
    ("card-7H",),
    ("move-take", "card-9C"),
    ("card-6S card-6D card-8C", "move-beat", "card-8S card-8D card-QS card-QD card-KC"),
    ("card-7S", "card-JC", "move-pass"),
    ("card-8D",),
    ("card-10D", "card-6H"),
)


async def test_a_newcomer_is_told_of_a_slip_and_comes_through_to_a_first_game(browser, site):
    async with browsing(browser, site.url) as ann:
        await ann.open("/learn")
        await ann.tap("go-on")
        for slip, words in (("card-7S", "is lower"), ("move-take", "Taking is allowed")):
            await ann.tap(slip)
            await expect(ann["tip"]).to_contain_text(words)
        assert await ann.serious_axe_findings() == []
        for moves in COURSE:
            for move in moves:
                task = await ann["task"].inner_text()
                await ann.tap(*move.split())
                await expect(ann["task"]).not_to_have_text(task, timeout=20_000)
                await expect(ann["task"]).not_to_be_empty(timeout=20_000)
            await ann.tap("next-lesson")
            await expect(ann["next-lesson"]).to_be_hidden()
        await ann.tap("first-game-transfer")
        await expect(ann.page.locator("h1")).to_have_text("Transfer")
        table = await site.table(ann.table_token)
        assert {seat.computer for seat in table.seats} == {None, "easy"}
