"""Shared parts carry nothing over from one service to the next."""

from tests.rig.chat import ChatDriver


async def test_a_question_about_a_name_does_not_reach_the_next_bot(tmp_path_factory):
    async with ChatDriver(tmp_path_factory.mktemp("first")) as chat:
        await chat.say_in_private(chat.newcomer(), "/name")
    async with ChatDriver(tmp_path_factory.mktemp("second")) as chat:
        await chat.say_in_private(chat.newcomer(), "Annie")
        assert chat.sql("SELECT display_name FROM players WHERE display_name NOT NULL") == []
