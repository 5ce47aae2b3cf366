import pytest

from engine.deals import opening
from engine.notation.records import parse_record
from engine.variants import VARIANTS
from tests.support.games import SCORPION_FAMILY


@pytest.mark.parametrize(
    ("words", "variant", "number"),
    [
        ("Wasp II 77", "wasp-2", 77),
        ("wasp2 #77", "wasp-2", 77),
        ("wasp 2 77", "wasp-2", 77),
        ("2 suits 1,234,567", "scorpion-2suits", 1234567),
        ("mice ７７.", "three-blind-mice", 77),
        ("2 suits 5", "scorpion-2suits", 5),
        ("spider 5", "spider-1suit", 5),
        ("spider 2 suits 2", "spider-2suits", 2),
        ("klondike 3 3", "klondike-3", 3),
        ("klondike #3", "klondike-1", 3),
        ("Klondike · Deal 3", "klondike-1", 3),
        ("Free Cell solitaire 11982", "freecell", 11982),
        ("999999999", "scorpion", 999999999),
    ],
)
async def test_new_reads_a_variant_and_a_number(ann, words, variant, number):
    await ann.send(f"/new {words}")
    assert (ann.saved.variant.id, ann.saved.number) == (variant, number)


async def test_a_number_that_could_be_part_of_a_name_is_pointed_out(ann):
    assert "For Wasp II, send /new wasp-2" in (await ann.send("/new wasp 2")).text
    assert ann.saved.number == 2


@pytest.mark.parametrize("number", ["0", "-5", "1000000000", "9" * 4000])
async def test_a_deal_number_out_of_range_is_refused(world, ann, number):
    assert (await ann.send(f"/new wasp {number}")).text == "Deals are numbered 1 to 999,999,999."
    assert world.sql("SELECT * FROM games") == []


async def test_a_wrong_variant_gets_the_list_as_buttons_that_keep_the_number(ann):
    choices = await ann.send("/new <b>canfield 331")
    await ann.tap("Scorpion", choices)
    await ann.tap("Wasp II", choices)
    assert str(ann.saved) == "wasp-2 331\n"


async def test_new_repeats_the_last_variant_with_a_fresh_deal_that_really_wins(ann):
    assert "Scorpion ·" in (await ann.send("/new")).text
    numbers = set()
    for variant in SCORPION_FAMILY:
        await ann.send(f"/new {variant}")
        numbers.add((variant, ann.saved.number))
        assert "proven winnable" in (await ann.send("/new")).text
        assert ann.saved.variant.id == variant
        numbers.add((variant, ann.saved.number))
        assert parse_record(str(ann.saved) + "\n".join(ann.proof)).positions()[-1].won
    assert len(numbers) == 14


async def test_random_deals_come_by_word_button_or_setting(ann):
    unproven = "may or may not be winnable"
    assert unproven in (await ann.send("/new Random wasp")).text
    await ann.set("Random deals")
    assert unproven in (await ann.send("/new")).text
    assert "proven winnable" in (await ann.send("/new winnable")).text
    await ann.tap("Random", await ann.send("/variants wasp"))
    assert unproven in ann.board.text


@pytest.mark.parametrize("slips", [["/new"], ["/restart"], ["/daily"], ["/new 5", "/new 6"]])
async def test_resume_brings_back_what_a_slip_replaced(world, ann, slips):
    await ann.send("/new scorpion 331")
    picture = (await ann.send("as")).photo
    for slip in slips:
        assert "Moves 0" in (await ann.send(slip)).text
    assert "Played 1 · won 0" in (await ann.send("/stats")).text
    assert (await ann.send("/resume")).photo == picture
    assert "No finished games" in (await ann.send("/stats")).text
    await ann.send("u")
    assert ann.saved.positions() == [opening(VARIANTS["scorpion"], 331)]


async def test_resume_twice_swaps_back(ann):
    assert "none to resume" in (await ann.send("/resume")).text
    for text in ("/new 331", "as", "/new 5", "/resume", "/resume"):
        await ann.send(text)
    assert ann.saved.number == 5


async def test_giving_up_is_confirmed_final_and_lost(ann):
    await ann.send("/new scorpion 331")
    await ann.send("as")
    await ann.tap("More")
    menu = ann.last
    await ann.tap("Give up", menu)
    assert "count as lost" in menu.text
    await ann.tap("Give up", menu)
    assert "Given up." in ann.board.text
    assert "given up" in (await ann.send("qh")).text
    await ann.tap("Restart")
    assert (ann.saved.number, ann.moves) == (331, [])
    assert "Played 1 · won 0" in (await ann.send("/stats")).text


async def test_play_same_and_play_next(ann):
    await ann.send("/new wasp")
    number = ann.saved.number
    await ann.win()
    await ann.tap("Play same")
    assert (ann.saved.number, ann.moves) == (number, [])
    await ann.win()
    await ann.tap("Play next")
    assert (ann.saved.variant.id, ann.moves) == ("wasp", [])
    assert ann.saved.number != number


async def test_levels_unlock_one_by_one_and_keep_the_level_in_play(world, ann):
    assert "Win level 1 first" in (await ann.send("/level 2")).text
    assert "numbered 1 to 100" in (await ann.send("/level 101")).text
    assert "Level 1" in (await ann.send("/level")).text
    await ann.win()
    await ann.tap("Play next")
    await ann.send(ann.proof[0])
    level_two = ann.saved
    assert "Wasp · Level 1" in (await ann.send("/level wasp")).text
    await world.restart()
    assert "Played 1 · won 1" in (await ann.send("/stats")).text
    assert "Level 2" in (await ann.send("/level scorpion")).text
    assert ann.saved == level_two
    assert "Level 1" in (await ann.send("/level scorpion 1")).text
    assert "You: 1 in Scorpion" in (await ann.send("/top")).text


@pytest.mark.parametrize("command", ["/daily", "/level"])
async def test_the_try_in_play_is_the_one_played_last(ann, command):
    await ann.send(command)
    await ann.send(ann.proof[0])
    for text in ("/restart", "/resume", "/new wasp 1", f"{command} scorpion"):
        await ann.send(text)
    assert len(ann.moves) == 1


async def test_looking_at_a_replaced_game_changes_no_streak(ann):
    for won in (True, True, False, True):
        await ann.send("/new")
        await (ann.win() if won else ann.send("deal"))
    await ann.send("/resume")
    await ann.send("/resume")
    assert "Winning streak 1 (best 2)" in (await ann.send("/stats")).text
