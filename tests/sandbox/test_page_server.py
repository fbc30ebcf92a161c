"""Whom the chat page answers, and what it does with bad requests."""

import re
from importlib.resources import files

import pytest
from aiogram.types import BufferedInputFile
from aiohttp import WSServerHandshakeError, web
from aiohttp.test_utils import TestClient, TestServer

from bot.sandbox import add_chat_page


@pytest.fixture
async def client(telegram):
    app = web.Application()
    add_chat_page(app, telegram)
    async with TestClient(TestServer(app)) as client:
        yield client


async def test_the_page_may_load_nothing_from_elsewhere(client):
    async with client.get("/sandbox/") as response:
        assert response.status == 200
        assert "default-src 'none'" in response.headers["Content-Security-Policy"]


async def test_other_sites_are_refused(client):
    async with client.get("/sandbox/", headers={"Host": "rebound.example"}) as response:
        assert response.status == 403
    for origin in ("https://other.example", "http://127.0.0.1:1", "null"):
        with pytest.raises(WSServerHandshakeError, match="403"):
            await client.ws_connect("/sandbox/socket", origin=origin)


async def test_only_the_pages_own_files_are_served(client):
    async with client.get("/sandbox/static/..%2Fworld.py") as response:
        assert response.status == 404


async def test_a_document_is_downloaded_and_never_shown_as_a_page(client, bot, group):
    sent = await bot.send_document(group.id, BufferedInputFile(b"<p>", "game.html"))
    async with client.get(f"/sandbox/files/{group.id}/{sent.message_id}") as response:
        assert (await response.read(), response.content_type) == (
            b"<p>",
            "application/octet-stream",
        )


async def test_a_bad_request_is_refused_and_the_socket_lives_on(client, ann, bob, group):
    async with client.ws_connect("/sandbox/socket") as socket:

        async def refused(request):
            await socket.send_json(request)
            while (item := (await socket.receive_json())[0])["type"] != "reply":
                pass
            return item.get("refused", False)

        say = {"ref": 1, "action": "say", "user": ann.id, "chat": group.id, "text": "Hi"}
        assert await refused([])
        for change in ({"action": "dance"}, {"user": 1}, {"chat": bob.id}, {"text": " "}):
            assert await refused(say | change)
        assert await refused(say | {"text": "x" * 4097})
        assert not await refused(say)
    assert [message.text for message in group.messages if not message.service] == ["Hi"]


async def test_every_text_that_the_scripts_name_is_in_both_languages(client):
    scripts = "".join(f.read_text("utf-8") for f in (files("bot.sandbox") / "static").iterdir())
    named = set(re.findall(r'\bt\("(sandbox-[\w-]+)"', scripts))
    async with client.get("/sandbox/texts.json") as response:
        texts = await response.json()
    assert named and named <= texts["en"].keys() == texts["ru"].keys()
