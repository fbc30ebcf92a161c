import resource
import sys

import pytest

from bot.web.server.file_limit import file_limit_warning, raise_file_limit, within_file_limit
from bot.web.server.options import SiteLimits
from tests.rig.driver import eventually
from tests.rig.process import BotProcess
from tests.rig.raw_http import RawClients

HEALTH = b"GET /healthz HTTP/1.1\r\nHost: here\r\n\r\n"


@pytest.mark.parametrize(
    ("files", "connections", "sockets"),
    [(256, 168, 134), (1024, 800, 640), (16_384, 15_872, 12_697), (32_768, 25_000, 20_000)],
)
def test_the_sites_limits_follow_the_limit_on_files(files, connections, sockets):
    limits = within_file_limit(SiteLimits(), files)
    assert (limits.connections, limits.sockets) == (connections, sockets)
    assert (file_limit_warning(files) is None) == (sockets >= 10_000)


def test_the_soft_limit_is_raised_to_the_hard_one():
    before = _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (512, hard))
    try:
        files = raise_file_limit()
        assert resource.getrlimit(resource.RLIMIT_NOFILE) == (files, hard)
        assert files == min(hard, 32_768) or (sys.platform == "darwin" and files > 512)
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, before)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="sets another process's limit")
async def test_with_few_files_the_process_warns_outlasts_a_silent_crowd_and_logs_little(tmp_path):
    bot = BotProcess(tmp_path, "web")
    bot.file_limit = 256
    async with bot:
        assert "leaves room for only 134 open pages" in bot.log
        async with RawClients(bot.url) as raw:
            for _ in range(40):
                for _ in range(7):
                    await raw.open()
                assert await (await raw.open(HEALTH)).status() == 200
            assert "out of open files" not in bot.log

            async def complains():
                return "out of open files" in bot.log

            resource.prlimit(bot.pid, resource.RLIMIT_NOFILE, (3, 256))
            waiting = await raw.open(HEALTH)
            await eventually(complains)
            resource.prlimit(bot.pid, resource.RLIMIT_NOFILE, (256, 256))
            assert await waiting.status() == 200
    assert (bot.log.count("out of open files"), bot.log.count("Traceback")) == (1, 0)
