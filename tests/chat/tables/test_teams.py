"""Team tables in the chat, from /newgame to the boards."""

import re

import pytest

from bot.chat.tables.handlers.game_names import game_named
from bot.core.tables.model import HOLD_SECONDS, Side
from bot.pictures import result_picture
from engine import Variant
from tests.rig.core import refused
from tests.rig.menus import from_home
from tests.rig.reading import labels
from tests.rig.teams import TWO_A_SIDE, game_ending, play_on


def plain(message):
    return message.text.replace("\xa0", " ").replace("\u2060", "")


async def two_against_two(chat, options=()):
    """Ann and Cat are Red, in seats 1 and 3."""
    lobby = await chat.open(chat.ann, variant="2x2", options=options)
    for person, side in zip(chat.people, ("Red", "Blue", "Red", "Blue"), strict=False):
        await chat.tap(person, lobby, side)


async def resign(chat, person):
    question = await chat.say_in_private(person, "/resign")
    text = question.text
    await chat.tap(person, question, "Yes")
    return text


@pytest.mark.parametrize(
    ("typed", "game"),
    [
        *((f"2{sign}2", (None, 4)) for sign in ("x", "X", "х", "Х", "×", "v", " vs ", " на ")),
        ("3x3", (None, 6)),
        ("transfer 3v3", (Variant.TRANSFER, 6)),
        ("2х2 переводной дурак", (Variant.TRANSFER, 4)),
        ("throw-in", (Variant.THROW_IN, None)),
        (None, (None, None)),
    ],
)
def test_a_command_names_a_game_or_sides_or_both(typed, game):
    assert game_named(typed) == game


@pytest.mark.parametrize("typed", ["1x1", "2x3", "4x4", "1x3", "22x2", "9" * 90 + "x2"])
def test_sides_of_any_other_size_are_refused(typed):
    with refused("team-size"):
        game_named(typed)


async def test_newgame_opens_or_changes_a_lobby_and_says_what_cannot_be(chat):
    async def rules_after(command):
        await chat.say(chat.ann, command)
        rules = (await chat.read.tables.get(1)).setup.rules
        return rules.variant, rules.players, rules.has_teams

    assert "Simple has no teams" in (await chat.say(chat.ann, "/newgame simple 2x2")).text
    assert await rules_after("/newgame transfer 2x2") == (Variant.TRANSFER, 4, True)
    await chat.choose(chat.ann, chat.table(), "24 cards")
    assert await rules_after("/newgame 3×3") == (Variant.THROW_IN, 6, True)
    assert await rules_after("/newgame") == (Variant.THROW_IN, 6, True)
    assert await rules_after("/newgame simple") == (Variant.SIMPLE, 5, False)
    assert "has no teams" in (await chat.say_in_private(chat.bob, "/play 2x2")).text


async def test_a_lobby_lists_people_under_their_sides_and_says_what_is_missing(chat):
    lobby = await chat.open(chat.ann, variant="2x2")
    assert lobby.text.splitlines()[-1].startswith("Pick a side")
    await chat.tap(chat.bob, lobby, "Blue")
    assert "Red · 0 of 2\n\n🔵 Blue · 1 of 2\n▫️ Bob\n\n🎲 By lot\n👑 Ann" in lobby.text
    assert "2 more players are needed" in lobby.text
    assert (await chat.tap(chat.ann, lobby, "Blue")).text == "You play for Blue."
    assert "Blue has no free place" in (await chat.tap(chat.cat, lobby, "Blue")).text
    assert "2 are missing" in (await chat.tap(chat.ann, lobby, "Start")).text
    await chat.tap(chat.cat, lobby, "By lot")
    listed = await from_home(chat, chat.ann, "My games")
    assert "🔵 Ann, Bob 🎲 Cat" in plain(listed)


