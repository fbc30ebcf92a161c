"""Play here: a hand inside the group, with a bot that is no admin."""

import pytest

from tests.rig.chat import ChatDriver
from tests.rig.reading import cards_in, held, is_result, is_to_move, labels, screen_in

HANDS = "6S 6D 8C 8S KH", "7S 9D 10C AS 6H"


async def deal(chat, *people, **choices):
    """The first of them leads, and hearts are trumps."""
    chat.dealer.lay_out(*HANDS, trump="QH", stock="JS JD JC QS QD QC")
    return await chat.deal(*people, **choices)


def own(chat, person):
    return [message for message in chat.group.seen_by(person) if message.only_for]


def public_cards(chat):
    return {str(card) for message in chat.group.history for card in cards_in(repr(message))}


@pytest.fixture
async def zoe(chat):
    """She has never pressed Start, and defends against Ann."""
    zoe = chat.newcomer()
    await deal(chat, chat.ann, zoe)
    return zoe


async def test_people_who_never_pressed_start_play_a_game_and_its_rematch(chat):
    zoe, yan = chat.newcomer("Zoe"), chat.newcomer("Yan", language_code="ru")
    await deal(chat, zoe, yan)
    assert "Yan (вы)" in chat.hand(yan).text
    await chat.finish(zoe, yan)
    assert is_result(chat.table())
    await chat.play(zoe, "Rematch")
    await chat.play(yan, "Реванш")
    assert all(len(held(chat.hand(person, 2))) == 5 for person in (zoe, yan))
    assert [len(own(chat, person)) for person in (zoe, yan)] == [1, 1]
    assert chat.private(zoe).messages == chat.private(yan).messages == []
    assert not [call for call in chat.refused_calls() if call.chat_id == chat.group.id]


async def test_join_seats_a_newcomer_at_once_and_offers_both_ways(chat):
    lobby, zoe = await chat.open(chat.ann), chat.newcomer()
    answer = await chat.tap(zoe, lobby, "Join")
    assert answer.url is None and "Zoe" in lobby.text and "⚠️" not in lobby.text
    [offer] = own(chat, zoe)
    assert labels(offer) == ["👇 Play here", "Play in private"]
    await chat.follow(zoe, offer.button("Play in private").url)
    await chat.tap(chat.ann, lobby, "Start")
    assert own(chat, zoe) == [] and held(screen_in(chat.private(zoe)))


async def test_the_cards_go_only_into_a_message_that_is_known_to_be_ephemeral(duel):
    await duel.tap(duel.ann, duel.table(), "Play here")
    placeholder, hand = duel.group.ephemeral_history
    assert (placeholder.text, placeholder.keyboard) == ("…", ())
    assert {str(card) for card in held(hand)} == set(HANDS[0].split())
    assert public_cards(duel) == {"QH"}
    assert own(duel, duel.bob) == []


async def test_the_place_changes_in_mid_move_and_is_remembered(duel):
    ann = duel.ann
    await duel.play(ann, "6 6 + …")
    chosen = labels(duel.hand(ann))
    await duel.tap(ann, duel.table(), "Play here")
    assert screen_in(duel.private(ann)) is None
    kept = [label for label in chosen if "Menu" not in label]
    assert "Leading 6 6 + …" in duel.hand(ann).text
    assert labels(duel.hand(ann)) == [*kept, "Play in private"]
    second = await duel.deal(ann, duel.cat)
    assert held(duel.group_hand(ann, second))
    await duel.follow(ann, duel.group_hand(ann, 1).button("Play in private").url)
    assert labels(screen_in(duel.private(ann), 1)) == chosen and not duel.group_hand(ann, 1)
    third = await duel.deal(ann, duel.dan)
    assert held(screen_in(duel.private(ann), third)) and not duel.group_hand(ann, third)


async def test_someone_without_a_seat_gets_no_hand(duel):
    answer = await duel.tap(duel.cat, duel.table(), "Play here")
    assert answer.text == "You have no cards at this table." and duel.group.ephemeral == []


