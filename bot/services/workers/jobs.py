"""What the workers run. It imports little, to keep them small."""

import hmac
from collections.abc import Iterator, Sequence
from itertools import count, takewhile
from time import monotonic, process_time

from engine.coach.locks import last_before_lock, lock_after
from engine.dealer import Kind, ProvenDeal, find_daily, find_deal
from engine.deals import MAX_DEAL
from engine.hint import suggest
from engine.model.moves import Move, Offer
from engine.model.position import Position, Variant
from engine.notation.packing import unpack_position
from engine.review import GameReview, TurningPoint, find_turning_point, review_game
from engine.rules import after_turns, steps, useful_moves
from engine.solver import Solution, solve
from render.view import Theme
from storage.games.codes import MoveRow, encode_moves

QUICK_POSITIONS = 2000
QUICK_SECONDS = 0.05  # by the clock, since other chats' hints queue behind it
DEEP_POSITIONS = 150_000  # bounds a worker's memory
DEEP_SECONDS = 2.0
REVIEW_SECONDS = 3.0
DRAWING_SECONDS = 1.0  # at least
DEALING_SECONDS = 12.0


def _numbers(seed: bytes) -> Iterator[int]:
    """An endless stream in which one number tells nothing about the seed or the others."""
    for index in count():
        yield int.from_bytes(hmac.digest(seed, index.to_bytes(8), "sha256")) % MAX_DEAL + 1


def _candidates(seed: bytes) -> Iterator[int]:
    deadline = process_time() + DEALING_SECONDS
    return takewhile(lambda _: process_time() < deadline, _numbers(seed))


def deal_of_kind(variant: Variant, kind: Kind, seed: bytes) -> ProvenDeal | None:
    """None if the time runs out: ask again with another seed."""
    return find_deal(variant, kind, _candidates(seed))


def daily_deal(variant: Variant, seed: bytes) -> ProvenDeal | None:
    """Likewise."""
    return find_daily(variant, _candidates(seed))


def careful_move(position: Position, earlier: Sequence[str]) -> Offer | None:
    """None if no move leads anywhere new without locking the game."""
    move = suggest(position, [unpack_position(position.variant, text) for text in earlier])
    offer = Offer.begun_by(move) if move else None
    return None if offer and lock_after(after_turns(position, offer), offer.move) else offer


def quick_solve(position: Position, until: float) -> Solution:
    return solve(position, positions=QUICK_POSITIONS, until=min(until, monotonic() + QUICK_SECONDS))


def deep_solve(position: Position, queue_length: int, until: float) -> Solution:
    """Thinks less the more players are waiting, so that the queue always clears."""
    seconds = DEEP_SECONDS / (1 + queue_length) ** 2
    return solve(position, positions=DEEP_POSITIONS, seconds=seconds, until=until)


def turning_point(
    variant: Variant, packed: Sequence[str], known: int | None, until: float
) -> TurningPoint:
    positions = [unpack_position(variant, text) for text in packed]
    return find_turning_point(positions, known_winnable=known, seconds=REVIEW_SECONDS, until=until)


def review(start: Position, moves: Sequence[Move], until: float) -> GameReview:
    return review_game([start, *(made.after for made in steps(start, moves))], moves, until)


def before_lock(variant: Variant, packed: Sequence[str]) -> int | None:
    """The last position before the lock in which there was something else to play."""
    positions = [unpack_position(variant, text) for text in packed]
    ply = last_before_lock(positions)
    while ply:
        moves = useful_moves(positions[ply])
        if len(moves) > 1 and not all(lock_after(positions[ply], move) for move in moves):
            break
        ply -= 1
    return ply


def encode_games(games: Sequence[tuple[Position, Sequence[MoveRow]]]) -> list[bytes | None]:
    return [encode_moves(start, rows) for start, rows in games]


def draw_game(
    start: Position,
    moves: Sequence[Move],
    theme: Theme,
    seconds: float,
    language: str,
    until: float,
) -> bytes:
    from render.marks import game_views  # only the replay worker needs Pillow
    from render.replay import draw_replay

    views = game_views(start, moves)
    # A replay that comes late is better than one with no middle.
    return draw_replay(views, theme, seconds, language, max(until, monotonic() + DRAWING_SECONDS))
