from tests.rig.decks import TWO
from tests.rig.reading import held


async def test_the_menu_asks_which_game_until_it_is_told(chat):
    home = await chat.say_in_private(chat.ann, "/start")
    assert "Which Durak do you play?" in home.text
    assert "Simple: five cards" not in home.text
    await chat.tap(chat.ann, home, "Choose my game")
    for words in ("Which Durak do you play?", "Simple: five cards", "Throw-in: six", "Transfer: "):
        assert words in home.text
    await chat.tap(chat.ann, home, "Simple, 5 cards")
    assert "Which Durak" not in home.text
    await chat.restart()
    assert "Which Durak" not in (await chat.say_in_private(chat.ann, "/start")).text


async def test_the_answer_is_what_the_menus_games_are(chat):
    home = await chat.say_in_private(chat.ann, "/start")
    for label in ("Choose my game", "Throw-in", "Play the computer"):
        await chat.tap(chat.ann, home, label)
    rules = (await chat.read.tables.get(1)).setup.rules
    assert (rules.variant, rules.opening_limit) == ("throw-in", 5)


async def test_a_new_groups_table_is_simple_and_offers_the_switch_once(chat):
    lobby = await chat.open(chat.ann)
    assert "This is Simple" in lobby.text
    await chat.tap(chat.ann, lobby, "Throw-in")
    assert "This is Simple" not in lobby.text
    await chat.tap(chat.bob, lobby, "Join")
    await chat.tap(chat.ann, lobby, "Start")
    assert len(held(chat.hand(chat.bob))) == 6


async def test_a_group_that_has_played_simple_is_not_asked_again(chat):
    await chat.deal(chat.ann, chat.bob)
    assert "This is Simple" not in (await chat.open(chat.cat)).text


async def test_the_quick_match_starts_at_once_and_remembers_a_switch(chat):
    search = await chat.say_in_private(chat.ann, "/play")
    assert "This is Simple" in search.text
    await chat.tap(chat.ann, search, "Transfer")
    assert "This is Simple" not in search.text
    await chat.tap(chat.ann, search, "Cancel")
    assert "· Transfer" in (await chat.say_in_private(chat.ann, "/play")).text


async def test_a_first_hand_of_simple_explains_threes_and_fives_until_its_first_lead(chat):
    chat.dealer.lay_out(*TWO, trump="AH")
    await chat.deal(chat.ann, chat.bob)
    assert "a pair and any card" in chat.hand(chat.ann).text
    await chat.play(chat.ann, "9♠")
    assert "This is Simple" not in chat.hand(chat.ann).text
    assert "This is Simple" in chat.hand(chat.bob).text
    await chat.resign(chat.bob)
    await chat.deal(chat.cat, chat.bob)
    assert "This is Simple" not in chat.hand(chat.bob, 2).text
    assert "This is Simple" in chat.hand(chat.cat, 2).text
