"""The sandbox's starting point, and what of it survives a restart."""

import subprocess
import sys

import pytest
from aiogram.types import BotCommand, BufferedInputFile, InlineKeyboardMarkup

from bot.sandbox import demo_telegram
from bot.sandbox.page.snapshot import chat_view


@pytest.fixture
def state_file(tmp_path):
    return tmp_path / "data" / "chats.json"


@pytest.fixture
def telegram(state_file):
    return demo_telegram(state_file)


@pytest.fixture
def group(telegram):
    [group] = [chat for chat in telegram.chats.values() if not chat.is_private]
    return group


@pytest.fixture
def alice(telegram):
    return next(iter(telegram.users.values()))


async def test_three_friends_have_just_added_the_bot(telegram, take, group):
    users = telegram.users.values()
    assert [user.language_code for user in users] == ["en", "en", "ru"]
    assert not any(telegram.private_chat(user).has(telegram.bot) for user in users)
    assert (await take())[0].my_chat_member.chat.id == group.id


async def test_whatever_the_bot_was_told_is_on_disk(telegram, state_file, bot, take, group, alice):
    await take()
    await bot.set_my_commands([BotCommand(command="join", description="Sit down")])
    await bot.send_document(group.id, BufferedInputFile(b"deck", "a.durak"))
    markup = InlineKeyboardMarkup(inline_keyboard=[[{"text": "Join", "callback_data": "j"}]])
    lobby = await bot.send_message(group.id, "<b>Lobby</b>", reply_markup=markup)
    said = telegram.say(alice, group, "/join")
    await bot.get_updates()

    again = demo_telegram(state_file)
    same_group = again.chats[group.id]
    assert chat_view(again, same_group) == chat_view(telegram, group)
    assert same_group.find(lobby.message_id).content == group.find(lobby.message_id).content
    assert same_group.find(lobby.message_id - 1).attachment.data == b"deck"
    assert [entry.id for entry in again.updates.pending] == [said.update_id]
    following = again.say(again.users[alice.id], same_group, "/table")
    assert (following.id, following.update_id) == (said.id + 1, said.update_id + 1)


def test_the_file_does_not_grow_with_time(telegram, state_file, group, alice):
    def size_after_chatting():
        for _ in range(1500):
            telegram.say(alice, group, "/table")
        telegram.checkpoint()
        return state_file.stat().st_size

    assert size_after_chatting() == pytest.approx(size_after_chatting(), rel=0.02)


@pytest.mark.parametrize("text", ["", "[]", '{"format": 2}', '{"format": 1, "users": [{}]}'])
def test_an_unreadable_file_is_set_aside(telegram, state_file, text):
    state_file.write_text(text)
    assert len(demo_telegram(state_file).users) == 3
    assert state_file.with_name("chats.json.unreadable").read_text() == text


CHATTER = """
import sys
from pathlib import Path
from bot.sandbox import demo_telegram

telegram = demo_telegram(Path(sys.argv[1]))
alice = next(iter(telegram.users.values()))
while True:
    said = telegram.say(alice, telegram.private_chat(alice), "x" * 1000)
    telegram.checkpoint()
    print(said.id, flush=True)
"""


@pytest.mark.slow
def test_a_kill_in_the_middle_of_saving_loses_nothing(state_file):
    command = [sys.executable, "-c", CHATTER, str(state_file)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        saved = [int(process.stdout.readline()) for _ in range(50)]
        process.kill()
    telegram = demo_telegram(state_file)
    alice = next(iter(telegram.users.values()))
    assert telegram.private_chat(alice).find(saved[-1]).text == "x" * 1000
