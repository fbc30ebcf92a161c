"""Whole games of random moves, early throw-ins, time-outs and restarts."""

from contextlib import suppress
from random import Random

import pytest

from bot.core.runtime.errors import RefusedError
from bot.core.tables.model import Status
from engine import IllegalMoveError, Rules, Variant, legal_moves, shuffled_deck, view_of


def random_rules(variant, players, random, customs):
    if variant is Variant.SIMPLE:
        return Rules(variant, players, taking=random.choice(["all", "unbeaten"]))
    return Rules(
        variant,
        players,
        deck_size=random.choice([size for size in variant.deck_sizes if size >= 6 * players]),
        opening=random.choice(["five", "six"]),
        throwers=random.choice(["all", "neighbours"]),
        **customs,
    )


async def something_happens(core, table_id, random):
    table, game = await core.table(table_id), await core.game(table_id)
    state, roll = game.state, random.random()
    if roll < 0.02:
        await core.restart()
        assert (await core.table(table_id), await core.game(table_id)) == (table, game)
    elif roll < 0.05 and all(seat.timeouts < 2 for seat in table.seats):
        await core.wait(0)
        await core.deliver(table_id)
        await core.wait(60)
        assert (await core.table(table_id)).version > table.version
    elif roll < 0.5:
        seat = random.choice(state.rules.seats)
        for card in random.sample(state.hand(seat), k=min(3, len(state.hand(seat)))):
            with suppress(RefusedError, IllegalMoveError):
                await core.play(table_id, f"{seat} add {card}")
    else:
        seat = random.choice(state.to_move)
        move = random.choice(legal_moves(view_of(state, seat)))
        await core.play(table_id, f"{seat} {move}", version=table.seats[seat - 1].turn)


GAMES = [
    *((variant, n, {}) for variant in Variant for n in range(2, variant.max_players + 1)),
    (Variant.THROW_IN, 6, {"teams": "on", "first": 4}),
    (Variant.TRANSFER, 4, {"teams": "on", "showing": "on", "draws": "off"}),
    (Variant.TRANSFER, 3, {"transfers": "later", "showing": "on"}),
]


@pytest.mark.parametrize(("variant", "players", "customs"), GAMES, ids=str)
async def test_table_game_and_database_agree_to_the_end(core, variant, players, customs):
    random = Random(f"{variant} {players}")
    rules = random_rules(variant, players, random, customs)
    manual_pass = variant is not Variant.SIMPLE and players == 4
    deck = shuffled_deck(rules.deck_size, random)
    table_id = await core.begin(rules, deck, manual_pass=manual_pass)

    while (await core.table(table_id)).is_live:
        await something_happens(core, table_id, random)
        table, game = await core.table(table_id), await core.game(table_id)
        to_move = [n for n, seat in enumerate(table.seats, 1) if seat.turn is not None]
        assert to_move == sorted(game.state.to_move)
        assert table.version == len(game.moves) == len(game.causes)
        for seat, cards in game.waiting.items():
            assert seat not in to_move
            assert set(cards) <= set(game.state.hand(seat))

    await core.restart()
    assert await core.game(table_id) == game
    assert (table.status, game.waiting) == (Status.FINISHED, {})
    losers = [p.seat for p in (await core.read.results.get(table_id)).placings if p.lost]
    assert losers == list(game.state.losers)
