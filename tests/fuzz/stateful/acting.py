"""What actions share. To add an action, write a function under `@action(weight)`.

It gets the world and a person, and counts as done if it leaves a `world.note`, as every call, tap
and message does. A yes to a game is told to `world.consents`; `world.tap` does that for buttons.
"""

import re

ACTIONS = {}
#: Buttons that are left alone: languages, accounts, computers, and pages that show any cards.
_UNTAPPED = re.compile(
    r"(l|s|f|a|x|z|zl|c|v|Tn|Tz|Ts|Tr):|m:(rules|help|computer|settings)|q:computer|g:\d+:(?!show)"
    r"|.*:(rules|review|hint|picture)\b"
)


def action(weight):
    def register(function):
        ACTIONS[function] = weight
        return function

    return register


def on_web(world, person):
    return person.client is not None and (person.user is None or world.random.random() < 0.5)


def pick(world, things):
    things = list(things)
    return world.random.choice(things) if things else None


def pick_table(world, status, person=None):
    """One of the last few, and of the person's own if one is given."""
    tables = [table for table in world.tables.values() if table.status is status]
    tables = [table for table in tables if not person or table.number_of(person.id)]
    return pick(world, tables[-world.random.choice([1, 1, 1, 4]) :])


def expect(world, *steps):
    """Chance alone seldom takes people through a longer errand."""
    world.likely = list(steps)


def others_in_chat(world, person, count):
    return world.random.sample([p for p in world.people if p.user and p is not person], count)


async def tap(world, person, pattern, *, old=False):
    """Some button whose data matches, in the person's chat or the group. `old` ones may be gone."""
    if person.user is None:
        return False
    found = [
        (message, button)
        for chat in (world.chat.private(person.user), world.chat.group)
        for message in (_seen_before(chat, person) if old else chat.seen_by(person.user)[-12:])
        for button in message.buttons
        if button.data and re.match(pattern, button.data) and not _UNTAPPED.match(button.data)
    ]
    if found:
        await world.tap(person, *world.random.choice(found))
    return bool(found)


def _seen_before(chat, person):
    own = [message for message in chat.ephemeral_history if message.only_for == person.user.id]
    return chat.history[-40:] + own[-20:]


async def sit_down(world, person, call, /, **body):
    """A call that is a yes to the table in its answer, or else to the one that it names."""
    if (answer := await world.call(person, call, **body)) is not None:
        token = answer.get("table") or body["table"]
        await world.consents.agree(person, (await world.site.table(token)).id)
        await world.show(person, token)
