from collections import Counter

from engine.coach.odds import reshuffles
from engine.coach.ranking import ranked_moves
from engine.coach.shortcuts import finish
from engine.model.moves import DEAL, column_move
from engine.rules import play, useful_moves
from engine.rules.autoplay import forced_line, forced_move
from tests.coach.games import sample_positions
from tests.solver.positions import assert_wins, each_variant, layout, seeded, sequence, won_game


@each_variant
def test_finish_wins_and_only_with_nothing_hidden(variant):
    finished = 0
    for position in [*won_game(variant, 5000), *sample_positions(variant, seeded("finish"), 90)]:
        if (line := finish(position)) is not None:
            finished += 1
            assert line and not position.unseen
            assert_wins(position, line)
    assert finished


def test_finish_moves_the_highest_card_first():
    position = layout("scorpion", "JS", "TS 9S", "KS", "QS", sequence("8S", "AS"))
    assert finish(position)[0] == column_move(3, 0, 2)


def test_finish_does_not_search():
    position = layout("wasp", "KS QS 9S JS TS", sequence("8S", "AS"), "")
    assert finish(position) is None
    assert finish(play(position, column_move(0, 3, 2)))


@each_variant
def test_a_forced_move_is_the_only_useful_one(variant):
    forced = 0
    for position in sample_positions(variant, seeded("forced"), 90):
        if len(useful_moves(position)) != 1:
            assert (forced_move(position), forced_line(position)) == (None, ())
        for move in forced_line(position):
            forced += 1
            assert useful_moves(position) == [move] == [forced_move(position)]
            position = play(position, move)
    assert forced


def test_forced_moves_between_twins_end():
    position = layout("scorpion-1suit", "KS | 2S AS", "KS | 2S")
    assert forced_line(position) == (column_move(0, 2, 1),)
    assert forced_move(play(position, column_move(0, 2, 1)))


@each_variant
def test_ranked_moves_are_the_useful_ones_whatever_is_unseen(variant):
    for position in sample_positions(variant, seeded("ranked"), 90):
        ranked = ranked_moves(position)
        assert Counter(ranked) == Counter(useful_moves(position))
        assert ranked_moves(next(reshuffles(position))) == ranked


def test_the_likeliest_fills_come_first():
    columns = ("AS | 9S 8S", "QS KS", "2S 6S JS", "")
    ranked = ranked_moves(layout("wasp", *columns, spare="3S 4S 5S"))
    assert set(ranked[:2]) == {column_move(0, 1, 3), column_move(1, 1, 3)}
    assert ranked[-2:] == [column_move(0, 2, 3), DEAL]
