"""The counts of who is here, and alerts."""

from bot.core.matchmaking.alerts import ALERT_HOURS, TOLD_AT_ONCE
from bot.core.matchmaking.crowd import PLAYING_SECONDS, Crowd, crowd_for
from bot.core.matchmaking.model import Wish
from bot.core.moderation.model import SanctionKind
from bot.core.notices import SomeoneLooking
from bot.core.runtime.clock import HOUR
from engine import Variant
from engine.ai import Level
from tests.rig.core import refused


def told(core):
    return [notice.player_id for notice in core.notices(SomeoneLooking)]


async def test_the_counts_are_of_other_people_each_once(core):
    viewer, searcher, host, away, blocked, private, solo, ann, bob = await core.people(9)
    await core.block(viewer, blocked)
    await core.do(core.queue.enter, viewer, Variant.THROW_IN)
    await core.do(core.queue.enter, blocked)
    await core.do(core.queue.enter, searcher, Variant.TRANSFER)
    await core.do(core.queue.play_computer, searcher, meanwhile=True)
    mixed = await core.table_for(4, host, public=True)
    await core.do(core.lobbies.add_computer, mixed, host, Level.EASY)
    await core.do(core.lobbies.step_away, await core.table_for(3, away, public=True), away)
    await core.table_for(2, private)
    await core.do(core.lobbies.against_computer, solo, Level.EASY, Variant.SIMPLE, 2)
    for _ in range(2):
        await core.running(ann, bob)
    now, wanted = core.clock.now(), Wish((Variant.SIMPLE, Variant.TRANSFER), (2, 4))
    assert await crowd_for(core.read, viewer, now) == Crowd(2, 3, wanted)
    assert (await crowd_for(core.read, ann, now)).playing == 2
    later = await crowd_for(core.read, viewer, now + PLAYING_SECONDS)
    assert (later.waiting, later.playing) == (1, 0)


async def test_an_alert_comes_once_for_the_game_asked_for_also_after_a_restart(core):
    ann, bob, cat, dan = await core.people(4)
    await core.do(core.queue.alerts.request, ann, Wish((Variant.TRANSFER,)))
    await core.restart()
    await core.do(core.queue.enter, bob, Variant.THROW_IN)
    assert told(core) == []
    await core.table_for(2, cat, variant=Variant.TRANSFER, public=True)
    await core.table_for(2, dan, variant=Variant.TRANSFER, public=True)
    await core.wait(60)
    assert told(core) == [ann]


async def test_no_alert_comes_after_its_time_a_withdrawal_a_block_a_ban_or_an_erasure(core):
    late, searcher, *others = await core.people(6)
    await core.do(core.queue.alerts.request, late)
    await core.wait(ALERT_HOURS * HOUR - 1)
    for player in searcher, *others:
        await core.do(core.queue.alerts.request, player)
    await core.wait(1)
    await core.do(core.queue.alerts.withdraw, others[0])
    await core.block(searcher, others[1])
    await core.do(core.service.sanctions.impose, others[2], SanctionKind.BAN, 1)
    assert (await core.service.accounts.export(core.read, others[3]))["search_alerts"]
    await core.do(core.service.accounts.erase, others[3])
    assert (await core.service.accounts.export(core.read, others[3]))["search_alerts"] == []
    await core.do(core.queue.enter, searcher)
    await core.wait(30)
    assert told(core) == []
    with refused("public-ban"):
        await core.do(core.queue.alerts.request, others[2])


async def test_an_alert_waits_for_the_end_of_a_timed_game_and_follows_a_linked_guest(core):
    guest, ann, bob, cat = await core.people(4)
    await core.do(core.queue.alerts.request, guest)
    await core.do(core.service.accounts.merge, guest, ann)
    table_id = await core.running(ann, bob)
    await core.do(core.queue.enter, cat)
    assert told(core) == []
    await core.play(table_id, "2 resign")
    await core.wait(5)
    assert told(core) == [ann]


async def test_one_search_calls_only_a_few_at_a_time(core):
    ann, *others = await core.people(TOLD_AT_ONCE + 2)
    for player in others:
        await core.do(core.queue.alerts.request, player)
        await core.wait(1)
    await core.do(core.queue.enter, ann)
    await core.do(core.queue.enter, others[0])
    await core.wait(30)
    assert told(core) == others[:TOLD_AT_ONCE]
