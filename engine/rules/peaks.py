"""The rules of TriPeaks and Weave."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import ClassVar

from engine.model.builds import Build, children
from engine.model.cards import Card
from engine.model.errors import IllegalMove, Rule
from engine.model.moves import DEAL, WASTE, Area, Move, Pile
from engine.model.position import Family, Goal, Position, Progress, Step, Variant
from engine.rules import legal_moves


@dataclass(frozen=True, kw_only=True)
class Peaks(Family):
    build: Build = Build.NEIGHBOUR
    rows: tuple[Sequence[int], ...]  # from the top; each card's left edge, in half card widths
    face_down: bool = False  # a covered card lies so

    id: ClassVar[str] = "peaks"
    goal: ClassVar[Goal] = Goal.LAYOUT
    tableau: ClassVar[Area] = Area.PLACE
    has_waste: ClassVar[bool] = True

    @cached_property
    def places(self) -> tuple[tuple[int, int], ...]:
        return tuple((row, left) for row, lefts in enumerate(self.rows) for left in lefts)

    @cached_property
    def covers(self) -> tuple[tuple[int, ...], ...]:
        """For each place, those of the next row that overlap it."""
        return tuple(
            tuple(n for n, at in enumerate(self.places) if at[0] == row + 1 and abs(at[1] - x) < 2)
            for row, x in self.places
        )

    def requirements(self, variant: Variant) -> dict[str, bool]:
        return {
            "a build on either neighbour": self.build is Build.NEIGHBOUR,
            "a layout that leaves a card for the waste": 0 < len(self.places) < variant.cards,
            "the cards of a row side by side": all(
                right - left >= 2 for row in self.rows for left, right in pairwise(row)
            ),
        }

    def lay_out(self, variant: Variant, order: Sequence[Card]) -> Position:
        count = len(self.places)
        places = tuple((card,) for card in order[:count])
        hidden = tuple(int(self.face_down and bool(covers)) for covers in self.covers)
        return self.deal(Position(variant, places, hidden, tuple(order[count:]))).after

    def cards_left(self, position: Position) -> int:
        return len(position.columns) - position.columns.count(())

    def progress(self, position: Position) -> Progress:
        return Progress(position.columns.count(()), len(position.columns))

    def lift_fault(self, position: Position, pile: Pile, row: int) -> IllegalMove | None:
        if pile == WASTE:
            return IllegalMove(Rule.STAYS_ON_WASTE, position.top(pile))
        for cover in self.covers[pile.number]:
            if position.columns[cover]:
                return IllegalMove(Rule.COVERED, position.top(pile), pile=Pile(Area.PLACE, cover))
        return None

    def takes(self, position: Position, pile: Pile) -> frozenset[Card]:
        return children(self.build, position.waste[-1]) if pile == WASTE else frozenset()

    def misfit(self, position: Position, card: Card, pile: Pile) -> IllegalMove:
        if pile != WASTE:
            return IllegalMove(Rule.TAKES_NO_CARD, card, pile=pile)
        return IllegalMove(self.build.misfit(card), card, position.top(pile))

    def deal_fault(self, position: Position) -> IllegalMove | None:
        return None if position.stock else IllegalMove(Rule.STOCK_DEALT)

    def deal(self, position: Position) -> Step:
        after = replace(position, stock=position.stock[1:], waste=position.stock[:1])
        return Step(DEAL, after, after.waste, None, (), ())

    def settle(self, made: Step, piles: Sequence[Pile]) -> Step:
        places, before = made.after.columns, made.after.hidden
        hidden = tuple(
            down and int(any(places[cover] for cover in covers))
            for down, covers in zip(before, self.covers, strict=True)
        )
        turned_up = tuple(places[n][0] for n, down in enumerate(hidden) if down < before[n])
        return replace(made, after=replace(made.after, hidden=hidden), turned_up=turned_up)

    def useful_moves(self, position: Position) -> list[Move]:
        return legal_moves(position)

    def is_stuck(self, position: Position) -> bool:
        return not position.stock and not legal_moves(position)

    def describe(self, position: Position) -> dict[str, object]:
        places = [position.codes(Pile(Area.PLACE, n)) for n in range(len(self.places))]
        return {"places": places, "stock": len(position.stock), "waste": position.codes(WASTE)}
