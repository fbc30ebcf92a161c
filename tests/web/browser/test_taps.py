"""A tap does only what the person saw and meant."""

import asyncio
import json
from contextlib import asynccontextmanager
from random import Random

import pytest
from playwright.async_api import expect

from engine import full_deck, parse_cards
from tests.rig.browser import browsing
from tests.rig.site_clients import catch_up, play

pytestmark = pytest.mark.asyncio(loop_scope="module")

#: The page's clock stands still at this second, so a slow machine's double tap is still one.
NOW = 1_800_000_000


@asynccontextmanager
async def with_a_finger(browser, site):
    async with browsing(browser, site.url, has_touch=True) as person:
        await person.page.clock.set_fixed_time(NOW)
        yield person


async def touch(person, target):
    """Taps its middle, and returns a function that taps about there again."""
    await target.tap(trial=True)
    box = await target.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    await person.page.touchscreen.tap(x, y)
    return lambda: person.page.touchscreen.tap(x + 3, y - 2)


async def seat_at_a_known_deal(site, monkeypatch, person, cards, *, leads, **setup):
    """The cards go to the leader and the defender in turn. Returns the token and rival's socket."""
    top = parse_cards(cards)
    deck = (*top, *(card for card in full_deck(36) if card not in top))
    monkeypatch.setattr("bot.core.tables.dealing.shuffled_deck", lambda *_: deck)
    clients = [await person.arrive(site), await site.guest()]
    while True:
        token, (own, rival) = await site.deal(clients, variant="throw-in", clock="0", **setup)
        if own.is_to_move == leads:
            break
        await rival.move("resign")
    await person.open(f"/t/{token}")
    await person["actions"].wait_for()
    return token, rival


async def moves(site, token):
    return [str(played.move) for played in (await site.game(token)).moves]


#: The leader holds 7S 6H 9C 10C JC QC, the defender 8S 9D 10D JD QD KD; hearts are trumps.
NO_PAIRS = "7S 8S 6H 9D 9C 10D 10C JD JC QD QC KD AH 6C 7C"


@pytest.mark.parametrize("view", ["2d", "3d"])
async def test_a_double_tap_on_the_card_that_ends_a_bout_leads_nothing(
    site, browser, monkeypatch, view
):
    async with with_a_finger(browser, site) as ann:
        token, rival = await seat_at_a_known_deal(site, monkeypatch, ann, NO_PAIRS, leads=False)
        if view == "3d":
            await ann.tap("switch-view")
        await expect(ann["table"]).to_have_attribute("data-view", view)
        await rival.move("lead 7S")
        await ann["move-take"].wait_for()
        again = await touch(ann, ann["card-8S"])
        await expect(ann["card-9D"]).to_have_attribute("data-playable", "true")
        await again()
        assert await ann.page.locator('[aria-pressed="true"]').count() == 0
        assert await moves(site, token) == ["lead 7S", "beat 7S/8S", "pass"]

        await ann.page.clock.set_fixed_time(NOW + 0.6)
        await again()
        await expect(ann["game"]).to_have_attribute("data-version", "4")


async def test_enter_pressed_twice_on_the_card_that_ends_a_bout_leads_nothing(
    site, browser, monkeypatch
):
    async with with_a_finger(browser, site) as ann:
        token, rival = await seat_at_a_known_deal(site, monkeypatch, ann, NO_PAIRS, leads=False)
        await rival.move("lead 7S")
        await ann["move-take"].wait_for()
        await ann["card-8S"].press("Enter")
        await expect(ann["card-9D"]).to_have_attribute("data-playable", "true")
        await expect(ann.page.locator('[data-testid^="card-"]:focus')).to_have_count(1)
        await ann.page.keyboard.press("Enter")
        assert await ann.page.locator('[aria-pressed="true"]').count() == 0
        assert await moves(site, token) == ["lead 7S", "beat 7S/8S", "pass"]


