from tests.rig.reading import cards_in, is_to_move, live_cards


def live(hand):
    return " ".join(str(cards_in(button.text)[0]) for button in live_cards(hand))


async def four_seats(chat, *options, variant="throw-in"):
    """Ann leads against Bob. Cat and Dan hold sevens too."""
    chat.dealer.lay_out(
        "7S 6H JS JD KS KD", "8S 8D 9C 10C QS AH", "7D 8C 6S 6D 10S 10D", "7C 6C 9S 9D QD QC",
        trump="KH",
    )  # fmt: skip
    await chat.deal(*chat.people[:4], variant=variant, options=options)


async def test_only_cards_that_fit_are_live_and_a_seat_without_one_passes_by_itself(chat):
    await four_seats(chat)
    await chat.play(chat.ann, "7♠️")
    await chat.play(chat.bob, "8♠️")
    assert (await chat.moves())[-1] == "1 pass"
    assert (live(chat.hand(chat.cat)), live(chat.hand(chat.dan))) == ("7D 8C", "7C")
    assert "Only ranks that are on the table" in await chat.play(chat.cat, "6♠")
    await chat.play(chat.cat, "Pass")
    assert (await chat.moves())[-1] == "3 pass"


async def test_with_manual_passing_everyone_passes_by_hand(chat):
    await four_seats(chat, "Manual pass")
    await chat.play(chat.ann, "7♠️")
    await chat.play(chat.bob, "8♠️")
    assert "nothing to throw in" in chat.hand(chat.ann).text
    assert "Waiting for Ann to throw in or pass" in chat.table().text


async def test_several_cards_of_a_rank_are_led_with_one_tap(chat):
    await four_seats(chat)
    await chat.play(chat.ann, "J♠️ + J♦️")
    assert await chat.moves() == ["1 lead JS JD"]


async def test_of_two_throw_ins_that_cross_the_later_one_waits(chat):
    await four_seats(chat)
    await chat.play(chat.ann, "7♠️")
    await chat.play(chat.bob, "8♠️")
    crossing = chat.hand(chat.dan).copy()
    await chat.play(chat.cat, "7♦️")
    await chat.tap(chat.dan, crossing, "7♣️")
    assert "⏳ 7♣️" in chat.hand(chat.dan).text
    assert "7♣" not in chat.table().text + chat.hand(chat.bob).text
    await chat.play(chat.bob, "8♦️")
    assert (await chat.moves())[-3:] == ["2 beat 7D/8D", "1 pass", "4 add 7C"]


async def test_a_waiting_card_can_be_kept_after_all(chat):
    await four_seats(chat)
    await chat.play(chat.ann, "7♠️")
    await chat.play(chat.dan, "7♣️", "Keep my cards")
    await chat.play(chat.bob, "8♠️")
    assert (await chat.moves())[-1] == "1 pass"


async def test_a_throw_in_that_comes_after_the_last_place_is_taken_is_refused(chat):
    chat.dealer.lay_out(
        "6S 6H 6D 6C KS KD", "7S 7H 7D 8C QS AH", "7C 9C 9S 9D 10S 10D", "8S 8D JS JD QD QC",
        trump="KH",
    )  # fmt: skip
    await chat.deal(*chat.people[:4], variant="throw-in", options=("First bout: 5",))
    await chat.play(chat.ann, "6♠️ + 6♥️ + 6♦️ + 6♣️")
    await chat.play(chat.bob, "Beat")
    crossing = chat.hand(chat.dan).copy()
    await chat.play(chat.cat, "7♣️")
    answer = await chat.tap(chat.dan, crossing, "8♠️")
    assert answer.text == "Too late: the game has moved on. You keep the card."
    assert "8♠️" in chat.hand(chat.dan).button("8♠").text


async def test_a_waiting_card_that_no_longer_fits_stays_with_its_owner_who_is_told(chat):
    chat.dealer.lay_out(
        "6S 6H 6D 6C KS KD", "7S 8H 9D 10C QS AC", "7C 7D JH JC AS AD", "8S 8D JS JD QD QC",
        trump="KH",
    )  # fmt: skip
    await chat.deal(*chat.people[:4], variant="throw-in", options=("First bout: 5",))
    await chat.play(chat.ann, "Several", "6♠️", "6♥️", "6♦️", "Done")
    await chat.play(chat.bob, "Beat")
    await chat.play(chat.ann, "6♣️")
    await chat.play(chat.cat, "7♣️")
    await chat.play(chat.dan, "8♠️")
    await chat.play(chat.bob, "10♣️")
    assert (await chat.moves())[-1] == "3 add 7C"
    assert "8♠️ no longer fitted, so you keep it" in chat.hand(chat.dan).text
    assert chat.hand(chat.dan).button("8♠️")


async def test_after_a_take_cards_are_chosen_and_then_given_with_done(chat):
    await four_seats(chat)
    await chat.play(chat.ann, "J♠️")
    await chat.play(chat.bob, "Take")
    await chat.play(chat.ann, "J♦️")
    assert len(await chat.moves()) == 2
    await chat.play(chat.ann, "Done")
    assert "You pick up J♠️ J♦️" in chat.hand(chat.bob).text


async def test_a_card_that_can_beat_or_transfer_makes_the_player_choose(chat):
    chat.dealer.lay_out("7S 6H JS JD KS KD", "7H 7D 9C 10C QS AH", trump="KH")
    await chat.deal(chat.ann, chat.bob, variant="transfer")
    await chat.play(chat.ann, "7♠️")
    await chat.play(chat.bob, "7♥️")
    assert "can beat or transfer" in chat.hand(chat.bob).text
    assert len(await chat.moves()) == 1
    await chat.play(chat.bob, "Back", "Transfer: 7♥️ 7♦️")
    assert (await chat.moves())[-1] == "2 transfer 7H 7D"
    assert is_to_move(chat.hand(chat.ann))


async def test_a_throwers_shorter_clock_runs_out_as_a_pass_that_is_not_held_against_them(chat):
    await four_seats(chat)
    await chat.play(chat.ann, "7♠️")
    await chat.play(chat.bob, "8♠️")
    assert "in 20 s" in chat.hand(chat.cat).text
    await chat.wait(20)
    assert (await chat.moves())[-2:] == ["3 pass", "4 pass"]
    table = await chat.service.store.read.tables.get(1)
    assert [seat.timeouts for seat in table.seats] == [0, 0, 0, 0]


async def test_a_take_has_a_line_of_its_own_only_if_something_follows_it(chat):
    await four_seats(chat)
    await chat.play(chat.ann, "7♠️")
    await chat.play(chat.bob, "Take")
    assert "You are taking" in chat.hand(chat.bob).text
    await chat.play(chat.cat, "Pass")
    await chat.play(chat.dan, "Pass")
    assert "You are taking\nCat passes" in chat.hand(chat.bob).text


async def test_a_take_that_nobody_can_add_to_is_told_once(chat):
    await four_seats(chat)
    await chat.play(chat.ann, "K♠️ + K♦️")
    await chat.play(chat.bob, "Take")
    assert "taking" not in chat.hand(chat.bob).text
    assert "You pick up K♠️ K♦️" in chat.hand(chat.bob).text
