"""Whatever is posted to the API gets an answer, or a refusal in words."""

import json
from collections import defaultdict
from random import Random

import pytest

from bot.core.lessons.model import Lesson
from bot.core.runtime.rate_limits import Rate
from bot.core.social.model import FriendAction
from bot.web.api.routes import CALLS
from tests.rig.driver import eventually
from tests.rig.site import JUNK, SiteDriver, init_data

ROUNDS = 20
UNREADABLE = [b"{", b"[]", b"null", b"\xff\xfe", b"[" * 5000, b'{"page":1e999}', b'{"page":NaN}']
OPTIONS = ["variant", "seats", "deck", "clock", "taking", "passing", "language", "computer_seats"]
VALUES = ["simple", "transfer", "2", "6", "0", "24", "52", "-1", "9" * 60, "manual", "ru"]
FIELDS = {name: list(call.body.model_fields) for name, call in CALLS.items()}


async def surroundings(site):
    """A player with a table in every state, and for each field values that might be accepted."""
    ann, bob = await site.guest(), await site.guest()
    finished, sockets = await site.deal([ann, bob])
    await sockets[0].move("resign")
    running, _ = await site.deal([ann, bob])
    lobbies = [(await one.call("tables/open"))["table"] for one in (ann, bob)]
    await bob.call("friends/invite", person=await ann.player_id())
    [cup] = await eventually(lambda: site.store.read.tournaments.live_in_group(None))
    numbers, switch = [0, 1, 2, 3, 2**53 - 1], [True, False]
    signed = init_data(7, site.clock.now())
    return ann, {
        **dict.fromkeys(["page", "person", "invitation"], numbers),
        **dict.fromkeys(["running", "clock", "public", "block", "blocked", "wanted"], switch),
        **dict.fromkeys(["classic", "partner", "teams"], switch),
        "side": ["red", "blue", None],
        **dict.fromkeys(["option", "name"], OPTIONS),
        "value": VALUES,
        "reason": ["name", "cheating"],
        "sanction": numbers,
        "lifted": switch,
        "variant": ["simple", "throw-in", "transfer"],
        "seats": [2, 6],
        "table": [finished, running, *lobbies, "unknown"],
        "tournament": [cup.tournament.token, "unknown"],
        "setup": [{}, *({option: value} for option in OPTIONS for value in VALUES)],
        "change": [[option, value] for option in OPTIONS for value in VALUES],
        "level": ["easy", "random", None],
        "tab": ["first", "second"],
        **dict.fromkeys(["remember", "meanwhile"], switch),
        "wish": ["usual", *({"variants": ["simple"], "seats": [n]} for n in (-1, 2, 3, 6))],
        "profile": [(await site.read.players.get(await bob.player_id())).profile_key, "unknown"],
        "action": list(FriendAction),
        "period": ["week", "month"],
        "group": [None, *numbers],
        "reaction": ["wow"],
        **dict.fromkeys(["attempt", "version", "step"], numbers),
        "move": ["take", "pass", "lead 6S", "resign"],
        "cards": [[], ["6S"], ["AH", "AH"]],
        "covers": [{}, {"6S": "7S"}],
        "lesson": list(Lesson),
        "path": ["", "0", "00", "9"],
        "phrase": ["granny"],
        "preferences": [{"volume": value} for value in (0, 0.5, "loud", True, 2, None)],
        "token": [ann.token, "unknown"],
        "initData": [signed, signed[:-1], signed + "&user=%ff", "hash=é"],
    }


def any_body(random, fields, plausible):
    if random.random() < 0.1:
        return random.choice(UNREADABLE)
    body = {
        field: random.choice(plausible[field] if random.random() < 0.85 else JUNK)
        for field in fields
        if random.random() < 0.95
    }
    return json.dumps(body).encode()


@pytest.mark.slow
async def test_every_call_answers_any_body_or_refuses_it_in_words(tmp_path, no_errors):
    random, statuses = Random(5), defaultdict(set)
    calls = FIELDS | {"session": ["token", "initData"]}
    # It would end the session.
    del calls["profile/erase"]
    limits = {"costly_requests_of_a_player": Rate(10**6, 10**6)}
    async with SiteDriver(tmp_path, schedule="swiss simple 0 19 * * *", limits=limits) as v:
        ann, plausible = await surroundings(v)
        headers = {"Authorization": f"Bearer {ann.token}"}
        for name in random.sample([*calls] * ROUNDS, len(calls) * ROUNDS):
            body = any_body(random, calls[name], plausible)
            async with v.http.post(f"{v.url}/api/{name}", data=body, headers=headers) as answer:
                error = (await answer.json()).get("error")
            statuses[name].add(answer.status)
            assert answer.status in ((400, 401, 409) if error else (200,)), (name, body)
            assert not error or (" " in error["text"] and "{" not in error["text"]), (name, error)
    # Each call was reached, and not only its parser.
    assert [name for name in calls if not statuses[name] & {200, 409}] == []
