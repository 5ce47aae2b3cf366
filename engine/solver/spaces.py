"""Each family's space."""

from collections.abc import Callable
from functools import cache

from engine.model.position import Variant
from engine.solver.freecell import FreeCellSpace
from engine.solver.klondike.space import KlondikeSpace
from engine.solver.peaks import PeaksSpace
from engine.solver.scorpion.space import ScorpionSpace
from engine.solver.space import Space
from engine.solver.spider.space import SpiderSpace
from engine.solver.yukon.space import YukonSpace

_SPACES: dict[str, Callable[[Variant], Space]] = {
    "scorpion": ScorpionSpace,
    "spider": SpiderSpace,
    "yukon": YukonSpace,
    "freecell": FreeCellSpace,
    "klondike": KlondikeSpace,
    "peaks": PeaksSpace,
}


@cache
def space_of(variant: Variant) -> Space:
    return _SPACES[variant.family.id](variant)