@pytest.mark.parametrize("started", [True, False])
async def test_an_old_server_shows_no_card_and_the_game_goes_on_in_private(chat, started):
    chat.telegram.ephemeral.old_server = True
    await deal(chat, chat.ann, chat.bob)
    if not started:
        chat.telegram.block_bot(chat.bob)
    await chat.tap(chat.bob, chat.table(), "Play here")
    assert public_cards(chat) == {"QH"}
    assert "…" in [message.text for message in chat.group.history]
    assert "…" not in [message.text for message in chat.group.messages]
    assert "👇 Play here" not in labels(chat.table())
    if not started:
        await chat.follow(chat.bob, chat.group.messages[-1].button("Open my chat").url)
    assert held(screen_in(chat.private(chat.bob)))


async def test_a_server_that_turns_old_in_mid_game_sends_the_hand_to_private(duel):
    await duel.tap(duel.bob, duel.table(), "Play here")
    duel.telegram.ephemeral.old_server = True
    await duel.play(duel.ann, "K♥")
    assert is_to_move(screen_in(duel.private(duel.bob)))


async def test_the_operator_can_turn_it_off_even_in_mid_game(tmp_path):
    async with ChatDriver(tmp_path) as chat:
        await deal(chat, chat.ann, chat.bob)
        old_button = chat.table().button("Play here")
        await chat.tap(chat.bob, chat.table(), old_button)
        chat.settings["ephemeral_messages"] = False
        await chat.restart()
        assert held(screen_in(chat.private(chat.bob)))
        assert old_button.text not in labels(chat.table())
        assert (await chat.tap(chat.bob, chat.table(), old_button)).url
        assert len(chat.group.ephemeral_history) == 2


@pytest.mark.parametrize("fate", ["lost", "vanished", "there"])
async def test_the_button_always_brings_the_hand_back(duel, fate):
    duel.telegram.ephemeral.lost = fate == "lost"
    await duel.tap(duel.ann, duel.table(), "Play here")
    if fate == "vanished":
        duel.telegram.delete_message(duel.group_hand(duel.ann))
    duel.telegram.ephemeral.lost = False
    await duel.tap(duel.ann, duel.table(), "Play here")
    [hand] = own(duel, duel.ann)
    assert is_to_move(hand) and duel.group.ephemeral == [hand]


async def test_a_player_whose_hand_has_vanished_is_called_when_their_turn_comes(chat, zoe):
    chat.telegram.delete_message(chat.hand(zoe))
    await chat.play(chat.ann, "K♥")
    call = chat.group.messages[-1]
    assert f"tg://user?id={zoe.id}" in call.html
    await chat.tap(zoe, call, "Play here")
    assert call.deleted and is_to_move(chat.hand(zoe))


async def test_an_admin_bot_sends_a_vanished_hand_again_by_itself(chat, zoe):
    chat.telegram.add_bot(chat.group, chat.ann, admin=True)
    chat.telegram.delete_message(chat.hand(zoe))
    await chat.play(chat.ann, "K♥")
    assert is_to_move(chat.hand(zoe)) and chat.group.messages[-1] is chat.table()


async def test_the_clock_starts_with_the_groups_table_and_not_with_the_hand(chat, zoe):
    await chat.pace()
    chat.telegram.faults.fail(500, method="editMessageText", chat_id=chat.group.id, times=None)
    chat.telegram.tap(chat.ann, chat.hand(chat.ann), "K♥")
    for _ in range(4):
        await chat.step(2)
    assert is_to_move(chat.hand(zoe))
    assert (await chat.read.tables.get(1)).seats[1].awaits_clock
    chat.telegram.faults.clear()
    await chat.step(30)
    assert "K♥" in chat.table().text
    assert (await chat.read.tables.get(1)).seats[1].deadline == chat.clock.now() + 60


@pytest.mark.parametrize("started", [True, False])
async def test_a_player_is_called_before_the_clock_runs_out(chat, started):
    person = chat.bob if started else chat.newcomer()
    chat.telegram.ephemeral.lost = True
    await deal(chat, chat.ann, person)
    await chat.tap(person, chat.table(), "Play here")
    await chat.play(chat.ann, "K♥")
    await chat.wait(45)
    call = (chat.private(person) if started else chat.group).messages[-1]
    assert "time is running out" in call.text and not call.silent
    assert started or f"tg://user?id={person.id}" in call.html
    await chat.wait(15)
    assert call.deleted and (await chat.moves())[-1] == "2 take"


