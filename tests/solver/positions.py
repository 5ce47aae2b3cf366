"""Positions to test on, and a brute-force search that knows only the public rules."""

from functools import cache
from itertools import count, pairwise
from random import Random

import pytest

from engine.dealer import find_winnable
from engine.deals import opening
from engine.model.cards import ACE, KING, Card, Suit
from engine.model.position import Position
from engine.rules import legal_moves, play, steps, useful_moves
from engine.rules.scorpion import STOCK_COLUMNS
from engine.variants import VARIANTS
from tests.support.games import SCORPION_FAMILY, altered, quick_for

each_variant = pytest.mark.parametrize("variant", SCORPION_FAMILY.values(), ids=SCORPION_FAMILY)
# For slow tests: one with twins, one that fills columns freely, and one with a reserve.
some_variants = pytest.mark.parametrize(
    "variant", quick_for(["scorpion-2suits", "wasp", "three-blind-mice"], SCORPION_FAMILY)
)


def cards(text):
    return tuple(Card.from_code(code) for code in text.split())


def sequence(high, low):
    """`sequence("9S", "7S")` is "9S 8S 7S"."""
    first, last = Card.from_code(high), Card.from_code(low)
    return " ".join(Card(rank, first.suit).code for rank in range(first.rank, last.rank - 1, -1))


def layout(variant_id, *columns, spare=""):
    """Columns such as "5S KH | 9S", face down before the bar. Absent suits have left as runs."""
    variant = VARIANTS[variant_id]
    parts = [column.rpartition("|") for column in columns]
    piles = tuple(cards(down) + cards(up) for down, _, up in parts)
    runs = list(variant.suits)
    for card in sum(piles, cards(spare)):
        if card.rank == KING:
            runs.remove(card.suit)
    return Position(
        altered(variant, columns=len(columns)),
        piles,
        tuple(len(cards(down)) for down, _, _ in parts),
        stock=() if variant.family.has_reserve else cards(spare),
        reserve=cards(spare) if variant.family.has_reserve else (),
        runs=tuple(runs),
    )


def game(position, moves):
    return [position, *(made.after for made in steps(position, moves))]


def wander(position, chance, moves):
    """The positions of up to so many random moves."""
    positions = [position]
    while len(positions) <= moves and (choices := useful_moves(positions[-1])):
        positions.append(play(positions[-1], chance.choice(choices)))
    return positions


@cache
def won_game(variant, first_deal):
    deal = find_winnable(variant, count(first_deal))
    return game(opening(variant, deal.number), deal.line)


def played_position(variant, chance, deals):
    """Mid-game or late: part of a winning line, then random moves that may spoil it."""
    positions = won_game(variant, 5000 + 100 * chance.randrange(deals))
    return wander(chance.choice(positions[8:-3]), chance, chance.randint(1, 12))[-1]


def invented_position(variant, chance):
    """A small ending with what real games seldom keep so late: hidden cards, a stock, no room."""
    suits = chance.sample(variant.suits, len(Suit))
    left = chance.choice((1, 2, 2, 3))
    breaks = chance.uniform(0.3, 0.9) / left
    pieces = []
    for suit in suits[:left]:
        for rank in range(KING, ACE - 1, -1):
            if rank == KING or chance.random() < breaks:
                pieces.append([])
            pieces[-1].append(Card(rank, suit))
    spare = []
    if chance.random() < 0.5:
        for _ in range(chance.randint(1, 2) if variant.family.has_reserve else STOCK_COLUMNS):
            piece = chance.choice([piece for piece in pieces if piece])
            spare.append(piece.pop(chance.choice((0, -1))))
    chance.shuffle(pieces)

    width = chance.randint(STOCK_COLUMNS if spare else 2, 5)
    columns, hidden = [[] for _ in range(width)], [0] * width
    for piece in filter(None, pieces):
        index = chance.randrange(width)
        if len(columns[index]) <= 3 and chance.random() < 0.6:
            hidden[index] = len(columns[index])
        columns[index] += piece
    for column in columns:
        end = column[-KING:]
        if len(end) == KING and all(map(Card.goes_on, end[1:], end)):
            return invented_position(variant, chance)  # a finished run would have left
    return Position(
        altered(variant, columns=width),
        tuple(map(tuple, columns)),
        tuple(hidden),
        stock=() if variant.family.has_reserve else tuple(spare),
        reserve=tuple(spare) if variant.family.has_reserve else (),
        runs=tuple(suits[left:]),
    )


def brute_force(position, limit):
    """Whether any legal moves win; None if that takes more than `limit` positions to tell."""

    def key(position):
        columns = list(zip(position.hidden, position.columns, strict=True))
        fixed = STOCK_COLUMNS if position.stock else 0
        return (*columns[:fixed], *sorted(columns[fixed:]), position.stock, position.reserve)

    def joined(position):
        pairs = (pairwise(position.face_up(column)) for column in range(len(position.columns)))
        return KING * len(position.runs) + sum(b.goes_on(a) for each in pairs for a, b in each)

    seen, stack = {key(position)}, [position]
    while stack:
        position = stack.pop()
        if position.won:
            return True
        if len(seen) > limit:
            return None
        # Nothing is skipped: the order only lets a win turn up within the limit.
        for after in sorted((play(position, move) for move in legal_moves(position)), key=joined):
            if (found := key(after)) not in seen:
                seen.add(found)
                stack.append(after)
    return False


def assert_wins(position, line):
    for move in line:
        assert move in useful_moves(position)
        position = play(position, move)
    assert position.won


def seeded(*words):
    return Random(" ".join(map(str, words)))
