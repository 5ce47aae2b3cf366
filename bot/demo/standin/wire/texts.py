"""Message texts and captions: formatting, trimming, detected entities and length limits."""

import html
import re
from dataclasses import dataclass, field

from bot.demo.standin.wire import Json, utf16_length
from bot.demo.standin.wire.errors import violation
from bot.demo.standin.wire.html_mode import HtmlError, parse_html

MAX_TEXT = 4096
MAX_CAPTION = 1024

_DETECTED = re.compile(
    r"(?P<url>\bhttps?://[^\s<>]*[^\s<>.,;:!?)])"
    r"|(?P<bot_command>(?<![\w/<>])/[A-Za-z0-9_]{1,64}(?:@[A-Za-z0-9_]{3,32})?(?![\w/<>]))"
    r"|(?P<mention>(?<![\w@])@[A-Za-z0-9_]{4,32}\b)"
)
_VERBATIM = ("code", "pre", "text_link")


@dataclass(frozen=True, slots=True)
class Text:
    plain: str = ""
    entities: tuple[Json, ...] = ()
    html: str = field(default="", compare=False)


def typed_text(plain: str) -> Text:
    """What a user's app makes of typed text."""
    return _finish(plain, [], html.escape(plain, quote=False))


def read_text(fields: Json, name: str = "text") -> Text:
    text = _read(fields, name, "entities", "can't parse entities: ")
    if not text.plain:
        raise violation("message text is empty")
    if utf16_length(text.plain) > MAX_TEXT:
        raise violation("message is too long")
    return text


def read_caption(
    fields: Json,
    *,
    too_long: str = "message caption is too long",
    unparsable: str = "can't parse entities: ",
) -> Text:
    caption = _read(fields, "caption", "caption_entities", unparsable)
    if utf16_length(caption.plain) > MAX_CAPTION:
        raise violation(too_long)
    return caption


def _read(fields: Json, name: str, entities_name: str, unparsable: str) -> Text:
    source = fields.get(name) or ""
    mode = (fields.get("parse_mode") or "").lower()
    if not mode:
        return _finish(source, fields.get(entities_name, []), html.escape(source, quote=False))
    if mode != "html":
        raise violation("unsupported parse_mode")
    try:
        plain, entities = parse_html(source)
    except HtmlError as error:
        raise violation(f"{unparsable}{error}") from error
    return _finish(plain, entities, source)


def _finish(plain: str, entities: list[Json], source: str) -> Text:
    plain, entities = _trim(plain, entities)
    entities += _detect(plain, entities)
    entities.sort(key=lambda entity: (entity["offset"], -entity["length"]))
    return Text(plain, tuple(entities), source)


def _trim(plain: str, entities: list[Json]) -> tuple[str, list[Json]]:
    # Leading space survives inside an entity, so a <pre> block keeps its indent.
    blank = len(plain) - len(plain.lstrip(" \n"))
    start = min([blank, *(entity["offset"] for entity in entities)])
    plain = plain[start:].rstrip(" \n")
    end = utf16_length(plain)
    kept = []
    for entity in entities:
        offset = entity["offset"] - start
        length = min(entity["length"], end - offset)
        if length > 0:
            kept.append({**entity, "offset": offset, "length": length})
    return plain, kept


def _detect(plain: str, entities: list[Json]) -> list[Json]:
    verbatim = [
        range(entity["offset"], entity["offset"] + entity["length"])
        for entity in entities
        if entity["type"] in _VERBATIM
    ]
    detected = []
    for found in _DETECTED.finditer(plain):
        offset = utf16_length(plain[: found.start()])
        if not any(offset in span for span in verbatim):
            length = utf16_length(found[0])
            detected.append({"type": found.lastgroup, "offset": offset, "length": length})
    return detected
