from dataclasses import replace
from itertools import count, cycle, islice
from statistics import mean

import pytest

from benchmarks import judge
from benchmarks.kinds import keeps_promise
from engine.dealer import KINDS_TABLE, Kind, find_daily, find_deal, find_winnable, kinds_of
from engine.deals import opening
from engine.difficulty import win_rate
from engine.levels import LEVELS, level_deal
from engine.players.strategies import strategy_of
from engine.players.trials import Trial, trials_passed
from engine.table_files import read_table
from engine.variants import SCORPION, VARIANTS, WASP
from tests.solver.positions import assert_wins, seeded, some_variants

LOST = [2000001, 2000005, 2000006]
WALL = level_deal(SCORPION, LEVELS).number


def rates(find, deals):
    """How often the look-ahead judge and the careless player win so many Scorpion deals."""
    numbers, chance = count(40_000), seeded("judge")
    starts = [opening(SCORPION, find(numbers).number) for _ in range(deals)]
    return (
        mean(judge.wins(start, chance) for start in starts),
        mean(win_rate(start, seed=0, tries=20) for start in starts),
    )


def of_kind(kind):
    return lambda numbers: find_deal(SCORPION, kind, numbers)


@some_variants
def test_a_fair_deal_is_repeatable_and_proven(variant):
    deal = find_deal(variant, Kind.FAIR, count(9000))
    assert find_deal(variant, Kind.FAIR, count(max(9000, deal.number - 3))) == deal
    assert_wins(opening(variant, deal.number), deal.line)


def test_the_winnable_kind_asks_nothing_more():
    assert find_deal(SCORPION, Kind.WINNABLE, [*LOST, WALL]) == find_winnable(SCORPION, [WALL])


@pytest.mark.parametrize("kind", [Kind.FAIR, Kind.EASY, Kind.HARD])
def test_lost_and_hopeless_deals_are_of_no_kind(kind):
    assert find_deal(SCORPION, kind, [*LOST, WALL]) is None
    assert find_daily(SCORPION, [*LOST, WALL]) is None


@pytest.mark.parametrize("deals", [3, pytest.param(10, marks=pytest.mark.soak)])
def test_another_careful_player_wins_fair_deals(deals):
    assert rates(of_kind(Kind.FAIR), deals)[0] >= 0.8


@pytest.mark.soak
def test_the_careless_player_wins_easy_deals():
    assert rates(of_kind(Kind.EASY), 10)[1] >= 0.75


@pytest.mark.soak
def test_thought_decides_hard_deals():
    judged, careless = rates(of_kind(Kind.HARD), 30)
    assert judged >= max(0.5, careless + 0.2)


@pytest.mark.soak
def test_the_careless_player_seldom_wins_a_hard_deal():
    assert rates(of_kind(Kind.HARD), 2)[1] < 0.5


@pytest.mark.soak
def test_the_daily_is_fair_but_no_gift():
    judged, careless = rates(lambda numbers: find_daily(SCORPION, numbers), 2)
    assert careless < 0.85 < judged


@pytest.fixture
def three_candidates(monkeypatch):
    strategy = strategy_of(SCORPION)
    monkeypatch.setattr(strategy, "standards", replace(strategy.standards, candidates=3))


def test_a_search_that_finds_nothing_ends_with_the_nearest_miss(three_candidates):
    gifts = [level_deal(SCORPION, level).number for level in (1, 2)]
    deal = find_deal(SCORPION, Kind.HARD, cycle([*gifts, WALL]))
    assert deal.number == WALL
    assert_wins(opening(SCORPION, WALL), deal.line)


def test_a_daily_that_finds_nothing_harder_is_still_fair(three_candidates):
    fair = find_deal(SCORPION, Kind.FAIR, [level_deal(SCORPION, n).number for n in (1, 2, 3)])
    assert find_daily(SCORPION, cycle([WALL, fair.number])) == fair


def test_a_kind_that_is_not_offered_draws_no_number():
    unmeasured, numbers = replace(WASP, id="unmeasured"), count(1)
    assert kinds_of(unmeasured) == (Kind.WINNABLE,)
    assert find_deal(unmeasured, Kind.HARD, numbers) is None
    assert next(numbers) == 1


def test_the_kinds_offered_are_those_measured_to_keep_their_promise():
    measured = {(row["variant"], row["kind"]): row for row in read_table(KINDS_TABLE)}
    for variant in VARIANTS.values():
        for kind in (Kind.FAIR, Kind.EASY, Kind.HARD):
            row = measured.get((variant.id, kind))
            figures = row and {name: float(row[name]) for name in ("judge", "hint", "careless")}
            assert (kind in kinds_of(variant)) == bool(row and keeps_promise(kind, **figures))


@pytest.mark.parametrize(
    ("results", "fewer", "passed", "tries"),
    [
        ([1], False, True, 4),
        ([0], False, False, 2),
        ([0], True, True, 4),
        ([1], True, False, 2),
        ([1, 0], False, False, 100),
    ],
)
def test_a_trial_stops_once_it_is_clear_and_always_stops(results, fewer, passed, tries):
    script = islice(cycle(results), 1000)
    trial = Trial(lambda *_: next(script), 0.5, lead=2, slack=1, fewer=fewer)
    assert (trials_passed(opening(SCORPION, 1), [trial], seed=1) == 1) == passed
    assert 1000 - len(list(script)) == tries
