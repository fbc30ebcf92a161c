import asyncio

from bot.core.tables.model import Status
from engine import IllegalMoveError, parse_cards
from tests.rig.core import refused
from tests.rig.decks import THREE, TWO


async def test_a_move_is_on_disk_before_anyone_is_told(core):
    table_id = await core.deal(*TWO)
    seen = []

    async def watch(tx, change):
        tx.after_commit(lambda: seen.extend(core.sql("SELECT seat, move FROM moves")))

    core.service.changes.watch(watch)
    await core.play(table_id, "1 lead 6S")
    assert seen == [(1, "lead 6S")]


async def test_a_watcher_without_moves_hears_only_of_the_deal_and_the_end(core):
    heard = []

    async def watch(tx, change):
        heard.append(change.after.status)

    core.service.changes.watch(watch, moves=False)
    await core.play_out(await core.deal(*TWO))
    assert set(heard[:-2]) <= {Status.LOBBY}
    assert heard[-2:] == [Status.PLAYING, Status.FINISHED]


async def test_the_turn_passes_with_the_move(core):
    table_id = await core.deal(*THREE)
    assert [seat.turn for seat in (await core.table(table_id)).seats] == [0, None, None]
    table = await core.play(table_id, "1 lead 6S")
    assert [seat.turn for seat in table.seats] == [None, 1, None]
    table = await core.play(table_id, "2 take")
    assert [seat.turn for seat in table.seats] == [None, None, 2]


async def test_take_tapped_twice_at_once_is_applied_once(core):
    table_id = await core.deal(*TWO)
    await core.play(table_id, "1 lead 6S")
    taps = [core.play(table_id, "2 take", version=1) for _ in range(2)]
    _, second = await asyncio.gather(*taps, return_exceptions=True)
    assert isinstance(second, IllegalMoveError)
    assert await core.moves(table_id) == ["1 lead 6S", "2 take"]


async def test_a_tap_of_an_earlier_turn_is_refused_although_the_move_is_legal(core):
    table_id = await core.deal(*TWO)
    await core.play(table_id, "1 lead 6S", "2 take", "1 lead 6C")
    with refused("turn-over"):
        await core.play(table_id, "2 take", version=1)
    with refused("turn-over"):
        await core.play(table_id, "2 take", version=4)


async def test_a_card_tapped_to_beat_is_not_led_in_the_turn_that_follows(core):
    table_id = await core.deal(*TWO)
    await core.play(table_id, "1 lead 6S", "2 beat 6S/7S")
    with refused("turn-over"):
        await core.play(table_id, "2 lead JS", version=1)


async def test_an_illegal_move_changes_nothing(core):
    table_id = await core.deal(*TWO)
    before = await core.view(table_id, 1)
    for line, code in [
        ("1 lead 6S 8D 9S", "three-needs-pair"),
        ("1 lead AS", "card-not-held"),
        ("2 lead 7S", "not-your-turn"),
    ]:
        with refused(code):
            await core.play(table_id, line)
    assert await core.view(table_id, 1) == before


async def test_a_lobby_and_a_finished_game_take_no_move(core):
    lobby, _ = await core.lobby(1)
    with refused("not-started"):
        await core.play(lobby, "1 take")
    table_id = await core.deal(*TWO)
    await core.play_out(table_id)
    assert (await core.table(table_id)).status is Status.FINISHED
    with refused("game-over"):
        await core.play(table_id, "1 resign")


async def test_a_restart_in_the_middle_of_a_defence_keeps_the_hands_and_the_old_buttons(core):
    table_id = await core.deal(*TWO)
    await core.play(table_id, "1 lead 6S 6C 8D")
    before = await core.view(table_id, 2)
    await core.restart(downtime=3600)
    assert await core.view(table_id, 2) == before
    table = await core.play(table_id, "2 beat 6S/7S 6C/7C 8D/10D", version=1)
    assert table.version == 2


async def test_a_seat_sees_its_own_hand_and_a_spectator_none(core):
    table_id = await core.deal(*TWO)
    for seat, hand in enumerate(TWO, 1):
        assert set((await core.view(table_id, seat)).view.hand) == set(parse_cards(hand))
    assert (await core.view(table_id)).view.hand == ()
