import pytest

from bot.chat.ui.words import variant_named
from bot.core.runtime.errors import RefusedError
from tests.rig.reading import held


@pytest.mark.parametrize(
    ("typed", "variant"),
    [
        ("throw-in", "throw-in"),
        ("Throw In", "throw-in"),
        ("THROWIN", "throw-in"),
        ("подкидной", "throw-in"),
        ("ПЕРЕВОДНОЙ дурак", "transfer"),
        (" «Простой» ", "simple"),
        ("simple durak", "simple"),
    ],
)
def test_a_variant_is_known_however_it_is_typed(typed, variant):
    assert variant_named(typed) == variant


@pytest.mark.parametrize("typed", ["poker", "durak", "<b>", "simple transfer"])
def test_other_words_are_refused(typed):
    with pytest.raises(RefusedError):
        variant_named(typed)


async def test_an_unknown_word_gets_the_list_and_opens_nothing(club):
    answer = await club.say(club.ann, "/newgame poker")
    assert "simple, throw-in and transfer" in answer.text
    assert club.table() is None


async def test_the_hosts_choice_shows_in_one_line_is_dealt_and_is_remembered(club):
    options = ("Transfer", "👤2", "52 cards", "30 s", "First bout: 5", "Neighbours", "Manual")
    await club.deal(club.bob, club.cat, options=options)
    line = (
        "Transfer · 52 cards · first bout of five · only neighbours throw in · manual pass · 30 s"
    )
    assert line in club.table().text
    assert "stock: 40" in club.table().text
    assert len(held(club.hand(club.cat))) == 6
    assert line in (await club.say(club.dan, "/newgame")).text


async def test_an_impossible_choice_is_refused_with_the_reason(club):
    lobby = await club.open(club.ann, variant="throw-in")
    await club.tap(club.ann, lobby, "Options")
    answer = await club.tap(club.ann, lobby, "24 cards")
    assert answer.text.startswith("24 cards are enough for at most 4 seats")
    assert "36 cards ·" in lobby.text


async def test_only_the_host_or_an_admin_chooses(club):
    lobby = await club.open(club.bob, club.cat)
    assert "Only the table’s host" in (await club.tap(club.cat, lobby, "Options")).text
    await club.tap(club.bob, lobby, "Options")
    assert "Only the table’s host" in (await club.tap(club.cat, lobby, "Transfer")).text
    await club.tap(club.ann, lobby, "Throw-in")
    assert "Throw-in · 36 cards" in lobby.text


async def test_rules_at_a_table_are_that_tables(club):
    general = await club.say(club.cat, "/rules")
    assert "6♠️ 6♦️ + 8♣️" in general.text
    lobby = await club.open(club.ann, variant="transfer", options=("Neighbours", "52 cards"))
    own = await club.say(club.cat, "/rules")
    for words in ("Transferring", "other neighbour", "There are 52, from 2", "60 s for a move"):
        assert words in own.text
    in_private = await club.follow(club.cat, (await club.tap(club.cat, lobby, "Rules")).url)
    assert in_private.text == own.text


async def test_the_rules_lead_back_to_the_hand(duel):
    await duel.play(duel.ann, "Rules")
    rules = duel.private(duel.ann).messages[-1]
    await duel.tap(duel.ann, rules, "To the table")
    assert rules.deleted
    assert held(duel.private(duel.ann).messages[-1])


async def test_no_row_of_choices_is_too_full_for_a_phone(club):
    await club.say(club.ann, "/language ru")
    await club.whisper(club.ann, "/language ru")
    lobby = await club.say(club.ann, "/newgame подкидной")
    await club.tap(club.ann, lobby, "Настройки")
    menus = [
        await club.whisper(club.ann, command) for command in ("/settings", "/computer", "/top")
    ]
    for message in (lobby, *menus, await club.say(club.ann, "/rules простой")):
        [row] = [row for row in message.keyboard if any("Подкидной" in key.text for key in row)]
        assert len(row) <= 2
