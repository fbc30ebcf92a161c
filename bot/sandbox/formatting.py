"""Telegram's HTML dialect, read into a plain text and its entities."""

import html
import re
from collections.abc import Iterable
from dataclasses import dataclass

from bot.sandbox.errors import ApiError, bad_request
from bot.sandbox.model import Content, Json

_PLAIN_TAGS = {
    "b": "bold",
    "strong": "bold",
    "i": "italic",
    "em": "italic",
    "u": "underline",
    "ins": "underline",
    "s": "strikethrough",
    "strike": "strikethrough",
    "del": "strikethrough",
    "tg-spoiler": "spoiler",
    "code": "code",
    "pre": "pre",
}
_TAGS = {*_PLAIN_TAGS, "a", "span", "blockquote", "tg-emoji", "tg-time"}
_NAMED = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}

_REFERENCE = re.compile(r"&(?:(lt|gt|amp|quot)(?![A-Za-z])|#([0-9]{1,7})|#x([0-9a-fA-F]{1,6}));?")
_TAG_NAME = re.compile(r"[^\s>]*")
_ATTRIBUTE = re.compile(r"""\s+([^\s=>"']+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([\w.-]+)))?""")
_TAG_END = re.compile(r"\s*>")
_TIME_FORMAT = re.compile(r"r|w?[dD]?[tT]?")
_COMMAND = re.compile(r"(?<![\w/<>])/[A-Za-z0-9_]{1,64}(?:@[A-Za-z0-9_]{3,32})?(?![\w/<>])")


def length(text: str) -> int:
    """Telegram counts UTF-16 code units."""
    return len(text.encode("utf-16-le")) // 2


def plain(text: str, entities: Iterable[Json] = ()) -> Content:
    """A text that has no markup."""
    return _finish(text, entities, html.escape(text.strip(), quote=False))


def parse_html(source: str) -> Content:
    """Read a text sent with `parse_mode=HTML`.

    >>> parse_html("<b>6 &lt; 7</b>").entities
    ({'type': 'bold', 'offset': 0, 'length': 5},)
    """
    return _Parser(source).parse()


@dataclass(frozen=True)
class _OpenTag:
    name: str
    offset: int
    entity: Json | None


class _Parser:
    def __init__(self, source: str) -> None:
        self.source = source
        self.position = 0
        self.offset = 0
        self.open: list[_OpenTag] = []
        self.entities: list[Json] = []

    def parse(self) -> Content:
        pieces = []
        while True:
            tag = self.source.find("<", self.position)
            pieces.append(_unescape(self.source[self.position : tag if tag >= 0 else None]))
            self.offset += length(pieces[-1])
            if tag < 0:
                break
            if self.source.startswith("</", tag):
                self._end_tag(tag)
            else:
                self._start_tag(tag)
        if self.open:
            raise _error(f'Can\'t find end tag corresponding to start tag "{self.open[-1].name}"')
        return _finish("".join(pieces), self.entities, self.source)

    def _start_tag(self, start: int) -> None:
        name = self._name(start + 1)
        if self.position == len(self.source):
            raise _error(f"Unclosed start tag {self._at(start)}")
        if name not in _TAGS:
            raise _error(f'Unsupported start tag "{name}" {self._at(start)}')
        attributes = {}
        while match := _ATTRIBUTE.match(self.source, self.position):
            attributes[match[1].lower()] = _unescape(match[2] or match[3] or match[4] or "")
            self.position = match.end()
        self._close("start", start)
        if name == "span" and attributes.get("class") != "tg-spoiler":
            raise _error(f'Tag "span" must have class "tg-spoiler" {self._at(start)}')
        self.open.append(_OpenTag(name, self.offset, _entity(name, attributes)))

    def _end_tag(self, start: int) -> None:
        if not self.open:
            raise _error(f"Unexpected end tag {self._at(start)}")
        name = self._name(start + 2)
        self._close("end", start)
        tag = self.open.pop()
        if name and name != tag.name:
            raise _error(
                f'Unmatched end tag {self._at(start)}, expected "</{tag.name}>", found "</{name}>"'
            )
        if tag.entity:
            span = {"offset": tag.offset, "length": self.offset - tag.offset}
            self.entities.append(tag.entity | span)

    def _name(self, start: int) -> str:
        match = _TAG_NAME.match(self.source, start)
        assert match, "the pattern matches an empty string"
        self.position = match.end()
        return match[0].lower()

    def _close(self, kind: str, start: int) -> None:
        match = _TAG_END.match(self.source, self.position)
        if not match:
            raise _error(f"Unclosed {kind} tag {self._at(start)}")
        self.position = match.end()

    def _at(self, position: int) -> str:
        return f"at byte offset {len(self.source[:position].encode())}"


def _entity(name: str, attributes: dict[str, str]) -> Json | None:
    match name:
        case "a":
            # Telegram keeps the text of a link that it cannot use, and drops the link.
            url = attributes.get("href", "")
            if re.match(r"(https?|tg)://\S+$", url):
                return {"type": "text_link", "url": url}
            bare_host = re.match(r"[\w-]+(\.[\w-]+)+([/?]\S*)?$", url)
            return {"type": "text_link", "url": f"http://{url}"} if bare_host else None
        case "span":
            return {"type": "spoiler"}
        case "blockquote":
            return {"type": "expandable_blockquote" if "expandable" in attributes else name}
        case "tg-emoji":
            if not attributes.get("emoji-id", "").isdecimal():
                raise _error("Invalid custom emoji identifier specified")
            return {"type": "custom_emoji", "custom_emoji_id": attributes["emoji-id"]}
        case "tg-time":
            unix, style = attributes.get("unix", ""), attributes.get("format", "")
            if not re.fullmatch(r"[0-9]{1,10}", unix) or not _TIME_FORMAT.fullmatch(style):
                raise _error("Invalid date format used")
            return {"type": "date_time", "unix_time": int(unix), "date_time_format": style}
    return {"type": _PLAIN_TAGS[name]}


def _unescape(text: str) -> str:
    def character(match: re.Match[str]) -> str:
        if match[1]:
            return _NAMED[match[1]]
        code = int(match[2]) if match[2] else int(match[3], 16)
        return chr(code) if 0 < code < 0x110000 and not 0xD800 <= code <= 0xDFFF else match[0]

    return _REFERENCE.sub(character, text)


def _finish(text: str, entities: Iterable[Json], source: str) -> Content:
    """Trim the text as Telegram does, and mark its commands."""
    lead = length(text) - length(text.lstrip())
    text = text.strip()
    size = length(text)
    kept: list[Json] = []
    for entity in entities:
        start = max(entity["offset"] - lead, 0)
        end = min(entity["offset"] + entity["length"] - lead, size)
        if start < end:
            kept.append(entity | {"offset": start, "length": end - start})
    literal = [entity for entity in kept if entity["type"] in ("code", "pre", "text_link")]
    for match in _COMMAND.finditer(text):
        offset = length(text[: match.start()])
        if not any(0 <= offset - entity["offset"] < entity["length"] for entity in literal):
            kept.append({"type": "bot_command", "offset": offset, "length": len(match[0])})
    kept.sort(key=lambda e: (e["offset"], -e["length"], "blockquote" not in e["type"], e["type"]))
    return Content(text, tuple(kept), source)


def _error(reason: str) -> ApiError:
    return bad_request(f"can't parse entities: {reason}")
