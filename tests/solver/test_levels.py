from pathlib import Path

import pytest

from benchmarks.levels import rank_correlation
from benchmarks.solver import describe_share, wilson_interval
from engine.deals import opening
from engine.levels import LEVELS, level_deal, winnable_share
from engine.measured import SHARES_TABLE
from engine.rules import steps
from engine.table_files import read_table
from engine.variants import SCORPION, VARIANTS
from tests.solver.positions import each_variant
from tools import make_levels

MANUAL = Path(__file__).parents[2] / "docs" / "performance.md"


@each_variant
def test_every_level_is_a_different_deal_with_a_winning_line(variant):
    deals = [level_deal(variant, level) for level in range(1, LEVELS + 1)]
    assert len({deal.number for deal in deals}) == LEVELS
    for deal in deals:
        *_, last = steps(opening(variant, deal.number), deal.line)
        assert last.after.won


@pytest.mark.soak
@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_every_level_is_won_from_the_cards_in_sight(variant):
    numbers = [level_deal(variant, level).number for level in range(1, LEVELS + 1)]
    assert [number for number in numbers if not make_levels.is_won_face_up(variant, number)] == []


def test_making_the_levels_again_changes_only_those_that_are_never_won(monkeypatch):
    variant = VARIANTS["tripeaks"]
    before = [level_deal(variant, level) for level in range(1, LEVELS + 1)]
    monkeypatch.setattr(make_levels, "is_won_face_up", lambda _, n: n != before[89].number)
    after = make_levels.mended_levels(variant)
    assert [at for at in range(LEVELS) if after[at] != before[at]] == [89]
    assert after[89].number not in {deal.number for deal in before}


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
