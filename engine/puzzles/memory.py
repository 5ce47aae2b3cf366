"""What a player would know by now that the board does not show. A fair puzzle has to say it."""

from enum import Enum, auto

from engine.model.cards import Card
from engine.model.position import Goal, Position

MOST_TOLD = 10  # cards


class Memory(Enum):
    TO_COME = auto()  # in no order; those that were played have gone, so nobody could count them
    STOCK = auto()  # the next card first
    WASTE = auto()  # the top card first


def remembered(position: Position) -> dict[Memory, tuple[Card, ...]]:
    family = position.variant.family
    known = {
        Memory.TO_COME: tuple(position.unseen_cards()) if family.goal is Goal.LAYOUT else (),
        Memory.STOCK: position.stock if position.stock_seen else (),
        Memory.WASTE: position.waste[::-1] if len(position.waste) > family.fan() else (),
    }
    return {memory: cards for memory, cards in known.items() if cards}


def is_soon_told(position: Position) -> bool:
    return sum(map(len, remembered(position).values())) <= MOST_TOLD
