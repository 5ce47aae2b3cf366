"""Methods that answer a tap or an inline query."""

import re

from bot.demo.standin.state.queries import InlineResult
from bot.demo.standin.state.world import World
from bot.demo.standin.wire import Json, utf16_length
from bot.demo.standin.wire.errors import violation
from bot.demo.standin.wire.keyboards import read_keyboard
from bot.demo.standin.wire.params import Params
from bot.demo.standin.wire.texts import read_caption, read_text

MAX_TOAST = 200
MAX_RESULTS = 50
MAX_RESULT_ID_BYTES = 64
START_PAYLOAD = re.compile(r"[A-Za-z0-9_-]{1,64}")


def answer_tap(world: World, params: Params) -> bool:
    text = params.get("text", "")
    if utf16_length(text) > MAX_TOAST:
        raise violation("MESSAGE_TOO_LONG")
    tap = world.taps.take(params.require("callback_query_id"))
    tap.toast, tap.alert = ("", text) if params.get("show_alert") else (text, "")
    tap.url = params.get("url")
    tap.mark_answered()
    return True


def answer_inline_query(world: World, params: Params) -> bool:
    results = [_read_result(world, fields) for fields in params.get("results", [])]
    if len(results) > MAX_RESULTS:
        raise violation("RESULTS_TOO_MUCH")
    if len({result.id for result in results}) < len(results):
        raise violation("RESULT_ID_DUPLICATE")
    button = params.get("button")
    if button and not (
        button.get("text") and START_PAYLOAD.fullmatch(button.get("start_parameter", ""))
    ):
        raise violation("START_PARAM_INVALID")
    answer = world.inline_queries.take(params.require("inline_query_id"))
    answer.results, answer.button = results, button
    answer.is_personal = params.get("is_personal", False)
    answer.cache_time = params.get("cache_time", answer.cache_time)
    answer.mark_answered()
    return True


def _read_result(world: World, fields: Json) -> InlineResult:
    unparsable = "can't parse inline query result: "
    if not 1 <= len(fields.get("id", "").encode()) <= MAX_RESULT_ID_BYTES:
        raise violation("RESULT_ID_INVALID")
    content, file = fields.get("input_message_content"), None
    if fields.get("type") == "photo" and "photo_file_id" in fields:
        file = world.files.resolve("photo", fields["photo_file_id"], {})
    elif fields.get("type") != "article":
        raise violation(f"{unparsable}the stand-in takes articles and cached photos")
    elif not fields.get("title") or not content:
        raise violation(f"{unparsable}an article needs a title and input_message_content")
    return InlineResult(
        id=fields["id"],
        title=fields.get("title", ""),
        description=fields.get("description", ""),
        body=read_text(content, "message_text") if content else read_caption(fields),
        file=None if content else file,
        buttons=read_keyboard(fields.get("reply_markup")),
    )
