"""The group's "press Start" goes once it has been followed."""

import pytest


def prompts(club):
    return [message for message in club.group.messages if "press Start." in message.text]


async def follow(club, person, prompt):
    await club.follow(person, prompt.buttons[0].url)


@pytest.mark.parametrize(
    ("opening", "joining"), [("/newgame", "/join"), ("/newtournament", "/enter")]
)
async def test_a_newcomers_prompt_goes_and_anothers_stays(club, opening, joining):
    await club.say(club.ann, opening)
    zoe, yan = club.newcomer("Zoe"), club.newcomer("Yan")
    for person in (zoe, yan):
        await club.say(person, joining)
    hers, his = prompts(club)
    await club.restart()
    await follow(club, zoe, hers)
    assert prompts(club) == [his]


async def test_the_prompt_for_a_hand_goes_and_comes_again_when_it_is_needed_again(club):
    zoe = club.newcomer()
    await club.open(zoe, club.ann)
    await club.tap(zoe, club.table(), "Start")
    for _ in range(2):
        [prompt] = prompts(club)
        await follow(club, zoe, prompt)
        assert prompts(club) == []
        club.telegram.block_bot(zoe)
        await club.say(zoe, "/hand")


async def test_a_prompt_that_is_overtaken_by_start_never_shows(club):
    await club.open(club.ann)
    zoe = club.newcomer()
    await club.pace(telegram_pacing=False)
    club.telegram.faults.fail(429, chat_id=club.group.id, times=1, retry_after=5)
    club.telegram.say(zoe, club.group, "/join")
    await club.until(lambda: any(call.injected for call in club.telegram.calls))
    club.telegram.say(zoe, club.private(zoe), "/start")
    await club.telegram.until(lambda: club.private(zoe).messages[-1].from_bot, 60)
    await club.step(6)
    await club.settle()
    assert prompts(club) == []
