"""How the table fits a phone, upright and sideways, and follows the player's set-up."""

import re
from itertools import combinations

import pytest
from playwright.async_api import expect

from tests.rig.browser import PHONE, browsing
from tests.rig.site_clients import catch_up

pytestmark = pytest.mark.asyncio(loop_scope="module")

SIDEWAYS = {"width": 740, "height": 360}
SCREENS = [PHONE, {"width": 320, "height": 568}, SIDEWAYS, {"width": 640, "height": 320}]
CONTROLS = ".game .button, .game input"
RUSSIAN = re.compile("[а-я]{4}")


async def turn(person, viewport):
    """Resizes the screen, and waits for the table to be laid out on it."""
    await person.page.set_viewport_size(viewport)
    await person.page.evaluate(
        "async () => { for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame); }"
    )


async def boxes(person, selector):
    found = await person.page.locator(selector).evaluate_all(
        "all => all.map((one) => one.getBoundingClientRect().toJSON())"
    )
    assert found, selector
    return found


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
    return across > 0.5 and down > 0.5


async def check_controls(person):
    """Each is whole on the screen, and none lies on another."""
    controls, screen = await boxes(person, CONTROLS), person.page.viewport_size
    for box in controls:
        assert 0 <= box["left"] < box["right"] <= screen["width"], screen
        assert 0 <= box["top"] < box["bottom"] <= screen["height"], screen
    assert not any(overlap(*pair) for pair in combinations(controls, 2))


async def check_note_on_every_screen(person):
    for viewport in SCREENS:
        await turn(person, viewport)
        [note] = await boxes(person, ".advice")
        needed = await boxes(person, f".felt, {CONTROLS}")
        assert [box for box in needed if overlap(note, box)] == [], viewport
        await expect(person["advice"]).to_be_in_viewport(ratio=0.99)
        assert await person["advice"].evaluate("note => note.scrollHeight <= note.clientHeight")
        await check_controls(person)


async def names_shown(person):
    """The rivals' labels, none of which the browser may have cut."""
    labels = person.page.locator(".felt-name")
    assert await labels.evaluate_all("all => all.every((e) => e.scrollWidth <= e.clientWidth)")
    return set(await labels.all_inner_texts()) - {"You", "Вы"}


async def show_hint(site, person, seats):
    own = await person.arrive(site)
    choices = {"variant": "transfer", "computer_seats": str(seats), "computer_level": "medium"}
    for name, value in choices.items():
        await own.call("profile/choose", name=name, value=value)
    await person.open(f"/t/{(await own.call('tables/against-computer'))['table']}")
    await expect(person["actions"]).to_have_attribute("data-to-move", "true")
    await person.tap("hint")
    await person["advice"].wait_for()


async def take_until(site, client, cards):
    """A game in which the client has taken this many cards, and faces an attack."""
    token, (own, rival) = await site.deal([client, await site.guest("Bob")], variant="throw-in")
    while True:
        await catch_up(site, token, [own, rival])
        mover = own if own.is_to_move else rival
        game = mover.table["game"]
        if mover is own and game["phase"] == "defend" and len(game["hand"]) >= cards:
            return token, own
        choice = game["choice"]
        if mover is rival and game["phase"] == "defend" and choice["moves"]:
            move = choice["moves"][0]
        else:
            move = choice["decline"] or (await mover.select(choice["playable"][:1]))["moves"][0]
        await mover.move(move["move"])


async def show_mistake(site, person):
    client, mistakes = await person.arrive(site), []
    while not mistakes:
        token, own = await take_until(site, client, cards=10)
        await own.move("resign")
        mistakes = (await client.call("games/review", table=token))["mistakes"]
    await person.open(f"/replay/{token}")
    await person.tap("review")
    if mistakes[0]["missedWin"]:
        await person["answer"].first.click()
    await person["show-mistake"].first.click()
    await person["advice"].wait_for()


async def choose_in_settings(person, choice):
    await person.tap("menu", "settings", choice, "close")


@pytest.mark.parametrize("locale", ["en-GB", "ru-RU"])
async def test_a_hint_covers_nothing_and_five_computers_are_told_apart(site, browser, locale):
    async with browsing(browser, site.url, locale=locale) as ann:
        await show_hint(site, ann, seats=6)
        await check_note_on_every_screen(ann)
        for viewport in SCREENS:
            await turn(ann, viewport)
            assert len(await names_shown(ann)) == 5


