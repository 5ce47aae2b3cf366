"""One free hint, a winning move beside it, and a review that agrees with both."""

import re
from dataclasses import replace

import pytest

from bot.services.coach import review
from bot.wording.reasons import line_reason
from bot.wording.rules import rules_text
from bot.wording.words import offer_words
from engine.coach.shortcuts import finish
from engine.hint import plan
from engine.model.moves import DEAL, Offer
from engine.notation.records import Record
from engine.solver import Solution, Verdict, solve
from engine.variants import SCORPION, VARIANTS
from language import catalogue, languages
from tests.chat.test_coaching import blunder
from tests.coach.games import own_games
from tests.services.test_one_door import door, waited_for
from tests.support.games import set_up, winning_record
from tests.support.world import say


def lost_game(verdict):
    game, _, moves = next(each for each in own_games() if each[0]["verdict"] == verdict)
    return Record(SCORPION, game["deal"], moves), game["lost_by"] - 1


def advised(text):
    return re.search(r"(?:kept the win|[Tt]his wins|Try|Better): (.*?)(?:\.| \()", text)[1]


@pytest.fixture
def nothing_is_proven(monkeypatch):
    undecided = Solution(Verdict.UNDECIDED, (), 1000)
    monkeypatch.setattr("engine.review.turning.prove", lambda *_: undecided)


async def test_the_hint_is_the_face_up_plan_and_counts_without_assisting(world, ann):
    record = winning_record("scorpion")
    await set_up(ann, replace(record, moves=record.moves[:12]))
    *earlier, position = ann.saved.positions()
    line = plan(position, earlier)
    await ann.tap("Hint")
    assert f"{offer_words(say, position, line[0])}. {line_reason(say, position, line)}" in (
        ann.board.text
    )
    assert ann.board.labels[0] == "▶ Play it"
    assert ann.board.buttons[-2][0].text == "Show a winning move (no record)"
    await ann.win(record.moves)
    assert world.sql("SELECT assisted, hints FROM games") == [(0, 1)]
    assert world.sql("SELECT record_moves FROM results") == [(len(record.moves) + 1,)]


async def test_the_winning_move_is_the_natural_one_while_that_wins(ann):
    await ann.send("/new klondike-1 4000305")
    await ann.send("3c 4d")
    natural = advised((await ann.send("/hint")).text)
    await ann.tap("Show a winning move")
    assert f"This wins: {natural}." in ann.board.text and "deal" not in natural
    assert "assisted" in ann.board.text


@pytest.mark.parametrize(
    ("verdict", "why"), [("luck", "loses as the hidden cards lie"), ("mistake", "move loses")]
)
async def test_a_natural_move_that_loses_is_explained(ann, monkeypatch, verdict, why):
    record, ply = lost_game(verdict)
    natural = Offer(record.moves[ply])
    monkeypatch.setattr("bot.services.workers.jobs.plan", lambda *_: (natural,))
    monkeypatch.setattr("bot.services.workers.jobs._locks", lambda *_: False)
    await set_up(ann, replace(record, moves=record.moves[:ply]))
    text = (await ann.send("/hint solver")).text
    assert why in text and offer_words(say, record.positions()[ply], natural) in text
    await ann.tap("Play it")
    assert solve(ann.saved.positions()[-1]).verdict is Verdict.WINNABLE


async def test_the_hint_offers_finish(world, ann):
    record = winning_record("wasp")
    ply = next(n for n, position in enumerate(record.positions()) if finish(position))
    await set_up(ann, replace(record, moves=record.moves[:ply]))
    for command in ("/hint", "/hint solver"):
        assert "Finish plays it out" in (await ann.send(command)).text
        assert ann.board.labels[0] == "🏁 Finish"
    assert world.sql("SELECT assisted, hints FROM games") == [(0, 0)]


