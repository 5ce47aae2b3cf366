"""FreeCell's space and strategy, against the rules and the unpruned search."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from engine.coach.ranking import ranked_offers
from engine.deals import opening
from engine.model.moves import Area
from engine.model.position import Position
from engine.players.strategies import strategy_of
from engine.rules import offers, play_all, play_on, safe_steps
from engine.solver import Verdict, solve
from engine.solver.space import after_offer
from engine.variants import VARIANTS
from tests.families.endgames import cards_out, check_hops, checked_verdict, follow, follow_hints
from tests.support.games import altered, position, winning_record

FREECELL = VARIANTS["freecell"]
STRATEGY = strategy_of(FREECELL)
# With less room, small positions are often lost.
CRAMPED = altered(FREECELL, columns=3, family=replace(FREECELL.family, cells=1))


def cramped_endgame(chance):
    homes, cards = cards_out(chance, 1, 5)
    columns = tuple(tuple(cards[column::3]) for column in range(3))
    return Position(CRAMPED, columns, (0,) * 3, reserve=(None,), foundations=homes)


def test_the_hops_are_the_offers_less_some_shorter_moves_to_an_empty_column():
    positions = winning_record("freecell").positions()[:-1]
    settled = [each for each in positions if not FREECELL.family.safe_move(each)]
    assert any(() in each.columns for each in settled)
    for each in settled[::2]:
        hops = check_hops(each)
        for offer in offers(each):
            move = offer.move
            if each.cards(move.destination) or len(each.cards(move.origin)) == move.row + 1:
                assert STRATEGY.space.board_of(after_offer(each, offer)) in hops


@pytest.mark.parametrize("count", [40, pytest.param(1500, marks=pytest.mark.soak)])
def test_pruning_changes_no_verdict(count):
    chance = Random(1)
    verdicts = Counter(checked_verdict(cramped_endgame(chance), 1000) for _ in range(count))
    assert min(verdicts[Verdict.WINNABLE], verdicts[Verdict.UNWINNABLE]) > count / 10


@pytest.mark.parametrize("number", [1, 1941])
def test_a_deal_is_won_by_a_line_that_taps_can_follow(number):
    start = opening(FREECELL, number)
    assert follow(start, solve(start, positions=20_000).moves).won


@pytest.mark.soak  # a quick proof of a whole deal is in test_freecell_text.py
def test_deal_11982_is_proved_unwinnable():
    assert solve(opening(FREECELL, 11982)).verdict is Verdict.UNWINNABLE


@pytest.mark.parametrize(
    ("homes", "card", "automatic", "safe"),
    [
        ((0, 0, 1, 0), "2H", True, True),  # a Two never waits for the other Aces
        ((2, 2, 2, 0), "3H", True, True),
        ((2, 1, 2, 2), "3H", False, True),  # 2♠ could lie on it
        ((0, 1, 2, 2), "3H", False, False),
        ((9, 9, 9, 0), "TH", True, True),
    ],
)
def test_cards_go_home_by_microsofts_rule_and_the_solver_keeps_its_own(
    homes, card, automatic, safe
):
    table = position(f"KC {card}", variant=FREECELL, reserve=(None,) * 4)
    table = replace(table, foundations=homes)
    assert (any(safe_steps(table)), bool(play_on(table)[1])) == (automatic, safe)


def test_hints_win_a_game_without_going_back():
    positions = winning_record("freecell").positions()
    assert follow_hints(positions[len(positions) // 3]).won


def test_finish_waits_until_no_card_is_in_the_way():
    def endgame(*columns):
        table = position(*columns, variant=FREECELL, reserve=(None,) * 4)
        return replace(table, foundations=(11, 11, 13, 13))

    decided = endgame("KC QS", "KS QC")
    assert play_all(decided, STRATEGY.finish(decided)).won
    assert STRATEGY.finish(endgame("QS KC", "QC KS")) is None


def test_the_move_that_frees_an_ace_is_ranked_above_other_moves_to_a_cell():
    table = position("9C 5H", "AS 9D", "8S 2D", variant=FREECELL, reserve=(None,) * 4)
    ranked = ranked_offers(replace(table, foundations=(0,) * 4))
    parked = [offer.move for offer in ranked if offer.move.destination.area is Area.RESERVE]
    assert str(parked[0]) == "c2:2 -> r1"


def test_a_safe_card_is_ranked_first_for_a_player_who_sends_them_home_by_hand():
    table = position("2H 8S 7H", "9D AC", "8C", variant=FREECELL, reserve=(None,) * 4)
    assert str(ranked_offers(replace(table, foundations=(0,) * 4))[0].move) == "c2:2 -> f1"
