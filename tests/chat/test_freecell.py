"""Lists of moves, and FreeCell's notation, numbers and layouts, as a player sends them."""

import json

import pytest
from click.testing import CliRunner

from bot.cli import main
from engine.deals import MICROSOFT, opening
from engine.notation.layouts import layout_text
from engine.notation.packing import pack_line
from engine.notation.records import parse_record
from engine.variants import FREECELL, VARIANTS
from language import catalogue, languages
from tests.engine.test_freecell_text import MIDWAY, by_rows
from tests.storage.test_packing import pack_all
from tests.support.fc_solve import fc_solve
from tests.support.games import winning_record
from tests.support.mini_app import serving_mini_app, table_token

LAYOUT = layout_text(MIDWAY)


@pytest.fixture
async def ann(world):
    player = world.player("Ann")
    await player.set("Text board", picture=True)
    return player


async def send_file(player, text):
    player.chat.send_document("solution.txt", text.encode(), by=player.user)
    await player.world.settle()


@pytest.mark.parametrize(
    ("deal", "moves"), [(1, ["6 cell"] * 3), (3, ["2 8", "5 cell"]), (1, ["6a", "6b", "3b"])]
)
async def test_a_list_is_played_and_undone_as_its_moves_are_singly(ann, bob, deal, moves):
    for player, messages in ((ann, [", ".join(moves)]), (bob, moves)):
        await player.send(f"/new freecell {deal}")
        for text in messages:
            await player.send(text)
    assert len(ann.moves) > len(moves)
    for text in [*["u"] * len(moves), "/redo 2", "u"]:
        assert ann.moves == bob.moves
        await ann.send(text)
        await bob.send(text)
    assert ann.moves == bob.moves != []


async def test_what_followed_a_list_is_passed_over_in_the_next_message(ann):
    await ann.send("/new freecell 1")
    await ann.send("6 cell, 6 cell")
    assert (await ann.send("ac, c6:3 -> f2")).text == "I have already played that for you."
    await ann.send("as, 6 cell")
    assert ann.moves[-1] == "c6:2 -> r2"


async def test_a_list_keeps_to_the_solvers_line_as_single_moves_do(world, ann):
    await ann.send("/new freecell 1")
    line = parse_record("freecell 1\n6 cell\n6 cell\n3 cell\nac").moves
    world.sql("UPDATE games SET assisted = 1, line = ?", pack_line(line))
    await ann.send("6 cell, 6 cell, 3 cell")
    assert ann.saved.moves[:3] == line[:3]


async def test_a_published_solution_is_played_with_microsofts_automatic_moves(ann):
    await ann.send("/new freecell 3")
    await ann.send("28 5a 5b 56 27 72 b7 37 38")
    # 3♥ goes on 4♠, and goes home only once 2♠, which that uncovers, has.
    assert ann.moves[-3:] == ["c3:6 -> c8", "c3:5 -> f2", "c8:8 -> f3"]
    assert "Move 2 of 3 failed" in (await ann.send("5b 5b 65")).text
    assert ann.moves[-1] == "c8:8 -> f3"


@pytest.mark.parametrize("options", ["-m -snx", "-m", "-snx"])
async def test_fc_solves_output_wins_the_game_on_the_table(ann, options):
    solution = fc_solve(opening(FREECELL, 24), *options.split())
    await ann.send("/new freecell 24")
    await (ann.send(solution) if len(solution) < 4096 else send_file(ann, solution))
    assert "Deal 24" in ann.board.text
    assert "You won!" in ann.board.text


async def test_fc_solves_sentences_may_come_in_several_messages(ann):
    lines = fc_solve(opening(FREECELL, 24), "-m").splitlines()
    await ann.send("/new freecell 24")
    for start in range(0, len(lines), 200):
        await ann.send("\n".join(lines[start : start + 200]))
    assert "You won!" in ann.board.text


async def test_standard_notation_in_another_game_says_whose_it_is(ann):
    await ann.send("/new wasp 1")
    assert "Those are FreeCell moves" in (await ann.send("3a 32 7b")).text


async def test_a_group_plays_standard_notation_and_talks_in_numbers(world, bob):
    ann, bob = await world.group(world.player("Ann"), bob)
    await ann.send("/new freecell 1")
    last = await bob.send("12 15 18", reply_to=bob.board)
    assert (ann.moves, last) == ([], ann.board)
    await bob.send("3a 32 7b 3c", reply_to=bob.board)
    await bob.send("37 37", reply_to=bob.board)
    assert ann.moves[-1] == "c3:3 -> c7"


@pytest.mark.parametrize("language", languages())
async def test_every_language_takes_the_notation_a_layout_and_its_own_titles(world, language):
    player, say = world.player("Ann", language), catalogue(language)
    await player.send(f"/new {say.game(VARIANTS['klondike-1'])} №5")
    assert (player.saved.variant.id, player.saved.number) == ("klondike-1", 5)
    await player.send("/new FreeCell No. 1")
    await player.send("3a 32 7b 3c 37 37 b7 8b 87 48 82 a8 4a")
    assert player.moves[-1] == "c4:6 -> r1"
    for name, number in (("ms146692", MICROSOFT + 146692), ("146692", 146692)):
        await player.send(f"{say.game(FREECELL)} · {say('deal-numbered', number=name)}")
        assert player.saved.number == number
    await player.send("\n".join([*LAYOUT.splitlines()[:2], by_rows(MIDWAY)]))
    assert (await player.send("/export")).text == f"freecell\n{LAYOUT}"


