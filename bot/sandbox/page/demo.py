"""The Telegram that `durak sandbox` starts with: one group and a few friends."""

from pathlib import Path

from bot.sandbox.model import User
from bot.sandbox.page.state_file import StateFile
from bot.sandbox.telegram import Telegram

PEOPLE = (
    ("Alice", "en"),
    ("Bob", "en"),
    ("Даша", "ru"),
    ("Юра", "ru"),
    ("Emma", "en"),
    ("Finn", "en"),
)
KEPT_MESSAGES = 100


def demo_telegram(state_file: Path | None) -> Telegram:
    """A group that has just added the bot, and three members who have not pressed Start.

    With a state file, it is instead whatever the last run left there.
    """
    telegram = Telegram()
    telegram.keep = KEPT_MESSAGES
    store = StateFile(state_file, telegram) if state_file else None
    if store is None or not store.load():
        # The bot's database may remember update ids from a sandbox whose state is gone.
        telegram.updates.last_id = int(telegram.now())
        owner, *friends = (add_person(telegram) for _ in range(3))
        group = telegram.add_group("Friday cards", owner, friends, supergroup=True)
        telegram.add_bot(group, by=owner)
    if store:
        telegram.checkpoint = store.save
        store.save()
    return telegram


def add_person(telegram: Telegram) -> User:
    """The next of the friends, who joins every group."""
    if len(telegram.users) >= len(PEOPLE):
        raise ValueError("there is nobody left to add")
    name, language = PEOPLE[len(telegram.users)]
    user = telegram.add_user(name, language_code=language)
    for chat in telegram.chats.values():
        if not chat.is_private and not chat.migrated_to:
            telegram.join_group(chat, user)
    return user
