"""The baseline: the barest aiogram bot that commits a row, answers a tap and edits two messages."""

import asyncio
import os

import aiosqlite
from aiogram import Bot, Dispatcher
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.types import CallbackQuery, InlineKeyboardButton, InlineKeyboardMarkup


async def on_tap(query: CallbackQuery, bot: Bot, database: aiosqlite.Connection) -> None:
    """A button's data is a count, then the chat and the message of each player."""
    count, *places = map(int, (query.data or "").split(":"))
    await database.execute("INSERT INTO taps VALUES (?)", (query.id,))
    await database.commit()
    data = ":".join(map(str, (count + 1, *places)))
    keys = InlineKeyboardMarkup(
        inline_keyboard=[[InlineKeyboardButton(text="+", callback_data=data)]]
    )
    edits = (
        bot.edit_message_text(data, chat_id=chat, message_id=message, reply_markup=keys)
        for chat, message in (places[:2], places[2:])
    )
    await asyncio.gather(bot(query.answer()), *edits)


async def main() -> None:
    api = TelegramAPIServer.from_base(os.environ["TELEGRAM_API_URL"])
    dispatcher = Dispatcher()
    dispatcher.callback_query.register(on_tap)
    async with aiosqlite.connect("bare.db") as database:
        await database.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE taps (id)"
        )
        bot = Bot(os.environ["BOT_TOKEN"], AiohttpSession(api=api))
        await dispatcher.start_polling(bot, database=database)


if __name__ == "__main__":
    asyncio.run(main())