async def test_only_the_host_seats_a_computer_on_a_side(chat):
    lobby = await chat.open(chat.bob, variant="2x2")
    await chat.tap(chat.bob, lobby, next(key.text for key in lobby.buttons if "🤖" in key.text))
    assert (await chat.tap(chat.cat, lobby, "🔴 Expert")).text
    await chat.tap(chat.bob, lobby, "🔴 Expert")
    assert "Red · 1 of 2\n▫️ 🤖 Expert" in lobby.text


async def test_a_partner_s_link_seats_on_that_side_and_never_against_it(chat):
    lobby = await chat.say_in_private(chat.ann, "/newgame 2x2")
    await chat.tap(chat.ann, lobby, "Blue")
    link = "https://" + re.search(r"t\.me/\S+start=blue_\S+", lobby.text)[0]
    await chat.follow(chat.bob, link)
    assert "start=blue_" not in chat.hand(chat.ann).text
    shown = await chat.follow(chat.cat, link)
    assert "Blue has no free place" in chat.private(chat.cat).messages[-2].text
    assert [seat.side for seat in (await chat.read.tables.get(1)).seats] == [Side.BLUE] * 2
    await chat.tap(chat.cat, shown, "Red")
    assert "Red · 1 of 2\n▫️ Cat" in chat.hand(chat.ann).text


async def test_an_earlier_opponent_is_invited_as_a_partner(chat):
    await chat.deal(chat.ann, chat.bob)
    await resign(chat, chat.bob)
    lobby = await chat.say_in_private(chat.ann, "/newgame 2x2")
    await chat.tap(chat.ann, lobby, "Invite")
    answer = await chat.tap(chat.ann, chat.private(chat.ann).messages[-1], "As partner")
    assert "kept for two minutes" in answer.text
    invitation = chat.private(chat.bob).messages[-1]
    assert "as partners" in invitation.text
    await chat.tap(chat.bob, invitation, "Accept")
    assert "Red · 2 of 2\n👑 Ann\n▫️ Bob" in chat.hand(chat.bob).text


async def test_a_lobby_shows_an_invited_partner_s_place_until_the_answer(chat):
    await chat.deal(chat.ann, chat.bob)
    await resign(chat, chat.bob)
    await chat.tap(chat.ann, await chat.say_in_private(chat.ann, "/newgame 2x2"), "Invite")
    await chat.tap(chat.ann, chat.private(chat.ann).messages[-1], "As partner")
    assert "👑 Ann\n✉️ a partner is invited\n\n🔵" in chat.hand(chat.ann, 2).text
    await chat.tap(chat.bob, chat.private(chat.bob).messages[-1], "Decline")
    assert "👑 Ann\n\n🔵" in chat.hand(chat.ann, 2).text


async def between_games_of_a_match(chat):
    await two_against_two(chat, ["Match to 2"])
    for person in (chat.bob, chat.dan):
        await resign(chat, person)
    await chat.tap(chat.ann, chat.hand(chat.ann), "Next game")
    return chat.table(2)


async def test_a_match_goes_on_after_a_break_longer_than_seats_are_held(chat):
    lobby = await between_games_of_a_match(chat)
    await chat.wait(HOLD_SECONDS)
    assert "The match is waiting for its players" in lobby.text
    for person in (chat.dan, chat.cat):
        await chat.tap(person, lobby, "Join")
    assert "By lot\n" not in lobby.text
    await chat.tap(chat.bob, chat.hand(chat.bob, 1), "Next game")
    assert "Ann + Cat 0 · Bob + Dan 1" in plain(chat.table(2))


async def test_a_tap_on_a_full_side_offers_a_swap(chat):
    lobby = await between_games_of_a_match(chat)
    assert "You will swap" in (await chat.tap(chat.ann, lobby, "Blue")).text
    assert "Ann would like to change sides. To swap, tap Red." in lobby.text
    assert (await chat.tap(chat.bob, lobby, "Red")).text == "You play for Red."
    assert "🔄" not in lobby.text
    assert "Ann" in lobby.text.partition("🔵 Blue")[2]


