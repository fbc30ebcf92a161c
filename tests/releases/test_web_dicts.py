"""The web's released functions still give dicts, the same as go over the wire."""

import asyncio
import json
from importlib import import_module

import pytest
from pydantic import ValidationError

from bot.web.api.registry import Nothing, OfTable
from bot.web.server.context import WebServices
from bot.web.socket.messages import Select
from engine import TAKE, Played
from tests.rig.driver import PATIENCE

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning")


def old(path):
    module, _, name = path.rpartition(".")
    return getattr(import_module(f"bot.web.{module}"), name)


def sent(answer):
    return json.loads(json.dumps(answer))


def without(frame, *names):
    return {name: value for name, value in frame.items() if name not in names}


@pytest.fixture
def visits(monkeypatch):
    """The latest context of each session."""
    found, visit = {}, WebServices.visit

    async def keep(self, token):
        found[token] = await visit(self, token)
        return found[token]

    monkeypatch.setattr(WebServices, "visit", keep)
    return found


async def test_handlers_and_frames(site, visits):
    ann, bob = await site.guest(), await site.guest()
    token, [socket, _] = await site.deal([ann, bob], clock="0")
    visit, table = visits[ann.token], await site.table(token)
    view, frame = await visit.sight(table.id), socket.table

    assert sent(await old("table_json.table_json")(visit, view)) == without(frame, "type", "events")
    assert old("table_json.setup_json")(table.setup) == frame["setup"]
    assert sent(old("game_json.position_json")(view.view)).items() <= frame["game"].items()
    select = Select(type="select", table=token, cards=[])
    answer = await old("playing.answer_at_table")(visit, table, select)
    assert answer == {"version": frame["version"], "choice": frame["game"]["choice"], "fault": None}
    assert (await old("me_json.me_json")(visit))["tables"][0]["token"] == token
    assert await old("calls.profile.profile")(visit, Nothing()) == await ann.call("profile")

    frames, woken = [], asyncio.Event()

    async def send(frame):
        frames.append(frame)

    feed = old("table_feed.TableFeed")(visit.site, woken.set, lambda: True)
    feed.watch(visit.player.id, table, False)
    await feed.send_if_stale(visit, send)
    assert sent(frames) == [frame]

    await socket.move("resign")
    async with asyncio.timeout(PATIENCE):
        while not frames[-1]["rating"]:
            await woken.wait()
            woken.clear()
            if feed.stale:
                await feed.send_if_stale(visit, send)
    steps = await old("calls.games.calls")["games/steps"].handler(visit, OfTable(table=token))
    assert sent(steps) == await ann.call("games/steps", table=token)
    with pytest.raises(ValidationError) as invalid:
        OfTable.model_validate({})
    assert old("failures.failure_of")(invalid.value, visit.texts).code == "refused-malformed"


def test_moves_and_events():
    take = {"move": "take", "verb": "take", "cards": [], "targets": []}
    assert old("game_json.move_json")(TAKE) == take
    assert old("game_json.event_json")(Played(2, TAKE)) == {"kind": "played", "seat": 2, **take}
