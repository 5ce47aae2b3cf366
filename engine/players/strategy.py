"""What can be told from the cards in sight with little search. A family gives what differs."""

from collections.abc import Callable

from engine.model.moves import Move, Offer
from engine.model.position import Position, Variant
from engine.players.planner import Eye, Habits
from engine.rules import offers, play
from engine.rules.foundations import moves_home
from engine.solver.space import Board, after_offer
from engine.solver.spaces import space_of


class Strategy:
    """None of its answers depends on where an unseen card lies."""

    best = Habits(Eye.FITTED, 1500, 40_000, patience=6, samples=20, sample_boards=6000)
    candidates = 600  # the most shuffles among which one deal is chosen: a few seconds' worth
    lookahead = 12  # boards: a warning looks a few moves ahead, and is not the solver
    glance = 1000  # boards that the search explores in a few hundredths of a second
    review_boards = 20_000  # that one review may explore: a second or two

    def __init__(self, variant: Variant) -> None:
        self.variant, self.space = variant, space_of(variant)

    def is_locked(self, position: Position, move: Move | None = None) -> bool:
        """Whether the game can be seen to be lost, now or after a move, whatever turns up."""
        space, is_lost = self.space, self.quick_proof(position)
        seen = play(position.veiled(), move) if move else position.veiled()
        start = space.board_of(seen)
        if is_lost(start):
            return True
        to_come = seen.stock and not seen.stock_seen and not seen.variant.family.deal_fault(seen)
        if to_come or space.shows_blank(start):
            return False
        reached, waiting = {start}, [start]
        while waiting:
            board = waiting.pop()
            onward = set(space.every_hop(board)) - reached
            reached |= onward
            if space.is_won(board) or len(reached) > self.lookahead:
                return False
            for after in onward:
                if not space.shows_blank(after):
                    waiting.append(after)
                elif not is_lost(after):
                    return False
        return True

    def quick_proof(self, position: Position) -> Callable[[Board], bool]:
        """Tells of a veiled board, from here on, that it is lost with no search."""
        return self.space.is_dead_end

    def ranked(self, position: Position) -> list[Offer]:
        """The offers, best first. It plans nothing: that is the hint's work."""
        seen, space = position.veiled(), self.space

        def cost(offer: Offer) -> tuple[float, int]:
            return space.sight_cost(space.board_of(after_offer(seen, offer))), offer.turns

        return sorted(offers(position), key=cost)

    def finish(self, position: Position) -> tuple[Move, ...] | None:
        """The moves that win by one plain rule, if the game is decided and not yet won."""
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
