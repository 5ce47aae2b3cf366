"""All that the solver, the coach and the dealer ask of a family, beyond its rules."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from random import Random

from engine.coach.proofs import Lock
from engine.model.moves import Move, Offer
from engine.model.position import Position
from engine.players.trials import Standards
from engine.solver.space import Space


class Strategy(ABC):
    """Only the spaces may look at an unseen card."""

    space: Space
    standards: Standards
    glance: int  # boards that the search explores in a few hundredths of a second
    review_boards = 20_000  # that one review may explore: a second or two

    @abstractmethod
    def unpruned(self, position: Position) -> Space:
        """For one search, to check the pruning against."""

    @abstractmethod
    def ranked(self, position: Position) -> list[Offer]:
        """The offers, best first. It plans nothing: that is the hint's work."""

    @abstractmethod
    def suggest(self, position: Position, earlier: Collection[Position]) -> Offer | None:
        """The careful player's next move, which never leads back to one of `earlier`."""

    @abstractmethod
    def lock(self, position: Position) -> Lock | None:
        """Why the game is lost, whatever the unseen cards are. None proves nothing."""

    @abstractmethod
    def lock_after(self, position: Position, move: Move) -> Lock | None:
        """The lock that could be foreseen: it uses no card that the move turns up or deals."""

    @abstractmethod
    def finish(self, position: Position) -> tuple[Move, ...] | None:
        """The moves that win by one plain rule, if the game is decided and not yet won."""

    @abstractmethod
    def careless_wins(self, position: Position, chance: Random) -> bool:
        """One game by the player who rates the levels."""
