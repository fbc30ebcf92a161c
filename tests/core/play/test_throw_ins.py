import pytest

from bot.core.play.model import Cause
from engine import parse_cards
from tests.rig.core import refused
from tests.rig.decks import THROWERS


@pytest.fixture
async def table_id(core):
    """Seat 1 has led a six, and seat 2 has to answer."""
    table_id = await core.deal(*THROWERS, variant="throw-in")
    await core.play(table_id, "1 lead 6S")
    return table_id


async def test_a_seat_with_nothing_to_add_passes_by_itself(core, table_id):
    table = await core.play(table_id, "2 beat 6S/7S", "1 pass")
    assert (await core.moves(table_id))[2:] == ["1 pass", "4 pass"]
    assert (await core.game(table_id)).causes[2:] == (Cause.PLAYER, Cause.AUTOMATIC)
    assert [seat.turn is not None for seat in table.seats] == [False, False, True, False]


async def test_with_passing_by_hand_it_does_not(core):
    table_id = await core.deal(*THROWERS, variant="throw-in", manual_pass=True)
    await core.play(table_id, "1 lead 6S", "2 beat 6S/7S", "1 pass")
    assert (await core.game(table_id)).state.to_move == (3, 4)


async def test_one_throwers_pass_leaves_anothers_turn_and_clock_alone(core):
    table_id = await core.deal(*THROWERS, variant="throw-in", manual_pass=True)
    await core.play(table_id, "1 lead 6S", "2 beat 6S/7S", "1 pass")
    await core.deliver(table_id)
    before = (await core.table(table_id)).seats[2]
    assert (await core.play(table_id, "4 pass")).seats[2] == before
    await core.play(table_id, "3 pass", version=before.turn)
    assert (await core.game(table_id)).state.bout.awaits_lead


async def test_an_early_throw_in_waits_and_only_its_owner_sees_it(core, table_id):
    table = await core.play(table_id, "3 add 6C")
    assert table.version == 1
    waiting = [(await core.view(table_id, seat)).waiting for seat in (None, 1, 2, 3)]
    assert waiting == [(), (), (), parse_cards("6C")]


async def test_it_is_played_at_the_seats_next_chance_also_after_a_restart(core, table_id):
    await core.play(table_id, "3 add 6C")
    await core.restart()
    await core.play(table_id, "2 beat 6S/7S")
    assert (await core.game(table_id)).state.to_move == (1,)
    await core.play(table_id, "1 pass")
    assert (await core.moves(table_id))[-1] == "3 add 6C"
    assert (await core.view(table_id, 3)).waiting == ()


async def test_of_two_throw_ins_that_cross_the_later_waits(core, table_id):
    version = (await core.play(table_id, "2 beat 6S/7S")).version
    await core.play(table_id, "1 add 7D", "3 add 7C", version=version)
    await core.play(table_id, "2 beat 7D/8D", "1 pass")
    assert (await core.moves(table_id))[2:] == ["1 add 7D", "2 beat 7D/8D", "1 pass", "3 add 7C"]


async def test_it_can_be_taken_back(core, table_id):
    await core.play(table_id, "3 add 6C")
    await core.do(core.service.play.withdraw, table_id, 3)
    with refused("nothing-waiting"):
        await core.do(core.service.play.withdraw, table_id, 3)
    await core.play(table_id, "2 beat 6S/7S", "1 pass")
    assert set(parse_cards("6C")) < set((await core.view(table_id, 3)).view.hand)


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("3 add 6C", "already-waiting"),
        ("3 add 9S", "rank-not-on-table"),
        ("3 add 6H", "card-not-held"),
        ("2 add 7S", "no-longer-fits"),
    ],
)
async def test_what_could_never_be_played_does_not_wait(core, table_id, line, code):
    await core.play(table_id, "3 add 6C")
    with refused(code):
        await core.play(table_id, line)
    assert (await core.game(table_id)).waiting == {3: parse_cards("6C")}


async def test_several_waiting_cards_are_laid_together(core, table_id):
    await core.play(table_id, "2 beat 6S/7S", "1 add 7D", "2 beat 7D/8D")
    await core.play(table_id, "3 add 6C", "3 add 6D", "3 add 7C", "1 pass")
    assert len((await core.game(table_id)).state.bout.unbeaten) == 3


async def test_what_no_longer_fits_the_limit_is_given_back(core):
    hands = ("6S 6C 7D 7C 9C 6H", "7S 8C 8D 10S QS AS", "6D 7H 9S JS KS KD")
    table_id = await core.deal(*hands, variant="throw-in")
    await core.play(table_id, "1 lead 6S 6C", "2 beat 6S/7S 6C/8C", "3 add 7H", "3 add 6D")
    await core.play(table_id, "1 add 7D 7C 6H")
    view = await core.view(table_id, 3)
    assert (view.waiting, view.returned.cards) == (parse_cards("7H"), parse_cards("6D"))
    assert parse_cards("6D")[0] in view.view.hand
    assert (await core.view(table_id, 1)).returned is None


async def test_a_transfer_gives_the_new_defender_their_waiting_card_back(core):
    hands = ("6S 7D 9C JC KC 6H", "6D 8C 8D 10S QS AS", "6C 7S 7C 9S JS KS")
    table_id = await core.deal(*hands, variant="transfer")
    await core.play(table_id, "1 lead 6S", "3 add 6C", "2 transfer 6D")
    view = await core.view(table_id, 3)
    assert (view.waiting, view.returned.cards) == ((), parse_cards("6C"))
    assert len(view.view.bout.unbeaten) == 2


async def test_a_throw_in_meant_for_an_earlier_bout_is_refused(core, table_id):
    await core.play(table_id, "2 take", "1 pass", "3 pass", "3 lead 6C")
    with refused("no-longer-fits"):
        await core.play(table_id, "1 add 6H", version=1)
    await core.play(table_id, "1 add 6H")
    assert (await core.view(table_id, 1)).waiting == parse_cards("6H")


async def test_after_a_take_a_seat_adds_only_once(core, table_id):
    await core.play(table_id, "2 beat 6S/7S", "1 add 7D", "2 take", "1 pass")
    with refused("no-longer-fits"):
        await core.play(table_id, "1 add 6H")
