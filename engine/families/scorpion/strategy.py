"""Scorpion's strategy, all of it tuned to these rules."""

from collections.abc import Collection
from random import Random

from engine.coach.proofs import Lock
from engine.families.scorpion.coach import locks
from engine.families.scorpion.coach.finish import finish
from engine.families.scorpion.coach.hint import suggest
from engine.families.scorpion.coach.ranking import ranked_moves
from engine.families.scorpion.players.standards import careless_wins, standards_of
from engine.families.scorpion.solver.space import ScorpionSpace
from engine.families.space import Space
from engine.families.strategy import Strategy
from engine.moves import Move, Offer
from engine.position import Position
from engine.variants import Variant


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
