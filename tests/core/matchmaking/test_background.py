"""A search that goes on during a game against the computer."""

from bot.core.matchmaking.model import GameKind, Ticket, Wish
from bot.core.matchmaking.pool import QUESTION_SECONDS
from bot.core.notices import OpponentFound, SearchEnd, SearchEnded, Waiting
from bot.core.tables.model import Status
from engine import Variant, view_of
from engine.ai import Level, choose_move
from tests.rig.core import refused
from tests.rig.driver import eventually

USUAL = Wish((Variant.SIMPLE,))


async def meanwhile(core, player, wish=USUAL):
    await core.do(core.queue.enter, player, wish=wish)
    return await core.do(core.queue.play_computer, player, meanwhile=True)


async def move(core, table, player):
    seat = table.number_of(player)

    async def own_turn():
        state = (await core.game(table.id)).state
        return seat in state.to_move and state

    state = await eventually(own_turn)
    await core.play(table.id, f"{seat} {choose_move(view_of(state, seat), Level.GREEDY)}")


def asked(core):
    return [notice.player_id for notice in core.notices(OpponentFound)]


async def test_the_person_is_asked_and_a_yes_leaves_the_computer_game_open(core):
    ann, bob = await core.people(2)
    practice = await meanwhile(core, ann)
    assert (await core.do(core.queue.play_computer, ann, meanwhile=True)).id == practice.id
    assert isinstance(await core.do(core.queue.enter, bob), Ticket)
    await core.wait(QUESTION_SECONDS - 1)
    assert asked(core) == [ann]
    assert (await core.do(core.queue.accept, ann)).number_of(bob)
    assert (await core.table(practice.id)).has_seated(ann)
    assert (await core.table(practice.id)).status is Status.PLAYING
    with refused("not-searching"):
        await core.do(core.queue.accept, ann)


async def test_the_other_person_is_not_held_for_the_answer(core):
    ann, bob, cat = await core.people(3)
    await meanwhile(core, ann)
    await core.do(core.queue.enter, bob)
    assert (await core.do(core.queue.enter, cat)).number_of(bob)
    await core.wait(0)
    assert core.notices(Waiting)[-1].missed
    assert (await core.do(core.queue.accept, ann)).question is None


async def test_silence_ends_the_search_and_the_other_one_goes_on(core):
    ann, bob = await core.people(2)
    await meanwhile(core, ann)
    await core.do(core.queue.enter, bob)
    await core.wait(QUESTION_SECONDS)
    [ended] = core.notices(SearchEnded)
    assert (ended.player_id, ended.reason) == (ann, SearchEnd.UNANSWERED)
    assert await core.online.tickets.get(bob)


async def test_two_who_both_play_the_computer_must_both_say_yes(core):
    ann, bob = await core.people(2)
    await meanwhile(core, ann)
    await meanwhile(core, bob)
    await core.wait(5)
    assert sorted(asked(core)) == [ann, bob]
    assert (await core.do(core.queue.accept, ann)).question.accepted
    assert (await core.do(core.queue.accept, bob)).number_of(ann)


async def test_a_yes_holds_only_for_the_game_that_was_named(core):
    ann, bob, cat = await core.people(3)
    await meanwhile(core, ann, Wish((Variant.SIMPLE, Variant.TRANSFER)))
    await core.do(core.queue.enter, bob)
    await core.do(core.queue.enter, cat, Variant.TRANSFER)
    await core.do(core.queue.cancel, bob)
    assert (await core.do(core.queue.accept, ann)).question is None
    await core.wait(5)
    assert core.notices(OpponentFound)[-1].ticket.question.game == GameKind(Variant.TRANSFER, 2)


async def test_a_table_that_opens_is_asked_about_and_a_block_withdraws_the_question(core):
    ann, bob = await core.people(2)
    await core.finished(ann, bob)
    await meanwhile(core, ann)
    table_id = await core.table_for(2, bob, public=True)
    await core.wait(0)
    assert (asked(core), await core.players(table_id)) == ([ann], [bob])
    await core.do(core.service.offers.block, bob, ann)
    await core.wait(0)
    assert (await core.online.tickets.get(ann)).question is None


async def test_moves_keep_the_search_alive_and_a_move_in_an_older_game_calls_for_a_question(core):
    ann, bob = await core.people(2)
    practice = await core.do(core.lobbies.against_computer, ann, Level.EASY, Variant.SIMPLE, 2)
    await core.do(core.queue.enter, ann, wish=USUAL)
    await core.wait(170)
    await move(core, practice, ann)
    await core.wait(170)
    assert isinstance(await core.do(core.queue.enter, bob), Ticket)
    await core.wait(10)
    assert asked(core) == [ann]
    assert [one.reason for one in core.notices(SearchEnded)] == [SearchEnd.AWAY]


async def test_a_question_is_put_again_after_a_restart(core):
    ann, bob = await core.people(2)
    await meanwhile(core, ann)
    await core.do(core.queue.enter, bob)
    await core.restart(downtime=2 * QUESTION_SECONDS)
    await core.wait(0)
    assert asked(core) == [ann, ann]
    assert (await core.do(core.queue.accept, ann)).number_of(bob)


async def test_a_game_with_people_ends_it_and_so_does_any_game_without_a_wish(core):
    ann, bob, cat = await core.people(3)
    await meanwhile(core, ann)
    await core.table_for(2, cat, ann, clock=0)
    await core.do(core.queue.enter, bob)
    await core.do(core.lobbies.against_computer, bob, Level.EASY, Variant.SIMPLE, 2)
    assert [one.reason for one in core.notices(SearchEnded)] == [SearchEnd.SEATED] * 2
