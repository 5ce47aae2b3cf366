"""What the workers run. It imports little, to keep them small."""

import hmac
from collections.abc import Iterator, Sequence
from itertools import count

from engine.dealer import ProvenDeal, find_middling, find_winnable
from engine.deals import MAX_DEAL, opening
from engine.moves import Move
from engine.packing import unpack_position
from engine.position import Position
from engine.records import Record, RecordError, parse_record
from engine.review import TurningPoint, find_turning_point
from engine.rules import Step, steps
from engine.solver import Solution, solve
from engine.variants import Variant
from render.view import Theme

QUICK_POSITIONS = 1000
DEEP_POSITIONS = 150_000  # bounds a worker's memory
DEEP_SECONDS = 2.0
REVIEW_SECONDS = 3.0


def _numbers(seed: bytes) -> Iterator[int]:
    """An endless stream in which one number tells nothing about the seed or the others."""
    for index in count():
        yield int.from_bytes(hmac.digest(seed, index.to_bytes(8), "sha256")) % MAX_DEAL + 1


def fresh_deal(variant: Variant, seed: bytes) -> ProvenDeal:
    found = find_winnable(variant, _numbers(seed))
    assert found, "the candidates never run out"
    return found


def middling_deal(variant: Variant, seed: bytes) -> ProvenDeal:
    found = find_middling(variant, _numbers(seed))
    assert found, "the candidates never run out"
    return found


def quick_solve(position: Position) -> Solution:
    return solve(position, positions=QUICK_POSITIONS)


def deep_solve(position: Position, queue_length: int) -> Solution:
    """Thinks less the more players are waiting, so that the queue always clears."""
    return solve(position, positions=DEEP_POSITIONS, seconds=DEEP_SECONDS / (1 + queue_length) ** 2)


def turning_point(variant: Variant, packed: Sequence[str], known: int | None) -> TurningPoint:
    positions = [unpack_position(variant, text) for text in packed]
    return find_turning_point(positions, known_winnable=known, seconds=REVIEW_SECONDS)


def read_record(text: str) -> tuple[Record, list[Step]] | RecordError:
    try:
        record = parse_record(text)
    except RecordError as error:
        return error
    return record, list(steps(opening(record.variant, record.number), record.moves))


def draw_game(
    start: Position, moves: Sequence[Move], theme: Theme, seconds: float, language: str
) -> bytes:
    from render.marks import game_views  # only the replay worker needs Pillow
    from render.replay import draw_replay

    return draw_replay(game_views(start, moves), theme, seconds, language)
