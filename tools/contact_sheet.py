"""Writes pictures as a phone shows them: python -m tools.contact_sheet OUT.png [GAME]..."""

import datetime
from collections.abc import Iterable
from dataclasses import replace
from io import BytesIO
from pathlib import Path

import click
from PIL import Image

from engine.deals import dealt_order, opening
from engine.levels import LEVELS, level_deal
from engine.model.moves import DEAL, CardMove, Move
from engine.notation.records import Record
from engine.rules import offers, useful_moves
from engine.variants import SCORPION, VARIANTS
from language import ENGLISH
from render.board import draw_board
from render.calendar import draw_calendar
from render.celebration import Celebration, Figures, draw_celebration
from render.example import draw_example
from render.marks import arrow, game_views, offer_arrow, place_of
from render.paint.lettering import Weight, lettering
from render.preview import draw_preview
from render.view import Back, Background, BoardView, Cell, Marks, Theme
from tools.recorded_wins import recorded_wins

PHONE_WIDTH = 360
JPEG_QUALITY = 80
_PER_ROW = 5
_CELL_WIDTH = PHONE_WIDTH + 12
_CAPTION_HEIGHT = 30
_THEMES = {
    "green": Theme(),
    "dark": Theme(True, Back.SCORPION, Background.DARK),
    "contrast": Theme(False, Back.RED, Background.CONTRAST),
    "large": Theme(large_print=True),
}


def _game(variant_id: str, level: int = 1) -> tuple[Record, list[BoardView]]:
    variant = VARIANTS[variant_id]
    deal = level_deal(variant, level)
    record = Record(variant, deal.number, deal.line)
    return record, game_views(opening(record.variant, record.number), record.moves)


def _hinted(view: BoardView, move: Move) -> BoardView:
    return replace(view, marks=replace(view.marks, hint=arrow(move)))


def _moments(record: Record) -> dict[str, BoardView]:
    moves, positions = record.moves, record.positions()
    views = game_views(positions[0], moves)[:-1]
    first, middle, late = moves[0], len(moves) // 3, len(moves) * 5 // 6
    picked = place_of(first.origin, first.row) if isinstance(first, CardMove) else None
    others = [offer for offer in offers(positions[middle]) if offer.move != moves[middle]]
    worse = offer_arrow(positions[middle], others[0]) if others else None
    return {
        "early": replace(views[0], marks=Marks(selected=picked)),
        "review": replace(views[middle], marks=Marks(hint=arrow(moves[middle]), mistake=worse)),
        "tallest": max(views, key=lambda view: view.tallest),
        "late": _hinted(views[late], moves[late]),
    }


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
    waiting = tuple(Cell(n, len(cards) - 1) for n, cards in enumerate(middle.columns[:4]) if cards)
    late = next(view for view in views if len(view.runs) == 2)
    win = Celebration(
        "Scorpion",
        "Daily · 25 Dec 2026",
        Figures("6:42", len(record.moves)),
        best=Figures("7:15", 54),
        record=Figures("4:58", 51),
        badges=("New best time", "3-day streak"),
    )
    large = _THEMES["large"]
    wins = {win.variant.id: win for win in recorded_wins()}
    return {
        "opening": draw_board(views[0], Theme(), ENGLISH),
        "tall column": draw_board(_moments(wins["klondike-3"])["tallest"], Theme(), ENGLISH),
        "ten columns": draw_board(_moments(wins["spider-2suits"])["late"], Theme(), ENGLISH),
        "review": draw_board(_moments(wins["freecell"])["review"], Theme(), ENGLISH),
        "25 cards": draw_board(tall, Theme(), ENGLISH),
        "reserve": draw_board(_hinted(mice[20], mice_record.moves[20]), Theme(), ENGLISH),
        "52 cards": draw_board(replace(views[0], columns=one_column, stock=0), Theme(), ENGLISH),
        "selection": draw_board(
            replace(middle, marks=Marks(selected=Cell(tallest, 6))), Theme(), ENGLISH
        ),
        "hint": draw_board(_hinted(middle, better), Theme(), ENGLISH),
        "hint to deal": draw_board(_hinted(views[5], DEAL), Theme(), ENGLISH),
        "mistake": draw_board(
            replace(middle, marks=Marks(hint=arrow(better), mistake=arrow(worse))), Theme(), ENGLISH
        ),
        "bad luck": draw_board(
            replace(middle, marks=Marks(hint=arrow(better), played=arrow(worse))), Theme(), ENGLISH
        ),
        "waiting cards": draw_board(
            replace(middle, marks=Marks(waiting=waiting)), Theme(), ENGLISH
        ),
        "column chosen": draw_board(
            replace(late, marks=Marks(selected_column=1)), Theme(), ENGLISH
        ),
        "dark, scorpion backs": draw_board(views[0], _THEMES["dark"], ENGLISH),
        "contrast, red backs": draw_board(views[0], _THEMES["contrast"], ENGLISH),
        "four colours": draw_board(taller, Theme(four_colour=True), ENGLISH),
        "large print": draw_board(views[0], large, ENGLISH),
        "large print, tall column": draw_board(taller, large, ENGLISH),
        "large print, ten columns": draw_board(mice[2], large, ENGLISH),
        "cleared": draw_board(views[-1], Theme(), ENGLISH),
        "win": draw_celebration(win, Theme(), ENGLISH),
        "calendar": draw_calendar(
            2026,
            12,
            won_on_the_day={1, 2, 3, 5, 6, 7, 8, 9, 13, 14, 15, 16, 19, 23, 24, 25},
            won_later={4, 10, 17},
            today=datetime.date(2026, 12, 25),
            theme=Theme(),
            language=ENGLISH,
        ),
        "rules": draw_example(SCORPION, Theme(), ENGLISH),
        "settings": draw_preview(Theme(), ENGLISH),
    }


