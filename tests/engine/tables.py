"""Small positions of the families with foundations."""

from dataclasses import replace

from engine.variants import VARIANTS
from tests.support.games import cards, position


def table(variant, *columns, homes=(0, 0, 0, 0), waste="", seen=False, **rest):
    """`homes` counts the cards on ♣ ♠ ♥ ♦; the waste's top card comes last."""
    start = position(*columns, variant=VARIANTS[variant], **rest)
    return replace(start, foundations=homes, waste=cards(waste), stock_seen=seen)
