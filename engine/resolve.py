"""Matches what was typed against the legal moves of a position."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.cards import KING, Card, Suit
from engine.errors import AmbiguousMove, IllegalMove, MoveError, Rule, UnreadableMove
from engine.moves import CardMove, ColumnMove, Deal, Move, ReserveMove
from engine.notation import InColumn, InReserve, Phrase, read_phrase, read_written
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
    if written := read_written(text):
        check(position, written)
        return written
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
        return _misfit(card, target)
    if card.parent is None:
        return IllegalMove(Rule.NO_EMPTY_COLUMN, card)
    return IllegalMove(_why_no_parent(position, card.parent, pickups), card, card.parent)


def _misfit(card: Card, onto: Card) -> IllegalMove:
    return IllegalMove(Rule.KING_ON_CARD if card.rank == KING else Rule.WRONG_PARENT, card, onto)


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
    position: Position | None = None  # for an ambiguous move, if its candidates name no hidden card


def play_typed(position: Position, texts: Sequence[str]) -> list[Step]:
    """Plays all the moves or raises RefusedLine, which gives no hidden card away."""
    for index, text in enumerate(texts):
        try:
            read_written(text) or read_phrase(text)
        except UnreadableMove as error:
            raise RefusedLine(index, error) from None
    made: list[Step] = []
    current = position
    for text in texts:
        outcome = _attempt(current, text)
        if isinstance(outcome, MoveError):
            refused = _refusal_as_seen(position, texts)
            raise replace(refused, position=refused.position and current)
        made.append(outcome)
        current = outcome.after
    return made


def _attempt(position: Position, text: str) -> Step | MoveError:
    try:
        return step(position, parse_move(position, text))
    except MoveError as error:
        return error


# Stands for each card that the player has not seen. It goes on no card, and takes none.
_BLANK = Card(KING * 2, Suit.SPADES)
_MISFITS = {Rule.WRONG_PARENT, Rule.KING_ON_CARD, Rule.KINGS_ONLY, Rule.NO_EMPTY_COLUMN}
_BEYOND_MENDING = {
    *(Rule.NO_STOCK, Rule.STOCK_DEALT, Rule.NO_RESERVE, Rule.NO_SUCH_SLOT, Rule.EMPTY_SLOT),
    *(Rule.NO_SUCH_COLUMN, Rule.ROWS_START_AT_ONE),
}


def _refusal_as_seen(position: Position, texts: Sequence[str]) -> RefusedLine:
    """Plays a line that failed again, with blanks for the unseen cards, so that none can leak.

    Each move is also tried with each card that a blank may be. Once that makes a difference, even
    the place of the failure would tell of a hidden card.
    """
    columns = list(zip(position.columns, position.hidden, strict=True))
    unseen = sorted({*position.stock, *(card for column, n in columns for card in column[:n])})
    seen = replace(
        position,
        columns=tuple((_BLANK,) * n + column[n:] for column, n in columns),
        stock=(_BLANK,) * len(position.stock),
    )
    for index, text in enumerate(texts):
        phrase, outcome = read_phrase(text), _attempt(seen, text)
        matters = isinstance(phrase, Deal) or _BLANK in seen.cards_in_sight()
        others = [_attempt(_filled(seen, card), text) for card in unseen if matters]
        same = all(_gist(other) == _gist(outcome) for other in others)
        if isinstance(outcome, IllegalMove):
            cause = _gist(outcome) if same else _sure_misfit(seen, phrase, [outcome, *others])
            if isinstance(cause, MoveError):
                return RefusedLine(index, cause)
            break
        if not same or _may_join_blanks(seen, phrase):
            break
        if isinstance(outcome, MoveError):
            return RefusedLine(index, outcome, None if _names_blank(seen, outcome) else seen)
        seen = outcome.after
        if any(isinstance(each, Step) and each.finished != outcome.finished for each in others):
            index += 1  # a blank may have finished a run
            break
    return _sure_failure(seen, texts, index) or RefusedLine(
        index, IllegalMove(Rule.DEPENDS_ON_UNSEEN)
    )


def _filled(seen: Position, card: Card) -> Position:
    def fill(cards: tuple[Card, ...]) -> tuple[Card, ...]:
        return tuple(card if each == _BLANK else each for each in cards)

    return replace(seen, columns=tuple(map(fill, seen.columns)), stock=fill(seen.stock))


def _gist(outcome: Step | MoveError) -> Move | MoveError:
    if isinstance(outcome, IllegalMove) and outcome.rule == Rule.SAME_COLUMN:
        return IllegalMove(Rule.SAME_COLUMN)
    return outcome.move if isinstance(outcome, Step) else outcome


def _may_join_blanks(seen: Position, phrase: Phrase | Deal) -> bool:
    """Whether a move could put one blank on another, which filling them all alike cannot show."""
    if isinstance(phrase, Deal) or not isinstance(phrase.source, InColumn):
        return False
    ends = [
        column[-1:]
        for index, column in enumerate(seen.columns)
        if index != phrase.source.column
        and (not isinstance(phrase.target, InColumn) or index == phrase.target.column)
    ]
    picked = [moving_card(seen, move) for move in _pickups(seen, phrase.source)]
    return _BLANK in picked and (_BLANK,) in ends


def _names_blank(seen: Position, error: MoveError) -> bool:
    return not isinstance(error, AmbiguousMove) or any(
        _BLANK in (made.moved[0], made.onto) for made in (step(seen, m) for m in error.candidates)
    )


def _sure_misfit(
    seen: Position, phrase: Phrase | Deal, outcomes: list[Step | MoveError]
) -> IllegalMove | None:
    """The cause, for a move that fails whatever the blanks are, though not in the same words."""
    errors = [each for each in outcomes if isinstance(each, IllegalMove)]
    if isinstance(phrase, Deal) or len(errors) < len(outcomes) or _may_join_blanks(seen, phrase):
        return None
    source, target, as_seen = phrase.source, phrase.target, errors[0]
    if isinstance(target, InColumn) and as_seen.other == _BLANK:
        return IllegalMove(Rule.FITS_NO_UNSEEN, column=target.column)
    if isinstance(source, InColumn) and as_seen.card == _BLANK:
        return IllegalMove(Rule.FITS_NO_UNSEEN, column=source.column)
    if isinstance(target, InColumn) and seen.columns[target.column][-1:] == (_BLANK,):
        return None
    return next((each for each in errors if each.rule in _MISFITS), None)


def _sure_failure(seen: Position, texts: Sequence[str], start: int) -> RefusedLine | None:
    """A later move that fails however those before it turn out."""
    for index, text in enumerate(texts[start:], start):
        phrase, outcome = read_phrase(text), _attempt(seen, text)
        if isinstance(outcome, IllegalMove) and outcome.rule in _BEYOND_MENDING:
            return RefusedLine(index, outcome)
        match phrase:
            case Deal():
                seen = replace(seen, stock=())
            case Phrase(Card() as card, Card() as onto) if not card.goes_on(onto):
                return RefusedLine(index, _misfit(card, onto))
            case Phrase(InColumn(source), InColumn(target)) if source == target:
                return RefusedLine(index, IllegalMove(Rule.SAME_COLUMN))
    return None
