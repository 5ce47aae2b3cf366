"""Whether each kind of deal keeps its promise, beside deals that are merely winnable."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count, islice
from math import sqrt
from random import Random
from statistics import mean, stdev
from time import process_time

import click
from tqdm import tqdm

from benchmarks import judge
from benchmarks.hints import follow, suggest_offer
from benchmarks.solver import wilson_interval, write_row
from engine.dealer import KINDS_TABLE, Kind, find_daily, kinds_of, search_for
from engine.deals import MAX_DEAL, opening
from engine.difficulty import win_rate
from engine.model.position import Variant
from engine.shipped import shipped_numbers
from engine.variants import VARIANTS

DEALS = 10
DAILY = "daily"
_HOPELESS_TRIES = 20  # near-hopeless: the judge wins under a tenth of these
_CARELESS_TRIES = 10  # for each of the judge's


@dataclass(frozen=True, slots=True)
class Measured:
    seconds: float
    judge: float
    hopeless: bool
    hint: bool
    careless: float


def _numbers(variant: Variant, kind: str, seed: int, shipped: bool) -> Iterator[int]:
    shuffles = Random(f"deals {variant.id} {kind} {seed}")
    if shipped:
        numbers = () if kind == DAILY else shipped_numbers(variant, Kind(kind))
        yield from shuffles.sample(numbers, len(numbers))
        return
    candidates = (shuffles.randint(1, MAX_DEAL) for _ in count())
    find = find_daily if kind == DAILY else partial(search_for, kind=Kind(kind))
    while deal := find(variant, numbers=candidates):
        yield deal.number


def _measure(variant: Variant, numbers: Iterator[int], seed: int, tries: int) -> Iterator[Measured]:
    chance, start = Random(f"judge {seed}"), process_time()
    for number in numbers:
        seconds, position = process_time() - start, opening(variant, number)
        results = [judge.wins(position, chance) for _ in range(tries)]
        judged = mean(results)
        while tries > 1 and sum(results) < _HOPELESS_TRIES / 10 and len(results) < _HOPELESS_TRIES:
            results.append(judge.wins(position, chance))
        yield Measured(
            seconds,
            judged,
            hopeless=sum(results) < _HOPELESS_TRIES / 10,
            hint=follow(suggest_offer, position).won,
            careless=win_rate(position, seed=chance.getrandbits(64), tries=tries * _CARELESS_TRIES),
        )
        start = process_time()


def keeps_promise(kind: str, *, judge: float, hint: float, careless: float) -> bool:
    match kind:
        case Kind.FAIR:
            # The hint thinks as the players who choose the deals do, so it is not enough alone.
            return max(judge, hint) >= 0.8 and max(judge, careless) >= 0.5
        case Kind.EASY:
            return careless >= 0.75
        case Kind.HARD:
            return min(judge, hint) >= max(0.5, careless + 0.2)
    return True


def _rate(rates: Sequence[float]) -> str:
    """The tries of one deal go together, so the interval is taken over deals."""
    return f"{mean(rates):4.0%} ±{196 * stdev(rates) / sqrt(len(rates)):2.0f}"


def _count(hits: int, deals: int) -> str:
    low, high = wilson_interval(hits, deals)
    return f"{hits / deals:4.0%} ({abs(low):.0%} to {high:.0%})"


def _report(
    variant: Variant, kind: str, found: Sequence[Measured], tries: int
) -> dict[str, object]:
    means = {
        name: round(mean(getattr(each, name) for each in found), 3)
        for name in ("judge", "hint", "careless")
    }
    deals, seconds = len(found), [each.seconds for each in found]
    hopeless = f" near-hopeless {_count(sum(each.hopeless for each in found), deals)},"
    print(
        f"{variant.id:17}{kind:9} {deals} deals, judge {_rate([each.judge for each in found])},"
        f"{hopeless if tries > 1 else ''} hint {_count(sum(each.hint for each in found), deals)},"
        f" careless {_rate([each.careless for each in found])};"
        f" mean {mean(seconds):.2f} s, longest {max(seconds):.2f} s",
        flush=True,
    )
    kept = "yes" if keeps_promise(kind, **means) else "no"
    return {"variant": variant.id, "kind": kind, "deals": deals, **means, "kept": kept}


@click.command(help=__doc__)
@click.option("--deals", type=click.IntRange(2), default=DEALS, help="Deals of each kind.")
@click.option("--variant", "ids", type=click.Choice(list(VARIANTS)), multiple=True)
@click.option("--kind", "kinds", type=click.Choice([*map(str, Kind), DAILY]), multiple=True)
@click.option("--seed", type=click.IntRange(1), default=1)
@click.option("--tries", type=click.IntRange(1), default=3, help="The judge's, on each deal.")
@click.option("--shipped", is_flag=True, help="Take the deals from the shipped tables.")
@click.option("--write", is_flag=True, help="Update the table that says which kinds are offered.")
def _command(
    deals: int,
    ids: tuple[str, ...],
    kinds: tuple[str, ...],
    seed: int,
    tries: int,
    shipped: bool,
    write: bool,
) -> None:
    print(f"Up to {deals} deals of each kind, with 95% intervals, and the CPU time to find one")
    for variant in (VARIANTS[each] for each in ids or VARIANTS):
        for kind in kinds or (*kinds_of(variant), DAILY):
            numbers = islice(_numbers(variant, kind, seed, shipped), deals)
            stream = _measure(variant, numbers, seed, tries)
            if found := list(tqdm(stream, f"{variant.id} {kind}", deals, False, disable=None)):
                row = _report(variant, kind, found, tries)
                if write and kind in (Kind.FAIR, Kind.EASY, Kind.HARD):
                    write_row(KINDS_TABLE, row, keys=2)


if __name__ == "__main__":
    _command()
