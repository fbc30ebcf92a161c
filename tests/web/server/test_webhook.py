import pytest
from aiohttp import ClientSession

from tests.rig.chat import ChatDriver
from tests.rig.process import free_port
from tests.rig.reading import is_result

SECRET = "X-Telegram-Bot-Api-Secret-Token"


@pytest.fixture
async def chat(tmp_path):
    port = free_port()
    chat = ChatDriver(tmp_path, webhook=True, public_url="https://example.org", web_port=port)
    chat.telegram.webhook_target = f"http://127.0.0.1:{port}"
    async with chat:
        yield chat


@pytest.mark.slow
async def test_a_whole_game_is_played_without_a_poll_and_polling_can_take_over(chat):
    await chat.deal(chat.ann, chat.bob)
    await chat.finish(chat.ann, chat.bob)
    assert is_result(chat.table())
    assert "getUpdates" not in {call.method for call in chat.telegram.calls}
    chat.settings["webhook"] = False
    await chat.restart()
    assert await chat.say(chat.ann, "/newgame") is not None


async def test_a_post_without_the_secret_is_refused_and_a_bad_one_is_explained(chat):
    update = {"update_id": 777, "message": {}}
    right = {SECRET: chat.telegram.updates.webhook.secret}
    async with ClientSession(chat.app.url) as http:
        for headers in ({}, {SECRET: "guess"}, {SECRET: "я"}):
            assert (await http.post("/telegram", json=update, headers=headers)).status == 403
        assert not chat.app.chat.inbox.outcomes["unreadable"]
        assert (await http.post("/telegram", data="{", headers=right)).status == 400
        assert (await http.post("/telegram", json=update, headers=right)).status == 200
    await chat.settle()
    assert chat.app.chat.inbox.outcomes["unreadable"] == 1
