"""Klondike's space and strategy, against the rules and the unpruned search."""

from collections import Counter
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from engine.coach.locks import lock_after, visible_lock
from engine.coach.odds import reshuffles
from engine.deals import opening
from engine.hint import plan
from engine.model.moves import DEAL, Offer
from engine.model.position import Position
from engine.players.strategies import strategy_of
from engine.rules import Status, after_turns, offers, play_all, safe_steps, status
from engine.solver import Verdict, solve
from engine.solver.space import after_offer
from engine.variants import VARIANTS
from tests.families.endgames import cards_out, check_hops, checked_verdict, follow, follow_hints
from tests.support.games import altered, cards, position

DRAW_ONE, DRAW_THREE = VARIANTS["klondike-1"], VARIANTS["klondike-3"]
each_draw = pytest.mark.parametrize("variant", [DRAW_ONE, DRAW_THREE], ids=["one", "three"])


def table(variant, *columns, homes=(0, 0, 0, 0), stock="", waste="", seen=False):
    laid = position(*columns, variant=variant, stock=stock)
    return replace(laid, foundations=homes, waste=cards(waste), stock_seen=seen)


def cramped_endgame(variant, chance):
    """With few columns, small positions are often lost."""
    homes, out = cards_out(chance, 2, 7)
    count, size = len(out) // 6 + 1, chance.randint(0, 6)
    talon, turned = tuple(out[:size]), chance.randint(0, size)
    columns = tuple(tuple(out[size + column :: count]) for column in range(count))
    return Position(
        altered(variant, columns=count),
        columns,
        tuple(max(len(column) - 1, 0) for column in columns),
        talon[turned:],
        foundations=homes,
        waste=talon[:turned],
        stock_seen=chance.random() < 0.5,
    )


def random_play(variant, number, taps):
    chance, current = Random(number), opening(variant, number)
    current = play_all(current, [made.move for made in safe_steps(current)])
    for _ in range(taps):
        yield current
        current = after_offer(current, chance.choice(offers(current)))


@each_draw
def test_each_hop_is_made_of_offers_and_ends_where_the_space_says(variant):
    hops = 0
    for number in range(1, 5):
        for each in islice(random_play(variant, number, 40), 0, None, 4):
            hops += len(check_hops(each)) + len(check_hops(each.veiled()))
    assert hops > 100


@each_draw
@pytest.mark.parametrize("count", [20, pytest.param(400, marks=pytest.mark.soak)])
def test_pruning_changes_no_verdict(variant, count):
    chance = Random(1)
    verdicts = Counter(checked_verdict(cramped_endgame(variant, chance), 300) for _ in range(count))
    assert min(verdicts[Verdict.WINNABLE], verdicts[Verdict.UNWINNABLE]) > count / 10


@each_draw
def test_a_deal_is_won_by_a_line_that_taps_can_follow(variant):
    solutions = {
        start: solve(start, positions=300) for start in map(opening, [variant] * 3, (1, 2, 3))
    }
    won = [follow(start, each.moves).won for start, each in solutions.items() if each.moves]
    assert won and all(won)


@each_draw
def test_a_card_stays_out_while_its_child_must_come_back_to_lie_on_it(variant):
    # Both black tens are home, but one must lie on the Jack to take the nine off the eight.
    start = table(
        altered(variant, columns=2),
        "?KH ?QH JH",
        "?KC ?QC ?JC ?KS ?QS ?JS ?KD ?QD ?JD ?TD ?8D 9D",
        homes=(10, 10, 10, 7),
    )
    assert not any(safe_steps(start))
    line = solve(start).moves
    assert [str(move) for move in line[:2]] in (
        ["f1 -> c1", "c2:12 -> c1"],
        ["f2 -> c1", "c2:12 -> c1"],
    )


@each_draw
def test_a_lock_is_lost_however_the_unseen_cards_lie(variant):
    chance, locks = Random(2), 0
    for _ in range(150):
        start = cramped_endgame(variant, chance)
        if visible_lock(start):
            locks += 1
            for other in islice(reshuffles(start), 3):
                assert solve(other).verdict is Verdict.UNWINNABLE
    assert locks > 5


@each_draw
def test_a_stock_that_only_goes_round_is_stuck_once_it_has_been_seen(variant):
    start = table(variant, "?AS 9C", "?2S 9S", stock="3C 4C 5C 6C 7C 3S")
    seen = replace(start, stock_seen=True)
    assert status(start) is Status.PLAYING and visible_lock(start) is None
    assert plan(start) == (Offer(DEAL),)
    assert status(seen) is Status.STUCK and visible_lock(seen)
    assert plan(seen, [seen]) == ()


def test_turning_the_stock_in_thought_gives_no_card_of_it_away():
    start = table(DRAW_ONE, "?TD 9S", "?8D 9C", *["?4C KS"] * 5, waste="AS JH", stock="JC 6D")
    hint = next(offer for offer in offers(start) if offer.turns)
    assert hint.turns == 4 and lock_after(after_turns(start, hint), hint.move) is None
    assert visible_lock(play_all(start, hint.moves))


def test_drawing_one_finish_needs_no_sight_of_the_stock():
    start = table(DRAW_ONE, "KC QH", "KH", homes=(11, 13, 10, 13), stock="QC JH")
    finish = strategy_of(DRAW_ONE).finish
    for each in (start, replace(start, stock=start.stock[::-1])):
        assert play_all(each, finish(each)).won
    assert finish(replace(start, hidden=(1, 0, 0, 0, 0, 0, 0))) is None


def test_drawing_three_finish_needs_a_seen_stock_that_comes_out():
    start = table(DRAW_THREE, homes=(10, 13, 13, 13), stock="KC QC JC")
    finish, seen = strategy_of(DRAW_THREE).finish, replace(start, stock_seen=True)
    assert finish(start) is None
    assert play_all(seen, finish(seen)).won
    assert finish(replace(seen, stock=seen.stock[::-1])) is None


@each_draw
def test_turning_a_card_up_ranks_first_and_splitting_a_sequence_last(variant):
    start = table(variant, "?2C 9H 8S", "9D", "?3C ?4C 5H", "6S", "QS", stock="7C", waste="JD")
    ranked = [str(offer.move) for offer in strategy_of(variant).ranked(start)]
    assert ranked == ["c3:3 -> c4", "w -> c5", "deal", "c1:3 -> c2"]


@each_draw
def test_hints_never_go_back_and_win_some_games(variant):
    assert any(follow_hints(opening(variant, number)).won for number in range(1, 12))
