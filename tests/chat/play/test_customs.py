"""Showing a trump, a first bout without transfers and a partner's place, in the chat."""

import pytest

from bot.chat.play.move_input.base import Draft
from bot.core.play.model import Cause, Game
from engine import Move
from tests.chat.play.test_every_move import hand_for, sight_for
from tests.engine.positions import position
from tests.rig.reading import held


async def seven_led(chat, *options):
    """Hearts are trumps, and Bob has to answer Ann's seven."""
    chat.dealer.lay_out("7S 6H JS JD KS KD", "7H 7D 9C 10C QS AH", trump="KH")
    await chat.deal(chat.ann, chat.bob, variant="transfer", options=options)
    await chat.play(chat.ann, "7♠️")


async def test_a_trump_is_shown_with_one_tap_and_everyone_is_told(chat):
    await seven_led(chat, "Show a trump")
    assert "Show 7♥️, and the attack goes on" in chat.hand(chat.bob).text
    await chat.play(chat.bob, "Show: 7♥️")
    assert await chat.moves() == ["1 lead 7S", "2 show 7H"]
    assert len(held(chat.hand(chat.bob))) == 6
    assert "You have shown 7♥️" in chat.hand(chat.bob).text
    for screen in (chat.table(), chat.hand(chat.ann)):
        assert "Bob transfers by showing 7♥️" in screen.text
        assert "Bob has shown 7♥️" in screen.text
    await chat.restart()
    await chat.play(chat.ann, "Beat: J♠️")
    assert "Bob has shown 7♥️" in chat.table().text
    await chat.play(chat.bob, "Pass")
    assert "has shown" not in chat.table().text


@pytest.mark.parametrize(
    ("label", "move"), [("Beat", "beat 7S/7H"), ("Transfer", "transfer 7H"), ("Show", "show 7H")]
)
async def test_a_tap_on_the_trump_asks_what_it_is_for(chat, label, move):
    await seven_led(chat, "Show a trump")
    await chat.play(chat.bob, "7♥️")
    assert "What will you do with 7♥️?" in chat.hand(chat.bob).text
    await chat.play(chat.bob, f"{label}: 7♥️")
    assert (await chat.moves())[1] == f"2 {move}"


async def test_a_transfer_in_the_first_bout_is_refused_with_the_reason(chat):
    await seven_led(chat, "Transfer later")
    assert "ransfer:" not in " ".join(button.text for button in chat.hand(chat.bob).buttons)
    assert "the first bout cannot be transferred" in await chat.play(chat.bob, "7♦")


def test_a_lone_player_is_told_that_they_play_a_partners_place():
    state = position("8D 9D", "7D", "", "7C", variant="throw-in", teams="on", leader=2)
    game = Game((), state).after(2, Move.parse("lead 7D"), Cause.PLAYER)
    assert "You are playing for a partner" in hand_for(sight_for(game, 1), Draft(), "en").text
    assert "играет за вышедшего напарника" in hand_for(sight_for(game, 4), Draft(), "ru").text


async def test_the_rules_explain_every_custom_and_a_table_its_own(chat):
    rules = await chat.say_in_private(chat.ann, "/rules")
    assert "Epaulettes" in rules.text
    await chat.tap(chat.ann, rules, "Teams and customs")
    for title in ("Teams.", "Showing a trump.", "No draws.", "Redeal.", "Match."):
        assert title in rules.text
    await chat.tap(chat.ann, rules, "Back")
    assert "Seat 1 starts" in rules.text
    options = ("Show a trump", "No draws", "2nd leads", "At the durak")
    await chat.open(chat.ann, variant="transfer", options=options)
    own = (await chat.say(chat.cat, "/rules")).text
    for words in ("Seat 2 starts", "shown instead of laid", "who defended is", "durak’s right"):
        assert words in own
    assert "Redeal" not in own
