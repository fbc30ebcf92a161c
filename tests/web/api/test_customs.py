"""Named sets, teams, showing and matches, as the API gives them."""

from random import Random

import pytest

from engine import Rules, Variant
from tests.rig.decks import TEAM_HANDS, Dealer
from tests.rig.secrecy import leaks
from tests.rig.site import SiteDriver
from tests.rig.site_clients import catch_up, play, refusal
from tests.rig.teams import game_ending


@pytest.fixture
async def site(tmp_path, no_errors):
    async with SiteDriver(tmp_path, random=Dealer()) as running:
        yield running


async def guests(site, count):
    return [await site.guest(name) for name in ("Ann", "Bob", "Cat", "Dan")[:count]]


async def test_the_form_opens_with_five_cards_and_a_bare_call_with_six(site):
    ann = await site.guest()
    change = ["variant", "throw-in"]
    bare = await ann.call("tables/draft", change=change)
    form = await ann.call("tables/draft", change=change, classic=True)
    assert (bare["setup"]["opening"], bare["ruleSet"]) == ("six", None)
    assert (form["setup"]["opening"], form["ruleSet"]) == ("five", "throw-in")
    assert ann.welcome["site"]["classic"]["opening"] == "five"
    in_sections = [option for options in form["sections"].values() for option in options]
    assert sorted(in_sections) == sorted(form["choices"])


async def test_every_option_can_be_given_at_once_in_any_order(site):
    ann = await site.guest()
    setup = {
        "match": "3",
        "redeal": "on",
        "next": "at-durak",
        "passing": "manual",
        "teams": "on",
        "showing": "on",
        "transfers": "later",
        "draws": "off",
        "first": "6",
        "clock": "15",
        "throwers": "neighbours",
        "opening": "five",
        "deck": "52",
        "seats": "6",
        "variant": "transfer",
    }
    token = (await ann.call("tables/open", setup=setup))["table"]
    assert (await ann.watch(token)).table["setup"] == setup


@pytest.mark.parametrize(
    ("setup", "code"),
    [
        ({"variant": "throw-in", "seats": "3", "teams": "on"}, "impossible-teams-seats"),
        ({"variant": "throw-in", "showing": "on"}, "impossible-showing-variant"),
        ({"set": "own"}, "refused-no-such-option"),
    ],
)
async def test_an_option_that_does_not_fit_is_refused_with_its_reason(site, setup, code):
    assert await refusal((await site.guest()).call("tables/open", setup=setup)) == code


async def test_a_newcomer_is_undecided_until_they_choose_even_simple(site):
    ann = await site.guest()
    assert ann.welcome["me"]["undecided"]
    assert not (await ann.call("profile/choose", name="variant", value="simple"))["undecided"]


async def test_an_invited_partner_and_computers_sit_on_their_sides(site):
    ann, bob = await guests(site, 2)
    _, sockets = await site.deal([ann, bob])
    await sockets[0].move("resign")
    token = (await ann.call("tables/open", setup={"set": "teams"}))["table"]
    await ann.call("tables/side", table=token, side="blue")
    await ann.call("friends/invite", person=await bob.player_id(), table=token, partner=True)
    [invitation] = (await bob.connect()).me["invitations"]
    assert invitation["partner"]
    await bob.call("friends/accept", invitation=invitation["id"])
    blue = ann.call("tables/computer", table=token, level="easy", side="blue")
    assert await refusal(blue) == "refused-side-full"
    await ann.call("tables/computer", table=token, level="easy", side="red")
    frame = (await ann.watch(token)).table
    assert [seat["side"] for seat in frame["seats"]] == ["blue", "blue", "red"]
    assert frame["lobby"]["obstacle"]["code"] == "refused-teams-short"


async def test_a_computer_game_can_be_in_teams(site):
    ann = await site.guest()
    await ann.call("profile/choose", name="variant", value="throw-in")
    assert (
        await refusal(ann.call("tables/against-computer", teams=True)) == "impossible-teams-seats"
    )
    await ann.call("profile/choose", name="computer_seats", value="4")
    token = (await ann.call("tables/against-computer", teams=True))["table"]
    assert [seat["side"] for seat in (await ann.watch(token)).table["seats"]] == ["red", "blue"] * 2


