"""Actions and invariants: hands inside the group. `no_leaks` searches those for cards too."""

from bot.core.tables.model import Status
from tests.fuzz.stateful.acting import action, expect, pick, pick_table, tap
from tests.fuzz.stateful.at_tables import play, rematch, start
from tests.fuzz.stateful.world import Person
from tests.rig.reading import held

MOST_PEOPLE = 8


@action(10)
async def play_here(world, person):
    table = pick_table(world, Status.PLAYING, person)
    if await tap(world, person, f"ph:{table.id}$" if table else "ph:"):
        expect(world, (play, person), (rematch, person))


@action(2)
async def play_in_private(world, person):
    own = [m for m in world.chat.group.seen_by(person.user) if m.only_for] if person.user else []
    links = [key.url for message in own for key in message.buttons if key.text == "Play in private"]
    if link := pick(world, links):
        await world.say(person, f"/start {link.partition('=')[2]}")
        table = await world.read.tables.by_token(link.partition("=t_")[2])
        await world.consents.agree(person, table.id)


@action(2)
async def lose_a_message(world, _):
    if message := pick(world, world.chat.group.ephemeral):
        world.note(f"{message} vanishes")
        world.chat.telegram.delete_message(message)


@action(3)
async def join_without_start(world, _):
    table = pick_table(world, Status.LOBBY)
    if table and table.group_id and len(world.people) < MOST_PEOPLE:
        person = Person(world.new_name())
        person.user = world.chat.newcomer(person.name)
        await world.say(person, "/help", in_group=True)
        person.ids.append((await world.read.chats.get(person.user.id)).player_id)
        world.people.append(person)
        await tap(world, person, f"t:{table.id}:join")
        expect(world, (start, world.person_of(table.host_id)), (play, person))


async def hands_stay_ephemeral(world):
    """No hand is ever public, or sent before its message is known to be ephemeral."""
    group = world.chat.group
    for message in group.history + [one for one in group.ephemeral_history if not one.edits]:
        assert not any((key.data or "").startswith("h:") for key in message.buttons), message
    world.reached["hand in the group"] += any(map(held, group.ephemeral))


async def group_hands_hold_nobody_up(world):
    """Their clocks run, and no two screens share a message."""
    sql = "SELECT table_id, chat_id, ephemeral_id, message_id FROM screens WHERE shown_in"
    rows = await world.read.access.rows(sql)
    messages = [(user_id, number) for _, user_id, number, _ in rows if number]
    assert len(messages) == len(set(messages)), rows
    for table_id, user_id, _, in_private in rows:
        seat = world.tables[table_id].seat_of((await world.read.chats.get(user_id)).player_id)
        assert seat and not seat.awaits_clock and in_private is None, (table_id, seat)


INVARIANTS = (hands_stay_ephemeral, group_hands_hold_nobody_up)
