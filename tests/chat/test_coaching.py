import random
import re
from functools import cache

import pytest

from bot.services.coach import outlook
from bot.wording.words import move_words
from engine.deals import opening
from engine.notation.records import Record, parse_record
from engine.rules import play, useful_moves
from engine.solver import Solution, Verdict, solve
from engine.variants import SCORPION
from tests.support.games import set_up, winning_record
from tests.support.world import say


def verdict(position):
    return solve(position, positions=2000).verdict


@cache
def blunder():
    """A winnable game up to a losing move, and two moves more."""
    record = winning_record("scorpion")
    for ply, position in enumerate(record.positions()):
        for move in useful_moves(position):
            moves, after = [*record.moves[:ply], move], play(position, move)
            if ply < 3 or verdict(after) != Verdict.UNWINNABLE:
                continue
            while len(moves) < ply + 3 and useful_moves(after):
                moves.append(useful_moves(after)[0])
                after = play(after, moves[-1])
            if useful_moves(after):
                return Record(SCORPION, record.number, tuple(moves)), ply
    raise AssertionError("no such game")


async def follow_hints(player):
    seen = set()
    while not (position := player.saved.positions()[-1]).won:
        assert position not in seen
        seen.add(position)
        await player.send("/hint solver")
        if player.board.labels[0] == "🏁 Finish":
            await player.tap("Finish")
            continue
        advice = next(line for line in player.board.text.splitlines() if "💡" in line)
        assert "This wins" in advice
        assert set(re.findall(r"\w+[♠♥♦♣]", advice)) <= set(map(str, position.cards_in_sight()))
        assert player.board.labels[0] == "▶ Play it"
        await player.tap("▶ Play it")


@pytest.mark.parametrize(
    "variant", [pytest.param("scorpion-2suits", marks=pytest.mark.soak), "three-blind-mice"]
)
async def test_following_hints_wins_even_after_leaving_the_line(ann, variant):
    await ann.set("Text board", picture=True)  # the pictures are checked elsewhere
    await ann.send(f"/level {variant} 1")
    position, chance = ann.saved.positions()[-1], random.Random(1)
    for _ in range(3):
        moves = sorted(useful_moves(position), key=lambda _: chance.random())
        move = next(m for m in moves if verdict(play(position, m)) == Verdict.WINNABLE)
        await ann.send(str(move))
        await ann.send("/hint solver")
        position = play(position, move)
    await follow_hints(ann)
    assert "assisted" in ann.board.text
    assert ann.world.sql("SELECT record_moves FROM results") == [(None,)]


async def test_a_hint_is_drawn_and_outlives_a_restart(world, ann):
    plain = (await ann.send("/new scorpion 331")).photo
    assert (await ann.send("/hint solver")).photo != plain
    await world.restart()
    await ann.tap("Play it")
    assert verdict(ann.saved.positions()[-1]) == Verdict.WINNABLE
    assert len(ann.moves) == 1


async def test_a_lost_game_is_called_lost_and_rewinds_to_the_last_winnable_position(world, ann):
    record, ply = blunder()
    await set_up(ann, record)
    assert "can no longer be won" in (await ann.send("/hint solver")).text
    assert "assisted" not in ann.board.text
    await ann.tap("Rewind")
    assert ann.saved.moves == record.moves[:ply]
    assert world.sql("SELECT undos, assisted FROM games") == [(3, 1)]
    line = (await ann.send("/solution moves")).text.partition("\n")[2]
    assert "You won!" in (await ann.send(line)).text


async def test_a_deal_that_never_could_be_won_is_called_so(ann):
    number = next(n for n in range(1, 99) if verdict(opening(SCORPION, n)) == Verdict.UNWINNABLE)
    await ann.send(f"/new scorpion {number}")
    await ann.send("deal")
    for command in ("/hint solver", "/hint", "/review", "/solution"):
        assert "could never be won" in (await ann.send(command)).text
    assert "⏪ Rewind" not in ann.board.labels


