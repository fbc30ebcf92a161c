import gzip
import zlib

import pytest
from aiohttp import ClientSession, web

from bot.web.server.listener import add_webhook, listening
from tests.rig.raw_http import RawClients

pytestmark = pytest.mark.usefixtures("no_errors")

LONG = "a" * 20_000
#: What is added to the address, a header, and the body.
FAULTS = {
    "a long address": (f"?{LONG}", "X: y", "{}"),
    "a long header": ("", f"X: {LONG}", "{}"),
    "many headers": ("", "\r\n".join(f"X{number}: y" for number in range(500)), "{}"),
    "an unknown encoding": ("", "Content-Encoding: rot13", "{}"),
    "brotli": ("", "Content-Encoding: br", "{}"),
    "zstd": ("", "Content-Encoding: zstd", "{}"),
    "not gzip": ("", "Content-Encoding: gzip", "{}"),
    "too short to be gzip": ("", "Content-Encoding: gzip", "x"),
    "not deflate": ("", "Content-Encoding: deflate", "{}"),
}
ROUTES = (
    "GET /", "GET /texts/en.ftl", "GET /api/socket", "GET /api/downloads/file/key", "GET /healthz",
    "GET /metrics", "POST /api/session", "POST /api/profile", "POST /nowhere",
)  # fmt: skip


def request(route, query, header, body):
    head = f"Host: here\r\nX-Telegram-Bot-Api-Secret-Token: right\r\nContent-Length: {len(body)}"
    return f"{route}{query} HTTP/1.1\r\n{head}\r\n{header}\r\n\r\n{body}".encode()


async def statuses(url, routes):
    async with RawClients(url) as raw:
        return {
            (route, name): await (await raw.open(request(route, *fault))).status()
            for route in routes
            for name, fault in FAULTS.items()
        }


@pytest.mark.usefixtures("no_library_errors")
async def test_every_route_refuses_what_cannot_be_read_and_logs_no_error(chat):
    found = await statuses(chat.app.url, ROUTES)
    assert {case: got for case, got in found.items() if got not in (400, 404, 415)} == {}
    assert found["POST /api/session", "not gzip"] == 400
    assert found["POST /api/session", "an unknown encoding"] == 415


@pytest.mark.usefixtures("no_library_errors")
async def test_so_does_the_webhook_and_a_post_that_breaks_off_is_no_error_either():
    app, taken = web.Application(), []
    add_webhook(app, "right", taken.append)
    async with listening(app, "127.0.0.1", 0) as url:
        async with RawClients(url) as raw:
            await raw.open(request("POST /telegram", "", "X: y", "{}")[:-1])
        assert set((await statuses(url, ["POST /telegram"])).values()) == {400, 415}
    assert taken == []


@pytest.mark.parametrize(
    ("encoding", "pack"), [("gzip", gzip.compress), ("deflate", zlib.compress), ("identity", bytes)]
)
async def test_a_body_that_is_encoded_as_it_says_is_read(site, encoding, pack):
    url, headers = f"{site.url}/api/session", {"Content-Encoding": encoding}
    async with site.http.post(url, data=pack(b"{}"), headers=headers) as answer:
        assert answer.status == 200


async def test_a_fault_of_our_own_is_still_logged(caplog):
    async def broken(_):
        raise ConnectionRefusedError

    app = web.Application()
    app.router.add_get("/", broken)
    async with listening(app, "127.0.0.1", 0) as url, ClientSession() as http:
        assert (await http.get(url)).status == 500
    assert [record.exc_info[0] for record in caplog.records] == [ConnectionRefusedError]
