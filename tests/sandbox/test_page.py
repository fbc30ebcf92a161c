"""The chat page in a real browser, with a toy bot behind it."""

import asyncio
import re
from contextlib import asynccontextmanager, suppress

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from playwright.async_api import expect

from bot.sandbox import add_chat_page, demo_telegram
from bot.sandbox.formatting import plain
from tests.rig.browser import DESKTOP, PHONE, open_browser
from tests.rig.process import free_port
from tests.sandbox.toy_bot import ToyBot

expect.set_options(timeout=60_000)


@pytest.fixture
def telegram():
    return demo_telegram(None)


@pytest.fixture
async def server(telegram, base_url):
    toy = asyncio.create_task(ToyBot(telegram, base_url).run())
    async with page_server(telegram, free_port()) as server:
        yield server
    toy.cancel()
    with suppress(asyncio.CancelledError):
        await toy


def page_server(telegram, port):
    app = web.Application()
    add_chat_page(app, telegram)
    return TestServer(app, port=port)


@asynccontextmanager
async def open_page(server, viewport=DESKTOP, locale="en-GB"):
    """Opens the page, and fails the test if a script does or the CSP is broken."""
    async with open_browser() as browser:
        page = await browser.new_page(viewport=viewport, locale=locale)
        errors = []
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda line: "Security Policy" in line.text and errors.append(line.text))
        await page.goto(str(server.make_url("/sandbox")))
        yield page
        assert errors == []


async def write(chat, text):
    await chat.get_by_test_id("input").fill(text)
    await chat.get_by_test_id("input").press("Enter")


def last_from_bot(chat):
    return chat.get_by_test_id("bot-message").last.get_by_test_id("text")


def button(chat, label):
    return chat.get_by_test_id("button").filter(has_text=label).last


async def test_a_join_button_leads_its_tapper_to_start_and_then_to_a_hand(server):
    async with open_page(server) as page:
        group, bob = page.get_by_test_id("chat-group"), page.get_by_test_id("chat-Bob")
        await expect(bob.get_by_test_id("intro")).to_contain_text("Deals cards.")
        await group.get_by_test_id("as-Bob").click()
        await button(group, "Join").click()
        await expect(bob.get_by_test_id("start")).to_have_attribute("data-invited", "")
        await bob.get_by_test_id("start").click()
        await expect(last_from_bot(bob)).to_have_text("text from Bob: /start seat")
        await button(group, "Open").click()
        await expect(last_from_bot(bob)).to_have_text("text from Bob: /start u")

        await bob.get_by_test_id("commands").click()
        await bob.get_by_test_id("command-hand").click()
        countdown = bob.get_by_test_id("time")
        await expect(countdown).to_have_text(re.compile(r"in \d+ seconds"))
        await expect(countdown).not_to_have_text(await countdown.inner_text())
        await expect(last_from_bot(bob).locator("b > i")).to_have_text("move")
        await expect(button(bob, "Wait")).to_be_disabled()

        await button(bob, "8♦️").click()
        await expect(bob.get_by_test_id("toast")).to_have_text("Bob played 8♦️")
        await expect(group.get_by_test_id("toast")).to_have_count(0)
        await button(bob, "far too long").click()
        await expect(bob.get_by_test_id("alert")).to_contain_text("Think again")
        await bob.get_by_test_id("alert-ok").click()
        await button(bob, "Take").click()
        await expect(last_from_bot(bob)).to_have_text("Taken.")
        await expect(bob.get_by_test_id("button")).to_have_count(0)


async def test_the_group_takes_replies_commands_and_new_players(server):
    async with open_page(server) as page:
        group = page.get_by_test_id("chat-group")
        await group.get_by_test_id("bot-message").get_by_test_id("reply").click()
        await write(group, "<img src=x> & <b>")
        await expect(last_from_bot(group)).to_have_text("reply from Alice: <img src=x> & <b>")
        await expect(group.get_by_test_id("text").locator("img")).to_have_count(0)
        await expect(group.get_by_test_id("quote")).to_contain_text("Hello!")

        for name in ("Юра", "Emma", "Finn"):
            await page.get_by_test_id("add-user").click()
            await expect(page.get_by_test_id(f"chat-{name}")).to_be_in_viewport()
        await expect(page.get_by_test_id("add-user")).to_be_disabled()
        await group.get_by_test_id("as-Finn").click()
        await group.get_by_test_id("command-link").first.click()
        await expect(group.get_by_test_id("user-message").last).to_contain_text("/hand@durak")
        await button(group, "K♥️").click()
        await expect(group.get_by_test_id("toast")).to_have_text("Finn played K♥️")


