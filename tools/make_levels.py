"""Makes the levels of a game that has none. In any other, it replaces only the levels that are
never won from the cards in sight, and names them."""

from collections.abc import Iterator
from itertools import count, islice

import click

from engine.dealer import ProvenDeal, won_face_up
from engine.deals import opening
from engine.difficulty import mixed_win_rate
from engine.hint import winning_line
from engine.levels import LEVELS, has_levels, level_deal, levels_table
from engine.model.position import Variant
from engine.notation.packing import pack_line
from engine.players.games import Player, play_out
from engine.variants import VARIANTS
from tools.make_deals import write_table

FIRST_DEAL = 9_000_001
TRIES = 100  # by the careful player, before a level counts as never won
RATING_TRIES = 12
CHOICE = 3  # candidates for each level that is wanted


def is_won_face_up(variant: Variant, number: int) -> bool:
    start = opening(variant, number)
    return bool(winning_line(start, TRIES)) or play_out(start, Player.BEST).won


def _rate(variant: Variant, deal: ProvenDeal) -> float:
    return mixed_win_rate(opening(variant, deal.number), seed=deal.number, tries=RATING_TRIES)


def _candidates(variant: Variant, taken: set[int]) -> Iterator[ProvenDeal]:
    numbers = (number for number in count(FIRST_DEAL) if number not in taken)
    return filter(None, (won_face_up(variant, number, tries=3) for number in numbers))


def new_levels(variant: Variant) -> list[ProvenDeal]:
    found = islice(_candidates(variant, set()), CHOICE * LEVELS)
    return sorted(found, key=lambda deal: -_rate(variant, deal))[::CHOICE]


def mended_levels(variant: Variant) -> list[ProvenDeal]:
    """The later a level that goes, the harder the deal that takes its place."""
    deals = [level_deal(variant, level) for level in range(1, LEVELS + 1)]
    walls = [at for at, deal in enumerate(deals) if not is_won_face_up(variant, deal.number)]
    found = islice(_candidates(variant, {deal.number for deal in deals}), CHOICE * len(walls))
    hardest = sorted(found, key=lambda deal: _rate(variant, deal))
    for at, deal in zip(reversed(walls), hardest, strict=False):
        deals[at] = deal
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
