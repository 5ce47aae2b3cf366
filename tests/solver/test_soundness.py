"""An "unwinnable" is a proof, so the pruning is checked against searches that have none."""

import csv
from collections import Counter, defaultdict
from pathlib import Path

import pytest

from engine.deals import opening
from engine.solver import Verdict, solve
from engine.solver.piles import piles_of, shifted
from engine.solver.scorpion.board import board_of
from engine.solver.scorpion.dead_ends import is_dead_end
from engine.solver.scorpion.safe_moves import find_safe_shift
from engine.solver.scorpion.shifts import useful_shifts
from engine.solver.scorpion.twin_dead_ends import is_twin_dead_end
from engine.solver.space import GAP
from engine.variants import SCORPION
from tests.solver.positions import (
    assert_wins,
    brute_force,
    each_variant,
    invented_position,
    played_position,
    seeded,
)
from tests.support.games import winning_record

VERDICTS = Path(__file__).parents[3] / "shared" / "verdicts.tsv"

quick_and_soak = pytest.mark.parametrize("scale", [1, pytest.param(20, marks=pytest.mark.soak)])


def samples(variant, chance, scale, each):
    for _ in range(each * scale):
        yield played_position(variant, chance, deals=3 * scale)
        yield invented_position(variant, chance)


@each_variant
@pytest.mark.parametrize("every", [8, pytest.param(1, marks=pytest.mark.soak)])
def test_verdicts_of_known_deals(variant, every):
    if not VERDICTS.exists():
        pytest.skip("the folder of shared test data is not beside this checkout")
    rows = csv.DictReader(VERDICTS.read_text().splitlines(), delimiter="\t")
    own = [row for row in rows if row["variant"] == variant.id]
    known = {int(row["deal"]): row["verdict"] for row in own[::every]}
    decided = 0
    for number, verdict in known.items():
        position = opening(variant, number)
        solution = solve(position, positions=1000)
        assert solution.verdict in (verdict, Verdict.UNDECIDED), number
        decided += solution.verdict == verdict
        if solution.verdict is Verdict.WINNABLE:
            assert_wins(position, solution.moves)
    assert decided >= 0.9 * len(known) > 0


@pytest.mark.parametrize("number", [2000005, 2000006])
def test_a_deal_that_the_rules_alone_cannot_win_is_unwinnable(number):
    deal = opening(SCORPION, number)
    assert solve(deal).verdict is solve(deal, pruning=False).verdict is Verdict.UNWINNABLE


@each_variant
def test_a_deal_that_a_record_wins_is_winnable(variant):
    assert solve(winning_record(variant.id).opening()).verdict is Verdict.WINNABLE


@each_variant
@quick_and_soak
def test_verdicts_agree_with_brute_force(variant, scale):
    compared = Counter()
    for position in samples(variant, seeded("verdicts", variant.id, scale), scale, each=12):
        winnable = brute_force(position, limit=200 if scale == 1 else 1000)
        if winnable is not None:
            solution = solve(position, positions=20_000)
            expected = Verdict.WINNABLE if winnable else Verdict.UNWINNABLE
            assert solution.verdict is expected, position
            if winnable:
                assert_wins(position, solution.moves)
            compared[winnable] += 1
    print(f"{variant.id}: {compared[True]} winnable and {compared[False]} lost positions agree")
    assert compared[True] and compared[False]


def distances_to_win(position, limit):
    """For all winnable positions that can be reached; nothing if there are too many to list."""
    variant = position.variant
    boards = [board_of(variant, piles_of(position))]
    sources = defaultdict(list, {boards[0]: []})
    for board in boards:
        if len(boards) > limit:
            return {}
        piles = board.split(GAP)
        for shift in useful_shifts(variant, piles):
            child = board_of(variant, shifted(piles, shift))
            if child not in sources:
                boards.append(child)
            sources[child].append(board)
    winnable = [board for board in boards if not any(board)]
    distances = dict.fromkeys(winnable, 0)
    for board in winnable:
        for source in sources[board]:
            if source not in distances:
                distances[source] = distances[board] + 1
                winnable.append(source)
    return distances


@each_variant
@quick_and_soak
def test_no_rule_prunes_a_win(variant, scale):
    """A verdict can be right by another route, so each rule is also asked about every position."""
    dead_end = is_twin_dead_end if variant.has_twins else is_dead_end
    checked = 0
    for position in samples(variant, seeded("rules", variant.id, scale), scale, each=15):
        distances = distances_to_win(position, limit=600 if scale == 1 else 3000)
        for board, distance in distances.items():
            assert not dead_end(variant, board), board
            piles = board.split(GAP)
            if safe := find_safe_shift(variant, piles, useful_shifts(variant, piles)):
                assert distances.get(board_of(variant, shifted(piles, safe))) == distance - 1, board
        checked += len(distances)
    print(f"{variant.id}: no rule prunes any of {checked} winnable positions")
    assert checked


@each_variant
@quick_and_soak
def test_pruning_never_loses_what_the_plain_search_wins(variant, scale):
    """Reaches the positions that are too large to list, as most are in Wasp."""
    verdicts = Counter()
    for position in samples(variant, seeded("plain", variant.id, scale), scale, each=15):
        verdict = solve(position, positions=1000).verdict
        verdicts[verdict] += 1
        if verdict is Verdict.UNWINNABLE:
            plain = solve(position, positions=300 if scale == 1 else 5000, pruning=False)
            assert plain.verdict is not Verdict.WINNABLE, position
    print(f"{variant.id}: the plain search wins none of {verdicts[Verdict.UNWINNABLE]} lost")
    assert verdicts[Verdict.UNWINNABLE]
