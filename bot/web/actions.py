"""What the page may ask for: each action reads its fields and calls one service."""

import json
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
from bot.services.puzzles import solving
from bot.services.turn import Turn
from bot.web.failures import Cause, Failure
from bot.web.views.reels import replay_view, review_view, solution_view
from bot.web.views.words import Json
from bot.wording.refusals import move_error_words
from engine.deals import MAX_DEAL, is_microsofts
from engine.model.errors import IllegalMove
from engine.model.moves import Move, read_move
from engine.model.position import Variant
from engine.notation.names import split_deal_name
from engine.variants import VARIANTS
from language import Catalogue

T = TypeVar("T")
_LARGEST = 2**53  # past which neither a page nor the database counts


class Unplayable(Exception):
    """An illegal move, or no win to show. Its argument says why, in words for the player."""


@dataclass(frozen=True, slots=True)
class Form:
    say: Catalogue
    fields: Json

    def __post_init__(self) -> None:
        """JSON can spell half a character, which neither the database nor an answer can hold."""
        for name, value in self.fields.items():
            try:
                json.dumps([name, value], ensure_ascii=False).encode()
            except (UnicodeEncodeError, RecursionError):
                legible = name.encode(errors="replace").decode()
                raise Failure(Cause.BAD_FIELD, name=legible) from None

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
    """Returns the id of one that is won already, for the page to show."""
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


async def _rewind(turn: Turn, request: Form) -> None:
    """To the turning point; or to a `ply`, of this game or `of` an earlier one."""
    if "ply" not in request.fields:
        await review.rewind(turn)
        return
    await turn.look_at(request.read("of", int, turn.game.id))
    await review.go_back(turn, request.read("ply", int))


async def _solution(turn: Turn, request: Form) -> tuple[Move, ...]:
    if line := await hints.solution(turn):
        return line
    raise Unplayable(request.say("solution-lost" if turn.game.proven_lost else "review-no-time"))


@dataclass(frozen=True, slots=True)
class Endpoint:
    """A request names the board that it was made on, so that a repeat of it does nothing."""

    run: Callable[[Turn, Form], Awaitable[Any]]
    deals: bool = False  # it needs no game, and is not outdated by a move
    # What it returns, as a reel. With `earlier`, its `game` may then be any of the table's.
    reel: Callable[[Catalogue, Turn, Any], Json] | None = None

    async def check_stamp(self, turn: Turn, request: Form) -> None:
        if self.reel and request.read("earlier", bool, False):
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
    "rewind": Endpoint(_rewind),
    "review": Endpoint(lambda turn, _: review.review(turn), reel=review_view),
    "playback": Endpoint(lambda turn, _: exports.moves_to_replay(turn), reel=replay_view),
    "solution": Endpoint(_solution, reel=solution_view),
    "giveup": Endpoint(lambda turn, _: deals.give_up(turn)),
    "new": Endpoint(_new, deals=True),
    "level": Endpoint(_level, deals=True),
    "daily": Endpoint(_daily, deals=True),
    "restart": Endpoint(lambda turn, _: deals.restart(turn), deals=True),
    "resume": Endpoint(_resume, deals=True),
    "playon": Endpoint(lambda turn, form: solving.play_on(turn, form.read("id", str)), deals=True),
    "skip": Endpoint(lambda turn, _: levels.skip(turn), deals=True),
    "set": Endpoint(_set, deals=True),
    "join": Endpoint(lambda turn, _: groups.join_standings(turn), deals=True),
    "leave": Endpoint(lambda turn, _: groups.leave_standings(turn), deals=True),
}
