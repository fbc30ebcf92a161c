"""Whole tournaments, and what a restart or a fault does to one."""

import os
from collections import Counter
from random import Random

import pytest

from bot.core.ratings.skill import Rating
from bot.core.runtime.errors import StorageError
from bot.core.tournaments.listings import past_winners, trophies_of
from bot.core.tournaments.model import Stage
from bot.core.tournaments.pairing_jobs import SMALL_FIELD
from bot.core.tournaments.view import table_slot_of
from engine import Variant, view_of
from engine.ai import Level, choose_move
from tests.core.club import until


async def play_some(hall, table, moves):
    async with hall.store.transaction() as tx:
        for _ in range(moves):
            game = await tx.games.get(table.id)
            if game.state.result is None:
                seat = game.state.to_move[0]
                move = choose_move(view_of(game.state, seat), Level.GREEDY)
                await hall.service.play.move(tx, table.id, seat, move, len(game.moves))


@pytest.mark.parametrize(
    ("kind", "size", "options"),
    [
        ("arena", 5, {"minutes": 15, "variant": "transfer"}),
        ("swiss", 7, {"rounds": 3, "variant": "throw-in"}),
        ("knockout", 5, {"games": 3}),
        ("knockout", 6, {"seats": 4, "variant": "throw-in"}),
    ],
)
async def test_restarts_at_any_moment_lose_and_double_nothing(hall, kind, size, options):
    random, people = Random(size), await hall.chatters(size)
    key = await hall.opened(kind, people, **options)
    await hall.do(hall.hosting.start, key, people[0])
    restarts = 0
    while await hall.stage(key) is Stage.RUNNING:
        tables = (await hall.seen(key)).tables
        if random.random() < 0.25:
            before = await hall.contest(key)
            await hall.restart(downtime=random.choice([0, 20]))
            assert await hall.contest(key) == before
            restarts += 1
        elif tables and random.random() < 0.7:
            await play_some(hall, random.choice(tables), 40)
        else:
            await hall.wait(random.choice([0, 5, 100 if kind == "arena" else 10]))
    assert restarts

    await hall.restart()
    await hall.wait(60)
    contest, sight = await hall.contest(key), await hall.seen(key)
    games = [pairing for pairing in contest.pairings if not pairing.is_bye]
    assert sorted(game.table_id for game in games) == [
        n for (n,) in hall.sql("SELECT id FROM tables ORDER BY id")
    ]
    for game in games:
        placings = (await hall.read.results.get(game.table_id)).placings
        assert tuple(p.player_id for p in placings) == contest.player_ids(game.seats)
        assert tuple(p.player_id for p in placings if p.lost) == contest.player_ids(game.losers)
        assert (await table_slot_of(hall.read, game.table_id)).round == game.round
    for line in sight.standings:
        told = Counter(about for about, _ in hall.told(line.player_id))
        assert told["dealt"] == line.wins + line.draws + line.losses
        assert told["finished"] == 1
        won = [trophy.place for trophy in await trophies_of(hall.read, line.player_id)]
        assert won == ([line.place] if line in sight.podium else [])
    [past] = await past_winners(hall.read, contest.tournament.group_id)
    assert past.entrants == size
    assert past.podium[0] == (1, sight.players[sight.podium[0].player_id])
    assert await past_winners(hall.read) == []


async def test_a_swiss_player_always_knows_what_comes_next(hall):
    first, second, third, fourth, fifth = people = await hall.chatters(5)
    key = await hall.started("swiss", people, rounds=3)
    assert hall.told(fifth) == [("next", "bye")]
    assert (await hall.next(key, first)).opponents == (third,)

    await hall.resign(key, third)
    waiting = await hall.next(key, first)
    assert (waiting.step, waiting.games_left, waiting.points) == ("await-round", 1, 2)
    await hall.resign(key, fourth)
    paired = await hall.next(key, second)
    assert (paired.step, paired.round, paired.at) == ("paired", 2, hall.clock.now() + 8)
    await hall.wait(7)
    assert (await hall.seen(key)).tables == ()
    await hall.wait(1)
    assert hall.told(second) == [("dealt", "playing"), ("next", "paired"), ("dealt", "playing")]

    await hall.play_to_the_end(key)
    end = await hall.next(key, first)
    assert (end.step, end.place, end.trophy, end.points) == ("finished", 1, 1, 6)


