import json

import pytest

from engine.deals import opening
from engine.model.cards import Suit
from engine.model.errors import IllegalMove
from engine.model.moves import DEAL, column_move
from engine.notation.names import find_variant
from engine.notation.records import parse_record
from engine.rules import Status, describe, is_idle, legal_moves, play, status, step, useful_moves
from engine.variants import VARIANTS, WASP
from tests.support.games import cards, outside_data, position, reserve_move, run_of, winning_record


@pytest.mark.parametrize("data", ["pysolfc-games.jsonl", "pysolfc-more-games.jsonl"])
def test_every_position_and_legal_move_matches_pysolfc(data):
    compared = 0
    for game in map(json.loads, outside_data(data).splitlines()):
        record = parse_record("\n".join([f"{game['variant']} {game['deal']}", *game["moves"]]))
        for ours, theirs in zip(record.positions(), game["positions"], strict=True):
            assert describe(ours) == {**theirs, "status": status(ours)}
            compared += 1
        assert ours.won == game.get("won", ours.won)
    assert compared > 1000


@pytest.mark.parametrize("variant", VARIANTS)
def test_each_variant_has_a_game_that_wins(variant):
    assert status(winning_record(variant).positions()[-1]) == Status.WON


def test_fewer_suits_recolour_the_same_shuffle():
    def suits(variant):
        return [card.suit for column in opening(VARIANTS[variant], 331).columns for card in column]

    assert set(suits("scorpion-1suit")) == {Suit.SPADES}
    assert suits("scorpion-2suits") == ["S" if s in "CS" else "H" for s in suits("scorpion")]


def test_a_mixed_packet_uncovers_a_hidden_card():
    made = step(position("?2D ?8C 4H KS 9D", "5H"), column_move(0, 2, 1))
    assert made.after == position("?2D 8C", "5H 4H KS 9D")
    assert made.turned_up == cards("8C")


def test_the_stock_lands_a_non_king_in_an_empty_column():
    assert play(position("9D", "", "3C", stock="2H 5S 7C"), DEAL) == position(
        "9D 2H", "5S", "3C 7C"
    )


def test_moving_4c_onto_5c_frees_the_ace_that_finishes_the_heart_run():
    made = step(position(f"{run_of('H')} 4C", "5C"), column_move(0, 13, 1))
    assert made.after == position("", "5C 4C", runs="H")
    assert made.finished == (Suit.HEARTS,)


def test_a_mixed_suit_king_to_ace_stays():
    column = f"KS {run_of('H', 12, 2)}"
    assert play(position(column, "AH"), column_move(1, 0, 0)) == position(f"{column} AH")


@pytest.mark.parametrize(("above", "left"), [("?2C 9D", "?2C 9D"), ("?2C ?9D", "?2C 9D")])
def test_cards_above_a_finished_runs_king_stay_and_turn_up_if_hidden(above, left):
    after = play(position(f"{above} {run_of('H', 13, 2)}", "AH"), column_move(1, 0, 0))
    assert after == position(left, runs="H")


def test_a_face_down_king_finishes_no_run():
    after = play(position(f"?{run_of('H', 13, 2)}", "AH"), column_move(1, 0, 0))
    assert after.runs == ()


def test_one_run_leaving_can_free_another():
    after = play(position(f"{run_of('S')} {run_of('H', 13, 2)}", "AH"), column_move(1, 0, 0))
    assert after == position(runs="HS")


def test_the_stock_deal_itself_finishes_a_run_and_the_game():
    columns = [run_of(suit, 13, 2) for suit in "HSD"]
    assert status(play(position(*columns, stock="AH AS AD", runs="C"), DEAL)) == Status.WON


def test_only_wasp_lets_any_card_into_an_empty_column():
    move = column_move(0, 1, 3)
    assert move in legal_moves(position("9D 2C", variant=WASP))
    with pytest.raises(IllegalMove):
        play(position("9D 2C"), move)


def test_a_reserve_slot_is_played_once():
    before = position("9D", variant=VARIANTS["three-blind-mice"], reserve=("8D", "7D"))
    after = play(before, reserve_move(0, 0))
    assert legal_moves(after) == [reserve_move(1, 0)]


@pytest.mark.parametrize(
    ("source", "target", "stock", "idle"),
    [(0, 4, "", True), (0, 4, "2H", False), (4, 0, "2H", False), (4, 5, "2H", True)],
)
def test_a_whole_column_moves_idly_unless_the_stock_cares(source, target, stock, idle):
    columns = [""] * source + ["KS 4D"]
    assert is_idle(position(*columns, stock=stock), column_move(source, 0, target)) == idle


def test_stuck_means_no_stock_and_only_idle_moves():
    assert legal_moves(position("KS 4D"))
    assert status(position("KS 4D")) == Status.STUCK
    assert status(position("4D KS")) == Status.PLAYING
    assert status(position("9D", stock="2H 3S 4C")) == Status.PLAYING


def test_empty_columns_are_interchangeable_except_under_the_stock():
    def targets(stock):
        moves = useful_moves(position("4D KS", stock=stock))
        return [move.destination.number for move in moves if move != DEAL]

    assert (targets(""), targets("2H 3S 4C")) == ([1], [1, 2, 3])


@pytest.mark.parametrize(
    ("name", "variant"),
    [
        ("Wasp II", "wasp-2"), ("wasp2", "wasp-2"), ("WASP_Ⅱ", "wasp-2"), ("wasp two", "wasp-2"),
        ("mice", "three-blind-mice"), ("3 blind mice", "three-blind-mice"),
        ("2 suits", "scorpion-2suits"), ("Scorpion two-suit", "scorpion-2suits"),
        ("one suit", "scorpion-1suit"), ("scorpion ii", "scorpion-2"), ("Scorpion.", "scorpion"),
        ("spider four suits", "spider-4suits"),
    ],
)  # fmt: skip
def test_variant_names_are_forgiving(name, variant):
    assert find_variant(name) is VARIANTS[variant]
