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


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_an_env_file_reads_however_it_was_saved(tmp_path, encoding, mark):
    lines = f'BOT_TOKEN = "{TOKEN} "\r\n# мой бот\r\nexport TELEGRAM_PACING=OFF\r\nOTHER=1\r\n'
    (tmp_path / ".env").write_bytes((mark + lines).encode(encoding))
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
        ("TELEGRAM_PROXY", "ann:secret@localhost:1080"),
        ("TELEGRAM_PROXY", "socks5://ann:secret@localhost"),
        ("TELEGRAM_PROXY", "socks5://ann:secret/@localhost:1080"),
        ("TELEGRAM_PROXY", "http://ann:[secret]@localhost:1080"),
        ("TELEGRAM_PROXY", "tg://proxy?server=localhost&secret=1"),
        ("TELEGRAM_TEST", "maybe"),
        ("TELEGRAM_RATE", "0"),
        ("PUBLIC_URL", "http://example.org"),
        ("PUBLIC_URL", "https://example.org/#/"),
        ("PUBLIC_URL", "https://example.org or so"),
        ("DATABASE_PATH", "C:\new\bot.db"),
        ("WEBHOOK", "on"),
        ("BACKUP_DIR", "Off"),
        ("BACKUP_DIR", "$HOME/backups"),
        ("BACKUP_DIR", "D:\backups"),
        ("BACKUP_DIR", "“/srv/backups”"),
        ("BACKUP_KEEP", "0"),
        ("BACKUP_KEEP", "7 days"),
    ],
)
def test_a_wrong_value_gets_one_line_that_names_the_setting(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(SettingError) as error:
        load_settings()
    [line] = str(error.value).splitlines()
    assert line.startswith(name)
    assert "secret" not in line


@pytest.mark.parametrize("line", [TOKEN, f"BOT_TOKEN: {TOKEN}", f'BOT_TOKEN="{TOKEN}'])
def test_a_line_that_sets_nothing_is_named_and_not_shown(tmp_path, line):
    (tmp_path / ".env").write_text(f"# mine\nWORKERS\n\n{line}\n")
    with pytest.raises(SettingError) as error:
        load_settings()
    assert str(error.value) == ".env cannot be read: line 4 is not of the form NAME=value."


def test_a_misspelt_name_is_pointed_out_and_those_of_other_programs_are_not(tmp_path, caplog):
    (tmp_path / ".env").write_text("DATABSE_PATH=a.db\nDATABASE_URL=b\nWEBHOOK_URL=c\nworkers=2\n")
    assert load_settings().workers == 2
    assert caplog.messages == ["DATABSE_PATH in .env is not a setting. Did you mean DATABASE_PATH?"]


def test_a_value_that_a_later_line_replaces_is_pointed_out_but_not_shown(tmp_path, caplog):
    (tmp_path / ".env").write_text(f"BOT_TOKEN={TOKEN}\n\n# From @BotFather.\nBOT_TOKEN=\n")
    assert load_settings().token is None
    assert caplog.messages == [
        "BOT_TOKEN is set again in line 4 of .env, and only the last one counts."
    ]


def test_a_repeated_line_that_loses_nothing_is_not_pointed_out(tmp_path, caplog):
    lines = f"BOT_TOKEN=\nBOT_TOKEN={TOKEN}\nWORKERS=2\nWORKERS=2\nOTHER=1\nOTHER=2\n"
    (tmp_path / ".env").write_text(lines)
    assert load_settings().token == TOKEN
    assert caplog.messages == []


@pytest.mark.parametrize(
    ("path", "warned"), [("$HOME/a.db", 1), (r"%APPDATA%\a.db", 1), ("${HOME}/a.db", 0)]
)
def test_a_shells_variable_in_a_path_is_pointed_out(tmp_path, caplog, path, warned):
    (tmp_path / ".env").write_text(f"DATABASE_PATH={path}\n")
    load_settings()
    warning = "DATABASE_PATH in .env starts with a variable that is not filled in. Write it out."
    assert caplog.messages == [warning] * warned


def test_the_ending_that_notepad_adds_is_pointed_out(tmp_path, caplog):
    (tmp_path / ".env.txt").write_text(f"BOT_TOKEN={TOKEN}")
    assert load_settings().token is None
    assert caplog.messages == [".env.txt is not read. Rename it to .env."]
