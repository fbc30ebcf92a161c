## Greetings and help

introduction =
    🃏 Hello! I deal <b>Durak</b>: the old Simple game, Throw-in and Transfer.

    Tap <b>New game</b> or send /newgame, and let your friends join. The table stays here, and only you see your cards.

    Send /notify, and I will tell you when a table opens here.
new-game-anonymous = I cannot tell who is writing. Tap the button to create a table under your own name.
help-group =
    <b>In a group</b>
    /newgame — create a table (add <i>throw-in</i> or <i>transfer</i> for those games, <i>2x2</i> or <i>3x3</i> for teams)
    /join — take a seat
    /startgame — deal
    /table — show the table again
    /hand — my cards again
    /leave — leave a table
    /resign — resign a game
    /cancel — close a table (its host or an admin)
    /top, /stats — the group’s top players, and my statistics
    /notify — tell me when a table opens here
    /newtournament — create a tournament
    /enter — enter it
    /starttournament — start it now
    /tournaments — the group’s tournaments
    /rules — how to play
    /settings, /language — for admins

## The admins' settings

language-group = 🌐 Which language shall I speak in this group? An admin chooses. Everyone has their own in private.
settings-title = ⚙️ <b>This group’s settings</b>
settings-language = Language: { $language }
settings-clock = New tables: { $clock }
settings-openers-all = Anyone may create tables and tournaments.
settings-openers-admins = Only admins may create tables and tournaments.
choice-openers-all = Anyone
choice-openers-admins = Admins only

## How the bot behaves in the group

button-order = 🤫 Order in the chat
order-title = 🤫 <b>Order in the chat</b>
order-silent = { $state ->
        [on] 🔕 My messages make no sound.
       *[off] 🔔 My messages make a sound.
    }
order-tidy = { $state ->
        [on] 🧹 I delete commands, old tables and my answers. The last result stays.
       *[off] 🧹 Commands, old tables and my answers stay in the chat.
    }
order-result_pictures = { $state ->
        [on] 🖼 A picture follows each result.
       *[off] 🖼 Results come without a picture.
    }
order-tables_return = { $state ->
        [on] ⬇️ A table that talk has pushed away comes back down.
       *[off] ⬇️ A table comes back down only on /table.
    }
order-topic = { $where ->
        [here] 📌 Games are in this topic only.
        [other] 📌 Games are in another topic only.
       *[any] 📌 Games may be in any topic.
    }
order-one-topic = 📌 Games are in one topic only.
order-needs-rights = <i>To delete commands too, I need to be an admin who may delete messages.</i>
switch-silent = { $state ->
        [on] 🔕 Sound: off
       *[off] 🔔 Sound: on
    }
switch-tidy = 🧹 Tidy up: { switch-state }
switch-result_pictures = 🖼 Result picture: { switch-state }
switch-tables_return = ⬇️ Bring the table back: { switch-state }
switch-only_topic = 📌 This topic only: { switch-state }
switch-state = { $state ->
        [on] yes
       *[off] no
    }
button-quietest = As quiet as can be
other-topic = This group plays Durak in another topic. An admin can change that in /settings.
button-to-topic = Go to that topic

## Being told of new tables

command-notify = Tell me when a table opens, or stop
button-notify = 🔔 Notices
button-notify-stop = 🔕 Stop telling me
button-notify-stop-in = 🔕 Stop: { $group }
notify-on = 🔔 I will tell you in private when a table opens here. To stop, send /notify again.
notify-press-start = I cannot write to you yet. Open our private chat and press Start.
notify-off = 🔕 I will no longer tell you of this group’s tables.
toast-notify-off = No more notices from that group. To get them again, send /notify there.
notify-table = 🃏 { $name } is looking for players in <b>{ $group }</b>.
notify-title = 🔔 <b>Notices of new tables</b>
notify-none = Send /notify in a group, and I will tell you when a table opens there.
notify-groups = I tell you when a table opens in these groups: for each, once an hour and { $count } times a day at most.
button-quiet-hours = 🌙 Quiet hours
quiet-hours = 🌙 No notices from { $first } until { $until } ({ $zone }).
button-quiet-first = From { $time }
button-quiet-until = Until { $time }
button-quiet-off = No quiet hours
quiet-choose-zone = 🌙 In your quiet hours I tell you of no table. Where is it the same time as for you?
quiet-choose-first = 🌙 At what hour do your quiet hours begin?
quiet-choose-until = 🌙 At what hour do they end?

## Refusals

refused-notify-usage = Send /notify to be told of new tables here, or /notify off to stop.
refused-quiet-hours-empty = Quiet hours cannot begin and end at the same hour. Choose another.
refused-group-table-limit = This group has { $limit } tables already. Wait for one to finish.
refused-admins-cancel = Only an admin can cancel a running game. To leave it, use /resign.
refused-banned = You are banned from that table’s group.
refused-anonymous = I cannot tell who is writing. Please use the buttons, or write under your own name.
refused-admins-only = Only an admin of this group can do that.
refused-admins-open = In this group only admins create tables, also for a rematch.
refused-admins-language = Only an admin sets the group’s language. Choose your own in our private chat.
refused-role-unknown = Telegram did not tell me whether you are an admin. Please try again.
refused-guest-in-group = This is a Telegram group’s tournament. To enter it, link to Telegram in your profile.

## Regular posts

button-posts = 📅 Regular posts
posts-title = 📅 <b>Regular posts</b>
about-post-summary = <b>Weekly summary</b>, on Mondays: the durak of the week, the best streak and epaulettes. I post none after a week without games.
about-post-puzzle = <b>Daily puzzle</b>, every day.
posts-when = I post at 12:00 ({ $zone }).
posts-choose-zone = 🌍 Where is it the same time as for this group?
switch-summary = 📅 Weekly summary: { switch-state }
switch-puzzle = 🧩 Daily puzzle: { switch-state }
