import pytest

from bot.settings import SettingError, Settings, load_settings

TOKEN = "123456:AAsecret-secret_secret"


@pytest.fixture(autouse=True)
def no_settings(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)


def test_empty_values_mean_the_defaults(monkeypatch):
    defaults = load_settings()
    for blank in ("", "  "):
        for name in Settings.model_fields:
            monkeypatch.setenv(name.upper(), blank)
        assert load_settings() == defaults
    assert (defaults.token, defaults.turn_seconds, defaults.web_port) == (None, 60, 8080)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_env_file_reads_however_it_was_saved(tmp_path, encoding):
    lines = f'BOT_TOKEN = "{TOKEN} "\r\n# мой бот\r\nexport TELEGRAM_PACING=OFF\r\nOTHER=1\r\n'
    (tmp_path / ".env").write_bytes(lines.encode(encoding))
    settings = load_settings()
    assert (settings.token, settings.telegram_pacing) == (TOKEN, False)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("BOT_TOKEN", f"bot{TOKEN}"),
        ("TURN_SECONDS", "-1"),
        ("TURN_SECONDS", "1.5"),
        ("WEB_PORT", "70000"),
        ("TELEGRAM_PACING", "maybe"),
        ("TELEGRAM_API_URL", "localhost:8081"),
        ("TELEGRAM_API_URL", "http://localhost:port"),
        ("PUBLIC_URL", "http://example.org"),
        ("WEBHOOK", "on"),
    ],
)
def test_a_wrong_value_gets_one_line_that_names_the_setting(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(SettingError) as error:
        load_settings()
    [line] = str(error.value).splitlines()
    assert line.startswith(name)
    assert "secret" not in line