async def test_an_id_that_is_used_again_keeps_two_tables_apart_through_a_restart(chat, zoe):
    first = chat.hand(zoe)
    chat.telegram.delete_message(first)
    await chat.restart()
    await deal(chat, chat.bob, zoe)
    second = chat.hand(zoe, 2)
    assert second.ephemeral_id == first.ephemeral_id
    await chat.restart()
    await chat.play(chat.ann, "K♥")
    assert chat.hand(zoe, 2) is second and not is_to_move(second) and not chat.hand(zoe, 1)
    await chat.play(chat.bob, "K♥")
    assert is_to_move(second)


async def test_an_answer_that_takes_the_hands_id_is_not_overwritten(chat, zoe):
    chat.telegram.delete_message(chat.hand(zoe))
    chat.telegram.delete_message(chat.telegram.say(zoe, chat.group, "/help"))
    await chat.tap(zoe, chat.table(), "Play here")
    hand = chat.hand(zoe)
    rules = hand.button("Rules")
    tap = chat.telegram.tap(zoe, hand, rules)
    chat.telegram.delete_message(hand)
    await tap.answer()
    await chat.settle()
    [answer] = own(chat, zoe)
    assert answer.ephemeral_id == hand.ephemeral_id
    await chat.play(chat.ann, "K♥")
    assert "To the table" in labels(answer)[-1]


async def test_an_edit_that_is_under_way_cannot_land_on_another_tables_hand(chat, zoe):
    lobby = await chat.open(chat.bob)
    chat.telegram.faults.hang(0.2, method="editEphemeralMessageText")
    chat.telegram.tap(chat.ann, chat.hand(chat.ann), "K♥")
    await chat.until(lambda: not chat.telegram.faults.armed)
    chat.telegram.delete_message(chat.hand(zoe))
    await chat.tap(zoe, lobby, "Join")
    [waiting] = own(chat, zoe)
    assert all(not held(v) for v in chat.group.ephemeral_history if v.id == waiting.id)


async def test_a_tap_on_a_hand_that_is_not_kept_up_brings_one_that_is(chat, zoe):
    old = chat.hand(zoe)
    chat.telegram.ephemeral.lost = True
    chat.telegram.faults.fail(400, method="deleteEphemeralMessage")
    await chat.tap(zoe, chat.table(), "Play here")
    chat.telegram.ephemeral.lost = False
    await chat.play(chat.ann, "K♥")
    assert (await chat.tap(zoe, old, "7♠")).text
    assert is_to_move(chat.hand(zoe))


async def test_a_tap_on_a_hand_that_has_missed_an_edit_brings_it_up_to_date(chat, zoe):
    old = chat.hand(zoe).copy()
    await chat.play(chat.ann, "K♥")
    chat.telegram.edit(chat.hand(zoe), old.content, old.keyboard)
    assert await chat.play(zoe, "7♠")
    assert is_to_move(chat.hand(zoe))


async def test_a_player_who_has_waited_long_is_asked_in_the_group(chat):
    zoe = chat.newcomer()
    lobby = await chat.open(chat.ann, zoe)
    await chat.wait(400)
    await chat.tap(chat.ann, lobby, "Start")
    [question] = [message for message in chat.group.messages if "keep your seat" in message.text]
    await chat.tap(zoe, question, "Play here")
    assert question.deleted and held(chat.hand(zoe))


async def test_a_group_that_shuts_the_bot_out_sends_hands_to_private(duel):
    await duel.tap(duel.bob, duel.table(), "Play here")
    duel.telegram.mute_bot(duel.group, duel.ann)
    await duel.play(duel.ann, "K♥")
    assert is_to_move(screen_in(duel.private(duel.bob)))
    assert (await duel.read.tables.get(1)).seats[1].deadline


