import random
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageSequence, ImageStat

from engine.deals import opening
from engine.model.cards import DECK
from engine.variants import VARIANTS
from language import ENGLISH
from render.board import compose_at_height
from render.replay import MAX_FRAMES, draw_replay
from render.table.layout import board_height
from render.view import Background, BoardView, Theme


def shows(gif, frame, view, theme):
    gif.seek(frame)
    board = (
        compose_at_height(2 * gif.height, view, theme, ENGLISH)
        .coloured(theme)
        .convert("RGB")
        .reduce(2)
    )
    return max(ImageStat.Stat(ImageChops.difference(gif.convert("RGB"), board)).mean) < 2


@pytest.mark.parametrize("variant_id", ["wasp", "klondike-3", "tripeaks"])
def test_a_game_gets_a_frame_a_move_at_the_chosen_speed(games, variant_id):
    game = games[variant_id][1]
    views, theme = [*game[:8], game[-1]], Theme(background=Background.DARK)
    gif = Image.open(BytesIO(draw_replay(views, theme, 0.4, ENGLISH)))
    durations = [frame.info["duration"] for frame in ImageSequence.Iterator(gif)]
    assert durations == [1000, *[400] * (len(views) - 2), 3000]
    assert shows(gif, 0, views[0], theme)
    assert shows(gif, len(views) - 1, views[-1], theme)


def test_a_replay_is_as_high_as_its_highest_board(games):
    views = games["scorpion"][1][::6]
    heights = {board_height(view, large_print=False) for view in views}
    assert len(heights) > 1
    gif = Image.open(BytesIO(draw_replay(views, Theme(), 1, ENGLISH)))
    assert {frame.size for frame in ImageSequence.Iterator(gif)} == {(540, max(heights) // 2)}


def test_frames_that_hold_only_changes_add_up_to_the_board(games):
    views = games["three-blind-mice"][1][:2]
    views = [*views, views[1], views[0]]
    gif = Image.open(BytesIO(draw_replay(views, Theme(), 1, ENGLISH)))
    assert all(shows(gif, frame, view, Theme()) for frame, view in enumerate(views))


def test_5000_boards_with_nothing_in_common_fit_in_2_mb(games):
    # Full boards reach the limit in fewer frames.
    start, chance = BoardView.of(opening(VARIANTS["three-blind-mice"], 1)), random.Random(1)
    tables = ([tuple(chance.sample(DECK, 15)) for _ in start.columns] for _ in range(97))
    deals = [replace(start, columns=tuple(columns)) for columns in tables]
    views = [*(deals * 52)[:5000], games["scorpion"][1][-1]]
    data = draw_replay(views, Theme(), 0.2, ENGLISH)
    gif = Image.open(BytesIO(data))
    assert len(data) < 2_000_000
    assert 30 < gif.n_frames < MAX_FRAMES
    assert shows(gif, 0, views[0], Theme())
    assert shows(gif, gif.n_frames - 1, views[-1], Theme())


def test_one_board_is_enough_and_none_is_refused(games):
    assert Image.open(BytesIO(draw_replay(games["wasp"][1][:1], Theme(), 0, ENGLISH))).n_frames == 1
    with pytest.raises(ValueError, match="at least one"):
        draw_replay([], Theme(), 1, ENGLISH)
