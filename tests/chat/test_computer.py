from engine.ai import Level
from tests.rig.reading import card_buttons, cards_in, held, is_result, is_to_move, move_buttons


async def own_turn(club, person):
    await club.telegram.until(lambda: is_to_move(hand := club.hand(person)) or is_result(hand), 60)
    await club.settle()
    return club.hand(person)


async def test_one_tap_starts_a_game_and_a_double_tap_no_second(club):
    menu = club.private(club.ann).messages[-1]
    club.telegram.tap(club.ann, menu, "Play the computer")
    await club.tap(club.ann, menu, "Play the computer")
    assert "🤖 Medium · 5 cards" in club.hand(club.ann, 1).text
    assert club.hand(club.ann, 2) is None
    await club.finish(club.ann)
    await club.play(club.ann, "Rematch")
    assert held(club.hand(club.ann, 2))


async def test_level_variant_and_seats_are_chosen_and_all_since_the_last_move_is_told(club):
    panel = await club.whisper(club.ann, "/computer")
    for label in ("Easy", "Throw-in", "👤4", "Deal"):
        await club.tap(club.ann, panel, label)
    hand = await own_turn(club, club.ann)
    assert "Throw-in · 36 cards · no clock" in hand.text
    assert "🤖 Easy (3)" in hand.text
    told = 0
    while told < 10 and not is_result(hand):
        made = len(await club.moves())
        await club.tap(club.ann, hand, move_buttons(hand)[0])
        hand = await own_turn(club, club.ann)
        laid = cards_in(" ".join(map(signed, (await club.moves())[made:])))
        assert is_result(hand) or set(laid) <= set(cards_in(hand.text))
        told += len(laid)


def signed(move):
    return move.translate(str.maketrans("SHDC", "♠♥♦♣"))


async def test_a_host_fills_seats_with_computers_and_a_restart_stalls_nothing(club):
    lobby = await club.open(club.ann)
    for label in ("Computers", "Easy", "Expert", "Start"):
        await club.tap(club.ann, lobby, label)
    assert ["🤖 Easy" in lobby.text, "🤖 Expert" in lobby.text] == [True, True]
    club.telegram.tap(club.ann, hand := club.hand(club.ann), card_buttons(hand)[0])
    await club.restart()
    await club.finish(club.ann)
    assert is_result(club.table())
    table = await club.service.store.read.tables.get(1)
    assert [seat.computer for seat in table.seats] == [None, Level.EASY, Level.EXPERT]


async def test_a_hint_names_a_move_of_the_hand_and_a_reason(club):
    await club.tap(club.ann, club.private(club.ann).messages[-1], "Play the computer")
    hand = await own_turn(club, club.ann)
    answer = await club.tap(club.ann, hand, "Hint")
    move, reason = answer.text.splitlines()
    assert answer.show_alert
    assert move.startswith("💡 Lead")
    assert set(cards_in(move)) <= set(held(hand))
    assert reason.endswith(".")


async def test_there_is_no_hint_against_people(duel):
    hand = duel.hand(duel.ann)
    assert not any("Hint" in button.text for button in hand.buttons)
    answer = await duel.telegram.tap_data(duel.ann, hand, "h:1:0:hint::").answer()
    assert "computer" in answer.text
    assert not cards_in(answer.text)


async def test_a_review_of_careless_play_shows_better_moves_to_its_player_alone(duel):
    await duel.finish(duel.ann, duel.bob)
    assert "no seat" in (await duel.tap(duel.cat, duel.table(), "Review")).text
    reviews = []
    for person in (duel.ann, duel.bob):
        await duel.tap(person, duel.table(), "Review")
        reviews.append(duel.private(person).messages[-1].text)
    assert all(review.startswith("🔍 Review of table 1") for review in reviews)
    assert any("✖️" in review and "✅" in review for review in reviews)
