"""A language is only a folder. The bot runs here in a process whose `locales/` has three more."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
ADDED = {
    "de": "language-name = Deutsch",
    "fr": "language-name = Français",
    "bg": """\
language-name = Български
web-card-alphabet = cyrillic
web-back = Назад
sandbox-send = Изпрати
command-help = Помощ
variant-words-throw-in = подхвърлящ
""",
}
PROBE = """
import json
from bot.chat.menus.command_menus import profile_calls
from bot.chat.players.settings import language_page
from bot.chat.ui.words import variant_named
from bot.i18n import language_for, texts
from bot.pictures.art import face
from bot.sandbox.page.snapshot import page_texts
from bot.web.server.files import web_texts

bg = texts(language_for("bg-BG"))
page = language_page(bg, None, private=True)
menus = [call for call in profile_calls() if call.language_code == "bg"]
print(json.dumps({
    "texts": [bg("command-help"), bg("button-back"), bg("cards", count=21)],
    "buttons": [[b.text for b in row] for row in language_page(bg, None, private=True).keyboard],
    "variant": variant_named("Подхвърлящ"),
    "commands": {command.command: command.description for command in menus[0].commands},
    "jacks": {code: face("JS", code) for code in ("en", "ru", "de", "bg")},
    "sandbox": page_texts(),
    "browser": web_texts("bg").decode(),
}))
"""


@pytest.fixture(scope="module")
def seen(tmp_path_factory):
    folder = tmp_path_factory.mktemp("languages")
    shutil.copytree(ROOT / "locales", folder / "locales")
    for code, source in ADDED.items():
        shutil.rmtree(folder / "locales" / code, ignore_errors=True)
        (folder / "locales" / code).mkdir()
        (folder / "locales" / code / "common.ftl").write_text(source, "utf-8")
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (folder, ROOT)))}
    command = [sys.executable, "-c", PROBE]
    return json.loads(subprocess.check_output(command, cwd=folder, env=environment))


@pytest.mark.slow
def test_a_missing_text_is_english_with_english_plurals(seen):
    assert seen["texts"] == ["Помощ", "‹ Back", "21 cards"]


@pytest.mark.slow
def test_the_language_buttons_stand_two_in_a_row(seen):
    *languages, _follow, _back = seen["buttons"]
    assert {"English", "Deutsch", "Български"} <= {name for row in languages for name in row}
    assert max(map(len, languages)) == 2


@pytest.mark.slow
def test_typed_words_and_command_menus_follow(seen):
    assert seen["variant"] == "throw-in"
    assert seen["commands"]["help"] == "Помощ"
    assert all(seen["commands"].values())


@pytest.mark.slow
def test_cards_have_the_letters_that_the_language_asks_for(seen):
    jacks = seen["jacks"]
    assert jacks["de"] == jacks["en"] != jacks["bg"] == jacks["ru"]


@pytest.mark.slow
def test_the_sandbox_page_has_every_text(seen):
    english, added = seen["sandbox"]["en"], seen["sandbox"]["bg"]
    assert added == english | {"sandbox-send": "Изпрати"}
    assert english["sandbox-language-bg"] == "Български"


@pytest.mark.slow
def test_the_browser_is_sent_the_language_and_then_english_for_the_rest(seen):
    own, rest = seen["browser"].split("## language: en\n")
    assert "\nweb-back = Назад\n" in own
    assert "\nlanguage-name-de = Deutsch\n" in own
    assert "\nweb-close = Close\n" in rest
    assert "web-back =" not in rest
