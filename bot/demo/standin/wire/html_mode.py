"""Telegram's HTML parse mode: markup in, plain text and entities out."""

import re
from dataclasses import dataclass

from bot.demo.standin.wire import Json, utf16_length

_ENTITY_TYPES = {
    "a": "text_link",
    "b": "bold",
    "blockquote": "blockquote",
    "code": "code",
    "del": "strikethrough",
    "em": "italic",
    "i": "italic",
    "ins": "underline",
    "pre": "pre",
    "s": "strikethrough",
    "span": "spoiler",
    "strike": "strikethrough",
    "strong": "bold",
    "tg-spoiler": "spoiler",
    "u": "underline",
}
_NAMED_CHARACTERS = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}
_REFERENCE = re.compile(r"&(?:(lt|gt|amp|quot)(?![a-zA-Z])|#(\d{1,7})|#x([0-9a-fA-F]{1,6}));?")
_TAG_NAME = re.compile(r"[^\s>]*")
_ATTRIBUTE = re.compile(r"""\s+([^\s=>/"']+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([\w.-]+)))?""")
_TAG_END = re.compile(r"\s*>")
_LINK = re.compile(r"(https?|tg)://\S+")


class HtmlError(ValueError):
    """Markup that Telegram refuses, with its reason."""


@dataclass(frozen=True, slots=True)
class _OpenTag:
    name: str
    attributes: dict[str, str]
    offset: int


def parse_html(source: str) -> tuple[str, list[Json]]:
    return _Parser(source).parse()


class _Parser:
    def __init__(self, source: str) -> None:
        self._source = source
        self._pieces: list[str] = []
        self._length = 0
        self._open: list[_OpenTag] = []
        self._entities: list[Json] = []

    def parse(self) -> tuple[str, list[Json]]:
        position = 0
        while (bracket := self._source.find("<", position)) >= 0:
            self._add_text(self._source[position:bracket])
            closes = self._source.startswith("</", bracket)
            position = self._end_tag(bracket) if closes else self._start_tag(bracket)
        self._add_text(self._source[position:])
        if self._open:
            name = self._open[-1].name
            raise HtmlError(f'Can\'t find end tag corresponding to start tag "{name}"')
        # Inner tags close first, and Telegram lists outer entities first.
        return "".join(self._pieces), self._entities[::-1]

    def _add_text(self, escaped: str) -> None:
        text = _unescape(escaped)
        self._pieces.append(text)
        self._length += utf16_length(text)

    def _start_tag(self, bracket: int) -> int:
        name, position = self._tag_name(bracket + 1)
        if position == len(self._source):
            raise self._error("Unclosed start tag", bracket)
        if name not in _ENTITY_TYPES:
            raise self._error(f'Unsupported start tag "{name}"', bracket)
        attributes = {}
        while found := _ATTRIBUTE.match(self._source, position):
            attributes[found[1].lower()] = _unescape(found[2] or found[3] or found[4] or "")
            position = found.end()
        end = _TAG_END.match(self._source, position)
        if end is None:
            raise self._error("Unclosed start tag", bracket)
        if name == "span" and attributes.get("class") != "tg-spoiler":
            raise self._error('Tag "span" must have class "tg-spoiler"', bracket)
        self._open.append(_OpenTag(name, attributes, self._length))
        return end.end()

    def _end_tag(self, bracket: int) -> int:
        if not self._open:
            raise self._error("Unexpected end tag", bracket)
        name, position = self._tag_name(bracket + 2)
        end = _TAG_END.match(self._source, position)
        if end is None:
            raise self._error("Unclosed end tag", bracket)
        tag = self._open.pop()
        if name and name != tag.name:
            detail = f', expected "</{tag.name}>", found "</{name}>"'
            raise self._error("Unmatched end tag", bracket, detail)
        if self._length > tag.offset:
            self._add_entity(tag)
        return end.end()

    def _add_entity(self, tag: _OpenTag) -> None:
        span = {"offset": tag.offset, "length": self._length - tag.offset}
        entity: Json = {"type": _ENTITY_TYPES[tag.name], **span}
        if tag.name == "a":
            entity["url"] = tag.attributes.get("href", "")
            if not _LINK.fullmatch(entity["url"]):
                return
        elif tag.name == "blockquote" and "expandable" in tag.attributes:
            entity["type"] = "expandable_blockquote"
        elif tag.name == "pre" and self._entities[-1:] == [{"type": "code", **span}]:
            self._entities.pop()
        self._entities.append(entity)

    def _tag_name(self, position: int) -> tuple[str, int]:
        found = _TAG_NAME.match(self._source, position)
        assert found is not None
        return found[0].lower(), found.end()

    def _error(self, reason: str, position: int, detail: str = "") -> HtmlError:
        offset = len(self._source[:position].encode())
        return HtmlError(f"{reason} at byte offset {offset}{detail}")


def _unescape(text: str) -> str:
    return _REFERENCE.sub(_referenced_character, text)


def _referenced_character(reference: re.Match[str]) -> str:
    if reference[1]:
        return _NAMED_CHARACTERS[reference[1]]
    code = int(reference[2]) if reference[2] else int(reference[3], 16)
    return chr(code) if 0 < code < 0x10FFFF else reference[0]
