"""What the workers run. It imports little, to keep them small."""

import hmac
from collections.abc import Iterator, Sequence
from itertools import count, islice, takewhile
from time import monotonic, process_time

from engine.coach.locks import lock_after
from engine.coach.ranking import ranked_offers
from engine.coach.shortcuts import first_offer
from engine.dealer import Kind, ProvenDeal, find_daily, find_deal
from engine.deals import MAX_DEAL
from engine.hint import plan
from engine.model.moves import Move, Offer
from engine.model.position import Position, Variant
from engine.notation.packing import unpack_position
from engine.review import GameReview, TurningPoint, review_game, settle
from engine.review.estimates import Decision, weigh
from engine.review.proving import prove
from engine.review.wins import WinReview, review_win
from engine.rules import after_turns, play_all, positions_along
from engine.solver import Solution, Verdict, solve
from render.view import Theme
from storage.games.codes import MoveRow, encode_moves

QUICK_POSITIONS = 2000
QUICK_SECONDS = 0.05  # by the clock, since other chats' hints queue behind it
DEEP_POSITIONS = 150_000  # bounds a worker's memory
DEEP_SECONDS = 2.0
DEEP_TRIES = 2  # face-up games, before the long search
ESTIMATE_SECONDS = 0.5  # that a rewind keeps back, in case nothing is proven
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


def careful_line(
    position: Position, earlier: Sequence[str], lost: Position | None
) -> tuple[Offer, ...]:
    """Empty if no move leads anywhere new without losing in sight, or leading to `lost`."""
    past = [unpack_position(position.variant, text) for text in earlier]
    line = plan(position, past)
    if line and play_all(position, line[0].moves) == lost:
        barred = {lost, *past}
        others = (o for o in ranked_offers(position) if play_all(position, o.moves) not in barred)
        return tuple(islice((o for o in others if not _locks(position, o)), 1))
    return () if line and _locks(position, line[0]) else line


def _locks(position: Position, offer: Offer) -> bool:
    return lock_after(after_turns(position, offer), offer.move) is not None


def quick_solve(position: Position, until: float) -> Solution:
    return solve(position, positions=QUICK_POSITIONS, until=min(until, monotonic() + QUICK_SECONDS))


def deep_solve(position: Position, queue_length: int, until: float) -> Solution:
    """Thinks less the more players are waiting, so that the queue always clears."""
    until = min(until, monotonic() + 2 * DEEP_SECONDS / (1 + queue_length) ** 2)
    played = prove(position, QUICK_POSITIONS, DEEP_TRIES, until)
    if played.verdict is not Verdict.UNDECIDED:
        return played
    return solve(position, positions=DEEP_POSITIONS, seconds=DEEP_SECONDS, until=until)


def review(
    start: Position, moves: Sequence[Move], known: TurningPoint, is_searched: bool, until: float
) -> GameReview:
    return review_game(positions_along(start, moves), moves, until, known, search=not is_searched)


def way_back(
    start: Position, moves: Sequence[Move], known: TurningPoint, is_searched: bool, until: float
) -> tuple[TurningPoint, int | None]:
    """As much of a review as a rewind needs."""
    positions = positions_along(start, moves)
    point = known if is_searched else settle(positions, moves, known, until - ESTIMATE_SECONDS)
    if point.certain or point.last_winnable is not None:
        return point, point.last_winnable
    return point, review_game(positions, moves, until, point, search=False).way_back


def review_won(start: Position, moves: Sequence[Move], until: float) -> WinReview:
    return review_win(positions_along(start, moves), moves, until)


def decision(start: Position, moves: Sequence[Move], ply: int) -> Decision | None:
    positions = positions_along(start, moves[:ply])
    return weigh(positions, ply, first_offer(positions[ply], moves[ply:]))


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
