import re

import pytest

from engine.fairness import deal_matches
from tests.rig.decks import deck_of
from tests.rig.menus import from_home
from tests.rig.reading import held

PLAIN = ("7S 8C 8D 10S QS AS", "6S 7D 9C JC KC 6H")


async def test_a_match_shows_its_score_and_each_deal_is_one_tap_away(chat):
    ann, bob = chat.ann, chat.bob
    await chat.deal(ann, bob, options=("Match to 2", "At the durak"))
    assert "Game 1 · times the durak: Ann\u00a00 · Bob\u00a00" in chat.table().text
    await chat.resign(ann)
    assert "The match to 2 goes on" in chat.table().text
    await chat.tap(bob, chat.table(1), "Next game")
    assert "The match goes on!" in chat.table(2).text
    await chat.tap(ann, chat.hand(ann, 1), "Next game")
    assert "Game 2 · times the durak: Ann\u00a01 · Bob\u00a00" in chat.hand(ann, 2).text
    assert "Bob starts: the lead goes at the durak." in chat.hand(ann, 2).text
    await chat.resign(ann)
    assert "The match is over. Ann loses." in chat.table(2).text
    assert "The match is over, and you win!" in chat.hand(bob, 2).text
    assert "The match is over, and you lose." in chat.hand(ann, 2).text
    assert chat.table(2).button("Rematch")


async def test_a_lobby_warns_that_the_match_needs_its_players(chat):
    await chat.deal(chat.ann, chat.bob, options=("Match to 3",))
    await chat.resign(chat.bob)
    await chat.tap(chat.ann, chat.table(1), "Next game")
    await chat.tap(chat.bob, chat.hand(chat.bob, 1), "Quit the match")
    assert "only with the same players" in chat.table(2).text


async def test_rematches_outside_a_group_keep_a_running_score(chat):
    await from_home(chat, chat.ann, "Play the computer")
    await chat.resign(chat.ann)
    assert "evening" not in chat.hand(chat.ann).text
    await chat.play(chat.ann, "Rematch")
    assert "Game 2 · times the durak: Ann\u00a01" in chat.hand(chat.ann, 2).text
    await chat.resign(chat.ann)
    assert "in 2 games" in chat.hand(chat.ann, 2).text
    assert "Ann\u00a02" in chat.hand(chat.ann, 2).text


async def test_the_first_screen_says_who_starts_and_names_no_card(chat):
    chat.dealer.lay_out(*PLAIN, trump="AH")
    await chat.deal(chat.ann, chat.bob, variant="throw-in")
    assert "You start: the lowest trump." in chat.hand(chat.bob).text
    for screen in (chat.hand(chat.ann), chat.table()):
        assert "Bob starts: the lowest trump." in screen.text
        assert "6♥" not in screen.text
    await chat.play(chat.bob, "6♠")
    assert "You start" not in chat.hand(chat.bob).text


async def test_a_deal_that_is_redealt_is_neither_shown_nor_hashed(chat):
    chat.dealer.lay_out("6S 7S 8S 9S 10S 6H", "7H 8C 8D 10D QS AS", trump="AH")
    chat.dealer.lay_out(*PLAIN, trump="AH")
    await chat.deal(chat.ann, chat.bob, variant="throw-in", options=("With a redeal",))
    assert len(held(chat.hand(chat.ann))) == 6
    await chat.resign(chat.ann)
    record = await chat.record()
    assert record.deck == deck_of(*PLAIN, trump="AH")
    assert deal_matches(record)


async def test_the_options_open_on_sets_and_a_custom_is_a_switch(chat):
    lobby = await chat.open(chat.ann)
    await chat.tap(chat.ann, lobby, "Options")
    assert len(lobby.keyboard) == 6
    await chat.tap(chat.ann, lobby, "Transfer + show")
    assert "Transfer · showing a trump · 60 s" in lobby.text
    await chat.tap(chat.ann, lobby, "Customs")
    assert "No draws. If the last bout leaves nobody with cards" in lobby.text
    for label in ("No draws", "✓Show a trump"):
        await chat.tap(chat.ann, lobby, label)
    assert "Transfer · no draws · 60 s" in lobby.text
    for label in ("Back", "Throw-in", "Our rules"):
        await chat.tap(chat.ann, lobby, label)
    assert "Transfer · no draws · 60 s" in lobby.text


@pytest.mark.parametrize(
    ("options", "reason"),
    [(("👤3", "Teams"), "4 or 6"), (("Two against two", "👤3"), "4 or 6")],
)
async def test_a_custom_that_does_not_fit_is_refused_with_the_reason(chat, options, reason):
    lobby = await chat.open(chat.ann, variant="throw-in")
    assert reason in await chat.choose(chat.ann, lobby, *options)


@pytest.mark.slow
async def test_a_team_match_scores_the_sides(chat):
    people = chat.people[:4]
    lobby = await chat.open(chat.ann, variant="2x2", options=("Match to 2",))
    for person, side in zip(people, ("Red", "Blue", "Red", "Blue"), strict=True):
        await chat.tap(person, lobby, side)
    await chat.finish(*people)
    tally = chat.table(1).text.partition("Times the durak: ")[2].splitlines()[0]
    assert re.fullmatch(r"Ann \+ Cat\s[01] · Bob \+ Dan\s[01]", tally)
    for person in people:
        await chat.tap(person, chat.table(1), "Next game")
    assert f"Game 2 · times the durak: {tally}" in chat.hand(chat.dan, 2).text