async def test_a_knockout_is_seeded_by_the_rating_in_its_variant(hall):
    first, second, third = people = await hall.chatters(3)
    async with hall.store.transaction() as tx:
        await tx.online.ratings.save(third, Variant.SIMPLE, Rating(mu=30))
        await tx.online.ratings.save(second, Variant.TRANSFER, Rating(mu=40))
    key = await hall.started("knockout", people)
    await hall.resign(key, second)
    sight = await hall.seen(key)
    assert sight.rounds == 2
    assert [[(m.player_ids, m.wins, m.through) for m in matches] for matches in sight.bracket] == [
        [((third,), (0,), (third,)), ((first, second), (1, 0), (first,))],
        [((third, first), (0, 0), None)],
    ]
    assert hall.told(second)[-1] == ("next", "eliminated")


async def test_an_arena_is_joined_and_paused_at_will_and_its_last_game_counts(hall):
    first, second, late = await hall.chatters(3)
    key = await hall.started("arena", [first, second], minutes=15)
    assert (await hall.do(hall.entries.enter, key, late)).step == "await-opponent"
    assert (await hall.do(hall.entries.pause, key, second)).step == "playing"
    await hall.resign(key, second)
    await hall.wait(8)
    assert (await hall.next(key, late)).opponents == (first,)
    assert (await hall.next(key, second)).step == "paused"
    assert (await hall.do(hall.entries.enter, key, second)).step == "await-opponent"

    hall.clock.advance(15 * 60)
    await hall.restart()
    await hall.wait()
    assert hall.told(second)[-1] == ("next", "await-end")
    assert not (await hall.seen(key)).takes_entries
    await hall.resign(key, late)
    assert [(line.player_id, line.points) for line in (await hall.seen(key)).podium] == [(first, 4)]


@pytest.mark.parametrize("worker_dies", [False, True])
async def test_a_large_round_goes_to_a_worker_and_is_dealt_in_full(hall, monkeypatch, worker_dies):
    run, fields = hall.service.workers.run, []

    async def watched(work, candidates):
        fields.append(len(candidates))
        return await (run(os._exit, 1) if worker_dies else run(work, candidates))

    monkeypatch.setattr(hall.service.workers, "run", watched)
    people = await hall.chatters(SMALL_FIELD + 8)
    key = await hall.opened("swiss", people)
    hall.service.start()
    await hall.do(hall.hosting.start, key, people[0])

    async def dealt():
        return len((await hall.seen(key)).tables) == len(people) // 2

    await until(dealt)
    assert fields == [len(people)]
    assert {tuple(hall.told(player)) for player in people} == {(("dealt", "playing"),)}


@pytest.mark.parametrize("fault", [RuntimeError, StorageError])
async def test_a_fault_in_a_tournament_undoes_no_move_and_is_made_good(hall, fault):
    first, second = people = await hall.chatters(2)
    key = await hall.started("knockout", people)
    [table] = (await hall.seen(key)).tables
    faults = [fault()]

    async def fail_once(tx, change):
        if faults:
            raise faults.pop()

    hall.news.on_change.append(fail_once)
    await hall.do(hall.service.play.leave, table.id, table.number_of(second))
    if fault is StorageError:
        with pytest.raises(StorageError):
            await hall.wait()
    else:
        await hall.wait()
    assert await hall.read.results.get(table.id)
    assert await hall.stage(key) is Stage.RUNNING
    await hall.wait(10)
    assert hall.told(first) == [("dealt", "playing"), ("finished", "finished")]


async def test_a_game_that_cannot_be_read_is_replayed(hall):
    key = await hall.started("knockout", await hall.chatters(2))
    hall.sql("UPDATE games SET deck = 'nonsense'")
    await hall.restart()
    await hall.wait()
    await hall.wait(8)
    [table] = (await hall.seen(key)).tables
    assert (await table_slot_of(hall.read, table.id)).game == 2


async def test_a_result_counts_even_if_its_moves_cannot_be_read_any_more(hall):
    first, second = people = await hall.chatters(2)
    key = await hall.started("knockout", people)
    [table] = (await hall.seen(key)).tables
    await hall.do(hall.service.play.leave, table.id, table.number_of(second))
    hall.sql("UPDATE games SET deck = 'nonsense'")
    await hall.restart()
    await hall.wait()
    assert (await hall.next(key, first)).trophy == 1


async def test_a_public_series_that_cannot_be_read_stops_no_other_tournament(hall):
    hall.schedule = ""
    await hall.restart()
    key = await hall.opened("knockout", await hall.chatters(2))
    await hall.wait()
    hall.sql("UPDATE series SET plan = '{'")
    await hall.restart()
    await hall.wait(15 * 60)
    assert await hall.stage(key) is Stage.RUNNING