async def test_a_team_game_with_a_show_from_the_deal_to_the_history(site):
    people = await guests(site, 4)
    site.random.lay_out(*TEAM_HANDS, trump="AH")
    token, sockets = await site.deal(people, variant="transfer", teams="on", showing="on")
    people = [people[at] for at in sorted(range(4), key=lambda at: sockets[at].table["seat"])]
    sockets.sort(key=lambda socket: socket.table["seat"])
    watcher = await (await site.guest()).watch(token)
    assert watcher.table["game"]["firstLead"] == {"seat": 1, "reason": "lowest-trump-or-none"}
    await sockets[0].move("lead 7S")
    await catch_up(site, token, [*sockets, watcher])
    assert [one.table["game"]["mayShow"] for one in sockets] == [None, "7H", None, None]
    await sockets[1].move("show 7H")
    await catch_up(site, token, [watcher])
    game = watcher.table["game"]
    assert (game["shown"], game["seats"][1]["count"]) == ({"seat": 2, "card": "7H"}, 6)
    assert [attack["card"] for attack in game["attacks"]] == ["7S"]

    await play(site, token, [*sockets, watcher], Random(1))
    record = (await site.game(token)).record
    losers = record.replay().losers
    assert len(losers) == 2
    assert [seat["lost"] for seat in watcher.table["seats"]] == [n in losers for n in (1, 2, 3, 4)]
    for seat, socket in [*enumerate(sockets, 1), (None, watcher)]:
        assert leaks(socket.texts, record, seat) == []
    await site.wait()
    for seat, person in enumerate(people, 1):
        [past] = (await person.call("games/history"))["items"]
        assert past["outcome"] == ("lost" if seat in losers else "won")
        assert (len(past["partners"]), len(past["opponents"])) == (1, 2)
        profile = await person.call("profile")
        assert [one["points"] for one in profile["variants"]] == [None] * 3
        assert profile["teams"]["points"] == past["rating"]["after"]
    assert (await people[0].call("leaders", variant="teams"))["gamesToRank"] == 9
    sides = (await people[0].call("games/steps", table=token))["sides"]
    assert sides == [seat["side"] for seat in watcher.table["seats"]]


async def test_epaulettes_are_in_the_result_the_history_and_the_duraks_profile(site):
    people = await guests(site, 2)
    deck, lines = game_ending(Rules(Variant.THROW_IN, 2, 24), durak=2, epaulettes=2)
    site.random.decks.append(deck)
    token, sockets = await site.deal(people, variant="throw-in", deck="24", passing="manual")
    for seat, move in (line.split(" ", 1) for line in lines):
        await sockets[int(seat) - 1].move(move)
        await catch_up(site, token, sockets)
    result = {"durak": 2, "ending": "played-out", "losers": [2], "epaulettes": 2}
    assert sockets[0].table["game"]["result"] == result
    assert (await people[0].call("games/history"))["items"][0]["epaulettes"] == 2
    assert [(await one.call("profile"))["total"]["epaulettes"] for one in people] == [0, 2]


@pytest.mark.parametrize(("match", "state"), [("2", "over"), ("3", "playing"), ("1", None)])
async def test_the_score_follows_its_players_through_a_rematch(site, match, state):
    ann, bob = await guests(site, 2)
    token, sockets = await site.deal([ann, bob], match=match, next="at-durak")
    await sockets[0].move("resign")
    assert ((await ann.watch(token)).table["score"] is None) == (match == "1")
    for person in (ann, bob):
        rematch = (await person.call("tables/rematch", table=token))["table"]
    socket = await ann.watch(rematch)
    seat = socket.table["seat"]
    assert socket.table["game"]["firstLead"] == {"seat": 3 - seat, "reason": "at-durak"}
    await socket.move("resign")
    await catch_up(site, rematch, [socket])
    score = socket.table["score"]
    assert (score["games"], score["losses"][seat - 1], sum(score["losses"])) == (2, 2, 2)
    assert score["match"] == state
