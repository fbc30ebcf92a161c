"""A tournament's messages and pages follow entries and names, wherever those were changed."""

import pytest

from tests.rig.chat_tournaments import about
from tests.rig.reading import labels


async def on_web(site, user):
    return await site.telegram_user(user.id, name=user.first_name)


async def token_of(chat):
    return (await chat.service.store.read.tournaments.get(1)).tournament.token


def tournament_texts(chat):
    return [
        message.text
        for conversation in chat.telegram.chats.values()
        for message in about(conversation)
    ]


async def test_an_entrants_message_follows_what_they_do_on_the_web(chat, tournaments, chat_site):
    await tournaments.start("arena", chat.ann, chat.bob, chat.cat)
    cat, token = await on_web(chat_site, chat.cat), await token_of(chat)
    for act, said, mark in (
        ("pause", "You are paused", "⏸"),
        ("withdraw", "no longer in this tournament", "🚪"),
        ("enter", "as soon as an opponent is free", ""),
    ):
        await cat.call(f"tournaments/{act}", tournament=token)
        await chat.settle()
        assert said in tournaments.message_to(chat.cat).text
        assert f"1. Cat · 0 points {mark}".strip() in tournaments.board().text.splitlines()
    assert not chat.refused_calls()


async def test_an_open_page_follows_entering_and_withdrawing_in_the_chat(
    chat, tournaments, chat_site
):
    socket = await (await on_web(chat_site, chat.cat)).connect()
    await tournaments.open("arena", chat.ann, chat.bob, chat.cat)
    await socket.until(lambda: [one["stage"] for one in socket.me["tournaments"]] == ["open"])
    await chat.say(chat.bob, "/starttournament")
    await socket.until(lambda: [one["stage"] for one in socket.me["tournaments"]] == ["running"])
    await tournaments.answer(chat.cat, tournaments.board(), "Withdraw", "Yes")
    await socket.until(lambda: not socket.me["tournaments"])
    [listed] = (await (await on_web(chat_site, chat.cat)).call("tournaments/list"))["live"]
    assert not listed["entered"]


async def test_the_details_follow_the_field_and_stay_the_details(chat, tournaments, chat_site):
    board = await tournaments.open("swiss", chat.ann)
    await chat.tap(chat.ann, tournaments.message_to(chat.ann), "Details")
    await chat.tap(chat.cat, board, "Enter")
    assert "Ann, Cat" in tournaments.message_to(chat.ann).text
    cat, token = await on_web(chat_site, chat.cat), await token_of(chat)
    await cat.call("tournaments/show", tournament=token)
    await cat.call("profile/rename", name="Kitty")
    await chat.settle()
    assert "Ann, Kitty" in tournaments.message_to(chat.ann).text and "Ann, Kitty" in board.text
    standings = (await cat.call("tournaments/show", tournament=token))["standings"]
    assert [line["name"] for line in standings["items"]] == ["Ann", "Kitty"]


async def test_the_next_opponent_is_renamed_and_a_language_is_followed(
    chat, tournaments, chat_site
):
    await tournaments.start("knockout", chat.ann, chat.bob, chat.cat)
    await tournaments.resign(chat.cat)
    await chat.say_in_private(chat.bob, "/name Robert")
    assert "Next you play Robert" in tournaments.message_to(chat.ann).text
    assert "Bob" not in tournaments.board().text
    await (await on_web(chat_site, chat.ann)).call("profile/choose", name="language", value="ru")
    await chat.settle()
    assert "Турнир" in tournaments.message_to(chat.ann).text


async def test_a_guest_who_links_is_shown_by_the_accounts_name(chat, tournaments):
    await tournaments.open("swiss", chat.ann)
    async with chat.service.store.transaction() as tx:
        guest = await tx.players.add("Stranger", "en")
        await chat.app.tournaments.entries.enter(tx, 1, guest.id)
    await chat.tap(chat.ann, tournaments.message_to(chat.ann), "Details")
    async with chat.service.store.transaction() as tx:
        await chat.service.accounts.merge(tx, guest.id, (await tx.chats.get(chat.cat.id)).player_id)
    await chat.settle()
    assert (
        "Ann, Cat" in tournaments.board().text
        and "Ann, Cat" in tournaments.message_to(chat.ann).text
    )


@pytest.mark.parametrize("role", ["organiser", "entrant", "opponent", "fallen", "winner"])
async def test_no_tournament_message_names_someone_who_is_erased(
    chat, tournaments, chat_site, role
):
    gone = chat.bob if role == "organiser" else chat.cat
    board = await tournaments.open("knockout", chat.ann, chat.cat, chat.dan)
    if role == "entrant":
        await chat.tap(gone, board, "Withdraw")
    elif role != "organiser":
        await chat.say(chat.bob, "/starttournament")
        await tournaments.resign(gone if role == "fallen" else chat.dan)
    if role == "winner":
        await tournaments.wait(8)
        await tournaments.resign(chat.ann)
    await chat.follow(
        chat.people[4], f"https://t.me/{chat.app.chat.username}?start=e_{await token_of(chat)}_show"
    )
    assert sum(gone.first_name in text for text in tournament_texts(chat)) >= 2

    await (await on_web(chat_site, gone)).call("profile/erase")
    await tournaments.wait(0)
    assert not [text for text in tournament_texts(chat) if gone.first_name in text]
    assert not tournaments.board().attachment and labels(tournaments.board())
    assert "Ann" in tournaments.message_to(chat.people[4]).text
    shown = await (await on_web(chat_site, chat.ann)).call(
        "tournaments/show", tournament=await token_of(chat)
    )
    assert gone.first_name not in str(shown)
