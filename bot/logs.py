"""Structured logs on standard error, with no secret in them."""

import logging
import re
import sys
from urllib.parse import unquote, urlsplit

import structlog
from structlog.typing import Processor

from bot.settings import Settings

# Libraries put the request's address, and so the token, into their errors.
_TOKEN = re.compile(r"[0-9]{5,}(?::|%3A)[A-Za-z0-9_-]{20,}")


class _Redacting(structlog.stdlib.ProcessorFormatter):
    secret: str | None = None
    password: str | None = None

    def format(self, record: logging.LogRecord) -> str:
        line = _TOKEN.sub("<token>", super().format(record))
        if self.password:
            for form in (self.password, unquote(self.password)):
                line = line.replace(form, "<password>")
        return line.replace(self.secret, "<token>") if self.secret else line


def configure_logs(settings: Settings) -> None:
    """Tracebacks are plain ones: a rich one would show local variables, and so hands."""
    stamps: list[Processor] = [
        structlog.stdlib.add_log_level,
        structlog.processors.TimeStamper(fmt="iso"),
        structlog.processors.format_exc_info,
    ]
    level = logging.getLevelNamesMapping()[settings.log_level.upper()]
    structlog.configure(
        processors=[*stamps, structlog.stdlib.ProcessorFormatter.wrap_for_formatter],
        logger_factory=structlog.stdlib.LoggerFactory(),
        wrapper_class=structlog.make_filtering_bound_logger(level),
        cache_logger_on_first_use=True,
    )
    terminal = sys.stderr.isatty()
    renderer: Processor = structlog.processors.JSONRenderer()
    if settings.log_format == "text" or (settings.log_format == "auto" and terminal):
        plain = structlog.dev.plain_traceback
        renderer = structlog.dev.ConsoleRenderer(colors=terminal, exception_formatter=plain)
    formatter = _Redacting(processor=renderer, foreign_pre_chain=stamps)
    formatter.secret = settings.token
    formatter.password = urlsplit(settings.proxy or "").password
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(formatter)
    logging.basicConfig(handlers=[handler], level=level, force=True)
    # Below a warning, aiosqlite logs each statement with its values: whole decks.
    for library in ("aiosqlite", "aiogram", "aiohttp", "asyncio", "filelock"):
        logging.getLogger(library).setLevel(max(level, logging.WARNING))
