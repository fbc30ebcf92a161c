import pytest

from bot.chat.play.callbacks import HandCallback
from tests.rig.chat import ChatDriver
from tests.rig.fault_checks import Decision, unasked_moves
from tests.rig.fault_run import fault_run
from tests.rig.recording import RecordingTelegram

# A busy machine slows real processes severalfold.
pytestmark = pytest.mark.timeout(900)


async def test_a_short_fault_run_loses_and_doubles_nothing(tmp_path):
    report = await fault_run(tmp_path, games=8, kills=3, groups=8, seed=1)
    assert report.faults == []
    assert report.counts["kills"] == 3
    for name in ("failed calls", "double taps", "repeated updates", "games of transfer"):
        assert report.counts[name] > 0


async def test_the_checks_notice_a_leak_a_lost_move_and_a_move_that_nobody_asked_for(tmp_path):
    chat = ChatDriver(tmp_path)
    chat.telegram = telegram = RecordingTelegram(chat.database)
    chat.dealer.lay_out("6S 6D 8C 8S KH", "7S 9D 10C AS 6H", trump="QH")
    async with chat:
        await chat.deal(chat.ann, chat.bob)
        lead = Decision(chat.ann.id, HandCallback.unpack(chat.hand(chat.ann).button("8♣").data))
        await chat.play(chat.ann, "8♣")
        await chat.play(chat.bob, "Take")
        assert (telegram.leaks(1), telegram.lost_moves(1)) == ([], [])
        [unasked] = unasked_moves(telegram, 1, telegram.record_of(1), [lead])
        assert "2 take" in unasked

        hand = chat.hand(chat.ann)
        telegram.post(chat.group, telegram.bot, content=hand.content, keyboard=hand.keyboard)
        assert "KH" in telegram.leaks(1)[0]
        telegram.shown_screens[1].pop()
        async with chat.service.store.transaction() as tx:
            await tx.access.write("DELETE FROM moves WHERE number = 2")
        assert telegram.lost_moves(1)
