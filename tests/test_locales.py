import re
from collections import Counter
from pathlib import Path

import pytest
from fluent.syntax import FluentParser, FluentSerializer, ast

from bot.i18n import LANGUAGES, texts
from bot.sandbox.formatting import parse_html
from bot.web.server.files import web_texts
from engine import Illegal, Impossible
from engine.ai import Flaw, Reason

ROOT = Path(__file__).parents[1]


def entries(language):
    files = sorted((ROOT / "locales" / language).glob("*.ftl"))
    return [e for file in files for e in FluentParser().parse(file.read_text("utf-8")).body]


def messages(language):
    spell = FluentSerializer().serialize_entry
    return {e.id.name: spell(e) for e in entries(language) if isinstance(e, ast.Message)}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_file_parses_and_no_key_stands_twice(language):
    found = entries(language)
    assert [entry.content for entry in found if isinstance(entry, ast.Junk)] == []
    keys = Counter(entry.id.name for entry in found if isinstance(entry, ast.Message))
    assert [key for key, count in keys.items() if count > 1] == []


def test_russian_is_complete():
    assert messages("en").keys() == messages("ru").keys()


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_names_itself_and_has_no_text_that_english_lacks(language):
    assert "language-name" in messages(language)
    assert messages(language).keys() - messages("en").keys() == set()
    assert texts(language)("web-card-alphabet") in ("latin", "cyrillic")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_browser_is_sent_the_rules_which_have_no_markup(language):
    rules = {key: text for key, text in messages(language).items() if key.startswith("rules-")}
    served = web_texts(language).decode()
    assert [key for key in rules if f"\n{key} =" not in served or "<" in rules[key]] == []
    assert "refused-" not in served


def test_every_text_that_the_code_names_exists():
    source = "".join(file.read_text("utf-8") for file in (ROOT / "bot").rglob("*.py"))
    named = {
        *re.findall(r'texts\(\s*"([\w-]+)"', source),
        *(f"refused-{code}" for code in re.findall(r'RefusedError\(\s*"([\w-]+)"', source)),
        *(f"illegal-{code}" for code in Illegal),
        *(f"impossible-{code}" for code in Impossible),
        *(f"reason-{reason}" for reason in Reason),
        *(f"flaw-{flaw}" for flaw in Flaw),
    }
    assert named - messages("en").keys() == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_refusal_suits_a_toast_and_a_message_alike(language):
    for key, source in messages(language).items():
        if key.startswith(("refused-", "illegal-", "impossible-", "failed")):
            words = texts(language)(key, **dict.fromkeys(re.findall(r"\$(\w+)", source), 10))
            assert len(words) <= 200, key
            assert parse_html(words).text == words, key


@pytest.mark.parametrize(
    ("count", "words"),
    [(1, "1 карта"), (3, "3 карты"), (5, "5 карт"), (11, "11 карт"), (21, "21 карта")],
)
def test_russian_has_its_plurals(count, words):
    assert texts("ru")("cards", count=count) == words
