"""The board in words: a column a line, for a screen reader or a chat without photos."""

from engine.variants import RUNS_TO_WIN
from render.view import Arrow, BoardView, Cell, Slot


def board_text(view: BoardView) -> str:
    """Plain text. Each face-up card follows its row number."""
    if view.won:
        return f"{_runs(view)}\nEvery column is cleared."
    lines = [f"{_runs(view)} {_left_over(view)}"]
    lines += [_column(view, column) for column in range(len(view.columns))]
    if view.marks.mistake:
        lines.append(f"Losing move: {_move(view, view.marks.mistake)}.")
    if view.marks.hint:
        heading = "Better" if view.marks.mistake else "Hint"
        lines.append(f"{heading}: {_move(view, view.marks.hint)}.")
    return "\n".join(lines)


def _runs(view: BoardView) -> str:
    suits = ", ".join(suit.name.lower() for suit in view.runs)
    return f"Runs: {len(view.runs)} of {RUNS_TO_WIN}" + (f" ({suits})." if suits else ".")


def _left_over(view: BoardView) -> str:
    if not view.variant.has_reserve:
        return f"Stock: {view.stock} cards." if view.stock else "Stock: dealt."
    slots = (
        f"r{slot + 1}: {card or 'empty'}{_notes(view, Slot(slot))}"
        for slot, card in enumerate(view.reserve)
    )
    return f"Reserve {', '.join(slots)}."


def _column(view: BoardView, index: int) -> str:
    column = view.columns[index]
    name = f"c{index + 1}" + (" (selected)" if view.marks.selected_column == index else "")
    if not column:
        return f"{name}: empty, takes {'a King' if view.variant.kings_only else 'any card'}."
    hidden = column.count(None)
    cards = ", ".join(
        f"{row + 1}: {card}{_notes(view, Cell(index, row))}"
        for row, card in enumerate(column)
        if card
    )
    return f"{name}: " + (f"{hidden} face down; " if hidden else "") + f"row {cards}."


def _notes(view: BoardView, place: Cell | Slot) -> str:
    notes = {
        "moved": place in view.marks.arrived,
        "turned up": place in view.marks.turned_up,
        "selected": place == view.marks.selected,
    }
    return "".join(f" ({note})" for note, applies in notes.items() if applies)


def _move(view: BoardView, move: Arrow) -> str:
    source = move.source
    if source is None or move.target is None:
        return "deal the stock"
    if isinstance(source, Slot):
        return f"{view.reserve[source.slot]} from r{source.slot + 1} to c{move.target + 1}"
    card = view.columns[source.column][source.row]
    return f"{card} from c{source.column + 1}:{source.row + 1} to c{move.target + 1}"
