import pickle
from collections import Counter
from itertools import islice

import pytest

from engine.coach.locks import last_before_lock, lock_after, visible_lock
from engine.coach.odds import reshuffles
from engine.coach.proofs import (
    DeadEnd,
    Lack,
    Obstacle,
    Ring,
    Stranded,
)
from engine.coach.spots import picked_up, spot_before
from engine.deals import opening
from engine.model.cards import KING
from engine.model.moves import DEAL
from engine.rules import Status, legal_moves, play, status, step, useful_moves
from engine.solver import Verdict, solve
from engine.variants import SCORPION
from tests.coach.games import assert_in_sight, outside_games, sample_positions
from tests.solver.positions import (
    brute_force,
    each_variant,
    layout,
    seeded,
    sequence,
    wander,
    won_game,
)


def told(ring):
    return [
        (w.card.card.code, w.parent.card.code, w.obstacle, [b.card.code for b in w.blockers])
        for w in ring.waits
    ]


def test_the_diamonds_of_deal_819994921():
    _, positions, moves = next(game for game in outside_games() if game[0]["deal"] == 819994921)
    lock = lock_after(positions[14], moves[14])
    assert told(lock) == [
        ("9D", "TD", Obstacle.CARRIED, ["JD"]),
        ("JD", "QD", Obstacle.COVERED, ["9D"]),
    ]
    assert visible_lock(positions[15]) == lock == pickle.loads(pickle.dumps(lock))
    assert last_before_lock(positions) == 14
    before = [spot_before(positions[14], moves[14], spot) for spot in lock.spots]
    assert [(spot.column, spot.row) for spot in before] == [(1, 5), (2, 1), (1, 6), (1, 4)]


def test_in_wasp_a_ring_is_no_lock_while_a_column_can_be_emptied():
    columns = ("KS QS 9S JS TS", sequence("8S", "AS"), "")
    assert isinstance(visible_lock(layout("scorpion", *columns)), Ring)
    assert visible_lock(layout("wasp", *columns)) is None


def test_a_ring_through_the_reserve():
    columns = ("KS QS JS 9S", sequence("8S", "AS"), "")
    assert told(visible_lock(layout("three-blind-mice", *columns, spare="TS"))) == [
        ("9S", "TS", Obstacle.IN_RESERVE, ["TS"]),
        ("TS", "JS", Obstacle.COVERED, ["9S"]),
    ]


def test_a_parent_in_the_stock_may_yet_come():
    rest = sequence("KS", "6S")
    lock = visible_lock(layout("scorpion", "5S | 4S", "3S | 2S AS", rest))
    assert isinstance(lock, Stranded) and lock.lack is Lack.UNSEEN_PARENT
    assert visible_lock(layout("scorpion", "3S | 4S", rest, "", spare="AS 2S 5S")) is None


def test_a_king_may_leave_with_a_run_that_the_stock_finishes():
    columns = ("QH " + sequence("KS", "2S"), "KH " + sequence("JH", "2H"), sequence("KD", "2D"))
    position = layout("scorpion", *columns, spare="AS AH AD")
    assert brute_force(position, 100) and visible_lock(position) is None


def test_a_deal_that_is_locked_has_no_position_before_the_lock():
    deal = next(p for n in range(1, 500) if visible_lock(p := opening(SCORPION, n)))
    assert last_before_lock(wander(deal, seeded("locked"), 5)) is None


@each_variant
def test_a_won_game_is_never_locked(variant):
    positions = won_game(variant, 5000)
    assert not any(map(visible_lock, positions))
    assert last_before_lock(positions) == len(positions) - 1


@each_variant
def test_a_lock_stays_and_is_seen_by_the_time_the_game_is_stuck(variant):
    chance, stuck = seeded("stays", variant.id), 0
    for start in sample_positions(variant, chance, 60):
        positions = wander(start, chance, 25)
        locked = [visible_lock(position) is not None for position in positions]
        assert locked == sorted(locked)
        if status(positions[-1]) is Status.STUCK:
            stuck += 1
            assert locked[-1]
    assert stuck


def assert_waits_are_true(ring):
    for index, wait in enumerate(ring.waits):
        card, parent = wait.card, wait.parent
        assert card.card.goes_on(parent.card)
        assert wait.blockers and set(wait.blockers) <= {w.card for w in ring.waits}
        assert not index or any(card in w.blockers for w in ring.waits[:index])
        places = [(blocker.column, blocker.row) for blocker in wait.blockers]
        if wait.obstacle is Obstacle.COVERED:
            assert places == [(parent.column, parent.row + 1)]
        elif wait.obstacle is Obstacle.CARRIED:
            assert card.column == parent.column
            assert all(c == card.column and card.row < r <= parent.row for c, r in places)
        else:
            assert parent.column is None and wait.blockers == (parent,)


def assert_cause_is_true(position, lock, chance):
    for spot in lock.spots:
        assert_in_sight(position, spot)
    if isinstance(lock, DeadEnd):
        return
    if isinstance(lock, Ring):
        assert_waits_are_true(lock)
        fixed, lack = [wait.card for wait in lock.waits], None
    else:
        fixed, lack = [lock.card], lock.lack
        assert (lack is Lack.SPACE) == (lock.card.card.rank == KING)
        assert (lack is Lack.FREE_PARENT) == bool(lock.parents)
        assert len(lock.parents) == position.cards_in_sight().count(lock.card.card.parent)

    # In play, none of these cards can be picked up, and what they lack never comes.
    while (moves := legal_moves(position)) and chance.random() < 0.95:
        assert not {picked_up(position, move) for move in moves if move != DEAL} & set(fixed)
        assert all(position.columns) or (lack is not Lack.SPACE and position.variant.kings_only)
        made = step(position, chance.choice(moves))
        assert not (made.turned_up and lack is Lack.UNSEEN_PARENT)
        fixed = [carried(position, made.move, spot) for spot in fixed]
        position = made.after
        for spot in fixed:
            assert_in_sight(position, spot)


def carried(position, move, spot):
    if move == DEAL or spot.column is None:
        return spot
    first = picked_up(position, move)
    if spot.column != first.column or spot.row < first.row:
        return spot
    row = len(position.columns[move.destination.number]) + spot.row - first.row
    return spot._replace(pile=move.destination, row=row)


@each_variant
@pytest.mark.parametrize("count", [120, pytest.param(6000, marks=pytest.mark.soak)])
def test_a_lock_is_never_wrong_and_uses_no_unseen_card(variant, count):
    chance, tally = seeded("locks", variant.id, count), Counter()
    for position in sample_positions(variant, chance, count):
        lock = visible_lock(position)
        shuffled = next(islice(reshuffles(position), chance.randrange(5), None))
        assert visible_lock(shuffled) == lock
        if moves := useful_moves(position):
            move = chance.choice(moves)
            foreseen = lock_after(position, move)
            assert lock_after(shuffled, move) == foreseen
            assert not foreseen or visible_lock(play(shuffled, move))
        if lock:
            assert_cause_is_true(shuffled, lock, chance)
            wins = brute_force(shuffled, 100)
            assert not wins
            if wins is None:
                assert solve(shuffled, positions=300, pruning=False).verdict is not Verdict.WINNABLE
            tally["proven" if wins is False else "open"] += 1
    print(variant.id, dict(tally))
    assert tally["proven"] >= count / 100
