"""Where a move shows on the board."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from engine.coach.foresight import foresee
from engine.coach.locks import lock_after
from engine.coach.payoff import payoff_of
from engine.model.cards import BLANK
from engine.model.moves import DEAL, WASTE, Area, Deal, Move, Offer, Pile
from engine.model.position import Position
from engine.rules import after_turns, step, steps
from render.view import Arrow, BoardView, Cell, Location, Marks, Slot

_MOST_NUMBERED = 4  # moves of a line


def place_of(pile: Pile, row: int) -> Location:
    """What `Marks` calls a card of any pile."""
    if pile.area in (Area.COLUMN, Area.PLACE):
        return Cell(pile.number, row)
    return Slot(pile.number) if pile.area is Area.RESERVE else pile


def arrow(move: Move) -> Arrow:
    if isinstance(move, Deal):
        return Arrow(None)
    end = place_of(move.destination, 0)
    return Arrow(place_of(move.origin, move.row), end.column if isinstance(end, Cell) else end)


def offer_arrow(position: Position, offer: Offer) -> Arrow:
    """With turns, it names the card that they bring up; if that is unseen, it is only a deal."""
    if not offer.turns or isinstance(offer.move, Deal):
        return arrow(offer.move)
    card = after_turns(position.veiled(), offer).top(offer.move.origin)
    if card == BLANK:
        return arrow(DEAL)
    return replace(arrow(offer.move), source=None, card=card, turns=offer.turns)


def line_arrows(position: Position, line: Sequence[Offer]) -> tuple[Arrow, ...]:
    """A line's first moves, by where their cards lie now. Only a move to a column has a target."""
    arrows = []
    for tap in foresee(position, line[:_MOST_NUMBERED]):
        move, card, target = tap.offer.move, tap.card, None
        if card and not isinstance(move, Deal) and move.destination.area is Area.COLUMN:
            pile, row = (tap.onto.pile, tap.onto.row) if tap.onto else (move.destination, 0)
            # An arrow along its own column would hide the cards between.
            if pile.area is Area.COLUMN and pile != card.pile:
                target = Cell(pile.number, row)
        arrows.append(Arrow(place_of(card.pile, card.row) if card else None, target))
    return tuple(arrows)


def advice_marks(position: Position, line: Sequence[Offer]) -> Marks:
    """A line's first tap as a hint, and the moves that lead from it to its payoff."""
    if not line:
        return Marks()
    payoff = payoff_of(position, line)
    onward = line_arrows(position, payoff.line)[1:] if payoff else ()
    return Marks(hint=offer_arrow(position, line[0]), onward=onward)


def last_move_marks(before: Position, move: Move) -> Marks:
    """The marks for the board that follows `move`."""
    after = step(before, move).after
    if not isinstance(move, Deal):
        targets = [move.destination]
    elif before.variant.family.has_waste:
        targets = [WASTE]
    else:
        targets = [Pile(Area.COLUMN, column) for column in range(len(before.columns))]
    # A column's new cards start where it ended. A finished run may have carried them off.
    rows = {pile: len(before.cards(pile)) if pile.area is Area.COLUMN else 0 for pile in targets}
    return Marks(
        arrived=tuple(place_of(pile, row) for pile, row in rows.items() if after.cards(pile)[row:]),
        turned_up=tuple(
            Cell(column, hidden)
            for column, hidden in enumerate(after.hidden)
            if hidden < before.hidden[column]
        ),
    )


def refutation_view(before: Position, move: Move, line: Sequence[Offer]) -> BoardView:
    """The board after a losing move, with the try that follows it."""
    after, lock = step(before, move).after, lock_after(before, move)
    waiting = tuple(place_of(spot.pile, spot.row) for spot in lock.spots) if lock else ()
    marks = last_move_marks(before, move)
    return BoardView.of(after, replace(marks, onward=line_arrows(after, line), waiting=waiting))


def game_views(start: Position, moves: Iterable[Move]) -> list[BoardView]:
    """The deal, then the board after each move, with that move marked."""
    views, position = [BoardView.of(start)], start
    for made in steps(start, moves):
        views.append(BoardView.of(made.after, last_move_marks(position, made.move)))
        position = made.after
    return views
