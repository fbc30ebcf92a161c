"""What a hand says about the bout, and its way out."""

import pytest

from tests.rig.menus import last
from tests.rig.reading import cards_in, labels


def line_with(message, words):
    return next(line for line in message.text.splitlines() if words in line)


async def test_a_defender_who_takes_picks_up_the_beaten_cards_too(chat):
    chat.dealer.lay_out("6S 6D 6C 9C JS 7H", "7S 10D 10C AS 8H 9H", trump="QH")
    await chat.deal(chat.ann, chat.bob, variant="throw-in")
    await chat.play(chat.ann, "6♠\ufe0f")
    await chat.play(chat.bob, "Beat")
    await chat.play(chat.ann, "6♦\ufe0f")
    await chat.play(chat.bob, "Take")
    for screen in (chat.hand(chat.ann), chat.hand(chat.bob), chat.table()):
        assert cards_in(line_with(screen, "Being picked up")) == cards_in("6♠ 7♠ 6♦")
        assert "Beaten" not in screen.text


@pytest.mark.parametrize(
    ("language", "defence", "words"),
    [
        ("en", "7S 10D 10C AS 8H 9H", "Beat both cards, or take them."),
        ("ru", "7S 10D 10C AS 8H 9H", "Покройте обе карты или берите."),
        ("en", "7S 8S 10C AS 8C 9S", "You cannot beat both cards"),
        ("ru", "7S 8S 10C AS 8C 9S", "Обе карты не покрыть."),
    ],
)
async def test_two_cards_are_both(chat, language, defence, words):
    await chat.say_in_private(chat.bob, f"/language {language}")
    chat.dealer.lay_out("6S 6D 7C 9C JS 7H", defence, trump="QH")
    await chat.deal(chat.ann, chat.bob, variant="throw-in")
    await chat.play(chat.ann, "+")
    assert words in chat.hand(chat.bob).text


async def test_a_hand_has_one_way_to_the_menu_and_stays_playable(duel):
    hand = duel.hand(duel.ann)
    assert labels(hand).count("‹ Menu") == 1
    await duel.play(duel.ann, "‹ Menu")
    assert last(duel, duel.ann).button("Play now")
    await duel.tap(duel.ann, hand, "K♥")
    assert await duel.moves() == ["1 lead KH"]
