"""Yukon's compact space, against the rules and against the search that prunes nothing."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from engine.coach.locks import visible_lock
from engine.coach.proofs import DeadEnd
from engine.deals import opening
from engine.hint import plan
from engine.model.cards import DECK, KING, Card, Suit
from engine.model.position import Position
from engine.players.strategies import strategy_of
from engine.rules import offers, play_all, safe_steps
from engine.solver import Verdict, solve
from engine.solver.search import Search
from engine.solver.space import Space, after_offer
from engine.variants import VARIANTS
from tests.support.games import altered, position, winning_record

YUKON, RUSSIAN, ALASKA = FAMILY = [VARIANTS[id] for id in ("yukon", "russian", "alaska")]
each_variant = pytest.mark.parametrize("variant", FAMILY, ids=lambda variant: variant.id)


def ending(variant, *columns):
    """Each suit is home up to its lowest card here."""
    made = position(*columns, variant=altered(variant, columns=len(columns)))
    cards = sum(made.columns, ())
    homes = (min((c.rank for c in cards if c.suit == suit), default=KING + 1) - 1 for suit in Suit)
    return replace(made, foundations=tuple(homes))


def random_ending(variant, chance):
    """Three columns keep the unpruned search small, and a space hard to come by."""
    homes = tuple(chance.randint(9, 12) for _ in Suit)
    cards = [card for card in DECK if card.rank > homes[list(Suit).index(card.suit)]]
    chance.shuffle(cards)
    columns = tuple(tuple(cards[start::3]) for start in range(3))
    hidden = tuple(chance.randrange(len(column)) for column in columns)
    return Position(altered(variant, columns=3), columns, hidden, foundations=homes)


def settled(position):
    return play_all(position, [made.move for made in safe_steps(position)])


@each_variant
def test_compact_moves_are_those_of_the_rules(variant):
    chance = Random(1)
    starts = winning_record(variant.id).positions()[::3]
    for start in starts + [random_ending(variant, chance) for _ in range(40)]:
        space = strategy_of(start.variant).space
        for now in (settled(start), settled(start).veiled()):
            by_rules = {space.board_of(after_offer(now, offer)) for offer in offers(now)}
            assert set(space.choices(space.board_of(now))) == by_rules
            for board in by_rules:
                after = after_offer(now, *space.hop(now, board))
                assert space.board_of(after) == board
                assert [card % 16 - 1 for card in board[:4]] == list(after.foundations)


@each_variant
@pytest.mark.parametrize("count", [30, pytest.param(1500, marks=pytest.mark.soak)])
def test_dead_ends_and_safe_moves_never_cost_a_win(variant, count):
    chance, seen = Random(2), Counter()
    for _ in range(count):
        start = random_ending(variant, chance)
        verdict = solve(start, pruning=False).verdict
        assert solve(start).verdict is verdict
        lock = visible_lock(start)
        assert not (lock and verdict is Verdict.WINNABLE)
        seen[verdict, bool(lock)] += 1
    assert len(seen) == 3  # won, lost in plain sight, and lost for what lies face down


def test_cards_that_wait_for_each_other_are_a_lock_though_others_can_turn_up():
    locked = ending(RUSSIAN, "KH QH 9H TH JH", "?KS JS", "?JC QS", "KC QC")
    strategy = strategy_of(locked.variant)
    assert offers(locked) and visible_lock(locked) == DeadEnd()
    assert strategy.space.is_dead_end(strategy.space.board_of(locked.veiled()))


def test_in_alaska_a_card_goes_home_by_itself_only_from_its_face_up_child():
    def sent(*columns):
        return [made.moved[0] for made in safe_steps(ending(ALASKA, *columns))]

    assert sent("QH JH", "KH")[0] == Card(11, Suit.HEARTS)
    assert sent("?QH JH", "KH") == sent("JH", "KH QH") == []


def test_finish_makes_the_plain_joins_on_the_way_but_never_with_a_card_face_down():
    decided = ending(YUKON, "TS JH QS", "KH", "JS QH KS", "")
    strategy = strategy_of(decided.variant)
    assert all(offer.move.destination.area == "c" for offer in offers(decided))
    assert play_all(decided, strategy.finish(decided)).won
    assert strategy.finish(replace(decided, hidden=(1, 0, 0, 0))) is None


def test_a_line_leaves_out_the_moves_that_did_nothing_for_it():
    space, positions = strategy_of(ALASKA).space, winning_record("alaska").positions()
    search = Search(space, space.board_of(positions[0]))
    while not (path := search.explore()):
        pass
    line = space.line(positions[0], path)
    assert len(line) < len(Space.line(space, positions[0], path))
    assert play_all(positions[0], line).won


@each_variant
def test_hints_end_a_game_without_coming_back_to_a_board(variant):
    strategy = strategy_of(variant)
    now, earlier = settled(opening(variant, winning_record(variant.id).number)), []
    while not (strategy.finish(now) or visible_lock(now) or now.won):
        if not (hint := plan(now, earlier)):
            break
        earlier.append(now)
        now = after_offer(now, hint[0])
        assert len(earlier) < 100
    assert len({strategy.space.board_of(each) for each in earlier}) == len(earlier) > 5


def test_a_move_that_turns_up_a_card_leads_the_keyboard():
    for number in range(1, 21):
        start = settled(opening(YUKON, number))
        ranked = strategy_of(YUKON).ranked(start)
        turns_up = [after_offer(start.veiled(), offer).unseen < start.unseen for offer in ranked]
        assert turns_up == sorted(turns_up, reverse=True)
