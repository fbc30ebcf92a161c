import pytest
from playwright.async_api import expect

from tests.rig.browser import browsing

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_a_kazakh_browser_gets_russian_until_the_globe_says_otherwise(site, browser):
    async with browsing(browser, site.url, locale="kk-KZ") as ann:
        await ann.open()
        await expect(ann["play"]).to_have_text("Быстрая игра")
        await expect(ann["play"]).to_be_in_viewport()
        await expect(ann["language"]).to_be_in_viewport()
        await expect(ann["computer"]).to_be_in_viewport()
        await ann.tap("language", "language-en")
        await expect(ann["play"]).to_have_text("Play now")
        await ann.tap("never-played")
        await ann["go-on"].wait_for()
        await ann.page.reload()
        await expect(ann.page.locator("h1")).to_have_text("Learn to play")
