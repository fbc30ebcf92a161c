"""Opening a tournament in a group, and getting into it."""

import pytest

from bot.chat.tournaments.callbacks import ConfirmCallback, TournamentAction, TournamentCallback
from bot.chat.tournaments.handlers.lookup import format_named
from tests.chat.tournaments.ring import about, labels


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


async def test_an_unknown_format_gets_the_list_and_no_tournament_gets_a_way_on(club):
    answer = await club.say(club.bob, "/newtournament <b>chess")
    assert all(word in answer.text for word in ("knockout", "swiss", "arena"))
    assert (await club.whisper(club.bob, "/newtournament")).button("Add to a group")
    nothing = await club.say(club.bob, "/enter")
    assert not about(club.group)
    await club.tap(club.bob, nothing, "New tournament")
    assert "already open" in (await club.tap(club.bob, nothing, "New tournament")).text
    assert [m.text.split("\n")[0] for m in about(club.group)] == ["🏆 Tournament 1 · Knockout"]


async def test_entering_edits_one_message_and_withdrawing_asks_first(club, ring):
    board = await ring.open("swiss", club.ann)
    assert await club.say(club.cat, "/enter") is None
    assert (await club.tap(club.cat, board, "Enter")).text == "You have already entered."
    assert "Entrants: 2\nAnn, Cat" in ring.board().text
    assert "You are in" in ring.guide(club.cat).text

    await ring.answer(club.cat, board, "Withdraw", "No")
    assert "Ann, Cat" in board.text
    await club.tap(club.cat, board, "Withdraw")
    question = club.group.messages[-1]
    assert "someone else" in (await club.tap(club.ann, question, "Yes")).text
    await club.tap(club.cat, question, "Yes")
    assert "Entrants: 1\nAnn\n" in ring.board().text
    assert "Enter" in labels(ring.guide(club.cat))
    assert "at least 2" in (await club.say(club.bob, "/starttournament")).text
    assert not club.refused_calls()


async def test_someone_who_never_pressed_start_is_entered_on_arrival(club, ring):
    board, zoe, yan = await ring.open("arena"), club.newcomer(), club.newcomer("Yan")
    answer = await club.tap(zoe, board, "Enter")
    assert "Zoe" not in board.text
    assert "You are in" in (await club.follow(zoe, answer.url)).text
    prompt = await club.say(yan, "/enter")
    assert await club.say(yan, "/enter") is None
    await club.follow(yan, prompt.buttons[0].url)
    assert "You are in" in (await club.follow(yan, prompt.buttons[0].url)).text
    assert "Entrants: 2\nZoe, Yan" in board.text


async def test_a_banned_member_a_wrong_link_and_another_groups_button_are_refused(club, ring):
    board, zoe = await ring.open("arena"), club.newcomer()
    url = (await club.tap(zoe, board, "Enter")).url
    club.telegram.ban(club.group, zoe)
    assert "banned" in (await club.follow(zoe, url)).text
    assert "banned" in (await club.follow(zoe, f"{url}_show")).text
    assert "‹ Menu" in labels(await club.follow(club.cat, f"{url}x"))

    other = club.telegram.add_group("Other", club.dan)
    club.telegram.add_bot(other, club.dan)
    await club.settle()
    token = TournamentCallback.unpack(board.button("Enter").data).token
    for deed in (TournamentAction.ENTER, TournamentAction.CANCEL):
        data = TournamentCallback(token=token, act=deed).pack()
        tap = club.telegram.tap_data(club.dan, other.messages[-1], data)
        assert (await tap.answer()).text == "This tournament is over."
    assert "Nobody has entered" in board.text


async def test_options_are_the_organisers_and_reach_the_board_and_the_entrants(club, ring):
    board = await ring.open("", club.cat)
    assert "Only the tournament’s organiser" in (await club.tap(club.cat, board, "Options")).text
    await club.tap(club.bob, board, "Options")
    panel = club.group.messages[-1]
    assert "organiser" in (await club.tap(club.cat, panel, "Swiss")).text
    for label in ("Swiss", "7 rounds", "Transfer", "52 cards", "30 s", "in 1 h"):
        await club.tap(club.bob, panel, label)
    assert "Transfer · 52 cards · 30 s a move" in board.text and "Up to 7 rounds" in board.text
    for shown in (board, ring.guide(club.cat)):
        assert "Swiss" in shown.text and "at 09:00 (UTC)" in shown.text
    await club.tap(club.dan, board, "Enter")
    await club.tap(club.ann, board, "Start now")
    await ring.wait(0)
    assert "Round 1 of 1" in ring.board().text
    assert panel.deleted and board.deleted


