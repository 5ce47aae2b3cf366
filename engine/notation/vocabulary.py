"""Every word of a typed move, as `typing_noise.normalise` leaves it."""

from engine.model.cards import RANK_CODES, Suit
from engine.model.moves import Area

_RANK_NAMES = "ace two three four five six seven eight nine ten jack queen king"
RANKS = {"10": 10} | {
    word: rank
    for words in (_RANK_NAMES.split(), RANK_CODES.lower())
    for rank, word in enumerate(words, start=1)
}
SUIT_LETTERS = {suit.lower(): suit for suit in Suit}
SUIT_NAMES = {
    word: suit for suit in Suit for word in (suit.name.lower(), suit.name.lower()[:-1], suit.symbol)
}
AREAS = {
    Area.COLUMN: ("column", "col", "c"),
    Area.RESERVE: ("reserve", "r", "free cell", "freecell", "free", "cells", "cell", "fc"),
    Area.FOUNDATION: ("foundations", "foundation", "home", "f"),
    Area.WASTE: ("waste pile", "waste", "discard", "w"),
    Area.PLACE: ("place", "p"),
}
EMPTY_COLUMN = ("empty column", "empty", "space")
DEAL_WORDS = frozenset(
    {"d", "deal", "stock", "draw", "flip", "turn", "redeal", "recycle"}
    | {"deal the stock", "turn the waste over"}
)

MOVE = ("move",)
FROM = "from"
ONTO = ("onto", "into", "on", "to")
OF = ("of",)
ROW = ("row",)
ARTICLES = ("the", "an", "a", "its")
