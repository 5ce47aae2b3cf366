"""Each family's strategy."""

from collections.abc import Callable
from functools import cache

from engine.model.position import Variant
from engine.players.freecell import FreeCellStrategy
from engine.players.klondike import KlondikeStrategy
from engine.players.peaks import PeaksStrategy
from engine.players.scorpion.strategy import ScorpionStrategy
from engine.players.spider import SpiderStrategy
from engine.players.strategy import Strategy
from engine.players.yukon import YukonStrategy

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
