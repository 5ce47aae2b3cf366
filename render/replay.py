"""A game as an animated GIF."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import inf
from time import monotonic

from PIL import GifImagePlugin, Image, ImageChops

from render.board import compose_at_height
from render.paint.palettes import in_nearest_inks
from render.table.layout import board_height
from render.view import BoardView, Theme

MAX_BYTES = 1_950_000
MAX_FRAMES = 240
_REDUCTION = 2
_FEW_ROWS, _ROWS_STEP = 12, 4
_UNCHANGED = 255  # the one pixel value that no ink uses
_FIRST_FRAME_SECONDS, _LAST_FRAME_SECONDS = 1.0, 3.0
_SHORTEST_SECONDS, _LONGEST_SECONDS = 0.02, 60.0  # players ignore a shorter delay
_KEEP_FRAME = 1  # GIF's disposal method
_TRAILER = b";"


def draw_replay(
    views: Sequence[BoardView],
    theme: Theme,
    seconds_per_move: float,
    language: str,
    until: float = inf,
) -> bytes:
    """At most MAX_BYTES: a long game shows evenly spaced boards, with its first and last.

    So does one that would not be ready by the time `until`.
    """
    if not views:
        raise ValueError("a replay needs at least one board")
    seconds = min(max(seconds_per_move, _SHORTEST_SECONDS), _LONGEST_SECONDS)
    count = min(len(views), MAX_FRAMES)
    while True:
        gif = bytearray()
        for done, frame in enumerate(
            _encoded(_sample(views, count), theme, seconds, language, until)
        ):
            gif += frame
            if len(gif) >= MAX_BYTES:
                # Boards that lie further apart differ more, so aim below what did fit.
                count = done * 4 // 5
                break
        else:
            return bytes(gif + _TRAILER)


def _sample(views: Sequence[BoardView], count: int) -> list[BoardView]:
    return [views[index * (len(views) - 1) // max(count - 1, 1)] for index in range(count)]


def _steady_rows(views: Sequence[BoardView]) -> list[int]:
    """Row counts that rise once and fall once, since each change of pitch redraws every card."""
    heights = [view.tallest for view in views]
    rising, falling = accumulate(heights, max), reversed(list(accumulate(reversed(heights), max)))
    return [
        min(rows + -rows % _ROWS_STEP, max(heights)) if rows > _FEW_ROWS else rows
        for rows in map(min, rising, falling)
    ]


def _encoded(
    views: Sequence[BoardView], theme: Theme, seconds: float, language: str, until: float
) -> Iterator[bytes]:
    """Frame by frame, since Pillow's own writer holds them all in memory."""
    previous, height = None, max(board_height(view, theme.large_print) for view in views)
    start, pauses = monotonic(), {0: _FIRST_FRAME_SECONDS, len(views) - 1: _LAST_FRAME_SECONDS}
    for index, (view, rows) in enumerate(zip(views, _steady_rows(views), strict=True)):
        late = monotonic() > start + (until - start) * index / len(views)
        if late and 0 < index < len(views) - 1:
            continue
        board = compose_at_height(height, view, theme, language, rows).coloured(theme)
        frame = in_nearest_inks(board.convert("RGB").reduce(_REDUCTION), theme)
        timing = {
            "duration": round(max(seconds, pauses.get(index, 0)) * 1000),
            "disposal": _KEEP_FRAME,
        }
        if previous is None:
            header, _ = GifImagePlugin.getheader(frame.copy(), info={"loop": 0})
            yield b"".join([*header, *GifImagePlugin.getdata(frame, (0, 0), **timing)])
        else:
            patch, corner = _changes(previous, frame)
            yield b"".join(GifImagePlugin.getdata(patch, corner, transparency=_UNCHANGED, **timing))
        previous = frame


def _changes(previous: Image.Image, frame: Image.Image) -> tuple[Image.Image, tuple[int, int]]:
    difference = ImageChops.difference(previous, frame)
    box = difference.getbbox() or (0, 0, 1, 1)
    patch = frame.crop(box)
    patch.paste(_UNCHANGED, mask=difference.crop(box).point([255] + [0] * 255, "1"))
    return patch, (box[0], box[1])
