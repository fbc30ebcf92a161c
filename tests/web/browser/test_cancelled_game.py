"""A game that an admin ends from the group's chat."""

import pytest
from playwright.async_api import expect

from tests.rig.browser import browsing

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_the_page_names_the_admin_until_they_are_erased(site, browser):
    async with browsing(browser, site.url) as ann:
        players = [await ann.arrive(site), await site.guest("Bob")]
        token, _ = await site.deal(players)
        await ann.open(f"/t/{token}")
        table, admin_id = await site.table(token), await (await site.telegram_user(7)).player_id()
        async with site.store.transaction() as tx:
            await site.service.lobbies.cancel(tx, table.id, admin_id, admin=True)
        await expect(ann["empty"]).to_contain_text("Tanya\u2069, an admin of the group, has ended")
        async with site.store.transaction() as tx:
            await site.service.accounts.erase(tx, admin_id)
        await expect(ann["empty"]).to_contain_text("An admin of the group has ended this game.")
