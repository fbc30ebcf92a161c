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


@pytest.mark.parametrize("language", ["ru", "uk"])
def test_the_language_is_complete(language):
    assert messages("en").keys() == messages(language).keys()


def test_ukrainian_has_the_arguments_and_markup_of_russian():
    """The other tests play in English and Russian, so they show that these arguments are given."""
    parts = re.compile(r"\$\w+|</?\w+>|(?<![\w<])/[a-z]+").findall
    russian = messages("ru")
    for key, source in messages("uk").items():
        assert set(parts(source)) == set(parts(russian[key])), key


def test_ukrainian_has_its_own_letters_and_apostrophe():
    foreign = re.compile(r"[ыэъё'ʼ]|[а-яіїє][a-z]|[a-z][а-яіїє]", re.IGNORECASE)
    said = {key: source.partition(f"{key} =")[2] for key, source in messages("uk").items()}
    assert [key for key, words in said.items() if foreign.search(words)] == []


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


@pytest.mark.parametrize(("language", "few"), [("ru", "карты"), ("uk", "карти")])
def test_the_language_has_its_plurals(language, few):
    for count, word in {1: "карта", 3: few, 5: "карт", 11: "карт", 21: "карта", 22: few}.items():
        assert texts(language)("cards", count=count) == f"{count} {word}"
