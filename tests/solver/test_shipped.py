import pytest

from engine.dealer import Kind
from engine.deals import opening
from engine.levels import LEVELS, level_deal
from engine.rules import play_all
from engine.shipped import DAILY, shipped_deal, shipped_numbers
from engine.variants import SCORPION, VARIANTS

each_variant = pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)


@each_variant
def test_every_kind_has_deals_of_its_own_and_none_spoils_a_level_or_a_daily(variant):
    shelves = [shipped_numbers(variant, kind) for kind in (Kind.EASY, Kind.FAIR, Kind.HARD, DAILY)]
    shelves.append([level_deal(variant, level).number for level in range(1, LEVELS + 1)])
    assert min(map(len, shelves)) >= 6
    assert len(set().union(*shelves)) == sum(map(len, shelves))
    assert set(shipped_numbers(variant, Kind.WINNABLE)) == set().union(*shelves[:3])


@each_variant
@pytest.mark.parametrize("every", [60, pytest.param(1, marks=pytest.mark.soak)])
def test_the_shipped_lines_win(variant, every):
    numbers = shipped_numbers(variant, Kind.WINNABLE) + shipped_numbers(variant, DAILY)
    for number in numbers[::every]:
        assert play_all(opening(variant, number), shipped_deal(variant, number).line).won


def test_any_other_deal_is_not_shipped():
    assert shipped_deal(SCORPION, 331) is None
