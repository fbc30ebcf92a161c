import pytest

from bot.settings import Settings


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    """And without the developer's own settings."""
    monkeypatch.chdir(tmp_path)
    for name in ("FORCE_COLOR", *map(str.upper, Settings.model_fields)):
        monkeypatch.delenv(name, raising=False)
