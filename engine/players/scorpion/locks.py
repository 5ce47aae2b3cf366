"""Proves from the face-up cards alone that a game is lost, and names the cause."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from engine.coach.proofs import DeadEnd, Lack, Lock, Obstacle, Ring, Stranded, Wait
from engine.coach.spots import Spot, spot_at
from engine.model.cards import KING
from engine.model.moves import Area, Deal, Move, Pile
from engine.model.position import Position
from engine.players.scorpion.reach import Reach
from engine.players.scorpion.seen import Sight, shift_of
from engine.players.scorpion.sight import UNSEEN
from engine.rules import play
from engine.solver.scorpion.board import RANK, SINGLE, board_of, has_stock
from engine.solver.scorpion.shifts import useful_shifts

LONGEST_RING = 6
_LOOKAHEAD = 12  # positions


def visible_lock(position: Position) -> Lock | None:
    """Why the game is lost, whatever the unseen cards are. None proves nothing."""
    return _lock(position, Sight.of(position))


def lock_after(position: Position, move: Move) -> Lock | None:
    """The lock that could be foreseen: it uses no card that the move turns up or deals.

    Its spots are those after the move.
    """
    if isinstance(move, Deal):
        return None
    return _lock(play(position, move), Sight.of(position).after(shift_of(position, move)))


def _lock(position: Position, sight: Sight) -> Lock | None:
    reach = Reach(sight)
    if stranded := reach.stranded():
        return _ring(position, reach, stranded) or _worst_stranded(position, reach, stranded)
    return DeadEnd() if _leads_nowhere(sight) else None


def _leads_nowhere(sight: Sight) -> bool:
    """Tries every move. One that turns up a card must strand another, since the rest is unknown."""
    variant = sight.variant
    if has_stock(variant, sight.piles) or _shows_unseen(sight):
        return False
    seen, stack = {board_of(variant, sight.piles)}, [sight]
    while stack:
        sight = stack.pop()
        shifts = useful_shifts(variant, sight.piles)
        if not any(sight.piles) or len(shifts) > _LOOKAHEAD:
            return False
        for shift in shifts:
            after = sight.after(shift)
            if (board := board_of(variant, after.piles)) in seen:
                continue
            seen.add(board)
            if not _shows_unseen(after):
                stack.append(after)
            elif not Reach(after).stranded():
                return False
        if len(seen) > _LOOKAHEAD:
            return False
    return True


def _shows_unseen(sight: Sight) -> bool:
    return any(pile.endswith(SINGLE[UNSEEN]) for pile in sight.piles)


class _CellWait(NamedTuple):
    card: int
    parent: int
    obstacle: Obstacle
    blockers: list[int]


def _ring(position: Position, reach: Reach, stranded: list[int]) -> Ring | None:
    """The fewest cards that wait only for each other."""
    waits = {at: list(_waits_of(reach, at)) for at in stranded}
    queue = deque([wait] for at in stranded for wait in waits[at])
    while queue:
        ring = queue.popleft()
        members = {wait.card for wait in ring}
        missing = [at for wait in ring for at in wait.blockers if at not in members]
        if not missing:
            return Ring(tuple(_public_wait(position, reach, wait) for wait in ring))
        if len(members.union(missing)) <= LONGEST_RING:
            queue += ([*ring, wait] for wait in waits.get(missing[0], ()))
    return None


def _waits_of(reach: Reach, at: int) -> Iterator[_CellWait]:
    cells = reach.cells
    if not _has_one_parent(reach, at):
        return
    parent = cells.find(cells[at] + 1)
    if parent >= reach.spare:
        yield _CellWait(at, parent, Obstacle.IN_RESERVE, [parent])
    elif reach.held[parent + 1]:
        yield _CellWait(at, parent, Obstacle.COVERED, [parent + 1])
    if reach.carries(at, parent):
        between = range(at + 1, parent + 1)
        blockers = [b for b in between if reach.loose[b] or not _has_one_parent(reach, b)]
        yield _CellWait(at, parent, Obstacle.CARRIED, blockers)


def _has_one_parent(reach: Reach, at: int) -> bool:
    parent = reach.cells[at] + 1
    return reach.cells.count(parent) == 1 and parent not in reach.sight.unseen


def _public_wait(position: Position, reach: Reach, wait: _CellWait) -> Wait:
    card, parent, *blockers = (
        _spot(position, reach, at) for at in (wait.card, wait.parent, *wait.blockers)
    )
    return Wait(card, parent, wait.obstacle, tuple(blockers))


def _worst_stranded(position: Position, reach: Reach, stranded: list[int]) -> Stranded:
    """Prefers the card whose lack holds up the others."""
    cells = reach.cells

    def lack(at: int) -> Lack:
        if cells[at] & RANK == KING:
            return Lack.SPACE
        return Lack.FREE_PARENT if cells[at] + 1 in cells else Lack.UNSEEN_PARENT

    worst = min(stranded, key=lambda at: lack(at).value)
    parents = (at for at, card in enumerate(cells) if card == cells[worst] + 1)
    spots = tuple(_spot(position, reach, at) for at in parents)
    return Stranded(_spot(position, reach, worst), lack(worst), spots)


def _spot(position: Position, reach: Reach, at: int) -> Spot:
    pile = reach.cells.count(0, 0, at) - 1
    if at < reach.spare:
        return spot_at(position, pile, at - reach.cells.rfind(0, 0, at) - 1)
    reserve = [Spot(card, Pile(Area.RESERVE, n)) for n, card in enumerate(position.reserve) if card]
    return reserve[pile - len(position.columns)]
