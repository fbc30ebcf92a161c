"""Deleting bookkeeping. Finished games, players and groups stay."""

from bot.core.runtime.clock import DAY, HOUR
from bot.storage.access import Access

#: Telegram keeps an update for 24 hours, so no repeat comes later than this.
UPDATES_KEPT = DAY + HOUR
OUTBOX_KEPT = DAY
INVITATIONS_KEPT = DAY
SLOTS_KEPT = 8 * DAY
CLOSED_SCREENS_KEPT = 2 * DAY
GIVEN_UP_TABLES_KEPT = 7 * DAY


async def prune(db: Access, now: float) -> None:
    # Positions rise with time, so the search ends at the first row that is young enough.
    await db.write(
        "DELETE FROM inbox WHERE body IS NULL AND position < coalesce("
        "  (SELECT position FROM inbox WHERE received_at >= ? ORDER BY position LIMIT 1), 9e18)",
        now - UPDATES_KEPT,
    )
    await db.write("DELETE FROM outbox WHERE written_at < ?", now - OUTBOX_KEPT)
    await db.write("DELETE FROM slots WHERE written_at < ?", now - SLOTS_KEPT)
    await db.write("DELETE FROM invitations WHERE sent_at < ?", now - INVITATIONS_KEPT)
    for (table_id,) in await db.write(
        "DELETE FROM screens WHERE EXISTS (SELECT 1 FROM tables"
        "  WHERE id = table_id AND wake_at IS NULL AND active_at < ?) RETURNING table_id",
        now - CLOSED_SCREENS_KEPT,
    ):
        db.remember(("screens", table_id), {})
    if await db.write(
        "DELETE FROM tables WHERE status IN ('cancelled', 'deserted', 'expired') AND active_at < ?"
        " RETURNING id",
        now - GIVEN_UP_TABLES_KEPT,
    ):
        db.forget_all()
