"""How often following the hint wins, and how long a hint takes, beside the careless best move."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from itertools import count, islice
from math import ceil
from statistics import mean
from time import process_time

import click
from tqdm import tqdm

from benchmarks.solver import describe_share
from engine.deals import opening
from engine.families.scorpion.solver.board import piles_of
from engine.families.scorpion.solver.shifts import public_move
from engine.hint import rate_moves, suggest
from engine.moves import Move
from engine.position import Position
from engine.rules import play
from engine.solver import Verdict, solve
from engine.variants import VARIANTS, Variant

FIRST_DEAL = 3_000_001  # nothing was tuned on these
DEALS = 30
_PROOF_POSITIONS = 5000
_MAX_MOVES = 120  # over twice a usual win; a longer game counts as lost

Adviser = Callable[[Position, Collection[Position]], Move | None]


@dataclass(frozen=True, slots=True)
class Followed:
    positions: list[Position]
    seconds: list[float]

    @property
    def won(self) -> bool:
        return self.positions[-1].won


def follow(adviser: Adviser, start: Position) -> Followed:
    game = Followed([start], [])
    while not game.won and len(game.positions) <= _MAX_MOVES:
        began = process_time()
        move = adviser(game.positions[-1], game.positions)
        game.seconds.append(process_time() - began)
        if not move:
            break
        game.positions.append(play(game.positions[-1], move))
    return game


def _careless_best(position: Position, earlier: Collection[Position]) -> Move | None:
    rated = rate_moves(position.variant, piles_of(position))
    moves = (public_move(position, shift) for _, shift in rated)
    return next((move for move in moves if play(position, move) not in earlier), None)


def _extra_moves(game: Followed) -> int:
    """Once every card is in sight, how many more moves the win took than the solver's line."""
    ending = [position for position in game.positions if not position.unseen]
    line = solve(ending[0]).moves
    return len(ending) - 1 - len(line)


def _report(variant: Variant, deals: int) -> str:
    openings = (opening(variant, number) for number in count(FIRST_DEAL))
    winnable = (
        p for p in openings if solve(p, positions=_PROOF_POSITIONS).verdict is Verdict.WINNABLE
    )
    starts = list(islice(winnable, deals))
    games = [follow(suggest, p) for p in tqdm(starts, variant.id, leave=False, disable=None)]
    baseline = sum(follow(_careless_best, start).won for start in starts)
    extra = [_extra_moves(game) for game in games if game.won]
    times = sorted(1000 * seconds for game in games for seconds in game.seconds)
    p50, p99, longest = (times[ceil(share * len(times)) - 1] for share in (0.5, 0.99, 1))
    return (
        f"{variant.id:17} hint wins {describe_share(len(extra), 0, deals)},"
        f" careless {describe_share(baseline, 0, deals)};"
        f" ms p50 {p50:.1f}, p99 {p99:.1f}, max {longest:.1f} of {len(times)};"
        f" extra moves in the ending {mean(extra or [0]):.1f}, at most {max(extra, default=0)}"
    )


@click.command(help=__doc__)
@click.option("--deals", type=click.IntRange(1), default=DEALS, help="Winnable deals a variant.")
@click.option("--variant", "ids", type=click.Choice(list(VARIANTS)), multiple=True)
def _command(deals: int, ids: tuple[str, ...]) -> None:
    print(f"{deals} proven-winnable deals a variant, with 95% intervals")
    for variant_id in ids or VARIANTS:
        print(_report(VARIANTS[variant_id], deals), flush=True)


if __name__ == "__main__":
    _command()
