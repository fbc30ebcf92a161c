from collections import Counter

import pytest

from tests.rig.menus import from_home, last, match, meet, press, resign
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
