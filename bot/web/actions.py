"""What the page may ask for: each action reads its fields and calls one service."""

from base64 import b64encode
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import date
from typing import Any, TypeVar

from bot.services.answers import Objection, Refusal
from bot.services.chats import settings
from bot.services.coach import hints, review
from bot.services.company import groups
from bot.services.game import daily, deals, exports, levels, play
from bot.services.game.kinds import KINDS
from bot.services.turn import Turn
from bot.web.failures import Cause, Failure
from bot.web.views.words import Json
from bot.wording.refusals import move_error_words
from bot.wording.review import review_text
from engine.deals import MAX_DEAL, is_microsofts
from engine.model.errors import IllegalMove
from engine.model.moves import read_move
from engine.model.position import Variant
from engine.notation.names import split_deal_name
from engine.variants import VARIANTS
from language import Catalogue
from language.emphasis import plain

T = TypeVar("T")
_LARGEST = 2**53  # past which neither a page nor the database counts


class Unplayable(Exception):
    """An illegal move. Its argument is the rule, in words for the player."""


@dataclass(frozen=True, slots=True)
class Form:
    say: Catalogue
    fields: Json

    def read(self, name: str, kind: type[T], default: T | None = None) -> T:
        value = self.fields.get(name, default)
        if type(value) is not kind or (isinstance(value, int) and abs(value) > _LARGEST):
            raise Failure(Cause.BAD_FIELD, name=name)
        return value

    def one_of(self, name: str, choices: tuple[str, ...], default: str) -> str:
        if (value := self.read(name, str, default)) not in choices:
            raise Failure(Cause.BAD_FIELD, name=name)
        return value

    def parse(self, name: str, parser: Callable[[str], T], default: T) -> T:
        try:
            return parser(self.read(name, str)) if name in self.fields else default
        except (KeyError, ValueError):
            raise Failure(Cause.BAD_FIELD, name=name) from None

    def variant(self, turn: Turn, default: Variant | None = None) -> Variant:
        return self.parse("variant", VARIANTS.__getitem__, default or deals.last_variant(turn))


async def _move(turn: Turn, request: Form) -> None:
    move = read_move(request.read("move", str).strip())
    if move is None:
        raise Failure(Cause.UNREADABLE_MOVE)
    position = turn.game.position
    try:
        await play.move(turn, move, turns=request.read("turns", int, 0))
    except IllegalMove as error:
        raise Unplayable(move_error_words(request.say, error, position)) from None


async def _new(turn: Turn, request: Form) -> None:
    kind = request.one_of("kind", ("", *KINDS), "")
    number = request.parse("number", _deal_number, None)
    await deals.new(turn, request.variant(turn), number, kind)


def _deal_number(typed: str) -> int:
    name, number = split_deal_name(typed)
    if number is None or (name and not is_microsofts(number)):
        raise Refusal(Objection.BAD_DEAL_NUMBER, MAX_DEAL)
    return number


async def _daily(turn: Turn, request: Form) -> int | None:
    day = request.parse("day", date.fromisoformat, turn.today)
    return await daily.play_chosen_day(turn, day, request.variant(turn))


async def _resume(turn: Turn, request: Form) -> None:
    await deals.resume(turn, request.read("id", int, 0) or None)


async def _level(turn: Turn, request: Form) -> None:
    await levels.play_level(turn, request.variant(turn), request.read("level", int, 0) or None)


async def _hint(turn: Turn, request: Form) -> None:
    wants_a_win = request.one_of("kind", ("", hints.SOLVER), "")
    await (hints.winning_move if wants_a_win else hints.hint)(turn)


async def _set(turn: Turn, request: Form) -> None:
    await settings.change(turn, request.read("key", str), request.read("value", str))


def _review_words(say: Catalogue, turn: Turn, found: review.Review) -> str:
    return plain(review_text(say, turn.game, found))


def _film(replay: exports.Replay) -> Json:
    return {"film": f"data:image/gif;base64,{b64encode(replay.gif).decode()}"}


@dataclass(frozen=True, slots=True)
class Endpoint:
    """A request names the board that it was made on, so that a repeat of it does nothing."""

    run: Callable[[Turn, Form], Awaitable[Any]]
    deals: bool = False  # it needs no game, and is not outdated by a move
    note: Callable[[Catalogue, Turn, Any], str] | None = None  # words for what it returns
    adds: Callable[[Any], Json] | None = None  # or other fields for the board
    looks_back: bool = False  # with `earlier`, its `game` may be any of the table's

    async def check_stamp(self, turn: Turn, request: Form) -> None:
        if self.looks_back and request.read("earlier", bool, False):
            await turn.look_at(request.read("game", int))
        if self.deals:
            current = request.read("game", int, 0) == (turn.seat.table.game_id or 0)
        else:
            current = turn.game.stamp == (request.read("game", int), request.read("revision", int))
        if not current:
            raise Refusal(Objection.OUTDATED)
        if request.read("agreed", bool, False) and turn.seat.game:
            turn.agree(turn.game.stamp._replace(revision=request.read("revision", int)))


ENDPOINTS = {
    "move": Endpoint(_move),
    "undo": Endpoint(lambda turn, _: play.undo(turn)),
    "redo": Endpoint(lambda turn, _: play.redo(turn)),
    "finish": Endpoint(lambda turn, _: play.finish(turn)),
    "hint": Endpoint(_hint),
    "peek": Endpoint(lambda turn, _: hints.hint(turn)),
    "rewind": Endpoint(lambda turn, _: review.rewind(turn)),
    "review": Endpoint(lambda turn, _: review.review(turn), note=_review_words, looks_back=True),
    "replay": Endpoint(
        lambda turn, request: exports.replay(turn, "", request.say.language),
        adds=_film,
        looks_back=True,
    ),
    "giveup": Endpoint(lambda turn, _: deals.give_up(turn)),
    "new": Endpoint(_new, deals=True),
    "level": Endpoint(_level, deals=True),
    "daily": Endpoint(_daily, deals=True, note=lambda say, turn, won: say("web-daily-won")),
    "restart": Endpoint(lambda turn, _: deals.restart(turn), deals=True),
    "resume": Endpoint(_resume, deals=True),
    "skip": Endpoint(lambda turn, _: levels.skip(turn), deals=True),
    "set": Endpoint(_set, deals=True),
    "join": Endpoint(lambda turn, _: groups.join_standings(turn), deals=True),
    "leave": Endpoint(lambda turn, _: groups.leave_standings(turn), deals=True),
}
