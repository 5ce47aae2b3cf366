"""Short, stable text for cards, positions and moves. Databases and buttons hold these."""

import re
from collections.abc import Iterable
from string import ascii_letters, digits, hexdigits

from engine.model.cards import BLANK, DECK, Card, Suit
from engine.model.moves import DEAL, Area, CardMove, Deal, Move, Offer, Pile, column_move
from engine.model.position import Position, Variant

_CARDS = dict(zip(ascii_letters + "?", (*DECK, BLANK), strict=True))
_LETTERS = {card: letter for letter, card in _CARDS.items()}
_PLAYED_SLOT = "-"
_SHORT_MOVE = re.compile(r"([0-9])([a-zA-Z])([0-9])|r([0-9])([0-9])")
_PILE = rf"([{''.join(Area)}])([0-9]{{0,2}})"
_ANY_MOVE = re.compile(rf"{_PILE}(?:\.([0-9]{{1,3}}))?{_PILE}")
_MOST_TURNS = 99


def pack_cards(cards: Iterable[Card]) -> str:
    return "".join([_LETTERS[card] for card in cards])


def unpack_cards(text: str) -> tuple[Card, ...]:
    return tuple([_CARDS[letter] for letter in text])


def pack_position(position: Position) -> str:
    columns = zip(position.hidden, position.columns, strict=True)
    parts = [
        ",".join(digits[hidden] + pack_cards(column) for hidden, column in columns),
        pack_cards(position.stock),
        "".join(_LETTERS[card] if card else _PLAYED_SLOT for card in position.reserve),
        "".join(position.runs),
    ]
    if position.foundations or position.waste:
        homes = "".join(hexdigits[count] for count in position.foundations)
        parts += [homes, pack_cards(position.waste), "seen" if position.stock_seen else ""]
    return "/".join(parts)


def unpack_position(variant: Variant, text: str) -> Position:
    tableau, stock, reserve, runs, *rest = text.split("/")
    homes, waste, seen = rest or ("", "", "")
    columns = tableau.split(",")
    return Position(
        variant,
        tuple(unpack_cards(column[1:]) for column in columns),
        tuple(int(column[0]) for column in columns),
        unpack_cards(stock),
        tuple(_CARDS.get(letter) for letter in reserve),
        tuple(Suit(letter) for letter in runs),
        tuple(map(hexdigits.index, homes)),
        unpack_cards(waste),
        bool(seen),
    )


def pack_move(move: Move) -> str:
    """`2g4` and `r14` are moves to a column. Any other is like `c2.6f1`, less each 0."""
    if isinstance(move, Deal):
        return "deal"
    (area, source), row, (to_area, target) = move.origin, move.row, move.destination
    if to_area is Area.COLUMN and max(source, target) < len(digits) and row < len(ascii_letters):
        if area is Area.COLUMN:
            return f"{source}{ascii_letters[row]}{target}"
        if area is Area.RESERVE:
            return f"r{source}{target}"
    return f"{area}{source or ''}{f'.{row}' if row else ''}{to_area}{target or ''}"


def unpack_move(text: str) -> Move:
    """Raises ValueError."""
    if match := _SHORT_MOVE.fullmatch(text):
        if match[1]:
            return column_move(int(match[1]), ascii_letters.index(match[2]), int(match[3]))
        return CardMove(Pile(Area.RESERVE, int(match[4])), 0, Pile(Area.COLUMN, int(match[5])))
    if match := _ANY_MOVE.fullmatch(text):
        area, source, row, to_area, target = match.groups()
        origin = Pile(Area(area), int(source or 0))
        return CardMove(origin, int(row or 0), Pile(Area(to_area), int(target or 0)))
    if text != "deal":
        raise ValueError("not a packed move")
    return DEAL


def pack_offer(offer: Offer) -> str:
    """With no turns, the same as its move."""
    return pack_move(offer.move) + (f"+{offer.turns}" if offer.turns else "")


def unpack_offer(text: str) -> Offer:
    """Raises ValueError."""
    move, _, turns = text.partition("+")
    if not 0 <= int(turns or 0) <= _MOST_TURNS:
        raise ValueError("not a packed offer")
    return Offer(unpack_move(move), int(turns or 0))


def pack_line(moves: Iterable[Move]) -> str:
    return " ".join(map(pack_move, moves))


def unpack_line(text: str) -> tuple[Move, ...]:
    return tuple(map(unpack_move, text.split()))