@pytest.mark.parametrize("first", ["/review", "/rewind"])
async def test_review_rewind_and_both_hints_name_one_move(world, ann, first):
    record, ply = blunder()
    await set_up(ann, record)
    await ann.send("/hint solver")
    move = advised((await ann.send(first)).text)
    await world.restart()
    if first == "/review":
        await ann.tap("Rewind", ann.last)
    assert (len(ann.moves), ann.board.labels[0]) == (ply, "▶ Play it")
    assert advised(ann.board.text) == move
    for command in ("/hint", "/hint solver", "/review"):
        assert advised((await ann.send(command)).text) == move


async def test_a_mistake_has_a_chart_and_a_page_for_its_refutation(ann):
    record, ply = lost_game("mistake")
    await set_up(ann, record)
    await ann.tap("Give up", await ann.send("/giveup"))
    picture = (await ann.send("/review")).photo
    await ann.tap("Why it loses", ann.last)
    assert ann.last.photo != picture
    assert re.search(rf"Move {ply + 1} lost the game: .*\nIt (buries|spends|uses)", ann.last.text)
    await ann.set("Text board", picture=True)
    stretches = f"Moves 0 to {ply}: it could be won. Moves {ply + 1} to {len(record.moves)}: lost."
    assert stretches in (await ann.send("/review")).text

    move = advised(ann.last.text.partition(stretches)[2].partition("Would have")[2])
    await ann.tap("Rewind", ann.last)  # the game was given up, so this is a new try
    assert (ann.saved.moves, advised(ann.board.text)) == (record.moves[:ply], move)
    assert "assisted" in ann.board.text


async def test_with_no_proof_a_review_goes_by_estimates_and_so_does_rewind(ann, nothing_is_proven):
    record = replace(winning_record("spider-1suit"), moves=(DEAL,) * 4)
    await set_up(ann, record)
    ann.world.sql("UPDATE games SET lost_at_ply = 4")  # as a search for a winning move leaves it
    assert "can no longer be won" in (await ann.send("/hint")).text
    text = (await ann.send("/review")).text
    assert "By move 4 the game was lost" in text and "by estimate" in text
    assert "dealing with a card still to" in text
    number = int(re.search(r"• Move (\d): deal", text)[1])
    await ann.tap(f"Move {number}", ann.last)
    assert "are estimates" in ann.last.text and advised(ann.last.text) == advised(text)
    await ann.send("/rewind")
    assert (len(ann.moves), advised(ann.board.text)) == (number - 1, advised(text))
    assert "This wins" not in ann.board.text and "assisted" not in ann.board.text


async def test_a_front_end_can_go_on_from_any_move_of_the_reviewed_game(world, ann):
    record, ply = blunder()
    await set_up(ann, record)
    await ann.send("/rewind")
    do = door(world.service, ann)
    for target in (1, ply + 1, 0, ply):
        if wait := await waited_for(do(lambda turn, to=target: review.go_back(turn, to))):
            await do(lambda turn, to=target: review.go_back(turn, to), after=wait)
        await world.settle()
        assert ann.saved.moves == record.moves[:target]
        assert ("This wins" in ann.board.text) == (target == ply)


@pytest.mark.parametrize("argument", ["9999", "-1", "x"])
async def test_a_made_up_move_number_changes_nothing(ann, argument):
    record, _ = blunder()
    await set_up(ann, record)
    await ann.send("/hint solver")
    message = await ann.send("/review")
    data = message.button("Rewind").data.rpartition(":")[0]
    for op in ("rewind", "review"):
        assert await ann.tap_data(f"{data.replace('rewind', op)}:{argument}", message)
    assert ann.saved == record


@pytest.mark.parametrize("language", languages())
def test_kindred_games_have_tips_of_their_own(language):
    kin = "scorpion wasp three-blind-mice spider-1suit spider-4suits simple-simon yukon russian"
    games = f"{kin} alaska klondike-1 klondike-3 tripeaks weave freecell".split()
    tips = {tuple(rules_text(catalogue(language), VARIANTS[g]).split("•")[-3:]) for g in games}
    assert len(tips) == len(games)
