"""A puzzle in the Mini App's routes."""

from dataclasses import replace

import pytest

from bot.services.puzzles import solving
from engine.puzzles.puzzle import Theme
from engine.puzzles.shipped import shipped_puzzle
from tests.puzzles.test_chat import DAY, answer, id_in, lose_by_a_mistake, puzzle_in
from tests.support.mini_app import table_token
from tests.web.test_screens import look

pytestmark = pytest.mark.usefixtures("text_boards")


async def test_the_page_is_told_the_same_whichever_move_is_right(ann, page_of, monkeypatch):
    page = page_of(ann)
    card = (await look(page, "today"))["puzzle"]
    asked = await look(page, f"puzzle?id={card['id']}")
    puzzle = shipped_puzzle(card["id"])
    hidden = {each.code for each in puzzle.position.unseen_cards()}
    assert hidden and not hidden & {code for pile in asked["cards"].values() for code in pile}
    other = replace(puzzle, win=(puzzle.choices[puzzle.right - 1],), theme=Theme.KING, difficulty=1)
    monkeypatch.setattr(solving, "shipped_puzzle", lambda _: other)
    assert await look(page, f"puzzle?id={card['id']}") == asked
    assert (await look(page, "today"))["puzzle"] == card


async def test_both_front_ends_share_one_first_answer(world, ann, page_of):
    page = page_of(ann)
    puzzle = shipped_puzzle((await look(page, "puzzle?variant=freecell"))["id"])
    assert (await page.post("playon", id=puzzle.id))[0] == 422
    assert (await page.post("answer", id=puzzle.id, choice=4))[0] == 422
    message = await ann.send("/puzzle freecell")
    assert id_in(message) == puzzle.id
    first = await page.do("answer", id=puzzle.id, choice=puzzle.right)
    assert await page.do("answer", id=puzzle.id, choice=0 if puzzle.right else 1) == first
    await answer(ann, message, right=False)
    assert world.sql("SELECT solved FROM puzzle_answers") == [(1,)]
    assert world.sql("SELECT * FROM games") == []
    assert "Solved: 1 of 1" in (await look(page, "today"))["puzzle"]["lines"][1]
    await ann.send("/new wasp 7")
    await ann.send("/deal")
    await page.get()
    question = (await page.accept(first["answer"]["playOn"]))["question"]
    assert world.sql("SELECT * FROM results") == []
    await page.accept(question["offers"][0])
    assert ann.saved.moves[: len(puzzle.moves) + 1] == (*puzzle.moves, puzzle.win[0])


async def test_a_groups_table_shows_no_mistake_of_ones_own_and_no_play_on(world, ann, page_of):
    await lose_by_a_mistake(ann)
    await world.reach(DAY)
    (in_group,) = await world.group(ann)
    await in_group.send("/new wasp 3")
    own, shared = page_of(ann), page_of(ann, table_token(in_group))
    assert "your own games" in (await look(own, "today"))["puzzle"]["lines"][0]
    assert (await look(shared, "today"))["puzzle"] is None
    puzzle = puzzle_in(await in_group.send("/puzzle"))
    answered = await shared.do("answer", id=puzzle.id, choice=puzzle.right)
    assert answered["answer"]["playOn"] is None
    card = (await look(shared, "today"))["puzzle"]
    assert (card["id"], card["lines"][1:]) == (puzzle.id, ["Solved: 1 of 1"])


async def test_half_a_character_is_refused_in_any_field(ann, page_of):
    await ann.send("/new wasp 3")
    page = page_of(ann)
    await page.get()
    for action, fields in (
        ("answer", {"id": "\ud800", "choice": 0}),
        ("playon", {"id": "\ud800"}),
        ("set", {"key": "timezone", "value": "\udfff"}),
        ("giveup", {"\ud800": ["\ud800"]}),  # a question would send it back
    ):
        assert (await page.post(action, **fields))[0] == 422, action
