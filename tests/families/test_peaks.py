"""The compact space of the peaks, against the rules and against the search that prunes nothing."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from engine.coach.locks import lock_by_counting, visible_lock
from engine.deals import opening
from engine.hint import plan
from engine.model.moves import DEAL
from engine.players.strategies import strategy_of
from engine.rules import offers, play_all
from engine.solver import Verdict, solve
from engine.solver.space import after_offer
from engine.variants import VARIANTS
from tests.support.games import cards, winning_record

TRIPEAKS, WEAVE = FAMILY = [VARIANTS["tripeaks"], VARIANTS["weave"]]
each_variant = pytest.mark.parametrize("variant", FAMILY, ids=lambda variant: variant.id)


def cut_down(start, places, stock):
    """Only the first places keep their cards."""
    columns = tuple(place if n < places else () for n, place in enumerate(start.columns))
    hidden = tuple(
        down and int(any(columns[cover] for cover in covers))
        for down, covers in zip(start.hidden, start.variant.family.covers, strict=True)
    )
    return replace(start, columns=columns, hidden=hidden, stock=start.stock[:stock])


def ending(variant, layout, waste, stock=""):
    start, places = opening(variant, 1), [(card,) for card in cards(layout)]
    columns = (*places, *start.columns[len(places) :])
    start = replace(start, columns=columns, waste=cards(waste), stock=cards(stock))
    return cut_down(start, len(places), len(start.stock))


@each_variant
def test_compact_moves_are_those_of_the_rules(variant):
    space = strategy_of(variant).space
    for position in winning_record(variant.id).positions()[:-1]:
        for now in (position, position.veiled()):
            by_rules = {space.board_of(after_offer(now, offer)): offer for offer in offers(now)}
            boards = space.choices(space.board_of(now))
            assert {board: space.hop(now, board)[0] for board in boards} == by_rules


@each_variant
@pytest.mark.parametrize("count", [20, pytest.param(500, marks=pytest.mark.soak)])
def test_dead_ends_never_cost_a_win(variant, count):
    chance, strategy, seen = Random(1), strategy_of(variant), Counter()
    for number in range(1, count + 1):
        start = cut_down(opening(variant, number), chance.randint(3, 9), chance.randint(0, 8))
        verdict = solve(start, pruning=False).verdict
        assert solve(start).verdict is verdict
        assert not (visible_lock(start) and verdict is Verdict.WINNABLE)
        seen[verdict, strategy.space.is_dead_end(strategy.space.board_of(start))] += 1
    assert len(seen) == 3  # won, lost at a glance, and lost after a search


def test_too_many_of_a_rank_are_a_lock_unless_the_unseen_cards_could_serve_them():
    lock, layout = visible_lock, "KC KS KH 5C 6C"
    spots = lock(ending(WEAVE, layout, "4C", "AC QC")).spots
    assert [spot.card for spot in spots] == list(cards("KC KS KH"))
    assert lock(ending(WEAVE, layout, "4C", "8C 8S 8H")) is None


@each_variant
def test_cards_are_called_outnumbered_only_in_a_lost_game(variant):
    chance, sizes = Random(2), set()
    for number in range(1, 80):
        start = cut_down(opening(variant, number), chance.randint(3, 9), chance.randint(4, 12))
        if (lock := lock_by_counting(start)) and lock.spots:
            assert solve(start, pruning=False).verdict is Verdict.UNWINNABLE
            assert {spot.card for spot in lock.spots} <= set(start.cards_in_sight())
            sizes.add(len(lock.spots))
    assert 1 in sizes


def test_finish_finds_the_order_of_a_last_run_round_the_corner():
    start = ending(WEAVE, "QC 2C AS AH KC", "KD", stock="7C")
    line = strategy_of(WEAVE).finish(start)
    assert DEAL not in line and play_all(start, line).won


def test_finish_neither_deals_nor_counts_on_a_face_down_card():
    finish = strategy_of(TRIPEAKS).finish
    assert finish(ending(TRIPEAKS, "5C 6C", "9C", stock="4C")) is None
    covered = ending(TRIPEAKS, "8C 7C 6C 5C", "4C")
    assert finish(covered) is None
    assert finish(after_offer(covered, *offers(covered)))


def test_the_hint_takes_the_longer_run_and_the_deal_comes_last():
    start, strategy = ending(WEAVE, "6C 4C 3C 2C TC", "5D", stock="JC 7C"), strategy_of(WEAVE)
    assert str(plan(start)[0].move) == "p2 -> w"
    assert strategy.ranked(start)[-1].move == DEAL
