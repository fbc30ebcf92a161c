import pytest

from tests.rig.reading import is_result, is_to_move


async def test_the_result_is_a_new_message_with_the_evenings_count(duel):
    table = duel.table()
    await duel.resign(duel.bob)
    assert table.deleted
    assert "You are the durak" in duel.hand(duel.bob).text
    await duel.deal(duel.bob, duel.cat)
    await duel.resign(duel.bob)
    assert "in 2 games:\nBob\xa02 · Ann\xa00 · Cat\xa00" in duel.table().text


async def test_a_rematch_is_one_lobby_in_which_the_durak_deals(duel):
    await duel.resign(duel.ann)
    result = duel.table()
    await duel.tap(duel.ann, result, "Rematch")
    lobby = duel.table(2)
    assert "⏳ Bob" in lobby.text
    assert "held" in (await duel.tap(duel.cat, lobby, "Join")).text
    assert "A rematch is waiting" in duel.hand(duel.bob).text
    await duel.play(duel.bob, "Rematch")
    assert is_to_move(duel.hand(duel.bob, 2))
    assert duel.table(3) is None


async def test_a_newcomer_fills_a_seat_that_was_not_confirmed(duel):
    await duel.play(duel.ann, "Resign", "Yes, resign", "Rematch")
    await duel.wait(60)
    await duel.tap(duel.cat, duel.table(2), "Join")
    assert is_to_move(duel.hand(duel.cat))


async def test_leaving_a_game_of_three_hands_the_seat_to_a_stand_in(chat):
    await chat.deal(chat.ann, chat.bob, chat.cat)
    question = await chat.say_in_private(chat.ann, "/leave")
    assert "A computer will play your cards" in question.text
    await chat.tap(chat.ann, question, "Yes")
    assert "You have left this game" in chat.hand(chat.ann).text
    await chat.finish(chat.bob, chat.cat)
    assert "3. Ann · left the game" in chat.table().text
    assert is_result(chat.hand(chat.ann))


async def test_only_the_first_place_is_called_a_win(chat):
    people = chat.ann, chat.bob, chat.cat
    await chat.deal(*people)
    await chat.finish(*people)
    placings = sorted(
        (await chat.service.store.read.results.get(1)).placings, key=lambda p: p.place
    )
    assert [placing.place for placing in placings] == [1, 2, 3]
    verdicts = "You win!", "You are not the durak", "You are the durak"
    for placing, verdict in zip(placings, verdicts, strict=True):
        text = chat.hand(people[placing.seat - 1]).text
        assert [one for one in verdicts if one in text] == [verdict]


async def test_the_clock_reminds_once_and_then_makes_the_most_harmless_move(duel):
    first = duel.hand(duel.ann)
    await duel.wait(45)
    reminder = duel.hand(duel.ann)
    assert first.deleted
    assert "Hurry" in reminder.text
    await duel.wait(14)
    assert duel.hand(duel.ann) is reminder
    await duel.wait(1)
    assert "Time ran out: I led 6♠️ for you" in duel.hand(duel.ann).text
    assert "Time ran out: I led 6♠️ for Ann" in duel.table().text


async def test_a_game_in_which_nobody_moves_ends(duel):
    for _ in range(5):
        assert not is_result(duel.table())
        await duel.wait(60)
    assert "Ann is the durak" in duel.table().text


async def test_the_clock_waits_until_the_hand_has_been_delivered(duel):
    duel.telegram.faults.fail(500, chat_id=duel.bob.id, times=None)
    duel.telegram.tap(duel.ann, duel.hand(duel.ann), "8♣️")
    await duel.telegram.until(lambda: duel.telegram.calls[-1].injected)
    duel.clock.advance(600)
    await duel.service.scheduler.tick()
    duel.telegram.faults.clear()
    await duel.settle()
    await duel.wait(59)
    assert await duel.moves() == ["1 lead 8C"]
    await duel.wait(1)
    assert await duel.moves() == ["1 lead 8C", "2 take"]


async def test_a_lobby_whose_host_vanishes_expires_and_so_does_a_game_without_a_clock(chat):
    await chat.deal(chat.ann, chat.bob, options=("∞",))
    lobby = await chat.open(chat.cat)
    await chat.wait(30 * 60)
    assert "the table has closed" in lobby.text
    assert is_to_move(chat.hand(chat.ann))
    await chat.wait(24 * 3600)
    assert "the table has closed" in chat.hand(chat.ann).text


@pytest.mark.parametrize(("who", "answer"), [("bob", "/join"), ("ann", "/cancel")])
async def test_a_result_stops_offering_a_rematch_that_has_begun_or_closed(duel, who, answer):
    await duel.play(duel.ann, "Resign", "Yes, resign", "Rematch")
    results = duel.table(1), duel.hand(duel.bob, 1)
    assert all("A rematch is waiting" in result.text for result in results)
    await duel.say(getattr(duel, who), answer)
    assert not any("A rematch is waiting" in result.text for result in results)


async def test_leave_gives_up_a_seat_that_is_only_held(duel):
    await duel.play(duel.ann, "Resign", "Yes, resign", "Rematch")
    await duel.say(duel.bob, "/leave")
    assert "Bob" not in duel.table(2).text


async def test_a_hand_that_never_gets_through_while_others_do_holds_up_nobody(duel):
    await duel.pace()
    duel.telegram.faults.fail(500, chat_id=duel.bob.id, times=None)
    duel.telegram.tap(duel.ann, duel.hand(duel.ann), "8♣️")
    for step in range(30):
        assert step > 12 or len(await duel.moves()) < 2
        duel.telegram.say(duel.cat, duel.private(duel.cat), "/help")
        await duel.step(15)
    assert (await duel.moves())[1] == "2 take"


async def test_a_hand_that_cannot_be_drawn_holds_up_nobody(duel, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("bot.chat.tables.screens.table.hand_page", lambda *_: 1 / 0)
        await duel.play(duel.ann, "8♣️")
    await duel.wait(60)
    assert await duel.moves() == ["1 lead 8C", "2 take"]


async def test_a_fault_in_another_scheduled_job_stops_no_clock(duel):
    class Faulty:
        async def resume(self):
            raise ValueError

        run_due = resume

    duel.service.scheduler._jobs.insert(0, Faulty())
    await duel.wait(60)
    assert await duel.moves() == ["1 lead 6S"]
