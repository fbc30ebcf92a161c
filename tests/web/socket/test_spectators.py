from functools import partial
from random import Random

import pytest

from bot.core.players.model import SessionKind
from bot.core.players.sessions import LIFETIMES
from bot.web.socket import viewer
from bot.web.socket.audience import Audiences
from bot.web.socket.hub import Hub, table_topic
from tests.rig.driver import eventually
from tests.rig.site_clients import RefusalError, catch_up, noting_writes, play


@pytest.fixture
def made(monkeypatch):
    """The seat that each frame was made for, whole or of moves."""
    seats, table_frame, with_own = [], viewer.table_frame, viewer.with_own

    def noting_table(visit, seen):
        seats.append(seen.seat)
        return table_frame(visit, seen)

    def noting_moves(public, seen):
        seats.append(seen.view.seat)
        return with_own(public, seen)

    monkeypatch.setattr(viewer, "table_frame", noting_table)
    monkeypatch.setattr(viewer, "with_own", noting_moves)
    return seats


async def watched_game(site, spectators=3, moves=True):
    players = [await site.guest(name) for name in ("Ann", "Bob")]
    token, sockets = await site.deal(players, moves)
    crowd = [await (await site.guest()).watch(token, moves=moves) for _ in range(spectators)]
    return players, token, sockets, crowd


@pytest.mark.parametrize("moves", [True, False])
async def test_spectators_share_one_frame_that_holds_no_hand(site, made, moves):
    _, token, sockets, crowd = await watched_game(site, moves=moves)
    made.clear()
    await play(site, token, sockets, Random(1), moves=1)
    await catch_up(site, token, crowd)
    assert made.count(None) == 1
    assert crowd[0].table == crowd[1].table == crowd[2].table
    assert (crowd[0].table["seat"], crowd[0].table["game"]["hand"]) == (None, [])
    assert crowd[0].table["events"] == sockets[0].table["events"] != []


@pytest.mark.parametrize("moves", [True, False])
async def test_players_get_their_frames_before_any_spectator(site, monkeypatch, moves):
    sent = noting_writes(monkeypatch)
    _, token, sockets, crowd = await watched_game(site, spectators=10, moves=moves)
    sent.clear()
    await play(site, token, sockets, Random(1), moves=1)
    await catch_up(site, token, crowd)
    assert [b'"hand":[]' in text for text in sent if b'"hand":' in text] == [False] * 2 + [
        True
    ] * 10


async def test_every_spectator_follows_a_new_name_and_the_result(site):
    (ann, _), token, sockets, crowd = await watched_game(site)
    await play(site, token, sockets, Random(1), moves=1)
    await catch_up(site, token, crowd)
    await ann.call("profile/rename", name="Anna")
    for one in crowd:
        await one.until(lambda one=one: "Anna" in [seat["name"] for seat in one.table["seats"]])
    await play(site, token, sockets, Random(1))
    await catch_up(site, token, [*sockets, *crowd])
    assert [one.table["game"]["result"] for one in crowd] == [
        sockets[0].table["game"]["result"]
    ] * 3


async def test_a_spectator_who_queues_or_comes_late_gets_a_frame_of_their_own(site):
    _, token, sockets, [early] = await watched_game(site, spectators=1)
    await play(site, token, sockets, Random(1), moves=1)
    await catch_up(site, token, [early])
    late = await (cat := await site.guest("Cat")).watch(token)
    assert late.table["events"] == [] != early.table["events"]
    await cat.call("tables/queue", table=token, wanted=True)
    for one in (early, late):
        await one.until(lambda one=one: one.table["queue"]["names"] == ["Cat"])
    assert [one.table["queue"]["place"] for one in (early, late)] == [None, 1]


async def test_spectators_read_a_computers_name_in_their_own_language(site):
    ann, russian, english = [
        await site.guest(headers={"Accept-Language": code}) for code in ("en", "ru", "en")
    ]
    token = (await ann.call("tables/against-computer"))["table"]
    names = [
        {
            seat["name"]
            for seat in (await one.watch(token)).table["seats"]
            if seat["player"] == "computer"
        }
        for one in (russian, english, ann)
    ]
    assert names[0] != names[1] == names[2]


async def test_a_spectator_whose_session_has_run_out_is_sent_no_more(site, monkeypatch):
    _, token, sockets, _ = await watched_game(site, spectators=0)
    monkeypatch.setitem(LIFETIMES, SessionKind.TELEGRAM, 5)
    spectator = await (await site.telegram_user(7)).watch(token)
    await play(site, token, sockets, Random(1), moves=1)
    await catch_up(site, token, [spectator])
    site.server.clock.advance(6)
    await play(site, token, sockets, Random(1), moves=1)
    with pytest.raises(RefusalError, match="signed-out"):
        await catch_up(site, token, [spectator])


async def test_moves_that_come_faster_than_a_pass_leave_no_spectator_out():
    hub, audiences, served = Hub(), Audiences(), []

    async def spectator(number, _):
        served.append(number)
        if len(served) < 3:
            hub.touch(table_topic(1))

    async def is_over():
        return len(served) == 5

    for number in range(3):
        audiences.join(hub, 1, partial(spectator, number))
    hub.touch(table_topic(1))
    await eventually(is_over)
    assert served == [0, 1, 2, 0, 1]
