"""Three moves that teach a game, chosen by its family's policies."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from engine.deals import opening
from engine.model.builds import Build
from engine.model.cards import Card, Suit
from engine.model.moves import DEAL, WASTE, Area, CardMove, Move, Pile, column_move
from engine.model.position import FOUNDATION_SUITS, Position, Variant
from engine.rules import fault_of
from language import Catalogue, key_of

_FIRST_COLUMN = Pile(Area.COLUMN, 0)
_HEARTS_HOME = Pile(Area.FOUNDATION, FOUNDATION_SUITS.index(Suit.HEARTS))
# A card that 7♥ goes on, and one that follows it in a sequence that moves together.
_ROUND_THE_SEVEN = {
    Build.IN_SUIT: ("8H", "6H"),
    Build.ANY_SUIT: ("8S", "6H"),
    Build.ALTERNATE: ("8S", "6C"),
    Build.EITHER_WAY: ("6H", "8H"),
    Build.NEIGHBOUR: ("6S", "8C"),
}
_ANY_CARD_HEADINGS = {
    Build.IN_SUIT: "picture-lesson-move",
    Build.ANY_SUIT: "picture-lesson-move-any",
    Build.ALTERNATE: "picture-lesson-move-alternate",
    Build.EITHER_WAY: "picture-lesson-move-either",
}


class Lesson(NamedTuple):
    heading: str
    detail: str
    before: Position
    move: Move


def _cards(variant: Variant, codes: str) -> tuple[Card, ...]:
    suits = dict(zip(Suit, variant.suits, strict=True))
    return tuple(Card(card.rank, suits[card.suit]) for card in map(Card.from_code, codes.split()))


def _position(start: Position, *columns: str, waste: str = "") -> Position:
    """Columns of card codes, in the variant's own suits. A bar follows those that may be hidden."""
    hides = any(start.hidden)
    return replace(
        start,
        columns=tuple(_cards(start.variant, column.replace("|", " ")) for column in columns),
        hidden=tuple(len(column.rpartition("|")[0].split()) if hides else 0 for column in columns),
        stock=(),
        reserve=(None,) * len(start.reserve),
        waste=_cards(start.variant, waste),
    )


def _can_lift(start: Position, packet: str) -> bool:
    return not start.variant.family.lift_fault(_position(start, packet), _FIRST_COLUMN, 0)


def _build_heading(say: Catalogue, variant: Variant) -> str:
    build = variant.family.build
    if build is Build.ANY_SUIT and len(set(variant.suits)) == 1:
        return say("picture-lesson-build-one-suit")
    return say(key_of("picture-lesson-build", build))


def _moving(say: Catalogue, start: Position) -> Lesson:
    build = start.variant.family.build
    (parent, child), move = _ROUND_THE_SEVEN[build], column_move(0, 2, 2)
    if start.variant.family.lifts_any_card:
        key = _ANY_CARD_HEADINGS.get(build)
        before = _position(start, "5C QS | 7H 2C JD", "KC 4D", f"3S {parent}")
        heading = say(key) if key else _build_heading(say, start.variant)
        return Lesson(heading, say("picture-lesson-move-detail"), before, move)
    if start.reserve:
        detail = "picture-lesson-cells-detail"
    elif not start.foundations and len(set(start.variant.suits)) > 1:
        mixes = _can_lift(start, "7H 6S")
        detail = "picture-lesson-parts-detail" if mixes else "picture-lesson-one-suit-detail"
    elif any(start.hidden):
        detail = "picture-lesson-sequence-detail"
    else:
        detail = "picture-lesson-open-sequence-detail"
    before = _position(start, f"5C QS | 7H {child}", "KC | 4D", f"3S | {parent}")
    if fault_of(before, move):  # such a pair cannot move together here
        before = _position(start, "5C QS | 7H", "KC | 4D", f"3S | {parent}")
        detail = "picture-lesson-last-card-detail"
    return Lesson(_build_heading(say, start.variant), say(detail), before, move)


def _empty_column_rule(say: Catalogue, variant: Variant) -> str:
    return say("picture-lesson-empty-king" if variant.kings_only else "picture-lesson-empty-any")


