"""The set phrases as buttons."""

from bot.chat.social.callbacks import PhraseCallback
from bot.chat.tables.callbacks import TableAction
from bot.chat.ui.page import Rows, button, in_rows
from bot.chat.ui.render_context import RenderContext
from bot.core.social.model import Phrase


def phrase_rows(context: RenderContext) -> Rows:
    """They take the place of the rows below the cards, which can still be played."""
    texts, table = context.texts, context.table
    muted = context.sight.players[context.sight.player_id or 0].preferences.mute_reactions
    phrases = [
        button(texts(f"web-phrase-{phrase}"), PhraseCallback(table=table.id, phrase=phrase))
        for phrase in Phrase
    ]
    switch = context.key(TableAction.UNMUTE if muted else TableAction.MUTE)
    return [*in_rows(phrases, 2), [context.key(TableAction.FOOTER), switch]]
