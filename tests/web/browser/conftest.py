"""Starting Chromium costs more than most tests do, so a module shares one, and its event loop."""

import pytest_asyncio

from tests.rig.browser import open_browser
from tests.rig.driver import eventually
from tests.rig.site import SiteDriver


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    async with open_browser() as chromium:
        yield chromium


@pytest_asyncio.fixture(loop_scope="module")
async def site(tmp_path, no_errors):
    """Its clock stands still, and a public knockout is to come."""
    async with SiteDriver(tmp_path, schedule="knockout simple 0 19 * * *") as running:
        yield running


@pytest_asyncio.fixture(loop_scope="module")
async def cup(site):
    [state] = await eventually(lambda: site.store.read.tournaments.live_in_group(None))
    return state.tournament
