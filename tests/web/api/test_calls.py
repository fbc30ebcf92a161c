from random import Random

import pytest

from bot.core.tournaments.plan import Format
from bot.web.api.routes import CALLS
from engine import read_record
from tests.rig.driver import eventually
from tests.rig.site import SiteDriver
from tests.rig.site_clients import RefusalError, play, refusal


async def acquainted(site):
    """Two guests after a game, which the first has resigned."""
    ann, bob = await site.guest("Ann"), await site.guest("Bob")
    token, sockets = await site.deal([ann, bob])
    await sockets[0].move("resign")
    return token, ann, bob, sockets


async def test_the_quick_match_tells_the_one_who_waited(site):
    ann, bob = await site.guest(), await site.guest()
    socket = await ann.connect()
    assert (await ann.call("queue/enter"))["search"]["waited"] == 0
    token = (await bob.call("queue/enter"))["table"]
    [table] = await socket.until(lambda: socket.me["tables"])
    assert (table["token"], table["kind"]) == (token, "quick")
    assert (await ann.call("queue/enter"))["table"] == token


async def test_a_search_can_be_cancelled_or_end_with_the_computer(site):
    ann, bob = await site.guest(), await site.guest()
    await ann.call("queue/enter")
    await ann.call("queue/cancel")
    assert (await ann.call("queue/renew"))["search"] is None
    assert (await bob.call("queue/enter"))["table"] is None
    site.clock.advance(20)
    assert (await bob.call("queue/renew"))["search"]["waited"] == 20
    assert (await site.table((await bob.call("queue/computer"))["table"])).kind == "computer"


async def test_a_draft_follows_its_variant_and_refuses_what_makes_no_game(site):
    ann = await site.guest()
    first = await ann.call("tables/draft")
    draft = await ann.call("tables/draft", setup=first["setup"], change=["variant", "transfer"])
    assert ("taking" in first["choices"], "taking" in draft["choices"]) == (True, False)
    crowded = draft["setup"] | {"seats": "6"}
    small_deck = ann.call("tables/draft", setup=crowded, change=["deck", "24"])
    assert await refusal(small_deck) == "impossible-deck-too-small"
    socket = await ann.watch((await ann.call("tables/open", setup=crowded))["table"])
    assert socket.table["setup"] == crowded


async def test_only_public_tables_are_listed_and_only_the_host_arranges_one(site):
    ann, bob = await site.guest("Ann"), await site.guest()
    token = (await ann.call("tables/open", setup={"seats": "4"}))["table"]
    assert (await bob.call("tables/list"))["items"] == []
    await ann.call("tables/publish", table=token, public=True)
    assert [one["names"] for one in (await bob.call("tables/list"))["items"]] == [["Ann"]]
    assert (await bob.call("tables/list", variant="transfer"))["items"] == []
    await bob.call("tables/join", table=token)
    for name, more in {"cancel": {}, "choose": {"option": "clock", "value": "0"}}.items():
        assert await refusal(bob.call(f"tables/{name}", table=token, **more)) == "refused-host-only"
    await ann.call("tables/start", table=token)
    assert await refusal(bob.call("tables/leave", table=token)) == "refused-already-started"
    [running] = (await (await site.guest()).call("tables/list", running=True))["items"]
    assert running["token"] == token


async def test_someone_who_keeps_a_lobby_in_sight_is_not_asked_if_they_are_there(site):
    ann, bob = await site.guest(), await site.guest()
    token = (await ann.call("tables/open"))["table"]
    socket = await ann.watch(token)
    site.clock.advance(600)
    await socket.ask("ping")
    await bob.call("tables/join", table=token)
    assert (await site.table(token)).status == "playing"


async def test_a_rematch_shows_at_the_old_table_and_starts_when_both_agree(site):
    token, ann, bob, (_, socket) = await acquainted(site)
    rematch = (await ann.call("tables/rematch", table=token))["table"]
    assert (await ann.call("tables/rematch", table=token))["table"] == rematch
    assert await socket.until(lambda: socket.table["rematch"]) == {
        "token": rematch,
        "status": "lobby",
    }
    await bob.call("tables/rematch", table=token)
    await socket.until(lambda: socket.table["rematch"]["status"] == "playing")


