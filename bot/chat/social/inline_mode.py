"""Inline mode: an invitation that a person posts into any chat."""

from aiogram import Router
from aiogram.methods import AnswerInlineQuery
from aiogram.types import InlineQuery, InlineQueryResultArticle, InputTextMessageContent

from bot.chat.social.screens import shared_bot_page, shared_table_page
from bot.chat.tables.screens.options import rules_line
from bot.chat.ui import links
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.page import Page
from bot.core.tables.model import Status, Table


def register(routes: Router) -> None:
    routes.inline_query.register(_query)


async def _query(query: InlineQuery, visit: UpdateContext) -> None:
    texts = visit.texts
    articles = [
        _article(
            table.token,
            texts("share-table", table=str(table.id)),
            rules_line(texts, table.setup),
            shared_table_page(texts, visit.links, visit.player, table),
        )
        for table in await _tables_meant(visit, query.query.strip())
    ]
    if not articles:
        page = shared_bot_page(texts, visit.links)
        articles = [_article("bot", texts("share-bot"), texts("share-no-table"), page)]
    answer = AnswerInlineQuery(
        inline_query_id=query.id, results=[*articles], cache_time=0, is_personal=True
    )
    visit.tx.after_commit(lambda: visit.parts.delivery.toasts.call(answer))


async def _tables_meant(visit: UpdateContext, typed: str) -> list[Table]:
    """The one whose link the Share button has typed, or else the sender's lobbies."""
    token = typed.removeprefix(links.TABLE)
    named = await visit.tx.tables.by_token(token) if token and token.isascii() else None
    if named is not None and named.is_live:
        return [named]
    tables = await visit.tx.tables.live_of_player(visit.player.id)
    return [table for table in tables if table.status is Status.LOBBY]


def _article(name: str, title: str, description: str, page: Page) -> InlineQueryResultArticle:
    return InlineQueryResultArticle(
        id=name,
        title=title,
        description=description,
        input_message_content=InputTextMessageContent(message_text=page.text),
        reply_markup=page.markup(),
    )
