"""Whole games in Chromium."""

import asyncio
import time
from random import Random

import pytest
from playwright.async_api import expect

from bot.sandbox import serve_bot_api
from engine import full_deck, parse_cards
from tests.rig.browser import DESKTOP, browsing
from tests.rig.process import BotProcess
from tests.rig.reading import is_to_move, screen_in
from tests.rig.recording import RecordingTelegram
from tests.rig.relay import Relay
from tests.rig.secrecy import leaks
from tests.rig.site import init_data
from tests.rig.tables import deal, gather
from tests.rig.tapping import PATIENCE, choose_button, play_out

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def outcome(person):
    return await person["result"].get_attribute("data-outcome")


async def test_guest_against_guest_from_the_invitation_to_the_rematch(site, browser):
    async with browsing(browser, site.url) as ann, browsing(browser, site.url, DESKTOP) as bob:
        await ann.open()
        await ann.tap("create", "section-game", "variant-transfer", "deck-24", "open")
        await bob.page.goto(await ann["invitation"].input_value())
        await bob.tap("join")
        await asyncio.gather(ann.play(), bob.play())

        record = (await site.game(ann.table_token)).record
        assert (record.rules.variant, record.rules.deck_size) == ("transfer", 24)
        durak, table = record.replay().result.durak, await site.table(ann.table_token)
        for person in (ann, bob):
            seat = table.number_of(await (await site.guest(token=await person.token())).player_id())
            expected = "drawn" if durak is None else "lost" if seat == durak else "won"
            assert await outcome(person) == expected
            assert leaks(person.frames, record, seat) == []

        await ann.tap("rematch")
        await expect(bob["rematch"]).to_have_text("Accept the rematch")
        await bob.tap("rematch")
        for person in (ann, bob):
            await expect(person["actions"]).to_be_visible()
        assert ann.table_token == bob.table_token != table.token


async def test_a_game_in_3d_with_a_switch_in_mid_game(site, browser):
    async with browsing(browser, site.url) as ann:
        scripts = []
        ann.page.on("request", lambda sent: sent.url.endswith(".js") and scripts.append(sent.url))
        await ann.open()
        await ann.tap("computer", "computer_level-easy", "deal")
        await ann.play(until_version=2)
        hand = await ann.hand()
        assert len(scripts) == 1
        await ann.tap("switch-view")
        await expect(ann["table"]).to_have_attribute("data-view", "3d")
        assert await ann.hand() == hand
        await ann.play()
        await expect(ann["table"]).to_have_attribute("data-view", "3d")
        assert (await site.game(ann.table_token)).state.result.ending == "played-out"


async def test_without_webgl_the_table_stays_flat_and_playable_by_keyboard(site, browser):
    async with browsing(browser, site.url) as ann:
        await ann.page.add_init_script(
            """const real = HTMLCanvasElement.prototype.getContext;
            HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
              return kind.includes("webgl") ? null : real.call(this, kind, ...rest);
            };"""
        )
        await ann.open()
        await ann.tap("computer", "computer_level-easy", "deal", "switch-view")
        await expect(ann["toast"]).to_contain_text("3D does not work")
        await expect(ann["table"]).to_have_attribute("data-view", "2d")
        ann.faults = [fault for fault in ann.faults if "WebGL" not in fault]
        await ann.play(until_version=8, press=ann.reach_by_keys)
        assert (await site.table(ann.table_token)).version >= 8


