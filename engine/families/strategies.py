"""Each family's strategy."""

from collections.abc import Callable
from functools import cache

from engine.families.freecell.strategy import FreeCellStrategy
from engine.families.klondike.strategy import KlondikeStrategy
from engine.families.peaks.strategy import PeaksStrategy
from engine.families.scorpion.strategy import ScorpionStrategy
from engine.families.spider.strategy import SpiderStrategy
from engine.families.strategy import Strategy
from engine.families.yukon.strategy import YukonStrategy
from engine.variants import Variant

_STRATEGIES: dict[str, Callable[[Variant], Strategy]] = {
    "scorpion": ScorpionStrategy,
    "spider": SpiderStrategy,
    "yukon": YukonStrategy,
    "freecell": FreeCellStrategy,
    "klondike": KlondikeStrategy,
    "peaks": PeaksStrategy,
}


@cache
def strategy_of(variant: Variant) -> Strategy:
    return _STRATEGIES[variant.family.id](variant)
