"""Writes every kind of picture as a phone shows it: python -m tools.contact_sheet OUT.png"""

import datetime
from dataclasses import replace
from io import BytesIO
from pathlib import Path

import click
from PIL import Image

from engine.cards import Card
from engine.deals import dealt_order, opening
from engine.levels import LEVELS, level_deal
from engine.moves import DEAL, Move
from engine.records import Record
from engine.rules import useful_moves
from engine.variants import SCORPION, VARIANTS
from render.board import draw_board
from render.calendar import draw_calendar
from render.celebration import Celebration, Score, draw_celebration
from render.example import draw_example
from render.marks import arrow, game_views, places_of
from render.paint.lettering import Weight, lettering
from render.preview import draw_preview
from render.view import Back, Background, BoardView, Cell, Marks, Theme

PHONE_WIDTH = 360
JPEG_QUALITY = 80
_PER_ROW = 5
_CELL = (PHONE_WIDTH + 12, 466)
_CAPTION_HEIGHT = 30


def _game(variant_id: str, level: int = 1) -> tuple[Record, list[BoardView]]:
    variant = VARIANTS[variant_id]
    deal = level_deal(variant, level)
    record = Record(variant, deal.number, deal.line)
    return record, game_views(opening(record.variant, record.number), record.moves)


def _hinted(view: BoardView, move: Move) -> BoardView:
    return replace(view, marks=replace(view.marks, hint=arrow(move)))


def scenes() -> dict[str, bytes]:
    """PNGs by name. All but the 52-card column come from real games."""
    record, views = _game("scorpion")
    mice_record, mice = _game("three-blind-mice")
    boards = (view for level in range(1, LEVELS + 1) for view in _game("scorpion-2", level)[1])
    tall, taller = (next(view for view in boards if view.tallest == rows) for rows in (25, 32))
    turn = 14
    middle, better = views[turn], record.moves[turn]
    worse = next(move for move in useful_moves(record.positions()[turn]) if move != better)
    tallest = max(range(SCORPION.columns), key=lambda column: len(middle.columns[column]))
    one_column = ((), (), (), dealt_order(SCORPION, record.number), (), (), ())
    diamonds = [Card.from_code(code) for code in ("TD", "JD", "QD")]
    waiting = places_of(record.positions()[turn], diamonds)
    late = next(view for view in views if len(view.runs) == 2)
    win = Celebration(
        "Scorpion",
        "Daily · 25 Dec 2026",
        Score("6:42", len(record.moves)),
        best=Score("7:15", 54),
        record=Score("4:58", 51),
        badges=("New best time", "3-day streak"),
    )
    large = Theme(large_print=True)
    return {
        "opening": draw_board(views[0]),
        "tall column": draw_board(tall),
        "ten columns": draw_board(_hinted(mice[20], mice_record.moves[20])),
        "52 cards": draw_board(replace(views[0], columns=one_column, stock=0)),
        "selection": draw_board(replace(middle, marks=Marks(selected=Cell(tallest, 6)))),
        "hint": draw_board(_hinted(middle, better)),
        "hint to deal": draw_board(_hinted(views[5], DEAL)),
        "review": draw_board(
            replace(middle, marks=Marks(hint=arrow(better), mistake=arrow(worse)))
        ),
        "bad luck": draw_board(
            replace(middle, marks=Marks(hint=arrow(better), played=arrow(worse)))
        ),
        "waiting cards": draw_board(replace(middle, marks=Marks(waiting=waiting))),
        "column chosen": draw_board(replace(late, marks=Marks(selected_column=1))),
        "dark, scorpion backs": draw_board(views[0], Theme(True, Back.SCORPION, Background.DARK)),
        "contrast, red backs": draw_board(views[0], Theme(False, Back.RED, Background.CONTRAST)),
        "four colours": draw_board(taller, Theme(four_colour=True)),
        "large print": draw_board(views[0], large),
        "large print, tall column": draw_board(taller, large),
        "large print, ten columns": draw_board(mice[2], large),
        "cleared": draw_board(views[-1]),
        "win": draw_celebration(win, Theme()),
        "calendar": draw_calendar(
            2026,
            12,
            won_on_the_day={1, 2, 3, 5, 6, 7, 8, 9, 13, 14, 15, 16, 19, 23, 24, 25},
            won_later={4, 10, 17},
            today=datetime.date(2026, 12, 25),
            theme=Theme(),
        ),
        "rules": draw_example(SCORPION, Theme()),
        "settings": draw_preview(Theme()),
    }


def on_a_phone(png: bytes) -> Image.Image:
    """Shrunk first and compressed second, which is harsher than what Telegram does."""
    image = Image.open(BytesIO(png)).convert("RGB")
    image.thumbnail((PHONE_WIDTH, image.height), Image.Resampling.LANCZOS)
    jpeg = BytesIO()
    image.save(jpeg, "JPEG", quality=JPEG_QUALITY)
    return Image.open(jpeg)


def contact_sheet(pictures: dict[str, bytes], per_row: int = _PER_ROW) -> Image.Image:
    rows = -(-len(pictures) // per_row)
    sheet = Image.new("RGB", (per_row * _CELL[0], rows * _CELL[1]), "white")
    for place, (name, png) in enumerate(pictures.items()):
        left, top = place % per_row * _CELL[0] + 6, place // per_row * _CELL[1]
        sheet.paste("black", (left, top + 8), lettering(name, 17, Weight.MEDIUM))
        sheet.paste(on_a_phone(png), (left, top + _CAPTION_HEIGHT))
    return sheet


@click.command()
@click.argument("out", type=click.Path(dir_okay=False, path_type=Path))
def main(out: Path) -> None:
    """Write every kind of picture to OUT, 360 px wide and after JPEG compression."""
    contact_sheet(scenes()).save(out, "PNG")


if __name__ == "__main__":
    main()
