"""How FreeCell is played well."""

from engine.families.freecell.space import FreeCellSpace
from engine.families.planning import PlanningStrategy
from engine.moves import Offer
from engine.players.planner import Habits
from engine.position import Position


class FreeCellStrategy(PlanningStrategy):
    space_type = FreeCellSpace
    careless = Habits(boards=20, depth=2, effort=2, whim=10)
    careful = Habits(boards=500, depth=6, effort=1, whim=3)
    hinting = Habits(boards=1500, depth=6, effort=1)
    glance = 300

    def ranked(self, position: Position) -> list[Offer]:
        """A safe move comes first, though by cost it gains no more than any that it follows."""
        safe = position.variant.family.safe_move(position)
        return sorted(super().ranked(position), key=lambda offer: offer.move != safe)
