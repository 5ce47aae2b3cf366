"""The strategy of a family that brings a space and some habits, and leaves the rest to plans."""

from collections.abc import Collection
from random import Random
from typing import ClassVar

from engine.coach.proofs import DeadEnd, Lock
from engine.model.cards import BLANK
from engine.model.moves import Move, Offer
from engine.model.position import Position, Variant
from engine.players.planner import Habits, best_plan, play_out
from engine.players.strategy import Strategy
from engine.players.trials import Standards, Trial
from engine.rules import after_turns, offers, play, useful_moves
from engine.rules.foundations import moves_home
from engine.solver.plain_space import PlainSpace
from engine.solver.space import SightSpace, Space, after_offer

_LOOKAHEAD = 12  # positions: a warning looks a few moves ahead, and is not the solver


class PlanningStrategy(Strategy):
    space_type: ClassVar[type[SightSpace]]
    careless: Habits
    careful: Habits
    hinting: Habits
    glance = 1000

    def __init__(self, variant: Variant) -> None:
        self.space: SightSpace = self.space_type(variant)
        # A deal that only the tuned player wins is not fair: one who thinks far less must win too.
        casual = Trial(self.casual_wins, 0.6, lead=1.9, slack=0.55)
        careful = Trial(self.careful_wins, 0.8, lead=0.9, slack=0.7)
        testing = Trial(self.careless_wins, 0.4, lead=1.5, slack=0.5, fewer=True)
        share = self.careless_share(variant)
        lucky = [Trial(self.careless_wins, share, lead=1.5, slack=0.9)] * bool(share)
        self.standards = Standards(
            fair=(*lucky, casual, careful),
            easy=(Trial(self.careless_wins, 0.75, lead=2.2, slack=0.7), careful),
            hard=(testing, careful, Trial(self.casual_wins, 0.3, lead=1, slack=0.8)),
            daily=(testing._replace(rate=0.7, lead=0.8), *lucky, casual, careful),
            candidates=2000,
        )

    def careless_share(self, variant: Variant) -> float:
        """Of its tries, how many even the careless player must win for a deal to be fair."""
        return 0.5

    def unpruned(self, position: Position) -> Space:
        return PlainSpace(position.variant)

    def careless_wins(self, position: Position, chance: Random) -> bool:
        return bool(play_out(self.space, position, self.careless, chance))

    def casual_wins(self, position: Position, chance: Random) -> bool:
        boards, depth, effort, whim, patience = self.careful
        habits = Habits(boards // 6, min(depth, 4), effort, whim * 3, patience)
        return bool(play_out(self.space, position, habits, chance))

    def careful_wins(self, position: Position, chance: Random) -> bool:
        return bool(play_out(self.space, position, self.careful, chance))

    def ranked(self, position: Position) -> list[Offer]:
        seen, space = position.veiled(), self.space

        def cost(offer: Offer) -> tuple[float, int]:
            return space.sight_cost(space.board_of(after_offer(seen, offer))), offer.turns

        return sorted(offers(position), key=cost)

    def suggest(self, position: Position, earlier: Collection[Position]) -> Offer | None:
        """A hop can take several taps, and its first must neither lead back nor lock the game."""
        if move := position.variant.family.safe_move(position):
            return Offer(move)
        seen, space = position.veiled(), self.space
        # No card is ever turned back down, so most of a game's past is out of reach.
        barred = {space.board_of(p.veiled()) for p in earlier if p.unseen == position.unseen}
        while plan := best_plan(space, space.board_of(seen), self.hinting, barred):
            offer = space.hop(seen, plan[0])[0]
            leads_back = space.board_of(after_offer(seen, offer)) in barred
            if not leads_back and not self.lock_after(after_turns(seen, offer), offer.move):
                return offer
            barred.add(plan[0])
        return None

    def lock(self, position: Position) -> Lock | None:
        return DeadEnd() if self.leads_nowhere(position.veiled()) else None

    def lock_after(self, position: Position, move: Move) -> Lock | None:
        return DeadEnd() if self.leads_nowhere(play(position.veiled(), move)) else None

    def leads_nowhere(self, seen: Position) -> bool:
        return self.space.is_dead_end(self.space.board_of(seen)) or _soon_ends(seen)

    def finish(self, position: Position) -> tuple[Move, ...] | None:
        if position.unseen or position.won:
            return None
        moves: list[Move] = []
        while not position.won:
            move = self.homeward(position)
            if move is None:
                return None
            moves.append(move)
            position = play(position, move)
        return tuple(moves)

    def homeward(self, position: Position) -> Move | None:
        """Finish's next move, which must be a gain for good: the lowest card to its foundation."""
        lowest = min(moves_home(position), key=lambda each: each[0].rank, default=None)
        return lowest[1] if lowest else None


def _soon_ends(seen: Position) -> bool:
    """Whether every way on soon ends, with no win and no card turned up."""
    if seen.won or _shows_blank(seen):
        return False
    reached, waiting = {seen}, [seen]
    while waiting:
        moves = useful_moves(position := waiting.pop())
        if len(moves) > _LOOKAHEAD:
            return False
        for after in (play(position, move) for move in moves):
            if after in reached:
                continue
            if len(reached) == _LOOKAHEAD or after.won or _shows_blank(after):
                return False
            reached.add(after)
            waiting.append(after)
    return True


def _shows_blank(position: Position) -> bool:
    return BLANK in position.cards_in_sight()
