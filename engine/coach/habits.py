"""Kinds of move that often cost a game, as the rules and the cards in sight tell them."""

from enum import Enum, auto

from engine.coach.locks import lock_after
from engine.coach.reasons import longest_chain
from engine.model.moves import WASTE, Area, CardMove, Deal, Offer
from engine.model.position import Goal, Position, Step
from engine.rules import after_turns, moving_card, step, useful_moves


class Habit(Enum):
    DEALS_PAST_A_TURN = auto()  # with a card still to turn up
    DEALS_PAST_A_JOIN = auto()  # with a card still to join to its suit
    DEALS_PAST_A_CARD = auto()  # of a layout, that could be played
    SHORT_CHAIN = auto()  # a card of a layout, though more could follow another
    LAST_CELL = auto()
    EARLY_HOME = auto()  # a card that others may need
    OFF_SUIT = auto()  # onto another suit, though its own was free or under it
    SPENDS_COLUMN = auto()  # the last empty one, with no card turned up for it
    PASSES_A_TURN = auto()  # any other move, while one would turn up a card


def habit_of(position: Position, offer: Offer) -> Habit | None:
    seen, family = position.veiled(), position.variant.family
    move, before = offer.move, after_turns(seen, offer)
    others = [
        step(seen, each)
        for each in useful_moves(seen)
        if each != move and not isinstance(each, Deal)
    ]
    made = step(before, move)
    if family.goal is Goal.LAYOUT:
        if isinstance(move, Deal):
            return Habit.DEALS_PAST_A_CARD if others else None
        longer = any(longest_chain(each.after) > longest_chain(made.after) for each in others)
        return Habit.SHORT_CHAIN if longer else None

    def is_sound(other: Step) -> bool:
        return not lock_after(position, other.move)

    could_turn = not made.turned_up and any(each.turned_up and is_sound(each) for each in others)
    if isinstance(move, Deal):
        if could_turn:
            return Habit.DEALS_PAST_A_TURN
        could_join = family.goal is Goal.RUNS and any(
            _joins_suit(seen, each) and is_sound(each) for each in others
        )
        return Habit.DEALS_PAST_A_JOIN if could_join else None
    if made.turned_up or made.finished or move == family.safe_move(seen):
        return None
    return _of_a_card(before, move, made, others) or (Habit.PASSES_A_TURN if could_turn else None)


def _of_a_card(before: Position, move: CardMove, made: Step, others: list[Step]) -> Habit | None:
    family, card, area = before.variant.family, moving_card(before, move), move.destination.area
    if area is Area.RESERVE:
        return None if None in made.after.reserve else Habit.LAST_CELL
    if area is Area.FOUNDATION:
        is_early = move.origin != WASTE and not family.is_safe(before, move.origin, card)
        return Habit.EARLY_HOME if is_early else None
    if made.onto is None:
        is_needed = before.variant.kings_only or (before.stock and family.deal_fault(before))
        is_spent = any(before.hidden) and not is_needed and () not in made.after.columns
        return Habit.SPENDS_COLUMN if is_spent else None
    if family.goal is Goal.RUNS and not card.goes_on(made.onto):
        had_a_place = any(each.moved == made.moved and _joins_suit(before, each) for each in others)
        return Habit.OFF_SUIT if had_a_place or _lies_in_suit(before, move) else None
    return None


def _lies_in_suit(position: Position, move: CardMove) -> bool:
    cards = position.cards(move.origin)
    return move.row > 0 and cards[move.row].goes_on(cards[move.row - 1])


def _joins_suit(position: Position, made: Step) -> bool:
    move = made.move
    fits = made.onto is not None and made.moved[0].goes_on(made.onto)
    return fits and isinstance(move, CardMove) and not _lies_in_suit(position, move)
