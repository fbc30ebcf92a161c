from tests.rig.reading import cards_in, is_to_move, live_cards


def live(hand):
    return " ".join(str(cards_in(button.text)[0]) for button in live_cards(hand))


async def four_seats(club, *options, variant="throw-in"):
    """Ann leads against Bob. Cat and Dan hold sevens too."""
    club.stacker.lay_out(
        "7S 6H JS JD KS KD", "8S 8D 9C 10C QS AH", "7D 8C 6S 6D 10S 10D", "7C 6C 9S 9D QD QC",
        trump="KH",
    )  # fmt: skip
    await club.deal(*club.people[:4], variant=variant, options=options)


async def test_only_cards_that_fit_are_live_and_a_seat_without_one_passes_by_itself(club):
    await four_seats(club)
    await club.play(club.ann, "7♠️")
    await club.play(club.bob, "8♠️")
    assert (await club.moves())[-1] == "1 pass"
    assert (live(club.hand(club.cat)), live(club.hand(club.dan))) == ("7D 8C", "7C")
    assert "Only ranks that are on the table" in await club.play(club.cat, "6♠")
    await club.play(club.cat, "Pass")
    assert (await club.moves())[-1] == "3 pass"


async def test_with_manual_passing_everyone_passes_by_hand(club):
    await four_seats(club, "Manual pass")
    await club.play(club.ann, "7♠️")
    await club.play(club.bob, "8♠️")
    assert "nothing to throw in" in club.hand(club.ann).text
    assert "Waiting for Ann to throw in or pass" in club.table().text


async def test_several_cards_of_a_rank_are_led_with_one_tap(club):
    await four_seats(club)
    await club.play(club.ann, "J♠️ + J♦️")
    assert await club.moves() == ["1 lead JS JD"]


async def test_of_two_throw_ins_that_cross_the_later_one_waits(club):
    await four_seats(club)
    await club.play(club.ann, "7♠️")
    await club.play(club.bob, "8♠️")
    crossing = club.hand(club.dan).copy()
    await club.play(club.cat, "7♦️")
    await club.tap(club.dan, crossing, "7♣️")
    assert "⏳ 7♣️" in club.hand(club.dan).text
    assert "7♣" not in club.table().text + club.hand(club.bob).text
    await club.play(club.bob, "8♦️")
    assert (await club.moves())[-3:] == ["2 beat 7D/8D", "1 pass", "4 add 7C"]


async def test_a_waiting_card_can_be_kept_after_all(club):
    await four_seats(club)
    await club.play(club.ann, "7♠️")
    await club.play(club.dan, "7♣️", "Keep my cards")
    await club.play(club.bob, "8♠️")
    assert (await club.moves())[-1] == "1 pass"


async def test_a_throw_in_that_comes_after_the_last_place_is_taken_is_refused(club):
    club.stacker.lay_out(
        "6S 6H 6D 6C KS KD", "7S 7H 7D 8C QS AH", "7C 9C 9S 9D 10S 10D", "8S 8D JS JD QD QC",
        trump="KH",
    )  # fmt: skip
    await club.deal(*club.people[:4], variant="throw-in", options=("First bout: 5",))
    await club.play(club.ann, "6♠️ + 6♥️ + 6♦️ + 6♣️")
    await club.play(club.bob, "Beat")
    crossing = club.hand(club.dan).copy()
    await club.play(club.cat, "7♣️")
    answer = await club.tap(club.dan, crossing, "8♠️")
    assert answer.text == "Too late: the game has moved on. You keep the card."
    assert "8♠️" in club.hand(club.dan).button("8♠").text


async def test_a_waiting_card_that_no_longer_fits_stays_with_its_owner_who_is_told(club):
    club.stacker.lay_out(
        "6S 6H 6D 6C KS KD", "7S 8H 9D 10C QS AC", "7C 7D JH JC AS AD", "8S 8D JS JD QD QC",
        trump="KH",
    )  # fmt: skip
    await club.deal(*club.people[:4], variant="throw-in", options=("First bout: 5",))
    await club.play(club.ann, "Several", "6♠️", "6♥️", "6♦️", "Done")
    await club.play(club.bob, "Beat")
    await club.play(club.ann, "6♣️")
    await club.play(club.cat, "7♣️")
    await club.play(club.dan, "8♠️")
    await club.play(club.bob, "10♣️")
    assert (await club.moves())[-1] == "3 add 7C"
    assert "8♠️ no longer fitted, so you keep it" in club.hand(club.dan).text
    assert club.hand(club.dan).button("8♠️")


async def test_after_a_take_cards_are_chosen_and_then_given_with_done(club):
    await four_seats(club)
    await club.play(club.ann, "J♠️")
    await club.play(club.bob, "Take")
    await club.play(club.ann, "J♦️")
    assert len(await club.moves()) == 2
    await club.play(club.ann, "Done")
    assert "You pick up J♠️ J♦️" in club.hand(club.bob).text


async def test_a_card_that_can_beat_or_transfer_makes_the_player_choose(club):
    club.stacker.lay_out("7S 6H JS JD KS KD", "7H 7D 9C 10C QS AH", trump="KH")
    await club.deal(club.ann, club.bob, variant="transfer")
    await club.play(club.ann, "7♠️")
    await club.play(club.bob, "7♥️")
    assert "can beat or transfer" in club.hand(club.bob).text
    assert len(await club.moves()) == 1
    await club.play(club.bob, "Back", "Transfer: 7♥️ 7♦️")
    assert (await club.moves())[-1] == "2 transfer 7H 7D"
    assert is_to_move(club.hand(club.ann))


async def test_a_throwers_shorter_clock_runs_out_as_a_pass_that_is_not_held_against_them(club):
    await four_seats(club)
    await club.play(club.ann, "7♠️")
    await club.play(club.bob, "8♠️")
    assert "in 20 s" in club.hand(club.cat).text
    await club.wait(20)
    assert (await club.moves())[-2:] == ["3 pass", "4 pass"]
    table = await club.service.store.read.tables.get(1)
    assert [seat.timeouts for seat in table.seats] == [0, 0, 0, 0]
