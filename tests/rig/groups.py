"""What a group's admins and members do beside playing."""


async def promote_bot(chat, group=None):
    chat.telegram.add_bot(group or chat.group, chat.ann, admin=True)
    await chat.settle()


async def set_order(chat, *labels, group=None, **where):
    """Ann taps these on the second page of the settings, which is returned still open."""
    panel = await chat.say(chat.ann, "/settings", group, **where)
    for label in ("Order in the chat", *labels):
        assert not (await chat.tap(chat.ann, panel, label)).text
    return panel


async def set_posts(chat, *labels, group=None, **where):
    """Likewise on the page of regular posts."""
    panel = await chat.say(chat.ann, "/settings", group, **where)
    for label in ("Regular posts", *labels):
        assert not (await chat.tap(chat.ann, panel, label)).text
    return panel


def chatter(chat, count, group=None, **where):
    for _ in range(count):
        chat.telegram.say(chat.people[-1], group or chat.group, "so I said to him", **where)


def bot_messages(group):
    return [message for message in group.messages if message.from_bot and not message.service]


def commands(group):
    return [message.text for message in group.messages if message.text.startswith("/")]