async def test_a_double_tap_on_the_yes_to_resigning_leaves_the_result_on_screen(site, browser):
    async with with_a_finger(browser, site) as ann:
        token, _ = await site.deal([await ann.arrive(site), await site.guest()])
        await ann.open(f"/t/{token}")
        await ann.tap("menu", "resign")
        again = await touch(ann, ann["confirm"])
        await ann["result"].wait_for()
        await expect(ann.page.locator("dialog")).to_have_count(0)
        await again()
        assert ann.table_token == token
        await expect(ann["result"]).to_be_visible()


async def test_a_double_tap_on_the_last_take_leaves_the_result_on_screen(site, browser):
    async with with_a_finger(browser, site) as ann:
        clients = [await ann.arrive(site), await site.guest()]
        token, sockets = await site.deal(clients, variant="simple", clock="0")
        own, rival = sockets
        # She takes everything, until the rival has led their last card.
        while own.table["game"]["stock"] or rival.table["game"]["hand"]:
            mover = own if own.is_to_move else rival
            game = mover.table["game"]
            if game["phase"] == "lead":
                await mover.move(f"lead {game['hand'][0]}")
            elif mover is own or not game["choice"]["moves"]:
                await mover.move("take")
            else:
                await mover.move(game["choice"]["moves"][0]["move"])
            await catch_up(site, token, sockets)
        await ann.open(f"/t/{token}")
        again = await touch(ann, ann["move-take"])
        await ann["result"].wait_for()
        await again()
        assert ann.table_token == token
        await expect(ann["result"]).to_be_visible()


async def test_a_double_tap_on_add_friend_asks_one_however_late_the_list_changes(site, browser):
    async with with_a_finger(browser, site) as ann:
        own = await ann.arrive(site)
        for name in ("Bob", "Cat"):
            _, sockets = await site.deal([own, await site.guest(name)])
            await sockets[1].move("resign")
        await ann.tap("friends")

        async def slowly(route):
            await ann.page.clock.set_fixed_time(NOW + 2)
            await route.continue_()

        await ann.page.route("**/friends/change", slowly)
        again = await touch(ann, ann["friend-ask"].first)
        await ann["friend-withdraw"].wait_for()
        await again()
        assert await ann.page.locator('[aria-busy="true"]').count() == 0
        assert len((await own.call("friends/list"))["asked"]) == 1


async def test_a_double_tap_on_next_in_a_replay_is_two_steps(site, browser):
    async with with_a_finger(browser, site) as ann:
        token, sockets = await site.deal([await ann.arrive(site), await site.guest()])
        await play(site, token, sockets, Random(1), moves=3)
        await sockets[1].move("resign")
        await ann.open(f"/replay/{token}")
        again = await touch(ann, ann["step-next"])
        await again()
        await expect(ann["replay-screen"]).to_have_attribute("data-step", "2")


async def test_a_tap_as_the_rival_resigns_does_not_leave_the_result(site, browser):
    async with with_a_finger(browser, site) as ann:
        token, sockets = await site.deal([await ann.arrive(site), await site.guest()])
        await ann.open(f"/t/{token}")
        await ann["actions"].wait_for()
        await sockets[1].move("resign")
        again = await touch(ann, ann["home"])
        assert ann.table_token == token
        await ann.page.clock.set_fixed_time(NOW + 0.6)
        await again()
        await ann["play"].wait_for()


async def test_a_tap_as_the_list_shifts_joins_no_other_table(site, browser):
    async with with_a_finger(browser, site) as ann:
        own = await ann.arrive(site)
        await (await site.guest("Bob")).call("tables/open", public=True)
        await ann.open("/tables")
        await ann["join"].wait_for()
        await (await site.guest("Cat")).call("tables/open", public=True)
        await expect(ann["join"]).to_have_count(2)
        await touch(ann, ann["join"].first)
        assert await ann.page.locator('[aria-busy="true"]').count() == 0
        assert ann.page.url.endswith("/tables")
        assert (await own.connect()).me["tables"] == []


