from collections import Counter

import pytest

from tests.rig.menus import from_home, last, link_in, match, meet, press, resign
from tests.rig.reading import held, is_to_move, labels, live_cards, table_of


async def test_a_new_user_makes_a_first_move_two_taps_after_start(chat):
    await chat.say_in_private(chat.bob, "/play")
    await chat.say_in_private(zoe := chat.telegram.add_user("Zoe"), "/start")
    await press(chat, zoe, "Play now")
    await chat.tap(chat.bob, hand := chat.hand(chat.bob), live_cards(hand)[0])
    await press(chat, zoe, "Take")
    assert (await chat.moves())[1] == "2 take"


async def test_with_nobody_online_the_first_move_is_the_third_tap(chat):
    await chat.say_in_private(zoe := chat.telegram.add_user("Zoe"), "/start")
    search = await press(chat, zoe, "Play now")
    await chat.wait(10)
    assert "0:10" in search.text
    assert not any("computer" in label for label in labels(search))
    await chat.wait(5)
    hand = await press(chat, zoe, "Play the computer")
    await chat.tap(zoe, hand, live_cards(hand)[0])
    assert "I go on looking" in search.text
    assert (await chat.moves())[0].startswith("1 lead")


@pytest.mark.slow
async def test_two_hundred_people_at_once_make_a_hundred_games(chat):
    crowd = [chat.telegram.add_user(f"P{number}") for number in range(200)]
    for person in [*crowd, *crowd[::10]]:
        chat.telegram.say(person, chat.private(person), "/play")
    await chat.telegram.until(lambda: not chat.telegram.updates.pending, 120)
    await chat.settle()
    shown = [[m for m in chat.private(person).messages if m.from_bot] for person in crowd]
    assert all(len(messages) == 1 and len(held(messages[0])) == 5 for messages in shown)
    assert Counter(Counter(table_of(hand) for [hand] in shown).values()) == {2: 100}
    assert len(await chat.service.store.read.tables.live_ids()) == 100


async def test_the_search_and_its_message_outlast_a_restart(chat):
    search = await chat.say_in_private(chat.ann, "/play")
    await chat.restart(downtime=30)
    assert "0:30" in search.text
    await chat.say_in_private(chat.bob, "/play")
    assert search.deleted
    assert is_to_move(chat.hand(chat.ann, 1))


async def test_a_cancelled_search_pairs_nobody_and_can_be_taken_up_again(chat):
    await chat.say_in_private(chat.ann, "/play")
    assert "stopped" in (await press(chat, chat.ann, "Cancel")).text
    assert "Looking" in (await chat.say_in_private(chat.bob, "/play")).text
    assert held(await press(chat, chat.ann, "Search again"))


async def test_people_are_paired_only_for_the_same_variant(chat):
    await chat.say_in_private(chat.ann, "/play transfer")
    assert "Looking" in (await chat.say_in_private(chat.bob, "/play")).text
    assert len(held(await press(chat, chat.bob, "Transfer"))) == 6


async def test_a_search_that_finds_nobody_ends_with_a_new_message(chat):
    search = await chat.say_in_private(chat.ann, "/play")
    await chat.wait(180)
    assert search.deleted
    assert "Nobody came" in last(chat, chat.ann).text
    assert "Public:" in (await press(chat, chat.ann, "Create a table")).text


async def test_someone_who_blocks_the_bot_leaves_the_queue(chat):
    await chat.say_in_private(chat.ann, "/play")
    chat.telegram.block_bot(chat.ann)
    await chat.settle()
    assert "Looking" in (await chat.say_in_private(chat.bob, "/play")).text
    assert not chat.refused_calls()


async def test_play_during_a_quick_game_brings_its_hand(chat):
    await match(chat, chat.ann, chat.bob)
    assert table_of(await from_home(chat, chat.ann, "Play now")) == 1


async def test_play_in_a_group_leads_to_the_private_chat(chat):
    answer = await chat.say(chat.ann, "/play")
    assert "Looking" in (await chat.follow(chat.ann, answer.button("Play now").url)).text


