"""Several tables in one group, played by buttons in simulated time."""

from random import Random

from tests.rig.reading import is_to_move
from tests.rig.tapping import choose_briskly


async def seat_pairs(chat, count, in_group):
    """By table: its two people. Those of `in_group` tap Play here."""
    tables = {}
    for pair in zip(chat.people[: 2 * count : 2], chat.people[1::2], strict=False):
        tables[table := await chat.deal(*pair)] = pair
        for person in (one for one in pair if one in in_group):
            await chat.tap(person, chat.table(table), "Play here")
    return tables


async def play_at_pace(chat, tables, seconds):
    """After `chat.pace`. Each second, whoever sees a new turn taps. Returns each table's moves."""
    random, tapped = Random(3), set()
    for _ in range(seconds):
        for table, people in tables.items():
            for person in people:
                hand = chat.hand(person, table)
                if is_to_move(hand) and (seen := (person, hand.id, hand.edits)) not in tapped:
                    tapped.add(seen)
                    chat.telegram.tap(person, hand, choose_briskly(hand, random))
        await chat.step(1)
    return {table: len(await chat.moves(table)) for table in tables}
