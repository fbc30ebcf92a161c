"""Texts in the player's language, from the Fluent files in `locales/`."""

from functools import cache, lru_cache
from importlib.resources import files

from fluent.runtime import FluentBundle, FluentResource

LANGUAGES = ("en", "ru")
DEFAULT_LANGUAGE = "en"


class TextError(LookupError):
    """A text is missing, or was given the wrong arguments."""


class Texts:
    """The texts of one language: `texts("cards", count=3)`.

    Arguments are put in as they are, so whoever builds HTML escapes them first.
    """

    def __init__(self, language: str) -> None:
        self.language = language
        # Isolation marks would land inside tags and card names; names carry their own.
        self._bundle = FluentBundle([language], use_isolating=False)
        for file in sorted(files("locales").joinpath(language).iterdir(), key=str):
            if file.name.endswith(".ftl"):
                self._bundle.add_resource(FluentResource(file.read_text(encoding="utf-8")))
        # Screens repeat the same few lines, and Fluent's resolver is slow.
        self._cached = lru_cache(maxsize=4096)(self._format)

    def __call__(self, key: str, /, **arguments: str | int) -> str:
        return self._cached(key, **arguments)

    def has(self, key: str) -> bool:
        return self._bundle.has_message(key)

    def _format(self, key: str, /, **arguments: str | int) -> str:
        pattern = self._bundle.get_message(key).value if self.has(key) else None
        if pattern is None:
            raise TextError(f"no text {key!r} in {self.language}")
        text, errors = self._bundle.format_pattern(pattern, arguments)
        if errors:
            raise TextError(f"text {key!r} in {self.language}: {errors[0]}")
        return str(text)


def language_for(client_code: str | None) -> str:
    """The language that we have for a client's IETF tag, such as `ru-RU`."""
    primary = (client_code or "").lower().replace("_", "-").partition("-")[0]
    return primary if primary in LANGUAGES else DEFAULT_LANGUAGE


@cache
def texts(language: str) -> Texts:
    return Texts(language)
