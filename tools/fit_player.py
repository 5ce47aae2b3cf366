"""Fits the face-up player's weights by self-play, and writes them to engine/tables. Needs Rust.

With no options it fits every game, which takes about 40 minutes. Spider 2 Suits and Spiderette
then had `--more` 30000 and 120000. The games are played on shuffles
that have no number, so no deal that is measured has been trained on.
"""

import os
import subprocess
from pathlib import Path
from typing import NamedTuple

import click

from engine.deals import opening
from engine.players.planner import UNFITTED, Eye, Habits, weights_name, weights_of
from engine.players.wire import rules_bytes, table_bytes
from engine.variants import VARIANTS
from tools.make_deals import TABLES

ROOT = Path(__file__).parents[1]


class Course(NamedTuple):
    games: int
    kin: str = ""  # whose weights it starts from
    rate: float = 0.05
    boards: int = 100
    consolation: float = 0.3  # what a lost game is worth at first, if it nearly came out


COURSES = {
    "scorpion-2": Course(50_000),
    "scorpion": Course(25_000, "scorpion-2", 0.025, consolation=0.05),
    "three-blind-mice": Course(15_000, "scorpion-2", 0.025, consolation=0.05),
    "scorpion-2suits": Course(10_000, "scorpion-2", consolation=0.05),
    "scorpion-1suit": Course(4000, "scorpion-2suits", 0.04, consolation=0.05),
    "wasp": Course(40_000, boards=120, consolation=0.2),
    "wasp-2": Course(5000, "wasp", 0.025, 120, consolation=0.05),
    "spider-2suits": Course(25_000, boards=200),
    "spider-1suit": Course(15_000, "spider-2suits", 0.04, 200, consolation=0.05),
    "spider-4suits": Course(80_000, "spider-2suits", boards=300),
    "spiderette": Course(50_000, "spider-2suits", boards=200),
    "simple-simon": Course(15_000, rate=0.15),
    "yukon": Course(22_000),
    "alaska": Course(22_000, "yukon", consolation=0.2),
    "russian": Course(25_000, "yukon", consolation=0.2),
    "freecell": Course(30_000, rate=0.15),
    "klondike-3": Course(100_000),
    "klondike-1": Course(50_000, "klondike-3", 0.04, consolation=0.05),
    "tripeaks": Course(150_000),
    "weave": Course(120_000),
}


def fit(variant_id: str, course: Course, seed: int) -> None:
    variant = VARIANTS[variant_id]
    habits = Habits(Eye.FITTED, course.boards, 1000, whim=0.03)
    start = weights_of(VARIANTS[course.kin]) if course.kin else UNFITTED
    options = (course.games, course.rate, course.consolation, seed)
    click.echo(f"{variant_id}: won, with the boards a game, in each fifth: ", nl=False)
    fitted = subprocess.run(
        ["cargo", "run", "--quiet", "--release", "--bin", "fit_player", *map(str, options)],
        input=bytes(habits) + table_bytes(opening(variant, 1)) + rules_bytes(variant) + start,
        stdout=subprocess.PIPE,
        cwd=ROOT,
        env=os.environ | {"RUSTFLAGS": "-C target-cpu=native"},
        check=True,
    )
    (TABLES / weights_name(variant)).write_bytes(fitted.stdout)


@click.command(help=__doc__)
@click.option("--variant", "ids", type=click.Choice(list(VARIANTS)), multiple=True)
@click.option("--more", type=click.IntRange(1), help="Go on from its weights for so many games.")
@click.option("--seed", type=click.IntRange(1), default=1)
def main(ids: tuple[str, ...], more: int | None, seed: int) -> None:
    for each in ids or COURSES | VARIANTS:
        course = COURSES.get(each, Course(50_000))
        further = course._replace(games=more or 0, kin=each, rate=0.025, consolation=0.05)
        fit(each, further if more else course, seed)


if __name__ == "__main__":
    main()
