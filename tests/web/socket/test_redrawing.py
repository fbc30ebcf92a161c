"""Open pages follow names and accounts, and one page never undoes another."""

import asyncio

import pytest

from bot.core.matchmaking.queue import PATIENCE_SECONDS
from tests.rig.site_clients import refusal


def names(socket):
    return [seat["name"] for seat in socket.table["seats"]]


async def rename(site, client):
    await client.call("profile/rename", name="Robert")
    return "Robert"


async def rename_in_telegram(site, client):
    await site.telegram_user(7, name="Robert")
    return "Robert"


async def erase(site, client):
    await client.call("profile/erase")
    return "Player"


@pytest.mark.parametrize("change", [rename, rename_in_telegram, erase])
async def test_a_name_changes_on_a_rivals_result_and_a_spectators(site, change):
    ann, bob = await site.guest("Ann"), await site.telegram_user(7, name="Bob")
    token, (rival, own) = await site.deal([ann, bob])
    await own.move("resign")
    await rival.until(lambda: rival.table["rating"] or rival.table["status"] == "finished")
    spectator = await (await site.guest()).watch(token)
    name = await change(site, bob)
    for socket in (rival, spectator):
        await socket.until(lambda socket=socket: set(names(socket)) == {"Ann", name})


async def test_a_name_changes_in_the_lists_of_tables_and_invitations(site):
    ann, bob = await site.guest("Ann"), await site.guest("Bob")
    _, (_, own) = await site.deal([ann, bob])
    await own.move("resign")
    await site.deal([ann, bob], clock="0")
    await bob.call("friends/invite", person=await ann.player_id())
    home = await ann.connect()
    await rename(site, bob)
    await home.until(lambda: home.me["invitations"][0]["name"] == "Robert")
    # A frame that was being read as the name changed has it in one list only, and another follows.
    await home.until(lambda: "Bob" not in home.me["tables"][0]["names"])
    assert "Robert" in home.me["tables"][0]["names"]


async def test_a_strangers_new_name_is_no_news(site):
    ann, bob = await site.guest("Ann"), await site.guest("Bob")
    home = await ann.connect()
    revision = home.me["revision"]
    await rename(site, bob)
    assert (await ann.connect()).me["revision"] == revision


async def test_settings_are_changed_one_by_one_and_saved_as_a_whole(site):
    ann = await site.guest()
    other_tab = await ann.connect()
    await ann.call("settings/change", preferences={"cloth": "wine"})
    both = (await ann.call("settings/change", preferences={"volume": 0.5}))["preferences"]
    assert both == {"cloth": "wine", "volume": 0.5}
    await other_tab.until(lambda: other_tab.me["preferences"] == both)
    too_many = {f"made-up-{number}": True for number in range(39)}
    assert (
        await refusal(ann.call("settings/change", preferences=too_many)) == "refused-no-such-option"
    )
    await ann.call("settings/save", preferences={"back": "frost"})
    await other_tab.until(lambda: other_tab.me["preferences"] == {"back": "frost"})


async def is_searching(site, client):
    return await site.store.read.online.tickets.get(await client.player_id()) is not None


async def test_a_search_ends_with_its_last_page_and_a_silent_page_does_not_count(site):
    ann = await site.guest()
    for tab in ("first", "second", "crashed"):
        await ann.call("queue/enter", tab=tab)
    await ann.call("queue/cancel", tab="first")
    for _ in range(2):
        assert await is_searching(site, ann)
        site.clock.advance(20)
        await ann.call("queue/renew", tab="second")
    await ann.call("queue/cancel", tab="second")
    assert not await is_searching(site, ann)


async def test_a_search_begun_in_the_chat_outlasts_a_page_but_not_its_cancel_button(site):
    ann = await site.telegram_user(7)
    player_id = await ann.player_id()
    async with site.store.transaction() as tx:
        await site.service.queue.enter(tx, player_id)
        await site.service.queue.annotate(tx, player_id, "search")
    await ann.call("queue/enter", tab="tab")
    await ann.call("queue/cancel", tab="tab")
    site.clock.advance(PATIENCE_SECONDS - 1)
    await site.service.scheduler.tick()
    assert await is_searching(site, ann)
    await ann.call("queue/cancel")
    assert not await is_searching(site, ann)


@pytest.mark.parametrize("moves", [True, False])
async def test_a_rating_that_is_counted_later_is_all_that_changes_in_the_result(
    site, monkeypatch, moves
):
    ann, bob = await site.guest("Ann"), await site.guest("Bob")
    ratings, counting = site.server.service.ratings, asyncio.Event()
    run_due = ratings.run_due

    async def late():
        await counting.wait()
        return await run_due()

    token, (loser, winner) = await site.deal([ann, bob], moves)
    monkeypatch.setattr(ratings, "run_due", late)
    await loser.move("resign")
    result = await winner.until(lambda: winner.table["status"] == "finished" and winner.table)
    assert result["events"] and result["rating"] is None
    counting.set()
    change = await winner.until(lambda: winner.table["rating"])
    assert winner.table == result | {"rating": change, "events": []}
    assert winner.table == (await bob.watch(token)).table


async def test_a_game_that_a_player_has_left_shows_them_their_new_points(site):
    ann, bob, cat = [await site.guest(name) for name in ("Ann", "Bob", "Cat")]
    _, (left, *_) = await site.deal([ann, bob, cat])
    await left.move("resign")
    _, (loser, _) = await site.deal([ann, bob])
    await loser.move("resign")
    points = (await loser.until(lambda: loser.table["rating"]))["after"]
    await left.until(lambda: left.table["seats"][left.table["seat"] - 1]["points"] == points)
