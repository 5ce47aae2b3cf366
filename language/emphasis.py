"""Emphasis that belongs to no front end.

It is marked with Unicode's noncharacters, which are meant for this and for nothing that people
write. So wording escapes nothing, and a name stays text until a front end picks a form for it all.
"""

from html import escape, unescape

_TAGS = [f"<{end}{name}>" for name in ("b", "i", "code", "pre") for end in ("", "/")]
_MARKS = {tag: chr(0xFDD0 + number) for number, tag in enumerate(_TAGS)}
_TO_HTML = str.maketrans({mark: tag for tag, mark in _MARKS.items()})
_TO_NOTHING = dict.fromkeys(_TO_HTML)


def marked(source: str) -> str:
    """Our own text, in which emphasis is written as HTML."""
    for tag, mark in _MARKS.items():
        source = source.replace(tag, mark)
    return unescape(source)


def _within(name: str, text: object) -> str:
    return f"{_MARKS[f'<{name}>']}{text}{_MARKS[f'</{name}>']}"


def bold(text: object) -> str:
    return _within("b", text)


def italic(text: object) -> str:
    return _within("i", text)


def code(text: object) -> str:
    return _within("code", text)


def block(text: object) -> str:
    return _within("pre", text)


def as_html(text: str) -> str:
    return escape(text, quote=False).translate(_TO_HTML)


def plain(text: str) -> str:
    """Also for what people write, before it is worded, so that it can bring no marks of its own."""
    return text.translate(_TO_NOTHING)
