"""Whole tournaments, and what a restart or a fault does to one."""

import os
from collections import Counter
from random import Random

import pytest

from bot.core.ratings.skill import Rating
from bot.core.runtime.errors import StorageError
from bot.core.tournaments.model import Stage
from bot.core.tournaments.pairing_jobs import SMALL_FIELD
from bot.core.tournaments.view import past_winners, table_slot_of, trophies_of
from engine import Variant, view_of
from engine.ai import Level, choose_move
from tests.rig.driver import eventually


async def play_some(core, table, moves):
    async with core.store.transaction() as tx:
        for _ in range(moves):
            game = await tx.games.get(table.id)
            if game.state.result is None:
                seat = game.state.to_move[0]
                move = choose_move(view_of(game.state, seat), Level.GREEDY)
                await core.service.play.move(tx, table.id, seat, move, len(game.moves))


@pytest.mark.parametrize(
    ("kind", "size", "options"),
    [
        ("arena", 5, {"minutes": 15, "variant": "transfer"}),
        ("swiss", 7, {"rounds": 3, "variant": "throw-in"}),
        ("knockout", 5, {"games": 3}),
        ("knockout", 6, {"seats": 4, "variant": "throw-in"}),
    ],
)
async def test_restarts_at_any_moment_lose_and_double_nothing(core, kind, size, options):
    random, people = Random(size), await core.chat_users(size)
    key = await core.tournaments.opened(kind, people, **options)
    await core.do(core.tournaments.hosting.start, key, people[0])
    restarts = 0
    while await core.tournaments.stage(key) is Stage.RUNNING:
        tables = (await core.tournaments.view(key)).tables
        if random.random() < 0.25:
            before = await core.tournaments.state(key)
            await core.restart(downtime=random.choice([0, 20]))
            assert await core.tournaments.state(key) == before
            restarts += 1
        elif tables and random.random() < 0.7:
            await play_some(core, random.choice(tables), 40)
        else:
            await core.wait(random.choice([0, 5, 100 if kind == "arena" else 10]))
    assert restarts

    await core.restart()
    await core.wait(60)
    state, view = await core.tournaments.state(key), await core.tournaments.view(key)
    games = [pairing for pairing in state.pairings if not pairing.is_bye]
    assert sorted(game.table_id for game in games) == [
        n for (n,) in core.sql("SELECT id FROM tables ORDER BY id")
    ]
    for game in games:
        placings = (await core.read.results.get(game.table_id)).placings
        assert tuple(p.player_id for p in placings) == state.player_ids(game.seats)
        assert tuple(p.player_id for p in placings if p.lost) == state.player_ids(game.losers)
        assert (await table_slot_of(core.read, game.table_id)).round == game.round
    for line in view.standings:
        told = Counter(about for about, _ in core.tournaments.told(line.player_id))
        assert told["dealt"] == line.wins + line.draws + line.losses
        assert told["finished"] == 1
        won = [trophy.place for trophy in await trophies_of(core.read, line.player_id)]
        assert won == ([line.place] if line in view.podium else [])
    [past] = await past_winners(core.read, state.tournament.group_id)
    assert past.entrants == size
    assert past.podium[0] == (1, view.players[view.podium[0].player_id])
    assert await past_winners(core.read) == []


async def test_a_swiss_player_always_knows_what_comes_next(core):
    first, second, third, fourth, fifth = people = await core.chat_users(5)
    key = await core.tournaments.started("swiss", people, rounds=3)
    assert core.tournaments.told(fifth) == [("next", "bye")]
    assert (await core.tournaments.next_step(key, first)).opponents == (third,)

    await core.tournaments.resign(key, third)
    waiting = await core.tournaments.next_step(key, first)
    assert (waiting.step, waiting.games_left, waiting.points) == ("await-round", 1, 2)
    await core.tournaments.resign(key, fourth)
    paired = await core.tournaments.next_step(key, second)
    assert (paired.step, paired.round, paired.at) == ("paired", 2, core.clock.now() + 8)
    await core.wait(7)
    assert (await core.tournaments.view(key)).tables == ()
    await core.wait(1)
    assert core.tournaments.told(second) == [
        ("dealt", "playing"),
        ("next", "paired"),
        ("dealt", "playing"),
    ]

    await core.tournaments.play_to_the_end(key)
    end = await core.tournaments.next_step(key, first)
    assert (end.step, end.place, end.trophy, end.points) == ("finished", 1, 1, 6)


