import pickle
from itertools import count, islice
from pathlib import Path
from statistics import median

import pytest

from engine.dealer import winnable_deals
from engine.deals import opening
from engine.model.moves import DEAL, column_move
from engine.notation.records import parse_record
from engine.solver import Solution, Verdict, solve
from engine.solver.piles import piles_of
from engine.solver.scorpion.board import board_of
from engine.solver.space import Space
from engine.solver.spaces import space_of
from engine.variants import SCORPION
from tests.solver.positions import assert_wins, each_variant, game, layout, sequence, won_game

RECORDS = Path(__file__).parents[1] / "records"
CROSSED_KINGS = (f"2S AH | {sequence('KS', '3S')}", f"AS 2H | {sequence('KH', '3H')}")

WINNABLE = {
    "a run leaves, and uncovers a card without an empty column": layout(
        "scorpion", f"2H | {sequence('KS', '2S')}", f"{sequence('KH', '3H')} AH AS"
    ),
    "a run leaves, and so makes room for a King": layout(
        "scorpion", sequence("KS", "2S"), f"AH | {sequence('KH', '2H')} AS"
    ),
    "the stock lands on its parents": layout(
        "scorpion", sequence("KS", "2S"), sequence("KH", "2H"), sequence("KC", "2C"),
        spare="AS AH AC",
    ),
    "the stock lands in empty columns": layout(
        "scorpion", "", "", "", sequence("KS", "4S"), spare="AS 2S 3S"
    ),
    "a King is dealt onto a card": layout(
        "scorpion", "AS", "", "", sequence("QS", "4S"), spare="KS 2S 3S"
    ),
    "a Queen comes before her King in the stock": layout(
        "scorpion", "", "", "", sequence("JS", "2S"), spare="QS KS AS"
    ),
    "a reserve card comes before its parent": layout(
        "three-blind-mice", sequence("JS", "AS"), "", spare="QS KS"
    ),
    "a reserve card bridges a gap": layout(
        "three-blind-mice", sequence("KS", "7S"), sequence("5S", "AS"), spare="6S"
    ),
    "a reserve King takes an empty column": layout(
        "three-blind-mice", sequence("QS", "AS"), "", spare="KS"
    ),
    "an empty column frees a card from its hidden parent": layout(
        "wasp", sequence("KS", "7S"), f"6S | {sequence('5S', 'AS')}", ""
    ),
    "two Kings have an empty column each": layout("scorpion", *CROSSED_KINGS, "", ""),
    "a twin frees a card from its hidden parent": layout(
        "scorpion-1suit",
        sequence("KS", "7S"), f"6S | {sequence('5S', 'AS')}", sequence("KS", "6S"),
        sequence("5S", "AS"),
    ),
}  # fmt: skip

LOST_AT_A_GLANCE = {
    "a card lies on its hidden parent": layout(
        "scorpion", sequence("KS", "7S"), f"6S | {sequence('5S', 'AS')}", ""
    ),
    "a parent is locked in its child's packet": layout(
        "scorpion", f"{sequence('KS', '7S')} {sequence('5S', 'AS')} 6S", ""
    ),
    "two Kings need the one empty column": layout("scorpion", *CROSSED_KINGS, ""),
    "one empty column is too few in Wasp": layout("wasp", *CROSSED_KINGS, ""),
    "a card lies on both of its parents": layout(
        "scorpion-1suit",
        sequence("KS", "7S"), f"6S 6S | {sequence('5S', 'AS')}", sequence("KS", "7S"),
        sequence("5S", "AS"),
    ),
}  # fmt: skip


@pytest.mark.parametrize("position", WINNABLE.values(), ids=WINNABLE)
def test_narrow_wins_are_not_pruned(position):
    solution = solve(position)
    assert solution.verdict is Verdict.WINNABLE
    assert_wins(position, solution.moves)


@pytest.mark.parametrize("position", LOST_AT_A_GLANCE.values(), ids=LOST_AT_A_GLANCE)
def test_dead_ends_need_no_search(position):
    assert solve(position) == Solution(Verdict.UNWINNABLE, (), explored=1)
    assert solve(position, pruning=False).verdict is Verdict.UNWINNABLE


def test_a_won_game_is_winnable_with_no_moves():
    assert solve(won_game(SCORPION, 5000)[-1], positions=0) == Solution(Verdict.WINNABLE, (), 0)


def test_a_spent_budget_is_undecided():
    position = opening(SCORPION, 331)
    assert solve(position, positions=5) == Solution(Verdict.UNDECIDED, (), 5)
    assert solve(position, positions=10_000, seconds=0) == Solution(Verdict.UNDECIDED, (), 0)


def test_full_memory_is_undecided(monkeypatch):
    monkeypatch.setattr(Space, "max_boards", 20)
    assert solve(opening(SCORPION, 331)).verdict is Verdict.UNDECIDED


@each_variant
def test_a_budget_does_not_steer_the_search(variant):
    position = won_game(variant, 5000)[0]
    solution = solve(position)
    assert solve(position, positions=solution.explored) == solution
    assert solve(position, positions=solution.explored - 1).verdict is Verdict.UNDECIDED
    assert pickle.loads(pickle.dumps(solution)) == solution


@each_variant
@pytest.mark.parametrize("lines", [3, pytest.param(5, marks=pytest.mark.soak)])
def test_lines_are_short_and_take_nothing_back(variant, lines):
    deals = list(islice(winnable_deals(variant, count(7000)), lines))
    assert median(len(deal.line) for deal in deals) <= 55
    for deal in deals:
        start = opening(variant, deal.number)
        assert_wins(start, deal.line)
        boards = {board_of(variant, piles_of(each)) for each in game(start, deal.line)}
        assert len(boards) == len(deal.line) + 1


def shortened(start, moves):
    path = [board_of(start.variant, piles_of(each)) for each in game(start, moves)]
    return space_of(start.variant).line(start, path)


def test_a_loop_is_cut_out():
    start = layout("wasp", sequence("KS", "2S"), "AS", "")
    there_and_back = [column_move(0, 5, 2), column_move(2, 0, 0)]
    assert shortened(start, [*there_and_back, column_move(1, 0, 0)]) == (column_move(1, 0, 0),)


def test_a_detour_is_dropped_even_if_other_moves_must_then_wait():
    start = layout("wasp", sequence("KS", "4S"), "2S 3S", "AS", "")
    park_three, ace_on_two = column_move(1, 1, 3), column_move(2, 0, 1)
    line = shortened(start, [park_three, ace_on_two, column_move(3, 0, 0), column_move(1, 0, 0)])
    assert line == (column_move(1, 1, 0), ace_on_two, column_move(1, 0, 0))


def test_the_deal_alone_may_win():
    assert solve(WINNABLE["the stock lands on its parents"]).moves == (DEAL,)


@each_variant
def test_the_winning_record_wins(variant):
    record = parse_record((RECORDS / f"{variant.id}.txt").read_text(encoding="utf-8"))
    assert record.variant == variant
    assert_wins(opening(variant, record.number), record.moves)
