"""The trials that a deal must pass to be of each kind, the cheapest first.

Few tries are a rough measure and other players have other habits, so the trials ask for more than
the kinds promise. After changing one, measure again with `python -m benchmarks.kinds --write`.
"""

from dataclasses import replace

from engine.model.position import Variant
from engine.players.scorpion.careful import eager_wins, thrifty_wins
from engine.players.scorpion.careless import careless_wins
from engine.players.trials import Standards, Trial

_KINGS_ONLY = Standards(
    fair=(
        Trial(careless_wins, 0.45, lead=2, slack=1),
        Trial(eager_wins, 0.7, lead=1.4, slack=0.7),
        Trial(thrifty_wins, 0.8, lead=1.7, slack=0.75),
    ),
    easy=(
        Trial(careless_wins, 0.75, lead=4, slack=1),
        Trial(eager_wins, 0.5, lead=1, slack=0.5),
        Trial(thrifty_wins, 0.5, lead=1.5, slack=0.5),
    ),
    hard=(
        Trial(careless_wins, 0.45, lead=1, slack=1, fewer=True),
        Trial(eager_wins, 0.5, lead=1.5, slack=0.9),
        Trial(thrifty_wins, 0.85, lead=2.5, slack=0.85),
        Trial(careless_wins, 0.45, lead=3, slack=2, fewer=True),
    ),
    daily=(
        Trial(careless_wins, 0.78, lead=2, slack=1, fewer=True),
        Trial(careless_wins, 0.45, lead=2, slack=2),
        Trial(eager_wins, 0.7, lead=2, slack=0.9),
        Trial(thrifty_wins, 0.92, lead=2.4, slack=0.9),
    ),
    candidates=600,
)

# An empty column that takes any card gives many more ways to stray, so few deals are won so surely.
_ANY_CARD_FILLS = replace(
    _KINGS_ONLY,
    hard=(
        Trial(careless_wins, 0.45, lead=1, slack=1, fewer=True),
        Trial(thrifty_wins, 0.75, lead=2.2, slack=0.75),
        Trial(eager_wins, 0.4, lead=1, slack=1),
        Trial(careless_wins, 0.45, lead=2, slack=2, fewer=True),
    ),
    daily=(
        Trial(careless_wins, 0.78, lead=2, slack=1, fewer=True),
        Trial(careless_wins, 0.45, lead=2, slack=2),
        Trial(eager_wins, 0.6, lead=1.5, slack=0.9),
        Trial(thrifty_wins, 0.8, lead=2.6, slack=0.8),
    ),
    candidates=500,
)

# With twins, games take longer and deals differ less. The eager player is left out: it soon runs
# out of moves, in good deals and bad alike.
_TWINS = Standards(
    fair=(
        Trial(careless_wins, 0.55, lead=2.2, slack=1),
        Trial(thrifty_wins, 0.6, lead=1.9, slack=0.65),
    ),
    easy=(Trial(careless_wins, 0.78, lead=4, slack=1),),
    hard=(
        Trial(careless_wins, 0.35, lead=1, slack=1, fewer=True),
        Trial(thrifty_wins, 0.6, lead=2.3, slack=0.6),
        Trial(careless_wins, 0.35, lead=2.5, slack=1.5, fewer=True),
    ),
    daily=(
        Trial(careless_wins, 0.7, lead=1.5, slack=1, fewer=True),
        Trial(careless_wins, 0.4, lead=2, slack=1),
        Trial(thrifty_wins, 0.72, lead=3, slack=0.7),
    ),
    candidates=250,
)


def standards_of(variant: Variant) -> Standards:
    if variant.has_twins:
        return _TWINS
    return _KINGS_ONLY if variant.kings_only else _ANY_CARD_FILLS
