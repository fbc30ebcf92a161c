from tests.rig.reading import card_buttons, is_result, is_to_move, live_cards


def labels(buttons):
    return [button.text.replace("\ufe0f", "") for button in buttons]


async def test_the_hand_is_enough_to_play_from(duel):
    hand = duel.hand(duel.ann)
    for words in ("Trumps: ♥️", "stock: 26", "Bob · 5 cards · defends", "a pair and any card"):
        assert words in hand.text
    assert labels(card_buttons(hand)) == ["6♠", "6♦", "8♠", "8♣", "K♥"]
    assert "Waiting for Ann to lead" in duel.hand(duel.bob).text


async def test_a_single_is_one_tap(duel):
    await duel.play(duel.ann, "8♣️")
    assert await duel.moves() == ["1 lead 8C"]


async def test_a_five_is_two_taps(duel):
    await duel.play(duel.ann, "6 6 8 8 + …", "K♥️")
    assert await duel.moves() == ["1 lead 6S 6D 8S 8C KH"]


async def test_a_card_tapped_before_the_edit_arrives_completes_the_three(duel):
    old = duel.hand(duel.ann).copy()
    duel.telegram.tap(duel.ann, old, "6 6 + …")
    await duel.tap(duel.ann, old, "8♣️")
    assert await duel.moves() == ["1 lead 6S 6D 8C"]


async def test_a_half_made_move_is_shown_to_nobody_else_and_can_be_undone(duel):
    others = [duel.table().edits, duel.hand(duel.bob).edits]
    await duel.play(duel.ann, "6 6 + …")
    assert "part of the pair" in await duel.play(duel.ann, "6♠️")
    assert [duel.table().edits, duel.hand(duel.bob).edits] == others
    await duel.play(duel.ann, "Back", "8♣️")
    assert await duel.moves() == ["1 lead 8C"]


async def test_one_button_spends_the_cheapest_cover(duel):
    await duel.play(duel.ann, "6 6 + …", "8♣️")
    assert duel.hand(duel.bob).button("Take").style == "danger"
    await duel.play(duel.bob, "Beat: 7♠️ 9♦️ 10♣️")
    assert (await duel.moves())[-1] == "2 beat 6S/7S 6D/9D 8C/10C"
    assert "You draw Q♠️ Q♦️ Q♣️" in duel.hand(duel.bob).text


async def test_a_card_that_cannot_be_played_keeps_its_place_and_says_why(duel):
    await duel.play(duel.ann, "8♣️")
    hand = duel.hand(duel.bob)
    assert labels(card_buttons(hand)) == ["(7♠)", "(9♦)", "10♣", "(A♠)", "6♥"]
    assert "beats nothing" in await duel.play(duel.bob, "A♠")
    assert len(await duel.moves()) == 1


async def test_a_defence_survives_a_restart_and_downtime_costs_no_time(duel):
    await duel.play(duel.ann, "6 6 + …", "8♣️")
    await duel.play(duel.bob, "A♠")
    old = duel.hand(duel.bob).copy()
    await duel.restart(downtime=3600)
    await duel.wait(44)
    assert labels(card_buttons(duel.hand(duel.bob))) == ["(7♠)", "9♦", "10♣", "✓A♠", "6♥"]
    await duel.tap(duel.bob, old, "9♦")
    await duel.tap(duel.bob, old, "6♥")
    assert (await duel.moves())[1:] == ["2 beat 6S/AS 6D/9D 8C/6H"]


async def test_take_tapped_twice_at_once_is_applied_once(duel):
    await duel.play(duel.ann, "8♣️")
    hand = duel.hand(duel.bob).copy()
    first = duel.telegram.tap(duel.bob, hand, "Take")
    second = await duel.tap(duel.bob, hand, "Take")
    assert (first.answered.text, second.text) == ("", "It is not your turn.")
    assert await duel.moves() == ["1 lead 8C", "2 take"]


async def test_a_card_of_an_earlier_turn_or_game_gets_a_toast_and_changes_nothing(duel):
    old = duel.hand(duel.ann).copy()
    await duel.play(duel.ann, "8♣️")
    await duel.play(duel.bob, "Take")
    assert is_to_move(duel.hand(duel.ann))
    assert (await duel.tap(duel.ann, old, "6♠️")).text == "That turn is over."
    assert len(await duel.moves()) == 2
    await duel.resign(duel.bob)
    await duel.deal(duel.ann, duel.bob)
    assert (await duel.tap(duel.ann, old, "6♠️")).text == "That game is over."
    assert await duel.moves(2) == []


async def test_nobody_plays_with_anothers_buttons(duel):
    data = duel.hand(duel.ann).button("8♣️").data
    for person in (duel.bob, duel.cat):
        tap = duel.telegram.tap_data(person, duel.private(person).messages[-1], data)
        assert (await tap.answer()).text
    assert await duel.moves() == []


async def test_with_taking_unbeaten_some_cards_are_beaten_and_the_rest_taken(chat):
    chat.dealer.lay_out("6S 6D 8C 8S KH", "7S 7C 9S 10S AS", trump="QH")
    await chat.deal(chat.ann, chat.bob, options=("Only unbeaten",))
    await chat.play(chat.ann, "6 6 + …", "8♣️")
    assert labels(live_cards(chat.hand(chat.bob))) == ["7♠", "9♠", "10♠", "A♠"]
    await chat.play(chat.bob, "7♠", "Take the rest")
    assert (await chat.moves())[-1] == "2 beat 6S/7S"
    assert "You pick up 6♦️ 8♣️" in chat.hand(chat.bob).text


async def test_resigning_asks_first(duel):
    await duel.play(duel.ann, "Resign", "No, play on")
    question = await duel.say(duel.bob, "/resign")
    assert "for someone else" in (await duel.tap(duel.cat, question, "Yes")).text
    assert await duel.moves() == []
    await duel.tap(duel.bob, question, "Yes")
    assert question.deleted
    assert "Bob is the durak" in duel.table().text


async def test_a_turn_after_a_pause_or_a_new_message_is_sent_anew(duel):
    watched = duel.hand(duel.bob)
    await duel.play(duel.ann, "8♣️")
    assert duel.hand(duel.bob) is watched
    left = duel.hand(duel.ann)
    await duel.wait(20)
    await duel.play(duel.bob, "Take")
    assert left.deleted
    assert is_to_move(duel.hand(duel.ann))
    await duel.say_in_private(duel.bob, "/help")
    await duel.play(duel.ann, "8♠️")
    assert is_to_move(duel.private(duel.bob).messages[-1])


async def test_a_player_sets_the_order_the_rows_and_the_sounds(duel):
    settings = await duel.say_in_private(duel.bob, "/settings")
    for label in ("By suit", "4 in a row", "My turn"):
        await duel.tap(duel.bob, settings, label)
    assert [labels(row) for row in duel.hand(duel.bob).keyboard[:2]] == [
        ["7♠", "A♠", "9♦"],
        ["10♣", "6♥"],
    ]
    await duel.play(duel.ann, "8♣️")
    assert duel.hand(duel.bob).silent
    await duel.say_in_private(duel.bob, "/help")
    await duel.resign(duel.ann)
    assert is_result(duel.hand(duel.bob))
    assert not duel.hand(duel.bob).silent
