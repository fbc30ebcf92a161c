"""A tournament's messages and pages follow entries and names, wherever those were changed."""

import pytest

from tests.chat.tournaments.ring import about, labels


async def on_web(site, user):
    return await site.telegram_user(user.id, name=user.first_name)


async def token_of(club):
    return (await club.service.store.read.tournaments.get(1)).tournament.token


def tournament_texts(club):
    return [message.text for chat in club.telegram.chats.values() for message in about(chat)]


async def test_an_entrants_message_follows_what_they_do_on_the_web(club, ring, site):
    await ring.start("arena", club.ann, club.bob, club.cat)
    cat, token = await on_web(site, club.cat), await token_of(club)
    for act, said, mark in (
        ("pause", "You are paused", "⏸"),
        ("withdraw", "no longer in this tournament", "🚪"),
        ("enter", "as soon as an opponent is free", ""),
    ):
        await cat.call(f"tournaments/{act}", tournament=token)
        await club.settle()
        assert said in ring.guide(club.cat).text
        assert f"1. Cat · 0 points {mark}".strip() in ring.board().text.splitlines()
    assert not club.refused_calls()


async def test_an_open_page_follows_entering_and_withdrawing_in_the_chat(club, ring, site):
    socket = await (await on_web(site, club.cat)).connect()
    await ring.open("arena", club.ann, club.bob, club.cat)
    await socket.until(lambda: [one["stage"] for one in socket.me["tournaments"]] == ["open"])
    await club.say(club.bob, "/starttournament")
    await socket.until(lambda: [one["stage"] for one in socket.me["tournaments"]] == ["running"])
    await ring.answer(club.cat, ring.board(), "Withdraw", "Yes")
    await socket.until(lambda: not socket.me["tournaments"])
    [listed] = (await (await on_web(site, club.cat)).call("tournaments/list"))["live"]
    assert not listed["entered"]


async def test_the_details_follow_the_field_and_stay_the_details(club, ring, site):
    board = await ring.open("swiss", club.ann)
    await club.tap(club.ann, ring.guide(club.ann), "Details")
    await club.tap(club.cat, board, "Enter")
    assert "Ann, Cat" in ring.guide(club.ann).text
    cat, token = await on_web(site, club.cat), await token_of(club)
    await cat.call("tournaments/show", tournament=token)
    await cat.call("profile/rename", name="Kitty")
    await club.settle()
    assert "Ann, Kitty" in ring.guide(club.ann).text and "Ann, Kitty" in board.text
    standings = (await cat.call("tournaments/show", tournament=token))["standings"]
    assert [line["name"] for line in standings["items"]] == ["Ann", "Kitty"]


async def test_the_next_opponent_is_renamed_and_a_language_is_followed(club, ring, site):
    await ring.start("knockout", club.ann, club.bob, club.cat)
    await ring.resign(club.cat)
    await club.whisper(club.bob, "/name Robert")
    assert "Next you play Robert" in ring.guide(club.ann).text
    assert "Bob" not in ring.board().text
    await (await on_web(site, club.ann)).call("profile/choose", name="language", value="ru")
    await club.settle()
    assert "Турнир" in ring.guide(club.ann).text


async def test_a_guest_who_links_is_shown_by_the_accounts_name(club, ring):
    await ring.open("swiss", club.ann)
    async with club.service.store.transaction() as tx:
        guest = await tx.players.add("Stranger", "en")
        await club.app.tournaments.entries.enter(tx, 1, guest.id)
    await club.tap(club.ann, ring.guide(club.ann), "Details")
    async with club.service.store.transaction() as tx:
        await club.service.accounts.merge(tx, guest.id, (await tx.chats.get(club.cat.id)).player_id)
    await club.settle()
    assert "Ann, Cat" in ring.board().text and "Ann, Cat" in ring.guide(club.ann).text


@pytest.mark.parametrize("role", ["organiser", "entrant", "opponent", "fallen", "winner"])
async def test_no_tournament_message_names_someone_who_is_erased(club, ring, site, role):
    gone = club.bob if role == "organiser" else club.cat
    board = await ring.open("knockout", club.ann, club.cat, club.dan)
    if role == "entrant":
        await club.tap(gone, board, "Withdraw")
    elif role != "organiser":
        await club.say(club.bob, "/starttournament")
        await ring.resign(gone if role == "fallen" else club.dan)
    if role == "winner":
        await ring.wait(8)
        await ring.resign(club.ann)
    await club.follow(
        club.people[4], f"https://t.me/{club.app.chat.username}?start=e_{await token_of(club)}_show"
    )
    assert sum(gone.first_name in text for text in tournament_texts(club)) >= 2

    await (await on_web(site, gone)).call("profile/erase")
    await ring.wait(0)
    assert not [text for text in tournament_texts(club) if gone.first_name in text]
    assert not ring.board().attachment and labels(ring.board())
    assert "Ann" in ring.guide(club.people[4]).text
    shown = await (await on_web(site, club.ann)).call(
        "tournaments/show", tournament=await token_of(club)
    )
    assert gone.first_name not in str(shown)
