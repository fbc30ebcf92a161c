import pytest

from engine import read_record
from engine.ai import Level
from tests.engine.ai.test_solver import MISSED_WIN
from tests.rig.reading import card_buttons, cards_in, held, is_result, is_to_move, move_buttons
from tests.rig.teams import play_on


async def own_turn(chat, person):
    await chat.telegram.until(lambda: is_to_move(hand := chat.hand(person)) or is_result(hand), 60)
    await chat.settle()
    return chat.hand(person)


async def test_one_tap_starts_a_game_and_a_double_tap_no_second(chat):
    menu = chat.private(chat.ann).messages[-1]
    chat.telegram.tap(chat.ann, menu, "Play the computer")
    await chat.tap(chat.ann, menu, "Play the computer")
    assert "🤖 Medium · 5 cards" in chat.hand(chat.ann, 1).text
    assert chat.hand(chat.ann, 2) is None
    await chat.finish(chat.ann)
    await chat.play(chat.ann, "Rematch")
    assert held(chat.hand(chat.ann, 2))


async def test_level_variant_and_seats_are_chosen_and_all_since_the_last_move_is_told(chat):
    panel = await chat.say_in_private(chat.ann, "/computer")
    for label in ("Easy", "Throw-in", "👤4", "Deal"):
        await chat.tap(chat.ann, panel, label)
    hand = await own_turn(chat, chat.ann)
    assert "Throw-in · no clock" in hand.text
    assert "🤖 Easy (3)" in hand.text
    told = 0
    while told < 10 and not is_result(hand):
        made = len(await chat.moves())
        await chat.tap(chat.ann, hand, move_buttons(hand)[0])
        hand = await own_turn(chat, chat.ann)
        laid = cards_in(" ".join(map(signed, (await chat.moves())[made:])))
        assert is_result(hand) or set(laid) <= set(cards_in(hand.text))
        told += len(laid)


def signed(move):
    return move.translate(str.maketrans("SHDC", "♠♥♦♣"))


async def test_teams_are_offered_where_they_fit_and_a_computer_is_the_partner(chat):
    menu = await chat.say_in_private(chat.ann, "/computer")
    for label, offered in (("👤4", False), ("Transfer", True), ("👤5", False), ("👤6", True)):
        await chat.tap(chat.ann, menu, label)
        assert any("in teams" in key.text for key in menu.buttons) is offered
    await chat.tap(chat.ann, menu, "Deal in teams")
    assert chat.hand(chat.ann).text.count("🤝") == 2


async def test_a_host_fills_seats_with_computers_and_a_restart_stalls_nothing(chat):
    lobby = await chat.open(chat.ann)
    for label in ("Computers", "Easy", "Expert", "Start"):
        await chat.tap(chat.ann, lobby, label)
    assert ["🤖 Easy" in lobby.text, "🤖 Expert" in lobby.text] == [True, True]
    chat.telegram.tap(chat.ann, hand := chat.hand(chat.ann), card_buttons(hand)[0])
    await chat.restart()
    await chat.finish(chat.ann)
    assert is_result(chat.table())
    table = await chat.service.store.read.tables.get(1)
    assert [seat.computer for seat in table.seats] == [None, Level.EASY, Level.EXPERT]


async def test_a_hint_names_a_move_of_the_hand_and_a_reason(chat):
    await chat.tap(chat.ann, chat.private(chat.ann).messages[-1], "Play the computer")
    hand = await own_turn(chat, chat.ann)
    answer = await chat.tap(chat.ann, hand, "Hint")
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


@pytest.mark.slow
async def test_a_review_of_careless_play_shows_better_moves_to_its_player_alone(duel):
    await duel.finish(duel.ann, duel.bob)
    assert "no seat" in (await duel.tap(duel.cat, duel.table(), "Review")).text
    reviews = []
    for person in (duel.ann, duel.bob):
        await duel.tap(person, duel.table(), "Review")
        reviews.append(duel.private(person).messages[-1].text)
    assert all(review.startswith("🔍 Review of table 1") for review in reviews)
    assert any("✖️" in review and "✅" in review for review in reviews)


@pytest.mark.slow
async def test_a_review_says_why_a_win_was_missed_and_shows_the_line(chat):
    record = read_record(MISSED_WIN + "2 lead 6H\n2 resign\n")
    chat.dealer.decks.append(record.deck)
    await chat.deal(chat.ann, chat.bob)
    await play_on(chat, 1, [f"{played.seat} {played.move}" for played in record.moves])
    await chat.settle()
    await chat.tap(chat.bob, chat.table(), "Review")
    review = chat.private(chat.bob).messages[-1].text.replace("\ufe0f", "")
    assert "You had a forced win, and now your opponent has one." in review
    assert "How it could have gone\nYou lead 6♥ A♥ A♣. Opponent takes." in review
    assert "Opponent’s hand: " in review
