from html.parser import HTMLParser

import pytest

from tests.rig.driver import eventually
from tests.rig.site_clients import refusal


@pytest.fixture
async def met(site):
    """Ann has beaten Bob. Each comes with the other's profile key."""
    ann, bob = await site.guest("Ann"), await site.telegram_user(987654321, name="Bob")
    _, sockets = await site.deal([ann, bob])
    await sockets[1].move("resign")
    await sockets[1].until(lambda: sockets[1].table["rating"])
    keys = {seat["name"]: seat["profile"] for seat in sockets[1].table["seats"]}
    for socket in sockets:
        await socket.raw.close()
    return ann, bob, keys


async def test_a_request_and_its_answer_reach_open_pages(met):
    ann, bob, keys = met
    anns, bobs = await ann.connect(), await bob.connect()
    revision = anns.me["revision"]
    await ann.call("friends/change", profile=keys["Bob"], action="ask")
    await bobs.until(lambda: bobs.me["friendRequests"] == 1)
    assert "Ann wants to be your friend" in bobs.last("notice")["text"]
    listed = await bob.call("friends/list")
    assert ([one["name"] for one in listed["asking"]], listed["opponents"]) == (["Ann"], [])
    await bob.call("friends/change", profile=keys["Ann"], action="accept")
    await anns.until(lambda: anns.last("notice") and anns.me["revision"] != revision)
    listed = await ann.call("friends/list")
    assert [one["name"] for one in listed["friends"] + listed["recent"]] == ["Bob", "Bob"]


async def test_the_count_of_requests_follows_an_erasure(met):
    ann, bob, keys = met
    await ann.call("friends/change", profile=keys["Bob"], action="ask")
    page = await bob.connect()
    assert page.me["friendRequests"] == 1
    await ann.call("profile/erase")
    await page.until(lambda: page.me["friendRequests"] == 0)


async def test_a_friend_is_free_while_a_page_is_in_front_and_a_stranger_is_not_told(site, met):
    ann, bob, keys = met
    await ann.call("friends/change", profile=keys["Bob"], action="ask")
    await bob.call("friends/change", profile=keys["Ann"], action="accept")

    async def seen(by=ann):
        return (await by.call("players/show", profile=keys["Bob"]))["availability"]

    async def is_away():
        return await seen() == "away"

    await eventually(is_away)
    page = await bob.connect()
    await page.ask("watch", table=None)
    assert (await seen(), await seen(await site.guest())) == ("free", None)
    await page.ask("watch", table=None, visible=False)
    assert await is_away()
    await page.ask("watch", table=None)
    await page.raw.close()
    await eventually(is_away)


async def test_a_profile_has_the_figures_and_no_way_to_reach_a_stranger(site, met):
    ann, bob, keys = met
    seen = await ann.call("players/show", profile=keys["Bob"])
    [rating], [graph] = seen["ratings"], seen["graphs"]
    assert (seen["score"]["won"], seen["total"]["lost"], seen["relation"]) == (1, 1, "played")
    assert graph["points"] == [1000, rating["points"]]
    assert "987654321" not in str(seen)
    eve = await site.guest()
    assert (await eve.call("players/show", profile=keys["Bob"]))["person"] is None
    ask = eve.call("friends/change", profile=keys["Bob"], action="ask")
    assert await refusal(ask) == "refused-friend-not-played"
    await bob.call("profile/erase")
    assert await refusal(ann.call("players/show", profile=keys["Bob"])) == "refused-no-such-profile"


async def test_a_waiting_table_follows_a_rating_that_another_game_moves(site, met):
    ann, bob, _ = met
    lobby = await ann.watch((await ann.call("tables/open", setup={"seats": "3"}))["table"])
    [before] = lobby.table["seats"]
    assert before["points"] > 1000
    assert before["provisional"]
    _, sockets = await site.deal([ann, bob], clock="0")
    await sockets[1].move("resign")
    await lobby.until(lambda: lobby.table["seats"][0]["points"] > before["points"])


class _Tags(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.found, self.names = {}, []
        self.feed(page)

    def handle_starttag(self, tag, attrs):
        self.names.append(tag)
        if name := dict(attrs).get("property"):
            self.found[name] = dict(attrs)["content"]


async def preview(site, query):
    async with site.http.get(f"{site.url}/", params=query) as response:
        assert response.status == 200
        return _Tags(await response.text())


async def test_a_tables_link_has_a_preview_in_which_a_name_stays_text(site):
    ann, bob = await site.guest('"><b>Ann & co'), await site.guest("Bob")
    await ann.call("profile/choose", name="language", value="ru")
    token = (await ann.call("tables/open", setup={"variant": "transfer", "seats": "2"}))["table"]
    page = await preview(site, {"t": token})
    assert page.found["og:title"] == '"><b>Ann & co зовёт сыграть в дурака'
    assert page.found["og:description"].startswith("Переводной · занято мест: 1 из 2.")
    assert "b" not in page.names
    async with site.http.get(page.found["og:image"]) as picture:
        assert (await picture.read()).startswith(b"\x89PNG")
    await bob.call("tables/join", table=token)
    playing = (await preview(site, {"t": token})).found
    assert "Bob" in playing["og:title"]
    assert playing["og:description"] == "Переводной. Смотрите прямо в браузере."
    await bob.call("profile/erase")
    assert "Bob" not in str((await preview(site, {"t": token})).found)


async def test_no_table_is_previewed_without_its_token(site):
    ann = await site.guest("Ann")
    token = (await ann.call("tables/open", setup={}))["table"]
    for wrong in ("", "1", token[:-1], f"{token}\n", "x" * 300, "ы", "'; --"):
        page = await preview(site, {"t": wrong})
        assert (page.found, "script" in page.names) == ({}, True)
    await ann.call("tables/cancel", table=token)
    assert (await preview(site, {"t": token})).found == {}
