"""The planner has its own copy of the rules, which must agree with the real ones."""

from dataclasses import replace
from statistics import mean

import pytest

from engine.deals import opening
from engine.hint import chances, chances_after, plan
from engine.players.games import Player, play_out, win_share
from engine.players.planner import UNFITTED, weights_of
from engine.rules import offers, play_all
from engine.variants import SCORPION, VARIANTS
from tests.solver.positions import layout, sequence
from tests.support.games import cards

each_variant = pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)


@each_variant
@pytest.mark.parametrize("deals", [2, pytest.param(100, marks=pytest.mark.soak)])
def test_every_player_keeps_to_the_rules_and_knows_when_it_has_won(variant, deals):
    assert weights_of(variant) != UNFITTED
    for number in range(1, deals + 1):
        start = opening(variant, number)
        for player in (Player.TAPPER, Player.CASUAL, Player.CAREFUL):
            assert play_out(start, player, number).won == win_share(start, player, number, 1)


def test_a_dealt_ace_finishes_its_run():
    start = layout("scorpion", sequence("KS", "2S"), spare="AS")
    assert win_share(start, Player.CAREFUL, 0, 1) == 1


def test_no_hint_only_shuffles_cards_to_and_fro():
    stuck = replace(
        opening(VARIANTS["spider-2suits"], 1),
        columns=(cards("AS 6S 5H"), cards("AS 6S"), *[cards("2S KS")] * 8),
        hidden=(1,) * 10,
        stock=(),
    )
    assert offers(stuck) and plan(stuck) == ()


@each_variant
def test_a_plan_ends_with_the_first_card_that_it_shows(variant):
    start = opening(variant, 3)
    moves = [move for offer in plan(start) for move in offer.moves]
    assert play_all(start, moves[:-1]).unseen == start.unseen
    end = play_all(start, moves)
    assert end.unseen < start.unseen or not start.unseen


@pytest.mark.parametrize("variant_id", ["spider-2suits", "yukon", "weave"])
def test_the_fitted_weights_beat_the_rule_of_thumb(variant_id):
    starts = [opening(VARIANTS[variant_id], number) for number in range(1, 61)]
    fitted, thumb = (
        mean(win_share(start, player, 1, 1) for start in starts)
        for player in (Player.CAREFUL, Player.CASUAL)
    )
    assert fitted > thumb + 0.05


def test_the_chances_are_sure_where_every_card_is_in_sight():
    assert chances(layout("scorpion", sequence("KS", "2S"), "AS")) == 1
    assert chances(layout("scorpion", f"{sequence('KS', '3S')} AS 2S")) == 0


def test_the_chances_after_a_move_do_not_depend_on_what_it_turns_up():
    start = opening(SCORPION, 331)
    other = start.with_unseen(start.unseen_cards())
    assert other != start
    for offer in offers(start):
        assert chances_after(start, offer) == chances_after(other, offer)
