import pytest

from tests.chat.tournaments.ring import Ring


@pytest.fixture
def ring(club):
    return Ring(club)
