"""What the solver, the coach and the dealer rely on, for every game."""

from dataclasses import replace
from random import Random

import pytest

from engine.coach.odds import reshuffles
from engine.coach.shortcuts import first_offer
from engine.model.builds import Build
from engine.notation.packing import unpack_position
from engine.players.spider_hints import hint
from engine.players.strategies import strategy_of
from engine.rules import offers, play_all, safe_steps
from engine.rules.freecell import FreeCell
from engine.solver import Verdict, solve
from engine.variants import VARIANTS
from tests.coach.games import random_positions
from tests.support.games import winning_record

each_variant = pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)


@each_variant
def test_no_advice_depends_on_an_unseen_card(variant):
    strategy = strategy_of(variant)
    for position in list(random_positions(variant, Random(variant.id), 20))[::5]:
        other = next(reshuffles(position))
        assert sorted(strategy.ranked(position), key=str) == sorted(offers(position), key=str)
        assert strategy.ranked(position) == strategy.ranked(other)
        assert strategy.lock(position) == strategy.lock(other)
        assert bool(strategy.finish(position)) == bool(strategy.finish(other))
        hint = strategy.suggest(position, [])
        assert hint == strategy.suggest(other, []) and hint in [*offers(position), None]


@each_variant
def test_a_game_that_was_won_is_never_called_lost_and_finish_ends_it(variant):
    strategy, positions = strategy_of(variant), winning_record(variant.id).positions()[:-1]
    for position in positions[::7]:
        assert strategy.lock(position) is None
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


@pytest.mark.parametrize(
    ("like", "change"),
    [
        ("freecell", {"kings_only": True}),
        ("freecell", {"family": FreeCell(Build.ANY_SUIT)}),
        ("klondike-1", {"kings_only": False}),
        ("yukon", {"kings_only": False}),
        ("russian", {"decks": 2}),
        ("spiderette", {"kings_only": True}),
    ],
)
def test_a_variant_that_its_space_would_misjudge_is_refused(like, change):
    with pytest.raises(ValueError, match="does not model"):
        strategy_of(replace(VARIANTS[like], **change))


def test_the_hint_passes_over_a_move_that_can_be_seen_to_lose():
    packed = "0mvgwq,1TO,2ESHRZVUGcAkj,3iNKndJuh,3lQztsr,5FpBYPxIofeXDC,4MbWyL////1000//"
    position = unpack_position(VARIANTS["russian"], packed)
    strategy = strategy_of(position.variant)
    (sound,) = (each for each in offers(position) if not strategy.lock_after(position, each.move))
    assert len(offers(position)) == 2 and strategy.suggest(position, []) == sound


def test_so_does_spiders_which_plans_in_its_own_way():
    packed = "0ZYpjihrJ,0nHG,2OfgSVuQ,1BLX,4yeTCRdcbNFE,4MDUItmlk,6wsKxozaWvqPA///"
    position = unpack_position(VARIANTS["spiderette"], packed)
    strategy = strategy_of(position.variant)
    assert strategy.lock_after(position, hint(strategy.space, strategy.hinting, position, []).move)
    assert not strategy.lock_after(position, strategy.suggest(position, []).move)
