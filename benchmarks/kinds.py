"""Whether each kind of deal keeps its promise, beside deals that are merely winnable."""

import csv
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

from benchmarks import lookahead
from benchmarks.hints import follow
from benchmarks.solver import TABLES, wilson_interval
from engine.dealer import KINDS_TABLE, Kind, find_daily, search_for
from engine.deals import MAX_DEAL, opening
from engine.difficulty import win_rate
from engine.hint import suggest
from engine.variants import VARIANTS, Variant

DEALS = 10
DAILY = "daily"
KINDS = (Kind.WINNABLE, Kind.FAIR, Kind.EASY, Kind.HARD, DAILY)
COLUMNS = ("variant", "kind", "deals", "judge", "hint", "careless", "seconds", "kept")
_JUDGE_TRIES = 3
_HOPELESS_TRIES = 20  # near-hopeless: the judge wins under a tenth of these
_CARELESS_TRIES = 30
_MEAN_SECONDS = 3.0  # a kind that takes longer to find cannot be kept in stock


@dataclass(frozen=True, slots=True)
class Measured:
    seconds: float
    judge: float
    hopeless: bool
    hint: bool
    careless: float


def _measure(variant: Variant, kind: str, seed: int) -> Iterator[Measured]:
    shuffles, chance = Random(f"deals {variant.id} {kind} {seed}"), Random(f"judge {seed}")
    numbers = (shuffles.randint(1, MAX_DEAL) for _ in count())
    find = find_daily if kind == DAILY else partial(search_for, kind=Kind(kind))
    while True:
        start = process_time()
        deal = find(variant, numbers=numbers)
        seconds = process_time() - start
        assert deal, "the numbers never run out"
        position = opening(variant, deal.number)
        results = [lookahead.wins(position, chance) for _ in range(_JUDGE_TRIES)]
        judge = mean(results)
        while sum(results) < _HOPELESS_TRIES / 10 and len(results) < _HOPELESS_TRIES:
            results.append(lookahead.wins(position, chance))
        yield Measured(
            seconds,
            judge,
            hopeless=sum(results) < _HOPELESS_TRIES / 10,
            hint=follow(suggest, position).won,
            careless=win_rate(position, seed=chance.getrandbits(64), tries=_CARELESS_TRIES),
        )


def keeps_promise(kind: str, *, judge: float, hint: float, careless: float, seconds: float) -> bool:
    if seconds > _MEAN_SECONDS:
        return False
    match kind:
        case Kind.FAIR:
            return max(judge, hint) >= 0.8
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


def _report(variant: Variant, kind: str, deals: int, seed: int) -> dict[str, str]:
    stream = islice(_measure(variant, kind, seed), deals)
    found = list(tqdm(stream, f"{variant.id} {kind}", deals, leave=False, disable=None))
    means = {
        name: round(mean(getattr(each, name) for each in found), 3)
        for name in ("judge", "hint", "careless", "seconds")
    }
    print(
        f"{variant.id:17}{kind:9} judge {_rate([each.judge for each in found])},"
        f" near-hopeless {_count(sum(each.hopeless for each in found), deals)},"
        f" hint {_count(sum(each.hint for each in found), deals)},"
        f" careless {_rate([each.careless for each in found])};"
        f" mean {means['seconds']:.2f} s, longest {max(each.seconds for each in found):.2f} s",
        flush=True,
    )
    row = (
        variant.id,
        kind,
        deals,
        *means.values(),
        "yes" if keeps_promise(kind, **means) else "no",
    )
    return dict(zip(COLUMNS, map(str, row), strict=True))


def _write(row: dict[str, str]) -> None:
    path = TABLES / KINDS_TABLE
    rows = [*csv.DictReader(path.read_text(encoding="utf-8").splitlines(), delimiter="\t"), row]
    latest = {(each["variant"], each["kind"]): "\t".join(each.values()) for each in rows}
    path.write_text("\n".join(["\t".join(COLUMNS), *latest.values(), ""]), encoding="utf-8")


@click.command(help=__doc__)
@click.option("--deals", type=click.IntRange(2), default=DEALS, help="Deals of each kind.")
@click.option("--variant", "ids", type=click.Choice(list(VARIANTS)), multiple=True)
@click.option("--kind", "kinds", type=click.Choice([str(kind) for kind in KINDS]), multiple=True)
@click.option("--seed", type=click.IntRange(1), default=1)
@click.option("--write", is_flag=True, help="Update the table that says which kinds are offered.")
def _command(
    deals: int, ids: tuple[str, ...], kinds: tuple[str, ...], seed: int, write: bool
) -> None:
    print(f"{deals} deals of each kind, with 95% intervals, and the CPU time to find one")
    for variant_id in ids or VARIANTS:
        for kind in kinds or KINDS:
            row = _report(VARIANTS[variant_id], kind, deals, seed)
            if write and kind in (Kind.FAIR, Kind.EASY, Kind.HARD):
                _write(row)


if __name__ == "__main__":
    _command()
