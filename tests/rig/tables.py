"""Getting people to a dealt table, by commands and buttons, through whatever faults there are."""

from collections.abc import Callable, Sequence

from bot.sandbox import Chat, Message, Telegram, User
from tests.rig.reading import screen_in, table_of
from tests.rig.tapping import wait_a_while, watch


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


async def deal(telegram: Telegram, group: Chat, people: Sequence[User], variant: str) -> int:
    """Sends /newgame exactly once. Returns the table's id."""
    before = max((table_of(message) or 0 for message in group.messages), default=0)
    telegram.say(people[0], group, f"/newgame {variant}")
    table = await watch(
        telegram,
        group,
        lambda: next((n for m in group.messages if (n := table_of(m) or 0) > before), None),
    )

    async def tap_until(person: User, label: str, done: Callable[[Message], bool]) -> None:
        def shown() -> Message | None:
            return screen_in(group, table)

        while not done(lobby := await watch(telegram, group, shown)):
            telegram.tap(person, lobby, label)
            await wait_a_while(telegram, group, lambda: (now := shown()) and done(now))

    for person in people[1:]:
        await tap_until(person, "Join", _names(person))
    await tap_until(people[0], "Start", lambda lobby: "Players:" not in lobby.text)
    return table


def _names(person: User) -> Callable[[Message], bool]:
    return lambda lobby: person.name in lobby.text
