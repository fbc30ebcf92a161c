"""The system's Firefox and WebKit, through the WebDriver standards.

Playwright drives only its own builds of them, which many machines cannot download.
"""

import asyncio
import os
import shutil
import signal
from contextlib import asynccontextmanager, suppress
from itertools import count

import pytest
from aiohttp import ClientConnectionError, ClientSession

from tests.rig.browser import PHONE
from tests.rig.driver import eventually
from tests.rig.process import free_port

# Without a graphics card most of the time goes on pixels, hence a small window and no motion.
_FIREFOX_PREFERENCES = """
user_pref("ui.prefersReducedMotion", 1);
// With no names to look up it cannot call home.
user_pref("network.dns.disabled", true);
"""
_GTK_SETTINGS = "[Settings]\ngtk-enable-animations=false\n"


def _mouse(x, y):
    # From a corner, or the page would take two quick taps for a double tap.
    moves = [{"type": "pointerMove", "x": x, "y": y, "duration": 0} for x, y in ((0, 0), (x, y))]
    presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
    return [{"type": "pointer", "id": "mouse", "actions": moves + presses}]


class Firefox:
    """WebDriver BiDi, which Firefox speaks by itself."""

    def __init__(self, socket):
        self._socket = socket
        self._ids = count(1)

    @classmethod
    @asynccontextmanager
    async def open(cls, folder):
        # Plain `firefox` is often a snap, which cannot read a profile in a temporary folder.
        program, port = _installed("firefox-esr"), free_port()
        (folder / "user.js").write_text(_FIREFOX_PREFERENCES)
        flags = ["--headless", "--no-remote", f"--remote-debugging-port={port}"]
        async with _serving(folder, port, program, *flags, "--profile", folder) as http:
            self = cls(await http.ws_connect("/session"))
            await self._send("session.new", capabilities={})
            self._page = await self._send("browsingContext.create", type="tab")
            await self._send("browsingContext.setViewport", viewport=PHONE, **self._target)
            yield self

    async def goto(self, url):
        await self._send("browsingContext.navigate", url=url, wait="complete", **self._target)

    async def evaluate(self, expression):
        """Its value must be a string."""
        answer = await self._send(
            "script.evaluate", expression=expression, target=self._target, awaitPromise=False
        )
        assert answer["type"] == "success", answer
        return answer["result"]["value"]

    async def click(self, x, y):
        await self._send("input.performActions", actions=_mouse(x, y), **self._target)

    @property
    def _target(self):
        return {"context": self._page["context"]}

    async def _send(self, method, **params):
        await self._socket.send_json({"id": next(self._ids), "method": method, "params": params})
        answer = await self._socket.receive_json()
        assert answer["type"] == "success", answer
        return answer["result"]


class WebKit:
    """Classic WebDriver, to WebKitGTK on a virtual screen."""

    def __init__(self, http):
        self._http = http
        self._session = "/session"

    @classmethod
    @asynccontextmanager
    async def open(cls, folder):
        driver, screen, port = _installed("WebKitWebDriver"), _installed("xvfb-run"), free_port()
        (gtk := folder / ".config/gtk-3.0").mkdir(parents=True)
        (gtk / "settings.ini").write_text(_GTK_SETTINGS)
        command = screen, "--auto-servernum", driver, f"--port={port}"
        async with _serving(folder, port, *command) as http:
            self = cls(http)
            self._session += "/" + (await self._send("", capabilities={}))["sessionId"]
            await self._send("/window/rect", **PHONE)
            yield self

    async def goto(self, url):
        await self._send("/url", url=url)

    async def evaluate(self, expression):
        return await self._send("/execute/sync", script=f"return {expression}", args=[])

    async def click(self, x, y):
        await self._send("/actions", actions=_mouse(x, y))

    async def _send(self, path, **body):
        async with self._http.post(self._session + path, json=body) as response:
            answer = await response.json()
        assert response.ok, answer
        return answer["value"]


def _installed(name):
    return shutil.which(name) or pytest.skip(f"{name} is not on the PATH")


@asynccontextmanager
async def _serving(folder, port, *command):
    """Runs the program with `folder` as its home, and gives a client once it answers."""
    env = {
        "PATH": os.environ["PATH"],
        "HOME": str(folder),
        "TMPDIR": str(folder),
        "LANG": "C.UTF-8",
    }
    env |= {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1"}
    process = await asyncio.create_subprocess_exec(*command, env=env, start_new_session=True)

    async def answers():
        assert process.returncode is None, f"{command[0]} has ended"
        with suppress(ClientConnectionError):
            async with http.get("/status"):
                return True
        await asyncio.sleep(0.1)
        return False

    try:
        async with ClientSession(f"http://127.0.0.1:{port}") as http:
            await eventually(answers)
            yield http
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
        await process.wait()