async def test_a_public_game_leads_no_spectator_to_an_unlisted_rematch(site):
    ann, bob, eve = [await site.guest() for _ in range(3)]
    token = (await ann.call("tables/open", public=True))["table"]
    await bob.call("tables/join", table=token)
    await (await ann.watch(token)).move("resign")
    rematch = (await ann.call("tables/rematch", table=token))["table"]
    socket = await eve.watch(token)
    assert socket.table["rematch"]["token"] == rematch

    await ann.call("tables/publish", table=rematch, public=False)
    await ann.call("tables/choose", table=rematch, option="seats", value="3")

    assert (await eve.watch(token)).table["rematch"] is None
    with pytest.raises(RefusalError, match="rematch-for-players"):
        await eve.call("tables/rematch", table=token)
    assert (await bob.watch(token)).table["rematch"]["token"] == rematch


async def test_an_opponent_can_be_invited_and_can_decline_and_block(site):
    _, ann, bob, (anns, bobs) = await acquainted(site)
    [opponent] = (await ann.call("friends/list"))["recent"]
    token = (await ann.call("friends/invite", person=opponent["person"]))["table"]
    [invitation] = await bobs.until(lambda: bobs.me["invitations"])
    assert invitation["name"] == "Ann"
    await bob.call("friends/decline", invitation=invitation["id"], block=True)
    await bobs.until(lambda: not bobs.me["invitations"])
    assert "Bob" in (await anns.until(lambda: anns.last("notice")))["text"]
    assert await refusal(bob.call("tables/join", table=token)) == "refused-table-unavailable"
    assert [one["name"] for one in (await bob.call("friends/list"))["blocked"]] == ["Ann"]


async def test_a_reaction_reaches_the_opponent(site):
    token, ann, _, (anns, bobs) = await acquainted(site)
    await ann.call("tables/react", table=token, reaction="well-played")
    frame = await bobs.until(lambda: bobs.last("reaction"))
    assert (frame["seat"], frame["reaction"]) == (anns.table["seat"], "well-played")


async def test_a_game_is_open_to_replay_only_once_it_is_over_and_to_its_players(site):
    ann, bob, stranger = await site.guest(), await site.guest(), await site.guest()
    token, sockets = await site.deal([ann, bob])
    for name in ("steps", "record", "review"):
        assert await refusal(ann.call(f"games/{name}", table=token)) == "refused-not-finished"
    assert await refusal(ann.call("games/hint", table=token)) == "refused-hints-against-computer"
    await play(site, token, sockets, Random(4))
    for name in ("steps", "record", "review"):
        assert await refusal(stranger.call(f"games/{name}", table=token)) == "refused-players-only"
    record = read_record((await ann.call("games/record", table=token))["text"].encode())
    steps = (await ann.call("games/steps", table=token))["steps"]
    assert record.moves == (await site.game(token)).moves
    assert [step["hands"]["2"] for step in steps] == [
        list(map(str, state.hand(2))) for state in record.states()
    ]
    assert [step["events"][0]["move"] for step in steps[1:]] == [
        str(played.move) for played in record.moves
    ]


async def test_a_stranger_steps_through_a_public_game_without_any_hand(site):
    ann, bob = await site.guest(), await site.guest()
    await ann.call("queue/enter")
    token = (await bob.call("queue/enter"))["table"]
    await (await ann.watch(token)).move("resign")
    steps = (await (await site.guest()).call("games/steps", table=token))["steps"]
    assert [(step["hand"], "hands" in step) for step in steps] == [([], False)] * 2


