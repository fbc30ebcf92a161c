import pytest

from tests.chat.club import Club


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
