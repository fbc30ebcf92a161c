"""Opening a tournament in a group, and getting into it."""

import pytest

from bot.chat.tournaments.callbacks import ConfirmCallback, TournamentAction, TournamentCallback
from bot.chat.tournaments.handlers.lookup import format_named
from tests.rig.chat_tournaments import about
from tests.rig.reading import labels


@pytest.mark.parametrize(
    ("typed", "kind"),
    [
        ("SWISS", "swiss"),
        ("Швейцарка", "swiss"),
        ("knock-out", "knockout"),
        ("НА ВЫЛЕТ", "knockout"),
        (" Арена ", "arena"),
    ],
)
def test_a_format_is_named_in_any_case_and_language(typed, kind):
    assert format_named(typed) == kind


async def test_an_unknown_format_gets_the_list_and_no_tournament_gets_a_way_on(chat):
    answer = await chat.say(chat.bob, "/newtournament <b>chess")
    assert all(word in answer.text for word in ("knockout", "swiss", "arena"))
    assert (await chat.say_in_private(chat.bob, "/newtournament")).button("Add to a group")
    nothing = await chat.say(chat.bob, "/enter")
    assert not about(chat.group)
    await chat.tap(chat.bob, nothing, "New tournament")
    assert "already open" in (await chat.tap(chat.bob, nothing, "New tournament")).text
    assert [m.text.split("\n")[0] for m in about(chat.group)] == ["🏆 Tournament 1 · Knockout"]


async def test_entering_edits_one_message_and_withdrawing_asks_first(chat, tournaments):
    board = await tournaments.open("swiss", chat.ann)
    assert await chat.say(chat.cat, "/enter") is None
    assert (await chat.tap(chat.cat, board, "Enter")).text == "You have already entered."
    assert "Entrants: 2\nAnn, Cat" in tournaments.board().text
    assert "You are in" in tournaments.message_to(chat.cat).text

    await tournaments.answer(chat.cat, board, "Withdraw", "No")
    assert "Ann, Cat" in board.text
    await chat.tap(chat.cat, board, "Withdraw")
    question = chat.group.messages[-1]
    assert "someone else" in (await chat.tap(chat.ann, question, "Yes")).text
    await chat.tap(chat.cat, question, "Yes")
    assert "Entrants: 1\nAnn\n" in tournaments.board().text
    assert "Enter" in labels(tournaments.message_to(chat.cat))
    assert "at least 2" in (await chat.say(chat.bob, "/starttournament")).text
    assert not chat.refused_calls()


async def test_someone_who_never_pressed_start_is_entered_on_arrival(chat, tournaments):
    board, zoe, yan = await tournaments.open("arena"), chat.newcomer(), chat.newcomer("Yan")
    answer = await chat.tap(zoe, board, "Enter")
    assert "Zoe" not in board.text
    assert "You are in" in (await chat.follow(zoe, answer.url)).text
    prompt = await chat.say(yan, "/enter")
    assert await chat.say(yan, "/enter") is None
    await chat.follow(yan, prompt.buttons[0].url)
    assert "You are in" in (await chat.follow(yan, prompt.buttons[0].url)).text
    assert "Entrants: 2\nZoe, Yan" in board.text


async def test_a_banned_member_a_wrong_link_and_another_groups_button_are_refused(
    chat, tournaments
):
    board, zoe = await tournaments.open("arena"), chat.newcomer()
    url = (await chat.tap(zoe, board, "Enter")).url
    chat.telegram.ban(chat.group, zoe)
    assert "banned" in (await chat.follow(zoe, url)).text
    assert "banned" in (await chat.follow(zoe, f"{url}_show")).text
    assert "‹ Menu" in labels(await chat.follow(chat.cat, f"{url}x"))

    other = chat.telegram.add_group("Other", chat.dan)
    chat.telegram.add_bot(other, chat.dan)
    await chat.settle()
    token = TournamentCallback.unpack(board.button("Enter").data).token
    for action in (TournamentAction.ENTER, TournamentAction.CANCEL):
        data = TournamentCallback(token=token, act=action).pack()
        tap = chat.telegram.tap_data(chat.dan, other.messages[-1], data)
        assert (await tap.answer()).text == "This tournament is over."
    assert "Nobody has entered" in board.text


async def test_options_are_the_organisers_and_reach_the_board_and_the_entrants(chat, tournaments):
    board = await tournaments.open("", chat.cat)
    assert "Only the tournament’s organiser" in (await chat.tap(chat.cat, board, "Options")).text
    await chat.tap(chat.bob, board, "Options")
    panel = chat.group.messages[-1]
    assert "organiser" in (await chat.tap(chat.cat, panel, "Swiss")).text
    for label in ("Swiss", "7 rounds", "Transfer", "52 cards", "30 s", "in 1 h"):
        await chat.tap(chat.bob, panel, label)
    assert "Transfer · 52 cards · 30 s a move" in board.text and "Up to 7 rounds" in board.text
    for shown in (board, tournaments.message_to(chat.cat)):
        assert "Swiss" in shown.text and "at 09:00 (UTC)" in shown.text
    await chat.tap(chat.dan, board, "Enter")
    await chat.tap(chat.ann, board, "Start now")
    await tournaments.wait(0)
    assert "Round 1 of 1" in tournaments.board().text
    assert panel.deleted and board.deleted