async def test_a_reviews_note_covers_nothing_and_follows_the_language(site, browser):
    async with browsing(browser, site.url) as ann:
        await show_mistake(site, ann)
        await check_note_on_every_screen(ann)
        own = await site.guest(token=await ann.token())
        await own.call("profile/choose", name="language", value="ru")
        await expect(ann["advice"]).to_contain_text("Лучше")
        assert not re.search("[a-z]", await ann["advice"].inner_text())
        await check_note_on_every_screen(ann)


async def test_six_seats_with_like_names_are_told_apart(site, browser):
    names = ["Гость 1234", "Гость 1987", "Alexander Ivanov", "Alexandra Ivanova", "Alexander Li"]
    async with browsing(browser, site.url) as ann:
        rivals = [await site.guest(name) for name in names]
        token, _ = await site.deal([await ann.arrive(site), *rivals], variant="transfer")
        await ann.open(f"/t/{token}")
        for viewport in SCREENS:
            await turn(ann, viewport)
            shown = await names_shown(ann)
            assert len(shown) == 5
            assert {"1234", "1987"} <= {label[-4:] for label in shown}
        spoken = await ann.page.locator(".felt-seats").aria_snapshot()
        assert all(name in spoken for name in names)


async def test_sideways_a_two_row_hand_leaves_the_attack_and_the_buttons_usable(site, browser):
    async with browsing(browser, site.url) as ann:
        token, own = await take_until(site, await ann.arrive(site), cards=20)
        await ann.open(f"/t/{token}")
        for viewport in SCREENS[2:]:
            await turn(ann, viewport)
            hand, [attack] = (
                await boxes(ann, ".felt-hand-button"),
                await boxes(ann, ".felt-bout li"),
            )
            assert max(card["top"] for card in hand) - min(card["top"] for card in hand) > 35
            assert attack["width"] >= 50
            assert not any(overlap(attack, other) for other in hand)
            await check_controls(ann)
        await own.move("resign")
        await ann.tap("replay")
        await ann["review"].wait_for()
        for viewport in (*SCREENS, {"width": 844, "height": 390}, {"width": 820, "height": 600}):
            await turn(ann, viewport)
            await check_controls(ann)


async def test_a_hint_and_computers_names_follow_the_language_and_the_deck(site, browser):
    async with browsing(browser, site.url) as ann:
        await show_hint(site, ann, seats=2)
        await choose_in_settings(ann, "language-ru")
        await expect(ann["advice"]).to_contain_text(RUSSIAN)
        assert not re.search("[a-z]", await ann["advice"].inner_text())
        await expect(ann.page.locator(".felt-seats")).to_contain_text("Любитель")

        while not await (chip := ann["advice"].get_by_text(re.compile("[♦♣]")).first).count():
            await ann.play(until_version=int(await ann["game"].get_attribute("data-version")) + 1)
            await ann.tap("hint")
            await ann["advice"].wait_for()
        blue, green = "rgb(22, 96, 196)", "rgb(19, 128, 63)"
        await choose_in_settings(ann, "fourColour")
        await expect(chip).to_have_css("color", blue if "♦" in await chip.inner_text() else green)


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
async def test_the_focus_goes_to_rematch_once_the_keys_have_rested(site, browser, motion):
    async with browsing(browser, site.url, reduced_motion=motion) as ann:
        token, sockets = await site.deal([await ann.arrive(site), await site.guest()])
        await ann.page.clock.install()
        await ann.open(f"/t/{token}")
        await ann.page.locator(".felt-hand-button").first.focus()
        await ann.page.clock.pause_at(await ann.page.evaluate("Date.now() / 1000 + 5"))
        await sockets[1].move("resign")
        await ann["rematch"].wait_for()
        for _ in range(10):
            await ann.page.clock.run_for(300)
            await ann.page.keyboard.down("Enter")
            await expect(ann["rematch"]).not_to_be_focused(timeout=5000)
        await ann.page.clock.resume()
        await expect(ann["rematch"]).to_be_focused()
        await ann["rematch"].evaluate("button => { button.onclick = () => (window.pressed = 1); }")
        await ann.page.keyboard.down("Enter")
        await ann.page.keyboard.up("Enter")
        assert not await ann.page.evaluate("window.pressed")
        await ann.page.keyboard.press("Enter")
        await ann["sitter"].first.wait_for()


async def test_with_no_rematch_the_focus_goes_to_the_first_way_on(site, browser):
    async with browsing(browser, site.url) as ann:
        token, sockets = await site.deal([await site.guest(), await site.guest()])
        await ann.open(f"/t/{token}")
        await ann["actions"].wait_for()
        await sockets[0].move("resign")
        await expect(ann["home"]).to_be_focused()
