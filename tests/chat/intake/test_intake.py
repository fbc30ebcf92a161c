import asyncio
import json
from random import Random

import pytest
from aiogram.client.session.aiohttp import AiohttpSession

from bot.chat.intake.inbox import MOST_WAITING
from bot.chat.intake.polling import Polling
from bot.chat.play.callbacks import HandAction
from bot.core.chat_state import InboxEntry
from bot.core.runtime.errors import FatalError
from bot.sandbox.serializers import user_json
from tests.rig.chat import ChatDriver
from tests.rig.clock import TestClock


def raw_message(chat, user, /, **fields):
    conversation = chat.telegram.chat_json(chat.private(user))
    return {
        "message": {"message_id": 99, "date": 1, "chat": conversation, "from": user_json(user)}
        | fields
    }


async def test_a_repeated_update_takes_effect_once_also_after_a_restart(chat):
    done = chat.app.chat.inbox.outcomes["done"]
    command = chat.telegram.say(chat.ann, chat.group, "/newgame")
    chat.telegram.repeat_update(command.update_id)
    await chat.settle()
    assert chat.app.chat.inbox.outcomes["done"] == done + 1
    # While Ann waits alone, a second /newgame would only show her table again.
    await chat.say(chat.bob, "/join")
    await chat.restart()
    chat.telegram.repeat_update(command.update_id)
    await chat.settle()
    assert chat.table(1) is not None
    assert chat.table(2) is None


async def test_an_update_that_was_stored_but_not_handled_is_handled_after_a_restart(chat):
    update = {"update_id": 5000, **raw_message(chat, chat.bob, text="/help")}
    async with chat.service.store.transaction() as tx:
        await tx.inbox.add([InboxEntry(5000, json.dumps(update))], chat.clock.now())
    await chat.restart()
    assert "/newgame" in chat.private(chat.bob).messages[-1].text


async def test_an_update_is_done_or_stored_by_the_time_it_is_confirmed(chat):
    chat.telegram.faults.hang(60, method="getChatMember")
    group = chat.telegram.chat_json(chat.group)
    quick = {"update_id": 5000, **raw_message(chat, chat.bob, text="/help")}
    slow = {"update_id": 5001, **raw_message(chat, chat.ann, chat=group, text="/language ru")}
    behind = {"update_id": 5002, **raw_message(chat, chat.cat, chat=group, text="/newgame")}
    await chat.app.chat.inbox.take([quick, slow, behind])
    inbox = chat.service.store.read.inbox
    assert await inbox.unknown([5000, 5001, 5002, 5003]) == [5003]
    assert [one.id for one in await inbox.pending()][-2:] == [5001, 5002]
    await chat.stop()
    chat.telegram.faults.clear()
    await chat.start()
    await chat.settle()
    assert "Игроков" in chat.group.messages[-1].text


@pytest.mark.parametrize("update_id", [0, 5000])
async def test_an_update_that_comes_several_times_at_once_takes_effect_once(chat, update_id):
    group = chat.telegram.chat_json(chat.group)
    update = {"update_id": update_id, **raw_message(chat, chat.ann, chat=group, text="/newgame")}
    inbox = chat.app.chat.inbox
    before = inbox.outcomes.copy()
    await asyncio.gather(*(inbox.take([update, update]) for _ in range(3)))
    await chat.settle()
    await inbox.take([update])
    assert inbox.outcomes - before == {"done": 1, "repeated": 3}


async def test_a_move_waits_for_the_disk_once(duel):
    statements = []
    await duel.service.store._writer.set_trace_callback(statements.append)
    await duel.play(duel.ann, "6♠️")
    commits = [one.split()[-1] for one in statements if one.startswith("PRAGMA synchronous")]
    # The second is the defender's clock.
    assert commits == ["FULL", "NORMAL"]


async def test_ids_may_start_anywhere_after_an_idle_week(chat):
    chat.telegram.updates.last_id = 900_000
    await chat.say_in_private(chat.bob, "/help")
    await chat.wait(8 * 24 * 3600)
    chat.telegram.updates.last_id = 2
    assert await chat.say(chat.ann, "/newgame") is not None


