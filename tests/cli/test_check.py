import asyncio
import shutil
import sqlite3
from pathlib import Path

import pytest
from aiogram.types import WebhookInfo
from aiohttp import web
from typer.testing import CliRunner
from yarl import URL

from bot.cli import app
from bot.cli.check import site as site_checks
from bot.cli.check.telegram import _check_webhook
from bot.sandbox import Telegram, serve_bot_api
from bot.sandbox.updates import Webhook
from bot.web.server.listener import listening
from tests.rig.chat import ChatDriver
from tests.rig.core import CoreDriver
from tests.rig.process import free_port
from tests.rig.relay import Proxy
from tests.rig.reuse import settings_with

RELEASED = Path(__file__).parents[1] / "releases" / "format-5" / "stored.sqlite"


@pytest.fixture
async def telegram(monkeypatch):
    telegram = Telegram()
    async with serve_bot_api(telegram) as url:
        monkeypatch.setenv("TELEGRAM_API_URL", url)
        monkeypatch.setenv("BOT_TOKEN", telegram.token)
        monkeypatch.setenv("WEB_PORT", "0")
        monkeypatch.setattr(site_checks, "raise_file_limit", lambda: 32_768)
        telegram.port = URL(url).port
        yield telegram


async def check(**settings):
    """The exit code, and each item's grade and text."""
    env = {name.upper(): str(value) for name, value in settings.items()}
    invoke = CliRunner().invoke
    result = await asyncio.to_thread(invoke, app, ["check"], env=env, catch_exceptions=False)
    assert "secret" not in result.output
    assert Telegram().token not in result.output
    lines = result.stdout.splitlines()
    items = {line[5:18].strip(): f"{line[:5].strip()} {line[18:]}" for line in lines}
    return result.exit_code, items or result.stderr


def files_in(folder):
    """Every reader of a database marks its place in the -shm file."""
    files = (file for file in folder.rglob("*") if not file.name.endswith("-shm"))
    return {file.name: file.is_file() and file.read_bytes() for file in files}


async def test_a_fresh_set_up_passes_and_nothing_is_made_or_told(telegram, tmp_path):
    code, items = await check(database_path="new/durak.db", backup_dir="safe")
    assert list(items) == [
        "Settings", "SQLite", "Database", "Backups", "Port", "Open files", "Proxy", "Token",
        "Groups", "Inline mode", "Mini App", "Webhook", "PUBLIC_URL",
    ]  # fmt: skip
    assert (code, [item for item in items if not items[item].startswith("OK")]) == (
        0,
        ["PUBLIC_URL"],
    )
    assert files_in(tmp_path) == {}
    assert [call.method for call in telegram.calls] == ["getMe", "getWebhookInfo"]


@pytest.mark.parametrize(
    ("switch", "item", "cure"),
    [
        ("can_join_groups", "Groups", "/setjoingroups"),
        ("supports_inline_queries", "Inline mode", "/setinline"),
        ("has_main_web_app", "Mini App", "/mybots"),
    ],
)
async def test_a_switch_that_is_off_gets_its_cure_and_fails_nothing(telegram, switch, item, cure):
    setattr(telegram, switch, False)
    code, items = await check()
    assert (code, [name for name in items if "@BotFather" in items[name]]) == (0, [item])
    assert cure in items[item]


async def test_a_low_limit_on_files_gets_its_cure_and_fails_nothing(telegram, monkeypatch):
    monkeypatch.setattr(site_checks, "raise_file_limit", lambda: 1024)
    code, items = await check()
    assert (code, items["Open files"][:4]) == (0, "WARN")
    assert "only 640 open pages. Raise the hard limit to 32768" in items["Open files"]


async def test_a_wrong_or_missing_setting_exits_2(telegram):
    assert await check(backup_keep="a week") == (2, "BACKUP_KEEP is wrong: give a whole number.\n")
    code, items = await check(bot_token="")
    assert (code, items["Settings"][:26]) == (2, "FAIL BOT_TOKEN is not set.")


async def test_a_refused_token_exits_1_and_the_test_environment_is_thought_of(telegram):
    code, items = await check(bot_token="123456:secret")
    assert (code, items["Token"][:32]) == (1, "FAIL Telegram refuses BOT_TOKEN.")
    telegram.test_environment = True
    assert "TELEGRAM_TEST=on" in (await check())[1]["Token"]
    assert (await check(telegram_test="on"))[0] == 0


@pytest.mark.parametrize("status", [429, 500, 502])
async def test_a_telegram_that_fails_exits_1_at_once(telegram, status):
    telegram.faults.fail(status, times=None)
    code, items = await check()
    assert (code, items["Telegram"][:23]) == (1, "FAIL It does not answer")


@pytest.mark.parametrize("scheme", ["socks5", "http"])
async def test_the_proxy_is_tried_and_its_password_is_never_shown(telegram, scheme):
    async with Proxy(telegram.port, "ann:secret") as proxy:
        address = f"127.0.0.1:{URL(proxy.url).port}"
        code, items = await check(telegram_proxy=f"{scheme}://ann:secret@{address}")
        assert (code, items["Proxy"]) == (0, f"OK Telegram answers through {address}.")
        code, items = await check(telegram_proxy=f"{scheme}://ann:secret2@{address}")
    assert (code, proxy.refusals) == (1, 1)
    assert "Correct TELEGRAM_PROXY" in items["Proxy"]


