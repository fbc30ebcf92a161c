"""Hands inside a group, within Telegram's limits, in simulated time."""

import pytest

from bot.sandbox.faults import GROUP_PER_MINUTE
from tests.rig.group_play import play_at_pace, seat_pairs
from tests.rig.reading import is_to_move, labels


@pytest.mark.slow
async def test_three_tables_draw_no_429_and_few_private_writes(chat):
    tables = await seat_pairs(chat, 3, in_group=chat.people[:3])
    await chat.pace()
    chat.telegram.calls.clear()
    moves = await play_at_pace(chat, tables, seconds=65)
    assert not chat.refused_calls()
    assert sum(moves.values()) > 2 * GROUP_PER_MINUTE
    own = [c for c in chat.telegram.calls if (c.chat_id or 0) > 0 or "Ephemeral" in c.method]
    assert len(own) <= 2.5 * sum(moves.values())
    assert not any("🐢" in message.text for message in chat.group.ephemeral_history)


@pytest.mark.slow
async def test_if_they_count_one_429_is_enough_and_every_table_goes_on(chat):
    tables = await seat_pairs(chat, 3, in_group=chat.people[:6])
    chat.telegram.ephemeral.counted = True
    await chat.pace(public_url="https://example.org")
    before = await play_at_pace(chat, tables, seconds=60)
    after = await play_at_pace(chat, tables, seconds=90)
    assert [call.status for call in chat.refused_calls()] == [429]
    assert all(after[table] >= before[table] + 2 for table in tables), (before, after)
    assert "timeout" not in await chat.read.access.column("SELECT cause FROM moves")
    hand = chat.hand(chat.ann)
    assert "It is faster in private or at the web table" in hand.text
    assert labels(hand)[-2:] == ["Play in private", "🎴 Web table"]


@pytest.mark.slow
async def test_busy_hands_do_not_keep_an_absent_players_clock_from_running_out(chat):
    tables = await seat_pairs(chat, 3, in_group=chat.people[:6])
    chat.telegram.ephemeral.counted = True
    await chat.pace()
    absent = tables.pop(1)
    await play_at_pace(chat, tables, seconds=170)
    causes = await chat.read.access.column("SELECT cause FROM moves WHERE table_id = 1")
    assert causes == ["timeout", "timeout"]
    assert all("time is running out" in repr(chat.private(one).history) for one in absent)


async def test_a_hand_that_a_429_keeps_past_telegrams_patience_comes_in_private(duel):
    await duel.pace()
    duel.telegram.faults.fail(429, method="sendMessage", chat_id=duel.group.id, retry_after=20)
    duel.telegram.tap(duel.ann, duel.table(), "Play here")
    for _ in range(6):
        await duel.step(5)
    assert is_to_move(duel.private(duel.ann).messages[-1]) and duel.group.ephemeral == []
