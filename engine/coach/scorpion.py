"""Names the cause of a lock in Scorpion: cards that wait for each other, or a stranded one."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from engine.coach.proofs import BlockedCard, DeadEnd, Lack, Lock, Obstacle, Ring, Stranded
from engine.coach.spots import Spot, spot_at
from engine.model.cards import KING, Card
from engine.model.moves import Area, Pile
from engine.model.position import Position
from engine.players.scorpion.reach import Reach
from engine.solver.piles import RANK, encode, piles_of
from engine.solver.space import GAP

LONGEST_RING = 6


def cause_of(seen: Position, unseen: list[Card]) -> Lock:
    reach = Reach(seen.variant, GAP.join(piles_of(seen)), encode(unseen))
    if stranded := reach.stranded():
        return _ring(seen, reach, stranded) or _worst_stranded(seen, reach, stranded)
    return DeadEnd()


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
    return reach.cells.count(parent) == 1 and parent not in reach.unseen


def _public_wait(position: Position, reach: Reach, wait: _CellWait) -> BlockedCard:
    card, parent, *blockers = (
        _spot(position, reach, at) for at in (wait.card, wait.parent, *wait.blockers)
    )
    return BlockedCard(card, parent, wait.obstacle, tuple(blockers))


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