async def test_a_knockout_is_seeded_by_the_rating_in_its_variant(core):
    first, second, third = people = await core.chat_users(3)
    async with core.store.transaction() as tx:
        await tx.online.ratings.save(third, Variant.SIMPLE, Rating(mu=30))
        await tx.online.ratings.save(second, Variant.TRANSFER, Rating(mu=40))
    key = await core.tournaments.started("knockout", people)
    await core.tournaments.resign(key, second)
    view = await core.tournaments.view(key)
    assert view.rounds == 2
    assert [[(m.player_ids, m.wins, m.through) for m in matches] for matches in view.bracket] == [
        [((third,), (0,), (third,)), ((first, second), (1, 0), (first,))],
        [((third, first), (0, 0), None)],
    ]
    assert core.tournaments.told(second)[-1] == ("next", "eliminated")


async def test_an_arena_is_joined_and_paused_at_will_and_its_last_game_counts(core):
    first, second, late = await core.chat_users(3)
    key = await core.tournaments.started("arena", [first, second], minutes=15)
    assert (await core.do(core.tournaments.entries.enter, key, late)).step == "await-opponent"
    assert (await core.do(core.tournaments.entries.pause, key, second)).step == "playing"
    await core.tournaments.resign(key, second)
    await core.wait(8)
    assert (await core.tournaments.next_step(key, late)).opponents == (first,)
    assert (await core.tournaments.next_step(key, second)).step == "paused"
    assert (await core.do(core.tournaments.entries.enter, key, second)).step == "await-opponent"

    core.clock.advance(15 * 60)
    await core.restart()
    await core.wait()
    assert core.tournaments.told(second)[-1] == ("next", "await-end")
    assert not (await core.tournaments.view(key)).takes_entries
    await core.tournaments.resign(key, late)
    assert [
        (line.player_id, line.points) for line in (await core.tournaments.view(key)).podium
    ] == [(first, 4)]


@pytest.mark.parametrize("worker_dies", [False, True])
async def test_a_large_round_goes_to_a_worker_and_is_dealt_in_full(core, monkeypatch, worker_dies):
    run, fields = core.service.workers.run, []

    async def watched(work, candidates):
        fields.append(len(candidates))
        return await (run(os._exit, 1) if worker_dies else run(work, candidates))

    monkeypatch.setattr(core.service.workers, "run", watched)
    people = await core.chat_users(SMALL_FIELD + 8)
    key = await core.tournaments.opened("swiss", people)
    core.service.start()
    await core.do(core.tournaments.hosting.start, key, people[0])

    async def dealt():
        return len((await core.tournaments.view(key)).tables) == len(people) // 2

    await eventually(dealt)
    assert fields == [len(people)]
    assert {tuple(core.tournaments.told(player)) for player in people} == {(("dealt", "playing"),)}


@pytest.mark.parametrize("fault", [RuntimeError, StorageError])
async def test_a_fault_in_a_tournament_undoes_no_move_and_is_made_good(core, fault):
    first, second = people = await core.chat_users(2)
    key = await core.tournaments.started("knockout", people)
    [table] = (await core.tournaments.view(key)).tables
    faults = [fault()]

    async def fail_once(tx, change):
        if faults:
            raise faults.pop()

    core.tournaments.news.on_change.append(fail_once)
    await core.do(core.service.play.leave, table.id, table.number_of(second))
    if fault is StorageError:
        with pytest.raises(StorageError):
            await core.wait()
    else:
        await core.wait()
    assert await core.read.results.get(table.id)
    assert await core.tournaments.stage(key) is Stage.RUNNING
    await core.wait(10)
    assert core.tournaments.told(first) == [("dealt", "playing"), ("finished", "finished")]


async def test_a_game_that_cannot_be_read_is_replayed(core):
    key = await core.tournaments.started("knockout", await core.chat_users(2))
    core.sql("UPDATE games SET deck = 'nonsense'")
    await core.restart()
    await core.wait()
    await core.wait(8)
    [table] = (await core.tournaments.view(key)).tables
    assert (await table_slot_of(core.read, table.id)).game == 2


async def test_a_result_counts_even_if_its_moves_cannot_be_read_any_more(core):
    first, second = people = await core.chat_users(2)
    key = await core.tournaments.started("knockout", people)
    [table] = (await core.tournaments.view(key)).tables
    await core.do(core.service.play.leave, table.id, table.number_of(second))
    core.sql("UPDATE games SET deck = 'nonsense'")
    await core.restart()
    await core.wait()
    assert (await core.tournaments.next_step(key, first)).trophy == 1


async def test_a_public_series_that_cannot_be_read_stops_no_other_tournament(core):
    core.schedule = ""
    await core.restart()
    key = await core.tournaments.opened("knockout", await core.chat_users(2))
    await core.wait()
    core.sql("UPDATE series SET plan = '{'")
    await core.restart()
    await core.wait(15 * 60)
    assert await core.tournaments.stage(key) is Stage.RUNNING
