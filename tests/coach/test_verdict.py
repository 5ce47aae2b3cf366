import pickle
from collections import Counter
from itertools import islice

import pytest

from engine.coach.odds import Judgement, Odds, compare, reshuffles
from engine.deals import opening
from engine.model.moves import column_move
from engine.review import review_game
from engine.variants import SCORPION
from tests.coach.games import outside_games, own_games
from tests.solver.positions import assert_wins, layout, sequence
from tests.support.games import random_game, winning_record


@pytest.mark.parametrize("games", [own_games, pytest.param(outside_games, marks=pytest.mark.soak)])
def test_verdicts_agree_with_labelled_games(games):
    total, agreed = Counter(), Counter()
    for game, positions, moves in games():
        review = review_game(positions, moves)
        assert (review.number, review.played) == (game["lost_by"], moves[game["lost_by"] - 1])
        assert review.better == review.point.line[0] == review.line[0].move
        assert_wins(positions[review.number - 1], review.point.line)
        total[game["verdict"]] += 1
        agreed[game["verdict"]] += review.verdict == game["verdict"]
    assert total.keys() == {"luck", "mistake"}
    assert all(agreed[name] >= 0.9 * total[name] for name in total)


def test_a_review_repeats_and_can_be_pickled(monkeypatch):
    monkeypatch.setattr("engine.coach.odds.MOST_SHUFFLES", 10)
    _, positions, moves = next(own_games())
    review = review_game(positions, moves)
    assert pickle.loads(pickle.dumps(review)) == review_game(positions, moves)


def test_no_move_is_blamed_in_a_game_that_is_won_or_still_can_be():
    record = winning_record("scorpion")
    won = review_game(record.positions(), record.moves)
    assert (won.verdict, won.number, won.better) == ("none", None, None)
    unfinished = review_game(record.positions()[:11], record.moves[:10])
    assert (unfinished.verdict, unfinished.number) == ("none", None)
    assert unfinished.better and unfinished.line


def test_no_move_is_blamed_in_a_deal_that_never_could_be_won():
    record = random_game("scorpion", 2000001, lambda position: not position.stock)
    review = review_game(record.positions(), record.moves)
    assert (review.verdict, review.number, review.point.last_winnable) == ("none", None, None)


def test_no_move_is_blamed_without_proof(monkeypatch):
    monkeypatch.setattr("engine.review._BISECTION_SHARE", 0.0001)
    _, positions, moves = next(own_games())
    review = review_game(positions, moves)
    assert (review.verdict, review.number, review.point.certain) == ("undecided", None, False)
    assert review.point.explored == 2


@pytest.mark.parametrize(
    ("odds", "judgement"),
    [
        (Odds(200, 10, 31, 8), "mistake"),
        (Odds(200, 20, 40, 20), "mistake"),
        (Odds(200, 1, 4, 0), "undecided"),
        (Odds(6, 1, 4, 0, exact=True), "mistake"),
        (Odds(200, 25, 40, 20), "undecided"),
        (Odds(200, 33, 40, 30), "luck"),
        (Odds(200, 24, 8, 5), "luck"),
        (Odds(200, 1, 1, 1), "undecided"),
        (Odds(2, 1, 1, 0, exact=True), "luck"),
        (Odds(), "undecided"),
    ],
)
def test_the_counts_decide(odds, judgement):
    assert odds.judgement is Judgement(judgement)


def test_with_few_unseen_cards_every_arrangement_counts_once():
    position = layout("scorpion", "KS QS 9S JS", "8S 7S | TS", sequence("6S", "AS"), "")
    moves = column_move(1, 2, 0), column_move(0, 0, 3)
    odds = compare(position, *moves, budget=1000)
    assert (odds.shuffles, odds.played_wins, odds.exact) == (2, 0, True)
    cut_short = compare(position, *moves, budget=1)
    assert (cut_short.shuffles, cut_short.exact) == (1, False)


def test_a_reshuffle_moves_the_unseen_cards_and_no_others():
    deal = opening(SCORPION, 1)
    first, second = islice(reshuffles(deal), 2)
    assert len({deal, first, second}) == 3 and first.stock != second.stock
    assert first.cards_in_sight() == deal.cards_in_sight() and first.hidden == deal.hidden
    assert sorted(sum(first.columns, first.stock)) == sorted(sum(deal.columns, deal.stock))
    assert next(reshuffles(second)) == first
