"""Announcements, from the operator's draft to each player's chat."""

import tracemalloc
from random import Random

import pytest

from bot.core.runtime.clock import DAY
from tests.chat.delivery.test_pacing import play_fast
from tests.rig.menus import from_home, last, press
from tests.rig.reading import is_to_move
from tests.rig.tapping import choose_button

NEWS = "A cup on Friday"


@pytest.fixture
async def chat(chat):
    """Hal is the operator."""
    chat.hal = chat.people[-1]
    chat.settings["operators"] = str(chat.hal.id)
    await chat.restart()
    return chat


async def write(chat, text=NEWS):
    """Returns the message that asks for confirmation."""
    await chat.say_in_private(chat.hal, "/admin")
    await press(chat, chat.hal, "Announcement")
    return await chat.say_in_private(chat.hal, text)


async def announce(chat, panel, until="has gone out"):
    """Confirm, and wait until the report says so."""
    chat.telegram.tap(chat.hal, panel, "Send to everyone")
    await chat.telegram.until(lambda: until in panel.text, 60)


async def run_until(chat, condition, seconds=1):
    for _ in range(100):
        if condition():
            return
        await chat.step(seconds)
    raise AssertionError("it never happened")


def received(chat, person, text=NEWS):
    return [m for m in chat.private(person).messages if m.from_bot and text in m.text]


def counts(chat, people):
    return [len(received(chat, person)) for person in people]


async def crowd_of(chat, size):
    crowd = [chat.telegram.add_user(f"P{number}") for number in range(size)]
    for person in crowd:
        chat.telegram.say(person, chat.private(person), "/start")
    await chat.settle()
    return crowd


async def test_players_get_what_the_preview_showed_once_and_as_plain_text(chat):
    stranger = chat.newcomer()
    await chat.say(stranger, "/help")
    await from_home(chat, chat.bob, "Settings", "Announcements: yes")
    text = f"{NEWS} <b>&amp;</b> {{ $x }}\n*free*"
    panel = await write(chat, text)
    [preview] = received(chat, chat.hal)
    assert preview.text == f"📣 Announcement\n\n{text}"
    assert "7 people" in panel.text
    assert not received(chat, chat.ann)

    send = panel.button("Send to everyone").data
    for _ in range(2):
        chat.telegram.tap_data(chat.hal, panel, send)
    await chat.telegram.until(lambda: "has gone out" in panel.text)
    assert "Sent: 7 of 7" in panel.text
    assert counts(chat, [stranger, *chat.people]) == [0, 1, 0, 1, 1, 1, 1, 1, 2]
    got = last(chat, chat.ann)
    assert (got.html, got.keyboard) == (preview.html, preview.keyboard)
    assert not chat.refused_calls()


async def test_a_language_can_have_its_own_text_and_an_older_preview_sends_nothing(chat):
    await chat.say_in_private(chat.bob, "/language ru")
    panel = await write(chat)
    old_send = panel.button("Send to everyone").data
    await press(chat, chat.hal, "Русский")
    new_panel = await chat.say_in_private(chat.hal, "Кубок в пятницу")
    english, russian = chat.private(chat.hal).messages[-3:-1]
    chat.telegram.tap_data(chat.hal, panel, old_send)
    await chat.settle()
    assert "changed or discarded" in chat.hal.toasts[-1].text
    assert not received(chat, chat.ann)
    await announce(chat, new_panel)
    assert last(chat, chat.ann).text == english.text == f"📣 Announcement\n\n{NEWS}"
    assert last(chat, chat.bob).text == russian.text == "📣 Объявление\n\nКубок в пятницу"


async def test_a_text_past_the_limit_is_refused_and_the_question_stands_until_a_command(chat):
    assert "limit is 2,000" in (await write(chat, "x" * 2001)).text
    panel = await chat.say_in_private(chat.hal, "🃏" * 2000)
    assert "Send this announcement?" in panel.text
    assert not chat.refused_calls()
    await press(chat, chat.hal, "Discard")
    await chat.say_in_private(chat.hal, "/help")
    await chat.say_in_private(chat.hal, NEWS)
    assert chat.sql("SELECT * FROM announcements") == []


@pytest.mark.parametrize("lines", [["/name Kim"], ["/name", "Kim"]])
async def test_a_change_of_name_withdraws_the_question(chat, lines):
    await chat.say_in_private(chat.hal, "/admin")
    await press(chat, chat.hal, "Announcement")
    for line in lines:
        answer = await chat.say_in_private(chat.hal, line)
    assert "Kim" in answer.text
    await chat.say_in_private(chat.hal, NEWS)
    assert chat.sql("SELECT * FROM announcements") == []


