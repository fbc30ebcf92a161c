"""Telegram's limits, enforced by the local server, in simulated time."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from bot.chat.delivery.pacing import SendLimiter
from tests.rig.clock import TestClock
from tests.rig.reading import is_result, is_to_move
from tests.rig.tapping import choose_button

STEP = 0.25


@pytest.mark.slow
async def test_three_fast_tables_in_one_group_draw_no_429_and_hands_stay_prompt(chat):
    tables = {
        await chat.deal(*pair): pair
        for pair in zip(chat.people[:6:2], chat.people[1::2], strict=False)
    }
    await chat.pace()
    waits = await play_fast(chat, tables, seconds=90)
    assert 429 not in {call.status for call in chat.refused_calls()}
    assert len(waits) > 100
    assert max(waits) <= 1


@pytest.mark.slow
async def test_six_seats_draw_no_429_and_the_player_to_move_is_served_first(chat):
    table = await chat.deal(*chat.people[:6], variant="transfer")
    await chat.pace()
    waits = await play_fast(chat, {table: chat.people[:6]}, seconds=60)
    assert 429 not in {call.status for call in chat.refused_calls()}
    assert len(waits) > 20
    assert max(waits) <= 1


@pytest.mark.slow
async def test_a_crowd_stays_within_the_limit_of_the_whole_bot(chat):
    await chat.pace()
    crowd = [chat.telegram.add_user(f"P{number}") for number in range(100)]
    for person in crowd:
        chat.telegram.say(person, chat.private(person), "/help")
    for _ in range(20):
        await chat.step(STEP)
    assert all(chat.private(person).messages[-1].from_bot for person in crowd)
    assert 429 not in {call.status for call in chat.refused_calls()}


@pytest.mark.slow
async def test_under_overload_a_turn_goes_first_a_group_last_and_newcomers_to_the_web(duel):
    await duel.pace(public_url="https://example.org")
    crowd = [duel.telegram.add_user(f"P{number}") for number in range(200)]
    # Answers count as waiting only once their shared commit is over, so the last comes after it.
    for people in (crowd[:-1], crowd[-1:]):
        for person in people:
            duel.telegram.say(person, duel.private(person), "/start")
        await duel.step(0)
    duel.telegram.tap(duel.ann, duel.hand(duel.ann), "8♣️")
    await duel.step(1)
    assert is_to_move(duel.hand(duel.bob))
    assert "8♣" not in duel.table().text
    for _ in range(8):
        await duel.step(1)
    assert [call.chat_id for call in duel.telegram.calls[-2:]] == [duel.ann.id, duel.group.id]
    menus = [duel.private(person).messages[-1] for person in (crowd[0], crowd[-1])]
    assert [menu.buttons[0].kind for menu in menus] == ["callback_data", "web_app"]


@pytest.mark.slow
async def test_a_group_does_not_give_way_for_ever(duel):
    await duel.pace()
    crowd = [duel.telegram.add_user(f"P{number}") for number in range(80)]
    for second in range(20):
        for person in crowd[second % 2 :: 2]:
            duel.telegram.say(person, duel.private(person), "/help")
        if second == 2:
            duel.telegram.tap(duel.ann, duel.hand(duel.ann), "8♣️")
        await duel.step(1)
        assert second > 15 or "8♣" not in duel.table().text
    assert "8♣" in duel.table().text


async def test_a_429_is_waited_out_and_other_faults_are_backed_off(chat):
    await chat.pace()
    chat.telegram.faults.fail(429, retry_after=7, chat_id=chat.ann.id)
    chat.telegram.faults.fail(500, chat_id=chat.bob.id, times=5)
    chat.telegram.calls.clear()
    for person in (chat.ann, chat.bob):
        chat.telegram.say(person, chat.private(person), "/help")
    for _ in range(40):
        await chat.step(STEP)

    def gaps(person):
        times = [call.time for call in chat.telegram.calls if call.chat_id == person.id]
        return [later - earlier for earlier, later in pairwise(times)]

    assert gaps(chat.ann) == [7]
    assert gaps(chat.bob) == [0.25, 0.5, 1, 2, 4]


async def play_fast(chat, tables, seconds):
    """Everyone taps once a second. Returns how long each turn took to reach its hand."""
    random, tapped, due, waits = Random(3), {}, {}, []
    for _ in range(int(seconds / STEP)):
        now = chat.clock.now()
        for number, people in tables.items():
            table = await chat.service.store.read.tables.get(number)
            for person, seat in zip(people, table.seats, strict=True):
                hand, turn = chat.hand(person, number), (number, person.id, seat.turn)
                if seat.turn is None or is_result(hand):
                    continue
                due.setdefault(turn, now)
                if is_to_move(hand) and int(hand.button("Resign").data.split(":")[2]) >= seat.turn:
                    if due[turn] is not None:
                        waits.append(now - due[turn])
                        due[turn] = None
                    if now - tapped.get(person, 0) >= 1:
                        tapped[person] = now
                        chat.telegram.tap(person, hand, choose_button(hand, random))
        await chat.step(STEP)
    return waits


async def ask_for_help(chat, people, seconds):
    """Returns how many messages went out in each second."""
    for number in range(people):
        person = chat.telegram.add_user(f"P{number}")
        chat.telegram.say(person, chat.private(person), "/help")
    sent = []
    for _ in range(seconds):
        chat.telegram.calls.clear()
        await chat.step(1 if sent else 0)
        sent.append(Counter(c.status for c in chat.telegram.calls if c.method == "sendMessage"))
    return sent


@pytest.mark.slow
async def test_the_rate_is_a_setting_that_backs_off_on_a_429_and_recovers(chat):
    await chat.pace(telegram_rate=8)
    chat.telegram.limits.allow(4)
    seconds = await ask_for_help(chat, 32, 7)
    assert seconds[0][429]
    assert max(second.total() for second in seconds[1:]) <= 6
    assert {200: 4} in seconds
    chat.telegram.limits.allow(30)
    for _ in range(4):
        await chat.step(10)
    assert await ask_for_help(chat, 16, 2) == [{200: 8}, {200: 8}]


def test_one_chat_that_keeps_drawing_a_429_slows_the_others_only_once():
    clock = TestClock()
    limiter = SendLimiter(clock, 30)
    for _ in range(40):
        limiter.back_off(1, 1)
        assert limiter.rate >= 22
        clock.advance(1)
    assert limiter.rate == 30
