from benchmarks.fault_checks import Decision, unasked_moves
from benchmarks.faults import fault_run
from bot.chat.play.callbacks import HandCallback
from tests.chat.club import Club
from tests.rig.witness import Witness


async def test_a_short_fault_run_loses_and_doubles_nothing(tmp_path):
    report = await fault_run(tmp_path, games=8, kills=3, groups=8, seed=1)
    assert report.faults == []
    assert report.counts["kills"] == 3
    for name in ("failed calls", "double taps", "repeated updates", "games of transfer"):
        assert report.counts[name] > 0


async def test_the_checks_notice_a_leak_a_lost_move_and_a_move_that_nobody_asked_for(tmp_path):
    club = Club(tmp_path)
    club.telegram = telegram = Witness(club.database)
    club.stacker.lay_out("6S 6D 8C 8S KH", "7S 9D 10C AS 6H", trump="QH")
    async with club:
        await club.deal(club.ann, club.bob)
        lead = Decision(club.ann.id, HandCallback.unpack(club.hand(club.ann).button("8♣").data))
        await club.play(club.ann, "8♣")
        await club.play(club.bob, "Take")
        assert (telegram.leaks(1), telegram.lost_moves(1)) == ([], [])
        [unasked] = unasked_moves(telegram, 1, telegram.record_of(1), [lead])
        assert "2 take" in unasked

        hand = club.hand(club.ann)
        telegram.post(club.group, telegram.bot, content=hand.content, keyboard=hand.keyboard[-2:])
        assert "KH" in telegram.leaks(1)[0]
        telegram.sightings[1].pop()
        async with club.service.store.transaction() as tx:
            await tx.access.write("DELETE FROM moves WHERE number = 2")
        assert telegram.lost_moves(1)
