"""What the replay worker runs."""

from collections.abc import Sequence

from engine.moves import Move
from engine.position import Position
from render.marks import game_views
from render.replay import draw_replay
from render.view import Theme


def draw_game(position: Position, moves: Sequence[Move], theme: Theme, seconds: float) -> bytes:
    return draw_replay(game_views(position, moves), theme, seconds)
