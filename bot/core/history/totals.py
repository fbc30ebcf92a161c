"""Adding each game to its players' totals, in the commit that ends it."""

from bot.core.store import Transaction
from bot.core.tables.changes import Change
from bot.core.tables.model import Status


async def count_finished(tx: Transaction, change: Change) -> None:
    before, table = change.before, change.after
    if table.status is Status.FINISHED and (before is None or before.is_live):
        await tx.online.history.add_to_totals(table.id)
