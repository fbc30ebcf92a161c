import asyncio
import json
from dataclasses import replace
from random import Random

import pytest

from bot.core.chat_state import KnownChat
from engine import RESIGN
from tests.rig.driver import eventually
from tests.rig.secrecy import leaks
from tests.rig.site import JUNK, SiteDriver
from tests.rig.site_clients import RefusalError, catch_up, noting_writes, play, refusal


async def pair(site, **setup):
    """The leader comes first."""
    clients = [await site.guest(), await site.guest()]
    token, sockets = await site.deal(clients, **setup)
    order = sorted(range(2), key=lambda index: not sockets[index].is_to_move)
    return token, [clients[index] for index in order], [sockets[index] for index in order]


async def deadline_of(site, token, socket):
    return (await site.table(token)).seats[socket.table["seat"] - 1].deadline


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("seats", "setup"),
    [
        (2, {"variant": "simple", "taking": "unbeaten"}),
        (4, {"variant": "throw-in", "deck": "24"}),
        (6, {"variant": "transfer"}),
    ],
)
async def test_no_frame_of_a_whole_game_holds_a_hidden_card(site, seats, setup):
    token, sockets = await site.deal([await site.guest() for _ in range(seats)], **setup)
    sockets.append(await (await site.guest()).watch(token))
    await play(site, token, sockets, Random(seats))
    record = (await site.game(token)).record
    assert record.replay().result is not None
    for socket in sockets:
        assert leaks(socket.texts, record, socket.table["seat"]) == []
    # The same reading does find a leak where there is one.
    assert leaks(sockets[0].texts, record, sockets[1].table["seat"]) != []


async def test_a_move_for_another_seat_is_refused(site):
    token, _, (leader, defender) = await pair(site)
    spectator = await (await site.guest()).watch(token)
    lead, seat = f"lead {leader.table['game']['hand'][0]}", leader.table["seat"]
    for socket in (defender, spectator):
        for move in (lead, "resign"):
            assert await refusal(socket.move(move, seat=seat)) == "refused-not-your-seat"
    assert await refusal(defender.move(lead)) == "illegal-not-your-turn"
    assert (await site.table(token)).version == 0


async def test_asking_about_a_card_does_not_tell_where_it_is(site):
    token, _, (leader, defender) = await pair(site)
    cards = [defender.table["game"]["hand"][0], str((await site.game(token)).state.stock[0])]
    replies = [await leader.ask("select", table=token, cards=[card]) for card in cards]
    assert replies[0] | {"id": 0} == replies[1] | {"id": 0}
    assert {await refusal(leader.move(f"lead {card}")) for card in cards} == {
        "illegal-card-not-held"
    }


async def test_the_reply_to_a_malformed_message_has_its_id(site):
    socket = await (await site.guest()).connect()
    for text, number in {
        '{"id": 7, "type": "fly"}': 7,
        '{"id": 8, "type": "select", "table": "x", "cards": ["1Z"]}': 8,
        '{"id": 0}': 0,
        '{"id": "9", "type": "ping"}': None,
        '{"type": "fly"}': None,
        '{"id": 7': None,
        "[7]": None,
    }.items():
        reply = await socket.send(text)
        assert (reply["id"], reply["error"]["code"]) == (number, "refused-malformed"), text


async def test_a_move_sent_twice_is_made_once(site):
    token, (client, _), (leader, _) = await pair(site)
    second_tab = await client.watch(token)
    moves = [f"lead {card}" for card in leader.table["game"]["hand"][:2]]
    answers = await asyncio.gather(
        leader.move(moves[0]), second_tab.move(moves[1]), return_exceptions=True
    )
    assert [type(answer) for answer in answers].count(RefusalError) == 1
    assert (await site.table(token)).version == 1


async def test_a_refusal_comes_in_the_players_language(site):
    _, (_, client), (_, defender) = await pair(site)
    await client.call("profile/choose", name="language", value="ru")
    with pytest.raises(RefusalError) as raised:
        await defender.move("take")
    assert "ход" in raised.value.text


async def test_a_throw_in_waits_in_its_owners_view_alone_and_can_be_taken_back(site):
    token, _, sockets = await pair(site, variant="throw-in", deck="24")
    leader, defender = sockets
    hand = leader.table["game"]["hand"]
    first, second = next((a, b) for a in hand for b in hand if a != b and a[:-1] == b[:-1])
    await leader.move(f"lead {first}")
    await catch_up(site, token, sockets)
    assert second in leader.table["game"]["choice"]["playable"]
    await leader.move(f"add {second}")
    await leader.until(lambda: leader.table["game"]["waiting"] == [second])
    await leader.ask("withdraw", table=token)
    await leader.until(lambda: leader.table["game"]["waiting"] == [])
    await leader.move(f"add {second}")
    await defender.move("take")
    await defender.until(lambda: second in defender.table["game"]["hand"])
    assert leaks(defender.texts, (await site.game(token)).record, defender.table["seat"]) == []


