"""Spider's compact space against the rules, and its advice."""

from random import Random

import pytest

from engine.deals import opening
from engine.hint import plan
from engine.model.moves import DEAL, column_move
from engine.players.strategies import strategy_of
from engine.rules import legal_moves, play, play_all
from engine.solver import Verdict, solve
from engine.solver.lines import without_detours
from engine.solver.piles import piles_of
from engine.variants import VARIANTS
from tests.support.games import altered, position, run_of, winning_record

FAMILY = {id: each for id, each in VARIANTS.items() if each.family.id == "spider"}
SPIDERETTE, SIMON = VARIANTS["spiderette"], VARIANTS["simple-simon"]
each_variant = pytest.mark.parametrize("variant", FAMILY.values(), ids=FAMILY)


def spiderette(*columns, **rest):
    return position(*columns, variant=SPIDERETTE, **rest)


@each_variant
@pytest.mark.parametrize("every", [12, pytest.param(4, marks=pytest.mark.soak)])
def test_every_legal_move_is_a_hop_and_every_hop_is_legal(variant, every):
    space = strategy_of(variant).space
    for current in winning_record(variant.id).positions()[:-1:every]:
        board = space.board_of(current)
        hops = {*space.successors(board), *space.long_shots(board)}
        assert hops >= {space.board_of(play(current, move)) for move in legal_moves(current)}
        for after in hops:
            moves = [offer.move for offer in space.hop(current, after)]
            assert space.board_of(play_all(current, moves)) == after


def small_game(chance):
    """The low cards of two suits, strewn over three columns and perhaps a stock."""
    singles = [*run_of("S", 4).split(), *run_of("H", 3).split()]
    chance.shuffle(singles)
    stock = singles[: chance.choice((0, 3))]
    columns = [[run_of("S", 13, 5)], [run_of("H", 13, 4)], []]
    for card in singles[len(stock) :]:
        chance.choice(columns).append(card)
    return map(" ".join, columns), " ".join(stock)


@pytest.mark.parametrize("like", [SPIDERETTE, SIMON], ids=lambda variant: variant.id)
def test_verdicts_agree_with_the_unpruned_search(like):
    variant, chance, verdicts = altered(like, id="narrow", columns=3), Random(1), set()
    for _ in range(25):
        columns, stock = small_game(chance)
        start = position(*columns, variant=variant, stock=stock, runs="CD")
        verdict = solve(start, positions=300, pruning=False).verdict
        if verdict is not Verdict.UNDECIDED:
            assert solve(start, positions=5000).verdict is verdict
            verdicts.add(verdict)
    assert verdicts == {Verdict.WINNABLE, Verdict.UNWINNABLE}


def test_too_few_cards_to_deal_on_is_a_dead_end():
    space = strategy_of(SPIDERETTE).space
    lost = spiderette(run_of("S", 13, 8), stock=run_of("S", 7), runs="CDH")
    enough = spiderette(run_of("S", 13, 7), stock=run_of("S", 6), runs="CDH")
    assert space.is_dead_end(space.board_of(lost))
    assert solve(lost).verdict is Verdict.UNWINNABLE
    assert solve(enough, positions=5000).verdict is Verdict.WINNABLE


def test_four_suits_in_sequence_cross_two_empty_columns_in_one_hop():
    space = strategy_of(SPIDERETTE).space
    start = spiderette("KD 8S 7H 6C 5D", "9S", "KC", "KH", "KS")
    goal = space.board_of(spiderette("KD", "9S 8S 7H 6C 5D", "KC", "KH", "KS"))
    assert goal in space.successors(space.board_of(start))
    assert space.board_of(play_all(start, [o.move for o in space.hop(start, goal)])) == goal


def test_a_card_that_moves_twice_goes_straight_there():
    start = spiderette("KD 5S", "6H", "6S 9C", "TC")
    space, line = strategy_of(SPIDERETTE).space, [(0, 1, 1), (2, 1, 3), (1, 1, 2)]
    assert without_detours(space, piles_of(start), line) == [(2, 1, 3), (0, 1, 2)]


def test_the_keyboard_puts_gains_before_the_deal_and_shuffles_after_it():
    start = spiderette("?AC 5S", "KC 6S", "KD 6H", "QD JC", "KH QH", "KS 2D", "?AD 2H", stock="3C")
    ranked = [offer.move for offer in strategy_of(SPIDERETTE).ranked(start)]
    assert ranked == [column_move(0, 1, 1), column_move(0, 1, 2), DEAL, column_move(3, 1, 4)]


def test_finish_makes_joins_in_suit_and_no_others():
    finish = strategy_of(SPIDERETTE).finish
    plain = spiderette(run_of("S", 13, 9), run_of("S", 4), run_of("S", 8, 5), runs="CDH")
    assert play_all(plain, finish(plain)).won
    assert finish(spiderette(f"{run_of('S', 4)} {run_of('S', 13, 5)}", runs="CDH")) is None


@pytest.mark.parametrize("stock_left", [30, pytest.param(0, marks=pytest.mark.soak)])
def test_hints_see_a_long_hop_through_and_never_dither(stock_left):
    variant = VARIANTS["spider-2suits"]
    current, earlier = opening(variant, 8), []  # a deal with many sequences to carry across
    while len(current.stock) > stock_left:
        move = plan(current, earlier)[0].move
        earlier.append(current)
        current = play(current, move)
        assert current not in earlier
        idle = [p for p in earlier if (p.unseen, p.runs) == (current.unseen, current.runs)]
        assert len(idle) < 40
