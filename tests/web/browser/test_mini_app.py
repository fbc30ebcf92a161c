"""Where Telegram's apps and Safari give a page less than Chromium does."""

import json

import pytest
from playwright.async_api import expect

from bot.core.runtime.clock import DAY
from engine import read_record
from tests.rig.browser import browsing
from tests.rig.chat import ChatDriver
from tests.rig.driver import eventually
from tests.rig.reading import is_to_move
from tests.rig.site import SiteDriver, init_data

pytestmark = pytest.mark.asyncio(loop_scope="module")

PUBLIC_URL = "https://durak.example.org"
#: As in Safari, audio starts only in the handler of a tap or a key.
STRICT_AUDIO = """
window.unlocked = false;
window.AudioContext = class extends AudioContext {
  get state() { return unlocked ? super.state : "suspended"; }
  resume() {
    unlocked ||= ["click", "touchend", "keydown"].includes(window.event?.type);
    return unlocked ? super.resume() : new Promise(() => {});
  }
};"""
NO_CLIPBOARD = {
    "missing": "window.clipboard = navigator.clipboard; delete Navigator.prototype.clipboard;",
    "refusing": "window.clipboard = navigator.clipboard;"
    " clipboard.writeText = () => Promise.reject(new DOMException('', 'NotAllowedError'));",
}


async def test_a_player_who_allows_messages_and_minimises_the_app_is_called(tmp_path, browser):
    async with ChatDriver(tmp_path) as chat, browsing(browser, chat.url) as web:
        chat.dealer.lay_out("6S 6D 8C 8S KH", "7S 9D 10C AS 6H", trump="QH", stock="JS JD JC QS")
        zoe = chat.telegram.add_user("Zoe")
        client = await chat.site.telegram_user(zoe.id)
        token, sockets = await chat.site.deal([await chat.site.guest(), client])
        await sockets[1].ask("watch", table=None)
        seat = await client.player_id(), (await chat.site.table(token)).id

        async def on_web(wanted):
            await chat.until(lambda: chat.service.presence.is_on_web(*seat) == wanted)
            await chat.settle()

        signed = init_data(zoe.id, chat.clock.now(), token=chat.bot_token)
        await web.launch_in_telegram(signed, f"/t/{token}")
        await on_web(True)
        # The service message is late, so only the page can tell the bot.
        chat.private(zoe).members[chat.telegram.bot.id] = "member"
        async with web.page.expect_response("**/profile/allow-messages"):
            await web.hear_from_telegram("write_access_requested", {"status": "allowed"})

        await web.hear_from_telegram("visibility_changed", {"is_visible": False})
        await on_web(False)
        await chat.wait(20)
        last = chat.private(zoe).last_message_id
        await sockets[0].move("lead 6S")
        await chat.settle()
        # Only a new message makes a sound.
        assert is_to_move(chat.hand(zoe))
        assert chat.hand(zoe).id > last

        await web.hear_from_telegram("visibility_changed", {"is_visible": True})
        await on_web(True)


@pytest.mark.parametrize(
    ("version", "event"), [("8.0", "web_app_request_file_download"), ("7.10", "web_app_open_link")]
)
async def test_telegram_is_given_an_address_for_each_file(tmp_path, browser, version, event):
    async with (
        SiteDriver(tmp_path, public_url=PUBLIC_URL) as site,
        browsing(browser, site.url) as ann,
    ):

        async def saved(test_id):
            await ann.page.evaluate("told.length = 0")
            await ann.tap(test_id)
            [request] = await eventually(lambda: ann.told(event))
            assert request["url"].startswith(f"{PUBLIC_URL}/")
            async with site.http.get(request["url"].replace(PUBLIC_URL, site.url)) as answer:
                return await answer.read()

        user = await site.telegram_user(7)
        token, sockets = await site.deal([user, await site.guest()])
        await sockets[0].move("resign")
        signed = init_data(7, site.clock.now())
        await ann.launch_in_telegram(signed, f"/replay/{token}", tgWebAppVersion=version)
        assert read_record(await saved("record")).moves == (await site.game(token)).moves
        await ann.open("/profile")
        assert json.loads(await saved("export")) == (await user.call("profile/export"))["data"]


async def test_old_launch_data_offers_to_close_the_app_and_not_to_try_again(site, browser):
    async with browsing(browser, site.url) as ann:
        await ann.launch_in_telegram(init_data(7, site.clock.now() - DAY - 1))
        await expect(ann.page.get_by_role("button")).to_have_text(["Close"])
        await ann.tap("close")
        assert await ann.told("web_app_close")


async def test_the_first_tap_unlocks_sound_before_any_is_played(site, browser):
    async with browsing(browser, site.url) as ann:
        await ann.page.add_init_script(STRICT_AUDIO)
        await ann.open()
        assert not await ann.page.evaluate("unlocked")
        await ann.tap("create")
        assert await ann.page.evaluate("unlocked")


@pytest.mark.parametrize("clipboard", NO_CLIPBOARD)
async def test_a_link_is_copied_without_the_clipboard_or_else_shown(site, browser, clipboard):
    async with browsing(browser, site.url, permissions=["clipboard-read"]) as ann:
        await ann.page.add_init_script(NO_CLIPBOARD[clipboard])
        token, _ = await site.deal([await ann.arrive(site), await site.guest()])
        await ann.open(f"/t/{token}")
        link, button = f"{site.url}/?t={token}", ann.page.get_by_text("Copy a link for spectators")
        await ann.tap("menu")
        await button.click()
        await expect(ann["toast"]).to_have_text("The link is copied.")
        assert await ann.page.evaluate("clipboard.readText()") == link

        await ann.page.evaluate("document.execCommand = () => false")
        await ann.tap("menu")
        await button.click()
        await expect(ann["watch-link"]).to_have_value(link)
