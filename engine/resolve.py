"""Matches what was typed against the legal moves of a position."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.cards import KING, Card
from engine.errors import AmbiguousMove, IllegalMove, MoveError, Rule, UnreadableMove
from engine.moves import CardMove, ColumnMove, Deal, Move, ReserveMove
from engine.notation import InColumn, InReserve, Phrase, read_phrase
from engine.position import Position
from engine.rules import (
    Step,
    check,
    check_column,
    legal_moves,
    moving_card,
    step,
    useful_moves,
)


def parse_move(position: Position, text: str) -> Move:
    """The one legal move that `text` means; raises a MoveError otherwise."""
    phrase = read_phrase(text)
    if isinstance(phrase, Deal):
        check(position, phrase)
        return phrase
    if position.won:
        raise IllegalMove(Rule.GAME_WON)
    if isinstance(phrase.target, InColumn):
        check_column(position, phrase.target.column)

    pickups = _pickups(position, phrase.source)
    if len(pickups) == 1 and isinstance(phrase.target, InColumn):
        move = pickups[0].aimed_at(phrase.target.column)
        check(position, move)
        return move

    for moves in (useful_moves, legal_moves):
        fitting = [
            move
            for move in moves(position)
            if not isinstance(move, Deal)
            and move.aimed_at(0) in pickups
            and _lands_on(position, move, phrase.target)
        ]
        if phrase.target is None:
            fitting = [move for move in fitting if position.columns[move.target]] or fitting
        if len(fitting) > 1:
            raise AmbiguousMove(tuple(fitting))
        if fitting:
            return fitting[0]
    raise _why_not(position, phrase, pickups)


def _all_pickups(position: Position) -> list[CardMove]:
    """A move for each card in sight, its target still to be chosen."""
    return [
        *(
            ColumnMove(source, row, 0)
            for source, column in enumerate(position.columns)
            for row in range(position.hidden[source], len(column))
        ),
        *(ReserveMove(slot, 0) for slot, card in enumerate(position.reserve) if card),
    ]


def _pickups(position: Position, source: Card | InColumn | InReserve) -> list[CardMove]:
    if isinstance(source, Card):
        found = [m for m in _all_pickups(position) if moving_card(position, m) == source]
        if not found:
            raise IllegalMove(Rule.NOT_IN_SIGHT, source)
        return found
    if isinstance(source, InReserve):
        pickup: CardMove = ReserveMove(source.slot, 0)
    elif source.row is not None:
        pickup = ColumnMove(source.column, source.row, 0)
    else:
        check_column(position, source.column)
        rows = range(position.hidden[source.column], len(position.columns[source.column]))
        if not rows:
            raise IllegalMove(Rule.EMPTY_COLUMN, column=source.column)
        return [ColumnMove(source.column, row, 0) for row in rows]
    moving_card(position, pickup)
    return [pickup]


def _lands_on(position: Position, move: CardMove, target: Card | InColumn | None) -> bool:
    if isinstance(target, InColumn):
        return move.target == target.column
    return target is None or position.columns[move.target][-1:] == (target,)


def _why_not(position: Position, phrase: Phrase, pickups: list[CardMove]) -> IllegalMove:
    source, target = phrase.source, phrase.target
    if isinstance(source, InColumn) and source.row is None:
        if isinstance(target, InColumn) and target.column == source.column:
            return IllegalMove(Rule.SAME_COLUMN)
        if isinstance(target, InColumn):
            target = next(reversed(position.columns[target.column]), None)
        return IllegalMove(Rule.NOTHING_FITS, other=target, column=source.column)

    card = moving_card(position, pickups[0])
    if isinstance(target, InColumn):
        # Twins all fail alike, but "the same column" is the least useful of their reasons.
        pickups.sort(key=lambda m: isinstance(m, ColumnMove) and m.source == target.column)
        try:
            check(position, pickups[0].aimed_at(target.column))
        except IllegalMove as refusal:
            return refusal
    if isinstance(target, Card) and not card.goes_on(target):
        return IllegalMove(
            Rule.KING_ON_CARD if card.rank == KING else Rule.WRONG_PARENT, card, target
        )
    if card.parent is None:
        return IllegalMove(Rule.NO_EMPTY_COLUMN, card)
    return IllegalMove(_why_no_parent(position, card.parent, pickups), card, card.parent)


def _why_no_parent(position: Position, parent: Card, pickups: list[CardMove]) -> Rule:
    if parent not in position.cards_in_sight():
        return Rule.PARENT_NOT_IN_SIGHT
    if parent in position.reserve:
        return Rule.PARENT_IN_RESERVE
    if all(
        isinstance(m, ColumnMove)
        and m.row > position.hidden[m.source]
        and position.columns[m.source][m.row - 1] == parent
        for m in pickups
    ):
        return Rule.ALREADY_IN_PLACE
    if any(column[-1:] == (parent,) for column in position.columns):
        return Rule.PARENT_IN_SAME_COLUMN
    return Rule.PARENT_COVERED


@dataclass
class RefusedLine(Exception):
    """One of several moves failed, so none is played."""

    index: int
    error: MoveError


def play_typed(position: Position, texts: Sequence[str]) -> list[Step]:
    """Plays all the moves or raises RefusedLine, which gives no hidden card away.

    Whether a move fits may hinge on a card that an earlier one uncovered. From the first such
    move on, every failure reads the same: its cause, or even its place, would tell of that card.
    """
    for index, text in enumerate(texts):
        try:
            read_phrase(text)
        except UnreadableMove as error:
            raise RefusedLine(index, error) from None
    made: list[Step] = []
    current, first_blind = position, None
    for index, text in enumerate(texts):
        outcome: Step | MoveError
        try:
            outcome = step(current, parse_move(current, text))
        except MoveError as error:
            outcome = error
        uncovered = current.unseen < position.unseen
        if first_blind is None and uncovered and _hinges_on_unseen(outcome, position):
            first_blind = index
        if isinstance(outcome, Step):
            made.append(outcome)
            current = outcome.after
        elif first_blind is None:
            raise RefusedLine(index, outcome)
        else:
            raise RefusedLine(first_blind, IllegalMove(Rule.DEPENDS_ON_UNSEEN))
    return made


def _hinges_on_unseen(outcome: Step | MoveError, shown: Position) -> bool:
    if isinstance(outcome, Step):
        named = [] if isinstance(outcome.move, Deal) else [outcome.moved[0]]
    elif isinstance(outcome, IllegalMove) and outcome.rule != Rule.NOTHING_FITS:
        named = [card for card in (outcome.card, outcome.other) if card]
    else:
        return True
    named += [card.parent for card in named[:1] if card.parent]
    in_sight, suits = shown.cards_in_sight(), shown.variant.suits
    # A card is safe only if no copy of it could be among those just uncovered.
    return any(
        in_sight.count(card) + shown.runs.count(card.suit) < suits.count(card.suit)
        for card in named
    )
