"""Actions: a table with customs, which random choices of options seldom reach."""

from tests.fuzz.stateful.acting import action, expect, others_in_chat, sit_down
from tests.fuzz.stateful.at_tables import join, play, rematch, start


@action(2)
async def open_table_with_customs(world, person):
    if person.client is None:
        return
    joins = [(join, other) for other in others_in_chat(world, person, 1)]
    expect(world, *joins, (start, person), (play, person), (play, person), (rematch, person))
    setup = {"variant": "transfer", "seats": "2", "deck": "24", "showing": "on", "draws": "off"}
    setup["transfers"] = world.random.choice(["always", "later"])
    await sit_down(world, person, "tables/open", setup=setup, public=True)
