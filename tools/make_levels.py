"""Makes the levels of a game that has none. In any other, it replaces only the levels that are
never won from the cards in sight, and names them."""

from collections.abc import Iterator
from itertools import count, islice
from operator import itemgetter
from statistics import mean

import click

from engine.dealer import ProvenDeal, won_face_up
from engine.deals import opening
from engine.difficulty import mixed_win_rate
from engine.levels import LEVELS, has_levels, level_deal, levels_table
from engine.model.position import Variant
from engine.notation.packing import pack_line
from engine.players.games import Player, play_out, win_share
from engine.variants import VARIANTS
from tools.make_deals import write_table

FIRST_DEAL = 9_000_001
# Before a level counts as never won. The weaker players are quick, and try more kinds of way.
TRIES = {Player.CASUAL: 200, Player.CARELESS: 1000, Player.TAPPER: 1000, Player.CAREFUL: 100}
BATCH = 10
RATING_TRIES = 12
CHOICE, MENDING_CHOICE = 3, 12  # candidates for each level that is wanted


def is_won_face_up(variant: Variant, number: int) -> bool:
    start = opening(variant, number)
    batches = ((player, seed) for player, tries in TRIES.items() for seed in range(tries // BATCH))
    wins = (
        win_share(start, player, seed, BATCH) for player, seed in sorted(batches, key=itemgetter(1))
    )
    return any(wins) or play_out(start, Player.BEST).won


def _rate(variant: Variant, deal: ProvenDeal) -> float:
    return mixed_win_rate(opening(variant, deal.number), seed=deal.number, tries=RATING_TRIES)


def _candidates(variant: Variant, taken: set[int]) -> Iterator[ProvenDeal]:
    numbers = (number for number in count(FIRST_DEAL) if number not in taken)
    return filter(None, (won_face_up(variant, number, tries=3) for number in numbers))


def new_levels(variant: Variant) -> list[ProvenDeal]:
    found = islice(_candidates(variant, set()), CHOICE * LEVELS)
    return sorted(found, key=lambda deal: -_rate(variant, deal))[::CHOICE]


def mended_levels(variant: Variant) -> list[ProvenDeal]:
    """A level that goes makes way for a deal about as hard as its neighbours."""
    deals = [level_deal(variant, level) for level in range(1, LEVELS + 1)]
    walls = [at for at, deal in enumerate(deals) if not is_won_face_up(variant, deal.number)]
    found = _candidates(variant, {deal.number for deal in deals})
    rates = {deal: _rate(variant, deal) for deal in islice(found, MENDING_CHOICE * len(walls))}
    for at in walls:
        nearest = sorted(set(range(LEVELS)) - set(walls), key=lambda other: abs(other - at))[:4]
        wanted = mean(_rate(variant, deals[other]) for other in nearest)
        deals[at] = min(rates, key=lambda deal: abs(rates[deal] - wanted))
        del rates[deals[at]]
    click.echo(f"{variant.id}: replaced levels {[at + 1 for at in walls]}")
    return deals


@click.command(help=__doc__)
@click.option("--variant", "ids", type=click.Choice(list(VARIANTS)), multiple=True)
def main(ids: tuple[str, ...]) -> None:
    for variant in (VARIANTS[each] for each in ids or VARIANTS):
        deals = mended_levels(variant) if has_levels(variant) else new_levels(variant)
        rows = [(deal.number, pack_line(deal.line)) for deal in deals]
        write_table(levels_table(variant), [("deal", "line"), *rows])


if __name__ == "__main__":
    main()
