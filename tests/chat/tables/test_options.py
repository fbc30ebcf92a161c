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


async def test_an_unknown_word_gets_the_list_and_opens_nothing(chat):
    answer = await chat.say(chat.ann, "/newgame poker")
    assert "simple, throw-in and transfer" in answer.text
    assert chat.table() is None


async def test_the_hosts_choice_shows_in_one_line_is_dealt_and_is_remembered(chat):
    options = ("Transfer", "👤2", "52 cards", "30 s", "First bout: 6", "Neighbours", "Manual")
    await chat.deal(chat.bob, chat.cat, options=options)
    line = "Transfer · 52 cards · first bout of six · only neighbours throw in · manual pass · 30 s"
    assert line in chat.table().text
    assert "stock: 40" in chat.table().text
    assert len(held(chat.hand(chat.cat))) == 6
    assert line in (await chat.say(chat.dan, "/newgame")).text


async def test_an_impossible_choice_is_refused_with_the_reason(chat):
    lobby = await chat.open(chat.ann, variant="throw-in")
    answer = await chat.choose(chat.ann, lobby, "24 cards")
    assert answer.startswith("24 cards are enough for at most 4 seats")
    assert "Throw-in · 60 s" in lobby.text


async def test_only_the_host_or_an_admin_chooses(chat):
    lobby = await chat.open(chat.bob, chat.cat)
    assert "Only the table’s host" in (await chat.tap(chat.cat, lobby, "Options")).text
    await chat.tap(chat.bob, lobby, "Options")
    assert "Only the table’s host" in (await chat.tap(chat.cat, lobby, "Transfer")).text
    await chat.tap(chat.ann, lobby, "Throw-in")
    assert "Throw-in · 60 s" in lobby.text


async def test_rules_at_a_table_are_that_tables(chat):
    general = await chat.say(chat.cat, "/rules")
    assert "6♠️ 6♦️ + 8♣️" in general.text
    lobby = await chat.open(chat.ann, variant="transfer", options=("Neighbours", "52 cards"))
    own = await chat.say(chat.cat, "/rules")
    for words in ("Transferring", "other neighbour", "There are 52, from 2", "60 s for a move"):
        assert words in own.text
    in_private = await chat.follow(chat.cat, (await chat.tap(chat.cat, lobby, "Rules")).url)
    assert in_private.text == own.text


async def test_the_rules_lead_back_to_the_hand(duel):
    await duel.play(duel.ann, "Rules")
    rules = duel.private(duel.ann).messages[-1]
    await duel.tap(duel.ann, rules, "To the table")
    assert rules.deleted
    assert held(duel.private(duel.ann).messages[-1])


async def test_no_row_of_choices_is_too_full_for_a_phone(chat):
    await chat.say(chat.ann, "/language ru")
    await chat.say_in_private(chat.ann, "/language ru")
    lobby = await chat.say(chat.ann, "/newgame подкидной")
    for label in ("Настройки", "Игра"):
        await chat.tap(chat.ann, lobby, label)
    menus = [
        await chat.say_in_private(chat.ann, command)
        for command in ("/settings", "/computer", "/top")
    ]
    for message in (lobby, *menus, await chat.say(chat.ann, "/rules простой")):
        [row] = [row for row in message.keyboard if any("Подкидной" in key.text for key in row)]
        assert len(row) <= 2
