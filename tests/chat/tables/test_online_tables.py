import pytest

from bot.core.ratings.skill import PROVISIONAL_GAMES, Rating
from bot.core.tables.model import Seat, TableKind
from bot.core.tables.options import Setup
from engine import Variant
from engine.cards import mask_of
from tests.chat.club import Club
from tests.chat.online.steps import (
    everything_shown,
    from_home,
    labels,
    last,
    link_in,
    match,
    press,
    resign,
)
from tests.rig.reading import cards_in, held, is_result, table_of


async def public_table(club, host, *options):
    lobby = await from_home(club, host, "Create a table", "Public")
    if options:
        await press(club, host, "Options", *options, "Back")
    return lobby


async def test_newgame_in_private_creates_a_table_that_only_its_link_opens(club):
    assert "Add to a group" in " ".join(labels(await club.whisper(club.ann, "/newgame transfer")))
    lobby = await press(club, club.ann, "Create a table", "Options", "52 cards", "Back")
    assert "Nobody is waiting" in (await club.whisper(club.bob, "/tables")).text
    for data in ("d:1:join:", "d:1:watch:", "d:1:join:wrong"):
        tap = club.telegram.tap_data(club.bob, last(club, club.bob), data)
        assert "not open to you" in (await tap.answer()).text
    assert "Transfer · 52 cards" in (await club.follow(club.bob, link_in(lobby))).text
    assert len(held(club.hand(club.ann))) == 6


async def test_leaving_a_lobby_by_command_is_answered_in_private(club):
    await from_home(club, club.ann, "Create a table")
    assert "You have left" in (await club.whisper(club.ann, "/leave")).text


async def test_a_double_tap_creates_one_table(club):
    menu = last(club, club.ann)
    club.telegram.tap(club.ann, menu, "Create a table")
    await club.tap(club.ann, menu, "Create a table")
    assert await club.service.store.read.tables.live_ids() == [1]


async def test_share_posts_a_join_button_where_the_bot_is_not(club):
    zoe = club.telegram.add_user("Zoe")
    elsewhere = club.telegram.add_group("Family", club.ann, [zoe])
    lobby = await from_home(club, club.ann, "Create a table")
    query = club.telegram.inline_query(club.ann, lobby.button("Share").value)
    [result] = await query.results()
    posted = club.telegram.send_inline_result(query, result, elsewhere)
    assert "Ann invites you" in posted.text
    assert held(await club.follow(zoe, posted.button("Join").url))


async def test_inline_mode_offers_nobody_elses_table(club):
    await from_home(club, club.ann, "Create a table")
    for typed in ("", "t_1", "я"):
        [result] = await club.telegram.inline_query(club.bob, typed).results()
        assert result.id == "bot"


async def test_open_tables_have_filters_and_pages_and_seat_in_a_tap(club):
    for host in club.people[1:7]:
        await public_table(club, host)
    await public_table(club, club.people[7], "Throw-in", "👤3", "∞")
    listed = await from_home(club, club.ann, "Open tables")
    assert "Open tables: 7" in listed.text
    assert "Bob" not in listed.text
    assert "Bob" in (await press(club, club.ann, "▶")).text
    assert "Open tables: 6" in (await press(club, club.ann, "Any game")).text
    assert "No table fits" in (await press(club, club.ann, "Simple", "👤 Any")).text
    assert "Open tables: 1" in (await press(club, club.ann, "👤2", "⏱ Any", "Clock")).text
    assert "Players: 2 of 3" in (await press(club, club.ann, "Join table 7")).text


async def test_of_two_who_race_for_the_last_seat_one_plays_and_one_may_watch(club):
    await public_table(club, club.ann)
    racers = club.bob, club.cat
    lists = [await club.whisper(person, "/tables") for person in racers]
    for person, listed in zip(racers, lists, strict=True):
        club.telegram.tap(person, listed, "Join table 1")
    await club.settle()
    [loser] = [person for person in racers if not held(last(club, person))]
    assert "already started" in last(club, loser).text
    assert "You are watching" in (await press(club, loser, "Watch")).text


async def test_a_link_to_a_table_without_a_seat_says_why_and_offers_more(club):
    link = link_in(await from_home(club, club.ann, "Create a table"))
    expiring = link_in(await from_home(club, club.dan, "Create a table"))
    await club.wait(6 * 60)
    await club.follow(club.bob, link)
    answers = {"is full": await club.follow(club.cat, link)}
    await press(club, club.ann, "I’m here")
    answers["already started"] = await club.follow(club.cat, link)
    await resign(club, club.ann)
    answers["is over"] = await club.follow(club.cat, link)
    await club.wait(30 * 60)
    answers["is closed"] = await club.follow(club.cat, expiring)
    answers["That table is closed"] = await club.whisper(club.cat, "/start t_nothing")
    for words, answer in answers.items():
        assert words in answer.text
        assert answer.button("Play now")