async def test_a_drag_a_waiting_throw_in_and_the_choice_between_beat_and_transfer(
    site, browser, monkeypatch
):
    # Seat 1 holds 7S 7D 6H and seat 2 holds 7H 8D; hearts are trumps.
    top = parse_cards("7S 7H 7D 8D 6H 9C 9S 10C 10S JC JS QC AH")
    deck = (*top, *(card for card in full_deck(36) if card not in top))
    monkeypatch.setattr("bot.core.tables.dealing.shuffled_deck", lambda *_: deck)

    async def moves():
        return [str(played.move) for played in (await site.game(token)).moves]

    async with (
        browsing(browser, site.url, locale="ru-RU") as ann,
        browsing(browser, site.url, locale="ru-RU") as bob,
    ):
        clients = [await ann.arrive(site), await bob.arrive(site)]
        token, sockets = await site.deal(clients, variant="transfer")
        leader, defender = (ann, bob) if sockets[0].is_to_move else (bob, ann)
        for person in (ann, bob):
            await person.open(f"/t/{token}")

        await leader.drag_to_middle("7S")
        await expect(leader["game"]).to_have_attribute("data-version", "1")
        await leader.tap("card-7D")
        await expect(leader["card-7D"]).to_have_attribute("data-waiting", "true")

        await defender["move-take"].wait_for()
        await defender.tap("card-9C")
        await expect(defender["toast"]).to_be_visible()
        await defender.drag_to_middle("7H")
        await expect(defender["move-transfer"]).to_be_in_viewport(ratio=1)
        assert await moves() == ["lead 7S"]
        await defender.tap("move-beat")
        await expect(defender["game"]).to_have_attribute("data-version", "3")
        await defender.drag_to_middle("8D")
        await expect(defender["card-8D"]).to_have_count(0)
        assert (await moves())[:4] == ["lead 7S", "beat 7S/7H", "add 7D", "beat 7D/8D"]


async def test_a_game_goes_on_through_a_dropped_socket_a_reload_and_a_kill(tmp_path, browser):
    async with (
        BotProcess(tmp_path, "web") as server,
        Relay(server.settings["web_port"]) as network,
        browsing(browser, network.url) as ann,
        browsing(browser, server.url) as bob,
    ):
        for person in (ann, bob):
            await person.open()
            await person.tap("play")
            await person["searching"].or_(person["game"]).wait_for()
        bobs_game = asyncio.create_task(bob.play())

        async def comes_back_the_same(from_version, mishap):
            await ann.play(until_version=from_version)
            before = await ann.hand(), await ann["game"].get_attribute("data-version")
            await mishap()
            await expect(ann["offline"]).to_be_hidden()
            await expect(ann["actions"]).to_have_attribute("data-to-move", "true")
            assert (await ann.hand(), await ann["game"].get_attribute("data-version")) == before

        async def drop():
            network.cut()
            await expect(ann["offline"]).to_be_visible()
            network.mend()

        async def kill():
            await server.kill()
            await expect(ann["offline"]).to_be_visible()
            await server.start()

        try:
            await comes_back_the_same(2, drop)
            await comes_back_the_same(5, ann.page.reload)
            await comes_back_the_same(8, kill)
            await asyncio.gather(ann.play(), bobs_game)
        finally:
            bobs_game.cancel()
        assert {await outcome(ann), await outcome(bob)} in ({"won", "lost"}, {"drawn"})
        assert "Traceback" not in server.log


async def test_web_against_chat_after_a_first_move_in_the_chat(tmp_path, browser):
    telegram = RecordingTelegram(tmp_path / "durak.db")
    async with (
        serve_bot_api(telegram) as api,
        BotProcess(
            tmp_path, bot_token=telegram.token, telegram_api_url=api, taps_per_second=0
        ) as bot,
        browsing(browser, bot.url) as web,
    ):
        group, (ann, bob) = gather(telegram, ["Ann", "Bob"])
        table = await deal(telegram, group, [ann, bob], "simple")
        bobs_game = asyncio.create_task(play_out(telegram, bob, table, Random(1)))
        try:
            chat = telegram.private_chat(ann)
            hand = await telegram.until(
                lambda: (shown := screen_in(chat, table)) and is_to_move(shown) and shown, PATIENCE
            )
            telegram.tap(ann, hand, choose_button(hand, Random(1)))

            [(token,)] = telegram.rows("SELECT token FROM tables WHERE id = ?", table)
            signed = init_data(ann.id, time.time(), token=telegram.token)
            await web.launch_in_telegram(signed, f"/t/{token}")
            await asyncio.gather(web.play(), bobs_game)
        finally:
            bobs_game.cancel()
        record, seat = telegram.record_of(table), telegram.seats_of(table)[ann.id]
        durak = record.replay().result.durak
        assert await outcome(web) == ("drawn" if not durak else "lost" if durak == seat else "won")
        assert leaks(web.frames, record, seat) == telegram.leaks(table) == []
