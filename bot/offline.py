"""The work behind the commands that need no Telegram: replay, render, review and solve."""

import json
import math
import re
import sys
from collections.abc import Iterable, Iterator
from typing import BinaryIO

import click
from tqdm import tqdm

from bot.textfile import decode_record
from bot.wording.lessons import review_words
from bot.wording.refusals import record_error_words
from engine.deals import MAX_DEAL, MICROSOFT, deal_number, is_microsofts, number_text
from engine.model.moves import Move
from engine.notation.names import find_variant
from engine.notation.records import MAX_RECORD_BYTES, Record, RecordError, parse_record
from engine.players.games import Player, play_out
from engine.review import review_game
from engine.rules import status
from engine.solver import solve
from engine.variants import VARIANTS
from language import ENGLISH, catalogue
from render.board import draw_board
from render.marks import last_move_marks
from render.text import board_text
from render.view import BoardView, Theme

DEFAULT_SECONDS = 5.0
_DEALS = re.compile(r" *(ms)?([0-9]{1,10})(?: *[-–] *(?(1)(?:ms)?)([0-9]{1,10}))? *", re.IGNORECASE)


def read_record(file: BinaryIO) -> Record:
    raw = file.read(MAX_RECORD_BYTES + 1)
    if len(raw) > MAX_RECORD_BYTES:
        raise click.ClickException(f"line 1: a record holds at most {MAX_RECORD_BYTES:,} bytes")
    try:
        text = decode_record(raw)
    except ValueError as error:
        raise click.ClickException(str(error)) from None
    try:
        return parse_record(text)
    except RecordError as error:
        raise click.ClickException(record_error_words(catalogue(ENGLISH), error)) from None


def _moves(count: int) -> str:
    return catalogue(ENGLISH)("moves", count=count)


def last_board_text(record: Record) -> str:
    position = record.positions()[-1]
    deal = "pasted layout" if record.layout else f"deal {number_text(record.number)}"
    heading = f"{record.variant.name}, {deal}, {_moves(len(record.moves))}"
    return f"{heading}: {status(position)}\n{board_text(BoardView.of(position), ENGLISH)}"


def last_board_png(record: Record) -> bytes:
    positions = record.positions()
    marks = last_move_marks(positions[-2], record.moves[-1]) if record.moves else None
    return draw_board(BoardView.of(positions[-1], marks), Theme(), ENGLISH)


def review_text(record: Record, as_json: bool) -> str:
    positions = record.positions()
    review = review_game(positions, record.moves)
    ply = review.point.last_winnable
    heading, why = review_words(catalogue(ENGLISH), review, None if ply is None else positions[ply])
    if not as_json:
        return f"{heading}\n{why}".strip()
    better = review.better and str(review.better)
    facts = {"move": review.number, "verdict": review.verdict, "better": better}
    return json.dumps(facts | {"why": why.replace("\n", " ")})


def deal_range(name: str, deals: str) -> Iterable[Record]:
    variant = find_variant(name)
    if variant is None:
        raise click.BadParameter(f"choose from {', '.join(VARIANTS)}", param_hint="--variant")
    match = _DEALS.fullmatch(deals)
    first, last = (int(match[2]), int(match[3] or match[2])) if match else (0, 0)
    if not 1 <= first <= last <= MAX_DEAL:
        raise click.BadParameter(f"give A-B, with 1 <= A <= B <= {MAX_DEAL}", param_hint="--deals")
    offset = MICROSOFT if match and match[1] else 0
    if deal_number(variant, offset + first) is None:
        raise click.BadParameter(catalogue(ENGLISH)("flaw-not-microsofts"), param_hint="--deals")
    # A bar only helps while the answers themselves go elsewhere.
    quiet = sys.stdout.isatty() or not sys.stderr.isatty()
    numbers = tqdm(range(first, last + 1), unit="deal", disable=quiet)
    return (Record(variant, deal_number(variant, offset + number) or 0) for number in numbers)


def _deal(record: Record) -> int | str | None:
    if record.layout:
        return None
    return number_text(record.number) if is_microsofts(record.number) else record.number


def verdicts(
    records: Iterable[Record], seconds: float | None, positions: int | None, as_json: bool
) -> Iterator[str]:
    if seconds is not None and math.isnan(seconds):
        raise click.BadParameter("not a number", param_hint="--seconds")
    if seconds is None and positions is None:
        seconds = DEFAULT_SECONDS
    for record in records:
        solution = solve(record.positions()[-1], positions=positions, seconds=seconds)
        yield _verdict_line(record, solution.verdict, solution.moves, as_json)


def face_up_games(records: Iterable[Record], as_json: bool) -> Iterator[str]:
    for record in records:
        won, moves = play_out(record.positions()[-1], Player.BEST)
        yield _verdict_line(record, "won" if won else "lost", moves, as_json)


def _verdict_line(record: Record, verdict: str, line: Iterable[Move], as_json: bool) -> str:
    moves = [str(move) for move in line]
    if as_json:
        return json.dumps({"deal": _deal(record), "verdict": verdict, "moves": moves})
    played = f" in {_moves(len(moves))}: {', '.join(moves)}" if moves else ""
    return f"{record.name}: {verdict}{played}"
