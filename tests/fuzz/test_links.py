"""Anything can follow /start, since people can type it."""

from bot.chat.tournaments.callbacks import LINK, TournamentAction
from bot.chat.ui import links
from bot.chat.ui.callbacks import Menu

PREFIXES = [links.TABLE, links.RULES, links.MENU, links.GUEST, links.HANDS, links.NEW_GAME, LINK]
PREFIXES += [links.APP]
JUNK = ["", "_", " ", "\n", "\0", "я", "🃏", "%00", "' OR 1=1", "<b>", "{$x}", "-1", "x" * 3000]


def forged(random, tokens):
    prefix = random.choice(PREFIXES)
    parts = [prefix, random.choice([*Menu] if prefix == links.MENU else tokens)]
    if prefix == LINK:
        parts.append(f"_{random.choice([*TournamentAction])}")
    if random.random() < 0.6:
        at = random.randrange(len(parts))
        part, cut = parts[at], random.randint(0, len(parts[at]))
        parts[at] = part[:cut] + random.choice(JUNK) + random.choice(["", part[cut:]])
    return "".join(parts)


async def test_any_link_gets_an_answer(chat, tokens, random):
    for _ in range(150):
        person, payload = random.choice(chat.people), forged(random, tokens)
        conversation = chat.group if random.random() < 0.1 else chat.private(person)
        shown = len(conversation.history)
        await chat.say(person, f"/start {payload}", conversation)
        assert not chat.app.chat.inbox.outcomes["failed"], payload
        assert len(conversation.history) > shown, payload
