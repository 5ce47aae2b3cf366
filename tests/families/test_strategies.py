"""What the solver, the coach and the dealer rely on, for every game."""

from dataclasses import replace
from itertools import chain
from random import Random

import pytest

from engine.coach.locks import lock_after, visible_lock
from engine.coach.odds import reshuffles
from engine.coach.shortcuts import first_offer
from engine.dealer import find_winnable
from engine.deals import opening
from engine.hint import chances, plan, suggest
from engine.model.builds import Build
from engine.model.cards import KING
from engine.model.moves import DEAL, Offer
from engine.model.position import Goal
from engine.notation.packing import unpack_position
from engine.players.strategies import strategy_of
from engine.rules import offers, play_all, safe_steps
from engine.solver import Verdict, solve
from engine.variants import VARIANTS
from tests.coach.games import random_positions
from tests.support.games import winning_record

each_variant = pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)


@each_variant
@pytest.mark.parametrize("every", [10, pytest.param(5, marks=pytest.mark.soak)])
def test_no_advice_depends_on_an_unseen_card(variant, every):
    strategy = strategy_of(variant)
    for position in list(random_positions(variant, Random(variant.id), 20))[::every]:
        other = next(reshuffles(position))
        assert sorted(strategy.ranked(position), key=str) == sorted(offers(position), key=str)
        assert strategy.ranked(position) == strategy.ranked(other)
        assert visible_lock(position) == visible_lock(other)
        assert bool(strategy.finish(position)) == bool(strategy.finish(other))
        assert (planned := plan(position)) == plan(other)
        assert set(planned[:1]) <= set(offers(position))
        assert chances(position) == chances(other)


@each_variant
@pytest.mark.parametrize("every", [21, pytest.param(7, marks=pytest.mark.soak)])
def test_a_game_that_was_won_is_never_called_lost_and_finish_ends_it(variant, every):
    strategy, positions = strategy_of(variant), winning_record(variant.id).positions()[:-1]
    for position in positions[::every]:
        assert visible_lock(position) is None
        assert solve(position, positions=30).verdict is not Verdict.UNWINNABLE
        if line := strategy.finish(position):
            assert play_all(position, line).won
    assert strategy.finish(positions[-1])


@each_variant
def test_a_line_can_be_followed_tap_by_tap_with_safe_cards_going_home(variant):
    positions = winning_record(variant.id).positions()
    position = positions[len(positions) * 2 // 3]
    line = list(solve(position, positions=20_000).moves)
    assert line
    while line:
        offer = first_offer(position, line)
        chosen = play_all(position, offer.moves)
        played = [*offer.moves, *(made.move for made in safe_steps(chosen))]
        assert line[: len(played)] == played
        position, line = play_all(position, played), line[len(played) :]
    assert position.won


def test_the_hint_passes_over_a_move_that_can_be_seen_to_lose():
    packed = "0mvgwq,1TO,2ESHRZVUGcAkj,3iNKndJuh,3lQztsr,5FpBYPxIofeXDC,4MbWyL////1000//"
    position = unpack_position(VARIANTS["russian"], packed)
    (sound,) = (each for each in offers(position) if not lock_after(position, each.move))
    assert len(offers(position)) == 2 and plan(position)[0] == sound


@pytest.mark.parametrize(
    ("like", "fields", "policies"),
    [
        ("wasp", {"columns": 8}, {"rows": 6, "has_reserve": True}),
        ("spider-1suit", {}, {"moves_parts": True}),
        ("yukon", {}, {"build": Build.ANY_SUIT}),
        ("freecell", {"columns": 9}, {"cells": 2}),
        ("klondike-1", {}, {"draw": 2}),
        ("tripeaks", {}, {"rows": ((1, 3), (0, 2, 4))}),
    ],
)
def test_a_new_variant_is_dealt_whole_hinted_and_won_to_its_last_card(like, fields, policies):
    old = VARIANTS[like]
    variant = replace(old, id="novel", family=replace(old.family, **policies), **fields)
    deal = find_winnable(variant, range(1, 30))
    start = opening(variant, deal.number)
    held = [*chain(*start.columns), *start.stock, *start.waste, *filter(None, start.reserve)]
    assert len(held) == variant.cards
    assert plan(start)[0] in offers(start)
    end = play_all(start, deal.line)
    assert end.won and not any(end.columns) and not any(end.reserve)
    if variant.family.goal is not Goal.LAYOUT:
        assert sum(end.foundations) + KING * len(end.runs) == variant.cards


def test_the_documented_hint_is_a_legal_move_that_gives_the_whole_tap():
    positions = winning_record("klondike-1").positions()[:-1:5]
    taps = ((each, plan(each)[0]) for each in positions)
    position, tap = next((each, tap) for each, tap in taps if tap.turns)
    assert suggest(position) == DEAL
    assert Offer.begun_by(suggest(position)) == tap