async def test_the_result_shows_how_the_ratings_moved(chat):
    await meet(chat, chat.ann, chat.bob)
    read = chat.service.store.read
    won = await read.online.ratings.change(1, (await read.chats.get(chat.ann.id)).player_id)
    assert f"{won.after}\xa0(+{won.after - won.before})" in chat.hand(chat.bob).text
    assert "(−" in chat.hand(chat.bob).text


async def test_a_rematch_calls_back_an_opponent_who_has_looked_away(chat):
    await match(chat, chat.ann, chat.bob)
    await resign(chat, chat.bob)
    await chat.wait(30)
    result = chat.hand(chat.ann)
    await chat.play(chat.bob, "Rematch")
    assert "You have asked for a rematch" in last(chat, chat.bob).text
    assert result.deleted
    assert table_of(await press(chat, chat.ann, "Rematch")) == 2
    assert held(chat.hand(chat.bob, 2))


async def test_the_cancel_command_stops_a_search(chat):
    await chat.say_in_private(chat.ann, "/play")
    assert "stopped" in (await chat.say_in_private(chat.ann, "/cancel")).text
    assert "Looking" in (await chat.say_in_private(chat.bob, "/play")).text
    assert "not at any table" in (await chat.say_in_private(chat.ann, "/cancel")).text


async def test_ticks_widen_a_search_and_play_now_remembers_them(chat):
    await chat.say_in_private(chat.ann, "/play")
    for label in ("Throw-in", "Transfer", "for 3"):
        search = await press(chat, chat.ann, label)
    assert "Throw-in, Transfer · 👤2, 3" in search.text
    await press(chat, chat.ann, "for 2")
    assert "at least one" in (await chat.tap(chat.ann, search, "for 3")).text
    await press(chat, chat.ann, "Cancel")
    assert "Throw-in, Transfer · 👤3" in (await from_home(chat, chat.ann, "Play now")).text


@pytest.mark.parametrize("table_first", [False, True])
async def test_a_search_that_takes_a_seat_shows_the_lobby_once(chat, chat_site, table_first):
    async def open_table():
        eve = await chat_site.guest("Eve")
        await eve.call("tables/open", setup={"variant": "simple", "seats": "3"}, public=True)

    await chat.say_in_private(chat.ann, "/play")
    for label in ("for 3", "for 2", "Cancel"):
        await press(chat, chat.ann, label)
    if table_first:
        await open_table()
    await press(chat, chat.ann, "Search again")
    if not table_first:
        await open_table()
    await chat.wait(0)
    shown = chat.private(chat.ann).messages
    assert [message for message in shown if "Eve" in message.text] == [last(chat, chat.ann)]
    assert not any("Looking" in message.text for message in shown)


async def test_a_question_comes_with_a_sound_during_a_game_against_the_computer(chat):
    await chat.say_in_private(chat.ann, "/play")
    await chat.wait(15)
    await press(chat, chat.ann, "Play the computer")
    assert "am asking them" in (await chat.say_in_private(chat.bob, "/play")).text
    question = last(chat, chat.ann)
    assert "Opponent found" in question.text
    assert not question.silent
    await chat.say_in_private(chat.bob, "/cancel")
    await chat.wait(0)
    assert labels(question) == ["Stop looking"]
    await press(chat, chat.bob, "Search again")
    assert table_of(await press(chat, chat.ann, "⚡ Play")) == 2
    assert held(chat.hand(chat.ann, 1))


async def test_the_menu_counts_others_and_calls_once_when_asked(chat):
    home = await chat.say_in_private(chat.ann, "/start")
    assert "Nobody is waiting for a game just now.\n🔔 Tell me" in home.text
    assert "3 hours" in (await chat.follow(chat.ann, link_in(home))).text
    await chat.say_in_private(chat.bob, "/play transfer")
    news = last(chat, chat.ann)
    await chat.wait(30)
    assert last(chat, chat.ann) is news
    home = await chat.say_in_private(chat.cat, "/start")
    assert "Waiting for a game: 1 (Transfer)" in home.text
    await chat.tap(chat.ann, news, "Play")
    assert len(held(chat.hand(chat.ann))) == 6
    assert "Playing now: 2" in (await chat.say_in_private(chat.cat, "/start")).text
