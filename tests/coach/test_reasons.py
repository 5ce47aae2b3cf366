from collections import Counter
from typing import get_args

import pytest

from engine.coach.odds import reshuffles
from engine.coach.reasons import (
    BringsIntoPlay,
    Builds,
    Clears,
    Deals,
    EmptiesColumn,
    FillsColumn,
    FinishesRun,
    Frees,
    FreesForHome,
    GoesHome,
    Joins,
    Reason,
    TurnsUp,
    Uncovers,
    WhyDeal,
    reason_for,
)
from engine.coach.spots import picked_up, spot_at, spot_before, top_spot
from engine.model.cards import Suit
from engine.model.moves import DEAL, Area, column_move
from engine.notation.resolve import parse_move
from engine.rules import legal_moves, offers, play
from engine.solver import Verdict, solve
from engine.variants import VARIANTS
from tests.coach.games import assert_in_sight, random_positions, sample_positions
from tests.engine.tables import table
from tests.solver.positions import layout, seeded, sequence
from tests.support.games import SCORPION_FAMILY


def joins(position):
    """Each legal move onto a card, by the two spots that it joins."""
    return {
        (picked_up(position, move), top_spot(position, move.destination)): move
        for move in legal_moves(position)
        if move != DEAL and move.destination.area is Area.COLUMN and position.top(move.destination)
    }


def longest_chain(position):
    moves = [move for move in legal_moves(position) if move != DEAL]
    return max((1 + longest_chain(play(position, move)) for move in moves), default=0)


def assert_true(position, move, reason):
    after = play(position, move)
    match reason:
        case FinishesRun(suit):
            assert suit in after.runs[len(position.runs) :]
        case TurnsUp(column):
            assert after.hidden[column] == position.hidden[column] - 1
        case EmptiesColumn(column):
            assert position.columns[column] and not after.columns[column]
        case Frees(card, child, then):
            assert_in_sight(position, card)
            assert_in_sight(position, child)
            assert (child, card) not in joins(position)
            assert card.column in (None, child.column) or card != top_spot(position, card.pile)
            (following,) = (
                following
                for spots, following in joins(after).items()
                if [spot_before(position, move, spot) for spot in spots] == [child, card]
            )
            if then:
                assert_true(after, following, then)
        case Joins(card, parent):
            assert joins(position)[card, parent] == move
        case Uncovers(card):
            assert_in_sight(position, card)
            assert len(position.columns[card.column]) > len(after.columns[card.column])
            assert spot_at(after, card.column, len(after.columns[card.column]) - 1) == card
        case FillsColumn(card, column):
            assert not position.columns[column] and after.columns[column][0] == card.card
        case Builds(card):
            assert position.top(move.destination) and card == picked_up(position, move)
        case GoesHome(card):
            assert after.top(move.destination) == card.card
            assert sum(after.foundations) == sum(position.foundations) + 1
        case FreesForHome(card):
            assert top_spot(after, card.pile) == card != top_spot(position, card.pile)
            assert after.foundations[list(Suit).index(card.card.suit)] == card.card.rank - 1
        case BringsIntoPlay(card):
            assert position.top(card.pile) == card.card != after.top(card.pile)
        case Clears(following, uncovered):
            assert following == min(longest_chain(play(position.veiled(), move)), 5)
            covers = position.variant.family.covers
            left = [[place for place in each if position.columns[place]] for each in covers]
            assert uncovered == left.count([move.origin.number])
        case Deals(WhyDeal.TURNS_OVER):
            assert position.waste and not after.waste
        case Deals(why, cards, waiting):
            others = [offer.move for offer in offers(position) if offer.move != DEAL]
            assert cards == (1 if after.waste else len(position.stock) - len(after.stock))
            assert move == DEAL and (why is WhyDeal.NO_OTHER_MOVE) == (not others)
            for other in others if why is WhyDeal.OTHERS_LOCK else ():
                assert solve(play(position, other), positions=200).verdict is not Verdict.WINNABLE
            if why is WhyDeal.BLOCKS_NO_MOVE:
                assert set(others) <= set(legal_moves(after))
            if waiting:
                assert_in_sight(position, waiting)
                assert waiting.card.parent not in position.cards_in_sight()
                assert waiting.card.parent in sum(position.columns, position.stock)
        case _:
            raise AssertionError(reason)


@pytest.mark.parametrize("count", [24, pytest.param(60, marks=pytest.mark.soak)])
def test_every_move_has_a_true_reason_that_uses_no_unseen_card(count):
    kinds = Counter()
    for variant in VARIANTS.values():
        chance = seeded("reasons", variant.id)
        sample = sample_positions if variant.id in SCORPION_FAMILY else random_positions
        for position in sample(variant, chance, count):
            shuffled = next(reshuffles(position))
            moves = legal_moves(position)
            for move in chance.sample(moves, min(len(moves), 4)):
                reason = reason_for(position, move)
                assert_true(position, move, reason)
                assert reason_for(shuffled, move) == reason
                kinds[type(reason)] += 1
    assert set(kinds) == set(get_args(Reason))


def test_taking_a_parent_out_of_its_childs_column_frees_it():
    position = layout("scorpion", "KS | 5S 6S", "QS JS TS 9S 8S 7S", sequence("4S", "AS"))
    reason = reason_for(position, column_move(0, 2, 1))
    assert (reason.card.card.code, reason.child.card.code, reason.then) == ("6S", "5S", TurnsUp(0))


def test_a_parent_that_was_free_all_along_is_not_said_to_be_freed():
    position = table("freecell", "KD 7H 2C", "8S", "3D", *["KS"] * 5, reserve=(None,) * 4)
    assert reason_for(position, column_move(0, 2, 2)) == Uncovers(spot_at(position, 0, 1))


def test_a_king_that_goes_home_makes_way_for_no_card():
    position = table("yukon", "5D KS", "QH", homes=(0, 12, 0, 0))
    move = parse_move(position, "ks home")
    assert reason_for(position, move) == Uncovers(spot_at(position, 0, 0))


def test_the_deal_when_the_only_other_move_locks():
    position = layout("scorpion", "KS QS 9S JS", "8S 7S 6S | TS 5S", "AS", spare="2S 3S 4S")
    assert reason_for(position, DEAL).why is WhyDeal.OTHERS_LOCK