async def test_the_hand_follows_a_group_that_becomes_a_supergroup(chat, zoe):
    chat.group = chat.telegram.upgrade(chat.group)
    await chat.play(chat.ann, "K♥")
    await chat.tap(zoe, chat.table(), "Play here")
    assert is_to_move(chat.hand(zoe))


async def test_the_hand_command_brings_it_back(chat, zoe):
    chat.telegram.delete_message(chat.hand(zoe))
    assert held(await chat.say(zoe, "/hand"))


async def test_a_hint_is_for_the_players_eyes(chat):
    zoe = chat.newcomer()
    lobby = await chat.open(zoe)
    for label in ("Computer", "Easy"):
        await chat.tap(zoe, lobby, label)
    await chat.tap(zoe, lobby, "Start")
    await chat.telegram.until(lambda: is_to_move(chat.hand(zoe)))
    assert "💡" in await chat.play(zoe, "Hint")


async def test_reactions_go_both_ways(chat, zoe):
    for sender, reader in ((zoe, chat.ann), (chat.ann, zoe)):
        await chat.play(sender, "🙂", "👏")
        assert "👏" in chat.hand(reader).text


@pytest.mark.parametrize("over", [False, True])
async def test_every_button_works_and_says_nothing_in_public(chat, zoe, over):
    if over:
        await chat.resign(zoe)
        assert is_result(chat.hand(zoe))
    screen = chat.hand(zoe).copy()
    for button in screen.buttons:
        if button.data and "Rematch" not in button.text:
            before = len(chat.group.messages)
            answer = await chat.tap(zoe, chat.group.find(screen.id), button)
            assert "old" not in answer.text and answer.url is None, button
            assert len(chat.group.messages) == before, button
    assert ("Review of table 1" in own(chat, zoe)[-1].text) == over
    assert public_cards(chat) == {"QH"}


async def test_a_rematch_can_be_declined_on_the_result(chat, zoe):
    await chat.resign(zoe)
    await chat.play(chat.ann, "Rematch")
    await chat.play(zoe, "Decline")
    assert "Zoe" not in chat.table(2).text


async def test_someone_seated_by_a_command_gets_their_cards_in_the_last_games_message(chat, zoe):
    await chat.resign(zoe)
    result, lobby = chat.hand(zoe), await chat.open(chat.bob)
    await chat.say(zoe, "/join")
    await chat.tap(chat.bob, lobby, "Start")
    assert chat.hand(zoe, 2) is result and held(result)


async def test_a_first_time_host_is_shown_both_ways_and_called_if_they_take_neither(chat):
    zoe = chat.newcomer()
    lobby = await chat.open(zoe, chat.bob)
    assert "⚠️ Zoe" in lobby.text and {"👇 Play here", "Open my chat"} < set(labels(lobby))
    chat.dealer.lay_out(*HANDS, trump="QH")
    await chat.tap(chat.ann, lobby, "Start")
    await chat.tap(zoe, chat.group.messages[-1], "Play here")
    assert is_to_move(chat.hand(zoe)) and chat.group.messages[-1] is chat.table()


async def test_the_lobbys_warning_goes_once_its_player_has_a_message(chat):
    zoe = chat.newcomer()
    lobby = await chat.open(zoe)
    await chat.tap(zoe, lobby, "Play here")
    assert "⚠️" not in lobby.text
    await chat.tap(yan := chat.newcomer("Yan"), lobby, "Join")
    assert own(chat, yan) and not any("⚠️ Yan" in one.text for one in chat.group.history)


async def test_a_hands_button_on_a_public_message_does_nothing(duel):
    card = duel.hand(duel.ann).button("K♥")
    await duel.tap(duel.ann, duel.table(), card)
    assert await duel.moves() == []


async def test_leaving_a_lobby_or_erasing_oneself_removes_the_message(chat, zoe):
    yan = chat.newcomer("Yan")
    lobby = await chat.open(chat.bob, yan)
    await chat.tap(yan, lobby, "Leave")
    async with chat.store.transaction() as tx:
        await chat.service.accounts.erase(tx, (await tx.chats.get(zoe.id)).player_id)
    await chat.settle()
    assert chat.group.ephemeral == []
