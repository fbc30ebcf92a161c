import os
import re
from random import Random

import pytest
import structlog

from tests.chat.club import Club
from tests.chat.online.steps import meet, press
from tests.chat.tournaments.ring import Ring

#: A forged tap can ask for the page that is shown, or be on a picture or a removed message.
HARMLESS = re.compile("not modified|no text in the message|message to .* not found")


def pytest_generate_tests(metafunc):
    """FUZZ_SEEDS=100 makes the run a hundred times as long."""
    if "random" in metafunc.fixturenames:
        seeds = range(int(os.environ.get("FUZZ_SEEDS", "1")))
        metafunc.parametrize("random", [*map(Random, seeds)], ids=seeds)


@pytest.fixture
def no_errors():
    with structlog.testing.capture_logs() as logs:
        yield
    assert [entry for entry in logs if entry["log_level"] == "error"] == []


@pytest.fixture
async def club(tmp_path, no_errors):
    """It has one of everything that a button or a link can name."""
    async with Club(tmp_path, tournaments="") as club:
        await meet(club, club.ann, club.bob)
        await press(club, club.ann, "Opponents", "Bob", "Invite")
        await club.deal(club.cat, club.dan, variant="transfer")
        await club.open(club.people[4])
        await Ring(club).open("swiss", club.bob, club.cat)
        yield club
        refused = [call.description for call in club.refused_calls()]
        assert [why for why in refused if not HARMLESS.search(why)] == []


@pytest.fixture
async def tokens(club):
    sql = "SELECT token FROM tables UNION ALL SELECT token FROM tournaments"
    return await club.service.store.read.access.column(sql)
