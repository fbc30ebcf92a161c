"""Getting people to a dealt table, by commands and buttons, through whatever faults there are."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence

from bot.sandbox import Chat, Message, Telegram, User
from tests.rig.reading import screen_in, table_of
from tests.rig.tapping import RETAP_SECONDS, wait_a_while, watch


def gather(telegram: Telegram, names: Sequence[str]) -> tuple[Chat, list[User]]:
    """A new group with the bot. Everyone has pressed Start, and every other one reads Russian."""
    people = [
        telegram.add_user(name, language_code="ru" if number % 2 else "en")
        for number, name in enumerate(names)
    ]
    group = telegram.add_group("Cards", people[0], people[1:])
    telegram.add_bot(group, people[0])
    for person in people:
        telegram.say(person, telegram.private_chat(person), "/start")
    return group, people


async def deal(
    telegram: Telegram,
    group: Chat,
    people: Sequence[User],
    variant: str,
    seat_others: Callable[[int], Awaitable[None]] | None = None,
) -> int:
    """Returns the table's id, which `seat_others` is given too."""
    table = await _new_game(telegram, group, people[0], variant)

    async def tap_until(person: User, label: str, done: Callable[[Message], bool]) -> None:
        def shown() -> Message | None:
            return screen_in(group, table)

        while not done(lobby := await watch(telegram, group, shown)):
            telegram.tap(person, lobby, label)
            await wait_a_while(telegram, group, lambda: (now := shown()) and done(now))

    for person in people[1:]:
        await tap_until(person, "By lot" if "2x2" in variant else "Join", _names(person))
    if seat_others:
        await seat_others(table)
    await tap_until(people[0], "Start", lambda lobby: "Players:" not in lobby.text)
    return table


async def _new_game(telegram: Telegram, group: Chat, host: User, variant: str) -> int:
    """Sends /newgame exactly once, unless the bot answers it with being too busy."""
    before = max((table_of(message) or 0 for message in group.messages), default=0)

    def is_answer(message: Message) -> bool:
        refuses = message.reply_to == command.id and "busy" in message.text
        return refuses or (table_of(message) or 0) > before

    while True:
        command = telegram.say(host, group, f"/newgame {variant}")
        answer = await watch(telegram, group, lambda: next(filter(is_answer, group.messages), None))
        if table := table_of(answer):
            return table
        await asyncio.sleep(RETAP_SECONDS)


def _names(person: User) -> Callable[[Message], bool]:
    return lambda lobby: person.name in lobby.text