async def test_a_restart_restores_the_exact_table(site):
    token, clients, sockets = await pair(site, variant="transfer", clock="0")
    await play(site, token, sockets, Random(3), moves=9)
    await site.stop()
    await site.start()
    again = [await client.watch(token) for client in clients]
    assert [one.table for one in again] == [one.table | {"events": []} for one in sockets]
    await play(site, token, again, Random(3))
    assert again[0].table["status"] == "finished"


async def test_a_game_that_cannot_be_read_is_explained_and_the_socket_stays(site):
    token, (client, _), (leader, _) = await pair(site)
    await leader.move("resign")
    async with site.store.transaction() as tx:
        await tx.access.write("UPDATE games SET deck = 'torn'")
        tx.access.forget_all()
    socket = await client.connect()
    await socket.ask("watch", table=token)
    gone = await socket.until(lambda: socket.last("gone"))
    assert (gone["table"], gone["error"]["code"]) == (token, "failed-unreadable")
    await socket.ask("ping")


async def test_a_move_that_cannot_be_stored_is_refused_and_can_be_made_again(tmp_path):
    async with SiteDriver(tmp_path) as site:
        token, _, (leader, _) = await pair(site, clock="0")
        lead = f"lead {leader.table['game']['hand'][0]}"
        async with site.store.transaction() as tx:
            await tx.access.rows("PRAGMA query_only = ON")
        assert await refusal(leader.move(lead)) == "failed-storage"
        async with site.store.transaction() as tx:
            await tx.access.rows("PRAGMA query_only = OFF")
        await leader.move(lead)
        assert (await site.table(token)).version == 1


async def test_a_clock_starts_when_the_turn_has_been_sent(site):
    _, _, (leader, defender) = await pair(site)
    seat = leader.table["seat"] - 1
    clock = await defender.until(lambda: defender.table["seats"][seat]["clock"])
    assert clock == {"left": 60, "seconds": 60}


async def test_a_move_is_one_frame_for_each_and_brings_the_clock_along(site):
    token, _, (leader, defender) = await pair(site)
    await leader.until(lambda: leader.table["seats"][leader.table["seat"] - 1]["clock"])
    await leader.move(f"lead {leader.table['game']['hand'][0]}")
    await catch_up(site, token, [leader, defender])
    for socket in (leader, defender):
        await socket.ask("ping")
        [frame] = [one for one in socket.frames if one["type"] == "table" and one["version"]]
        assert frame["seats"][defender.table["seat"] - 1]["clock"] == {"left": 60, "seconds": 60}


async def test_no_clock_starts_with_the_move_for_a_page_that_has_fallen_behind(site):
    token, (_, client), (leader, defender) = await pair(site)
    await defender.ask("watch", table=None)
    table = await site.table(token)
    site.service.presence.arrive(await client.player_id(), table.id, keeps_up=lambda: False)
    await leader.move(f"lead {leader.table['game']['hand'][0]}")
    assert await deadline_of(site, token, defender) is None


async def test_a_searchs_countdown_goes_on_when_the_list_of_tables_changes(site):
    ann, bob, wish = await site.guest(), await site.guest(), {"variants": ["simple"], "seats": [2]}
    await ann.call("queue/enter", wish=wish)
    await site.wait(20)
    await ann.call("queue/renew")
    socket = await ann.watch((await ann.call("queue/computer", meanwhile=True))["table"])
    await bob.call("queue/enter", wish=wish)
    asked = await socket.until(lambda: (socket.me["search"] or {}).get("question"))
    site.clock.advance(12)
    await socket.move("resign")
    await socket.until(lambda: not socket.me["tables"])
    assert socket.me["search"]["question"]["secondsLeft"] == asked["secondsLeft"] - 12


async def test_a_turn_is_called_on_every_page_that_does_not_show_its_table(site):
    token, (_, client), (leader, defender) = await pair(site)
    elsewhere = await client.connect()

    def awaited(socket):
        return socket.me["tables"][0]["awaited"]

    assert not awaited(elsewhere)
    await leader.move(f"lead {leader.table['game']['hand'][0]}")
    await elsewhere.until(lambda: awaited(elsewhere))
    await catch_up(site, token, [defender])
    assert not awaited(defender)
    await defender.ask("watch", table=None)
    await defender.until(lambda: awaited(defender))
    await defender.move("take")
    await elsewhere.until(lambda: not awaited(elsewhere))
    await defender.ask("watch", table=token)
    await leader.move("resign")
    await defender.until(lambda: not defender.me["tables"])


async def test_a_language_chosen_in_the_chat_reaches_the_page_with_the_next_move(site):
    _, (_, client), (leader, defender) = await pair(site)
    async with site.store.transaction() as tx:
        player = await tx.players.get(await client.player_id())
        await tx.players.save(replace(player, chosen_language="ru"))
    await leader.move(f"lead {leader.table['game']['hand'][0]}")
    await defender.until(lambda: defender.me["language"] == "ru")


