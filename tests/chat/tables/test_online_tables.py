import pytest

from bot.core.ratings.skill import PROVISIONAL_GAMES, Rating
from bot.core.tables.model import Seat, TableKind
from bot.core.tables.options import Setup
from engine import Variant
from engine.cards import mask_of
from tests.rig.chat import ChatDriver
from tests.rig.menus import everything_shown, from_home, last, link_in, match, press, resign
from tests.rig.reading import cards_in, held, is_result, labels, table_of


async def public_table(chat, host, *options):
    lobby = await from_home(chat, host, "Create a table", "Public")
    if options:
        assert not await chat.choose(host, lobby, *options)
    return lobby


async def test_newgame_in_private_creates_a_table_that_only_its_link_opens(chat):
    assert "Add to a group" in " ".join(
        labels(await chat.say_in_private(chat.ann, "/newgame transfer"))
    )
    lobby = await press(chat, chat.ann, "Create a table", "Options", "Game", "52 cards", "Done")
    assert "Nobody is waiting" in (await chat.say_in_private(chat.bob, "/tables")).text
    for data in ("d:1:join:", "d:1:watch:", "d:1:join:wrong"):
        tap = chat.telegram.tap_data(chat.bob, last(chat, chat.bob), data)
        assert "not open to you" in (await tap.answer()).text
    assert "Transfer · 52 cards" in (await chat.follow(chat.bob, link_in(lobby))).text
    assert len(held(chat.hand(chat.ann))) == 6


async def test_leaving_a_lobby_by_command_is_answered_in_private(chat):
    await from_home(chat, chat.ann, "Create a table")
    assert "You have left" in (await chat.say_in_private(chat.ann, "/leave")).text


async def test_a_double_tap_creates_one_table(chat):
    menu = await press(chat, chat.ann, "More")
    chat.telegram.tap(chat.ann, menu, "Create a table")
    await chat.tap(chat.ann, menu, "Create a table")
    assert await chat.service.store.read.tables.live_ids() == [1]


async def test_share_posts_a_join_button_where_the_bot_is_not(chat):
    zoe = chat.telegram.add_user("Zoe")
    elsewhere = chat.telegram.add_group("Family", chat.ann, [zoe])
    lobby = await from_home(chat, chat.ann, "Create a table")
    query = chat.telegram.inline_query(chat.ann, lobby.button("Share").value)
    [result] = await query.results()
    posted = chat.telegram.send_inline_result(query, result, elsewhere)
    assert "Ann invites you" in posted.text
    assert held(await chat.follow(zoe, posted.button("Join").url))


async def test_inline_mode_offers_nobody_elses_table(chat):
    await from_home(chat, chat.ann, "Create a table")
    for typed in ("", "t_1", "я"):
        [result] = await chat.telegram.inline_query(chat.bob, typed).results()
        assert result.id == "bot"


async def test_open_tables_have_filters_and_pages_and_seat_in_a_tap(chat):
    for host in chat.people[1:7]:
        await public_table(chat, host)
    await public_table(chat, chat.people[7], "Throw-in", "👤3", "∞")
    listed = await from_home(chat, chat.ann, "Open tables")
    assert "Open tables: 7" in listed.text
    assert "Bob" not in listed.text
    assert "Bob" in (await press(chat, chat.ann, "▶")).text
    assert "Open tables: 6" in (await press(chat, chat.ann, "Any game")).text
    assert "No table fits" in (await press(chat, chat.ann, "Simple", "👤 Any")).text
    assert "Open tables: 1" in (await press(chat, chat.ann, "👤2", "⏱ Any", "Clock")).text
    assert "Players: 2 of 3" in (await press(chat, chat.ann, "Join table 7")).text


async def test_of_two_who_race_for_the_last_seat_one_plays_and_one_may_watch(chat):
    await public_table(chat, chat.ann)
    racers = chat.bob, chat.cat
    lists = [await chat.say_in_private(person, "/tables") for person in racers]
    for person, listed in zip(racers, lists, strict=True):
        chat.telegram.tap(person, listed, "Join table 1")
    await chat.settle()
    [loser] = [person for person in racers if not held(last(chat, person))]
    assert "already started" in last(chat, loser).text
    assert "You are watching" in (await press(chat, loser, "Watch")).text


async def test_a_link_to_a_table_without_a_seat_says_why_and_offers_more(chat):
    link = link_in(await from_home(chat, chat.ann, "Create a table"))
    expiring = link_in(await from_home(chat, chat.dan, "Create a table"))
    await chat.wait(6 * 60)
    await chat.follow(chat.bob, link)
    answers = {"is full": await chat.follow(chat.cat, link)}
    await press(chat, chat.ann, "I’m here")
    answers["already started"] = await chat.follow(chat.cat, link)
    await resign(chat, chat.ann)
    answers["is over"] = await chat.follow(chat.cat, link)
    await chat.wait(30 * 60)
    answers["is closed"] = await chat.follow(chat.cat, expiring)
    answers["That table is closed"] = await chat.say_in_private(chat.cat, "/start t_nothing")
    for words, answer in answers.items():
        assert words in answer.text
        assert answer.button("Play now")


