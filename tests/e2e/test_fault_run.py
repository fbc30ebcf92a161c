import json
from copy import deepcopy
from random import Random

import pytest

from bot.chat.play.callbacks import HandCallback
from engine import PASS, Move
from tests.rig.chat import ChatDriver
from tests.rig.fault_checks import Decision, unasked_moves
from tests.rig.fault_run import fault_run
from tests.rig.page_checks import PageLog
from tests.rig.recording import RecordingTelegram
from tests.rig.site_clients import play

# A busy machine slows real processes severalfold.
pytestmark = pytest.mark.timeout(900)


async def test_a_short_fault_run_loses_and_doubles_nothing(tmp_path):
    report = await fault_run(tmp_path, games=8, kills=3, groups=8, seed=1)
    assert report.faults == []
    assert report.counts["kills"] == 3
    faults = ["failed calls", "double taps", "repeated updates", "reconnections"]
    games = ["games of transfer", "games in teams", "games in the chat and on the web"]
    for name in (*faults, *games, "games on the web", "web moves acknowledged", "commits"):
        assert report.counts[name] > 0, name


async def test_the_checks_notice_a_leak_a_lost_move_and_a_move_that_nobody_asked_for(tmp_path):
    chat = ChatDriver(tmp_path)
    chat.telegram = telegram = RecordingTelegram(chat.database)
    chat.dealer.lay_out("6S 6D 8C 8S KH", "7S 9D 10C AS 6H", trump="QH")
    async with chat:
        await chat.deal(chat.ann, chat.bob)
        lead = Decision(1, 0, HandCallback.unpack(chat.hand(chat.ann).button("8♣").data))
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


async def test_the_checks_of_a_page_notice_each_thing_that_it_can_be_told_wrongly(site):
    token, sockets = await site.deal([await site.guest(), await site.guest()])
    telegram, table = RecordingTelegram(site.database), (await site.table(token)).id
    socket = next(one for one in sockets if one.table["seat"] == 1)
    early = PageLog(telegram, table)
    early.received(json.dumps(ahead := socket.table | {"version": 1}), ahead)
    early.close()
    await play(site, token, sockets, Random(1))
    record = telegram.record_of(table)
    frames = [frame for frame in socket.frames if frame["type"] == "table"]
    made = [Decision(one.seat, at, one.move) for at, one in enumerate(record.moves)]

    def faults(change=lambda frames: None, acknowledged=made):
        log = PageLog(telegram, table)
        change(changed := deepcopy(frames))
        for frame in changed:
            log.received(json.dumps(frame), frame)
        for decision in acknowledged:
            log.acknowledged(decision)
        log.close()
        return " ".join(log.faults(record))

    hidden = str(next(record.states()).hand(2)[0])
    assert faults() == ""
    assert "move 1, which was not stored" in early.faults(record)[0]
    for move in (PASS, Move.parse(f"add {hidden}")):
        assert "acknowledged at move 0" in faults(acknowledged=[made[0]._replace(asked=move)])
    assert "another move 0" in faults(lambda shown: shown[0]["game"]["hand"].pop())
    assert f"was sent {hidden}" in faults(lambda shown: shown[0].update(tournament=hidden))
    assert "ends on" in faults(lambda shown: shown[-1]["seats"][0].update(place=3))
    assert "ends on" in faults(lambda shown: shown.__delitem__(slice(1, None)))
    assert unasked_moves(telegram, table, record, made) == []
    assert "nobody asked for move 1," in unasked_moves(telegram, table, record, made[1:])[0]
