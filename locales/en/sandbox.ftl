### The chat page of `durak sandbox`. The only variable that the page fills in is $name.

## The page

sandbox-title = Durak sandbox
sandbox-tagline = You play everyone. Nothing leaves this computer.
sandbox-offline = The sandbox is not answering. Reconnecting…
sandbox-chats = Chats
sandbox-web-table = Web table
sandbox-add-user = Add a player
sandbox-page-language = Page language
sandbox-theme = Light or dark

## A chat

sandbox-group = Group
sandbox-private = private chat with the bot
sandbox-bot = bot
sandbox-chat-menu = Chat options
sandbox-client-language = Language of this Telegram app
sandbox-block = Block the bot
sandbox-unblock = Unblock
sandbox-promote = Make the bot an admin
sandbox-demote = Take the bot’s admin rights
sandbox-mute = Mute the bot
sandbox-unmute = Unmute the bot
sandbox-remove = Remove the bot
sandbox-add = Add the bot
sandbox-about = What can this bot do?
sandbox-not-started = The bot cannot write here until { $name } presses Start.
sandbox-start = Start
sandbox-writing-as = You are
sandbox-placeholder = Message
sandbox-placeholder-as = Write as { $name }
sandbox-send = Send
sandbox-commands = Commands
sandbox-no-commands = The bot has set no commands here.
sandbox-reply = Reply
sandbox-cancel-reply = Cancel the reply
sandbox-only-you = Only you see this
sandbox-edited = edited
sandbox-joined = { $name } joined the group
sandbox-left = { $name } left the group
sandbox-group-changed = The group was changed

## Toasts

sandbox-ok = OK
sandbox-copied = Copied
sandbox-unanswered = The bot did not answer this tap.
sandbox-refused = That did not work.
sandbox-telegram-only = This works only in Telegram itself.

## Faults

sandbox-faults = Faults
sandbox-faults-next = Fail the bot’s next three calls
sandbox-fault-429 = Flood: wait 5 seconds
sandbox-fault-500 = Server error
sandbox-fault-502 = A proxy’s error page
sandbox-faults-lasting = Until switched off
sandbox-fault-random = Fail one call in five
sandbox-fault-limits = Telegram’s flood limits
sandbox-faults-ephemeral = Messages that one person sees
sandbox-fault-vanish = Make them all vanish now
sandbox-fault-lost = Lose new ones
sandbox-fault-counted = Count them toward flood limits
sandbox-fault-old-server = An old server: show them to all
sandbox-fault-clear = Switch all faults off
sandbox-faults-403 = For a 403, block or remove the bot in a chat’s menu.
sandbox-faults-refused = Calls that failed lately
