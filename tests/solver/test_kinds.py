from itertools import count
from statistics import mean

import pytest

from benchmarks import judge
from benchmarks.kinds import tapping_wins
from engine.dealer import Kind, find_daily, find_deal, find_winnable
from engine.deals import opening
from engine.difficulty import first_button_rate
from engine.levels import LEVELS, level_deal
from engine.shipped import shipped_numbers
from engine.variants import SCORPION, VARIANTS
from tests.solver.positions import assert_wins, seeded

LOST = [2000001, 2000005, 2000006]
WALL = level_deal(SCORPION, LEVELS).number
each_kind = pytest.mark.parametrize("kind", [Kind.FAIR, Kind.EASY, Kind.HARD])


def shipped(kind, deals):
    return [opening(SCORPION, number) for number in shipped_numbers(SCORPION, kind)[:deals]]


@each_kind
def test_a_deal_is_repeatable_and_proven(kind):
    variant = VARIANTS["tripeaks"]
    deal = find_deal(variant, kind, range(9000, 9030))
    assert find_deal(variant, kind, range(9000, 9030)) == deal
    assert_wins(opening(variant, deal.number), deal.line)


def test_the_winnable_kind_asks_nothing_more():
    assert find_deal(SCORPION, Kind.WINNABLE, [*LOST, WALL]) == find_winnable(SCORPION, [WALL])


@each_kind
def test_lost_deals_are_of_no_kind(kind):
    assert find_deal(SCORPION, kind, LOST) is None


def test_each_kind_picks_its_own_from_a_mixed_field():
    field = {
        kind: shipped_numbers(SCORPION, kind)[:4] for kind in (Kind.EASY, Kind.FAIR, Kind.HARD)
    }
    numbers = [number for each in field.values() for number in each]
    for kind, own in field.items():
        assert find_deal(SCORPION, kind, numbers).number in own
    assert find_daily(SCORPION, numbers).number in field[Kind.FAIR]


@pytest.mark.parametrize("deals", [12, pytest.param(30, marks=pytest.mark.soak)])
def test_thought_decides_normal_deals_for_players_that_did_not_choose_them(deals):
    starts, chance = shipped(Kind.FAIR, deals), seeded("judge")
    assert mean(judge.wins(start, chance) for start in starts) >= 0.75
    assert mean(tapping_wins(start, chance) for start in starts * 3) <= 0.3
    assert mean(first_button_rate(start) for start in starts) <= 0.55


def test_the_first_button_rate_easy_deals_and_not_hard_ones():
    easy, hard = (shipped(kind, 10) for kind in (Kind.EASY, Kind.HARD))
    assert mean(first_button_rate(start) for start in easy) >= 0.75
    assert mean(first_button_rate(start) for start in hard) <= 0.2


@pytest.mark.soak
def test_fresh_hard_deals_are_won_by_another_careful_player():
    numbers, chance = count(40_000), seeded("judge")
    starts = [opening(SCORPION, find_deal(SCORPION, Kind.HARD, numbers).number) for _ in range(30)]
    assert mean(judge.wins(start, chance) for start in starts) >= 0.5
