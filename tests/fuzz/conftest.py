import os
import re
from random import Random

import pytest

from tests.rig.chat import ChatDriver
from tests.rig.chat_tournaments import ChatTournaments
from tests.rig.menus import meet, press

#: A forged tap can ask for the page that is shown, or be on a picture or a removed message.
HARMLESS = re.compile("not modified|no text in the message|message to .* not found")


def pytest_generate_tests(metafunc):
    """FUZZ_SEEDS=100 makes the run a hundred times as long."""
    if "random" in metafunc.fixturenames:
        seeds = range(int(os.environ.get("FUZZ_SEEDS", "1")))
        metafunc.parametrize("random", [*map(Random, seeds)], ids=seeds)


@pytest.fixture
async def chat(tmp_path, no_errors):
    """It has one of everything that a button or a link can name."""
    async with ChatDriver(tmp_path, tournaments="") as chat:
        await meet(chat, chat.ann, chat.bob)
        await press(chat, chat.ann, "Friends", "Bob", "Invite")
        await chat.deal(chat.cat, chat.dan, variant="transfer")
        await chat.open(chat.people[4])
        await ChatTournaments(chat).open("swiss", chat.bob, chat.cat)
        yield chat
        refused = [call.description for call in chat.refused_calls()]
        assert [why for why in refused if not HARMLESS.search(why)] == []


@pytest.fixture
async def tokens(chat):
    sql = "SELECT token FROM tables UNION ALL SELECT token FROM tournaments"
    return await chat.service.store.read.access.column(sql)