async def test_a_released_database_is_not_upgraded(telegram, tmp_path):
    shutil.copy(RELEASED, tmp_path / "durak.db")
    before = files_in(tmp_path)
    code, items = await check()
    assert (code, files_in(tmp_path)) == (0, before)
    assert "older release" in items["Database"]


async def test_the_files_of_a_killed_bot_stay_as_they_are(telegram, tmp_path):
    (tmp_path / "live").mkdir()
    async with CoreDriver(tmp_path / "live") as core:
        await core.people(2)
        shutil.copytree(tmp_path / "live", tmp_path / "killed")
    before = files_in(tmp_path / "killed")
    assert before["durak.db-wal"]
    assert (await check(database_path="killed/durak.db"))[0] == 0
    assert files_in(tmp_path / "killed") == before


@pytest.mark.parametrize(
    ("path", "says"),
    [
        ("text", "cannot be read"),
        ("text/durak.db", "is not a folder"),
        (".", "is not a file"),
        ("newer.db", "newer release"),
        ("torn.db", "Restore a backup"),
    ],
)
async def test_a_database_that_the_bot_could_not_use_exits_1(telegram, tmp_path, path, says):
    stored = RELEASED.read_bytes()
    (tmp_path / "text").write_text("some notes " * 50)
    # The header keeps the format's number in its bytes 60 to 63.
    (tmp_path / "newer.db").write_bytes(stored[:63] + b"\x7f" + stored[64:])
    (tmp_path / "torn.db").write_bytes(stored[:4096] + b"\xff" * 4096 + stored[8192:])
    code, items = await check(database_path=path)
    assert code == 1
    assert says in items["Database"]


async def test_an_old_sqlite_exits_1(telegram, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))
    code, items = await check()
    assert (code, items["SQLite"][:4]) == (1, "FAIL")


async def test_backups_that_have_stopped_or_cannot_be_written_are_pointed_out(telegram, tmp_path):
    (tmp_path / "durak-daily-2020-01-01.db").touch()
    assert (await check(backup_dir="."))[1]["Backups"].startswith("WARN The newest is durak-daily")
    code, items = await check(backup_dir="durak-daily-2020-01-01.db/x")
    assert (code, "is not a folder" in items["Backups"]) == (0, True)


async def test_a_webhook_that_fails_or_is_anothers_is_pointed_out_and_left(telegram):
    url = f"https://127.0.0.1:{telegram.port}"
    hook = telegram.updates.webhook = Webhook(f"{url}/telegram")
    hook.last_error, hook.last_error_date = "Connection refused", 1
    ours = {"webhook": "on", "public_url": url}
    assert (await check(**ours))[1]["Webhook"].startswith("OK")
    telegram.webhook_target = f"http://127.0.0.1:{telegram.port}"
    ann = telegram.add_user("Ann")
    telegram.say(ann, telegram.private_chat(ann), "/start")
    assert (await check(**ours))[1]["Webhook"].startswith("WARN Telegram cannot post")
    hook.url = f"{url}/secret"
    code, items = await check()
    assert (code, telegram.updates.webhook) == (0, hook)
    assert items["Webhook"].startswith("WARN Updates go to 127.0.0.1")


def test_a_webhook_on_a_port_that_telegram_does_not_post_to_fails():
    info = WebhookInfo(url="", has_custom_certificate=False, pending_update_count=0)
    for port, grade in (("", "OK"), (":8443", "OK"), (":8080", "FAIL")):
        settings = settings_with(webhook=True, public_url=f"https://example.org{port}")
        assert _check_webhook(info, settings).grade.name == grade


async def test_another_program_on_the_port_or_the_address_is_not_taken_for_the_bot(telegram):
    async def page(_):
        return web.Response(text="Welcome")

    other = web.Application()
    other.router.add_get("/api/openapi.json", page)
    async with listening(other, "127.0.0.1", 0) as url:
        telegram.test_environment = True
        code, items = await check(web_port=URL(url).port, telegram_test="on", public_url=url)
        assert (code, "WEB_PORT" in items["Port"]) == (1, True)
        assert "leads to another site" in items["PUBLIC_URL"]
        _, items = await check(telegram_test="on", public_url=url.replace("http", "https"))
        assert "no valid certificate" in items["PUBLIC_URL"]
    code, items = await check(telegram_test="on", public_url=f"http://127.0.0.1:{free_port()}")
    assert (code, "does not answer" in items["PUBLIC_URL"]) == (0, True)


async def test_beside_a_running_bot_it_passes_and_the_game_goes_on(tmp_path):
    chat = ChatDriver(tmp_path, telegram_test=True)
    chat.telegram.test_environment = True
    async with chat:
        await chat.deal(chat.ann, chat.bob)
        code, items = await check(
            bot_token=chat.bot_token,
            telegram_api_url=chat.api_url,
            telegram_test="on",
            web_port=URL(chat.url).port,
            public_url=chat.url,
        )
        assert (code, items["Database"]) == (0, "OK durak.db is sound.")
        assert items["Port"].startswith("OK A bot is running")
        assert items["PUBLIC_URL"] == f"OK {chat.url} leads to the web table."
        assert chat.sql("SELECT * FROM probe") == []
        assert 409 not in {call.status for call in chat.telegram.calls}
        assert await chat.say(chat.cat, "/newgame") is not None
