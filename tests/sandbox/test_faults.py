"""Ordered failures and flood limits."""

import asyncio

import pytest
from aiogram.exceptions import (
    ClientDecodeError,
    TelegramBadRequest,
    TelegramForbiddenError,
    TelegramNetworkError,
    TelegramRetryAfter,
    TelegramServerError,
)

from bot.sandbox.faults import Faults


@pytest.mark.parametrize("after_effect", [False, True])
@pytest.mark.parametrize(
    ("kind", "arguments", "error"),
    [
        ("fail", [400], TelegramBadRequest),
        ("fail", [403], TelegramForbiddenError),
        ("fail", [429], TelegramRetryAfter),
        ("fail", [503], TelegramServerError),
        ("bad_gateway", [], ClientDecodeError),
        ("drop", [], TelegramNetworkError),
    ],
)
async def test_a_fault_hits_once(telegram, bot, group, kind, arguments, error, after_effect):
    getattr(telegram.faults, kind)(*arguments, after_effect=after_effect)
    with pytest.raises(error):
        await bot.send_message(group.id, "one")
    await bot.send_message(group.id, "two")
    assert [m.text for m in group.history] == (["one", "two"] if after_effect else ["two"])
    assert [call.injected for call in telegram.calls] == [True, False]


async def test_a_fault_waits_for_its_method_and_chat(telegram, bot, ann, group):
    telegram.faults.fail(429, method="sendMessage", chat_id=group.id, times=2, retry_after=7)
    await bot.get_chat(group.id)
    await bot.send_message(ann.id, "Hand")
    for _ in range(2):
        with pytest.raises(TelegramRetryAfter) as error:
            await bot.send_message(group.id, "Table")
        assert error.value.retry_after == 7
    assert await bot.send_message(group.id, "Table")


async def test_a_fault_for_any_method_spares_the_poll(telegram, bot):
    telegram.faults.fail(500, times=None)
    await bot.get_updates()
    with pytest.raises(TelegramServerError):
        await bot.get_me()
    telegram.faults.clear()
    assert (await bot.get_me()).username == telegram.bot_username


async def test_a_hanging_call_delays_no_other(telegram, bot, ann, group):
    telegram.faults.hang(60, chat_id=group.id, after_effect=True)
    hanging = asyncio.create_task(bot.send_message(group.id, "Table"))
    await telegram.until(lambda: group.history)
    await bot.send_message(ann.id, "Hand")
    assert not hanging.done()
    hanging.cancel()


def test_random_faults_follow_their_seed_and_share():
    def draws(seed):
        faults = Faults()
        faults.randomly(0.05, seed)
        return [faults.draw("sendMessage", 1) for _ in range(4000)]

    hits = [fault for fault in draws(1) if fault]
    assert draws(1) == draws(1) != draws(2)
    assert 150 < len(hits) < 250
    assert len({(fault.kind, fault.after_effect) for fault in hits}) == 6


async def test_a_chat_takes_a_burst_of_three_and_then_one_a_second(telegram, bot, ann, clock):
    telegram.enforce_limits = True
    first = await bot.send_message(ann.id, "one")
    await first.edit_text("two")
    await bot.send_message(ann.id, "three")
    with pytest.raises(TelegramRetryAfter):
        await first.edit_text("four")
    await first.delete()
    clock.time += 1
    await bot.send_message(ann.id, "four")
    with pytest.raises(TelegramRetryAfter):
        await bot.send_message(ann.id, "five")


async def test_a_group_takes_twenty_in_any_minute(telegram, bot, group, clock):
    telegram.enforce_limits = True
    for _ in range(20):
        await bot.send_message(group.id, "Table")
        clock.time += 1
    with pytest.raises(TelegramRetryAfter) as error:
        await bot.send_message(group.id, "Table")
    assert error.value.retry_after == 40
    clock.time += 40
    assert await bot.send_message(group.id, "Table")


async def test_all_chats_together_take_thirty_a_second(telegram, bot, clock):
    telegram.enforce_limits = True
    *users, last = [telegram.add_user(f"P{n}") for n in range(31)]
    for user in [*users, last]:
        telegram.say(user, telegram.private_chat(user), "/start")
    for user in users:
        await bot.send_message(user.id, "Hand")
    with pytest.raises(TelegramRetryAfter):
        await bot.send_message(last.id, "Hand")
    clock.time += 1
    assert await bot.send_message(last.id, "Hand")
