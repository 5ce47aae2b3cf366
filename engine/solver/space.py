"""A family's game in the form that the search works on."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence

from engine.model.moves import Move, Offer
from engine.model.position import Position, Variant
from engine.rules import offers, play_on

Board = bytes  # a position, in a form that all positions with the same future share

GAP = b"\0"  # between its piles
SINGLE = [bytes([code]) for code in range(256)]


class Space(ABC):
    """The boards of a variant, and the hops between them.

    A hop is one or more offers, each followed by the safe moves. On the board of a veiled
    position, the blanks fit nothing.
    """

    patience = 30  # boards without a new best cost, before the search starts somewhere else
    hop_cost = 0  # added for each hop from the start, which trades speed for shorter lines
    stage_cost = 0  # in a game of stages, the least by which a later one costs more
    max_boards = 350_000  # bounds the memory of a search
    has_long_shots = False

    def __init__(self, variant: Variant) -> None:
        self.variant = variant

    @abstractmethod
    def board_of(self, position: Position) -> Board: ...

    @abstractmethod
    def is_won(self, board: Board) -> bool: ...

    def is_dead_end(self, board: Board) -> bool:
        """True only if it can be seen to be lost, with no search."""
        return False

    @abstractmethod
    def cost(self, board: Board) -> int:
        """How far it looks from a win. This only orders the search, and proves nothing."""

    @abstractmethod
    def successors(self, board: Board) -> Iterable[Board]:
        """With `long_shots`, these keep a win if the board has one."""

    def long_shots(self, board: Board) -> Iterable[Board]:
        """Hops that seldom help. The search tries them only when it has tried all the others."""
        return ()

    def choices(self, board: Board) -> Iterable[Board]:
        """The hops that a player considers."""
        return self.successors(board)

    def every_hop(self, board: Board) -> Iterable[Board]:
        """Enough to keep any win, whatever the blanks are."""
        return [*self.choices(board), *self.long_shots(board)]

    def sight_cost(self, board: Board) -> float:
        """How far it looks from a win, to a player."""
        return self.cost(board)

    def shows_blank(self, board: Board) -> bool:
        """Whether an unseen card has turned up."""
        return False

    def unpruned(self) -> "Space | None":
        """The same moves with no pruning, if it has a quicker way than the rules themselves."""
        return None

    def hop(self, position: Position, board: Board) -> list[Offer]:
        """The offers that lead to a board which is one hop away."""
        for offer in offers(position):
            if self.board_of(after_offer(position, offer)) == board:
                return [offer]
        raise AssertionError("no move makes that hop")

    def line(self, position: Position, path: Sequence[Board]) -> tuple[Move, ...]:
        """The moves along a path. Safe ones come where the bot would play them for the player."""
        position, moves = play_on(position)
        for board in self.straightened(path)[1:]:
            for offer in self.hop(position, board) if board != self.board_of(position) else ():
                position, played = play_on(position, offer.moves)
                moves += played
        return tuple(moves)

    def straightened(self, path: Sequence[Board]) -> list[Board]:
        """Always takes the hop that gets furthest along the path."""
        progress = {board: index for index, board in enumerate(path)}
        kept, at = [path[0]], progress[path[0]]
        while at < len(path) - 1:
            onward = (path[at + 1], *self.choices(path[at]))
            at = max(progress.get(board, 0) for board in onward)
            kept.append(path[at])
        return kept


def after_offer(position: Position, offer: Offer) -> Position:
    """With the safe moves that follow it."""
    return play_on(position, offer.moves)[0]
