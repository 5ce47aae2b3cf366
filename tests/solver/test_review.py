import pickle

from engine.deals import opening
from engine.review import TurningPoint, find_turning_point
from engine.rules import play, steps, useful_moves
from engine.solver import Solution, Verdict, solve
from engine.variants import SCORPION
from tests.solver.positions import assert_wins, seeded, wander, won_game

AMPLE = 60


def spoiled_game():
    """A winning line up to some index, then a losing move and a few more."""
    positions = won_game(SCORPION, 5000)
    index, lost = next(
        (index, after)
        for index in range(5, len(positions))
        for move in useful_moves(positions[index])
        if solve(after := play(positions[index], move)).verdict is Verdict.UNWINNABLE
    )
    return index, positions[: index + 1] + wander(lost, seeded("spoiled"), 10)


def test_the_losing_move_is_found():
    index, positions = spoiled_game()
    for known in (None, 0, index):
        found = find_turning_point(positions, known_winnable=known, seconds=AMPLE)
        assert (found.last_winnable, found.certain) == (index, True)
        assert_wins(positions[index], found.line)
    assert pickle.loads(pickle.dumps(found)) == found


def test_a_deal_that_never_could_be_won():
    positions = wander(opening(SCORPION, 2000001), seeded("lost"), 10)
    assert find_turning_point(positions, seconds=AMPLE) == TurningPoint(None, (), certain=True)


def test_a_game_given_up_while_it_could_be_won():
    positions = won_game(SCORPION, 5000)[:20]
    found = find_turning_point(positions, seconds=AMPLE)
    assert (found.last_winnable, found.certain) == (19, True)
    assert_wins(positions[19], found.line)


def test_with_no_time_nothing_is_claimed():
    assert find_turning_point(spoiled_game()[1], seconds=0) == TurningPoint(None, (), certain=False)


def test_a_long_game_is_bisected(monkeypatch):
    index, positions = spoiled_game()
    positions = [positions[0]] * 3000 + positions + [positions[-1]] * 1900
    probes = []

    def counted(position, **budget):
        probes.append(position)
        return solve(position, **budget)

    monkeypatch.setattr("engine.review.proving.solve", counted)
    assert find_turning_point(positions, seconds=AMPLE).last_winnable == 3000 + index
    assert len(probes) <= 13


def undecided_on(hard, monkeypatch):
    def baffled(position, **budget):
        return Solution(Verdict.UNDECIDED, (), 0) if position in hard else solve(position, **budget)

    monkeypatch.setattr("engine.review.proving.solve", baffled)
    monkeypatch.setattr("engine.review.turning._TRIES", 0)


def test_an_undecided_next_position_leaves_the_answer_uncertain(monkeypatch):
    index, positions = spoiled_game()
    undecided_on({positions[index + 1]}, monkeypatch)
    found = find_turning_point(positions, seconds=AMPLE)
    assert (found.last_winnable, found.certain) == (index, False)


def test_undecided_positions_elsewhere_are_worked_around(monkeypatch):
    positions = won_game(SCORPION, 5000)[:21]
    undecided_on(set(positions[:12]), monkeypatch)
    found = find_turning_point(positions, known_winnable=0, seconds=AMPLE)
    assert (found.last_winnable, found.certain) == (20, True)


def test_a_line_proves_every_later_position_of_the_game_that_it_passes_through(monkeypatch):
    start = opening(SCORPION, 331)
    line = solve(start).moves
    positions = [start, *(made.after for made in steps(start, line[:5]))]

    def proves_only_the_deal(position, *_):
        won = position == start
        return Solution(Verdict.WINNABLE if won else Verdict.UNDECIDED, line * won, 1)

    monkeypatch.setattr("engine.review.turning.prove", proves_only_the_deal)
    point = find_turning_point(positions, known_winnable=0, budget=10)
    assert (point.last_winnable, point.line) == (5, line[5:])
