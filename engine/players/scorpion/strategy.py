"""Scorpion's strategy, all of it tuned to these rules."""

from collections.abc import Collection
from random import Random

from engine.coach.proofs import Lock
from engine.model.moves import Move, Offer
from engine.model.position import Position, Variant
from engine.players.scorpion import locks
from engine.players.scorpion.finish import finish
from engine.players.scorpion.hint import suggest
from engine.players.scorpion.ranking import ranked_moves
from engine.players.scorpion.standards import careless_wins, standards_of
from engine.players.strategy import Strategy
from engine.solver.scorpion.space import ScorpionSpace
from engine.solver.space import Space


class ScorpionStrategy(Strategy):
    glance = 1000

    def __init__(self, variant: Variant) -> None:
        self.space, self.standards = ScorpionSpace(variant), standards_of(variant)

    def unpruned(self, position: Position) -> Space:
        return ScorpionSpace(position.variant, pruning=False)

    def ranked(self, position: Position) -> list[Offer]:
        return [Offer(move) for move in ranked_moves(position)]

    def suggest(self, position: Position, earlier: Collection[Position]) -> Offer | None:
        move = suggest(position, earlier)
        return Offer(move) if move else None

    def lock(self, position: Position) -> Lock | None:
        return locks.visible_lock(position)

    def lock_after(self, position: Position, move: Move) -> Lock | None:
        return locks.lock_after(position, move)

    def finish(self, position: Position) -> tuple[Move, ...] | None:
        return finish(position)

    def careless_wins(self, position: Position, chance: Random) -> bool:
        return careless_wins(position, chance)
