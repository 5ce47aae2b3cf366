"""A position as piles of cards, so that the page can draw any game without knowing it."""

from collections.abc import Iterable
from functools import cache

from bot.web.views.words import Json
from engine.deals import opening
from engine.model.cards import DECK, KING, Suit
from engine.model.moves import WASTE, Area, Pile
from engine.model.position import FOUNDATION_SUITS, Goal, Position, Variant
from language import ENGLISH, Catalogue, catalogue

Cards = dict[str, list[str]]  # by pile, from the buried end
STOCK, FACE_DOWN = "stock", "??"
_CODES = {card: card.code for card in DECK}
_SUITS = {suit: [card.code for card in DECK if card.suit == suit] for suit in Suit}


@cache
def _opening(variant: Variant) -> Position:
    """Any deal has the same piles."""
    return opening(variant, 1)


@cache
def _piles(variant: Variant) -> list[tuple[str, Pile]]:
    return [(str(pile), pile) for pile in variant.family.piles(_opening(variant))]


@cache
def _runs(variant: Variant) -> list[str]:
    count = variant.cards // KING if variant.family.goal is Goal.RUNS else 0
    return [f"run{number + 1}" for number in range(count)]


@cache
def layout(say: Catalogue, variant: Variant) -> list[Json]:
    """Each pile's id, kind and name. A place lies `at` so many card widths and rows."""
    family, piles = variant.family, []
    if _opening(variant).stock:
        piles.append({"id": STOCK, "kind": "stock", "name": say("pile-name-stock")})
    for id_, (area, number) in _piles(variant):
        kind = area.name.lower()
        suit = FOUNDATION_SUITS[number].value if area is Area.FOUNDATION else ""
        name = say(f"pile-name-{kind}", number=number + 1, suit=suit)
        pile: Json = {"id": id_, "kind": kind, "name": name}
        if area is Area.PLACE:
            row, left = variant.family.places[number]
            pile["at"] = left / 2, row
        elif area is Area.WASTE:
            pile["fan"] = family.fan()
        elif suit:
            pile["suit"] = suit
        piles.append(pile)
    for number, id_ in enumerate(_runs(variant), start=1):
        piles.append({"id": id_, "kind": "run", "name": say("pile-name-run", number=number)})
    return piles


def cards_of(position: Position) -> Cards:
    """No card that lies face down is named."""
    variant = position.variant
    cards = {STOCK: [FACE_DOWN] * len(position.stock)} if _opening(variant).stock else {}
    for id_, pile in _piles(variant):
        if pile.area is Area.FOUNDATION:
            cards[id_] = _SUITS[FOUNDATION_SUITS[pile.number]][: position.foundations[pile.number]]
        else:
            shown = position.waste if pile == WASTE else position.shown(pile)
            cards[id_] = [_CODES[card] if card else FACE_DOWN for card in shown]
    runs = iter(position.runs)
    for id_ in _runs(variant):
        cards[id_] = _SUITS[suit] if (suit := next(runs, None)) else []
    return cards


def pinned(position: Position) -> dict[str, int]:
    """For each column in which face-up cards cannot be lifted: the first row that can."""
    family, rows = position.variant.family, {}
    for id_, pile in _piles(position.variant):
        if pile.area is Area.COLUMN:
            for row in reversed(range(position.face_down(pile), len(position.cards(pile)) - 1)):
                if family.lift_fault(position, pile, row):
                    rows[id_] = row + 1
                    break
    return rows


def picture(position: Position) -> Json:
    """For a small drawing of it, which needs no names."""
    return {"layout": _nameless(position.variant), "cards": cards_of(position)}


@cache
def opening_picture(variant: Variant) -> Json:
    return picture(_opening(variant))


@cache
def _nameless(variant: Variant) -> list[Json]:
    named = layout(catalogue(ENGLISH), variant)
    return [{key: value for key, value in pile.items() if key != "name"} for pile in named]


def changes(positions: Iterable[Position]) -> list[Cards]:
    """All the piles of the first position, and of each further one those that differ."""
    shown: list[Cards] = []
    before: Cards = {}
    for after in map(cards_of, positions):
        shown.append({id_: cards for id_, cards in after.items() if cards != before.get(id_)})
        before = after
    return shown


def deal_flights(position: Position) -> list[tuple[str, str]]:
    """From where to where a deal would take each card, though it may not be allowed just yet."""
    family = position.variant.family
    if not position.stock:
        return [] if family.deal_fault(position) else [(str(WASTE), STOCK)] * len(position.waste)
    count = len(family.deal(position).moved)
    targets = [WASTE] * count if family.has_waste else [Pile(Area.COLUMN, n) for n in range(count)]
    return [(STOCK, str(pile)) for pile in targets]
