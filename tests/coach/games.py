"""Games and positions for the coach's tests."""

import json
from pathlib import Path

from engine.deals import opening
from engine.notation.records import parse_record
from engine.rules import play, useful_moves
from tests.solver.positions import invented_position, played_position, wander
from tests.support.games import outside_data


def outside_games():
    return _lost_games(outside_data("lost-games.jsonl"))


def own_games():
    """Model-labelled, by solving 60 reshuffles after the played move and after the solver's."""
    return _lost_games((Path(__file__).parent / "lost-games.jsonl").read_text())


def _lost_games(text):
    """Each line, with its positions and its moves."""
    for line in text.splitlines():
        game = json.loads(line)
        record = parse_record("\n".join([f"{game['variant']} {game['deal']}", *game["moves"]]))
        yield game, record.positions(), record.moves


def sample_positions(variant, chance, count):
    """In equal parts: early in random play, off a winning line, and invented endings."""
    for _ in range(count // 3):
        deal = opening(variant, chance.randint(1, 10**6))
        yield chance.choice(wander(deal, chance, 25)[-6:])
        yield played_position(variant, chance, deals=1 + count // 150)
        yield invented_position(variant, chance)


def random_positions(variant, chance, count):
    """From aimless play, in any game."""
    position = opening(variant, chance.randint(1, 10**6))
    for _ in range(count):
        for _ in range(2):
            moves = useful_moves(position)
            fresh = not moves or chance.random() < 0.01
            position = (
                opening(variant, chance.randint(1, 10**6))
                if fresh
                else play(position, chance.choice(moves))
            )
        yield position


def assert_in_sight(position, spot):
    assert spot.row >= position.face_down(spot.pile)
    assert position.cards(spot.pile)[spot.row] == spot.card
