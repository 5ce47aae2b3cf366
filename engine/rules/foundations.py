"""What the families that build each suit up from its Ace share."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise, takewhile
from typing import ClassVar

from engine.model.builds import children, is_red
from engine.model.cards import DECK, KING, Card
from engine.model.errors import IllegalMove, Rule
from engine.model.moves import COLUMN, FOUNDATION, CardMove, Pile
from engine.model.position import FOUNDATION_SUITS, Goal, Position, Progress, Variant
from engine.rules.columns import NO_CARD, ColumnFamily, starters

NONE_HOME = (0,) * len(FOUNDATION_SUITS)
_ALONE = tuple(frozenset([card]) for card in DECK)


def foundation_of(card: Card) -> Pile:
    return Pile(FOUNDATION, FOUNDATION_SUITS.index(card.suit))


def is_home(position: Position, card: Card) -> bool:
    return card.rank <= position.foundations[FOUNDATION_SUITS.index(card.suit)]


def moves_home(position: Position) -> Iterator[tuple[Card, CardMove]]:
    """Each card that can go to its foundation now, with its move."""
    family = position.variant.family
    for pile in family.piles(position):
        cards = position.cards(pile)
        if cards and cards[-1] in family.takes(position, home := foundation_of(cards[-1])):
            yield cards[-1], CardMove(pile, len(cards) - 1, home)


@dataclass(frozen=True)
class FoundationFamily(ColumnFamily):
    goal: ClassVar[Goal] = Goal.FOUNDATIONS
    gives_back: ClassVar[bool] = False  # a foundation's top card may return

    def requirements(self, variant: Variant) -> dict[str, bool]:
        return {"one deck of four suits": not variant.has_twins}

    def cards_left(self, position: Position) -> int:
        return len(DECK) - sum(position.foundations)

    def progress(self, position: Position) -> Progress:
        return Progress(sum(position.foundations), len(DECK))

    def lift_fault(self, position: Position, pile: Pile, row: int) -> IllegalMove | None:
        if pile.area is FOUNDATION and not self.gives_back:
            return IllegalMove(Rule.STAYS_HOME, position.top(pile))
        return super().lift_fault(position, pile, row)

    def takes(self, position: Position, pile: Pile) -> frozenset[Card]:
        if pile.area is not FOUNDATION:
            return super().takes(position, pile)
        rank = position.foundations[pile.number]
        return _ALONE[pile.number * KING + rank] if rank < KING else NO_CARD

    def misfit(self, position: Position, card: Card, pile: Pile) -> IllegalMove:
        if pile.area is not FOUNDATION:
            return super().misfit(position, card, pile)
        if pile != foundation_of(card):
            return IllegalMove(Rule.WRONG_FOUNDATION, card, pile=foundation_of(card))
        needed = Card(position.foundations[pile.number] + 1, card.suit)
        return IllegalMove(Rule.NOT_NEXT_HOME, card, needed)

    def carry_fault(self, position: Position, move: CardMove) -> IllegalMove | None:
        if move.destination.area is COLUMN:
            return None
        card, *covering = position.cards(move.origin)[move.row :]
        return IllegalMove(Rule.ONE_CARD_ONLY, card, pile=move.destination) if covering else None

    def is_stuck(self, position: Position) -> bool:
        """Cards that come back from the foundations make too many positions to try them all."""
        return (self.gives_back and self._leads_nowhere(position)) or super().is_stuck(position)

    def _leads_nowhere(self, position: Position) -> bool:
        """Whether no card could turn up, leave the stock or newly go home, even if each card
        that can ever end a column did so all at once."""
        if position.stock and not position.stock_seen:
            return False
        columns = [position.face_up(n) for n in range(len(position.columns))]
        ends = {cards[-1] for cards in columns if cards}
        in_stock = {*position.waste[-1:], *(card for _, card in self.within_reach(position))}
        on_show = frozenset[Card]().union(*[children(self.build, card) for card in ends])
        if any(cards[0] in on_show for cards in columns if cards):  # a column can be cleared now
            return False
        has_room, known = () in columns, None
        while known != (known := (len(ends), has_room)):
            wanted = set(starters(position) if has_room else ())
            wanted.update(*[children(self.build, card) for card in ends])
            for cards, hidden in zip(columns, position.hidden, strict=True):
                ends.update(under for under, card in pairwise(cards) if card in wanted)
                if cards and cards[0] in wanted:
                    if hidden:
                        return False
                    has_room = True
            for suit, count in zip(FOUNDATION_SUITS, position.foundations, strict=True):
                if Card(count + 1, suit) in ends | in_stock:
                    return False
                at_home = (Card(rank, suit) for rank in range(count, 0, -1))
                ends.update(takewhile(wanted.__contains__, at_home))
        return wanted.isdisjoint(in_stock)

    def safe_move(self, position: Position) -> CardMove | None:
        for card, move in moves_home(position):
            if self.is_safe(position, move.origin, card):
                return move
        return None

    def is_safe(self, position: Position, pile: Pile, card: Card) -> bool:
        """For a card that can go home: whether no other will ever need to lie on it."""
        if all(is_home(position, child) for child in children(self.build, card)):
            return True
        if self.lifts_any_card:  # a buried card may need it, to carry its packet away
            return False
        # Whatever would go on it can go home instead, and so can whatever would go on that.
        return all(
            card.rank <= count + (3 if is_red(suit) == is_red(card.suit) else 2)
            for suit, count in zip(FOUNDATION_SUITS, position.foundations, strict=True)
        )

    def describe_rest(self, position: Position) -> dict[str, object]:
        return {"foundations": list(position.foundations)}
