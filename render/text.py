"""The board in words, for a screen reader or a chat without photos."""

from collections.abc import Iterator
from itertools import groupby

from engine.model.cards import ACE, Card
from engine.model.moves import WASTE, Area, Pile
from engine.model.position import FOUNDATION_SUITS, Goal
from language import Catalogue, catalogue
from render.table.header_layout import header_of
from render.view import Arrow, BoardView, Cell, Location, Slot, name_of

# The key for a plain move, and for advice that follows turns of the stock.
_PLAYED = ("text-played",)
_MISTAKE = ("text-mistake",)
_BETTER = ("text-better", "text-better-after-turns")
_INSTEAD = ("text-instead", "text-instead-after-turns")
_HINT = ("text-hint", "text-hint-after-turns")


def board_text(view: BoardView, language: str) -> str:
    """Plain text, a column a line."""
    return "\n".join(_parts(catalogue(language), view))


def spaced_board_text(view: BoardView, language: str) -> str:
    """With an empty line between columns, for a chat, where lines wrap."""
    return "\n\n".join(_parts(catalogue(language), view))


def _parts(say: Catalogue, view: BoardView) -> list[str]:
    places = view.variant.family.places
    if view.won:
        return [*_goal(say, view), say("text-layout-cleared" if places else "text-cleared")]
    parts = [" ".join((*_goal(say, view), *_piles(say, view)))]
    if places:
        parts += _rows_of_places(say, view)
    else:
        parts += [_column(say, view, column) for column in range(len(view.columns))]
    advice = _advice(say, view)
    return [*parts, advice] if advice else parts


def _goal(say: Catalogue, view: BoardView) -> Iterator[str]:
    if view.variant.family.goal is Goal.RUNS:
        suits = ", ".join(say("text-suit", suit=suit.value) for suit in view.runs)
        yield say("text-runs", runs=len(view.runs), total=view.runs_to_win, suits=suits)
    if view.foundations:
        homes = (Pile(Area.FOUNDATION, home) for home in range(len(view.foundations)))
        yield say("text-foundations", slots=", ".join(_slot(say, view, home) for home in homes))


def _piles(say: Catalogue, view: BoardView) -> Iterator[str]:
    header = header_of(view.variant)
    if view.turns_over:
        yield say("text-stock-turns-over")
    elif view.stock and header.counts_deals:
        yield say("text-deals", deals=view.deals_left)
    elif None in header.piles:
        yield say("text-stock", cards=view.stock)
    if view.waste:
        under = ", ".join(map(str, view.waste[-2::-1]))
        key = "text-waste-fanned" if under else "text-waste"
        yield say(key, card=_card(say, view, WASTE), under=under)
    elif WASTE in header.piles:
        yield say("text-waste-empty")
    if view.reserve:
        slots = ", ".join(_slot(say, view, Slot(slot)) for slot in range(len(view.reserve)))
        yield say("text-reserve" if view.variant.family.has_reserve else "text-cells", slots=slots)


def _slot(say: Catalogue, view: BoardView, pile: Slot | Pile) -> str:
    if view.card_at(pile):
        return say("text-slot", slot=name_of(pile), card=_card(say, view, pile))
    if isinstance(pile, Slot):
        return say("text-slot-empty", slot=name_of(pile))
    ace = Card(ACE, FOUNDATION_SUITS[pile.number])
    return say("text-foundation-empty", slot=name_of(pile), card=str(ace))


def _column(say: Catalogue, view: BoardView, index: int) -> str:
    column, name = view.columns[index], f"c{index + 1}"
    if view.marks.selected_column == index:
        name = say("text-noted", name=name, notes=say("text-note-selected"))
    if not column:
        key = "text-column-empty-king" if view.variant.kings_only else "text-column-empty-any"
        return say(key, column=name)
    cards = ", ".join(_card(say, view, Cell(index, row)) for row, card in enumerate(column) if card)
    return say("text-column", column=name, hidden=column.count(None), cards=cards)


def _rows_of_places(say: Catalogue, view: BoardView) -> Iterator[str]:
    places = view.variant.family.places
    left = (Cell(place, 0) for place, cards in enumerate(view.columns) if cards)
    for row, group in groupby(left, key=lambda cell: places[cell.column][0]):
        cells = list(group)
        cards = [_card(say, view, cell) for cell in cells if view.card_at(cell)]
        key = "text-places" if cards else "text-places-hidden"
        yield say(key, row=row + 1, hidden=len(cells) - len(cards), cards=", ".join(cards))


def _card(say: Catalogue, view: BoardView, place: Location) -> str:
    marked = {
        "text-note-covered": isinstance(place, Cell) and view.is_covered(place.column),
        "text-note-moved": place in view.marks.arrived,
        "text-note-turned-up": place in view.marks.turned_up,
        "text-note-selected": place == view.marks.selected,
        "text-note-waiting": place in view.marks.waiting,
    }
    card, notes = str(view.card_at(place)), [say(key) for key, applies in marked.items() if applies]
    if not isinstance(place, Cell):
        return say("text-noted", name=card, notes=", ".join(notes)) if notes else card
    if view.variant.family.places:
        words = say("text-noted", name=card, notes=", ".join((_written(view, place), *notes)))
    else:
        key = "text-card-noted" if notes else "text-card"
        words = say(key, card=card, row=place.row + 1, notes=", ".join(notes))
    # A line that wrapped in here could start with a row number, which would look like a rank.
    return words.replace(" ", "\N{NO-BREAK SPACE}")


def _written(view: BoardView, place: Location | int) -> str:
    """In the notation."""
    if isinstance(place, int):
        return f"c{place + 1}"
    if isinstance(place, Cell) and view.variant.family.places:
        return f"p{place.column + 1}"
    return name_of(place)


def _advice(say: Catalogue, view: BoardView) -> str:
    marks = view.marks
    hint = _BETTER if marks.mistake else _INSTEAD if marks.played else _HINT
    moves = {_PLAYED: marks.played, _MISTAKE: marks.mistake, hint: marks.hint}
    return "\n".join(_move(say, view, move, *keys) for keys, move in moves.items() if move)


def _move(say: Catalogue, view: BoardView, move: Arrow, key: str, after_turns: str = "") -> str:
    if move.target is None:
        return say(key, kind="deal")
    target = _written(view, move.target)
    if move.source is None:
        return say(after_turns, turns=move.turns, card=str(move.card), target=target)
    card, source = str(view.card_at(move.source)), _written(view, move.source)
    return say(key, kind="card", card=card, source=source, target=target)
