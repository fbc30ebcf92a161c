"""The rig's fixtures. `core`, `chat` and `site` each run a service of their own."""

import gc
from collections import Counter

import pytest
import structlog

from bot.core.runtime.event_loop import new_event_loop
from tests.rig.chat import ChatDriver
from tests.rig.chat_tournaments import ChatTournaments
from tests.rig.core import CoreDriver
from tests.rig.site import SiteDriver

# The default renderer takes seconds over one traceback.
structlog.configure(
    processors=[structlog.processors.format_exc_info, structlog.processors.KeyValueRenderer()]
)
# Otherwise collections keep walking through all of aiogram's models.
gc.set_threshold(50_000)

#: It shares no factor with the sizes of the sweeps' options, so a sample varies all of them.
SAMPLE_STEP = 11


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    cases = Counter()
    for item in items:
        if item.get_closest_marker("sweep"):
            if cases[item.function] % SAMPLE_STEP:
                item.add_marker("slow")
            cases[item.function] += 1


def pytest_asyncio_loop_factories():
    return {"service": new_event_loop}


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture
def no_errors():
    """Whatever a client sends, the server must never meet an error that it did not expect."""
    with structlog.testing.capture_logs() as logs:
        yield logs
    assert [entry for entry in logs if entry["log_level"] == "error"] == []


@pytest.fixture
def no_library_errors(caplog):
    """aiohttp and asyncio do not log through structlog."""
    yield
    assert [record for record in caplog.get_records("call") if record.levelname == "ERROR"] == []


@pytest.fixture(autouse=True)
def overload(monkeypatch):
    """Only once it is called is the database too far behind for a new game, on any machine."""

    def set_limits(seconds=-1, queue=0):
        monkeypatch.setattr("bot.core.tables.overload.BUSY_SECONDS", seconds)
        monkeypatch.setattr("bot.core.tables.overload.BUSY_QUEUE", queue)

    set_limits(seconds=float("inf"))
    return set_limits


@pytest.fixture
async def core(tmp_path):
    async with CoreDriver(tmp_path) as core:
        await core.wait()
        yield core


@pytest.fixture
async def chat(tmp_path, request, monkeypatch):
    if not request.node.get_closest_marker("all_command_menus"):
        # Setting them for every language would be a third of a test's work.
        monkeypatch.setattr("bot.chat.menus.command_menus.client_languages", lambda: {"en": "en"})
    async with ChatDriver(tmp_path) as chat:
        yield chat
        assert not chat.app.chat.inbox.outcomes["failed"], "a handler raised"


@pytest.fixture
async def duel(chat):
    """The chat, where Ann leads against Bob and hearts are trumps."""
    chat.dealer.lay_out("6S 6D 8C 8S KH", "7S 9D 10C AS 6H", trump="QH", stock="JS JD JC QS QD QC")
    await chat.deal(chat.ann, chat.bob)
    return chat


@pytest.fixture
async def private_hands_only(chat):
    """The operator has turned ephemeral messages off, so a newcomer has to press Start."""
    chat.settings["ephemeral_messages"] = False
    await chat.restart()


@pytest.fixture
def tournaments(chat):
    return ChatTournaments(chat)


@pytest.fixture
def chat_site(chat):
    return chat.site


@pytest.fixture
async def site(tmp_path, no_errors):
    async with SiteDriver(tmp_path) as site:
        yield site
