import pytest


@pytest.fixture
async def supergroup(chat):
    """The chat, with its group upgraded. The bot is no admin, and hears little."""
    chat.group = chat.telegram.upgrade(chat.group)
    await chat.settle()
    return chat
