from tests.rig.reading import is_result


async def test_a_busy_bot_opens_no_table_and_the_running_game_ends(chat, overload):
    await chat.deal(chat.ann, chat.bob)
    overload()
    assert "very busy" in (await chat.say(chat.ann, "/newgame")).text
    assert "very busy" in (await chat.say_in_private(chat.newcomer(), "/play")).text
    await chat.resign(chat.ann)
    assert is_result(chat.table())
