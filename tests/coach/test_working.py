"""Payoffs, costs, habits, refutations and estimates, each checked against the rules."""

from collections import Counter
from itertools import islice, pairwise
from random import Random

import pytest

from engine.coach.costs import Price, cost_of
from engine.coach.foresight import foresee
from engine.coach.habits import Habit, habit_of
from engine.coach.locks import lock_after
from engine.coach.odds import reshuffles
from engine.coach.payoff import Prize, payoff_of
from engine.coach.proofs import DeadEnd
from engine.coach.shortcuts import taps_of
from engine.model.moves import DEAL, WASTE, Offer
from engine.notation.resolve import parse_move
from engine.review.estimates import costliest, estimates
from engine.review.natural import Failing, try_natural
from engine.review.proving import loses_in_sight
from engine.review.refutation import refute
from engine.review.wins import review_win
from engine.rules import offers, play, play_all, steps, useful_moves
from engine.solver import Verdict, solve
from engine.variants import VARIANTS
from tests.coach.games import assert_in_sight, own_games, random_positions
from tests.engine.tables import table
from tests.solver.positions import assert_wins, seeded
from tests.support.games import winning_record

FAMILIES = ("wasp", "spider-2suits", "yukon", "freecell", "klondike-3", "tripeaks")


def after(position, line):
    return play_all(position, [move for offer in line for move in offer.moves])


def some_positions(variant):
    yield from random_positions(variant, seeded("working", variant.id), 30)
    yield from winning_record(variant.id).positions()[:60:2]


def in_suit(position):
    columns = map(position.face_up, range(len(position.columns)))
    return sum(b.goes_on(a) for each in columns for a, b in pairwise(each))


def test_every_payoff_comes_true_whatever_the_unseen_cards_are():
    prizes = Counter()
    for record in map(winning_record, FAMILIES):
        for ply, position in list(enumerate(record.positions()[:-1]))[::2]:
            line = taps_of(position, record.moves[ply:], 8)
            other = next(reshuffles(position))
            payoff = payoff_of(position, line)
            assert payoff == payoff_of(other, line)
            for tap in foresee(position, line):
                for spot in filter(None, (tap.card, tap.onto)):
                    assert_in_sight(position, spot)
                assert not tap.card or tap.card.card == tap.made.moved[0]
                assert not tap.onto or tap.onto.card == tap.made.onto
            if payoff is None:
                continue
            assert payoff.line == line[: len(payoff.line)]
            before, end = after(other, payoff.line[:-1]), after(other, payoff.line)
            assert before.unseen == position.unseen
            left, column = position.variant.family.cards_left, payoff.column
            assert {
                Prize.WIN: end.won,
                Prize.RUN: payoff.suit in end.runs[len(before.runs) :],
                Prize.TURN: end.hidden[column] < before.hidden[column],
                Prize.EMPTY: before.columns[column] and not end.columns[column],
                Prize.CLEAR: left(position) - left(end) == payoff.cards == len(payoff.line),
                Prize.HOME: sum(end.foundations) - sum(position.foundations) == payoff.cards > 0,
                Prize.JOINS: in_suit(end) - in_suit(position) == payoff.cards > 0,
            }[payoff.prize]
            prizes[payoff.prize] += 1
    assert set(prizes) == set(Prize)


def test_a_move_gets_no_credit_for_what_others_do():
    position = table("wasp", "KS 4H", "5H", "?2C 8D", "9D")
    idle, turn = (Offer(parse_move(position, text)) for text in ("4h 5h", "8d 9d"))
    assert payoff_of(position, [idle, turn]) is None


def test_every_cost_is_true_and_uses_no_unseen_card():
    prices = Counter()
    for variant in map(VARIANTS.get, FAMILIES):
        for position in some_positions(variant):
            for offer in offers(position)[::2]:
                cost, end = cost_of(position, offer), after(position, [offer])
                other = next(reshuffles(position))
                assert cost == cost_of(other, offer)
                assert habit_of(position, offer) == habit_of(other, offer)
                if cost is None:
                    continue
                tops = {position.top(pile) for pile in variant.family.piles(position)}
                allows = variant.family.build.allows
                match cost.price:
                    case Price.BURIES:
                        assert cost.card in tops and allows(cost.other, cost.card)
                    case Price.COVERS:
                        pile = WASTE if offer.move == DEAL else offer.move.destination
                        assert cost.card == position.top(pile)
                    case Price.CELL:
                        assert position.reserve.count(None) - 1 == cost.left
                    case Price.COLUMN:
                        assert not position.cards(offer.move.destination)
                        assert end.columns.count(()) == cost.left
                    case Price.HOME:
                        assert end.top(offer.move.destination) == cost.card
                        assert allows(cost.other, cost.card)
                    case Price.DRAWS:
                        assert cost.card not in end.waste + end.stock
                    case Price.DEAL:
                        assert len(end.stock) == cost.left < len(position.stock)
                prices[cost.price] += 1
    assert set(prices) == set(Price)