async def test_a_rating_reaches_the_result_the_profile_and_the_leaders(site):
    _, ann, bob, (_, socket) = await acquainted(site)
    change = await socket.until(lambda: socket.table["rating"])
    assert change["after"] > change["before"]
    assert (await bob.call("profile"))["variants"][0]["points"] == change["after"]
    simple = (await bob.call("profile"))["variants"][0]
    board = await bob.call("leaders", variant="simple")
    assert (simple["rank"], simple["gamesToRank"]) == (None, 9)
    assert (board["items"], board["gamesToRank"]) == ([], 9)
    for _ in range(9):
        _, (loser, socket) = await site.deal([ann, bob])
        await loser.move("resign")
        await socket.until(lambda socket=socket: socket.table["rating"])
        for one in (loser, socket):
            await one.raw.close()
    lines = (await bob.call("leaders", variant="simple"))["items"]
    assert [(line["name"], line["you"]) for line in lines] == [("Bob", True), ("Ann", False)]


async def test_a_frame_the_history_and_the_steps_name_the_same_durak(site):
    guests = [await site.guest(name) for name in ("Ann", "Bob", "Cat")]
    token, sockets = await site.deal(guests)
    first, second, _ = seats = [socket.table["seat"] for socket in sockets]
    for socket in sockets[:2]:
        await socket.move("resign")
    await sockets[2].until(lambda: sockets[2].table["game"]["result"])
    frame = sockets[2].table
    assert [leaver["seat"] for leaver in frame["leavers"]] == [first, second]
    assert [frame["seats"][seat - 1]["lost"] for seat in seats] == [True, False, False]
    last = (await guests[2].call("games/steps", table=token))["steps"][-1]
    named = frame["game"]["result"], last["result"], last["events"][-1]
    assert [one["durak"] for one in named] == [first] * 3
    games = [(await guest.call("games/history"))["items"][0] for guest in guests]
    outcomes = [(game["outcome"], game["left"]) for game in games]
    assert outcomes == [("lost", True), ("won", True), ("won", False)]


async def test_guests_play_a_public_knockout_to_its_trophy(tmp_path, no_errors):
    async with SiteDriver(tmp_path, schedule="knockout simple 0 19 * * *") as site:
        guests = [await site.guest(name) for name in ("Ann", "Bob", "Cat")]

        async def listed():
            return (await guests[0].call("tournaments/list"))["live"]

        [cup] = await eventually(listed)
        for guest in guests:
            await guest.call("tournaments/enter", tournament=cup["token"])
        site.clock.advance(cup["startsAt"] - site.clock.now())

        decided = set()

        async def finished():
            board = await guests[0].call("tournaments/show", tournament=cup["token"])
            for table in [one for one in board["tables"] if one["token"] not in decided]:
                decided.add(table["token"])
                loser = guests[["Ann", "Bob", "Cat"].index(max(table["names"]))]
                await (await loser.watch(table["token"])).move("resign")
            site.clock.advance(1)
            return board["stage"] == "finished" and board

        board = await eventually(finished)
        assert [line["name"] for line in board["podium"]] == ["Ann", "Bob"]
        assert [len(matches) for matches in board["bracket"]] == [2, 1]
        assert (board["next"]["step"], board["next"]["place"]) == ("finished", 1)
        assert [won["place"] for won in (await guests[0].call("profile"))["trophies"]] == [1]
        assert (await guests[1].call("tournaments/list"))["past"][0]["winners"] == ["Ann"]


async def test_a_groups_tournament_is_not_for_guests_or_the_banned(site):
    guest, member = await site.guest(), await site.telegram_user(7)
    member_id = await member.player_id()
    async with site.store.transaction() as tx:
        group = await tx.groups.add("ChatDriver", "en")
        cup = await site.tournament_service.hosting.open(tx, member_id, group.id, kind=Format.SWISS)
    assert (await guest.call("tournaments/list"))["live"] == []
    entering = guest.call("tournaments/enter", tournament=cup.token)
    assert await refusal(entering) == "refused-guest-in-group"
    await member.call("tournaments/enter", tournament=cup.token)
    async with site.store.transaction() as tx:
        await tx.groups.set_banned(group.id, member_id, True)
    showing = member.call("tournaments/show", tournament=cup.token)
    assert await refusal(showing) == "refused-tournament-banned"


@pytest.mark.parametrize("token", ["", "made-up"])
async def test_every_call_needs_a_session(site, token):
    for name in CALLS:
        asking = site.post(name, {}, {"Authorization": f"Bearer {token}"})
        assert await refusal(asking) == "refused-signed-out", name
