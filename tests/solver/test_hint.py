from dataclasses import replace
from functools import cache

import pytest

from benchmarks.hints import follow_hints
from engine.deals import opening
from engine.difficulty import win_rate
from engine.hint import suggest
from engine.levels import level_deal
from engine.model.moves import DEAL, column_move
from engine.players.scorpion.promise import rate_moves
from engine.rules import play, useful_moves
from engine.solver import solve
from engine.solver.piles import move_of, piles_of
from engine.variants import SCORPION
from tests.solver.positions import (
    brute_force,
    each_variant,
    layout,
    seeded,
    sequence,
    some_variants,
    wander,
    won_game,
)
from tests.support.games import reserve_move


@cache
def hinted_game(variant):
    return follow_hints(won_game(variant, 5000)[0]).positions


def sample(variant):
    positions = won_game(variant, 5000)[:-1]
    return positions + wander(positions[0], seeded("hint", variant.id), 30)


def with_unseen_cards_shuffled(position, chance):
    columns = list(zip(position.columns, position.hidden, strict=True))
    unseen = [card for column, hidden in columns for card in column[:hidden]]
    unseen += position.stock
    chance.shuffle(unseen)
    refilled = tuple(
        (*(unseen.pop() for _ in range(hidden)), *column[hidden:]) for column, hidden in columns
    )
    return replace(position, columns=refilled, stock=tuple(unseen))


@some_variants
@pytest.mark.parametrize("every", [11, pytest.param(2, marks=pytest.mark.soak)])
def test_hidden_cards_never_change_the_hint(variant, every):
    chance = seeded("shuffle", variant.id)
    for position in sample(variant)[::every]:
        hints = {suggest(with_unseen_cards_shuffled(position, chance)) for _ in range(2)}
        assert hints == {suggest(position)}


@some_variants
@pytest.mark.parametrize("every", [8, pytest.param(3, marks=pytest.mark.soak)])
def test_the_hint_is_a_useful_move_whenever_there_is_one(variant, every):
    for position in sample(variant)[::every]:
        hint, moves = suggest(position), useful_moves(position)
        assert hint in moves if moves else hint is None


@some_variants
@pytest.mark.parametrize("most", [30, pytest.param(150, marks=pytest.mark.soak)])
def test_following_hints_never_repeats_a_position(variant, most):
    positions = [won_game(variant, 5000)[0]]
    while len(positions) < most and (hint := suggest(positions[-1], positions)):
        positions.append(play(positions[-1], hint))
    assert len(set(positions)) == len(positions) > 1


def test_the_stock_waits_for_a_join_but_not_for_a_shuffle():
    spare = "AS 2S 3S"
    joinable = layout("wasp", sequence("KS", "7S"), "4S 6S", "5S", spare=spare)
    assert suggest(joinable) != DEAL
    assert suggest(layout("wasp", sequence("KS", "4S"), "", "", spare=spare)) == DEAL


def test_a_reserve_card_keeps_its_slot():
    position = layout("three-blind-mice", sequence("KS", "3S"), "", spare="2S AS")
    assert suggest(play(position, reserve_move(0, 0))) == reserve_move(1, 0)


def test_no_hint_goes_back_even_with_the_columns_in_another_order():
    rest = f"6S 6S | {sequence('KS', '7S')} {sequence('KS', '7S')} AS 2S AS 2S 3S 3S 4S"
    position = layout("scorpion-1suit", "5S 4S", "5S", rest)
    moves = set()
    earlier = []
    while hint := suggest(position, earlier):
        moves.add(hint)
        after = play(position, hint)
        earlier.append(replace(after, columns=after.columns[::-1], hidden=after.hidden[::-1]))
        assert len(earlier) == len(moves)
    assert column_move(0, 1, 1) in moves


@some_variants
@pytest.mark.parametrize("every", [6, pytest.param(2, marks=pytest.mark.soak)])
def test_a_whole_game_of_hints_ignores_where_the_unseen_cards_are(variant, every):
    chance = seeded("game", variant.id)
    positions = hinted_game(variant)[:30]
    for at in range(1, len(positions) - 1, every):
        shuffled = [with_unseen_cards_shuffled(position, chance) for position in positions[:at]]
        hint = suggest(shuffled[-1], shuffled)
        assert play(positions[at - 1], hint) == positions[at]


def test_no_hint_goes_back_to_a_card_turned_up_before():
    position = layout("scorpion", f"AS | {sequence('QS', '2S')}", "KS")
    hint = suggest(position)
    assert hint == column_move(0, 1, 1)
    assert suggest(position, [play(position, hint)]) is None


def test_the_hint_avoids_a_lock_that_the_careless_best_move_walks_into():
    # The Jack turns up a card, but carries the 9 into the 8's own packet for good.
    position = layout(
        "scorpion", "KS 8S QS", "KH | JS TS 9S", sequence("7S", "AS"), sequence("QH", "AH")
    )
    careless = move_of(position, rate_moves(position.variant, piles_of(position))[0][1])
    assert brute_force(play(position, careless), 10_000) is False
    assert follow_hints(position).won


@each_variant
def test_with_every_card_in_sight_hints_win_without_dithering(variant):
    ending = next(position for position in won_game(variant, 5000) if not position.unseen)
    game = follow_hints(ending)
    assert game.won
    assert len(game.positions) - 1 <= len(solve(ending).moves) + 3


@pytest.mark.soak
def test_hints_win_most_levels_that_the_careless_player_seldom_does():
    deals = [opening(SCORPION, level_deal(SCORPION, level).number) for level in range(71, 91)]
    careless = sum(win_rate(deal, seed=1, tries=10) for deal in deals)
    hinted = sum(follow_hints(deal).won for deal in deals)
    assert hinted > len(deals) / 2 > careless
