"""Whether each kind of deal keeps its promise, beside unfiltered deals.

The judge and the random tapper here play by the rules themselves, and had no part in the choice.
"""

from collections.abc import Iterator
from itertools import count, islice
from random import Random
from time import process_time

import click

from benchmarks import judge
from engine.coach.shortcuts import finish
from engine.dealer import Kind, find_deal
from engine.deals import MAX_DEAL, opening
from engine.difficulty import first_button_rate
from engine.model.moves import DEAL
from engine.model.position import Position, Variant
from engine.players.games import Player, win_share
from engine.rules import offers, play_all, play_on
from engine.shipped import shipped_numbers
from engine.variants import VARIANTS

DEALS = 20
RANDOM = "random"
_MOST_TAPS_A_CARD = 4


def tapping_wins(position: Position, chance: Random) -> bool:
    """Any card move that leads somewhere new, and the deal when there is none."""
    visited = {position}
    while not position.won and not finish(position):
        choices = offers(position)
        chance.shuffle(choices)
        onward = (
            play_all(position, o.moves) for o in sorted(choices, key=lambda o: o.move == DEAL)
        )
        after = next((each for each in onward if each not in visited), None)
        if after is None or len(visited) > _MOST_TAPS_A_CARD * position.variant.cards:
            return False
        visited.add(after)
        position = play_on(after)[0]
    return True


def _numbers(variant: Variant, kind: str, chance: Random, fresh: bool) -> Iterator[int]:
    shuffles = (chance.randint(1, MAX_DEAL) for _ in count())
    if kind == RANDOM:
        yield from shuffles
    elif fresh:
        while deal := find_deal(variant, Kind(kind), shuffles):
            yield deal.number
    else:
        yield from shipped_numbers(variant, kind)


def _report(variant: Variant, kind: str, deals: int, fresh: bool, judged: bool) -> str:
    chance, began = Random(f"{variant.id} {kind}"), process_time()
    starts = [opening(variant, n) for n in islice(_numbers(variant, kind, chance, fresh), deals)]
    seconds = (process_time() - began) / len(starts)
    players = {
        "careful": lambda start: win_share(start, Player.CAREFUL, chance.getrandbits(30), 3),
        "judge": lambda start: judge.wins(start, chance),
        "first button": first_button_rate,
        "random taps": lambda start: tapping_wins(start, chance),
    }
    if not judged:
        del players["judge"]
    shares = (
        f"{name} {sum(map(wins, starts)) / len(starts):4.0%}" for name, wins in players.items()
    )
    return ", ".join([*shares, *[f"{seconds:.1f} s to find"] * fresh])


@click.command(help=__doc__)
@click.option("--deals", type=click.IntRange(1), default=DEALS, help="Deals of each kind.")
@click.option("--variant", "ids", type=click.Choice(list(VARIANTS)), multiple=True)
@click.option("--kind", "kinds", type=click.Choice([*map(str, Kind), RANDOM]), multiple=True)
@click.option("--judge/--no-judge", "judged", default=True, help="It takes most of the time.")
@click.option("--fresh", is_flag=True, help="Find new deals, instead of taking the shipped ones.")
def _command(
    deals: int, ids: tuple[str, ...], kinds: tuple[str, ...], fresh: bool, judged: bool
) -> None:
    print(f"The share won of {deals} deals")
    for variant in (VARIANTS[each] for each in ids or VARIANTS):
        for kind in kinds or (Kind.EASY, Kind.FAIR, Kind.HARD, RANDOM):
            shares = _report(variant, kind, deals, fresh, judged)
            print(f"{variant.id:17}{kind:7}", shares, flush=True)


if __name__ == "__main__":
    _command()
