"""Texts in the player's language, from the Fluent files in `locales/`."""

from functools import cache, lru_cache
from importlib.resources import files

from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax.ast import Message, Resource

DEFAULT_LANGUAGE = "en"
#: The default language, then every other folder in `locales/` by its code.
LANGUAGES = tuple(
    sorted(
        (one.name for one in files("locales").iterdir() if one.is_dir() and one.name.isalpha()),
        key=lambda code: (code != DEFAULT_LANGUAGE, code),
    )
)


class TextError(LookupError):
    """A text is missing, or was given the wrong arguments."""


class Texts:
    """The texts of one language: `texts("cards", count=3)`.

    A text that is not translated is given in the default language.
    Arguments are put in as they are, so whoever builds HTML escapes them first.
    """

    def __init__(self, language: str) -> None:
        self.language = language
        # Isolation marks would land inside tags and card names; names carry their own.
        self._bundle = FluentBundle([language], use_isolating=False)
        self._untranslated = untranslated(language)
        self._bundle.add_resource(Resource([*(messages(language) | self._untranslated).values()]))
        # Screens repeat the same few lines, and Fluent's resolver is slow.
        self._cached = lru_cache(maxsize=4096)(self._format)

    def __call__(self, key: str, /, **arguments: str | int) -> str:
        return self._cached(key, **arguments)

    def has(self, key: str) -> bool:
        return self._bundle.has_message(key)

    def _format(self, key: str, /, **arguments: str | int) -> str:
        if key in self._untranslated:
            # Its plurals follow the rules of the language that it is written in.
            return texts(DEFAULT_LANGUAGE)(key, **arguments)
        pattern = self._bundle.get_message(key).value if self.has(key) else None
        if pattern is None:
            raise TextError(f"no text {key!r} in {self.language}")
        text, errors = self._bundle.format_pattern(pattern, arguments)
        if errors:
            raise TextError(f"text {key!r} in {self.language}: {errors[0]}")
        return str(text)


@cache
def messages(language: str) -> dict[str, Message]:
    """What a language's own folder holds, by key."""
    return {
        entry.id.name: entry
        for file in sorted(files("locales").joinpath(language).iterdir(), key=str)
        if file.name.endswith(".ftl")
        for entry in FluentResource(file.read_text(encoding="utf-8-sig")).body
        if isinstance(entry, Message)
    }


def untranslated(language: str) -> dict[str, Message]:
    """The default language's messages that this one lacks."""
    own = messages(language)
    return {key: message for key, message in messages(DEFAULT_LANGUAGE).items() if key not in own}


@cache
def client_languages() -> dict[str, str]:
    """Our language for each client's code. A language's own folder comes before a stand-in."""
    stand_ins = {
        client: language
        for language in LANGUAGES
        for client in texts(language)("language-also-for").split()
        if client not in LANGUAGES
    }
    return {language: language for language in LANGUAGES} | stand_ins


def language_for(client_code: str | None) -> str:
    """The language that we have for a client's IETF tag, such as `ru-RU`."""
    primary = (client_code or "").lower().replace("_", "-").partition("-")[0]
    return client_languages().get(primary, DEFAULT_LANGUAGE)


@cache
def texts(language: str) -> Texts:
    return Texts(language)