async def test_a_command_takes_the_board_it_replies_to_or_else_asks(chat, tournaments):
    first, second = await tournaments.open("swiss"), await tournaments.open("arena")
    await chat.say(chat.ann, "/enter", reply_to=second)
    await chat.tap(chat.cat, await chat.say(chat.cat, "/enter"), "Swiss")
    assert "Entrants: 1\nCat" in first.text and "Entrants: 1\nAnn" in second.text


async def test_it_stays_in_its_topic_and_follows_the_groups_language(chat, tournaments):
    forum = chat.group = chat.telegram.add_group("Forum", chat.ann, chat.people[1:], forum=True)
    chat.telegram.add_bot(forum, chat.ann)
    topic = chat.telegram.create_topic(forum, "Cards")
    board = await chat.say(chat.bob, "/newtournament", topic=topic)
    for person in (chat.cat, chat.dan):
        await chat.say(person, "/enter", topic=topic)
    await chat.say(chat.ann, "/language ru")
    assert "Участников: 2" in board.text
    await chat.say_in_private(chat.cat, "/language ru")
    assert "Вы участвуете" in tournaments.message_to(chat.cat).text
    await chat.tap(chat.bob, board, "Начать")
    await tournaments.resign(chat.dan)
    assert "🥇 Cat" in tournaments.board().text
    assert {m.topic for m in forum.history if "🏆" in m.text} == {topic}


async def test_the_board_moves_along_to_a_supergroup(chat, tournaments):
    await tournaments.open("swiss", chat.cat)
    chat.group = chat.telegram.upgrade(chat.group)
    await chat.settle()
    await chat.tap(chat.dan, tournaments.board(), "Enter")
    assert "Cat, Dan" in tournaments.board().text


async def test_too_few_entrants_are_told_and_nobody_at_all_makes_no_noise(chat, tournaments):
    empty = await tournaments.open("swiss")
    await tournaments.open("arena", chat.cat)
    await tournaments.wait(15 * 60)
    assert tournaments.board(1) is empty and "cancelled" in empty.text
    for told in (tournaments.board(2), tournaments.message_to(chat.cat)):
        assert "at least two entrants" in told.text and not told.silent and not told.edits


async def test_only_an_admin_cancels_a_running_tournament_and_is_asked_first(chat, tournaments):
    await tournaments.start("knockout", chat.cat, chat.dan)
    assert "organiser" in (await chat.tap(chat.cat, tournaments.board(), "Cancel")).text
    assert "Only an admin" in (await chat.tap(chat.bob, tournaments.board(), "Cancel")).text
    await tournaments.answer(chat.ann, tournaments.board(), "Cancel", "No")
    assert "1 game is being played" in tournaments.board().text
    await tournaments.answer(chat.ann, tournaments.board(), "Cancel", "Yes")
    for told in (tournaments.board(), tournaments.last(chat.cat), tournaments.last(chat.dan)):
        assert "tournament has been cancelled" in told.text and told.buttons


async def test_a_ban_withdraws_an_entrant_and_no_made_up_button_shows_them_the_rest(
    chat, tournaments
):
    chat.telegram.promote(chat.group, chat.telegram.bot)
    board = await tournaments.open("swiss", chat.cat, chat.dan)
    token = TournamentCallback.unpack(board.button("Enter").data).token
    chat.telegram.ban(chat.group, chat.dan)
    await chat.settle()
    assert "Entrants: 1\nCat" in board.text

    player_id = (await chat.service.store.read.chats.get(chat.dan.id)).player_id
    data = ConfirmCallback(
        token=token, act=TournamentAction.WITHDRAW, player=player_id, confirmed=False
    ).pack()
    tap = chat.telegram.tap_data(chat.dan, tournaments.last(chat.dan), data)
    assert "banned" in (await tap.answer()).text


async def test_a_stranger_who_came_by_the_link_is_called_without_their_account(chat, tournaments):
    board, eve = await tournaments.open("knockout", chat.cat), chat.telegram.add_user("Eve")
    await chat.follow(eve, (await chat.tap(chat.newcomer(), board, "Enter")).url)
    for person in (eve, chat.cat):
        chat.telegram.block_bot(person)
    await chat.say(chat.bob, "/starttournament")
    await tournaments.wait(0)

    calls = "\n".join(m.html for m in chat.group.messages if "cannot send" in m.text)
    assert "Eve" in calls and f"id={chat.cat.id}" in calls
    assert f"id={eve.id}" not in calls
