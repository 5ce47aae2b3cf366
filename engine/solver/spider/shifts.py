"""Which packets can move where."""

from collections.abc import Iterator

from engine.solver.piles import FACE_DOWN, RANK, Piles, Shift, shifted
from engine.solver.spider.board import packets


def legal_shifts(piles: Piles, *, moves_parts: bool) -> Iterator[Shift]:
    columns = piles[:-1]
    empty = columns.count(b"")
    for source, column in enumerate(columns):
        for row, card, parts, _ in packets(column):
            for target, onto in enumerate(columns):
                fits = not onto or onto[-1] & RANK == (card & RANK) + 1
                if fits and parts <= (1 << empty - (not onto) if moves_parts else 1):
                    yield source, row, target


def promising_shifts(piles: Piles, *, moves_parts: bool) -> list[Shift]:
    """Those that a good player thinks of. Some take several moves: see `single_moves`."""
    columns = piles[:-1]
    takers: dict[int, list[int]] = {}  # by the rank that they take
    for target, column in enumerate(columns):
        if column:
            takers.setdefault((column[-1] & RANK) - 1, []).append(target)
    most = 1 << columns.count(b"")
    space = columns.index(b"") if most > 1 else None
    most_to_space = most // 2 if moves_parts else 1
    shifts = []
    for source, column in enumerate(columns):
        for row, card, parts, under in packets(column):
            if parts > most:
                break
            targets = takers.get(card & RANK, ())
            if under == card + 1:  # a suit is parted only to make a longer one
                for target in targets:
                    onto = columns[target]
                    if onto[-1] == under and _suited(onto) > _suited(column[:row]):
                        shifts.append((source, row, target))
                continue
            for target in targets:
                # Several moves are too many for going from one wrong suit to another.
                if (
                    parts == 1
                    or moves_parts
                    or columns[target][-1] == card + 1
                    or under & (FACE_DOWN | RANK) != (card & RANK) + 1
                ):
                    shifts.append((source, row, target))
            if row and space is not None and parts <= most_to_space:
                shifts.append((source, row, space))
    return shifts


def _suited(column: bytes) -> int:
    """How many cards of one suit end the column in sequence."""
    return next(count for count, p in enumerate(packets(column), start=1) if p.under != p.card + 1)


def single_moves(piles: Piles, shift: Shift) -> list[Shift]:
    """Carries a sequence onto a card one suit at a time, by way of the empty columns."""
    moves = []

    def carry(source: int, row: int, target: int | None) -> int:
        """With no target, to an empty column. Returns where it went."""
        nonlocal piles
        heads = [p.row for p in packets(piles[source]) if p.row > row and p.under != p.card + 1]
        if not heads:
            target = piles.index(b"") if target is None else target
            moves.append((source, row, target))
            piles = shifted(piles, moves[-1])
            return target
        helpers = piles[:-1].count(b"") - (target is None)
        aside = carry(source, heads[max(0, len(heads) - (1 << helpers - 1))], None)
        return carry(aside, 0, carry(source, row, target))

    carry(*shift)
    return moves
