# Reporting
button-report = 🚩 Report
command-report = Report a name or a player
report-whom =
    <b>Report</b>
    Whom do you want to report?
report-nobody =
    <b>Report</b>
    You can report people whom you have met at a table, and there is nobody yet.
report-why =
    <b>Report</b>: { $name }
    What is wrong? A moderator will see table { $table } with your report. The player is not told who sent it.
web-report-reason-name = Offensive name
web-report-reason-cheating = Cheating
web-report-reason-stalling = Stalling or spoiling the game
report-sent = Thank you. Your report is sent. If you do not want to meet this player again, block them.
refused-report-limit = You can send { $limit } reports a day. Try again tomorrow.

# What a player is told
sanction-name = A moderator has reset your name, because it was unsuitable. You can choose another in your profile.
sanction-name-lifted = A moderator has undone the reset of your name. If you have chosen another since, it stays.
sanction-ban = A moderator has banned you from public play: the quick match, public tables and tournaments, and inviting strangers. You can still play in your groups, by link and against the computer.
sanction-ban-lifted = Your ban is lifted. You can play with everyone again.
sanction-unlisting = A moderator has taken your ratings off Top players. You can still play, and your games still count.
sanction-unlisting-lifted = Your ratings are back in Top players.
refused-public-ban = A moderator has banned you from public play. You can still play in your groups, by link and against the computer.
refused-not-listable = This table cannot be made public with these players. Share its link instead.
refused-name-reset = A moderator has reset this name. Choose another.
stats-unlisted = <b>{ $variant }</b>: ⭐{ $points } · taken off Top players
top-unlisted = A moderator has taken your ratings off this list.

# /admin
admin-title = <b>Administration</b>
admin-open-reports = 🚩 Open reports: { $count }
button-admin-reports = 🚩 Reports
button-admin-find = 🔎 Find a player
button-admin-suspects = 📈 One-sided wins
button-admin-log = 📜 Log
admin-reports = <b>Open reports</b>
admin-none = There is nothing here.
admin-reason-name = name
admin-reason-cheating = cheating
admin-reason-stalling = stalling
admin-report =
    <b>Report { $number }</b> · { $date }
    { $reason }
    Name at the time: { $name }
    From: { $reporter }
admin-report-closed = This report is closed.
admin-game-finished = Table { $table }: the game is over.
admin-game-running = Table { $table }: the record comes once the game is over.
admin-game-none = There is no game to look at.
button-admin-record = 💾 The game’s record
button-admin-close = ✅ Close the report
button-admin-reopen = ↩️ Reopen the report
admin-find =
    <b>Find a player</b>
    Send /admin with a part of a name, a player’s number or a Telegram id, such as <code>/admin Kim</code>.
admin-found = <b>Players found</b>
admin-not-found = Nobody fits that.
admin-telegram-id = Telegram id: <code>{ $id }</code>
admin-guest = A guest of the web table
admin-erased = Has erased their data
admin-figures = Games: { $games } · reported by: { $reporters }
admin-kind-name = Name reset
admin-kind-ban = Ban from public play
admin-kind-unlisting = Off Top players
admin-made = { $date }, by <code>{ $operator }</code>
admin-lifted = Undone { $date }, by <code>{ $operator }</code>
button-impose-name = ✏️ Reset the name
button-impose-ban = ⛔ Ban from public play
button-impose-unlisting = 📉 Take off Top players
button-lift-named = ↩️ Give back “{ $name }”
button-lift-name = ↩️ Undo the name’s reset
button-lift-ban = ↩️ Lift the ban
button-lift-unlisting = ↩️ Put back in Top players
admin-suspects =
    <b>One-sided wins</b>
    These players’ rated wins are mostly over the same few people. Friends look like this too, so check the score.
admin-suspect =
    { $player } · wins: { $wins }
    { $won }:{ $lost } against { $names }
admin-log = <b>Log</b>

# The web table
web-report = Report
web-report-title = Report
web-report-whom = Whom do you want to report?
web-report-why = { $name }: what is wrong?
web-report-note = A moderator will see the game with your report. The player is not told who sent it.
web-report-nobody = There is nobody to report at this table.
web-report-sent = Thank you. Your report is sent.
web-sanction = From a moderator
web-sanction-read = Understood
