"""Short, stable text for cards, positions and moves. Databases and buttons hold these."""

import re
from collections.abc import Iterable
from string import ascii_letters, digits

from engine.cards import KING, Card, Suit
from engine.moves import DEAL, ColumnMove, Move, ReserveMove
from engine.position import Position
from engine.variants import Variant

_DECK = [Card(rank, suit) for suit in Suit for rank in range(1, KING + 1)]
_CARDS = dict(zip(ascii_letters, _DECK, strict=True))
_LETTERS = {card: letter for letter, card in _CARDS.items()}
_PLAYED_SLOT = "-"
_MOVE = re.compile(r"([0-9])([a-zA-Z])([0-9])|r([0-9])([0-9])|deal")


def pack_cards(cards: Iterable[Card]) -> str:
    return "".join([_LETTERS[card] for card in cards])


def unpack_cards(text: str) -> tuple[Card, ...]:
    return tuple([_CARDS[letter] for letter in text])


def pack_position(position: Position) -> str:
    columns = zip(position.hidden, position.columns, strict=True)
    return "/".join(
        (
            ",".join(digits[hidden] + pack_cards(column) for hidden, column in columns),
            pack_cards(position.stock),
            "".join(_LETTERS[card] if card else _PLAYED_SLOT for card in position.reserve),
            "".join(position.runs),
        )
    )


def unpack_position(variant: Variant, text: str) -> Position:
    tableau, stock, reserve, runs = text.split("/")
    columns = tableau.split(",")
    return Position(
        variant,
        tuple(unpack_cards(column[1:]) for column in columns),
        tuple(int(column[0]) for column in columns),
        unpack_cards(stock),
        tuple(_CARDS.get(letter) for letter in reserve),
        tuple(Suit(letter) for letter in runs),
    )


def pack_move(move: Move) -> str:
    if isinstance(move, ColumnMove):
        return f"{move.source}{ascii_letters[move.row]}{move.target}"
    return f"r{move.slot}{move.target}" if isinstance(move, ReserveMove) else "deal"


def unpack_move(text: str) -> Move:
    """Raises ValueError."""
    match = _MOVE.fullmatch(text)
    if match is None:
        raise ValueError("not a packed move")
    if match[1]:
        return ColumnMove(int(match[1]), ascii_letters.index(match[2]), int(match[3]))
    return ReserveMove(int(match[4]), int(match[5])) if match[4] else DEAL


def pack_line(moves: Iterable[Move]) -> str:
    return " ".join(map(pack_move, moves))


def unpack_line(text: str) -> tuple[Move, ...]:
    return tuple(map(unpack_move, text.split()))