@pytest.mark.parametrize("panel", ["", "Game and deck", "Customs", "Who leads", "Seats, clock"])
async def test_a_panel_of_a_crowded_team_table_fits_a_phone(chat, panel):
    lobby = await chat.open(*chat.people[:5], variant="transfer 3x3")
    for label in filter(None, ("Options", panel)):
        await chat.tap(chat.ann, lobby, label)
    # A phone shows 40 letters in a line and 32 lines, and a row of buttons is two lines high.
    text_lines = sum(len(line) // 40 + 1 for line in lobby.text.splitlines())
    assert text_lines + 2 * len(lobby.keyboard) <= 32


async def test_every_screen_of_a_game_marks_the_sides(chat):
    await two_against_two(chat)
    assert re.findall(r"([🔴🔵]) (\w+)", plain(chat.table())) == [
        ("🔴", "Ann"), ("🔵", "Bob"), ("🔴", "Cat"), ("🔵", "Dan"),
    ]  # fmt: skip
    assert re.findall(r"(\w+) 🤝", chat.hand(chat.bob).text) == ["Dan"]
    assert "🤝" not in chat.table().text


@pytest.mark.slow
async def test_a_side_s_loss_with_epaulettes_is_the_same_everywhere(chat, monkeypatch):
    asked, run = [], chat.service.workers.run

    async def noting(work, *arguments):
        asked.extend([arguments] * (work is result_picture))
        return await run(work, *arguments)

    monkeypatch.setattr(chat.service.workers, "run", noting)
    deck, lines = game_ending(TWO_A_SIDE, durak=2, epaulettes=2)
    chat.dealer.decks.append(deck)
    await two_against_two(chat, ("24 cards", "First bout: 6", "Manual pass"))
    await play_on(chat, 1, list(lines))
    await chat.wait(0)
    for message in chat.table(), chat.hand(chat.ann), chat.hand(chat.dan):
        assert "Blue are the duraks: Bob, Dan\n🎖 Bob gets epaulettes" in message.text
        assert "Team rating" in message.text
    assert "Your side wins!" in chat.hand(chat.cat).text
    assert "Your side has lost." in chat.hand(chat.dan).text
    assert "You get epaulettes" in chat.hand(chat.bob).text

    [(_, verdict, rows, _, _, epaulettes)] = await chat.until(lambda: asked)
    assert (verdict, epaulettes) == ("Blue are the duraks: Bob, Dan", ["9", "9"])
    assert [(row.name, row.side, row.durak, row.note) for row in rows] == [
        ("Ann", "red", False, ""),
        ("Cat", "red", False, ""),
        ("Bob", "blue", True, "with epaulettes"),
        ("Dan", "blue", True, ""),
    ]
    board = (await chat.say(chat.ann, "/top")).text
    assert re.search(r"Bob · .* · 🎖2", board)
    assert "Ann and Cat · won 1 of 1" in board
    assert "Bob, Dan" in board
    profile = await from_home(chat, chat.bob, "Profile")
    assert "Epaulettes received: 2" in profile.text
    assert "Teams: ⭐" in profile.text
    await chat.tap(chat.bob, profile, "Top")
    await chat.tap(chat.bob, profile, "Teams")
    assert "✓Teams" in labels(profile)
    assert "9 more" in profile.text
    history = plain(await from_home(chat, chat.dan, "Profile", "History"))
    assert re.search(r"🤡 .* Throw-in 2×2 .*\n.* · with Bob · against Ann, Cat", history)


async def test_a_leaver_is_told_what_it_costs_and_is_not_told_of_a_win(chat):
    await two_against_two(chat)
    assert "even if your side wins" in await resign(chat, chat.ann)
    await resign(chat, chat.bob)
    assert "your whole side loses" in await resign(chat, chat.dan)
    assert "Your side wins!" in chat.hand(chat.cat).text
    assert "counts as a loss for you" in chat.hand(chat.ann).text
    assert "Blue are the duraks: Bob, Dan" in chat.hand(chat.ann).text
