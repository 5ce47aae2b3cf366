from pathlib import Path

import pytest

from benchmarks.levels import rank_correlation
from benchmarks.solver import describe_share, wilson_interval
from engine.deals import opening
from engine.difficulty import win_rate
from engine.levels import LEVELS, SHARES_TABLE, level_deal, levels_table, winnable_share
from engine.rules import steps
from engine.table_files import read_table
from engine.variants import SCORPION, VARIANTS
from tests.solver.positions import each_variant
from tools.make_levels import RATING_TRIES

MANUAL = Path(__file__).parents[2] / "docs" / "performance.md"


@each_variant
def test_every_level_is_a_different_deal_with_a_winning_line(variant):
    deals = [level_deal(variant, level) for level in range(1, LEVELS + 1)]
    assert len({deal.number for deal in deals}) == LEVELS
    for deal in deals:
        *_, last = steps(opening(variant, deal.number), deal.line)
        assert last.after.won


@each_variant
def test_levels_run_from_easy_to_hard(variant):
    rates = [float(row["win_rate"]) for row in read_table(levels_table(variant))]
    assert rates == sorted(rates, reverse=True)
    assert rates.count(0) <= 5


def test_the_tables_were_rated_by_the_present_player():
    row = read_table(levels_table(SCORPION))[LEVELS // 2]
    number = int(row["deal"])
    rate = win_rate(opening(SCORPION, number), seed=number, tries=RATING_TRIES)
    assert rate == float(row["win_rate"]), "run: python -m tools.make_levels"


@pytest.mark.parametrize("level", [-1, 0, LEVELS + 1])
def test_there_are_no_other_levels(level):
    with pytest.raises(ValueError, match="1 to 100"):
        level_deal(SCORPION, level)


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_the_manual_quotes_the_table_of_shares(variant):
    row = next(row for row in read_table(SHARES_TABLE) if row["variant"] == variant.id)
    share = describe_share(int(row["winnable"]), int(row["undecided"]), int(row["deals"]))
    assert share.startswith(f"{winnable_share(variant):.1%}")
    assert f"| {variant.name} | {share} |" in MANUAL.read_text(encoding="utf-8")


def test_the_statistics_match_worked_examples():
    assert wilson_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert rank_correlation([1, 2, 3, 4], [1, 10, 100, 1000]) == pytest.approx(1)
    assert rank_correlation([1, 2, 3, 4], [5, 5, 7, 6]) == pytest.approx(0.7379, abs=1e-4)
