"""The careful player's next move, planned on the visible cards alone."""

from collections.abc import Collection

from engine.model.moves import Move
from engine.model.position import Position
from engine.players.scorpion.careful import best_plan
from engine.players.scorpion.locks import lock_after
from engine.players.scorpion.sight import veiled
from engine.players.scorpion.taste import Judge, practised
from engine.solver.scorpion.board import Board, Piles, board_of, piles_of
from engine.solver.scorpion.shifts import public_move, shifted, useful_shifts

HINT_POSITIONS = 1500


def suggest(position: Position, earlier: Collection[Position] = ()) -> Move | None:
    """Never a move back to one of `earlier`, even with its columns in another order."""
    variant, piles, unseen = position.variant, piles_of(position), position.unseen

    def as_seen(piles: Piles) -> Board:
        return board_of(variant, veiled(variant, piles))

    # No card is ever turned back down, so most of a game's past is out of reach.
    barred = {as_seen(piles_of(before)) for before in earlier if before.unseen <= unseen}
    seen = veiled(variant, piles)
    onward = []
    for shift in useful_shifts(variant, seen):
        if as_seen(shifted(piles, shift)) in barred:
            barred.add(board_of(variant, shifted(seen, shift)))
        else:
            onward.append(shift)
    if not onward:
        return None
    judge = Judge(practised(variant))
    plan = best_plan(variant, seen, judge, positions=HINT_POSITIONS, barred=barred)
    best = (plan or onward)[0]
    # The plan's weights see a risk of locking cards, but now and then miss the certainty.
    if lock_after(position, public_move(position, best)) and (
        safe := [
            shift for shift in onward if not lock_after(position, public_move(position, shift))
        ]
    ):
        barred |= {board_of(variant, shifted(seen, shift)) for shift in onward if shift not in safe}
        plan = best_plan(variant, seen, judge, positions=HINT_POSITIONS // 5, barred=barred)
        best = (plan or safe)[0]
    return public_move(position, best)
