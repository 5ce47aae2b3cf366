import pickle

from engine.dealer import find_winnable
from engine.deals import opening
from engine.difficulty import win_rate
from engine.levels import level_deal
from engine.variants import SCORPION
from tests.solver.positions import assert_wins, layout, sequence

LOST = [2000001, 2000005, 2000006]


def test_the_first_winnable_candidate_is_dealt_and_no_more_are_drawn():
    numbers = iter([*LOST, 331, 2000004])
    deal = find_winnable(SCORPION, numbers)
    assert (deal.number, next(numbers)) == (331, 2000004)
    assert_wins(opening(SCORPION, 331), deal.line)
    assert pickle.loads(pickle.dumps(deal)) == deal


def test_lost_candidates_give_no_deal():
    assert find_winnable(SCORPION, LOST) is None


def test_the_player_wins_a_sure_thing_and_never_a_lost_deal():
    assert win_rate(layout("scorpion", sequence("KS", "2S"), "AS"), seed=1, tries=5) == 1
    assert win_rate(opening(SCORPION, LOST[0]), seed=1, tries=20) == 0


def test_the_player_follows_its_seed():
    position = opening(SCORPION, level_deal(SCORPION, 50).number)
    rates = [win_rate(position, seed=seed, tries=20) for seed in (1, 1, 2, 3, 4)]
    assert rates[0] == rates[1]
    assert len(set(rates)) > 1