async def test_only_an_operator_sends_or_sees_a_draft(chat):
    panel = await write(chat)
    home = last(chat, chat.ann)
    for button in (*panel.buttons, *received(chat, chat.hal)[0].buttons):
        chat.telegram.tap_data(chat.ann, home, button.data)
        await chat.settle()
    assert chat.sql("SELECT status FROM announcements") == [("draft",)]
    assert not received(chat, chat.ann)


async def test_its_button_opts_out_and_in_again(chat):
    await announce(chat, await write(chat))
    await press(chat, chat.ann, "Turn announcements off")
    await press(chat, chat.bob, "Turn announcements off", "Turn announcements on")
    assert (await from_home(chat, chat.ann, "Settings")).button("Announcements: no")
    await announce(chat, await write(chat))
    assert counts(chat, [chat.ann, chat.bob]) == [1, 2]


async def test_it_waits_for_a_game_and_skips_who_has_left_meanwhile(chat):
    players = chat.people[:4]
    await chat.deal(*players, variant="throw-in", options=("∞",))
    await announce(chat, panel := await write(chat), until="Sent: 4 of 8\nWaiting: 4")
    assert [last(chat, person) for person in players] == [chat.hand(person) for person in players]

    ann, bob, cat, _ = players
    await chat.finish(*players)
    chat.telegram.block_bot(ann)
    await from_home(chat, bob, "Settings", "Announcements: yes")
    await chat.do(chat.service.accounts.erase, (await chat.read.chats.get(cat.id)).player_id)
    await run_until(chat, lambda: "has gone out" in panel.text, 30)
    assert counts(chat, players) == [0, 0, 0, 1]
    assert "has gone out\n\nSent: 5 of 8\nNot sent: 3" in panel.text


async def test_in_a_slow_game_it_never_covers_the_hand_that_is_to_move(chat):
    pair = chat.ann, chat.bob
    await chat.deal(*pair, options=("∞",))
    [mover] = [person for person in pair if is_to_move(chat.hand(person))]
    [other] = set(pair) - {mover}
    await announce(chat, panel := await write(chat), until="Sent: 6")
    await run_until(chat, lambda: "Sent: 7" in panel.text, 60)
    assert counts(chat, [mover, other]) == [0, 1]
    while is_to_move(chat.hand(mover)):
        await chat.tap(mover, chat.hand(mover), choose_button(chat.hand(mover), Random(1)))
    assert is_to_move(last(chat, other))


async def test_the_log_says_who_sent_and_who_stopped_it(chat):
    chat.settings["operators"] += f",{chat.cat.id}"
    await chat.restart()
    await chat.deal(chat.ann, chat.bob)
    await announce(chat, await write(chat), until="Sent: 6")
    await chat.say_in_private(chat.cat, "/admin")
    await press(chat, chat.cat, "Announcement", "Stop sending", "Back", "Log", "Announcements")
    text, sent, stopped, figures = last(chat, chat.cat).text.splitlines()[2:]
    assert (text, figures) == (NEWS, "Sent: 6 of 8")
    assert sent.endswith(f"by {chat.hal.id}")
    assert stopped.startswith("Stopped")
    assert stopped.endswith(f"by {chat.cat.id}")


async def test_it_ends_after_a_day_without_those_who_are_still_to_move(chat):
    await chat.deal(chat.ann, chat.bob, options=("∞",))
    await announce(chat, panel := await write(chat), until="Sent: 6")
    chat.sql("UPDATE announcements SET dated_at = dated_at - ?", DAY)
    await run_until(chat, lambda: "has gone out" in panel.text, 30)
    assert counts(chat, [chat.ann, chat.bob]) == [0, 0]


async def test_a_draft_is_in_its_authors_data_and_goes_after_a_week_or_with_them(chat):
    await write(chat)
    hal = (await chat.read.chats.get(chat.hal.id)).player_id
    assert NEWS in str(await chat.read.online.accounts.export(hal))
    await chat.store.prune(chat.clock.now() + 6 * DAY)
    assert chat.sql("SELECT count(*) FROM announcements") == [(1,)]
    await chat.store.prune(chat.clock.now() + 8 * DAY)
    assert chat.sql("SELECT * FROM announcements") == []
    await write(chat)
    await chat.do(chat.service.accounts.erase, hal)
    assert chat.sql("SELECT * FROM announcements") == []