async def test_an_undecided_position_gets_a_guess_that_is_free(ann, monkeypatch):
    async def out_of_time(workers, deadline, position):
        return Solution(Verdict.UNDECIDED, (), 0)

    monkeypatch.setattr(outlook, "solve", out_of_time)
    monkeypatch.setattr(
        "engine.review.natural.prove", lambda *_: Solution(Verdict.UNDECIDED, (), 0)
    )
    await ann.send("/new scorpion 331")
    board = await ann.send("/hint solver")
    assert "this is a guess" in board.text and "This wins" not in board.text
    assert board.labels[0] == "▶ Play it"
    assert "assisted" not in board.text


async def test_review_shows_the_losing_move_and_one_that_kept_the_win(ann):
    record, ply = blunder()
    await set_up(ann, record)
    assert "A review needs" in (await ann.send("/review")).text
    await ann.tap("Give up", await ann.send("/giveup"))
    await ann.tap("Review")
    position, review = record.positions()[ply], ann.last
    assert (
        f"Move {ply + 1} lost the game: {move_words(say, position, record.moves[ply])}"
        in review.text
    )
    kept = review.text.partition("kept the win: ")[2].partition(".")[0]
    better = next(m for m in useful_moves(position) if move_words(say, position, m) == kept)
    assert verdict(play(position, better)) == Verdict.WINNABLE
    assert review.photo
    assert "assisted" in (await ann.send("/restart")).text


async def test_advice_after_a_win_marks_only_later_games_of_that_player(world, ann, bob):
    record = winning_record("wasp")
    await set_up(ann, record)
    assert f"You won in {len(record.moves)} moves" in (await ann.send("/review")).text
    assert "assisted" not in ann.board.text
    line = (await ann.send("/solution moves")).text.partition("\n")[2]
    assert parse_record(f"wasp {record.number}\n{line}").positions()[-1].won
    assert "assisted" in (await ann.send(f"/new wasp {record.number}")).text
    assert "assisted" not in (await bob.send(f"/new wasp {record.number}")).text


async def test_face_up_hints_are_free_and_never_go_round_in_circles(ann):
    await ann.set("Text board", picture=True)
    await ann.send("/new wasp 12")
    while "▶ Play it" in (await ann.send("h")).labels:
        assert "💡 Try: " in ann.board.text
        await ann.tap("Play it")
        if "You won" in ann.board.text:
            break
    positions = ann.saved.positions()
    assert len(set(positions)) == len(positions) > 5
    assert "assisted" not in ann.board.text


async def test_a_daily_asks_before_the_solver_spoils_it(world, ann):
    await ann.send("/daily")
    await ann.tap("Free hint", await ann.send("/hint solver"))
    await ann.tap("Play it")
    for command in ("/solution", "/rewind"):
        assert "Ask the solver?" in (await ann.send(command)).text
    assert world.sql("SELECT assisted FROM games") == [(0,)]
    await ann.tap("Undo")
    await ann.tap("💡 Hint")
    await ann.tap("Show a winning move (no record)")
    await ann.tap("Ask the solver", ann.last)
    assert "This wins" in ann.board.text
    assert world.sql("SELECT assisted FROM games") == [(1,)]


async def test_being_told_that_a_daily_can_still_be_won_is_advice(ann):
    await ann.send("/daily")
    await ann.send(ann.proof[0])
    await ann.tap("Ask the solver", await ann.send("/rewind"))
    assert "can still be won" in ann.board.text
    assert "assisted" in ann.board.text


async def test_an_old_reviews_buttons_leave_the_next_game_alone(ann):
    await set_up(ann, blunder()[0])
    await ann.tap("Give up", await ann.send("/giveup"))
    review = await ann.send("/review")
    await ann.tap("New")
    await ann.tap("Deal")
    assert "out of date" in await ann.tap("Rewind", review)
    await ann.tap("« Board", review)
    assert (ann.moves, review.deleted) == (["deal"], True)


async def test_the_free_hint_is_not_steered_by_what_the_solver_found(world, ann):
    await ann.send("/new wasp 36")
    advice = (await ann.send("/hint")).text.splitlines()[1]
    await ann.tap("Play it")
    world.sql("UPDATE games SET lost_at_ply = 1")
    await world.restart()
    await ann.send("/undo")
    assert advice in (await ann.send("/hint")).text
    assert world.sql("SELECT assisted FROM games") == [(0,)]
