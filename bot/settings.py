"""The operator's settings, from the environment or `.env`."""

import logging
import re
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

from pydantic import (
    Field,
    SecretStr,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.core.runtime.errors import FatalError
from bot.core.tournaments.schedule import parse_schedule
from bot.env_file import BadLineError, encoding_of, likely_mistakes

ENV_FILE = Path(".env")
#: Long enough to follow a computer's move, short enough not to wait for it.
COMPUTER_PAUSE = 1.2
#: Too short to read a new keyboard and choose from it.
DOUBLE_TAP_WINDOW = 0.5
_TOKEN = re.compile(r"[0-9]+:[A-Za-z0-9_-]+")
_ADVICE = {
    "bool_parsing": "use on or off",
    "int_parsing": "give a whole number",
    "float_parsing": "give a number such as 1.5",
}


class SettingError(FatalError):
    """A setting is missing or wrong."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_ignore_empty=True, extra="ignore", frozen=True)

    bot_token: SecretStr | None = None
    database_path: Path = Path("durak.db")
    backup_dir: Path | None = None
    backup_keep: Annotated[int, Field(ge=1, le=10**4)] = 7
    telegram_api_url: str | None = None
    telegram_proxy: SecretStr | None = None
    telegram_test: bool = False
    telegram_pacing: bool = True
    telegram_rate: Annotated[int, Field(ge=1, le=1000)] = 30
    turn_seconds: Annotated[int, Field(ge=0, le=10**9)] = 60
    web_host: str = "127.0.0.1"
    web_port: Annotated[int, Field(ge=0, le=65535)] = 8080
    public_url: str | None = None
    webhook: bool = False
    trusted_proxies: Annotated[int, Field(ge=0, le=10)] = 0
    taps_per_second: Annotated[int, Field(ge=0, le=10**6)] = 10
    computer_seconds: Annotated[float, Field(ge=0, le=60)] | None = None
    double_tap_seconds: Annotated[float, Field(ge=0, le=5)] | None = None
    workers: Annotated[int, Field(ge=1, le=60)] = 1
    tournaments: str = ""
    tournament_zone: str = "UTC"
    operators: str = ""
    metrics_token: SecretStr | None = None
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    log_format: Literal["auto", "json", "text"] = "auto"
    ephemeral_messages: bool = True

    @property
    def token(self) -> str | None:
        return self.bot_token.get_secret_value() if self.bot_token else None

    @property
    def operator_ids(self) -> frozenset[int]:
        return frozenset(map(int, self.operators.replace(",", " ").split()))

    @property
    def proxy(self) -> str | None:
        return self.telegram_proxy.get_secret_value() if self.telegram_proxy else None

    @property
    def computer_pause(self) -> float:
        if self.computer_seconds is not None:
            return self.computer_seconds
        return COMPUTER_PAUSE if self.telegram_pacing else 0

    @property
    def double_tap_window(self) -> float:
        """Pacing is turned off for programs, which do choose faster than a finger can slip."""
        if self.double_tap_seconds is not None:
            return self.double_tap_seconds
        return DOUBLE_TAP_WINDOW if self.telegram_pacing else 0

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, values: dict[str, Any]) -> dict[str, Any]:
        trimmed = {name: v.strip() if isinstance(v, str) else v for name, v in values.items()}
        return {name: value for name, value in trimmed.items() if value != ""}

    @field_validator("log_level", "log_format", mode="before")
    @classmethod
    def _in_any_case(cls, value: str) -> str:
        return value.lower()

    @field_validator("backup_dir")
    @classmethod
    def _is_a_folder(cls, path: Path | None) -> Path | None:
        """Each of these would make a folder of that very name."""
        if path and re.fullmatch(r"(?i)on|off|yes|no|none|true|false|[01]|[$%#“«].*", str(path)):
            raise ValueError("write a folder's path out, or leave it empty for no backups")
        return path

    @field_validator("database_path", "backup_dir")
    @classmethod
    def _is_a_path(cls, path: Path | None) -> Path | None:
        if any(char < " " for char in str(path)):
            raise ValueError("in double quotes a backslash is an escape, so leave them out")
        return path.expanduser() if path and path.parts[:1] == ("~",) else path

    @field_validator("bot_token")
    @classmethod
    def _is_a_token(cls, token: SecretStr | None) -> SecretStr | None:
        if token is not None and not _TOKEN.fullmatch(token.get_secret_value()):
            raise ValueError("copy the whole token from @BotFather: digits, a colon, then letters")
        return token

    @field_validator("telegram_api_url")
    @classmethod
    def _is_an_address(cls, url: str | None) -> str | None:
        return url and _address(url, "http", "https")

    @field_validator("telegram_proxy")
    @classmethod
    def _is_a_proxy(cls, proxy: SecretStr | None) -> SecretStr | None:
        if proxy is not None and not _names_a_proxy(proxy.get_secret_value()):
            raise ValueError(
                "give socks5://host:port or http://host:port, with user:password@ before the host"
                " if it needs them, and percent-encode any sign in those"
            )
        return proxy

    @field_validator("public_url")
    @classmethod
    def _is_https(cls, url: str | None, others: ValidationInfo) -> str | None:
        plain = others.data.get("telegram_test")
        return url and (_address(url, "http", "https") if plain else _address(url, "https"))

    @field_validator("operators")
    @classmethod
    def _are_user_ids(cls, text: str) -> str:
        if not all(re.fullmatch("[1-9][0-9]{0,15}", one) for one in text.replace(",", " ").split()):
            raise ValueError("give numeric Telegram ids with commas between them, not usernames")
        return text

    @field_validator("tournaments")
    @classmethod
    def _is_a_schedule(cls, text: str) -> str:
        parse_schedule(text)
        return text

    @field_validator("tournament_zone")
    @classmethod
    def _is_a_zone(cls, zone: str) -> str:
        parse_schedule("off", zone)
        return zone

    @model_validator(mode="after")
    def _webhook_has_an_address(self) -> "Settings":
        if self.webhook and self.public_url is None:
            raise SettingError("WEBHOOK is on, so PUBLIC_URL has to be set.")
        if self.webhook and urlsplit(self.public_url).scheme != "https":
            raise SettingError("WEBHOOK is on, so PUBLIC_URL has to start with https://.")
        return self


def load_settings() -> Settings:
    """Raises `SettingError` with one line that names the setting, and never shows its value."""
    try:
        for mistake in likely_mistakes(ENV_FILE, [name.upper() for name in Settings.model_fields]):
            logging.getLogger(__name__).warning(mistake)
        return Settings(_env_file=ENV_FILE, _env_file_encoding=encoding_of(ENV_FILE))
    except BadLineError as error:
        raise SettingError(f"{ENV_FILE} cannot be read: {error}.") from None
    except ValidationError as error:
        first = error.errors()[0]
        reason = _ADVICE.get(first["type"]) or first["msg"].removeprefix("Value error, ")
        reason = reason.replace("Input should", "it should")
        name = str(first["loc"][0]).upper()
        raise SettingError(f"{name} is wrong: {reason[0].lower()}{reason[1:]}.") from None
    except (OSError, UnicodeError) as error:
        why = error.strerror if isinstance(error, OSError) else "save it as UTF-8"
        raise SettingError(f"{ENV_FILE} cannot be read: {why}.") from None


def _address(url: str, *schemes: str) -> str:
    parts = urlsplit(url)
    # Paths are added to it, so nothing may follow its own.
    stray = re.search(r"[\s?#]", url)
    if parts.scheme not in schemes or not parts.hostname or parts.port == 0 or stray:
        raise ValueError(f"give an address such as {schemes[-1]}://example.org")
    return url.rstrip("/")


def _names_a_proxy(url: str) -> bool:
    try:
        parts = urlsplit(url)
        whole = parts.hostname and parts.port and parts.path in ("", "/")
    except ValueError:
        # Its message would quote a part of the password.
        return False
    plain = url.isascii() and not re.search(r"[\s?#]", url)
    return bool(whole) and plain and parts.scheme in ("socks5", "http")