def game_scenes(records: Iterable[Record], theme: Theme) -> dict[str, bytes]:
    """For each won game, four of its boards and its rules."""
    pictures = {}
    for record in records:
        name, boards = record.variant.name, _moments(record)
        pictures |= {
            f"{name}: {when}": draw_board(view, theme, ENGLISH) for when, view in boards.items()
        }
        pictures[f"{name}: rules"] = draw_example(record.variant, theme, ENGLISH)
    return pictures


def on_a_phone(png: bytes) -> Image.Image:
    """Shrunk first and compressed second, which is harsher than what Telegram does."""
    image = Image.open(BytesIO(png)).convert("RGB")
    image.thumbnail((PHONE_WIDTH, image.height), Image.Resampling.LANCZOS)
    jpeg = BytesIO()
    image.save(jpeg, "JPEG", quality=JPEG_QUALITY)
    return Image.open(jpeg)


def contact_sheet(pictures: dict[str, bytes], per_row: int = _PER_ROW) -> Image.Image:
    images = {name: on_a_phone(png) for name, png in pictures.items()}
    height = max(image.height for image in images.values()) + _CAPTION_HEIGHT + 8
    rows = -(-len(images) // per_row)
    sheet = Image.new("RGB", (per_row * _CELL_WIDTH, rows * height), "white")
    for place, (name, image) in enumerate(images.items()):
        left, top = place % per_row * _CELL_WIDTH + 6, place // per_row * height
        sheet.paste("black", (left, top + 8), lettering(name, 17, Weight.MEDIUM))
        sheet.paste(image, (left, top + _CAPTION_HEIGHT))
    return sheet


@click.command()
@click.argument("out", type=click.Path(dir_okay=False, path_type=Path))
@click.argument("games", nargs=-1, type=click.Choice(["all", *VARIANTS]), metavar="[GAME]...")
@click.option("--theme", type=click.Choice(list(_THEMES)), default="green", help="For the games.")
def main(out: Path, games: tuple[str, ...], theme: str) -> None:
    """Write every kind of picture to OUT, 360 px wide and after JPEG compression.

    With GAME ids, or `all`, write a row for each game instead.
    """
    records = (win for win in recorded_wins() if {"all", win.variant.id} & set(games))
    contact_sheet(game_scenes(records, _THEMES[theme]) if games else scenes()).save(out, "PNG")


if __name__ == "__main__":
    main()
