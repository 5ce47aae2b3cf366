"""The rules again, on compact columns."""

from collections.abc import Iterator

from engine.model.builds import Build
from engine.solver.piles import HOME, Shift
from engine.solver.space import GAP, Board
from engine.solver.yukon.board import Columns, Wanted, cut, takes_table


class Mover:
    def __init__(self, build: Build) -> None:
        self.takes = takes_table(build)
        self._either_way = build is Build.EITHER_WAY

    def shifts(self, wanted: Wanted, columns: Columns) -> Iterator[Shift]:
        """All but those to a second empty column or between two, which only reorder a board."""
        cells, takes, spaces = GAP + GAP.join(columns), self.takes, 0
        for target, column in enumerate(columns):
            if column:
                last = column[-1]
                if last in wanted:
                    yield target, len(column) - 1, HOME
            elif spaces:
                continue
            else:
                last, spaces = 0, 1
            for card in takes[last]:
                if (at := cells.find(card)) > 0 and card not in column and (last or cells[at - 1]):
                    source = cells.count(0, 1, at)
                    yield source, columns[source].find(card), target

    def after(self, wanted: Wanted, columns: Columns, shift: Shift) -> Board:
        source, row, target = shift
        columns, column = columns.copy(), columns[source]
        columns[source] = left = cut(column, row)
        if target == HOME:
            return self.settled(with_home(wanted, column[-1]), columns)
        columns[target] += column[row:]
        if column[-1] in wanted or (left and left[-1] in wanted):
            return self.settled(wanted, columns)
        columns.sort()
        return wanted + GAP + GAP.join(columns)

    def settled(self, wanted: Wanted, columns: Columns) -> Board:
        wanted = self.send_home(wanted, columns)
        columns.sort()
        return wanted + GAP + GAP.join(columns)

    def send_home(self, wanted: Wanted, columns: Columns) -> Wanted:
        """Takes the safe cards off `columns`. A safe card stays safe, so any order will do."""
        before = b""
        while wanted != before:
            before = wanted
            for index, column in enumerate(columns):
                while column and column[-1] in wanted and self._is_safe(wanted, column):
                    wanted = with_home(wanted, column[-1])
                    columns[index] = column = cut(column, len(column) - 1)
        return wanted

    def _is_safe(self, wanted: Wanted, column: bytes) -> bool:
        card = column[-1]
        for child in self.takes[card]:
            if child >= wanted[child >> 4]:
                return self._either_way and len(column) > 1 and column[-2] == child
        return True


def with_home(wanted: Wanted, card: int) -> Wanted:
    return wanted.replace(bytes((card,)), bytes((card + 1,)))
