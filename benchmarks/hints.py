"""How often following the hint wins, and how long a hint takes, beside the first button."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from itertools import count, islice
from math import ceil
from time import process_time

import click
from tqdm import tqdm

from benchmarks.solver import describe_share
from engine.coach.ranking import ranked_offers
from engine.coach.shortcuts import finish
from engine.dealer import winnable_deals
from engine.deals import opening
from engine.hint import suggest
from engine.model.moves import Offer
from engine.model.position import Position, Variant
from engine.solver.space import after_offer
from engine.variants import VARIANTS

FIRST_DEAL = 3_000_001  # nothing was tuned on these
DEALS = 30
_MOST_TAPS_A_CARD = 4  # over twice a usual win; a longer game counts as lost

Adviser = Callable[[Position, Collection[Position]], Offer | None]


@dataclass(frozen=True, slots=True)
class Followed:
    positions: list[Position]
    seconds: list[float]

    @property
    def won(self) -> bool:
        return self.positions[-1].won or bool(finish(self.positions[-1]))


def follow(adviser: Adviser, start: Position) -> Followed:
    """As in the chat, safe cards go home by themselves, and Finish ends a decided game."""
    game = Followed([start], [])
    while not game.won and len(game.positions) <= _MOST_TAPS_A_CARD * start.variant.cards:
        began = process_time()
        offer = adviser(game.positions[-1], game.positions)
        game.seconds.append(process_time() - began)
        if not offer:
            break
        game.positions.append(after_offer(game.positions[-1], offer))
    return game


def suggest_offer(position: Position, earlier: Collection[Position]) -> Offer | None:
    move = suggest(position, earlier)
    return Offer.begun_by(move) if move else None


def _first_button(position: Position, earlier: Collection[Position]) -> Offer | None:
    onward = (o for o in ranked_offers(position) if after_offer(position, o) not in earlier)
    return next(onward, None)


def _report(variant: Variant, deals: int) -> str:
    proven = islice(winnable_deals(variant, count(FIRST_DEAL)), deals)
    starts = [opening(variant, deal.number) for deal in proven]
    games = [follow(suggest_offer, p) for p in tqdm(starts, variant.id, leave=False, disable=None)]
    baseline = sum(follow(_first_button, start).won for start in starts)
    times = sorted(1000 * seconds for game in games for seconds in game.seconds)
    p50, p99, longest = (times[ceil(share * len(times)) - 1] for share in (0.5, 0.99, 1))
    return (
        f"{variant.id:17} hint wins {describe_share(sum(game.won for game in games), 0, deals)},"
        f" first button {describe_share(baseline, 0, deals)};"
        f" ms p50 {p50:.1f}, p99 {p99:.1f}, max {longest:.1f} of {len(times)}"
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