async def test_a_phone_shows_one_chat_and_marks_the_others(telegram, server):
    async with open_page(server, PHONE, "ru-RU") as page:
        group, dasha = page.get_by_test_id("chat-group"), page.get_by_test_id("chat-Даша")
        await expect(last_from_bot(group)).to_be_visible()
        await expect(dasha).to_be_hidden()
        user = list(telegram.users.values())[2]
        telegram.say(user, telegram.private_chat(user), "/hand")
        await expect(page.get_by_test_id("tab-Даша").get_by_test_id("unread")).to_have_text("1")
        await page.get_by_test_id("tab-Даша").click()
        await expect(group).to_be_hidden()
        await expect(page.get_by_test_id("unread")).to_have_count(0)
        await expect(dasha.get_by_test_id("time")).to_contain_text("через")

        long, short = button(dasha, "far too long"), button(dasha, "Take")
        widths = [(await key.bounding_box())["width"] for key in (long, short)]
        assert widths[0] == pytest.approx(widths[1], abs=1)
        assert await long.evaluate("key => key.scrollWidth > key.clientWidth")
        assert await page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]

        await expect(dasha.get_by_test_id("command-hand")).to_contain_text("Мои карты")
        await dasha.get_by_test_id("chat-menu").click()
        await dasha.get_by_test_id("client-en").click()
        await expect(dasha.get_by_test_id("command-hand")).to_contain_text("Show my hand")

        await expect(page.get_by_test_id("tab-group")).to_have_text("Группа")
        await page.get_by_test_id("page-en").click()
        await page.reload()
        await expect(page.get_by_test_id("tab-group")).to_have_text("Group")


async def test_faults_and_blocking_reach_the_bot(telegram, server):
    async with open_page(server) as page:
        alice = page.get_by_test_id("chat-Alice")
        await alice.get_by_test_id("start").click()
        await expect(last_from_bot(alice)).to_have_text("text from Alice: /start")
        await page.get_by_test_id("faults").click()
        await page.get_by_test_id("fault-429").click()
        await write(alice, "again")
        await expect(page.get_by_test_id("failed-call")).to_contain_text("429 sendMessage")
        await page.get_by_test_id("faults").click()
        await page.get_by_test_id("fault-clear").click()

        await alice.get_by_test_id("chat-menu").click()
        await alice.get_by_test_id("block-bot").click()
        await expect(alice.get_by_test_id("input")).to_be_hidden()
        [chat] = [chat for chat in telegram.chats.values() if chat.title == "Alice"]
        assert chat.status(telegram.bot) == "kicked"
        await alice.get_by_test_id("unblock").click()
        await write(alice, "back")
        await expect(last_from_bot(alice)).to_have_text("text from Alice: back")


async def test_the_page_catches_up_after_the_server_was_away(telegram, server):
    async with open_page(server) as page:
        alice, port = page.get_by_test_id("chat-Alice"), server.port
        await expect(alice.get_by_test_id("start")).to_be_visible()
        await server.close()
        await expect(page.get_by_test_id("offline")).to_be_visible()
        user = next(iter(telegram.users.values()))
        telegram.say(user, telegram.private_chat(user), "meanwhile")
        async with page_server(telegram, port):
            await expect(last_from_bot(alice)).to_have_text("text from Alice: meanwhile")
            await expect(page.get_by_test_id("offline")).to_be_hidden()


async def test_an_ephemeral_message_shows_only_to_its_receiver_until_it_vanishes(telegram, server):
    chat = next(chat for chat in telegram.chats.values() if not chat.is_private)
    bob = next(user for user in telegram.users.values() if user.name == "Bob")
    async with open_page(server) as page:
        group = page.get_by_test_id("chat-group")
        telegram.post_ephemeral(chat, telegram.bot, bob, content=plain("for Bob"))
        for reader, count in (("Bob", 1), ("Alice", 0), ("Bob", 1)):
            await group.get_by_test_id(f"as-{reader}").click()
            await expect(group.get_by_text("for Bob")).to_have_count(count)
        await page.get_by_test_id("faults").click()
        await page.get_by_test_id("fault-vanish").click()
        await expect(group.get_by_text("for Bob")).to_have_count(0)