async def test_a_guest_who_is_away_gets_a_moment_and_then_their_clock_runs(site):
    token, _, (leader, defender) = await pair(site)
    await defender.ask("watch", table=token, visible=False)
    await leader.move(f"lead {leader.table['game']['hand'][0]}")
    await catch_up(site, token, [defender])
    await defender.ask("ping")
    assert await deadline_of(site, token, defender) is None
    site.clock.advance(5)
    deadline = await eventually(lambda: deadline_of(site, token, defender))
    assert deadline == site.clock.now() + 60


async def test_the_clock_of_someone_who_is_in_the_chat_is_left_to_the_chat(site):
    token, (_, client), (leader, defender) = await pair(site)
    player_id, table = await client.player_id(), await site.table(token)
    async with site.store.transaction() as tx:
        await tx.chats.save(KnownChat(7, player_id=player_id, open=True))
    # As the chat does when they tap there.
    site.service.presence.leave(player_id, table.id)
    await leader.move(f"lead {leader.table['game']['hand'][0]}")
    await catch_up(site, token, [defender])
    site.clock.advance(10)
    await defender.ask("ping")
    assert await deadline_of(site, token, defender) is None
    await defender.select([])
    assert await eventually(lambda: deadline_of(site, token, defender))


async def test_a_player_is_on_the_web_until_their_last_page_is_out_of_sight(site):
    token, (client, _), (first, _) = await pair(site)
    key, left = (await client.player_id(), (await site.table(token)).id), []
    site.service.presence.on_left.append(lambda *who: left.append(who))
    second = await client.watch(token)
    await first.ask("watch", table=None)
    await second.ask("watch", table=token)
    assert left == []
    await second.ask("watch", table=token, visible=False)
    assert left == [key]
    await second.ask("watch", table=token)
    assert site.service.presence.is_on_web(*key)


def mangled(random, message):
    message = dict(message)
    for _ in range(random.randrange(3)):
        name = random.choice([*message, "extra"])
        if random.random() < 0.3:
            message.pop(name, None)
        else:
            message[name] = random.choice(JUNK)
    text = json.dumps(message)
    cut = random.randrange(len(text))
    return random.choices([text, text[:cut], text[:cut] + "\0[" + text[cut:]], [10, 1, 1])[0]


def any_message(random, socket):
    table = socket.table
    known = [*table["game"]["hand"], *(one["card"] for one in table["game"]["attacks"]), "2C", "1Z"]
    cards = random.choices(known, k=random.choice([0, 1, 1, 1, 2, 3, 9]))
    pairs = {random.choice(known): card for card in cards}
    verb = random.choice(["lead", "add", "transfer", "beat", "take", "pass", "fly"])
    words = [f"{a}/{b}" for a, b in pairs.items()] if verb == "beat" else cards
    move = {
        "seat": table["seat"] or 1,
        "version": table["version"],
        "move": " ".join([verb, *words]),
    }
    kinds = {
        "move": move,
        "select": {"cards": cards, "covers": pairs},
        "withdraw": {},
        "watch": {"visible": random.random() < 0.5},
        "hello": {},
    }
    kind = random.choices(list(kinds), [8, 5, 1, 1, 1])[0]
    return {"type": kind, "table": table["token"], **kinds[kind]}


@pytest.mark.slow
@pytest.mark.parametrize("variant", ["simple", "transfer"])
async def test_every_mangled_message_gets_a_reply_and_the_game_stays_legal(site, variant):
    random = Random(variant)
    token, sockets = await site.deal([await site.guest() for _ in range(3)], variant=variant)
    sockets.append(await (await site.guest()).watch(token))
    codes = set()
    for _ in range(1200):
        socket = random.choice(sockets)
        reply = await socket.send(mangled(random, any_message(random, socket)))
        codes.add(reply.get("error", {}).get("code"))
    game = await site.game(token)
    assert game.record.replay() == game.state
    assert game.moves
    assert RESIGN not in [played.move for played in game.moves]
    assert {None, "refused-malformed", "refused-not-your-seat", "illegal-not-your-turn"} <= codes
    for socket in sockets:
        assert leaks(socket.texts, game.record, socket.table["seat"]) == []


@pytest.mark.parametrize("moves", [True, False])
async def test_a_move_goes_to_everyone_else_before_its_maker(site, monkeypatch, moves):
    token, _, sockets = await pair(site, moves=moves, clock="0")
    # A socket that has just begun to watch is still busy with its player's list of tables.
    await play(site, token, sockets, Random(1), moves=1)
    sent = noting_writes(monkeypatch)
    random, makers = Random(1), set()
    while len(makers) < 2:
        mover = next(socket for socket in sockets if socket.is_to_move)
        move, seat = await mover.any_move(random), mover.table["seat"]
        sent.clear()
        await mover.move(move)
        await catch_up(site, token, sockets)
        hands = {one.table["seat"]: one.table["game"]["hand"] for one in sockets}
        frames = [
            one for one in map(json.loads, sent) if one["type"] == ("move" if moves else "table")
        ]
        told = [(frame.get("own") or frame["game"])["hand"] for frame in frames]
        assert told == [hands[3 - seat], hands[seat]]
        makers.add(seat)
