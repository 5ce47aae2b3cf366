"""Klondike's rules."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from engine.model.builds import Build
from engine.model.cards import Card
from engine.model.errors import IllegalMove, Rule
from engine.model.moves import DEAL, WASTE, CardMove, Offer, Pile
from engine.model.position import Position, Step, Variant
from engine.rules.columns import Row, deal_rows, staircase
from engine.rules.foundations import NONE_HOME, FoundationFamily

_ROWS = tuple(Row(row.columns[::-1], row.face_up) for row in (*staircase(7), Row(range(7))))


@dataclass(frozen=True)
class Klondike(FoundationFamily):
    build: Build = Build.ALTERNATE
    draw: int = 1

    id: ClassVar[str] = "klondike"
    has_waste: ClassVar[bool] = True
    gives_back: ClassVar[bool] = True

    def requirements(self, variant: Variant) -> dict[str, bool]:
        return super().requirements(variant) | {
            "seven columns that only Kings may fill": variant.columns == 7 and variant.kings_only,
            "a build in alternating colours": self.build is Build.ALTERNATE,
            "a card or more to a draw": self.draw > 0,
        }

    def lay_out(self, variant: Variant, order: Sequence[Card]) -> Position:
        return self.deal(replace(deal_rows(variant, _ROWS, order), foundations=NONE_HOME)).after

    def deal_fault(self, position: Position) -> IllegalMove | None:
        return None if position.stock or position.waste else IllegalMove(Rule.STOCK_PLAYED_OUT)

    def deal(self, position: Position) -> Step:
        stock, waste, cards = position.stock, position.waste, position.stock[: self.draw]
        if stock:
            after = replace(position, stock=stock[self.draw :], waste=waste + cards)
        else:
            after = replace(position, stock=waste, waste=(), stock_seen=True)
        return Step(DEAL, after, cards, None, (), ())

    def within_reach(self, position: Position) -> Iterator[tuple[int, Card]]:
        cards, turned = position.waste + position.stock, len(position.waste)
        seen = len(cards) if position.stock_seen else turned
        passed = {turned}
        while True:
            turned = min(turned + self.draw, len(cards)) if turned < len(cards) else 0
            if turned in passed:
                return
            passed.add(turned)
            if 0 < turned <= seen:
                yield len(passed) - 1, cards[turned - 1]

    def offers(self, position: Position) -> list[Offer]:
        wants: dict[frozenset[Card], Pile] = {}
        targets = [
            (pile, cards)
            for pile in self.piles(position)
            # Empty columns all want the same cards, and only the first is offered.
            if wants.setdefault(cards := self.takes(position, pile), pile) == pile
            or position.cards(pile)
        ]
        return super().offers(position) + [
            Offer(CardMove(WASTE, 0, pile), turns)
            for turns, card in self.within_reach(position)
            for pile, cards in targets
            if card in cards
        ]

    def is_safe(self, position: Position, pile: Pile, card: Card) -> bool:
        if pile == WASTE and self.draw > 1:  # it would change which cards the next draws turn up
            return False
        # A child may have to come back from home and lie on it, to hold a grandchild.
        return card.rank <= min(position.foundations) + 3 and super().is_safe(position, pile, card)

    def fan(self) -> int:
        return self.draw

    def describe_rest(self, position: Position) -> dict[str, object]:
        return {"waste": position.codes(WASTE), **super().describe_rest(position)}
