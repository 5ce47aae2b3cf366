"""The rules of TriPeaks and Weave."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar

from engine.cards import Card
from engine.errors import IllegalMove, Rule
from engine.families.builds import Build, children
from engine.families.family import Family, Goal, Progress, Step, top_code
from engine.moves import DEAL, WASTE, Area, Move, Pile
from engine.position import Position

if TYPE_CHECKING:
    from engine.variants import Variant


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

    def lay_out(self, variant: "Variant", order: Sequence[Card]) -> Position:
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
        return self.legal_moves(position)

    def is_stuck(self, position: Position) -> bool:
        return not position.stock and not self.legal_moves(position)

    def describe(self, position: Position) -> dict[str, object]:
        places = [top_code(position, Pile(Area.PLACE, n)) for n in range(len(self.places))]
        return {"places": places, "stock": len(position.stock), "waste": top_code(position, WASTE)}
