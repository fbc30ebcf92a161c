from collections import Counter

from tests.chat.online.steps import from_home, labels, last, match, meet, press, resign
from tests.rig.reading import held, is_to_move, live_cards, table_of


async def test_a_new_user_makes_a_first_move_two_taps_after_start(club):
    await club.whisper(club.bob, "/play")
    await club.whisper(zoe := club.telegram.add_user("Zoe"), "/start")
    await press(club, zoe, "Play now")
    await club.tap(club.bob, hand := club.hand(club.bob), live_cards(hand)[0])
    await press(club, zoe, "Take")
    assert (await club.moves())[1] == "2 take"


async def test_with_nobody_online_the_first_move_is_the_third_tap(club):
    await club.whisper(zoe := club.telegram.add_user("Zoe"), "/start")
    search = await press(club, zoe, "Play now")
    await club.wait(10)
    assert "0:10" in search.text
    assert not any("computer" in label for label in labels(search))
    await club.wait(5)
    hand = await press(club, zoe, "Play the computer")
    await club.tap(zoe, hand, live_cards(hand)[0])
    assert search.deleted
    assert (await club.moves())[0].startswith("1 lead")


async def test_two_hundred_people_at_once_make_a_hundred_games(club):
    crowd = [club.telegram.add_user(f"P{number}") for number in range(200)]
    for person in [*crowd, *crowd[::10]]:
        club.telegram.say(person, club.private(person), "/play")
    await club.telegram.until(lambda: not club.telegram.updates.pending, 120)
    await club.settle()
    shown = [[m for m in club.private(person).messages if m.from_bot] for person in crowd]
    assert all(len(messages) == 1 and len(held(messages[0])) == 5 for messages in shown)
    assert Counter(Counter(table_of(hand) for [hand] in shown).values()) == {2: 100}
    assert len(await club.service.store.read.tables.live_ids()) == 100


async def test_the_search_and_its_message_outlast_a_restart(club):
    search = await club.whisper(club.ann, "/play")
    await club.restart(downtime=30)
    assert "0:30" in search.text
    await club.whisper(club.bob, "/play")
    assert search.deleted
    assert is_to_move(club.hand(club.ann, 1))


async def test_a_cancelled_search_pairs_nobody_and_can_be_taken_up_again(club):
    await club.whisper(club.ann, "/play")
    assert "stopped" in (await press(club, club.ann, "Cancel")).text
    assert "Looking" in (await club.whisper(club.bob, "/play")).text
    assert held(await press(club, club.ann, "Search again"))


async def test_people_are_paired_only_for_the_same_variant(club):
    await club.whisper(club.ann, "/play transfer")
    assert "Looking" in (await club.whisper(club.bob, "/play")).text
    assert len(held(await press(club, club.bob, "Transfer"))) == 6


async def test_a_search_that_finds_nobody_ends_with_a_new_message(club):
    search = await club.whisper(club.ann, "/play")
    await club.wait(180)
    assert search.deleted
    assert "Nobody came" in last(club, club.ann).text
    assert "Public:" in (await press(club, club.ann, "Create a table")).text


async def test_someone_who_blocks_the_bot_leaves_the_queue(club):
    await club.whisper(club.ann, "/play")
    club.telegram.block_bot(club.ann)
    await club.settle()
    assert "Looking" in (await club.whisper(club.bob, "/play")).text
    assert not club.refused_calls()


async def test_play_during_a_quick_game_brings_its_hand(club):
    await match(club, club.ann, club.bob)
    assert table_of(await from_home(club, club.ann, "Play now")) == 1


async def test_play_in_a_group_leads_to_the_private_chat(club):
    answer = await club.say(club.ann, "/play")
    assert "Looking" in (await club.follow(club.ann, answer.button("Play now").url)).text


async def test_the_result_shows_how_the_ratings_moved(club):
    await meet(club, club.ann, club.bob)
    read = club.service.store.read
    won = await read.online.ratings.change(1, (await read.chats.get(club.ann.id)).player_id)
    assert f"{won.after}\xa0(+{won.after - won.before})" in club.hand(club.bob).text
    assert "(−" in club.hand(club.bob).text


async def test_a_rematch_calls_back_an_opponent_who_has_looked_away(club):
    await match(club, club.ann, club.bob)
    await resign(club, club.bob)
    await club.wait(30)
    result = club.hand(club.ann)
    await club.play(club.bob, "Rematch")
    assert "You have asked for a rematch" in last(club, club.bob).text
    assert result.deleted
    assert table_of(await press(club, club.ann, "Rematch")) == 2
    assert held(club.hand(club.bob, 2))


async def test_the_cancel_command_stops_a_search(club):
    await club.whisper(club.ann, "/play")
    assert "stopped" in (await club.whisper(club.ann, "/cancel")).text
    assert "Looking" in (await club.whisper(club.bob, "/play")).text
    assert "not at any table" in (await club.whisper(club.ann, "/cancel")).text
