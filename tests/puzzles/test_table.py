"""The shipped puzzles are fair, and no way of answering without thought beats chance."""

from collections import Counter
from dataclasses import replace
from statistics import fmean

import pytest

from benchmarks.puzzles import all_puzzles, career, habit_edges, place_edges, second_verdicts
from engine.coach.odds import reshuffles
from engine.model.moves import DEAL
from engine.puzzles.guessing import Guess, appeal_of, edges, is_tempting
from engine.puzzles.puzzle import Puzzle, Theme
from engine.puzzles.shipped import by_likeness
from engine.review.proving import loses_in_sight
from engine.rules import play, play_all
from engine.solver import Verdict, solve
from engine.variants import SCORPION, VARIANTS
from tools.puzzle_balance import balanced
from tools.puzzle_hunt import hunt


@pytest.fixture(scope="module")
def puzzles():
    return all_puzzles()


def assert_fair(puzzle):
    position = puzzle.position
    wrong = [move for move in puzzle.choices if move != puzzle.win[0]]
    assert 1 <= len(set(wrong)) == len(puzzle.choices) - 1 <= 3
    assert play_all(position, puzzle.win).won
    assert all(loses_in_sight(position, move) for move in wrong)
    shuffled = next(reshuffles(position))
    assert all(solve(play(shuffled, m), positions=300).verdict != Verdict.WINNABLE for m in wrong)
    assert Puzzle.unpacked(puzzle.packed()) == puzzle


def test_a_thousand_ship_from_every_family_and_scorpion_has_the_most(puzzles):
    assert len({(each.variant, each.position) for each in puzzles}) == len(puzzles) >= 1000
    assert Counter(each.variant for each in puzzles).most_common(1)[0][0] == SCORPION
    assert {p.variant.family.id for p in puzzles} == {v.family.id for v in VARIANTS.values()}
    assert {each.theme for each in puzzles} == set(Theme)
    assert {len(each.choices) for each in puzzles} == {2, 3, 4}


@pytest.mark.parametrize("every", [25, pytest.param(1, marks=pytest.mark.soak)])
def test_the_right_move_wins_and_the_others_lose_in_sight(puzzles, every):
    verdicts = Counter()
    for puzzle in puzzles[::every]:
        assert_fair(puzzle)
        verdicts.update(second_verdicts(puzzle, positions=30))
    assert verdicts[Verdict.UNWINNABLE] and not verdicts[Verdict.WINNABLE]


def test_each_has_a_tempting_wrong_move(puzzles):
    for puzzle in puzzles:
        wrong = set(puzzle.choices) - {puzzle.win[0]}
        assert any(is_tempting(appeal_of(puzzle.position, move)) for move in wrong), puzzle.id


def test_no_habit_and_no_button_beats_chance(puzzles):
    """Figures are in puzzles, more than chance would get. A game can be played by itself."""
    rows = [(each.variant, habit_edges(each) + place_edges(each)) for each in puzzles]
    ahead = [sum(column) for column in zip(*(row for _, row in rows), strict=True)]
    assert max(ahead[: len(Guess)]) <= 0
    assert max(ahead) <= len(puzzles) / 100
    for game in VARIANTS.values():
        own = [row for variant, row in rows if variant == game]
        assert max(map(sum, zip(*own, strict=True)), default=0) <= 2, game.id


def test_a_habit_that_gives_the_answer_away_would_be_seen(puzzles):
    early = next(each for each in puzzles if each.theme is Theme.EARLY_DEAL)
    two = [appeal_of(early.position, move) for move in (early.win[0], DEAL)]
    place = list(Guess).index(Guess.NEVER_THE_DEAL)
    assert (edges(two, 0)[place], edges(two, 0)[len(Guess) + place]) == (0.5, -0.5)


def test_an_id_is_the_same_whichever_move_is_right(puzzles):
    puzzle = puzzles[0]
    other = replace(puzzle, win=(puzzle.choices[puzzle.right - 1],), theme=Theme.KING, difficulty=1)
    assert other.id == puzzle.id != replace(puzzle, choices=puzzle.choices[::-1]).id


def test_kin_are_of_the_same_family_first():
    for variant in VARIANTS.values():
        own, *others = by_likeness(variant)
        kin = [each for each in others if each.family.id == variant.family.id]
        assert own == variant and others[: len(kin)] == kin


def test_the_tool_makes_fair_puzzles():
    game = VARIANTS["scorpion-2suits"]
    finds = [find for deal in range(1, 9) for find in hunt(game, deal)]
    made = list(balanced({game: (finds, 3)}))
    assert made
    for puzzle in made:
        assert_fair(puzzle)


def test_players_end_at_ratings_of_their_own_and_solve_two_in_three():
    ends = []
    for strength in 800, 1100, 1400:
        ratings, solved = zip(*(career(strength, 90, seed) for seed in range(8)), strict=True)
        assert 0.58 < fmean(solved) < 0.76
        ends.append(fmean(ratings))
    assert ends[0] + 120 < ends[1] < ends[2] - 120