@pytest.mark.parametrize("text", ["/new freecell 146692", "freecell #146,692", "/new 146692"])
async def test_a_number_that_microsoft_deals_otherwise_is_asked_about(ann, text):
    await ann.send("/new freecell 32000")
    for label, title in (("Microsoft's deal", "ms146692"), ("This bot's and PySolFC's", "146692")):
        before, question = ann.saved, await ann.send(text)
        assert ann.saved == before
        await ann.tap(label, question)
        assert ann.board.text.startswith(f"FreeCell · Deal {title}\n")


@pytest.mark.parametrize(
    ("text", "header"),
    [
        ("/new ms146692", "freecell ms146692"),
        ("ms617", "freecell 617"),
        ("/new freecell pysol 146692", "freecell 146692"),
        ("/new FreeCell · Deal 146692", "freecell 146692"),
        ("freecell 146692\n1 cell", "freecell 146692"),
        ("/new freecell 1000001", "freecell 1000001"),
        ("/new wasp 146692", "wasp 146692"),
        ("wasp36", "wasp 36"),
        ("/new FreeCell Nr. 617", "freecell 617"),
    ],
)
async def test_other_names_of_deals_need_no_question(ann, text, header):
    await ann.send(text)
    assert (await ann.send("/export")).text.splitlines()[0] == header


async def test_a_microsoft_deal_keeps_its_cards_in_a_link_and_a_groups_question(world, ann, bob):
    assert "Only FreeCell" in (await ann.send("/new wasp ms5")).text
    await ann.send("/new ms32001")
    await ann.send("1a")
    await ann.tap("Give up", await ann.send("/giveup"))
    anns, bobs = await world.group(ann, bob)
    await bobs.send("/new wasp 1")
    await bobs.tap("Deal")
    question = await anns.send("/new ms32001")
    await anns.tap(question.labels[0], question)
    await bob.open(f"https://t.me/{world.tg.username}?start=c{table_token(ann)}")
    assert bob.saved.number == anns.saved.number == MICROSOFT + 32001


async def test_a_layout_is_a_game_that_lasts_and_counts_for_nothing(world, ann):
    assert "Missing from the layout: K♠" in (await ann.send(LAYOUT.replace(" KS", ""))).text
    assert (await ann.send(LAYOUT)).text.startswith("FreeCell · Pasted layout\n")
    assert "Your layout." in ann.board.text
    assert "This wins" in (await ann.send("/hint solver")).text
    await ann.tap("▶ Play it")
    exported = (await ann.send("/export")).text
    assert parse_record(exported).opening() == MIDWAY

    await ann.send("/new wasp 1")
    await pack_all(world.database)
    assert world.sql("SELECT count(*) FROM packed_moves") == [(1,)]
    async with serving_mini_app(world) as page_of:  # which restarts the bot
        await ann.send("/resume")
        assert (await ann.send("/export")).text == exported
        page = page_of(ann)
        _, board = await page.get()
        assert "Pasted layout" in board["title"]
        await page.do("undo")
        assert page.board["foundations"] == list(MIDWAY.foundations)
    await ann.send("/restart")
    await ann.send((await ann.send("/solution moves")).text)
    assert "You won!" in ann.board.text
    assert (await ann.send("/replay")).animation
    assert "You won in" in (await ann.send("/review")).text
    assert parse_record((await ann.send("/solution moves")).text).positions()[-1].won
    for table in ("results", "first_wins", "trophies", "variant_totals"):
        assert world.sql(f"SELECT * FROM {table}") == []


async def test_a_layout_that_replaces_a_groups_game_waits_for_a_yes(world, bob):
    ann, bob = await world.group(world.player("Ann"), bob)
    await bob.send("/new wasp 1")
    await bob.tap("Deal")
    question = await ann.send(LAYOUT, reply_to=ann.board)
    await ann.tap(question.labels[0], question)
    assert (await ann.send("/export")).text == f"freecell\n{LAYOUT}"


async def test_a_long_text_keeps_off_the_worker_that_hints_share(world, ann, monkeypatch):
    await ann.send("/new wasp 1")
    monkeypatch.setattr(world.workers.quick, "run", None)
    assert "can't read" in (await ann.send("as x " * 800)).text
    await send_file(ann, "wasp 1\n" + "\ufdfa" * 330_000)
    assert "line 2" in ann.last.text
    await send_file(ann, str(winning_record("wasp")))
    assert "You won!" in ann.board.text


def test_the_command_line_takes_microsofts_deals_and_layouts():
    def run(command, stdin=None):
        return CliRunner().invoke(main, command.split(), input=stdin)

    def deals(result):
        return [json.loads(line)["deal"] for line in result.stdout.splitlines()]

    solve = "solve --json --positions 1 --variant"
    assert deals(run(f"{solve} freecell --deals ms32000-ms32001")) == [32000, "ms32001"]
    assert deals(run(f"{solve} freecell --deals 32001")) == [32001]
    assert "Only FreeCell" in run(f"{solve} wasp --deals ms5").output
    assert "FreeCell, pasted layout, 0 moves" in run("replay -", LAYOUT).stdout
    answer = json.loads(run("solve --json -", f"freecell\n{LAYOUT}").stdout)
    assert answer["deal"] is None
    assert ": won" in run("replay -", "\n".join([LAYOUT, *answer["moves"]])).stdout