def _filling(say: Catalogue, start: Position) -> Lesson:
    leader = "KH" if start.variant.kings_only else "6H"
    before = _position(start, f"TC 9C {leader} 4S", "QD JD", "")
    heading = _empty_column_rule(say, start.variant)
    return Lesson(heading, say("picture-lesson-empty-detail"), before, column_move(0, 2, 2))


def _making_room(say: Catalogue, start: Position) -> Lesson:
    leader = "KH" if start.variant.kings_only else "6H"
    before = _position(start, f"TC 9S | {leader}", "QD | 3C", "")
    heading = _empty_column_rule(say, start.variant)
    return Lesson(heading, say("picture-lesson-room-detail"), before, column_move(0, 2, 2))


def _finishing_a_run(say: Catalogue, start: Position) -> Lesson:
    variant = start.variant
    runs, kings = len(Suit) * variant.decks, int(variant.kings_only)
    before = _position(start, "9D | KS QS JS TS 9S 8S 7S", "4D", "JH | 6S 5S 4S 3S 2S AS")
    detail = say("picture-lesson-run-detail", runs=runs, kings=kings)
    return Lesson(say("picture-lesson-run"), detail, before, column_move(2, 1, 0))


def _parking(say: Catalogue, start: Position) -> Lesson:
    before = _position(start, "TC AH KS", "QD 9C")
    move = CardMove(_FIRST_COLUMN, 2, Pile(Area.RESERVE))
    return Lesson(say("picture-lesson-cell"), say("picture-lesson-cell-detail"), before, move)


def _going_home(say: Catalogue, start: Position) -> Lesson:
    family = start.variant.family
    if family.has_waste:
        before = _position(start, waste="4D JS 9C 2H")
        detail = say("picture-lesson-waste-detail", cards=family.fan())
        move = CardMove(WASTE, 0, _HEARTS_HOME)
    else:
        before = _position(start, "TC | 9S 2H", "QD | 5C")
        kings = int(start.variant.kings_only)
        detail = say("picture-lesson-home-detail", kings=kings)
        move = CardMove(_FIRST_COLUMN, 2, _HEARTS_HOME)
    ace_home = tuple(int(suit is Suit.HEARTS) for suit in FOUNDATION_SUITS)
    return Lesson(say("picture-lesson-home"), detail, replace(before, foundations=ace_home), move)


def _taking(start: Position, codes: Sequence[str], waste: str) -> tuple[Position, CardMove]:
    """The first place and those that cover it hold these cards, and the last of them is played."""
    cards = dict(zip((0, *start.variant.family.covers[0]), codes, strict=False))
    cards[max(cards)] = codes[-1]
    if len(cards) > 1:
        cards[0] += " |"
    places = [cards.get(place, "") for place in range(len(start.columns))]
    return _position(start, *places, waste=waste), CardMove(Pile(Area.PLACE, max(cards)), 0, WASTE)


def _clearing(say: Catalogue, start: Position) -> tuple[Lesson, Lesson]:
    build = start.variant.family.build
    heading, detail = _build_heading(say, start.variant), say("picture-lesson-uncovered-detail")
    first = Lesson(heading, detail, *_taking(start, ("QC", "4D", "7H"), _ROUND_THE_SEVEN[build][0]))
    detail = say("picture-lesson-corner-detail")
    if build is not Build.NEIGHBOUR:
        return first, first._replace(detail=detail)
    return first, Lesson(say("picture-lesson-corner"), detail, *_taking(start, ("2D", "AS"), "KH"))


def _dealing(say: Catalogue, start: Position) -> Lesson:
    before, _ = _taking(start, ("QC", "4D", "7H"), "TS")
    before = replace(before, stock=_cards(start.variant, "8C 2H JD"))
    return Lesson(say("picture-lesson-deal"), say("picture-lesson-deal-detail"), before, DEAL)


def choose_lessons(variant: Variant, say: Catalogue) -> tuple[Lesson, Lesson, Lesson]:
    """How cards move, what sets the game apart or wins it, and what else a player must know."""
    start = opening(variant, 1)
    if variant.family.covers:
        return *_clearing(say, start), _dealing(say, start)
    if start.foundations:
        second, third = (_parking, _going_home) if start.reserve else (_going_home, _making_room)
    elif variant.decks == 1 and variant.family.lifts_any_card:
        second, third = _filling, _finishing_a_run
    else:
        second, third = _finishing_a_run, _making_room
    return _moving(say, start), second(say, start), third(say, start)
