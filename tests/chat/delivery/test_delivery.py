import pytest

from bot.chat.delivery.outbox import DeferredFile, OutgoingMessage
from bot.chat.ui.page import Page
from tests.rig.reading import held, is_result, is_to_move, table_of


def hands_of(chat, user):
    return [message for message in chat.private(user).messages if table_of(message)]


@pytest.mark.parametrize("after_effect", [False, True])
@pytest.mark.parametrize("fault", ["500", "bad_gateway", "drop"])
async def test_a_hand_arrives_through_passing_faults(duel, fault, after_effect):
    faults, match = duel.telegram.faults, {"chat_id": duel.bob.id, "after_effect": after_effect}
    faults.fail(500, **match) if fault == "500" else getattr(faults, fault)(**match)
    await duel.play(duel.ann, "8♣️")
    assert is_to_move(duel.hand(duel.bob))
    assert len(hands_of(duel, duel.bob)) == 1


async def test_a_deleted_hand_or_table_is_sent_anew(duel):
    duel.telegram.delete_message(duel.hand(duel.bob))
    duel.telegram.delete_message(duel.table())
    await duel.play(duel.ann, "8♣️")
    assert is_to_move(duel.hand(duel.bob))
    assert "Ann leads 8♣️" in duel.table().text


async def test_a_stray_copy_works_and_is_removed_at_its_first_tap(duel):
    duel.telegram.faults.drop(method="sendMessage", chat_id=duel.ann.id, after_effect=True)
    await duel.say_in_private(duel.ann, "/hand")
    stray, real = hands_of(duel, duel.ann)
    await duel.tap(duel.ann, stray, "8♣️")
    assert hands_of(duel, duel.ann) == [real]
    assert len(held(real)) == 4


async def test_a_hand_too_old_to_delete_loses_its_buttons(chat):
    await chat.deal(chat.ann, chat.bob, options=("∞",))
    old = chat.hand(chat.ann)
    chat.telegram.faults.fail(400, method="deleteMessage", description="message can't be deleted")
    await chat.say_in_private(chat.ann, "/hand")
    assert (old.deleted, old.buttons) == (False, [])


@pytest.mark.parametrize("words", ["can't parse entities", "BUTTON_TYPE_INVALID"])
async def test_a_screen_that_telegram_rejects_is_sent_plain(duel, words):
    duel.telegram.faults.fail(400, chat_id=duel.bob.id, description=f"Bad Request: {words}")
    await duel.play(duel.ann, "8♣️")
    assert not duel.hand(duel.bob).content.entities
    await duel.play(duel.bob, "Take")
    assert len(await duel.moves()) == 2


async def test_a_tap_that_is_too_old_to_answer_still_counts(duel):
    duel.telegram.faults.fail(400, method="answerCallbackQuery", description="query is too old")
    duel.telegram.tap(duel.ann, duel.hand(duel.ann), "8♣️")
    await duel.settle()
    assert await duel.moves() == ["1 lead 8C"]


async def test_one_bad_chat_delays_no_other(duel):
    duel.telegram.faults.hang(3600, chat_id=duel.group.id, times=None)
    duel.telegram.faults.fail(429, retry_after=3600, chat_id=duel.ann.id, times=None)
    duel.telegram.tap(duel.ann, duel.hand(duel.ann), "8♣️")
    await duel.telegram.until(lambda: is_to_move(duel.hand(duel.bob)))
    assert "8♣" not in duel.table().text


async def test_a_result_that_was_not_out_at_a_stop_is_sent_after_the_start(duel):
    await duel.play(duel.bob, "Resign")
    duel.telegram.faults.fail(500, chat_id=duel.group.id, times=None)
    duel.telegram.tap(duel.bob, duel.hand(duel.bob), "Yes")
    await duel.telegram.until(lambda: is_result(duel.hand(duel.bob)))
    await duel.stop()
    duel.telegram.faults.clear()
    await duel.start()
    await duel.settle()
    assert is_result(duel.table())


async def test_a_hand_rests_while_its_player_is_on_the_web(duel):
    bob = (await duel.service.store.read.chats.get(duel.bob.id)).player_id
    duel.service.presence.arrive(bob, 1)
    await duel.play(duel.ann, "8♣️")
    assert not is_to_move(duel.hand(duel.bob))
    duel.service.presence.leave(bob, 1)
    await duel.telegram.until(lambda: is_to_move(duel.hand(duel.bob)))


