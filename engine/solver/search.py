"""Explores every board that can be reached and is not pruned, each once."""

from array import array

from engine.solver.frontier import Frontier
from engine.solver.space import Board, Space


class Search:
    """A node is a board's number, in order of discovery."""

    def __init__(self, space: Space, start: Board) -> None:
        self._space = space
        self._boards = [start]
        self._seen = {start}
        self._parents = array("i", [-1])
        self._depths = [0]
        self._frontier = Frontier(self._depths, space.patience, space.stage_cost)
        self._frontier.add(0, space.cost(start))
        self._widened = 0  # the nodes before this one have had their long shots tried

    @property
    def full(self) -> bool:
        return len(self._boards) >= self._space.max_boards

    @property
    def exhausted(self) -> bool:
        return not self._frontier and self._widened == len(self._boards)

    def explore(self) -> list[Board] | None:
        """Explores one board. Returns the boards from the start to a win, if it finds one."""
        space, boards, seen = self._space, self._boards, self._seen
        if self._frontier:
            node = self._frontier.pop()
            if space.is_won(boards[node]):
                return self._path_to(node)
            children = space.successors(boards[node])
        else:
            node, self._widened = self._widened, self._widened + 1
            children = space.long_shots(boards[node])
        depth = self._depths[node] + 1
        effort = depth * space.hop_cost
        for child in children:
            if child not in seen:
                seen.add(child)
                self._frontier.add(len(boards), space.cost(child) + effort)
                boards.append(child)
                self._parents.append(node)
                self._depths.append(depth)
        if not space.has_long_shots:
            self._widened = len(boards)
        return None

    def _path_to(self, node: int) -> list[Board]:
        path = []
        while node >= 0:
            path.append(self._boards[node])
            node = self._parents[node]
        return path[::-1]
