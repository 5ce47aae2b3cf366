"""Chooses which position to explore next. Each one added comes out once, so no proof is lost."""

from collections import defaultdict
from heapq import heapify, heappop, heappush
from math import inf
from random import Random

_NODE_BITS = 24
_LAST_NODE = (1 << _NODE_BITS) - 1


class Frontier:
    """Best first, with restarts.

    A greedy search that has made a bad early move would stay among its consequences for ever. So
    when it stops improving, all that it holds is shelved, and it starts afresh from a random
    shelved position, more often than not one near the start.

    In a game of stages, costs that are `stage_cost` or more apart belong to different ones, and the
    cheapest comes first. Only that stage is shelved, and the search goes on with the next.
    """

    def __init__(self, depths: list[int], patience: int, stage_cost: int = 0) -> None:
        self._stage_cost = stage_cost
        self._full_patience = patience
        self._depths = depths  # by node
        self._heap: list[int] = []  # cheapest, then newest, first; one int each, to save memory
        self._shelves: defaultdict[int, list[int]] = defaultdict(list)  # by depth
        self._chance = Random(0)
        self._best: int | None = None
        self._patience = self._full_patience

    def __bool__(self) -> bool:
        return bool(self._heap or self._shelves)

    def add(self, node: int, cost: int) -> None:
        heappush(self._heap, cost << _NODE_BITS | _LAST_NODE - node)

    def pop(self) -> int:
        if not self._patience:
            self._shelve()
        if not self._heap:
            return self._restart()
        entry = heappop(self._heap)
        cost = entry >> _NODE_BITS
        self._patience -= 1
        if self._best is None or cost < self._best or 0 < self._stage_cost <= cost - self._best:
            self._best, self._patience = cost, self._full_patience
        return _LAST_NODE - (entry & _LAST_NODE)

    def _shelve(self) -> None:
        heap, self._heap = self._heap, []
        next_stage = (
            heap[0] + (self._stage_cost << _NODE_BITS) if heap and self._stage_cost else inf
        )
        for entry in heap:
            if entry >= next_stage:
                self._heap.append(entry)
            else:
                node = _LAST_NODE - (entry & _LAST_NODE)
                self._shelves[self._depths[node]].append(node)
        heapify(self._heap)

    def _restart(self) -> int:
        self._best, self._patience = None, self._full_patience
        depths = sorted(self._shelves)
        depth = depths[int(len(depths) * self._chance.random() ** 2)]
        shelf = self._shelves[depth]
        node = shelf.pop(int(len(shelf) * self._chance.random()))
        if not shelf:
            del self._shelves[depth]
        return node
