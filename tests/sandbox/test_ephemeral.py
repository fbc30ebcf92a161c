"""Ephemeral messages and commands, through the real aiogram client."""

import pytest
from aiogram.exceptions import TelegramBadRequest, TelegramNotFound, TelegramRetryAfter
from aiogram.types import (
    BotCommand,
    BotCommandScopeAllGroupChats,
    EphemeralMessageParameters,
    ReplyParameters,
)

from bot.sandbox import Telegram
from bot.sandbox.page.state_file import StateFile


@pytest.fixture
def send(bot, group):
    async def send(user, tap=None, text="psst", **options):
        wish = EphemeralMessageParameters(
            receiver_user_id=user.id, callback_query_id=tap and tap.id
        )
        return await bot.send_message(group.id, text, ephemeral_message_parameters=wish, **options)

    return send


@pytest.fixture
async def tap(telegram, bot, group):
    await bot.send_message(group.id, "table")
    table = group.messages[-1]
    return lambda user: telegram.tap_data(user, table, "x")


async def test_only_its_receiver_sees_it_and_can_tap_it(telegram, send, tap, take, group, ann, bob):
    public = list(group.messages)
    sent = await send(bob, tap(bob))
    assert (sent.message_id, sent.receiver_user.id, sent.ephemeral_message_id) == (0, bob.id, 1)
    assert group.messages == group.seen_by(ann) == public
    seen = group.seen_by(bob)[-1]
    assert seen.text == "psst"
    with pytest.raises(ValueError, match="cannot see"):
        telegram.tap_data(ann, seen, "y")
    telegram.tap_data(bob, seen, "y")
    tapped = (await take())[-1].callback_query.message
    assert (tapped.message_id, tapped.ephemeral_message_id) == (0, 1)


async def test_a_member_has_fifteen_seconds_after_a_tap_and_an_admin_any_time(
    telegram, clock, bot, send, tap, group, ann, bob
):
    with pytest.raises(TelegramBadRequest, match="BOT_NOT_ADMIN"):
        await send(bob)
    with pytest.raises(TelegramBadRequest, match="query is too old"):
        await send(bob, tap(ann))
    await bot.answer_callback_query((tapped := tap(bob)).id)
    clock.time += 15
    await send(bob, tapped)
    clock.time += 1
    with pytest.raises(TelegramBadRequest, match="query is too old"):
        await send(bob, tapped)
    telegram.add_bot(group, ann, admin=True)
    await send(bob)


async def test_an_id_names_a_message_only_with_its_receiver_and_is_used_again(
    bot, send, tap, group, ann, bob
):
    ids = [(await send(who, tap(who))).ephemeral_message_id for who in (ann, bob, bob)]
    assert ids == [1, 1, 2]
    first = {"chat_id": group.id, "receiver_user_id": bob.id, "ephemeral_message_id": 1}
    assert await bot.edit_ephemeral_message_text(text="new", **first) is True
    assert [message.text for message in group.ephemeral] == ["psst", "new", "psst"]
    await bot.delete_ephemeral_message(**first)
    with pytest.raises(TelegramBadRequest, match="message to edit not found"):
        await bot.edit_ephemeral_message_reply_markup(**first)
    assert (await send(bob, tap(bob))).ephemeral_message_id == 1


async def test_an_ephemeral_command_is_hidden_and_can_be_answered_for_a_while(
    telegram, clock, bot, send, take, group, ann, bob
):
    commands = [BotCommand(command="help", description="Help", is_ephemeral=True)]
    await bot.set_my_commands(commands, BotCommandScopeAllGroupChats())
    said = telegram.say(bob, group, "/help")
    assert said in group.seen_by(bob) and said not in group.seen_by(ann)
    (update,) = await take()
    reply = ReplyParameters(ephemeral_message_id=update.message.ephemeral_message_id)
    assert (await send(bob, reply_parameters=reply)).message_id == 0
    clock.time += 16
    with pytest.raises(TelegramBadRequest, match="query is too old"):
        await send(bob, reply_parameters=reply)
    assert telegram.say(bob, group, "/top") in group.messages


async def test_a_lost_one_looks_sent_to_the_bot(telegram, bot, send, tap, group, bob):
    telegram.ephemeral.lost = True
    sent = await send(bob, tap(bob))
    assert await bot.edit_ephemeral_message_text(group.id, bob.id, sent.ephemeral_message_id, "new")
    assert group.seen_by(bob) == group.messages


async def test_an_old_server_posts_it_for_everyone(telegram, bot, send, tap, group, bob):
    telegram.ephemeral.old_server = True
    sent = await send(bob, tap(bob))
    assert (sent.ephemeral_message_id, group.find(sent.message_id).text) == (None, "psst")
    with pytest.raises(TelegramNotFound):
        await bot.edit_ephemeral_message_text(group.id, bob.id, 1, "new")


async def test_they_count_toward_the_groups_limit_only_if_switched_to(telegram, send, tap, bob):
    telegram.enforce_limits = True
    for _ in range(21):
        await send(bob, tap(bob))
    telegram.ephemeral.counted = True
    for _ in range(3):
        await send(bob, tap(bob))
    with pytest.raises(TelegramRetryAfter):
        await send(bob, tap(bob))


async def test_they_last_through_a_restart(telegram, send, tap, group, bob, tmp_path):
    await send(bob, tap(bob))
    StateFile(tmp_path / "state.json", telegram).save()
    assert StateFile(tmp_path / "state.json", again := Telegram()).load()
    assert again.chats[group.id].find_ephemeral(bob.id, 1).text == "psst"
