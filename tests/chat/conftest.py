from functools import partial

import pytest
from aiohttp import ClientSession

from tests.chat.club import Club
from tests.web.venue import Venue


@pytest.fixture
async def club(tmp_path):
    async with Club(tmp_path) as club:
        yield club
        assert not club.app.chat.inbox.outcomes["failed"], "a handler raised"


@pytest.fixture
async def duel(club):
    """Ann leads against Bob, and hearts are trumps."""
    club.stacker.lay_out("6S 6D 8C 8S KH", "7S 9D 10C AS 6H", trump="QH", stock="JS JD JC QS QD QC")
    await club.deal(club.ann, club.bob)
    return club


@pytest.fixture
async def site(club, tmp_path):
    """Clients of the club's own web table."""
    site = Venue(tmp_path, club.clock)
    site.telegram_user = partial(site.telegram_user, token=club.telegram.token)
    site.url, site.store = club.app.url.rstrip("/"), club.service.store
    site.http = ClientSession()
    yield site
    await site.__aexit__()
