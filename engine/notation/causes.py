"""The most useful reason why words that leave something open fit no move."""

from typing import NamedTuple

from engine.model.builds import parents
from engine.model.cards import Card
from engine.model.errors import IllegalMove, Rule
from engine.model.moves import WASTE, Area, CardMove, Pile
from engine.model.position import Position
from engine.rules import fault_of
from engine.rules.foundations import foundation_of, is_home

Aim = Card | Pile | Area | None  # an area is whichever of its piles has room


class Pickup(NamedTuple):
    pile: Pile
    row: int
    card: Card


def why_not(position: Position, pickups: list[Pickup], aim: Aim, any_row: bool) -> IllegalMove:
    """`pickups` are the cards of one column if `any_row`, and otherwise twins."""
    family, (origin, _, card) = position.variant.family, pickups[0]
    if aim is None and family.tableau is Area.PLACE:
        aim = WASTE
    targets = _targets(position, card, aim)
    if isinstance(aim, Area) and not targets:
        return IllegalMove(Rule.NO_FREE_CELL if aim is Area.RESERVE else Rule.ALL_COLUMNS_FILLED)
    # Each card that fits a target, and is held back by what lies on it.
    held = [
        _fault(position, pickup, pile)
        for pickup in reversed(pickups)
        for pile in targets
        if pile != pickup.pile and pickup.card in family.takes(position, pile)
    ]
    if held:
        return held[0]
    if any_row and all(pile.area is Area.COLUMN for pile in (origin, *targets)):
        if aim == origin:
            return IllegalMove(Rule.SAME_COLUMN)
        onto = aim if isinstance(aim, Card) else position.top(targets[0])
        return IllegalMove(Rule.NOTHING_FITS, other=onto, column=origin.number)
    if (any_row and targets) or isinstance(aim, Pile | Area):
        # Twins all fail alike, but "the same column" is the least useful of their reasons.
        pickup = min(reversed(pickups), key=lambda each: each.pile == targets[0])
        return _fault(position, pickup, targets[0])
    if isinstance(aim, Card) and (fault := misfit(position, card, aim)):
        return fault
    if isinstance(aim, Card) and not family.build.allows(card, aim):  # it is to follow it home
        return _fault(position, pickups[0], foundation_of(card))
    faults = [family.lift_fault(position, pickup.pile, pickup.row) for pickup in pickups]
    if all(faults) and faults[0]:
        return faults[0]
    wanted = (aim,) if isinstance(aim, Card) else parents(family.build, card)
    if len(wanted) != 1:
        return IllegalMove(Rule.NOWHERE_TO_GO if wanted else Rule.NO_EMPTY_COLUMN, card)
    return IllegalMove(_why_no_parent(position, wanted[0], pickups), card, wanted[0])


def misfit(position: Position, card: Card, onto: Card) -> IllegalMove | None:
    """Why one card never goes on another in this game, wherever they lie."""
    build = position.variant.family.build
    if build.allows(card, onto) or (position.foundations and onto.goes_on(card)):
        return None
    return IllegalMove(build.misfit(card), card, onto)


def _targets(position: Position, card: Card, aim: Aim) -> list[Pile]:
    piles = position.variant.family.piles(position)
    if aim is None:
        return piles
    if isinstance(aim, Card):
        built_on = (pile for pile in piles if pile.area not in (Area.RESERVE, Area.PLACE))
        return [pile for pile in built_on if position.top(pile) == aim]
    if isinstance(aim, Pile):
        return [aim]
    if aim is Area.FOUNDATION:
        return [foundation_of(card)]
    if aim is Area.RESERVE and position.variant.family.has_reserve:  # which never has room
        return [Pile(aim)]
    return [pile for pile in piles if pile.area is aim and not position.cards(pile)]


def _fault(position: Position, pickup: Pickup, pile: Pile) -> IllegalMove:
    fault = fault_of(position, CardMove(pickup.pile, pickup.row, pile))
    assert fault, "a legal move would have been found"
    return fault


def _why_no_parent(position: Position, parent: Card, pickups: list[Pickup]) -> Rule:
    if position.foundations and is_home(position, parent):
        return Rule.PARENT_HOME
    if parent not in position.cards_in_sight():
        return Rule.PARENT_NOT_IN_SIGHT
    if parent in position.reserve:
        return (
            Rule.PARENT_IN_RESERVE if position.variant.family.has_reserve else Rule.PARENT_IN_CELL
        )
    if position.variant.family.tableau is Area.PLACE:
        return Rule.TAKES_NO_CARD
    if parent == position.top(WASTE):
        return Rule.PARENT_ON_WASTE
    if all(
        row > position.face_down(pile) and position.cards(pile)[row - 1] == parent
        for pile, row, _ in pickups
    ):
        return Rule.ALREADY_IN_PLACE
    if any(column[-1:] == (parent,) for column in position.columns):
        return Rule.PARENT_IN_SAME_COLUMN
    return Rule.PARENT_COVERED
