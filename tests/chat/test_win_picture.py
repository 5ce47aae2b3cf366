"""What the picture of a win is given to draw."""

import pytest

from render import celebration

pytestmark = pytest.mark.usefixtures("text_boards")


async def test_a_first_wins_picture_gives_its_figures_once(ann, monkeypatch):
    drawn, make = [], celebration.Celebration
    monkeypatch.setattr(celebration, "Celebration", lambda *facts: drawn.append(make(*facts)))
    await ann.send("/new wasp easy")
    await ann.win()
    assert drawn[-1].result.moves and (drawn[-1].best, drawn[-1].record) == (None, None)