async def test_a_chats_updates_take_effect_in_order_even_when_one_waits_for_telegram(chat):
    chat.telegram.faults.hang(0.3, method="getChatMember")
    chat.telegram.say(chat.ann, chat.group, "/language ru")
    assert "Игроков" in (await chat.say(chat.bob, "/newgame")).text


async def test_an_update_that_cannot_be_parsed_is_passed_over_and_its_sender_told(chat):
    chat.telegram.push_raw(raw_message(chat, chat.bob, text="/hand", entities="what"))
    chat.telegram.push_raw({"something_new": {"a": 1}})
    chat.telegram.push_raw({"message": [1]})
    chat.telegram.push_raw(raw_message(chat, chat.cat, text="/help", new_field={"b": 2}))
    await chat.settle()
    assert "did not work" in chat.private(chat.bob).messages[-1].text
    assert "/newgame" in chat.private(chat.cat).messages[-1].text


async def test_a_handler_that_raises_changes_nothing_and_the_person_hears(tmp_path, monkeypatch):
    async with ChatDriver(tmp_path) as chat:
        lobby = await chat.open(chat.ann)
        with monkeypatch.context() as patch:
            patch.setattr("bot.chat.tables.handlers.seats.confirm_seat", lambda *_: 1 / 0)
            assert "did not work" in (await chat.tap(chat.bob, lobby, "Join")).text
        await chat.tap(chat.cat, lobby, "Join")
        assert ["Bob" in lobby.text, "Cat" in lobby.text] == [False, True]


@pytest.mark.slow
async def test_any_button_data_and_any_start_link_gets_an_answer(duel):
    random = Random(5)
    await duel.open(duel.ann)
    shown = (duel.hand(duel.ann), duel.table(), duel.private(duel.ann).messages[1])
    real = [button.data for message in shown for button in message.buttons if button.data]
    real += [
        "s:clock:30",
        "l:ru",
        "f:variant:simple:settings",
        "o:2:deck:24",
        "c:2:easy",
        "r:1:1:0",
    ]
    parts = [
        "",
        "0",
        "1",
        "2",
        "-1",
        "9" * 30,
        "1e3",
        "aA",
        "ZZZZZZ",
        "я",
        "\0",
        "<b>",
        *HandAction,
    ]
    taps = []
    for _ in range(250):
        fields = random.choice(real).split(":")
        fields[random.randrange(len(fields))] = random.choice(parts)
        data = ":".join(fields)[:60] or "x"
        gone = random.random() < 0.1
        taps.append(duel.telegram.tap_data(duel.ann, random.choice(shown), data, inaccessible=gone))
        if len(taps) % 50 == 0:
            await duel.settle()
    assert all(tap.answered for tap in taps)
    for payload in ("t_", "t_" + "x" * 62, "r_я", "t_' OR 1=1", "link_", "?" * 4000, "t_%00"):
        assert await duel.say_in_private(duel.cat, f"/start {payload}"), payload


@pytest.mark.parametrize("fault", ["drop", "bad_gateway"])
async def test_polling_goes_on_through_faults(chat, fault):
    getattr(chat.telegram.faults, fault)(method="getUpdates", times=2, after_effect=True)
    await chat.say(chat.ann, "/newgame")
    await chat.say(chat.bob, "/join")
    assert "Players: 2" in chat.table().text
    assert not chat.telegram.faults.armed


async def test_no_clock_runs_out_while_telegram_cannot_be_heard(duel):
    duel.telegram.faults.fail(502, method="getUpdates", times=None)
    duel.telegram.say(duel.cat, duel.private(duel.cat), "/help")
    await duel.telegram.until(lambda: sum(call.injected for call in duel.telegram.calls) > 1)
    duel.clock.advance(600)
    await duel.service.scheduler.tick()
    duel.telegram.faults.clear()
    await duel.say_in_private(duel.cat, "/help")
    await duel.wait(0)
    await duel.wait(59)
    assert await duel.moves() == []