async def test_a_command_takes_the_board_it_replies_to_or_else_asks(club, ring):
    first, second = await ring.open("swiss"), await ring.open("arena")
    await club.say(club.ann, "/enter", reply_to=second)
    await club.tap(club.cat, await club.say(club.cat, "/enter"), "Swiss")
    assert "Entrants: 1\nCat" in first.text and "Entrants: 1\nAnn" in second.text


async def test_it_stays_in_its_topic_and_follows_the_groups_language(club, ring):
    forum = club.group = club.telegram.add_group("Forum", club.ann, club.people[1:], forum=True)
    club.telegram.add_bot(forum, club.ann)
    topic = club.telegram.create_topic(forum, "Cards")
    board = await club.say(club.bob, "/newtournament", topic=topic)
    for person in (club.cat, club.dan):
        await club.say(person, "/enter", topic=topic)
    await club.say(club.ann, "/language ru")
    assert "Участников: 2" in board.text
    await club.whisper(club.cat, "/language ru")
    assert "Вы участвуете" in ring.guide(club.cat).text
    await club.tap(club.bob, board, "Начать")
    await ring.resign(club.dan)
    assert "🥇 Cat" in ring.board().text
    assert {m.topic for m in forum.history if "🏆" in m.text} == {topic}


async def test_the_board_moves_along_to_a_supergroup(club, ring):
    await ring.open("swiss", club.cat)
    club.group = club.telegram.upgrade(club.group)
    await club.settle()
    await club.tap(club.dan, ring.board(), "Enter")
    assert "Cat, Dan" in ring.board().text


async def test_too_few_entrants_are_told_and_nobody_at_all_makes_no_noise(club, ring):
    empty = await ring.open("swiss")
    await ring.open("arena", club.cat)
    await ring.wait(15 * 60)
    assert ring.board(1) is empty and "cancelled" in empty.text
    for told in (ring.board(2), ring.guide(club.cat)):
        assert "at least two entrants" in told.text and not told.silent and not told.edits


async def test_only_an_admin_cancels_a_running_tournament_and_is_asked_first(club, ring):
    await ring.start("knockout", club.cat, club.dan)
    assert "organiser" in (await club.tap(club.cat, ring.board(), "Cancel")).text
    assert "Only an admin" in (await club.tap(club.bob, ring.board(), "Cancel")).text
    await ring.answer(club.ann, ring.board(), "Cancel", "No")
    assert "1 game is being played" in ring.board().text
    await ring.answer(club.ann, ring.board(), "Cancel", "Yes")
    for told in (ring.board(), ring.last(club.cat), ring.last(club.dan)):
        assert "tournament has been cancelled" in told.text and told.buttons


async def test_a_ban_withdraws_an_entrant_and_no_made_up_button_shows_them_the_rest(club, ring):
    club.telegram.promote(club.group, club.telegram.bot)
    board = await ring.open("swiss", club.cat, club.dan)
    token = TournamentCallback.unpack(board.button("Enter").data).token
    club.telegram.ban(club.group, club.dan)
    await club.settle()
    assert "Entrants: 1\nCat" in board.text

    player_id = (await club.service.store.read.chats.get(club.dan.id)).player_id
    data = ConfirmCallback(
        token=token, act=TournamentAction.WITHDRAW, player=player_id, confirmed=False
    ).pack()
    tap = club.telegram.tap_data(club.dan, ring.last(club.dan), data)
    assert "banned" in (await tap.answer()).text


async def test_a_stranger_who_came_by_the_link_is_called_without_their_account(club, ring):
    board, eve = await ring.open("knockout", club.cat), club.telegram.add_user("Eve")
    await club.follow(eve, (await club.tap(club.newcomer(), board, "Enter")).url)
    for person in (eve, club.cat):
        club.telegram.block_bot(person)
    await club.say(club.bob, "/starttournament")
    await ring.wait(0)

    calls = "\n".join(m.html for m in club.group.messages if "cannot send" in m.text)
    assert "Eve" in calls and f"id={club.cat.id}" in calls
    assert f"id={eve.id}" not in calls