async def test_a_groups_table_is_listed_by_its_host_and_tells_strangers_nothing(chat):
    chat.group.title, chat.bob.username = "Secret circle", "bob_the_real"
    zoe = chat.telegram.add_user("Zoe")
    lobby = await chat.open(chat.bob)
    assert "Nobody is waiting" in (await chat.say_in_private(zoe, "/tables")).text
    for label in ("Options", "Seats"):
        await chat.tap(chat.bob, lobby, label)
    assert "Only the host" in (await chat.tap(chat.ann, lobby, "Public")).text
    await chat.tap(chat.bob, lobby, "Public")
    await press(chat, zoe, "Refresh", "Join table 1")
    for label in ("By link only", "Done", "Start"):
        await chat.tap(chat.bob, lobby, label)
    await resign(chat, chat.bob)
    await press(chat, zoe, "Rematch")
    async with chat.service.store.transaction() as tx:
        bob = (await tx.chats.get(chat.bob.id)).player_id
        await tx.online.ratings.save(bob, Variant.SIMPLE, Rating(games=PROVISIONAL_GAMES))
    for command in ("/history", "/top", "/games", "/opponents"):
        assert "Bob" in (await chat.say_in_private(zoe, command)).text + str(
            labels(last(chat, zoe))
        )
    for secret in ("Secret", "bob_the_real", str(chat.bob.id), str(chat.group.id)):
        assert secret not in everything_shown(chat, zoe)


async def test_someone_who_sat_down_long_ago_is_asked_before_the_deal(chat):
    lobby = await chat.open(chat.ann, chat.bob)
    await chat.wait(6 * 60)
    await chat.tap(chat.ann, lobby, "Start")
    assert "⏳ Bob" in lobby.text
    assert "still there" in lobby.text
    question = last(chat, chat.bob)
    assert "Are you still there?" in question.text
    assert not question.silent
    assert held(await press(chat, chat.bob, "I’m here"))


async def test_silence_costs_the_seat_and_is_told(chat):
    lobby = await chat.open(chat.ann, chat.bob, chat.cat)
    chat.telegram.block_bot(chat.cat)
    await chat.wait(6 * 60)
    await chat.tap(chat.ann, lobby, "Start")
    assert "Cat, the table is ready to start" in chat.group.messages[-1].text
    await chat.wait(60)
    assert "Cat, you did not answer" in chat.group.messages[-1].text
    assert "lost your seat" in last(chat, chat.bob).text
    await press(chat, chat.bob, "Take a seat again")
    assert "▫️ Bob" in lobby.text


async def test_a_spectator_follows_a_game_and_sees_no_hidden_card(chat):
    await match(chat, chat.ann, chat.bob)
    watched = await from_home(chat, chat.cat, "Open tables", "To watch", "Table 1")
    seen, conversation = [], chat.private(chat.cat)
    moved = chat.service.store.read.tables

    async def note_what_was_seen(tx, change):
        seen.append((change.before.version, len(conversation.history)))

    chat.service.changes.watch(note_what_was_seen)
    await chat.finish(chat.ann, chat.bob)
    seen.append(((await moved.get(1)).version, len(conversation.history)))
    states = list((await chat.record()).states())
    assert is_result(watched)
    assert watched.edits > 5
    assert "Rematch" not in " ".join(labels(watched))
    for version, count in seen:
        named = cards_in(" ".join(repr(message) for message in conversation.history[:count]))
        assert not mask_of(named) & ~states[version].shown


async def test_watching_can_be_stopped_and_is_of_one_game_at_a_time(chat):
    await match(chat, chat.ann, chat.bob)
    await match(chat, *chat.people[4:6])
    first = await from_home(chat, chat.cat, "Open tables", "To watch", "Table 1")
    second = await from_home(chat, chat.cat, "Open tables", "To watch", "Table 2")
    await press(chat, chat.cat, "Stop watching")
    await resign(chat, chat.ann)
    assert all("stopped watching" in screen.text for screen in (first, second))
    assert "You are watching" in (await press(chat, chat.cat, "Watch")).text


async def test_my_games_brings_a_hand(duel):
    assert table_of(await from_home(duel, duel.ann, "My games", "Table 1 · your move")) == 1


async def test_a_tournament_game_says_so_and_has_no_rematch(chat):
    async with chat.service.store.transaction() as tx:
        seats = [Seat((await tx.chats.get(p.id)).player_id) for p in (chat.ann, chat.bob)]
        await chat.service.lobbies.deal_to(tx, seats, Setup(), TableKind.TOURNAMENT)
    await chat.settle()
    assert "Tournament game" in chat.hand(chat.ann).text.splitlines()[0]
    await resign(chat, chat.ann)
    with pytest.raises(LookupError):
        chat.hand(chat.ann).button("Rematch")


async def test_with_a_site_a_groups_table_links_to_the_mini_app(tmp_path):
    async with ChatDriver(tmp_path, public_url="https://cards.example") as chat:
        await chat.deal(chat.ann, chat.bob)
        token = (await chat.service.store.read.tables.get(1)).token
        assert chat.table().button("Web table").url.endswith(f"?startapp=t_{token}")
        assert (await from_home(chat, chat.cat, "More")).button("Web table").kind == "web_app"
        assert not chat.refused_calls()
