import pytest
from aiohttp import ClientSession

from tests.chat.club import Club
from tests.rig.process import free_port
from tests.rig.reading import is_result

SECRET = "X-Telegram-Bot-Api-Secret-Token"


@pytest.fixture
async def club(tmp_path):
    port = free_port()
    club = Club(tmp_path, webhook=True, public_url="https://example.org", web_port=port)
    club.telegram.webhook_target = f"http://127.0.0.1:{port}"
    async with club:
        yield club


async def test_a_whole_game_is_played_without_a_poll_and_polling_can_take_over(club):
    await club.deal(club.ann, club.bob)
    await club.finish(club.ann, club.bob)
    assert is_result(club.table())
    assert "getUpdates" not in {call.method for call in club.telegram.calls}
    club.settings["webhook"] = False
    await club.restart()
    assert await club.say(club.ann, "/newgame") is not None


async def test_a_post_without_the_secret_is_refused_and_a_bad_one_is_explained(club):
    update = {"update_id": 777, "message": {}}
    right = {SECRET: club.telegram.updates.webhook.secret}
    async with ClientSession(club.app.url) as http:
        for headers in ({}, {SECRET: "guess"}, {SECRET: "я"}):
            assert (await http.post("/telegram", json=update, headers=headers)).status == 403
        assert not club.app.chat.inbox.outcomes["unreadable"]
        assert (await http.post("/telegram", data="{", headers=right)).status == 400
        assert (await http.post("/telegram", json=update, headers=right)).status == 200
    await club.settle()
    assert club.app.chat.inbox.outcomes["unreadable"] == 1
