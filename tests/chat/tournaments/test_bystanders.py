"""An admin's question about a tournament stays as it is, whoever else taps it."""

import pytest


@pytest.mark.parametrize(
    ("commands", "labels"),
    [
        (["/newtournament", "/cancel"], []),
        (["/newtournament swiss", "/newtournament arena", "/cancel"], []),
        (["/newtournament swiss", "/newtournament arena", "/starttournament"], []),
        (["/tournaments Asia/Tokyo"], []),
        (["/tournaments"], ["Regular"]),
        (["/tournaments"], ["Regular", "Add one"]),
        (["/tournaments"], ["Regular", "Add one", "Remove"]),
    ],
)
async def test_a_bystander_is_refused_and_the_question_stays(chat, commands, labels):
    for command in commands:
        question = await chat.say(chat.ann, command)
    for label in labels:
        await chat.tap(chat.ann, question, label)
    before = question.text
    assert question.buttons
    for button in question.buttons:
        assert (await chat.tap(chat.dan, question, button)).text, button.text
        assert (question.deleted, question.text) == (False, before), button.text
