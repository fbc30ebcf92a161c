## For players

announcement-title = 📣 <b>Announcement</b>
button-announcements-off = Turn announcements off
button-announcements-on = Turn announcements on
announcements-muted = { $state ->
        [on] I will send you no more announcements.
       *[off] You will get announcements again.
    }
switch-mute_announcements = Announcements: { $state ->
        [on] no
       *[off] yes
    }
web-allow-announcements = Receive announcements in Telegram

## For operators

button-announcement = 📣 Announcement
announcement-question = 📣 Send me the text of the announcement. You will see a preview before anyone gets it.
announcement-question-language = 📣 Send me the text for players whose language is <b>{ $language }</b>.
announcement-limits = It may have up to { $limit } characters, and goes out as plain text, without formatting.
announcement-confirm =
    <b>Send this announcement?</b>
    Players will see it as above. It goes to { $count ->
        [one] <b>{ $count } person</b>
       *[other] <b>{ $count } people</b>
    }, and cannot be taken back.
announcement-language = { $language }: { $kind ->
        [own] its own text
       *[common] the common text
    }
announcement-hint = Tap a language to give it its own text.
button-announcement-send = Send to everyone
button-announcement-write = Change the common text
button-announcement-discard = Discard the draft
button-announcement-progress = Refresh
button-announcement-stop = Stop sending
announcement-sending = 📣 <b>The announcement is going out</b>
announcement-finished = 📣 <b>The announcement has gone out</b>
announcement-stopped = 📣 <b>The announcement was stopped</b>
announcement-sent = Sent: { $count } of { $total }
announcement-waiting = Waiting: { $count }
announcement-skipped = Not sent: { $count }
announcement-unconfirmed = Not confirmed by Telegram: { $count }
announcement-pace = Games go first. Those who are playing get it after their game.
button-announcement-log = 📣 Announcements
announcement-log = <b>Log of announcements</b>
announcement-log-stopped = Stopped { $date }, by <code>{ $operator }</code>
refused-announcement-text = An announcement can hold only text. Send it without a picture or a file.
refused-announcement-length = That is { $length } characters, and the limit is { $limit }. Send a shorter text.
refused-announcement-draft = This draft has been sent, changed or discarded. Use its latest preview, or start again from /admin.
refused-announcement-busy = Another announcement is going out. Wait for it to end, or stop it in /admin.
refused-announcement-over = This announcement is no longer going out.