async def test_a_429_is_waited_out_and_a_lost_answer_is_not_sent_again(chat):
    panel = await write(chat)
    await chat.pace()
    chat.telegram.faults.fail(429, retry_after=7, chat_id=chat.ann.id)
    chat.telegram.faults.drop(after_effect=True, chat_id=chat.bob.id)
    chat.telegram.faults.fail(403, chat_id=chat.cat.id)
    start = chat.clock.now()
    await announce(chat, panel, until="going out")
    await run_until(chat, lambda: any(counts(chat, chat.people[:7])))
    assert chat.clock.now() >= start + 7
    await run_until(chat, lambda: "has gone out" in panel.text)
    assert counts(chat, chat.people[:7]) == [1, 1, 0, 1, 1, 1, 1]
    assert "Sent: 6 of 8\nNot sent: 1\nNot confirmed by Telegram: 1" in panel.text
    assert not (await chat.read.chats.get(chat.cat.id)).open


async def test_an_outage_costs_one_person_the_announcement(chat):
    panel = await write(chat)
    await chat.pace()
    for method in ("sendMessage", "editMessageText"):
        chat.telegram.faults.fail(502, method=method, times=None)
    chat.telegram.tap(chat.hal, panel, "Send to everyone")
    await chat.until(lambda: any(call.injected for call in chat.telegram.calls))
    for _ in range(10):
        await chat.step(30)
    chat.telegram.faults.clear()
    await run_until(chat, lambda: "has gone out" in panel.text, 5)
    assert "Sent: 7 of 8\nNot confirmed by Telegram: 1" in panel.text


@pytest.mark.slow
async def test_it_resumes_after_a_restart_and_can_be_stopped(chat):
    crowd = await crowd_of(chat, 80)
    panel = await write(chat)
    await chat.pace()
    await announce(chat, panel, until="going out")
    await run_until(chat, lambda: any(counts(chat, crowd)))
    await chat.stop()
    before = sum(counts(chat, crowd))
    chat.clock.advance(5)
    await chat.start()
    await run_until(chat, lambda: sum(counts(chat, crowd)) > before)
    chat.telegram.tap(chat.hal, panel, "Stop sending")
    await run_until(chat, lambda: "was stopped" in panel.text)
    for _ in range(3):
        await chat.step(30)
    sent = sum(counts(chat, crowd))
    assert 0 < before < sent < len(crowd)
    assert counts(chat, crowd) == [1] * sent + [0] * (len(crowd) - sent)
    assert f"was stopped\n\nSent: {sent + 8} of 88" in panel.text


@pytest.mark.slow
async def test_beside_running_games_no_hand_waits_and_no_429_comes(chat):
    crowd = await crowd_of(chat, 150)
    pairs = zip(chat.people[:6:2], chat.people[1::2], strict=False)
    tables = {await chat.deal(*pair): pair for pair in pairs}
    panel = await write(chat)
    await chat.pace()
    await announce(chat, panel, until="going out")
    await chat.telegram.until(lambda: sum(counts(chat, crowd)) >= 10, 60)
    await chat.step(0)
    # With the clock stopped, a message that had to wait for the limit would not come at all.
    mover = next(person for person in chat.people[:2] if is_to_move(chat.hand(person)))
    before = chat.hand(mover).copy()
    chat.telegram.tap(mover, chat.hand(mover), choose_button(before, Random(1)))
    await chat.telegram.until(lambda: chat.hand(mover).keyboard != before.keyboard, 30)

    waits = await play_fast(chat, tables, seconds=8)
    assert 50 < sum(counts(chat, crowd)) < len(crowd)
    assert len(waits) > 8
    # As in games alone, where a fast player meets the limit of their own chat.
    assert max(waits) <= 1
    assert counts(chat, chat.people[:6]) == [0] * 6
    assert 429 not in {call.status for call in chat.refused_calls()}


@pytest.mark.slow
async def test_a_hundred_thousand_recipients_are_not_held_in_memory(chat):
    chat.sql(
        "WITH RECURSIVE n(id) AS (SELECT 1000 UNION ALL SELECT id + 1 FROM n LIMIT 100000)"
        " INSERT INTO players (id, name, client_language) SELECT id, 'P', 'en' FROM n"
    )
    chat.sql(
        "INSERT INTO chats (id, player_id, open)"
        " SELECT id + 5000000000, id, 1 FROM players WHERE id >= 1000"
    )
    panel = await write(chat)
    assert "100,008 people" in panel.text
    await chat.pace()
    tracemalloc.start()
    try:
        await announce(chat, panel, until="going out")
        await chat.telegram.until(lambda: received(chat, chat.dan), 60)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 2_000_000
