"""The built page: its size, how it is served, and its texts."""

import re
from pathlib import Path

import pytest
from aiohttp import ClientSession
from fluent.syntax import FluentParser, ast

from bot.core.social.model import Reaction
from bot.core.tables.model import PEOPLES_LEVELS, Status
from bot.core.tournaments.model import CancelReason
from bot.core.tournaments.next_step import StepKind
from bot.core.tournaments.plan import Format
from bot.i18n import LANGUAGES
from bot.web.api.routes import CALLS
from bot.web.server.files import web_texts
from engine import Verb, ai

ROOT = Path(__file__).parents[3]
STATIC = ROOT / "bot/web/static"


def keys(language):
    entries = FluentParser().parse(web_texts(language).decode()).body
    return {entry.id.name for entry in entries if isinstance(entry, ast.Message)}


@pytest.mark.parametrize("language", LANGUAGES)
async def test_everything_but_3d_comes_in_150_kb(site, language):
    assets = [
        file for file in (STATIC / "assets").iterdir() if b"WebGLRenderer" not in file.read_bytes()
    ]
    sent = 0
    async with ClientSession(auto_decompress=False) as http:
        for path in ("", f"texts/{language}.ftl", *(f"assets/{file.name}" for file in assets)):
            async with http.get(f"{site.url}/{path}") as answer:
                assert (answer.status, answer.headers["Content-Encoding"]) == (200, "gzip")
                sent += len(await answer.read())
    [entry] = re.findall(r'src="\./(assets/[^"]+)"', (STATIC / "index.html").read_text("utf-8"))
    assert STATIC / entry in assets
    assert sent <= 150_000


async def test_the_page_is_checked_at_each_visit_and_its_assets_never(site):
    async with site.http.get(site.url, headers={"Accept-Encoding": "identity"}) as page:
        assert await page.read() == (STATIC / "index.html").read_bytes()
        assert (page.headers["Cache-Control"], "Content-Encoding" in page.headers) == (
            "no-cache",
            False,
        )
    async with site.http.get(site.url, headers={"If-None-Match": page.headers["ETag"]}) as again:
        assert again.status == 304
    asset = next((STATIC / "assets").iterdir())
    async with site.http.get(f"{site.url}/assets/{asset.name}") as answer:
        assert "immutable" in answer.headers["Cache-Control"]


def test_every_text_that_the_client_names_is_served():
    sources = [file for file in (ROOT / "web/src").rglob("*.ts*") if ".test." not in file.name]
    code = "".join(file.read_text("utf-8") for file in sources)
    closed = set(Status) - {Status.LOBBY, Status.PLAYING, Status.FINISHED}
    families = {
        "about": Format,
        "cancelled": CancelReason,
        "closed": closed,
        "did": Verb,
        "format": Format,
        "level": PEOPLES_LEVELS,
        "move": Verb,
        "reaction": Reaction,
        "step": set(StepKind) - {StepKind.CANCELLED},
    }
    named = {f"web-{family}-{value}" for family, values in families.items() for value in values}
    named |= {f"reason-{reason}" for reason in ai.Reason}
    assert {*named, *re.findall(r'"((?:web|option)-[\w-]+)"', code)} - keys("en") == set()


def test_the_manual_lists_every_call():
    manual = (ROOT / "docs/contributors/web-api.md").read_text("utf-8")
    assert set(re.findall(r"^\| `([a-z/-]+)` \|", manual, re.MULTILINE)) >= {"session", *CALLS}


async def test_a_language_that_we_lack_is_answered_in_english(site):
    async with site.http.get(f"{site.url}/texts/zz.ftl") as answer:
        assert await answer.read() == web_texts("en")