def test_every_habit_is_seen_in_aimless_play_and_dealing_early_is_as_it_says():
    habits = Counter()
    for variant in map(VARIANTS.get, FAMILIES):
        for position in some_positions(variant):
            for offer in offers(position):
                habits[habit := habit_of(position, offer)] += 1
                if habit is Habit.DEALS_PAST_A_TURN:
                    hidden = [sum(play(position, m).hidden) for m in useful_moves(position)]
                    assert offer.move == DEAL and min(hidden) < sum(position.hidden)
    assert set(habits) == {None, *Habit}


def test_a_loss_in_sight_is_a_loss_however_the_unseen_cards_lie():
    beyond_the_warning = 0
    for variant in map(VARIANTS.get, ("scorpion", "yukon", "spiderette")):
        record = winning_record(variant.id)
        assert not any(map(loses_in_sight, record.positions()[::6], record.moves[::6]))
        for position in random_positions(variant, Random(1), 120):
            for move in useful_moves(position)[:2]:
                if loses_in_sight(position, move):
                    beyond_the_warning += not lock_after(position, move)
                    for other in islice(reshuffles(position), 2):
                        assert solve(play(other, move)).verdict is Verdict.UNWINNABLE
    assert beyond_the_warning


def test_a_refutation_is_legal_and_ends_where_it_says():
    for game, positions, moves in islice(own_games(), 6):
        position, played = positions[game["lost_by"] - 1], moves[game["lost_by"] - 1]
        found = refute(position, played)
        end = after(play(position, played), found.line)
        assert found.end and solve(end).verdict is Verdict.UNWINNABLE
        assert not (found.in_sight and game["verdict"] == "luck")
        if not isinstance(found.end, DeadEnd):
            for spot in found.end.spots:
                assert_in_sight(end, spot)

        failing = try_natural(position, [Offer(played)])
        assert failing is (Failing.SEEN if found.in_sight else Failing.HIDDEN)
        winning = solve(position).moves[0]
        line = try_natural(position, [Offer(winning)])
        assert line[0] == winning
        assert_wins(position, line)


def test_dealing_at_once_is_named_as_what_cost_a_game_of_spider():
    start = winning_record("spider-1suit").positions()[0]
    moves = [DEAL] * 4
    positions = [start, *(made.after for made in steps(start, moves))]
    costly, habits = costliest(positions, moves, None)
    assert costly and habits[Habit.DEALS_PAST_A_TURN]
    for decision in costly:
        assert decision.played == Offer(DEAL) != decision.better[0]
        assert decision.position == positions[decision.ply] and decision.cost > 0


@pytest.mark.parametrize("variant", ["freecell", "spider-2suits"])
def test_a_win_gets_its_best_move_and_its_longest_detour(variant):
    record = winning_record(variant)
    positions = record.positions()
    ply, there, back = next(
        (ply, there, back)
        for ply, position in enumerate(positions)
        for there in useful_moves(position)
        for back in useful_moves(play(position, there))
        if play_all(position, [there, back]) == position
    )
    moves = [*record.moves[:ply], *[there, back] * 4, *record.moves[ply:]]
    positions = [positions[0], *(made.after for made in steps(positions[0], moves))]
    review = review_win(positions, moves)
    detour, best = review.detour, review.best
    assert detour.wasted >= 8 and detour.ply <= ply
    assert after(detour.position, filter(None, [detour.shortcut])) == positions[detour.end]
    assert best.line[0].move == moves[best.ply] and best.chances > best.rival_chances - 0.01
    chances = estimates(positions)
    assert [each.chances for each in review.strip] == chances
    assert len(chances) == len(positions) and chances[-1] == pytest.approx(1)
