"""An announcement as players get it, and the operator's screens around it."""

from html import escape

from bot.chat.announcements.callbacks import (
    AnnouncementAction,
    AnnouncementCallback,
    AnnouncementLogCallback,
    OptOutCallback,
)
from bot.chat.moderation.callbacks import AdminCallback, AdminScreen
from bot.chat.ui.buttons import back_row, menu_button, pager
from bot.chat.ui.callbacks import Menu
from bot.chat.ui.page import InlineButton, Page, Style, button, in_pairs, lines, page
from bot.chat.ui.words import operator_line
from bot.core.announcements.model import ANY_LANGUAGE, TEXT_LENGTH, Announcement, AnnouncementStatus
from bot.core.runtime.paging import ListPage
from bot.i18n import LANGUAGES, Texts
from bot.i18n import texts as texts_in

EXCERPT_LENGTH = 200


def announcement_page(texts: Texts, announcement: Announcement, *, muted: bool = False) -> Page:
    label = texts("button-announcements-on" if muted else "button-announcements-off")
    switch = button(label, OptOutCallback(announcement=announcement.id, mute=not muted))
    text = escape(announcement.text_in(texts.language), quote=False)
    rows = [[switch], [menu_button(texts, Menu.HOME, keep=True)]]
    return page([texts("announcement-title"), text], rows)


def preview_pages(draft: Announcement, own_language: str) -> list[Page]:
    """One for each text that somebody gets, in a language that gets it."""
    languages: dict[str, str] = {}
    for language in (own_language, *LANGUAGES):
        languages.setdefault(draft.text_in(language), language)
    return [announcement_page(texts_in(language), draft) for language in languages.values()]


def question_page(texts: Texts, draft_id: int, language: str) -> Page:
    question = texts("announcement-question")
    if language != ANY_LANGUAGE:
        question = texts("announcement-question-language", language=_name(language))
    preview = AnnouncementCallback(act=AnnouncementAction.PREVIEW, announcement=draft_id)
    back = back_row(texts, preview if draft_id else AdminCallback())
    return page([question, texts("announcement-limits", limit=TEXT_LENGTH)], [back])


def confirm_page(texts: Texts, draft: Announcement, recipients: int) -> Page:
    def write(language: str) -> InlineButton:
        tap = AnnouncementCallback(
            act=AnnouncementAction.WRITE, announcement=draft.id, language=language
        )
        return button(f"✏️ {_name(language)}", tap)

    def source(language: str) -> str:
        kind = "own" if language in draft.texts else "common"
        return texts("announcement-language", language=_name(language), kind=kind)

    shared = any(language not in draft.texts for language in LANGUAGES)
    rows = [
        [_key(texts, draft, AnnouncementAction.SEND, Style.PRIMARY)],
        *in_pairs([write(language) for language in LANGUAGES]),
        [_key(texts, draft, AnnouncementAction.WRITE)] if shared else [],
        [_key(texts, draft, AnnouncementAction.DISCARD)],
    ]
    summary = texts("announcement-confirm", count=recipients)
    return page([summary, lines(*map(source, LANGUAGES)), texts("announcement-hint")], rows)


def progress_page(texts: Texts, announcement: Announcement, waiting: int) -> Page:
    """`waiting` is the length of the queue, which belongs to the one that is going out."""
    sending = announcement.status is AnnouncementStatus.SENDING
    waiting *= sending
    figures = {
        "waiting": waiting,
        "skipped": announcement.total - announcement.sent - announcement.unconfirmed - waiting,
        "unconfirmed": announcement.unconfirmed,
    }
    title = texts(f"announcement-{announcement.status}")
    body = lines(
        texts("announcement-sent", count=announcement.sent, total=announcement.total),
        *(texts(f"announcement-{name}", count=count) for name, count in figures.items() if count),
    )
    if not sending:
        return page([title, body], [back_row(texts, AdminCallback())])
    # Refresh takes the place of Send, so that a second tap cannot stop it.
    refresh = _key(texts, announcement, AnnouncementAction.PROGRESS)
    stop = _key(texts, announcement, AnnouncementAction.STOP, Style.DANGER)
    home = [menu_button(texts, Menu.HOME, keep=True)]
    return page([title, body, texts("announcement-pace")], [[refresh], [stop], home])


def log_page(texts: Texts, log: ListPage[Announcement]) -> Page:
    def entry(one: Announcement) -> str:
        text = one.text_in(texts.language)
        excerpt = text if len(text) <= EXCERPT_LENGTH else f"{text[:EXCERPT_LENGTH]}…"
        return lines(
            f"<i>{escape(excerpt, quote=False)}</i>",
            operator_line(texts, "admin-made", one.dated_at, one.sent_by),
            operator_line(texts, "announcement-log-stopped", one.stopped_at, one.stopped_by),
            texts("announcement-sent", count=one.sent, total=one.total),
        )

    entries = [entry(one) for one in log.items] or [texts("admin-none")]
    pages = pager(log.number, log.pages, lambda number: AnnouncementLogCallback(page=number))
    back = back_row(texts, AdminCallback(act=AdminScreen.LOG))
    return page([texts("announcement-log"), *entries], [pages, back])


def _key(
    texts: Texts, announcement: Announcement, act: AnnouncementAction, style: Style | None = None
) -> InlineButton:
    tap = AnnouncementCallback(act=act, announcement=announcement.id)
    return button(texts(f"button-announcement-{act}"), tap, style)


def _name(language: str) -> str:
    return texts_in(language)("language-name")
