import pytest
import structlog

from tests.clock import TestClock
from tests.web.venue import Venue


@pytest.fixture
def no_failures():
    """Whatever a client sends, the server must never meet an error that it did not expect."""
    with structlog.testing.capture_logs() as logs:
        yield logs
    assert [entry for entry in logs if entry["log_level"] == "error"] == []


@pytest.fixture
async def venue(tmp_path, no_failures):
    """Its clock stands still."""
    async with Venue(tmp_path, TestClock()) as running:
        yield running
