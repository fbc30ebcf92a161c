"""Starting and stopping the real process."""

import json
import subprocess
import sys

import pytest
from aiohttp import ClientSession

from bot.sandbox import Telegram, serve_bot_api
from tests.rig.process import BotProcess, clean_environment
from tests.rig.reading import held, screen_in
from tests.rig.tables import deal, gather

# A busy machine slows real processes severalfold.
pytestmark = pytest.mark.timeout(900)


async def failure_of(process):
    await process.spawn()
    try:
        code = await process.exit_code()
    finally:
        await process.kill()
    assert "Traceback" not in process.log
    return code, process.log.splitlines()[-1]


async def test_without_a_token_it_says_how_to_get_one(tmp_path):
    code, line = await failure_of(BotProcess(tmp_path))
    assert code == 2
    assert "@BotFather" in line
    assert "durak sandbox" in line


async def test_a_wrong_token_stops_with_a_plain_message(tmp_path):
    async with serve_bot_api(Telegram()) as url:
        bot = BotProcess(tmp_path, bot_token="123456:wrong-secret", telegram_api_url=url)
        code, line = await failure_of(bot)
    assert (code, "BOT_TOKEN" in line, "wrong-secret" in bot.log) == (1, True, False)


async def test_second_instances_stop_and_the_first_plays_on_until_sigterm(tmp_path):
    telegram = Telegram()
    (elsewhere := tmp_path / "elsewhere").mkdir()
    async with serve_bot_api(telegram) as url:
        same = {"bot_token": telegram.token, "telegram_api_url": url}
        async with BotProcess(tmp_path, **same) as first:
            code, line = await failure_of(BotProcess(tmp_path, **same))
            assert (code, "Another instance is using durak.db" in line) == (1, True)
            port = first.settings["web_port"]
            code, line = await failure_of(BotProcess(elsewhere, "web", web_port=port))
            assert (code, "WEB_PORT" in line) == (1, True)
            code, line = await failure_of(BotProcess(elsewhere, **same))
            assert (code, "Another instance is taking" in line) == (1, True)

            group, people = gather(telegram, ["Ann", "Bob"])
            await deal(telegram, group, people, "simple")
            # The last answer is still on its way when the signal comes.
            telegram.faults.hang(0.5, chat_id=people[0].id)
            telegram.say(people[0], telegram.private_chat(people[0]), "/help")
            await telegram.until(lambda: not telegram.updates.pending, 60)
            assert await first.terminate() == 0
    assert any("/newgame" in m.text for m in telegram.private_chat(people[0]).messages)
    assert held(screen_in(telegram.private_chat(people[1])))
    events = [json.loads(line)["event"] for line in first.log.splitlines()]
    assert (events[0], events[-1]) == ("started", "stopped")


async def test_the_sandbox_uses_nothing_of_a_real_bot(tmp_path):
    real = {"bot_token": "1:real", "telegram_api_url": "http://127.0.0.1:1"}
    async with (
        BotProcess(tmp_path, "sandbox", **real) as sandbox,
        ClientSession() as http,
        http.get(f"{sandbox.url}/sandbox/") as page,
    ):
        assert page.status == 200
    assert not sandbox.database.exists()
    assert (tmp_path / "sandbox-data" / "durak.db").stat().st_mode & 0o777 == 0o600


async def test_a_sandbox_without_a_folder_says_so(tmp_path):
    (tmp_path / "sandbox-data").touch()
    code, line = await failure_of(BotProcess(tmp_path, "sandbox"))
    assert (code, "--data" in line) == (1, True)


def test_commands_that_do_not_talk_to_telegram_do_not_import_aiogram():
    code = "import sys, bot.cli, bot.app; sys.exit('aiogram' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], env=clean_environment()).returncode == 0
