from dataclasses import replace

from engine.deals import opening
from engine.rules import play, useful_moves
from engine.solver.piles import move_of, piles_of, shifted
from engine.solver.scorpion.board import board_of
from engine.solver.scorpion.shifts import useful_shifts
from engine.variants import SCORPION
from tests.solver.positions import each_variant, invented_position, seeded, wander, won_game


@each_variant
def test_compact_moves_are_the_public_ones(variant):
    chance = seeded("compact", variant.id)
    positions = won_game(variant, 5000)[::3]
    for _ in range(8):
        positions += wander(invented_position(variant, chance), chance, 8)
    for position in positions:
        piles = piles_of(position)
        moves = {move_of(position, shift): shift for shift in useful_shifts(variant, piles)}
        assert set(moves) == set(useful_moves(position))
        for move, shift in moves.items():
            assert shifted(piles, shift) == piles_of(play(position, move))


def swapped(position, one, other):
    order = list(range(len(position.columns)))
    order[one], order[other] = other, one
    return replace(
        position,
        columns=tuple(position.columns[index] for index in order),
        hidden=tuple(position.hidden[index] for index in order),
    )


def test_column_order_matters_only_under_the_stock():
    def board(position):
        return board_of(SCORPION, piles_of(position))

    start = opening(SCORPION, 1)
    dealt = replace(start, stock=())
    assert board(swapped(start, 3, 6)) == board(start)
    assert board(swapped(start, 0, 1)) != board(start)
    assert board(swapped(start, 2, 3)) != board(start)
    assert board(swapped(dealt, 0, 6)) == board(dealt)
