"""What a request costs does not grow with the tables, a player's games or a tournament's field."""

import pytest

from bot.chat.tournaments.callbacks import TournamentAction
from bot.chat.tournaments.group_messages import REDRAW_SECONDS
from bot.core.tables.model import Seat, Status, Table, TableKind
from bot.core.tables.options import Setup
from bot.core.tournaments.model import MOST_ENTRANTS, Entrant, EntrantStatus
from engine import Rules, Variant
from tests.rig.chat import ChatDriver
from tests.rig.work import WorkMeter


@pytest.fixture
def meter(monkeypatch):
    return WorkMeter(monkeypatch)


@pytest.fixture
async def chat(tmp_path, meter):
    async with ChatDriver(tmp_path) as chat:
        yield chat


def assert_flat(small, large, added):
    """Anything that went through what was added would take a step or a line for each."""
    for name in small:
        for before, after in zip(small[name], large[name], strict=True):
            assert after - before < added / 2, (name, small[name], large[name])


async def player_of(chat, person):
    return (await chat.read.chats.get(person.id)).player_id


async def add_tables(chat, count, host, status=Status.LOBBY, variant=Variant.SIMPLE, group=None):
    now, setup = chat.clock.now(), Setup(Rules(variant))
    async with chat.store.transaction() as tx:
        for _ in range(count):
            token, seats = chat.random.randbytes(8).hex(), (Seat(host),)
            table = Table(0, token, setup, host, now, now, status, group, seats=seats, public=True)
            await tx.tables.add(table)


async def test_a_page_of_tables_costs_the_same_among_many(chat, meter):
    ann, bob, cat = [await player_of(chat, person) for person in chat.people[:3]]
    viewer, guest = await chat.site.telegram_user(chat.ann.id), await chat.site.guest("Eve")
    async with chat.store.transaction() as tx:
        await tx.online.blocks.put(bob, ann, True)
        await tx.groups.set_banned(banning := (await tx.groups.add("Club", "en")).id, ann, True)
    await add_tables(chat, 2, ann)
    await add_tables(chat, 2, bob)
    await add_tables(chat, 2, cat, group=banning)
    await add_tables(chat, 40, cat, group=1)
    await add_tables(chat, 40, cat, variant=Variant.TRANSFER)

    async def costs(more):
        await add_tables(chat, more, cat)
        await add_tables(chat, more, bob, Status.CANCELLED)
        return {
            "first": await meter.of_read(viewer.call, "tables/list"),
            "second": await meter.of_read(viewer.call, "tables/list", page=1),
            "last": await meter.of_read(viewer.call, "tables/list", page=10**6),
            "rare": await meter.of_read(viewer.call, "tables/list", variant="transfer", clock=True),
            "none": await meter.of_read(viewer.call, "tables/list", seats=6),
            "guest": await meter.of_read(guest.call, "tables/list"),
            "chat": await meter.of_read(chat.say_in_private, chat.ann, "/tables"),
        }

    assert_flat(await costs(40), await costs(400), 400)
    assert (await viewer.call("tables/list"))["pages"] == (80 + 440) // 8


async def test_a_profile_costs_the_same_after_many_games(chat, meter, monkeypatch):
    monkeypatch.setattr("bot.storage.ratings.GRAPH_GAMES", 10)
    ann, bob = [await player_of(chat, person) for person in chat.people[:2]]
    client = await chat.site.telegram_user(chat.ann.id)
    keys = [(await chat.read.players.get(player)).profile_key for player in (ann, bob)]
    # A table that stays open meanwhile must not make the later games count.
    await add_tables(chat, 1, ann)

    async def play(games):
        async with chat.store.transaction() as tx:
            for number in range(games):
                seats = [Seat(ann), Seat(bob)]
                table = await chat.service.lobbies.deal_to(tx, seats, Setup(), TableKind.PRIVATE)
                await chat.service.play.leave(tx, table.id, 1 + number % 2)
        await chat.wait(0)

    async def costs(games):
        await play(games)
        return {
            "profile": await meter.of_read(client.call, "profile"),
            "own": await meter.of_read(client.call, "players/show", profile=keys[0]),
            "friend's": await meter.of_read(client.call, "players/show", profile=keys[1]),
        }

    # Up to here the graph gets longer.
    await play(10)
    for one, other in (ann, bob), (bob, ann):
        await chat.do(chat.service.friends.ask, one, other)
    assert_flat(await costs(2), await costs(40), 40)
    assert (await client.call("profile"))["total"]["games"] == 52


async def fill(chat, size):
    """The first tournament gets so many entrants."""
    async with chat.store.transaction() as tx:
        for _ in range(size - len((await tx.tournaments.get(1)).entrants)):
            await chat.app.tournaments.entries.enter(
                tx, 1, (await tx.players.add("Guest", "en")).id
            )
    await chat.wait(REDRAW_SECONDS)
    return (await chat.read.tournaments.get(1)).tournament.token


@pytest.mark.parametrize("kind", ["arena", "swiss", "knockout"])
async def test_entering_a_tournament_and_all_that_follows_cost_the_same_in_a_full_one(
    chat, meter, tournaments, kind
):
    board, people = await tournaments.open(kind), iter(chat.people[1:])
    token = await fill(chat, 0)
    await chat.say_in_private(chat.ann, f"/start e_{token}_{TournamentAction.SHOW}")

    async def on_the_web(client):
        await client.call("tournaments/enter", tournament=token)
        await client.call("tournaments/list")
        assert (await client.call("tournaments/show", tournament=token))["part"] == "active"

    async def costs(size):
        await fill(chat, size)
        client, reader = await chat.site.telegram_user(next(people).id), next(people)
        details = await chat.say_in_private(reader, f"/start e_{token}_{TournamentAction.SHOW}")
        found = {
            "web": await meter.of(on_the_web(client)),
            "group": await meter.of(chat.tap(next(people), board, "Enter")),
            "private": await meter.of(chat.tap(reader, details, "Enter")),
            "redraws": await meter.of(chat.wait(REDRAW_SECONDS)),
        }
        for message in board, tournaments.message_to(chat.ann):
            assert str(size + 3) in message.text and str(size + 3 - 40) in message.text
        return found

    assert_flat(await costs(60), await costs(MOST_ENTRANTS - 3), MOST_ENTRANTS - 63)


async def test_entering_a_running_arena_neither_pairs_nor_ranks_its_field(chat, meter, tournaments):
    await tournaments.open("arena")
    await fill(chat, 2)
    await chat.say(chat.bob, "/starttournament")

    async def costs(size, person):
        async with chat.store.transaction() as tx:
            state = await tx.tournaments.get(1)
            for _ in range(size - len(state.entrants)):
                resting = Entrant((await tx.players.add("Guest", "en")).id, EntrantStatus.PAUSED)
                state = state.with_newcomer(resting)
            await tx.tournaments.save(state)
        work = await meter.of(chat.tap(person, tournaments.board(), "Enter"))
        assert "opponent" in tournaments.message_to(person).text
        return {"enter": work}

    assert_flat(await costs(60, chat.cat), await costs(500, chat.dan), 440)