async def test_a_groups_table_is_listed_by_its_host_and_tells_strangers_nothing(club):
    club.group.title, club.bob.username = "Secret circle", "bob_the_real"
    zoe = club.telegram.add_user("Zoe")
    lobby = await club.open(club.bob)
    assert "Nobody is waiting" in (await club.whisper(zoe, "/tables")).text
    await club.tap(club.bob, lobby, "Options")
    assert "Only the host" in (await club.tap(club.ann, lobby, "Public")).text
    await club.tap(club.bob, lobby, "Public")
    await press(club, zoe, "Refresh", "Join table 1")
    for label in ("By link only", "Back", "Start"):
        await club.tap(club.bob, lobby, label)
    await resign(club, club.bob)
    await press(club, zoe, "Rematch")
    async with club.service.store.transaction() as tx:
        bob = (await tx.chats.get(club.bob.id)).player_id
        await tx.online.ratings.save(bob, Variant.SIMPLE, Rating(games=PROVISIONAL_GAMES))
    for command in ("/history", "/top", "/games", "/opponents"):
        assert "Bob" in (await club.whisper(zoe, command)).text + str(labels(last(club, zoe)))
    for secret in ("Secret", "bob_the_real", str(club.bob.id), str(club.group.id)):
        assert secret not in everything_shown(club, zoe)


async def test_someone_who_sat_down_long_ago_is_asked_before_the_deal(club):
    lobby = await club.open(club.ann, club.bob)
    await club.wait(6 * 60)
    await club.tap(club.ann, lobby, "Start")
    assert "⏳ Bob" in lobby.text
    assert "still there" in lobby.text
    question = last(club, club.bob)
    assert "Are you still there?" in question.text
    assert not question.silent
    assert held(await press(club, club.bob, "I’m here"))


async def test_silence_costs_the_seat_and_is_told(club):
    lobby = await club.open(club.ann, club.bob, club.cat)
    club.telegram.block_bot(club.cat)
    await club.wait(6 * 60)
    await club.tap(club.ann, lobby, "Start")
    assert "Cat, the table is ready to start" in club.group.messages[-1].text
    await club.wait(60)
    assert "Cat, you did not answer" in club.group.messages[-1].text
    assert "lost your seat" in last(club, club.bob).text
    await press(club, club.bob, "Take a seat again")
    assert "▫️ Bob" in lobby.text


async def test_a_spectator_follows_a_game_and_sees_no_hidden_card(club):
    await match(club, club.ann, club.bob)
    watched = await from_home(club, club.cat, "Open tables", "To watch", "Table 1")
    seen, chat = [], club.private(club.cat)
    moved = club.service.store.read.tables

    async def note_what_was_seen(tx, change):
        seen.append((change.before.version, len(chat.history)))

    club.service.changes.watch(note_what_was_seen)
    await club.finish(club.ann, club.bob)
    seen.append(((await moved.get(1)).version, len(chat.history)))
    states = list((await club.record()).states())
    assert is_result(watched)
    assert watched.edits > 5
    assert "Rematch" not in " ".join(labels(watched))
    for version, count in seen:
        named = cards_in(" ".join(repr(message) for message in chat.history[:count]))
        assert not mask_of(named) & ~states[version].shown


async def test_watching_can_be_stopped_and_is_of_one_game_at_a_time(club):
    await match(club, club.ann, club.bob)
    await match(club, *club.people[4:6])
    first = await from_home(club, club.cat, "Open tables", "To watch", "Table 1")
    second = await from_home(club, club.cat, "Open tables", "To watch", "Table 2")
    await press(club, club.cat, "Stop watching")
    await resign(club, club.ann)
    assert all("stopped watching" in screen.text for screen in (first, second))
    assert "You are watching" in (await press(club, club.cat, "Watch")).text


async def test_my_games_brings_a_hand(duel):
    assert table_of(await from_home(duel, duel.ann, "My games", "Table 1 · your move")) == 1


async def test_a_tournament_game_says_so_and_has_no_rematch(club):
    async with club.service.store.transaction() as tx:
        seats = [Seat((await tx.chats.get(p.id)).player_id) for p in (club.ann, club.bob)]
        await club.service.lobbies.deal_to(tx, seats, Setup(), TableKind.TOURNAMENT)
    await club.settle()
    assert "Tournament game" in club.hand(club.ann).text.splitlines()[0]
    await resign(club, club.ann)
    with pytest.raises(LookupError):
        club.hand(club.ann).button("Rematch")


async def test_with_a_site_a_groups_table_links_to_the_mini_app(tmp_path):
    async with Club(tmp_path, public_url="https://cards.example") as club:
        await club.deal(club.ann, club.bob)
        token = (await club.service.store.read.tables.get(1)).token
        assert club.table().button("Web table").url.endswith(f"?startapp=t_{token}")
        assert (await club.whisper(club.cat, "/start")).button("Web table").kind == "web_app"
        assert not club.refused_calls()
