"""The files that repeat what the code says, held to it."""

import re
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from bot.settings import Settings, load_settings

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
EXTRAS = [line for extra in PROJECT["optional-dependencies"].values() for line in extra]


def example_lines():
    return re.findall(r"^#?([A-Z_]+=.*)$", (ROOT / ".env.example").read_text(), re.MULTILINE)


def pins(lock):
    return set(re.findall(r"^([\w.-]+)==(\S+)", (ROOT / lock).read_text(), re.MULTILINE))


def test_the_example_names_every_setting_once():
    names = [line.partition("=")[0].lower() for line in example_lines()]
    assert sorted(names) == sorted(Settings.model_fields)


def test_the_example_shows_the_defaults(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)
    defaults = load_settings().model_dump()
    (tmp_path / ".env").write_text("\n".join(example_lines()))
    assert load_settings().model_dump() == defaults


@pytest.mark.parametrize(
    ("lock", "wanted"),
    [("requirements.txt", PROJECT["dependencies"]), ("requirements-dev.txt", EXTRAS)],
)
def test_the_locks_pin_every_dependency(lock, wanted):
    versions = dict(pins(lock))
    for requirement in map(Requirement, wanted):
        version = versions.get(canonicalize_name(requirement.name))
        assert version and version in requirement.specifier, f"{requirement}: run `make lock`"


def test_the_tests_run_on_the_versions_that_are_shipped():
    assert pins("requirements.txt") <= pins("requirements-dev.txt")


@pytest.mark.parametrize("lock", ["requirements.txt", "requirements-dev.txt"])
def test_a_lock_holds_no_address_and_no_path(lock):
    assert "/" not in (ROOT / lock).read_text()
