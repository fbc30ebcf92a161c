"""The group's "press Start" goes once it has been followed."""

import pytest

pytestmark = pytest.mark.usefixtures("private_hands_only")


def prompts(chat):
    return [message for message in chat.group.messages if "press Start." in message.text]


async def follow(chat, person, prompt):
    await chat.follow(person, prompt.buttons[0].url)


@pytest.mark.parametrize(
    ("opening", "joining"), [("/newgame", "/join"), ("/newtournament", "/enter")]
)
async def test_a_newcomers_prompt_goes_and_anothers_stays(chat, opening, joining):
    await chat.say(chat.ann, opening)
    zoe, yan = chat.newcomer("Zoe"), chat.newcomer("Yan")
    for person in (zoe, yan):
        await chat.say(person, joining)
    hers, his = prompts(chat)
    await chat.restart()
    await follow(chat, zoe, hers)
    assert prompts(chat) == [his]


async def test_the_prompt_for_a_hand_goes_and_comes_again_when_it_is_needed_again(chat):
    zoe = chat.newcomer()
    await chat.open(zoe, chat.ann)
    await chat.tap(zoe, chat.table(), "Start")
    for _ in range(2):
        [prompt] = prompts(chat)
        await follow(chat, zoe, prompt)
        assert prompts(chat) == []
        chat.telegram.block_bot(zoe)
        await chat.say(zoe, "/hand")


async def test_a_prompt_that_is_overtaken_by_start_never_shows(chat):
    await chat.open(chat.ann)
    zoe = chat.newcomer()
    await chat.pace(telegram_pacing=False)
    chat.telegram.faults.fail(429, chat_id=chat.group.id, times=1, retry_after=5)
    chat.telegram.say(zoe, chat.group, "/join")
    await chat.until(lambda: any(call.injected for call in chat.telegram.calls))
    chat.telegram.say(zoe, chat.private(zoe), "/start")
    await chat.telegram.until(lambda: chat.private(zoe).messages[-1].from_bot, 60)
    await chat.step(6)
    await chat.settle()
    assert prompts(chat) == []
