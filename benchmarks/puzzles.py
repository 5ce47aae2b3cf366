"""The shipped puzzles: what they are, how habits fare, a second proof, and simulated ratings."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import exp
from random import Random
from statistics import fmean, quantiles, stdev
from typing import NamedTuple

import click

from bot.services.puzzles.rating import NEWCOMER, best_match, rated
from engine.coach.odds import reshuffles
from engine.puzzles.guessing import Guess, appeal_of, edges
from engine.puzzles.puzzle import Puzzle
from engine.puzzles.shipped import difficulties, shipped_puzzle
from engine.rules import play, play_all
from engine.solver import Verdict, solve
from engine.variants import SCORPION, VARIANTS

STRENGTHS = (700, 900, 1100, 1300, 1500)
SETTLING = 40  # puzzles, after which the share that is solved is counted
_INSIGHT = 200  # points by which a puzzle is harder, for the odds of seeing it to fall e-fold


def all_puzzles() -> list[Puzzle]:
    return [shipped_puzzle(id_) for game in VARIANTS.values() for id_ in difficulties(game)]


def habit_edges(puzzle: Puzzle) -> list[float]:
    return edges([appeal_of(puzzle.position, move) for move in puzzle.choices], puzzle.right)


def place_edges(puzzle: Puzzle) -> list[float]:
    """Of always tapping the first button, the second, the third, the fourth, and the last."""
    count = len(puzzle.choices)
    places = (*range(4), count - 1)
    return [(place == puzzle.right) - 1 / count if place < count else 0 for place in places]


def second_verdicts(puzzle: Puzzle, positions: int) -> Iterator[Verdict]:
    """Of each wrong move, with no pruning: on the real cards, and on another shuffle of them."""
    for position in {puzzle.position, next(reshuffles(puzzle.position))}:
        for move in puzzle.choices:
            if move != puzzle.win[0]:
                yield solve(play(position, move), positions=positions, pruning=False).verdict


class Career(NamedTuple):
    rating: float
    solved: float  # the share, once the rating has settled


def career(strength: float, count: int, seed: int) -> Career:
    """The player sees the answer or else guesses, which is not how the rating models them."""
    chance, left, rating, outcomes = Random(seed), dict(difficulties(SCORPION)), NEWCOMER, []
    for _ in range(count):
        difficulty = left.pop(id_ := best_match(rating, left, seed))
        sees_it = chance.random() < 1 / (1 + exp((difficulty - strength) / _INSIGHT))
        outcomes.append(sees_it or not chance.randrange(len(shipped_puzzle(id_).choices)))
        rating = rated(rating, difficulty, outcomes[-1])
    return Career(rating.mean, fmean(outcomes[SETTLING:]))


def _counted(title: str, values: Sequence[object]) -> None:
    click.echo(f"{title}: " + ", ".join(f"{each} {n}" for each, n in Counter(values).most_common()))


@click.command(help=__doc__)
@click.option("--positions", default=0, help="Checks again with no pruning, within this budget.")
def main(positions: int) -> None:
    puzzles = all_puzzles()
    click.echo(f"{len(puzzles)} puzzles")
    _counted("games", [each.variant.id for each in puzzles])
    _counted("families", [each.variant.family.id for each in puzzles])
    _counted("themes", [each.theme for each in puzzles])
    _counted("moves", [len(each.choices) for each in puzzles])
    levels = [each.difficulty for each in puzzles]
    click.echo(f"difficulty: {min(levels)} to {max(levels)}, quartiles {quantiles(levels)}")

    chance = fmean(1 / len(each.choices) for each in puzzles)
    names = [f"{way}{guess.name.lower()}" for way in ("", "not ") for guess in Guess]
    names += [f"button {place}" for place in (1, 2, 3, 4, "last")]
    click.echo(f"chance: {chance:.1%}")
    scores = zip(*(habit_edges(each) + place_edges(each) for each in puzzles), strict=True)
    for name, edge in zip(names, scores, strict=True):
        click.echo(f"{name}: {chance + fmean(edge):.1%}")

    for strength in STRENGTHS:
        ratings, solved = zip(*(career(strength, 100, seed) for seed in range(40)), strict=True)
        figures = f"{fmean(ratings):.0f} ± {stdev(ratings):.0f}, solves {fmean(solved):.0%}"
        click.echo(f"strength {strength}: rating {figures}")

    if positions:
        _check(puzzles, positions)


def _check(puzzles: Sequence[Puzzle], positions: int) -> None:
    confirmed = []
    for puzzle in puzzles:
        verdicts = set(second_verdicts(puzzle, positions))
        if Verdict.WINNABLE in verdicts or not play_all(puzzle.position, puzzle.win).won:
            raise click.ClickException(f"puzzle {puzzle.id} is not fair")
        if verdicts == {Verdict.UNWINNABLE}:
            confirmed.append(puzzle.variant.family.id)
    _counted(f"confirmed {len(confirmed) / len(puzzles):.1%}, and none contradicted", confirmed)


if __name__ == "__main__":
    main()
