"""A game that an admin ends from the group's chat."""

import pytest
from playwright.async_api import expect

from tests.web.browser.visitor import visiting

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_the_page_names_the_admin_until_they_are_erased(venue, browser):
    async with visiting(browser, venue.url) as ann:
        players = [await ann.arrive(venue), await venue.guest("Bob")]
        token, _ = await venue.deal(players)
        await ann.open(f"/t/{token}")
        table, admin_id = await venue.table(token), await (await venue.telegram_user(7)).player_id()
        async with venue.store.transaction() as tx:
            await venue.service.lobbies.cancel(tx, table.id, admin_id, admin=True)
        await expect(ann["empty"]).to_contain_text("Tanya\u2069, an admin of the group, has ended")
        async with venue.store.transaction() as tx:
            await venue.service.accounts.erase(tx, admin_id)
        await expect(ann["empty"]).to_contain_text("An admin of the group has ended this game.")