async def write(chat, *notes):
    async with chat.service.store.transaction() as tx:
        for note in notes:
            await chat.app.chat.delivery.letters.write(tx, chat.group.id, note)
    await chat.settle()
    return chat.group.messages[-1]


async def test_a_slot_is_one_message_that_shows_the_last_note(chat):
    chat.group.history.clear()
    first = await write(chat, *(OutgoingMessage(Page(text), slot="s") for text in ("a", "b")))
    await chat.restart()
    assert await write(chat, OutgoingMessage(Page("c"), slot="s")) is first
    second = await write(
        chat, OutgoingMessage(Page("d"), slot="s", anew=True), OutgoingMessage(Page("e"), slot="s")
    )
    assert first.deleted
    chat.telegram.delete_message(second)
    third = await write(chat, OutgoingMessage(Page("f"), slot="s"))
    await write(chat, OutgoingMessage(slot="s"))
    assert third.deleted
    assert [message.text for message in chat.group.history] == ["b", "c", "e", "f"]


async def test_a_message_for_a_deleted_topic_goes_to_the_general_one(chat):
    assert (await write(chat, OutgoingMessage(Page("text"), topic=404))).text == "text"


async def test_a_group_that_forbids_pictures_still_gets_text(chat):
    async def make(_):
        return b"picture"

    chat.app.chat.delivery.letters.makers["test"] = make
    chat.telegram.faults.fail(
        400, method="sendPhoto", description="not enough rights to send photos"
    )
    picture = OutgoingMessage(Page(""), enclosure=DeferredFile("test", 1, "a.png"))
    assert (await write(chat, picture, OutgoingMessage(Page("text")))).text == "text"


@pytest.mark.parametrize(
    ("status", "words", "shuts"),
    [
        (400, "Bad Request: have no write access to the chat", True),
        (400, "Bad Request: CHAT_SEND_PLAIN_FORBIDDEN", True),
        (400, "Bad Request: not enough rights to send text messages to the chat", True),
        (400, "Bad Request: CHAT_SEND_PHOTOS_FORBIDDEN", False),
        (403, "Forbidden: CHAT_SEND_DOCS_FORBIDDEN", False),
        (400, "Bad Request: not enough rights to send documents to the chat", False),
    ],
)
async def test_being_muted_shuts_a_chat_and_a_forbidden_kind_of_content_does_not(
    chat, status, words, shuts
):
    chat.telegram.faults.fail(status, description=words, times=None)
    await write(chat, OutgoingMessage(Page("text")))
    assert (await chat.read.chats.get(chat.group.id)).open is not shuts
    assert sum(call.injected for call in chat.telegram.calls) == 1


async def test_a_group_that_forbids_text_is_not_written_to_again(chat):
    chat.telegram.forbidden_content[chat.group.id] = {"PLAIN"}
    await write(chat, OutgoingMessage(Page("one")), OutgoingMessage(Page("two")))
    assert [call.description for call in chat.refused_calls()] == [
        "Bad Request: CHAT_SEND_PLAIN_FORBIDDEN"
    ]


async def test_a_call_that_always_fails_holds_up_nothing_else_in_its_chat(duel):
    await duel.pace(telegram_pacing=False)
    duel.telegram.faults.fail(500, method="deleteMessage", times=None)
    duel.telegram.say(duel.bob, duel.private(duel.bob), "/hand")
    for _ in range(10):
        await duel.step(4)
    assert sum(call.injected for call in duel.telegram.calls) < 9
    duel.telegram.say(duel.bob, duel.private(duel.bob), "/help")
    await duel.step(0)
    assert "/newgame" in duel.private(duel.bob).messages[-1].text
    duel.telegram.faults.clear()
    await duel.step(30)
    assert len(hands_of(duel, duel.bob)) == 1


async def test_a_deletion_meant_for_a_group_never_reaches_its_supergroup(chat):
    old_id = chat.group.id
    chat.group = chat.telegram.upgrade(chat.group)
    chat.telegram.updates.pending.clear()
    async with chat.service.store.transaction() as tx:
        for note in (OutgoingMessage(message_id=1), OutgoingMessage(Page("text"))):
            await tx.outbox.add(old_id, note.dump(), chat.clock.now())
        await tx.chats.move(old_id, chat.group.id)
    await chat.restart()
    assert chat.group.messages[-1].text == "text"
    assert not [call for call in chat.telegram.calls if call.method == "deleteMessage"]
