"""An action: a move in a lesson, amid games, linking and erasing."""

from bot.core.lessons.attempts import attempt_at
from bot.core.lessons.model import Lesson
from tests.fuzz.stateful.acting import action, on_web


@action(1)
async def finish_a_lesson(world, person):
    if on_web(world, person):
        attempt = attempt_at(world.random.choice([Lesson.TRUMP, Lesson.TRANSFER]))
        move = str(attempt.right_moves[0])
        if await world.call(person, "lessons/move", lesson=attempt.lesson, move=move):
            assert attempt.lesson in await world.read.online.lessons.done(person.id)
    else:
        await world.say(person, "/learn")
