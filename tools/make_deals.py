"""Regenerates the tables of shipped deals. The same code and options write the same tables."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import count
from random import Random
from typing import NamedTuple

import click
from tqdm import tqdm

from engine.dealer import Kind, kinds_of, trials_for
from engine.deals import opening
from engine.difficulty import mixed_win_rate
from engine.levels import LEVELS, levels_table
from engine.model.position import Position, Variant
from engine.notation.packing import pack_line
from engine.players.strategies import strategy_of
from engine.players.trials import Player, Trial, trials_passed
from engine.shipped import deals_table
from engine.solver import Solution, Verdict, solve
from engine.variants import VARIANTS
from tools.make_levels import TABLES, even_steps

FIRST_DEAL = 4_000_001
USUAL = 200  # of the kind that /new deals
OTHERS = 20  # of each other kind, and of those that are only winnable, for the last levels
RATING_TRIES = 16  # by each of three players


class Games:
    """The games played on one deal. Each trial hears of them from the first, so none is wasted."""

    def __init__(self, position: Position, number: int) -> None:
        self._position, self._chance = position, Random(number)
        self._won: defaultdict[Player, list[bool]] = defaultdict(list)

    def results(self, player: Player) -> Iterator[bool]:
        won = self._won[player]
        for index in count():
            if index == len(won):
                won.append(player(self._position, self._chance))
            yield won[index]

    def passes(self, trials: Sequence[Trial]) -> bool:
        streams = {trial.player: self.results(trial.player) for trial in trials}
        heard = [t._replace(player=lambda *_, s=streams[t.player]: next(s)) for t in trials]
        return trials_passed(self._position, heard, seed=0) == len(trials)


class Row(NamedTuple):
    number: int
    kinds: list[Kind]
    win_rate: float
    proof: Solution


def find_rows(variant: Variant, kinds: Sequence[Kind], *, for_levels: bool) -> Iterator[Row]:
    strategy, tried = strategy_of(variant), [kind for kind in kinds if kind is not Kind.WINNABLE]
    wanted = Counter(dict.fromkeys([*tried, Kind.WINNABLE] if for_levels else tried, OTHERS))
    wanted[Kind.FAIR if Kind.FAIR in kinds else Kind.WINNABLE] = USUAL
    for number in count(FIRST_DEAL):
        if not wanted:
            return
        position = opening(variant, number)
        if solve(position, positions=1).verdict is Verdict.UNWINNABLE:
            continue
        games = Games(position, number)
        needed = (kind for kind in tried if wanted[kind])
        passed = [kind for kind in needed if games.passes(trials_for(variant, kind))]
        if not passed and not wanted[Kind.WINNABLE]:
            continue
        # A deal that has passed its trials is worth a longer search.
        proof = solve(position, positions=strategy.glance * (10 if passed else 1))
        if proof.verdict is Verdict.WINNABLE:
            wanted -= Counter(passed or [Kind.WINNABLE])
            rate = mixed_win_rate(position, seed=number, tries=RATING_TRIES) if for_levels else 0
            yield Row(number, passed, rate, proof)


def number_levels(rates: dict[int, float]) -> dict[int, int]:
    """Both are by deal."""
    return {deal: level for level, deal in enumerate(even_steps(rates, LEVELS, 0), start=1)}


@click.command(help=__doc__)
@click.option("--variant", "ids", type=click.Choice(list(VARIANTS)), multiple=True)
@click.option(
    "--kind",
    "kinds",
    type=click.Choice([str(kind) for kind in Kind]),
    multiple=True,
    help="Instead of the kinds that the variant offers now.",
)
def main(ids: tuple[str, ...], kinds: tuple[str, ...]) -> None:
    for variant in (VARIANTS[each] for each in ids or VARIANTS):
        for_levels = not (TABLES / levels_table(variant)).exists()
        found = find_rows(variant, [*map(Kind, kinds)] or kinds_of(variant), for_levels=for_levels)
        rows = list(tqdm(found, variant.id, disable=None))
        levels = number_levels({row.number: row.win_rate for row in rows}) if for_levels else {}
        lines = [
            f"{row.number}\t{' '.join(row.kinds)}\t{levels.get(row.number, '')}"
            f"\t{f'{row.win_rate:.2f}' * for_levels}\t{pack_line(row.proof.moves)}\n"
            for row in rows
        ]
        table = TABLES / deals_table(variant)
        table.write_text("deal\tkinds\tlevel\twin_rate\tline\n" + "".join(lines), encoding="utf-8")
        click.echo(f"wrote {table.name}: {len(rows)} of {rows[-1].number - FIRST_DEAL + 1} deals")


if __name__ == "__main__":
    main()
