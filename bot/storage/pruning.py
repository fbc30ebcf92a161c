"""How long bookkeeping is kept."""

from bot.core.runtime.clock import DAY, HOUR
from bot.storage.access import Access
from bot.storage.first_tables import note_pruned

#: Telegram keeps an update for 24 hours, so no repeat comes later than this.
UPDATES_KEPT = DAY + HOUR
OUTBOX_KEPT = DAY
INVITATIONS_KEPT = DAY
FRIEND_REQUESTS_KEPT = 30 * DAY
DRAFTS_KEPT = 7 * DAY
SLOTS_KEPT = 8 * DAY
CLOSED_SCREENS_KEPT = 2 * DAY
#: Telegram lets no bot delete an older message.
CLUTTER_KEPT = 2 * DAY
GIVEN_UP_TABLES_KEPT = 7 * DAY
#: After their period's end. A group's summary is the last to read them.
PERIOD_SCORES_KEPT = 7 * DAY
CLOSED_REPORTS_KEPT = 90 * DAY
LIFTED_SANCTIONS_KEPT = 365 * DAY


async def prune(db: Access, now: float) -> None:
    """Delete bookkeeping. Finished games, players and groups stay."""
    # Positions rise with time, so the search ends at the first row that is young enough.
    await db.write(
        "DELETE FROM inbox WHERE body IS NULL AND position < coalesce("
        "  (SELECT position FROM inbox WHERE received_at >= ? ORDER BY position LIMIT 1), 9e18)",
        now - UPDATES_KEPT,
    )
    await db.write("DELETE FROM outbox WHERE written_at < ?", now - OUTBOX_KEPT)
    await db.write("DELETE FROM slots WHERE written_at < ?", now - SLOTS_KEPT)
    await db.write("DELETE FROM clutter WHERE used_at < ?", now - CLUTTER_KEPT)
    await db.write("DELETE FROM search_alerts WHERE until < ?", now)
    await db.write("DELETE FROM invitations WHERE sent_at < ?", now - INVITATIONS_KEPT)
    sql = "DELETE FROM friend_requests WHERE coalesce(declined_at, sent_at) < ?"
    await db.write(sql, now - FRIEND_REQUESTS_KEPT)
    sql = "DELETE FROM announcements WHERE status = 'draft' AND dated_at < ?"
    await db.write(sql, now - DRAFTS_KEPT)
    await db.write("DELETE FROM period_scores WHERE ends_at < ?", now - PERIOD_SCORES_KEPT)
    await db.write("DELETE FROM reports WHERE closed_at < ?", now - CLOSED_REPORTS_KEPT)
    await db.write("DELETE FROM sanctions WHERE lifted_at < ?", now - LIFTED_SANCTIONS_KEPT)
    for (table_id,) in await db.write(
        "DELETE FROM screens WHERE EXISTS (SELECT 1 FROM tables"
        "  WHERE id = table_id AND wake_at IS NULL AND active_at < ?) RETURNING table_id",
        now - CLOSED_SCREENS_KEPT,
    ):
        db.remember(("screens", table_id), {})
    given_up = "status IN ('cancelled', 'deserted', 'expired') AND active_at < ?"
    since = now - GIVEN_UP_TABLES_KEPT
    await note_pruned(db, given_up, since)
    going = f"(SELECT id FROM tables WHERE {given_up})"
    for table_id in await db.column(f"SELECT id FROM tables WHERE rematch_id IN {going}", since):
        db.forget(("table", table_id))
    sql = f"SELECT tournament_id FROM pairings WHERE table_id IN {going}"
    for tournament_id in await db.column(sql, since):
        db.forget(("tournament", tournament_id))
    for (table_id,) in await db.write(f"DELETE FROM tables WHERE {given_up} RETURNING id", since):
        for kind in ("table", "game", "screens"):
            db.forget((kind, table_id))
