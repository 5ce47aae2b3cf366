"""How a game is played from the cards in sight. A family gives its habits, and what differs."""

from collections.abc import Callable, Collection
from functools import cached_property, partial
from random import Random

from engine.model.moves import Move, Offer
from engine.model.position import Position, Variant
from engine.players.planner import GameByTheRules, Habits, best_plan, wins
from engine.players.trials import Standards, Trial
from engine.rules import after_turns, offers, play
from engine.rules.foundations import moves_home
from engine.solver.space import Board, Space, after_offer
from engine.solver.spaces import space_of


class Strategy:
    """None of its answers depends on where an unseen card lies."""

    careless: Habits
    careful: Habits
    hinting: Habits
    lookahead = 12  # boards: a warning looks a few moves ahead, and is not the solver
    glance = 1000  # boards that the search explores in a few hundredths of a second
    review_boards = 20_000  # that one review may explore: a second or two

    def __init__(self, variant: Variant) -> None:
        self.variant, self.space = variant, space_of(variant)
        self.careless_space: Space = self.space

    @cached_property
    def standards(self) -> Standards:
        # A deal that only the tuned player wins is not fair: one who thinks far less must win too.
        casual = Trial(self.casual_wins, 0.6, lead=1.9, slack=0.55)
        careful = Trial(self.careful_wins, 0.8, lead=0.9, slack=0.7)
        testing = Trial(self.careless_wins, 0.4, lead=1.5, slack=0.5, fewer=True)
        share = self.careless_share(self.variant)
        lucky = [Trial(self.careless_wins, share, lead=1.5, slack=0.9)] if share else []
        return Standards(
            fair=(*lucky, casual, careful),
            easy=(Trial(self.careless_wins, 0.75, lead=2.2, slack=0.7), careful),
            hard=(testing, careful, Trial(self.casual_wins, 0.3, lead=1, slack=0.8)),
            daily=(testing._replace(rate=0.7, lead=0.8), *lucky, casual, careful),
            candidates=2000,
        )

    def careless_wins(self, position: Position, chance: Random) -> bool:
        """One game by the player who rates the levels."""
        space = self.careless_space
        return wins(space, GameByTheRules(space, position), self.careless, chance)

    def casual_wins(self, position: Position, chance: Random) -> bool:
        careful = self.careful
        habits = careful._replace(
            boards=careful.boards // 6, depth=min(careful.depth, 4), whim=careful.whim * 3
        )
        return wins(self.space, GameByTheRules(self.space, position), habits, chance)

    def careful_wins(self, position: Position, chance: Random) -> bool:
        return wins(self.space, GameByTheRules(self.space, position), self.careful, chance)

    def suggest(self, position: Position, earlier: Collection[Position]) -> Offer | None:
        """A plan's first tap. It never leads back, and locks the game only if all others do."""
        if move := position.variant.family.safe_move(position):
            return Offer(move)
        seen, space = position.veiled(), self.space
        start, past = space.board_of(seen), self.past(position, earlier)

        is_new = partial(self.leads_on, position, past)

        def is_sound(offer: Offer) -> bool:
            return is_new(offer) and not self.is_locked(after_turns(position, offer), offer.move)

        if not (plan := best_plan(space, start, self.hinting, past)):
            return None
        if is_sound(first := space.hop(seen, plan[0])[0]):
            return first
        taps = {board: space.hop(seen, board)[0] for board in space.choices(start)}
        unsound = {board for board, offer in taps.items() if not is_sound(offer)}
        if plan := best_plan(space, start, self.hinting, past | unsound):
            return taps[plan[0]]
        return next(filter(is_new, (first, *taps.values())), None)

    def leads_on(self, position: Position, past: set[Board], offer: Offer) -> bool:
        return self.space.board_of(after_offer(position, offer).veiled()) not in past

    def past(self, position: Position, earlier: Collection[Position]) -> set[Board]:
        """No card is ever turned back down, so most of a game's past is out of reach."""
        unseen = position.unseen
        return {self.space.board_of(each.veiled()) for each in earlier if each.unseen <= unseen}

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

    def careless_share(self, variant: Variant) -> float:
        """Of its tries, how many even the careless player must win for a deal to be fair."""
        return 0.5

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
