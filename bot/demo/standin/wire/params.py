"""A call's parameters, read alike from urlencoded, JSON and multipart bodies."""

import json
import re
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import parse_qsl

from aiohttp import web

from bot.demo.standin.wire import Json
from bot.demo.standin.wire.errors import violation

# Forms carry every value as text, so these are decoded as JSON to the type given.
_TYPES: dict[str, type] = {
    **dict.fromkeys(
        (
            "cache_time",
            "chat_id",
            "limit",
            "message_id",
            "message_thread_id",
            "offset",
            "reply_to_message_id",
            "timeout",
            "user_id",
        ),
        int,
    ),
    **dict.fromkeys(
        ("allow_sending_without_reply", "drop_pending_updates", "is_personal", "show_alert"), bool
    ),
    **dict.fromkeys(
        (
            "button",
            "link_preview_options",
            "media",
            "menu_button",
            "reply_markup",
            "reply_parameters",
            "scope",
        ),
        dict,
    ),
    **dict.fromkeys(
        ("allowed_updates", "caption_entities", "commands", "entities", "results"), list
    ),
}
_BOUNDARY = re.compile(r'boundary="?([^";]+)')
_NAME = re.compile(r'[; ]name="([^"]*)"')
_FILENAME = re.compile(r'[; ]filename="([^"]*)"')


@dataclass(frozen=True, slots=True)
class Upload:
    filename: str
    content: bytes


@dataclass(slots=True)
class Params:
    values: Json = field(default_factory=dict)
    uploads: dict[str, Upload] = field(default_factory=dict)

    def get(self, name: str, default: Any = None) -> Any:
        return self.values.get(name, default)

    def require(self, name: str) -> Any:
        if name not in self.values:
            raise violation(f'parameter "{name}" is required')
        return self.values[name]


async def read_params(request: web.Request) -> Params:
    body = await request.read()
    raw: Json = dict(request.query)
    uploads: dict[str, Upload] = {}
    # Not `request.content_type`, which is slow to parse a header with a new boundary in it.
    header = request.headers.get("Content-Type", "")
    content_type = header.partition(";")[0].strip().lower()
    try:
        if content_type == "multipart/form-data":
            _read_multipart(header, body, raw, uploads)
        elif content_type == "application/json":
            raw.update(json.loads(body or b"{}"))
        else:
            raw.update(parse_qsl(body.decode(), keep_blank_values=True, errors="strict"))
    except (ValueError, TypeError) as error:
        raise violation(f"can't parse the request body: {error}") from error
    values = {name: _typed(name, value) for name, value in raw.items() if value is not None}
    return Params(values, uploads)


def _read_multipart(content_type: str, body: bytes, raw: Json, uploads: dict[str, Upload]) -> None:
    # aiohttp's streaming reader costs several times more CPU, which load tests would feel.
    boundary = _BOUNDARY.search(content_type)
    if boundary is None:
        raise ValueError("no multipart boundary")
    for part in (b"\r\n" + body).split(b"\r\n--" + boundary[1].encode())[1:-1]:
        head, _, content = part.partition(b"\r\n\r\n")
        headers = head.decode()
        name = _NAME.search(headers)
        if name is None:
            raise ValueError("a part has no name")
        if filename := _FILENAME.search(headers):
            uploads[name[1]] = Upload(filename[1], content)
        else:
            raw[name[1]] = content.decode()


def _typed(name: str, value: Any) -> Any:
    wanted = _TYPES.get(name)
    if wanted is None:
        return value if isinstance(value, str) else json.dumps(value)
    if isinstance(value, str):
        try:
            value = json.loads(value.lower() if wanted is bool else value)
        except ValueError:
            value = None
    if not isinstance(value, wanted):
        raise violation("chat not found" if name == "chat_id" else f'can\'t parse "{name}"')
    return value
