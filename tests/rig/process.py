"""The real `durak` command, as a process of its own."""

import asyncio
import atexit
import os
import socket
import sys
from collections import deque
from contextlib import suppress
from pathlib import Path
from random import SystemRandom

from aiohttp import ClientError, ClientSession

from bot.settings import Settings

START_SECONDS = 90
COMMAND = Path(sys.executable).with_name("durak")
#: Below those that systems hand out, or any socket could take one while its server is down.
PORTS = range(20_000, 32_768)
MOST_CLAIMS = 64

_claims: deque[socket.socket] = deque()


def free_port() -> int:
    """A TCP port. Its UDP twin is held, which keeps other test processes from choosing it too."""
    _release(keep=MOST_CLAIMS - 1)
    for port in SystemRandom().sample(PORTS, 100):
        claim = socket.socket(type=socket.SOCK_DGRAM)
        with suppress(OSError), socket.socket() as trial:
            claim.bind(("127.0.0.1", port))
            trial.bind(("127.0.0.1", port))
            _claims.append(claim)
            return port
        claim.close()
    raise OSError("no free port was found")


@atexit.register
def _release(keep: int = 0) -> None:
    while len(_claims) > keep:
        _claims.popleft().close()


def clean_environment(**settings: object) -> dict[str, str]:
    """Ours without the developer's own settings, which might name a real bot."""
    inherited = {k: v for k, v in os.environ.items() if k.lower() not in Settings.model_fields}
    return inherited | {name.upper(): str(value) for name, value in settings.items()}


class BotProcess:
    """Runs in `folder`, where its database and its log are. Settings are keyword arguments."""

    def __init__(self, folder: Path, command: str = "run", **settings: object) -> None:
        self.folder = folder
        self.database = folder / "durak.db"
        self.settings = {"web_port": free_port(), "telegram_pacing": "off", **settings}
        self.url = f"http://127.0.0.1:{self.settings['web_port']}"
        #: Both the soft and the hard limit on open files. None leaves ours.
        self.file_limit: int | None = None
        self._command = command
        self._log = folder / f"{self.settings['web_port']}.log"
        self._process: asyncio.subprocess.Process | None = None

    async def __aenter__(self) -> "BotProcess":
        try:
            await self.start()
        except BaseException:
            await self.kill()
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.kill()

    @property
    def log(self) -> str:
        return self._log.read_text()

    @property
    def pid(self) -> int:
        return self._running.pid

    async def spawn(self) -> None:
        limited = ["sh", "-c", f'ulimit -n {self.file_limit} && exec "$@"', "sh"]
        with self._log.open("a") as log:
            self._process = await asyncio.create_subprocess_exec(
                *(limited if self.file_limit else []),
                COMMAND,
                self._command,
                cwd=self.folder,
                env=clean_environment(**self.settings),
                stdout=log,
                stderr=log,
            )

    async def start(self) -> None:
        """Returns once it answers over HTTP."""
        await self.spawn()
        async with asyncio.timeout(START_SECONDS), ClientSession() as http:
            while self._running.returncode is None:
                try:
                    async with http.get(f"{self.url}/healthz"):
                        return
                except ClientError:
                    await asyncio.sleep(0.1)
        raise RuntimeError(f"the bot did not start:\n{self.log}")

    async def exit_code(self) -> int:
        async with asyncio.timeout(START_SECONDS):
            return await self._running.wait()

    async def terminate(self) -> int:
        self._running.terminate()
        return await self.exit_code()

    async def kill(self) -> None:
        if self._process is not None and self._process.returncode is None:
            self._process.kill()
            await self._process.wait()

    async def restart(self) -> None:
        """As after `kill -9`."""
        await self.kill()
        await self.start()

    @property
    def _running(self) -> asyncio.subprocess.Process:
        if self._process is None:
            raise RuntimeError("the bot has not been started")
        return self._process
