"""A second tap on the same spot does nothing, whatever the first has put there."""

import pytest

from bot.settings import Settings
from tests.rig.menus import from_home, last, meet
from tests.rig.reading import is_result, is_to_move, labels

IGNORED = "That looked like a double tap, so I counted only the first."


async def at_human_speed(chat):
    await chat.pace(telegram_pacing=False, double_tap_seconds=0.5)


def spot_of(message, label):
    """The row from the bottom, and how far along it the middle of the button is."""
    button = message.button(label)
    number, row = next((n, row) for n, row in enumerate(message.keyboard[::-1]) if button in row)
    return number, (row.index(button) + 0.5) / len(row)


def button_at(message, spot):
    row = message.keyboard[-1 - spot[0]]
    return row[int(spot[1] * len(row))]


async def double_tap(chat, person, message, label, then_on=None, after=0.3):
    """Returns the label that the second tap hit, and its toast."""
    await chat.wait(1)
    spot = spot_of(message, label)
    await chat.tap(person, message, label)
    await chat.wait(after)
    message = then_on() if then_on else message
    under_finger = button_at(message, spot)
    return under_finger.text, (await chat.tap(person, message, under_finger)).text


@pytest.fixture
async def defence(chat):
    """Bob can beat Ann's six, and then has a pair of tens to lead."""
    chat.dealer.lay_out("6S 8D 9C JS KH", "7S 10D 10C AS 6H", trump="QH", stock="JD JC QS QD QC")
    await chat.deal(chat.ann, chat.bob, variant="simple")
    await chat.play(chat.ann, "6♠")
    await at_human_speed(chat)
    return chat


@pytest.fixture
async def throw_in(chat):
    """Ann has led a six and holds two more; Bob beats it with a seven, or takes."""
    hands = "6S 6D 6C 9C JS 7H", "7S 10D 10C AS 8H 9H"
    chat.dealer.lay_out(*hands, trump="QH", stock="JD JC QS QD QC")
    await chat.deal(chat.ann, chat.bob, variant="throw-in")
    await chat.play(chat.ann, "6♠\ufe0f")
    return chat


def test_the_guard_is_on_unless_the_bot_is_run_for_programs():
    assert Settings(telegram_pacing=True).double_tap_window == 0.5
    assert Settings(telegram_pacing=False).double_tap_window == 0
    assert Settings(telegram_pacing=True, double_tap_seconds=0).double_tap_window == 0


async def test_beat_twice_does_not_begin_a_lead(defence):
    hand = defence.hand(defence.bob)
    assert await double_tap(defence, defence.bob, hand, "Beat") == ("10 10 + …", IGNORED)
    assert await defence.moves() == ["1 lead 6S", "2 beat 6S/7S"]
    assert "Your lead" in hand.text


@pytest.mark.parametrize(("after", "moves"), [(0.49, 2), (0.51, 3)])
async def test_the_card_that_ends_a_bout_leads_the_next_only_after_half_a_second(
    defence, after, moves
):
    await double_tap(defence, defence.bob, defence.hand(defence.bob), "7♠\ufe0f", after=after)
    assert len(await defence.moves()) == moves


async def test_a_quick_tap_elsewhere_is_a_move(defence):
    await defence.play(defence.bob, "Beat", "A♠")
    assert (await defence.moves())[-1] == "2 lead AS"


async def test_two_people_can_tap_one_button_at_once(chat):
    await at_human_speed(chat)
    lobby = await chat.open(chat.ann, chat.bob, chat.cat)
    assert "Bob" in lobby.text
    assert "Cat" in lobby.text


async def test_the_same_spot_of_another_hand_is_elsewhere(chat):
    for rival in (chat.bob, chat.cat):
        chat.dealer.lay_out("6S 8D 9C JS KH", "7S 10D 10C AS 6H", trump="QH")
        await chat.deal(chat.ann, rival, variant="simple")
    await at_human_speed(chat)
    for table in (1, 2):
        await chat.tap(chat.ann, chat.hand(chat.ann, table), "6♠")
        assert await chat.moves(table) == ["1 lead 6S"]


@pytest.mark.parametrize("label", ["Take", "Pass"])
async def test_a_move_that_is_asked_for_again_at_once_is_made_once(throw_in, label):
    chat, ann, bob = throw_in, throw_in.ann, throw_in.bob
    if label == "Pass":
        await chat.play(bob, "Beat")
    await at_human_speed(chat)
    person, rival = (bob, ann) if label == "Take" else (ann, bob)
    spot = spot_of(chat.hand(person), label)
    await chat.play(person, label)
    for reply in ("Pass", "J♠\ufe0f") if label == "Take" else ("A♠",):
        await chat.play(rival, reply)
    before, hand = await chat.moves(), chat.hand(person)
    assert is_to_move(hand)
    assert (await chat.tap(person, hand, button_at(hand, spot))).text == IGNORED
    assert await chat.moves() == before


async def test_the_yes_to_resigning_leaves_the_result_to_be_read(duel):
    await at_human_speed(duel)
    await duel.play(duel.ann, "Resign")
    hit = await double_tap(duel, duel.ann, duel.hand(duel.ann), "Yes, resign")
    assert hit == ("‹ Menu", IGNORED)
    assert is_result(last(duel, duel.ann))


async def test_a_result_that_slides_under_the_finger_opens_no_rematch(duel):
    await at_human_speed(duel)
    question = await duel.say(duel.ann, "/resign")
    _, toast = await double_tap(duel, duel.ann, question, "Yes, resign", duel.table)
    assert toast == IGNORED
    assert await duel.service.store.read.tables.live_ids() == []


async def test_a_list_that_shifts_loses_one_entry(chat):
    for rival in (chat.bob, chat.cat):
        await meet(chat, chat.ann, rival)
        await from_home(chat, chat.ann, "Profile", "Friends", rival.name, "Block")
    await at_human_speed(chat)
    blocked = last(chat, chat.ann)
    lowest = [label for label in labels(blocked) if "🔓" in label][-1]
    hit, toast = await double_tap(chat, chat.ann, blocked, lowest)
    assert toast == IGNORED
    assert [label for label in labels(blocked) if "🔓" in label] == [hit]


async def test_one_button_twice_counts_once_and_says_nothing_even_if_it_comes_again(chat):
    lobby = await chat.open(chat.ann)
    await chat.tap(chat.ann, lobby, "Computers")
    await at_human_speed(chat)
    taps = [chat.telegram.tap(chat.ann, lobby, "Easy") for _ in range(2)]
    second = chat.telegram.updates.pending[-1].body
    await chat.settle()
    assert not (await taps[1].answer()).text
    await chat.wait(1)
    await chat.app.chat.inbox.take([second])
    await chat.settle()
    assert lobby.text.count("Easy") == 1


async def test_leave_and_join_do_not_press_what_takes_their_place(chat):
    await chat.open(chat.ann)
    await chat.tap(chat.bob, chat.table(), "Join")
    lobby = await chat.say_in_private(chat.bob, "/table")
    await at_human_speed(chat)
    assert (await double_tap(chat, chat.bob, lobby, "Leave"))[1] == IGNORED
    assert last(chat, chat.bob) is lobby
    assert (await double_tap(chat, chat.bob, lobby, "Join", lambda: last(chat, chat.bob)))[
        1
    ] == IGNORED
    assert "Bob" in chat.table().text