async def test_quick_taps_on_two_neighbouring_cards_pick_both(site, browser, monkeypatch):
    async with with_a_finger(browser, site) as ann:
        three_sevens = "7S 8S 7D 9D 7C 10D 6H JD JC QD QC KD AH"
        await seat_at_a_known_deal(site, monkeypatch, ann, three_sevens, leads=True)
        boxes = [await ann[f"card-{card}"].bounding_box() for card in ("7S", "7D", "7C")]
        _, left, right = sorted(boxes, key=lambda box: box["x"])
        border, y = (left["x"] + left["width"] + right["x"]) / 2, right["y"] + right["height"] / 3
        for x in (border - 11, border + 11):
            await ann.page.touchscreen.tap(x, y)
        await expect(ann.page.locator('[aria-pressed="true"]')).to_have_count(2)


async def test_an_answer_about_picked_cards_is_dropped_once_the_table_has_moved_on(
    site, browser, monkeypatch
):
    sent, held, asked = [], asyncio.Queue(), asyncio.Event()

    def hold_answers(page):
        server = page.connect_to_server()

        def from_page(text):
            sent.append(json.loads(text)["type"])
            if sent.count("select") == 2:
                asked.set()
            server.send(text)

        def from_server(text):
            if "fault" in json.loads(text):
                held.put_nowait(lambda: page.send(text))
            else:
                page.send(text)

        page.on_message(from_page)
        server.on_message(from_server)

    async with browsing(browser, site.url) as ann:
        await ann.page.route_web_socket("**/api/socket", hold_answers)
        two_sevens = "7S 8S 7D 9D 6H 10D 10C JD JC QD QC KD AH"
        token, rival = await seat_at_a_known_deal(site, monkeypatch, ann, two_sevens, leads=True)
        await (await (await site.guest(token=await ann.token())).watch(token)).move("lead 7S")
        await expect(ann["game"]).to_have_attribute("data-version", "1")
        await ann.tap("card-7D")
        late_answer = await held.get()
        await catch_up(site, token, [rival])
        await rival.move("take")
        await expect(ann["game"]).to_have_attribute("data-version", "2")
        late_answer()

        # The card stays picked, and what it can do now is asked afresh.
        await asyncio.wait_for(asked.wait(), 60)
        (await held.get())()
        await expect(ann["move-add"]).to_be_visible()
        assert "move" not in sent


async def checked(person):
    ticked = person.page.locator("label:has(:checked)")
    return await ticked.evaluate_all("all => all.map((label) => label.dataset.testid)")


async def test_after_a_refused_choice_the_form_shows_what_will_be_created(site, browser):
    async with browsing(browser, site.url) as ann:
        await ann.open("/create")
        await ann.tap("set-throw-in", "seats-6", "section-game", "deck-24")
        await ann["toast"].wait_for()
        shown = await checked(ann)
        assert {"seats-6", "deck-36"} <= set(shown)
        await ann.tap("open")
        await ann["lobby"].wait_for()
        assert await checked(ann) == shown


async def test_a_lobby_and_a_switch_show_no_choice_that_was_not_taken(site, browser):
    async with browsing(browser, site.url) as ann:
        own = await ann.arrive(site)
        opened = await own.call("tables/open", setup={"variant": "throw-in", "seats": "6"})
        await ann.open(f"/t/{opened['table']}")
        await ann["lobby"].wait_for()
        before = await checked(ann)
        await ann.page.route("**/tables/publish", lambda route: route.abort())
        await ann.tap("section-game", "deck-24")
        await ann["toast"].wait_for()
        assert await checked(ann) == before
        await ann.tap("public")
        await expect(ann["toast"]).to_contain_text("onnection")
        assert await checked(ann) == before
