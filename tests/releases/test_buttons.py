"""Every button of commit 208c394 still has a handler. `buttons.txt` is never edited."""

from pathlib import Path

from tests.releases.button_data import button_filters, has_handler

RELEASED = (Path(__file__).parent / "buttons.txt").read_text("utf-8").split()


async def test_the_data_of_every_released_button_is_read_and_has_a_handler():
    filters = button_filters()
    assert [data for data in RELEASED if not await has_handler(filters, data)] == []
    assert len(RELEASED) > 200
    assert not await has_handler(filters, "t:2:no-such-action")
