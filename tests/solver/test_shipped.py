import pytest

from engine.dealer import Kind, kinds_of
from engine.deals import opening
from engine.difficulty import mixed_win_rate
from engine.levels import LEVELS, level_deal
from engine.rules import play_all
from engine.shipped import deals_table, shipped_deal, shipped_numbers
from engine.table_files import read_table
from engine.variants import SCORPION, VARIANTS
from tests.support.games import SCORPION_FAMILY
from tools.make_deals import RATING_TRIES

each_variant = pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)


@each_variant
def test_new_has_two_hundred_deals_of_the_kind_that_it_deals_and_some_of_every_other(variant):
    usual = Kind.FAIR if Kind.FAIR in kinds_of(variant) else Kind.WINNABLE
    assert len(set(shipped_numbers(variant, usual))) >= 200
    assert all(shipped_numbers(variant, kind) for kind in kinds_of(variant))


@each_variant
@pytest.mark.parametrize("every", [80, pytest.param(1, marks=pytest.mark.soak)])
def test_the_shipped_lines_win(variant, every):
    for number in shipped_numbers(variant, Kind.WINNABLE)[::every]:
        assert play_all(opening(variant, number), shipped_deal(variant, number).line).won


@pytest.mark.parametrize("variant_id", sorted(VARIANTS.keys() - SCORPION_FAMILY.keys()))
def test_levels_are_shipped_deals_from_easy_to_hard(variant_id):
    variant = VARIANTS[variant_id]
    rates = {int(row["deal"]): float(row["win_rate"]) for row in read_table(deals_table(variant))}
    numbers = [level_deal(variant, level).number for level in range(1, LEVELS + 1)]
    ordered = [rates[number] for number in numbers]
    assert len(set(numbers)) == LEVELS
    assert ordered == sorted(ordered, reverse=True)
    assert ordered[9] > ordered[49] > ordered[89]


def test_the_tables_were_rated_by_the_present_players():
    variant = VARIANTS["tripeaks"]
    row = next(row for row in read_table(deals_table(variant)) if row["level"] == "70")
    number = int(row["deal"])
    rate = mixed_win_rate(opening(variant, number), seed=number, tries=RATING_TRIES)
    assert f"{rate:.2f}" == row["win_rate"], "run: python -m tools.make_deals"


def test_any_other_deal_is_not_shipped():
    assert shipped_deal(SCORPION, 331) is None
