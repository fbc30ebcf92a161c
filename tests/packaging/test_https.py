"""The Caddyfile and the compose files, as Caddy and Compose themselves read them."""

import asyncio
import json
import os
import re
import shutil
import ssl
import subprocess
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest
from aiohttp import ClientError, ClientSession, TCPConnector

from bot.web.server.options import SiteLimits
from tests.rig.chat import ChatDriver
from tests.rig.driver import eventually
from tests.rig.process import clean_environment, free_port
from tests.rig.site import SiteClients
from tests.rig.site_clients import play, refusal

pytestmark = pytest.mark.slow
needs_caddy = pytest.mark.skipif(not shutil.which("caddy"), reason="caddy is not on the PATH")

ROOT = Path(__file__).parents[2]
#: Caddy stays on loopback, signs its own certificate and leaves the system's trust alone.
#: HTTP/3 is off, since `free_port` holds the UDP port.
LOCAL_OPTIONS = """{
    admin off
    default_bind 127.0.0.1
    auto_https disable_redirects
    local_certs
    skip_install_trust
    servers {
        protocols h1 h2
    }
}
"""


def caddy_environment(folder, **variables):
    homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    return {"PATH": os.environ["PATH"], **homes, **variables}


@asynccontextmanager
async def caddy_before(chat, folder, public_url):
    """Started by the compose file's own command. Gives the authority of its certificate."""
    (folder / "Caddyfile").write_text(LOCAL_OPTIONS + (ROOT / "Caddyfile").read_text())
    [command] = re.findall(r"\[sh, -c, '(.*)'\]", (ROOT / "compose.https.yaml").read_text())
    env = caddy_environment(folder, PUBLIC_URL=public_url, UPSTREAM=chat.url)
    caddy = await asyncio.create_subprocess_shell(command.replace("$$", "$"), cwd=folder, env=env)
    authority = folder / "caddy/pki/authorities/local/root.crt"

    async def trust():
        assert caddy.returncode is None
        try:
            context = ssl.create_default_context(cafile=authority)
            async with ClientSession() as http, http.get(public_url, ssl=context):
                return context
        except (OSError, ClientError):
            await asyncio.sleep(0.1)

    try:
        yield await eventually(trust)
    finally:
        if caddy.returncode is None:
            caddy.kill()
        await caddy.wait()


def visitors(chat, trust, address):
    url = chat.app.settings.public_url
    site = SiteClients(SimpleNamespace(url=url, read=chat.read, clock=chat.clock))
    connector = TCPConnector(ssl=trust, local_addr=(address, 0))
    site.http = ClientSession(connector=connector, headers={"Origin": url})
    return site


@needs_caddy
def test_caddy_finds_the_caddyfile_valid_and_well_formed(tmp_path):
    env = caddy_environment(tmp_path, PUBLIC_URL="https://durak.example.org")

    def caddy(*arguments):
        return subprocess.check_output(["caddy", *arguments], cwd=ROOT, env=env, text=True)

    caddy("validate")
    assert '"dial":"durak:8080"' in caddy("adapt")
    assert caddy("fmt") == (ROOT / "Caddyfile").read_text()


@needs_caddy
async def test_the_page_a_game_the_webhook_and_addresses_pass_through_caddy(tmp_path):
    typed = f"https://localhost:{free_port()}/"
    chat = ChatDriver(tmp_path, public_url=typed, trusted_proxies=1, webhook=True)
    chat.settings["web_port"] = port = free_port()
    chat.telegram.webhook_target = f"http://127.0.0.1:{port}"
    async with chat, caddy_before(chat, tmp_path, typed) as trust:
        near, far = (visitors(chat, trust, address) for address in ("127.0.0.1", "127.0.0.2"))
        try:
            async with near.http.get(typed) as page:
                assert (page.status, "<script" in await page.text()) == (200, True)
            async with near.http.get(f"{typed}metrics") as metrics:
                assert metrics.status == 403

            token, sockets = await near.deal([await near.guest(), await near.guest()])
            await play(near, token, sockets, Random(1))
            assert (await near.table(token)).status == "finished"

            hook = chat.telegram.updates.webhook
            secret = {"X-Telegram-Bot-Api-Secret-Token": hook.secret}
            sender = {"id": chat.ann.id, "is_bot": False, "first_name": "Ann"}
            message = {"message_id": 900, "date": int(chat.clock.now()), "text": "/name Anya"}
            message |= {"from": sender, "chat": {"id": chat.ann.id, "type": "private"}}
            for headers, status in (({}, 403), (secret, 200)):
                update = {"update_id": 900, "message": message}
                async with near.http.post(hook.url, json=update, headers=headers) as answer:
                    assert answer.status == status
            await chat.settle()
            assert chat.sql("SELECT name FROM players WHERE display_name = 'Anya'") == [("Ann",)]

            for number in range(int(SiteLimits().guests_of_an_address.burst)):
                await far.guest(headers={"X-Forwarded-For": f"192.0.2.{number}"})
            assert "guests" in await refusal(far.guest())
            await near.guest()
        finally:
            await near.disconnect()
            await far.disconnect()


@pytest.fixture
def compose(tmp_path):
    """Gives the model that Compose builds for this .env. It needs no engine."""
    commands = [name.split() for name in ("docker-compose", "docker compose")]
    for command in (one for one in commands if shutil.which(one[0])):
        version = subprocess.run([*command, "version"], capture_output=True, text=True).stdout
        if version.startswith("Docker Compose"):
            break
    else:
        pytest.skip("Docker Compose 2 or later is not on the PATH")
    (folder := tmp_path / "durak-bot").mkdir()
    for file in ROOT.glob("compose*.yaml"):
        shutil.copy(file, folder)

    def model(env_file):
        (folder / ".env").write_text(env_file)
        arguments, env = [*command, "config", "--format", "json"], clean_environment()
        done = subprocess.run(arguments, cwd=folder, env=env, capture_output=True, text=True)
        return done.stderr if done.returncode else json.loads(done.stdout)

    return model


def test_the_manuals_settings_put_caddy_before_the_same_bot_and_database(compose):
    page = (ROOT / "docs/operators/first-hour.md").read_text("utf-8")
    [lines] = re.findall(r"```ini\n(.*?)```", page, re.DOTALL)
    plain, https = compose("BOT_TOKEN=1:a"), compose(re.sub(r"(?m)^ +", "", lines))
    assert list(plain["services"]) == ["durak"]
    assert https["volumes"]["data"] == plain["volumes"]["data"]
    bot, caddy = https["services"]["durak"], https["services"]["caddy"]
    settings = bot.pop("environment")
    assert plain["services"]["durak"].pop("environment").keys() < settings.keys()
    assert bot == plain["services"]["durak"]
    assert (settings["TRUSTED_PROXIES"], settings["WEB_PORT"]) == ("1", "8080")
    assert caddy["environment"] == {"PUBLIC_URL": settings["PUBLIC_URL"]}
    assert [port["published"] for port in caddy["ports"]] == ["80", "443"]


def test_compose_asks_for_the_address(compose):
    assert "PUBLIC_URL" in compose("COMPOSE_FILE=compose.https.yaml\nPUBLIC_URL=")
