"""Starting Chromium costs more than most tests do, so a module shares one, and its event loop."""

import pytest_asyncio

from tests.clock import TestClock
from tests.sandbox.browser import open_browser
from tests.web.venue import Venue, eventually


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    async with open_browser() as chromium:
        yield chromium


@pytest_asyncio.fixture(loop_scope="module")
async def venue(tmp_path, no_failures):
    """Its clock stands still, and a public knockout is to come."""
    async with Venue(tmp_path, TestClock(), schedule="knockout simple 0 19 * * *") as running:
        yield running


@pytest_asyncio.fixture(loop_scope="module")
async def cup(venue):
    [contest] = await eventually(lambda: venue.store.read.tournaments.live_in_group(None))
    return contest.tournament
