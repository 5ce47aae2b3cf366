"""The board in words: a column a line, for a screen reader or a chat without photos."""

from engine.variants import RUNS_TO_WIN
from language import ENGLISH, Catalogue, catalogue
from render.view import Arrow, BoardView, Cell, Slot


def board_text(view: BoardView, language: str = ENGLISH) -> str:
    """Plain text. Each face-up card follows its row number."""
    say, marks = catalogue(language), view.marks
    if view.won:
        return f"{_runs(say, view)}\n{say('text-cleared')}"
    lines = [f"{_runs(say, view)} {_left_over(say, view)}"]
    lines += [_column(say, view, column) for column in range(len(view.columns))]
    advice = {
        "text-mistake": marks.mistake,
        "text-better" if marks.mistake else "text-hint": marks.hint,
    }
    lines += [_move(say, key, view, move) for key, move in advice.items() if move]
    return "\n".join(lines)


def _runs(say: Catalogue, view: BoardView) -> str:
    suits = ", ".join(say("text-suit", suit=suit.value) for suit in view.runs)
    return say("text-runs", runs=len(view.runs), total=RUNS_TO_WIN, suits=suits)


def _left_over(say: Catalogue, view: BoardView) -> str:
    if not view.variant.has_reserve:
        return say("text-stock", cards=view.stock)
    slots = (
        say("text-slot", slot=f"r{slot + 1}", card=_noted(say, view, str(card), Slot(slot)))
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
        f"{row + 1}: {_noted(say, view, str(card), Cell(index, row))}"
        for row, card in enumerate(column)
        if card
    )
    return say("text-column-by-rows", column=name, hidden=column.count(None), cards=cards)


def _noted(say: Catalogue, view: BoardView, name: str, place: Cell | Slot) -> str:
    notes = {
        "text-note-moved": place in view.marks.arrived,
        "text-note-turned-up": place in view.marks.turned_up,
        "text-note-selected": place == view.marks.selected,
    }
    for key, applies in notes.items():
        if applies:
            name = say("text-noted", name=name, notes=say(key))
    return name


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
