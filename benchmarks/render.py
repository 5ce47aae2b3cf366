"""What a board costs to draw, beside Pillow's default RGB PNG save of the same boards."""

import itertools
import random
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from io import BytesIO
from statistics import mean, median

from PIL import Image

from engine.deals import opening
from language import ENGLISH
from render.board import compose_board, draw_board, warm_up
from render.marks import arrow, game_views
from render.paint.inks import MIXES, Ink
from render.replay import draw_replay
from render.table.layout import board_height
from render.view import Back, Background, BoardView, Theme
from tools.recorded_wins import recorded_wins

THEMES = [
    Theme(*choice) for choice in itertools.product((False, True), Back, Background, (False, True))
]
_HINT_EVERY = 20
_SAMPLES = 12  # a game's boards that are timed beside the plain save
_DECORATION = {Ink.TABLE, Ink.GLOW}


def won_games() -> list[list[BoardView]]:
    """A recorded win of each variant, with a hint on one board in twenty."""
    games = []
    for win in recorded_wins():
        views = game_views(opening(win.variant, win.number), win.moves)
        for index in range(_HINT_EVERY // 2, len(win.moves), _HINT_EVERY):
            marks = replace(views[index].marks, hint=arrow(win.moves[index]))
            views[index] = replace(views[index], marks=marks)
        games.append(views)
    return games


def _timed(make: Callable[..., bytes], *arguments: object) -> tuple[float, int]:
    """CPU seconds, and the size of what was made."""
    start = time.thread_time()
    size = len(make(*arguments))
    return time.thread_time() - start, size


def _on_flat_background(view: BoardView) -> Image.Image:
    sheet = compose_board(view, Theme(), ENGLISH)
    flattened = [
        Ink.TABLE if {mix.under, mix.over} <= _DECORATION else value
        for value, mix in enumerate(MIXES)
    ]
    sheet.pixels = sheet.pixels.point(bytes(flattened).ljust(256, b"\0"))
    return sheet.coloured(Theme()).convert("RGB")


def _plain_png(image: Image.Image) -> bytes:
    output = BytesIO()
    image.save(output, "PNG")
    return output.getvalue()


def plain_png_save_seconds(views: Sequence[BoardView]) -> float:
    """The mean CPU cost of Pillow's default RGB PNG save alone, on a flat background."""
    return mean(_timed(_plain_png, _on_flat_background(view))[0] for view in views)


def _report(name: str, runs: Sequence[tuple[float, int]]) -> float:
    seconds, sizes = zip(*runs, strict=True)
    print(
        f"{name:<34}{mean(seconds) * 1000:6.1f} ms mean {max(seconds) * 1000:6.1f} ms worst"
        f"{mean(sizes) / 1000:7.0f} kB mean {max(sizes) / 1000:5.0f} kB worst"
    )
    return float(mean(seconds))


def _report_heights(wins: Sequence[Sequence[BoardView]]) -> None:
    for name, large_print in (("normal print", False), ("large print", True)):
        games = [[board_height(view, large_print) for view in views] for views in wins]
        jumps = [len(list(itertools.groupby(heights))) - 1 for heights in games]
        counts = Counter(itertools.chain(*games))
        shares = (f"{height} px {counts[height] / counts.total():.1%}" for height in sorted(counts))
        print(
            f"{name:<14}{', '.join(shares)};"
            f" changes in a game: mean {mean(jumps):.1f}, median {median(jumps):.0f}"
        )


def main() -> None:
    games = won_games()
    views = [view for game in games for view in game]
    print(f"Drawing {len(views)} boards from {len(games)} won games, in CPU time")
    warm_up()
    random.Random(1).shuffle(views)  # a worker's next board is another chat's
    _report(
        "first sight, games mixed",
        [_timed(draw_board, view, Theme(), ENGLISH) for view in views],
    )

    ours, plain = [], []
    for game in games:
        # Taking turns exposes both to the same noise from the rest of the machine.
        pairs = [
            (
                _timed(draw_board, view, Theme(), ENGLISH),
                _timed(_plain_png, _on_flat_background(view)),
            )
            for view in game[:: max(len(game) // _SAMPLES, 1)]
        ]
        own, saves = zip(*pairs, strict=True)
        ours += own
        plain += saves
        seconds, baseline = (mean(run[0] for run in runs) for runs in (own, saves))
        largest = max(len(draw_board(view, Theme(), ENGLISH)) for view in game)
        print(
            f"  {game[0].variant.name:<18}{seconds * 1000:5.1f} ms,"
            f" {seconds / baseline:.2f} of the plain save; largest {largest / 1000:.1f} kB"
        )
    ratio = _report("draw_board", ours) / _report("plain RGB PNG save alone", plain)
    print(f"draw_board takes {ratio:.2f} of the plain save's time (target: at most 0.25)")

    themed = zip(views[::3], itertools.cycle(THEMES))
    _report(
        "a different theme every board",
        [_timed(draw_board, view, theme, ENGLISH) for view, theme in themed],
    )
    replays = [_timed(draw_replay, game, Theme(), 0.5, ENGLISH) for game in games[::4]]
    _report("replay of a won game", replays)
    _report_heights([game[:-1] for game in games])


if __name__ == "__main__":
    main()
