import pytest

from bot.chat.ui.words import variant_named
from engine import Variant


@pytest.mark.parametrize(
    ("typed", "variant"),
    [
        ("простого", Variant.SIMPLE),
        ("Підкидний дурень", Variant.THROW_IN),
        ("перевідний", Variant.TRANSFER),
    ],
)
def test_a_game_can_be_named_in_ukrainian(typed, variant):
    assert variant_named(typed) is variant


async def test_a_ukrainian_client_plays_a_whole_game_in_ukrainian(chat):
    chat.ann.language_code = "uk-UA"
    assert "той і дурень" in (await chat.say_in_private(chat.ann, "/start")).text
    await chat.deal(chat.ann, chat.bob, variant="перевідний")
    assert "Козир" in chat.hand(chat.ann).text
    await chat.finish(chat.ann, chat.bob)
    assert any("Реванш" in button.text for button in chat.hand(chat.ann).buttons)
    assert not chat.app.chat.inbox.outcomes["failed"]
