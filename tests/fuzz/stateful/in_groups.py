"""Actions and invariants: the admins' order, talk in the group, and /notify."""

from bot.chat.groups.in_sight import OUT_OF_SIGHT
from bot.chat.groups.tidying import BATCH_SECONDS, STAYS_SECONDS
from bot.core.groups.subscriptions import MOST_A_DAY
from bot.core.tables.model import Status
from tests.fuzz.stateful.acting import action, tap
from tests.rig.groups import bot_messages, chatter, set_order
from tests.rig.reading import table_of


@action(2)
async def change_order(world, _):
    chat = world.chat
    switch = world.random.choice(["Tidy up", "Tidy up", "Sound", "Bring the table back"])
    admin = world.random.random() < 0.7
    world.note(f"{switch}, with the bot as {'an admin' if admin else 'a member'}")
    chat.telegram.add_bot(chat.group, chat.ann, admin=admin)
    # On a clock that stands still, tidying takes the panel to be older than the last game.
    await chat.wait(1)
    await set_order(chat, switch, "Done")
    await chat.wait(BATCH_SECONDS)


@action(2)
async def talk(world, _):
    world.note("a screenful of talk")
    chatter(world.chat, OUT_OF_SIGHT)
    await world.chat.settle()
    await world.chat.wait(2)


@action(3)
async def ask_for_notices(world, person):
    if person.user and not await tap(world, person, r"gs:\d+:1|d:\d+:join"):
        await world.say(person, "/notify", in_group=True)


async def group_is_in_order(world):
    """Each live table has one message, and a tidy group has no old table but the last result."""
    shown = [table_of(m) for m in bot_messages(world.chat.group) if _is_screen(m)]
    tables = [table for table in world.tables.values() if table.group_id]
    for table in tables:
        assert shown.count(table.id) in ((1,) if table.is_live else (0, 1)), (table, shown)
    if (await world.read.groups.get(1)).tidy:
        long_ago = world.chat.clock.now() - STAYS_SECONDS - BATCH_SECONDS
        old = [t for t in tables if t.id in shown and not t.is_live and t.active_at < long_ago]
        assert [table.status for table in old] in ([], [Status.FINISHED]), old


def _is_screen(message):
    """A question about a table begins with its title too."""
    return table_of(message) and not message.reply_to


async def notices_hold(world):
    """A notice leads to a lobby that its reader has not come to, and there are few of them."""
    for person in (one for one in world.people if one.user):
        chat = world.chat.private(person.user)
        sent = [message for message in chat.history if "looking for players in" in message.text]
        assert len(sent) <= MOST_A_DAY, sent
        for message in filter(None, (chat.find(one.id) for one in sent)):
            table = world.tables[int(message.buttons[0].data.split(":")[1])]
            assert table.status is Status.LOBBY, message
            assert table.number_of(person.id) is None, message
            world.reached["notice"] += 1


INVARIANTS = (group_is_in_order, notices_hold)
