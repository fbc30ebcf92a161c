## Greetings and help

introduction =
    🃏 Hello! I deal <b>Durak</b>: the old Simple game, Throw-in and Transfer.

    Tap <b>New game</b> or send /newgame, and let your friends join. The table stays here; your cards come in a private chat with me.
new-game-anonymous = I cannot tell who is writing. Tap the button to create a table under your own name.
help-group =
    <b>In a group</b>
    /newgame — create a table (add <i>throw-in</i> or <i>transfer</i> for those games)
    /join — take a seat
    /startgame — deal
    /table — show the table again
    /hand — my cards again, in private
    /leave — leave a table
    /resign — resign a game
    /cancel — close a table (its host or an admin)
    /top, /stats — the group’s top players, and my statistics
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

## Refusals

refused-group-table-limit = This group has { $limit } tables already. Wait for one to finish.
refused-admins-cancel = Only an admin can cancel a running game. To leave it, use /resign.
refused-banned = You are banned from that table’s group.
refused-anonymous = I cannot tell who is writing. Please use the buttons, or write under your own name.
refused-admins-only = Only an admin of this group can do that.
refused-admins-open = In this group only admins create tables, also for a rematch.
refused-admins-language = Only an admin sets the group’s language. Choose your own in our private chat.
refused-role-unknown = Telegram did not tell me whether you are an admin. Please try again.
refused-guest-in-group = This is a Telegram group’s tournament. To enter it, link to Telegram in your profile.
