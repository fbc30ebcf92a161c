"""The lists' stored counts and their pages agree with the tables, whatever has become of those."""

from dataclasses import replace
from itertools import product
from random import Random

from bot.core.tables.listings import my_tables, open_tables, running_games
from bot.core.tables.model import Seat, Status, Table, TableFilter
from bot.core.tables.options import Setup
from engine import Rules, Variant

FILTERS = [
    TableFilter(),
    TableFilter(clock=False),
    TableFilter(seats=3),
    TableFilter(Variant.THROW_IN),
    TableFilter(Variant.SIMPLE, 2, True),
    TableFilter(seats=66),
]


def changed_at_random(table, random, people):
    rules = Rules(random.choice(list(Variant)), random.choice((2, 3)))
    return replace(
        table,
        setup=Setup(rules, random.choice((0, 60))),
        status=random.choice((Status.LOBBY, Status.PLAYING) * 3 + (Status.CANCELLED,)),
        public=random.random() < 0.9,
        seats=tuple(map(Seat, random.sample(people, random.choice((1, 1, 2))))),
        removed=tuple(random.sample(people, random.choice((0, 0, 1)))),
    )


def fits(table, status, wanted):
    rules = table.setup.rules
    return (
        table.public
        and table.status is status
        and not (status is Status.LOBBY and table.is_full)
        and wanted.variant in (None, rules.variant)
        and wanted.seats in (None, rules.players)
        and wanted.clock in (None, table.setup.turn_seconds > 0)
    )


async def test_every_page_is_what_a_reading_of_all_tables_would_give(core):
    people = [*await core.chat_users(8), *await core.people(1)]
    plain, blocker, blocked, banned, *_, guest = people
    groups, random, tables = [await core.group(), await core.group()], Random(3), []
    async with core.store.transaction() as tx:
        await tx.online.blocks.put(blocker, blocked, True)
        await tx.groups.set_banned(groups[0], banned, True)
        for number in range(70):
            group = random.choice((None, None, *groups))
            table = Table(0, f"t{number}", Setup(), plain, 0, 0, group_id=group)
            table = await tx.tables.add(changed_at_random(table, random, people))
            for _ in range(number % 3):
                await tx.tables.save(table := changed_at_random(table, random, people))
            tables.insert(0, table)
        await tx.tables.set_aside(tables.pop(0).id)

    def is_open_to(viewer, table):
        barred = {blocker, blocked} if viewer in (blocker, blocked) else {viewer}
        shut_out = viewer in (guest, banned) and table.group_id == groups[0]
        seated = {seat.player_id for seat in table.seats}
        return not (seated & barred or viewer in table.removed or shut_out)

    listers = {Status.LOBBY: open_tables, Status.PLAYING: running_games}
    viewers = None, plain, blocker, blocked, banned, guest
    for viewer, status, wanted in product(viewers, listers, FILTERS):
        expected = [t.id for t in tables if fits(t, status, wanted) and is_open_to(viewer, t)]
        assert await core.online.public_tables.ids(status, wanted, viewer) == expected
        pages = [expected[first : first + 4] for first in range(0, len(expected), 4)] or [[]]
        for number, ids in enumerate(pages):
            page = await listers[status](core.read, viewer, wanted, number, 4)
            assert [one.table.id for one in page.items] == ids
            assert (page.number, page.pages, page.total) == (number, len(pages), len(expected))
    for player in people:
        own = [table.id for table in tables if table.is_live and table.number_of(player)]
        assert [one.table.id for one in await my_tables(core.read, player)] == sorted(own)


async def test_a_table_that_an_operator_deletes_is_no_longer_counted(core):
    [ann] = await core.people(1)
    _, deleted = [await core.table_for(2, ann, public=True) for _ in range(2)]
    core.sql("DELETE FROM tables WHERE id = ?", deleted)
    assert (await open_tables(core.read, None)).total == 1
