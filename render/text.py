"""The board in words, for a screen reader or a chat without photos."""

from engine.cards import Card
from engine.variants import RUNS_TO_WIN
from language import ENGLISH, Catalogue, catalogue
from render.view import Arrow, BoardView, Cell, Slot


def board_text(view: BoardView, language: str = ENGLISH) -> str:
    """Plain text, a column a line."""
    return "\n".join(_parts(catalogue(language), view))


def spaced_board_text(view: BoardView, language: str = ENGLISH) -> str:
    """With an empty line between columns, for a chat, where lines wrap."""
    return "\n\n".join(_parts(catalogue(language), view))


def _parts(say: Catalogue, view: BoardView) -> list[str]:
    if view.won:
        return [_runs(say, view), say("text-cleared")]
    parts = [f"{_runs(say, view)} {_left_over(say, view)}"]
    parts += [_column(say, view, column) for column in range(len(view.columns))]
    advice = _advice(say, view)
    return [*parts, advice] if advice else parts


def _runs(say: Catalogue, view: BoardView) -> str:
    suits = ", ".join(say("text-suit", suit=suit.value) for suit in view.runs)
    return say("text-runs", runs=len(view.runs), total=RUNS_TO_WIN, suits=suits)


def _left_over(say: Catalogue, view: BoardView) -> str:
    if not view.variant.has_reserve:
        return say("text-stock", cards=view.stock)
    slots = (
        say("text-slot", slot=f"r{slot + 1}", card=_card(say, view, card, Slot(slot)))
        if card
        else say("text-slot-empty", slot=f"r{slot + 1}")
        for slot, card in enumerate(view.reserve)
    )
    return say("text-reserve", slots=", ".join(slots))


def _column(say: Catalogue, view: BoardView, index: int) -> str:
    column, name = view.columns[index], f"c{index + 1}"
    if view.marks.selected_column == index:
        name = say("text-noted", name=name, notes=say("text-note-selected"))
    if not column:
        key = "text-column-empty-king" if view.variant.kings_only else "text-column-empty-any"
        return say(key, column=name)
    cards = ", ".join(
        _card(say, view, card, Cell(index, row)) for row, card in enumerate(column) if card
    )
    return say("text-column", column=name, hidden=column.count(None), cards=cards)


def _card(say: Catalogue, view: BoardView, card: Card, place: Cell | Slot) -> str:
    marked = {
        "text-note-moved": place in view.marks.arrived,
        "text-note-turned-up": place in view.marks.turned_up,
        "text-note-selected": place == view.marks.selected,
        "text-note-waiting": place in view.marks.waiting,
    }
    notes = ", ".join(say(key) for key, applies in marked.items() if applies)
    if isinstance(place, Slot):
        return say("text-noted", name=str(card), notes=notes) if notes else str(card)
    key = "text-card-noted" if notes else "text-card"
    words = say(key, card=str(card), row=place.row + 1, notes=notes)
    # A line that wrapped in here could start with a row number, which would look like a rank.
    return words.replace(" ", "\N{NO-BREAK SPACE}")


def _advice(say: Catalogue, view: BoardView) -> str:
    marks = view.marks
    hint = "text-better" if marks.mistake else "text-instead" if marks.played else "text-hint"
    moves = {"text-played": marks.played, "text-mistake": marks.mistake, hint: marks.hint}
    return "\n".join(_move(say, key, view, move) for key, move in moves.items() if move)


def _move(say: Catalogue, key: str, view: BoardView, move: Arrow) -> str:
    source = move.source
    if source is None or move.target is None:
        return say(key, kind="deal")
    if isinstance(source, Slot):
        card, place = view.reserve[source.slot], f"r{source.slot + 1}"
    else:
        card = view.columns[source.column][source.row]
        place = f"c{source.column + 1}:{source.row + 1}"
    return say(key, kind="card", card=str(card), source=place, target=f"c{move.target + 1}")
