"""Makes a puzzle of a trap, with its theme and difficulty."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import log2
from random import Random

from engine.coach.costs import Price, cost_of
from engine.coach.locks import lock_after
from engine.coach.proofs import Ring
from engine.deals import opening
from engine.model.cards import KING
from engine.model.moves import DEAL, Move, Offer
from engine.model.position import Goal, Position, Variant
from engine.notation.packing import pack_position
from engine.puzzles.guessing import GAINS, Guess, appeal_of
from engine.puzzles.memory import is_soon_told
from engine.puzzles.puzzle import Puzzle, Theme
from engine.puzzles.traps import LONGEST_REFUTATION, SMALL_SEARCH, Loss, Trap, plausible_moves
from engine.review import GameReview
from engine.rules import play_all

MOST_WRONG = 3

# What makes a puzzle hard, in rating points. These are a judgement, and not fitted to people.
_EASIEST = 600
_PER_FURTHER_CHOICE = 200
_PER_MISLEADING_HABIT = 150
_PER_CARD_OF_A_LOCK = 100  # beyond the first two
_UNSEEN_AT_A_GLANCE = 300  # no cards show it: the moves have to be played out
_PER_DOUBLING_OF_THE_PROOF = 80


def compose(
    position: Position, deal: int, moves: Sequence[Move], trap: Trap, choices: Sequence[Move]
) -> Puzzle:
    """One of the `choices` is among the trap's wins, and the others among its losses."""
    (right,) = (move for move in choices if move in trap.wins)
    losses = {move: trap.losses[move] for move in choices if move != right}
    themes = {theme for move in losses for theme in _themes(position, move, right)}
    return Puzzle(
        position.variant,
        deal,
        tuple(moves),
        tuple(choices),
        (right, *trap.wins[right]),
        tuple(losses[move].line if move in losses else () for move in choices),
        Theme.TIME_TO_DEAL if right == DEAL else min(themes, key=list(Theme).index),
        difficulty(position, right, losses),
    )


def from_mistake(
    variant: Variant, deal: int, moves: Sequence[Move], review: GameReview
) -> Puzzle | None:
    """A game's turning point, if that is fair. It adds to the review only what takes no search."""
    why, played, ply = review.refutation, review.played, review.point.last_winnable
    if not (why and played and why.in_sight and why.end) or len(why.line) > LONGEST_REFUTATION:
        return None
    position, (right, *onward) = play_all(opening(variant, deal), moves[:ply]), review.point.line
    if not is_soon_told(position):
        return None
    losses = {played: Loss(why.line, SMALL_SEARCH)}
    for move in plausible_moves(position):
        if len(losses) < MOST_WRONG and move != played and lock_after(position, move):
            losses[move] = Loss((), 1)
    choices = [right, *losses]
    Random(pack_position(position)).shuffle(choices)
    return compose(position, deal, moves[:ply], Trap({right: tuple(onward)}, losses), choices)


def _themes(position: Position, move: Move, right: Move) -> Iterator[Theme]:
    yield Theme.BURIED
    if isinstance(lock_after(position, move), Ring):
        yield Theme.SUIT
    cost = cost_of(position, Offer(move))
    if move == DEAL:
        yield Theme.EARLY_DEAL
    elif position.variant.family.goal is Goal.LAYOUT:
        yield Theme.CHAIN
    elif cost and cost.price is Price.COLUMN:
        is_between_kings = _seats_a_king(position, move) and _seats_a_king(position, right)
        yield Theme.KING if is_between_kings else Theme.COLUMN
    elif cost and cost.price is Price.CELL and not cost.left:
        yield Theme.CELL
    elif cost and cost.price is Price.HOME:
        yield Theme.HOME


def _seats_a_king(position: Position, move: Move) -> bool:
    cost = cost_of(position, Offer(move))
    return bool(cost and cost.card and cost.price is Price.COLUMN and cost.card.rank == KING)


def difficulty(position: Position, right: Move, losses: dict[Move, Loss]) -> int:
    own, others = appeal_of(position, right), [appeal_of(position, move) for move in losses]
    habits = (*GAINS, Guess.FIRST_RANKED)
    misleading = sum(any(other[habit] > own[habit] for other in others) for habit in habits)
    points = (
        _EASIEST
        + _PER_FURTHER_CHOICE * (len(losses) - 1)
        + _PER_MISLEADING_HABIT * misleading
        + max(_depth(position, move, loss) for move, loss in losses.items())
    )
    return int(round(points, -1))


@lru_cache(maxsize=16)
def _depth(position: Position, move: Move, loss: Loss) -> float:
    lock = lock_after(position, move)
    if lock and lock.spots:
        return _PER_CARD_OF_A_LOCK * max(len(lock.spots) - 2, 0)
    return _UNSEEN_AT_A_GLANCE + _PER_DOUBLING_OF_THE_PROOF * log2(max(loss.explored, 1))
