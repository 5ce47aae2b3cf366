from dataclasses import replace

from engine.hint import suggest
from engine.moves import DEAL, ColumnMove, ReserveMove
from engine.rules import play, useful_moves
from tests.solver.positions import each_variant, layout, seeded, sequence, wander, won_game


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


@each_variant
def test_hidden_cards_never_change_the_hint(variant):
    chance = seeded("shuffle", variant.id)
    for position in sample(variant):
        hints = {suggest(with_unseen_cards_shuffled(position, chance)) for _ in range(4)}
        assert hints == {suggest(position)}


@each_variant
def test_the_hint_is_a_useful_move_whenever_there_is_one(variant):
    for position in sample(variant)[::3]:
        hint, moves = suggest(position), useful_moves(position)
        assert hint in moves if moves else hint is None


@each_variant
def test_following_hints_never_repeats_a_position(variant):
    positions = [won_game(variant, 5000)[0]]
    while len(positions) < 150 and (hint := suggest(positions[-1], positions)):
        positions.append(play(positions[-1], hint))
    assert len(set(positions)) == len(positions) > 1


def test_the_stock_waits_for_a_join_but_not_for_a_shuffle():
    spare = "AS 2S 3S"
    joinable = layout("wasp", sequence("KS", "7S"), "4S 6S", "5S", spare=spare)
    assert suggest(joinable) != DEAL
    assert suggest(layout("wasp", sequence("KS", "4S"), "", "", spare=spare)) == DEAL


def test_a_reserve_card_keeps_its_slot():
    position = layout("three-blind-mice", sequence("KS", "3S"), "", spare="2S AS")
    assert suggest(play(position, ReserveMove(0, 0))) == ReserveMove(1, 0)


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
    assert ColumnMove(0, 1, 1) in moves
