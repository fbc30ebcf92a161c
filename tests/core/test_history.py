import asyncio
from random import Random

import pytest

from bot.core.history.games import own_record, record_of, steps_of
from engine import Rules, Variant, check_move, read_record, shuffled_deck, view_of, write_record
from engine.ai import Level, choose_move
from engine.fairness import deal_matches
from tests.rig.core import refused
from tests.rig.teams import play_on


async def test_the_hash_is_shown_before_the_first_move_and_the_salt_only_in_the_record(core):
    table_id = await core.running(*await core.people(2))
    shown, salt = (await core.table(table_id)).deal_hash, (await core.game(table_id)).salt
    assert salt not in repr([await core.view(table_id, seat) for seat in (None, 1, 2)])
    with refused("not-finished"):
        await record_of(core.read, table_id)
    await core.restart()
    await core.play_out(table_id)
    record = read_record(write_record(await record_of(core.read, table_id)).encode())
    assert (record.headers["hash"], record.headers["name2"]) == (shown, "Player 2")
    assert deal_matches(record) is True


async def test_a_finished_game_is_stepped_through_as_the_viewer_saw_it(core):
    ann, bob, cat = await core.people(3)
    table_id = await core.running(ann, bob)
    first = (await core.view(table_id, 2)).view
    with refused("not-finished"):
        await steps_of(core.read, table_id, bob)
    await core.play_out(table_id)
    steps = await steps_of(core.read, table_id, bob)
    assert (steps[0], len(steps) - 1) == (first, (await core.table(table_id)).version)
    for look in steps_of, own_record:
        with refused("players-only"):
            await look(core.read, table_id, cat)
    public = await core.finished(ann, bob, public=True)
    assert [view.hand for view in await steps_of(core.read, public, cat)] == [(), ()]


async def test_a_hint_is_a_legal_move_and_only_against_the_computer(core):
    ann, bob = await core.people(2)
    advice = core.service.advice
    with refused("hints-against-computer"):
        await advice.hint(await core.running(ann, bob), ann)
    await core.service.stop()
    tables = {}
    while len(tables) < 2:
        table = await core.do(core.lobbies.against_computer, ann, Level.EASY, Variant.SIMPLE, 2)
        if tables.setdefault(table.number_of(ann), table.id) != table.id:
            await core.play(table.id, f"{table.number_of(ann)} resign")
    with refused("not-your-turn"):
        await advice.hint(tables[2], ann)
    asks = [advice.hint(tables[1], ann) for _ in range(2)]
    (hint, version), second = await asyncio.gather(*asks, return_exceptions=True)
    check_move((await core.view(tables[1], 1)).view, hint.move)
    assert (version, second.code) == (0, "still-thinking")


async def test_a_review_is_for_players_yields_to_busy_workers_and_is_kept(core):
    ann, bob, cat = await core.people(3)
    table_id, advice = await core.finished(ann, bob), core.service.advice
    with refused("players-only"):
        await advice.review(table_id, cat)
    record, seat, mistakes = await advice.review(table_id, ann)
    assert (len(record.moves), seat, mistakes) == (1, 1, [])
    core.service.workers.load = 3
    assert await advice.review(table_id, ann) == (record, seat, mistakes)
    with refused("advice-busy"):
        await advice.review(table_id, bob)


@pytest.mark.slow
async def test_following_every_hint_draws_no_mistake(core):
    await core.service.stop()
    rules, advice, (ann, other) = (
        Rules("throw-in", 2, 24),
        core.service.advice,
        await core.people(2),
    )
    table_id = await core.begin(
        rules, shuffled_deck(24, Random(2)), computers=[2], players=[ann, other]
    )
    while (state := (await core.game(table_id)).state).result is None:
        seat = state.to_move[0]
        if seat == 1:
            # The review sees this same view, so with the same seed it has the same hint.
            assert (await core.view(table_id, 1)).view == view_of(state, 1)
            move = (await advice.hint(table_id, ann))[0].move
        else:
            move = choose_move(view_of(state, 2), Level.GREEDY)
        await play_on(core, table_id, [f"{seat} {move}"])
    assert (await advice.review(table_id, ann))[2] == []
