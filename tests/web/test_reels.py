"""Reviews, replays, the solver's win and the result, as the page is sent them."""

import re

import pytest

from bot.web.screens import SCREENS
from bot.web.views.piles import cards_of, pinned
from bot.web.views.words import page_catalogue
from engine.notation.records import Record
from engine.variants import SCORPION, VARIANTS
from language import languages
from tests.coach.games import own_games
from tests.language.catalogues import messages, variables
from tests.support.company import GAME, begin, give_up, stock_dailies, win, win_daily
from tests.support.games import position, set_up
from tests.support.mini_app import table_token

pytestmark = pytest.mark.usefixtures("text_boards")
COMMAND = re.compile(r"(?<![\w</])/[a-z]{3,}")


def pictures(reel):
    cards = {}
    return [cards := cards | frame["cards"] for frame in reel["frames"]]


async def test_a_mistake_has_its_arrows_its_refutation_and_a_way_on_from_any_move(ann, page_of):
    game, _, moves = next(each for each in own_games() if each[0]["verdict"] == "mistake")
    record, ply, page = Record(SCORPION, game["deal"], moves), game["lost_by"] - 1, page_of(ann)
    await set_up(ann, record)
    await page.get()
    reel = (await page.do("review"))["reel"]
    shown = pictures(reel)
    assert shown == [cards_of(each) for each in record.positions()]
    assert [each["outlook"] for each in reel["strip"][ply : ply + 2]] == ["winnable", "lost"]
    (mark,) = reel["marks"]
    assert (mark["ply"], mark["arrows"]["mistake"]) == (ply, str(moves[ply]))
    refutation, better = map(pictures, mark["asides"])
    assert refutation[:2] == shown[ply : ply + 2]
    assert (better[0], len(better[-1]["run4"])) == (shown[ply], 13)

    assert (await page.do("rewind", ply=1))["cards"] == shown[1]
    assert (await page.do("rewind", ply=ply))["hint"]["move"] == mark["arrows"]["hint"]
    for bad in (-1, len(moves) + 1, "2"):
        assert (await page.post("rewind", ply=bad))[0] in (409, 422)


async def test_trying_an_earlier_game_asks_first_and_sets_the_one_in_hand_aside(
    world, ann, bob, page_of
):
    seat, bobs_seat = await world.group(ann, bob)
    await seat.send(f"/new {GAME}")
    await give_up(seat)
    (earlier,), played = seat._game("g.id"), seat.moves
    await seat.send("/new wasp 2")
    await bobs_seat.send("/deal")
    page = page_of(ann, table_token(seat))
    _, in_hand = await page.get()
    question = (await page.do("rewind", of=earlier, ply=1))["question"]
    assert question["text"].endswith("Replace it? It will stay in History.")
    assert (await page.accept(question["offers"][0]))["variant"] == GAME
    assert seat.moves == played[:1]
    assert world.sql("SELECT ending FROM games WHERE id = ?", in_hand["game"]) == [("set aside",)]

    own = page_of(ann)
    await ann.send("/new wasp 3")
    await own.get()
    assert (await own.post("rewind", of=earlier, ply=0))[0] == 422  # it is the group's


async def test_a_replay_is_free_and_the_solvers_win_asks_before_it_spoils_a_daily(
    world, ann, page_of
):
    stock_dailies(world, GAME)
    await ann.send(f"/daily {GAME}")
    await begin(ann)
    page = page_of(ann)
    _, board = await page.get()
    replay = await page.do("playback")
    assert (pictures(replay["reel"])[-1], replay["assisted"]) == (board["cards"], "")
    assert str(ann.saved.number) not in replay["reel"]["title"]
    asked = await page.do("solution")
    assert "reel" not in asked
    answer = await page.accept(asked["question"]["offers"][0])
    first, *_, final = pictures(answer["reel"])
    assert (first, len(final["run4"]), answer["assisted"]) == (board["cards"], 13, "assisted")


async def test_a_result_is_said_once_beside_the_bests_with_every_way_on(world, ann, page_of):
    stock_dailies(world, GAME)
    page = page_of(ann)

    async def ways():
        return [offer["action"] for offer in (await page.get())[1]["result"]["offers"]]

    await ann.send(f"/new {GAME}")
    await ann.win(seconds=65)
    assert await ways() == ["new", "restart", "daily", "level", "review"]
    moves = str(page.board["moves"])
    assert [tuple(each.values()) for each in page.board["result"]["scores"]] == [
        (name, "1:05", moves) for name in ("This game", "Your best", "Deal record")
    ]
    assert not re.search(f"{moves}|1:05|You won", "\n".join(page.board["lines"]))
    first, *others = (await page.do("review"))["reel"]["marks"][0]["offers"]
    assert (pictures((await page.accept(first))["reel"])[-1], others) == (page.board["cards"], [])

    await page.accept(page.board["result"]["offers"][3])
    await win(ann)
    assert await ways() == ["level", "new", "restart", "daily", "review"]
    await win_daily(ann)
    assert await ways() == ["new", "restart", "today", "level", "review"]
    daily = page.board["game"]
    await page.do("new")
    await begin(ann)
    await page.get()
    assert (await page.do("daily", variant=GAME))["won"] == daily
    (day,) = [each["date"] for each in (await page.get("calendar"))[1]["days"] if each["won"]]
    _, played = await page.get(f"played?day={day}")
    assert (played["id"], bool(played["share"])) == (daily, True)
    assert (await page.get("played?day=2026-03-01"))[0] == 422


@pytest.mark.parametrize(
    ("variant", "first"),
    [("scorpion", {}), ("spider-4suits", {"c1": 3}), ("freecell", {"c1": 4})],
)
def test_the_cards_that_cannot_be_lifted_follow_the_games_rule(variant, first):
    assert pinned(position("?2C KD 9S 8H 7H", "5C", variant=VARIANTS[variant])) == first


@pytest.mark.parametrize("language", languages())
def test_no_refusal_or_question_names_a_command(language):
    say = page_catalogue(language)
    only_in_the_chat = {"refusal-bad-link", "refusal-deal-is-secret"}
    kinds = ("refusal-", "ask-", "rule-", "advice-", "review-", "other-", "web-", "page-")
    said = {
        key: say(key, **dict.fromkeys(variables(language, message.value), 2))
        for key, message in messages(language).items()
        if key.startswith(kinds)
    }
    assert {key for key, text in said.items() if COMMAND.search(text)} == only_in_the_chat


async def test_no_screen_or_board_names_a_command(world, ann, page_of):
    await ann.send(f"/new {GAME}")
    await begin(ann)
    await ann.send("/new wasp 2")  # the chat tells of the game set aside, and of Wasp II
    page = page_of(ann)
    for route in ("board", "settings", *SCREENS):
        assert not COMMAND.search(str((await page.get(route))[1])), route