@pytest.mark.parametrize(("status", "words"), [(401, "BOT_TOKEN"), (409, "Another instance")])
async def test_a_revoked_token_or_a_second_poller_stops_the_bot(chat, status, words):
    await chat.stop()
    chat.telegram.faults.fail(status, method="getUpdates", times=None)
    await chat.start()
    with pytest.raises(FatalError, match=words):
        await asyncio.wait_for(chat.serving, 30)


@pytest.mark.slow
async def test_a_flood_is_slowed_without_slowing_others(chat):
    lobby = await chat.open(chat.ann)
    await chat.pace(telegram_pacing=False, taps_per_second=10)
    menu = chat.private(chat.bob).messages[-1].copy()
    in_private = [chat.telegram.tap_data(chat.bob, menu, "x") for _ in range(300)]
    in_group = [chat.telegram.tap(chat.dan, lobby, "Leave") for _ in range(100)]
    assert "You have a seat" in (await chat.telegram.tap(chat.cat, lobby, "Join").answer()).text

    def handled(taps):
        return sum(1 for tap in taps if tap.answered and "Not so fast" not in tap.answered.text)

    await chat.step(0)
    assert (handled(in_private), handled(in_group)) == (40, 40)
    await chat.step(1)
    assert handled(in_private) == 50
    assert sum(not tap.answered for tap in in_private) <= MOST_WAITING


async def test_a_command_in_a_caption_is_its_senders(chat):
    lobby = await chat.open(chat.ann)
    photo = [{"file_id": "a", "file_unique_id": "a", "width": 1, "height": 1}]
    group = chat.telegram.chat_json(chat.group)
    chat.telegram.push_raw(raw_message(chat, chat.bob, chat=group, photo=photo, caption="/join"))
    await chat.settle()
    assert "Bob" in lobby.text


async def test_a_groups_talk_which_an_admin_bot_hears_is_not_stored(chat):
    async def stored():
        return await chat.service.store.read.access.rows("SELECT count(*) FROM inbox")

    chat.telegram.add_bot(chat.group, chat.ann, admin=True)
    await chat.settle()
    before = await stored()
    await chat.say(chat.bob, "see you at eight")
    group, dice = chat.telegram.chat_json(chat.group), {"emoji": "🎲", "value": 1}
    chat.telegram.push_raw(raw_message(chat, chat.bob, chat=group, dice=dice))
    await chat.settle()
    assert await stored() == before


async def test_blocking_the_bot_after_erasing_ones_data_stores_nobody_anew(chat):
    page = await chat.say_in_private(chat.bob, "/privacy")
    for label in ("Erase", "Yes, erase"):
        await chat.tap(chat.bob, page, label)
    chat.telegram.block_bot(chat.bob)
    await chat.settle()
    assert await chat.service.store.read.chats.get(chat.bob.id) is None


async def test_one_groups_anonymous_flood_does_not_slow_anothers_admin(chat):
    other = chat.telegram.add_group("Other", chat.bob)
    chat.telegram.add_bot(other, chat.bob)
    await chat.settle()
    await chat.pace(telegram_pacing=False, taps_per_second=1)
    for _ in range(4):
        chat.telegram.say(chat.ann, chat.group, "/help", anonymous=True)
    chat.telegram.say(chat.bob, other, "/help", anonymous=True)
    await chat.step(0)
    assert "/newgame" in other.messages[-1].text


@pytest.mark.parametrize(
    ("age", "conflicts", "end"), [(3.1, 2, "Another instance"), (3600, 100, "BOT_TOKEN")]
)
async def test_of_two_pollers_only_the_newer_gives_way_though_its_conflicts_come_late(
    age, conflicts, end
):
    clock, polls = TestClock(), []

    class Rivalled(Polling):
        async def _poll(self, offset, seconds):
            if len(polls) == 100:
                return 401, {}
            clock.advance(3.1 if polls else age)
            polls.append(seconds)
            return 409, {"description": "Conflict: terminated by other getUpdates request"}

    async def no_pause(_):
        pass

    clock.wait = no_pause
    with pytest.raises(FatalError, match=end):
        await Rivalled(AiohttpSession(), "1:a", None, lambda _: None, clock).run()
    assert len(polls) == conflicts
