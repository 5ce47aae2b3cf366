"""What people type in the games beyond Scorpion's family."""

from dataclasses import replace

import pytest

from bot.chat.incoming.commands import read_request
from bot.wording.refusals import move_error_words, record_error_words, refused_line_words
from engine.deals import opening
from engine.model.errors import IllegalMove, Rule
from engine.notation import vocabulary
from engine.notation.blanks import RefusedLine
from engine.notation.phrases import split_moves
from engine.notation.records import RecordError, parse_record
from engine.notation.resolve import parse_move
from engine.rules import play_all
from engine.variants import VARIANTS
from language import catalogue
from tests.engine.tables import table
from tests.support.games import play_typed, position

CELLS = table(
    "freecell",
    "KD 7H", "2D 8S", "QS 9H 8C 7D", "", "KC AC", "4S KS", "5D 2S TS", "3D JC",
    homes=(0, 1, 6, 0),
    reserve=("6C", None, "QH", None),
)  # fmt: skip
FULL = table("freecell", "QS 9H 8C 7D", "TS", *["KD"] * 6, reserve=("6C", "2H", "QH", "3H"))
DRAW_1 = table(
    "klondike-1",
    "?2C 8S", "?3C 8C", "?4C JH", "", "?5C 3S", "?6C 4D", "?9D 9H 5S",
    homes=(0, 0, 2, 0),
    waste="7H KD AS 2D TS",
    stock="AD QS",
)  # fmt: skip
DRAW_3 = replace(DRAW_1, variant=VARIANTS["klondike-3"])
SPIDER = position(
    "?2S 9H 8S 7S", "8H", "?3H 7H", "", "4S 2H", "?KS 8S", "JS", "JS", "JS", "JS",
    variant=VARIANTS["spider-2suits"],
    stock="AS " * 10,
)  # fmt: skip
SIMON = position("9H 8S 7S", "TD", *["KC"] * 8, variant=VARIANTS["simple-simon"])
ALASKA = table("alaska", "?2C 6H 9S 8H", "7H", "KH", "QH", "2D", "5C", "JC")
# The waste is 2♠, and places 19 to 28 are Q♥ A♠ 3♥ 7♠ K♥ J♥ 2♥ 6♣ A♣ 10♣.
PEAKS = opening(VARIANTS["tripeaks"], 15950)
MICE = position("9D", "4C", variant=VARIANTS["three-blind-mice"], reserve=("8D", "7D"))


def answer(start, text):
    parts = split_moves(text)
    try:
        return ", ".join(str(made.move) for made in play_typed(start, parts))
    except RefusedLine as refused:
        return refused_line_words(catalogue("en"), refused, len(parts), start)


@pytest.mark.parametrize(
    ("start", "ways", "means"),
    [
        (CELLS, "c1:2 -> f3|c1 f|c1 -> f|1 f|1f|1 f3", "c1:2 -> f3"),
        (CELLS, "7h home|7h to the foundation|7h 6h", "c1:2 -> f3"),
        (CELLS, "ac|AC to foundation|5 home", "c5:2 -> f1"),
        (CELLS, "c2 cell|8s free cell|2 r|8s r2|2 to cell 2|8s to a freecell", "c2:2 -> r2"),
        (CELLS, "r1 c1|r1 -> c1|cell 1 to 1|6c 7h|6c 1", "r1 -> c1"),
        (CELLS, "qh cell|r3 r2", "r3 -> r2"),
        (CELLS, "7h 8s|1 2|7h c2", "c1:2 -> c2"),
        (CELLS, "c3 c4|3 empty|9h to an empty column", "c3:2 -> c4"),
        (CELLS, "c3 c2|7d", "c3:4 -> c2"),
        (CELLS, "ac home 7h home|5 f 1 f", "c5:2 -> f1, c1:2 -> f3"),
        (DRAW_1, "w|w c3|w3|waste to 3|W -> C3|ts|10s jh|waste", "w -> c3"),
        (DRAW_1, "draw|flip|d|turn", "deal"),
        (DRAW_1, "f3 c5|2h 3s|2h c5|foundation 3 to 5", "f3 -> c5"),
        (DRAW_1, "kd|kd c4", "deal, deal, deal, deal, deal, w -> c4"),
        (DRAW_1, "7h 8c", "deal, deal, deal, deal, w -> c2"),
        (DRAW_3, "as|as home", "deal, deal, deal, w -> f2"),
        (SPIDER, "7h|c3 c2", "c3:2 -> c2"),
        (SPIDER, "7s|1 6", "c1:4 -> c6"),
        (SPIDER, "c1 c4|1 space", "c1:3 -> c4"),
        (SPIDER, "7♥ from c3 onto 8♥ in c2|7h from 3|c3 onto 8h in column 2", "c3:2 -> c2"),
        (SPIDER, "8s from c6 to c4|8♠ from c6 into empty c4|8s from c6", "c6:2 -> c4"),
        (ALASKA, "kh|kh qh|3 4", "c3:1 -> c4"),
        (PEAKS, "p20 -> w|p20|20|20 w|as|as 2s|place 20|as to waste|20.", "p20 -> w"),
        (PEAKS, "20 23|as kh|p20 p23|20, 23|1. 20\n2. 23|as 2s, kh as", "p20 -> w, p23 -> w"),
        (PEAKS, "20 23 19 d|as kh qh deal", "p20 -> w, p23 -> w, p19 -> w, deal"),
        (PEAKS, "20 d|as deal", "p20 -> w, deal"),
        (MICE, "r1 r2|8d r2|r1 c1 r2", "r1 -> c1, r2 -> c1"),
    ],
)  # fmt: skip
def test_moves(start, ways, means):
    assert {way: answer(start, way) for way in ways.split("|")} == dict.fromkeys(
        ways.split("|"), means
    )


@pytest.mark.parametrize(
    ("start", "typed", "choices"),
    [
        (CELLS, "7h", "c1:2 -> c2 and c1:2 -> f3"),
        (CELLS, "ks", "c6:2 -> c4 and c6:2 -> r2"),
        (DRAW_1, "7h", "w -> c1 and w -> c2"),
        (ALASKA, "c1 c2", "c1:2 -> c2 and c1:4 -> c2"),
    ],
)
def test_a_real_choice_is_asked_about(start, typed, choices):
    assert answer(start, typed).endswith(f"such as {choices}.")


@pytest.mark.parametrize(
    ("start", "typed", "cause"),
    [
        (CELLS, "7h 7d", "7♥ goes on 8♣ or 8♠, not on 7♦: one rank higher, in the other colour."),
        (CELLS, "7h f1", "The foundation for 7♥ is f3."),
        (CELLS, "8 f", "J♣ cannot go to its foundation yet: A♣ is next."),
        (CELLS, "2s home", "2♠ is covered: only a column's last card goes to a foundation."),
        (CELLS, "4s c4", "4♠ cannot move: only a sequence moves together, and K♠ breaks it."),
        (CELLS, "7h r1", "Free cell r1 already holds 6♣."),
        (CELLS, "r2 c1", "Free cell r2 is empty."),
        (CELLS, "7h r5", "There are 4 free cells"),
        (CELLS, "7h f5", "There are 4 foundations"),
        (CELLS, "f3 c4", "In FreeCell a card never comes back"),
        (CELLS, "6h", "6♥ is already on its foundation."),
        (CELLS, "jc qh", "J♣ needs Q♥, which is in a free cell."),
        (CELLS, "w c1", "FreeCell has no waste."),
        (CELLS, "deal", "FreeCell has no stock"),
        (CELLS, "p3", "FreeCell has columns, not places"),
        (CELLS, "7h 8s 6c 7h", "Put commas between the moves."),
        (FULL, "ts cell", "No free cell is empty."),
        (FULL, "ts empty", "No column is empty."),
        (FULL, "c1 c2", "only one card moves at a time."),
        (FULL, "7d", "7♦ has nowhere to go: it needs 8♣ or 8♠"),
        (DRAW_1, "ad", "No A♦ is face up."),
        (DRAW_1, "9d", "No 9♦ is face up."),
        (DRAW_1, "2h", "2♥ is already on its foundation."),
        (DRAW_1, "w c4", "only a King goes into an empty column, not 10♠."),
        (DRAW_1, "8s w", "Cards reach the waste only from the stock."),
        (DRAW_1, "f1 c1", "Foundation f1 is empty."),
        (DRAW_1, "deal, deal, deal, w", "The waste is empty"),
        (DRAW_1, "deal, w c3", "It hinges on cards that are still hidden"),
        (DRAW_3, "kd", "K♦ is in the stock or the waste, but no draw leaves it on top."),
        (SPIDER, "7h js", "7♥ goes on any 8, not on J♠."),
        (SPIDER, "9h c4", "a sequence moves together only if it is all one suit."),
        (SPIDER, "7h from c1", "No 7♥ is face up in c1."),
        (SPIDER, "3h from c3", "No 3♥ is face up in c3."),
        (SPIDER, "7h from c11", "There are 10 columns"),
        (SPIDER, "7h onto 8h in c6", "c6 does not end in 8♥."),
        (SPIDER, "7h, 2s from c3", "It hinges on cards that are still hidden"),
        (SPIDER, "7h, 2h onto 2s in c3", "It hinges on cards that are still hidden"),
        (SPIDER, "deal", "Fill column 4 first."),
        (SPIDER, "7h home", "Spider 2 Suits has no foundations"),
        (SIMON, "9h", "That sequence changes suit, so it needs an empty column"),
        (SIMON, "td", "10♦ has nowhere to go: it needs any J"),
        (ALASKA, "7h c3", "7♥ goes on 6♥ or 8♥, not on K♥"),
        (PEAKS, "19", "Q♥ does not go on 2♠"),
        (PEAKS, "7 d", "No 7♦ is face up."),
        (PEAKS, "3", "That card is face down."),
        (PEAKS, "29", "There are 28 places"),
        (PEAKS, "20 20", "Move 2 of 2 failed, so none was played. The card at p20 has already"),
        (PEAKS, "2s", "2♠ is on the waste, and stays there."),
        (PEAKS, "as on kh", "A card goes only to the waste"),
        (opening(VARIANTS["weave"], 1), "1", "is still covered, by the card at p10."),
        (MICE, "4c cell", "No card goes into the reserve."),
    ],
)
def test_refusals_name_the_rule(start, typed, cause):
    assert cause in answer(start, typed)


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_the_example_is_a_move_of_that_game(variant):
    start = opening(variant, 7)
    example = answer(start, "hello").replace("Try: ", "type ").partition("type ")[2]
    assert len({parse_move(start, way) for way in example.split(", or just ")}) == 1


def test_every_rule_has_words():
    words = {move_error_words(catalogue("en"), IllegalMove(rule), CELLS) for rule in Rule}
    assert len(words) == len(Rule)


def test_a_record_never_turns_the_stock_by_itself():
    with pytest.raises(IllegalMove):
        parse_move(DRAW_1, "kd")
    *turns, _ = (made.move for made in play_typed(DRAW_1, ["kd"]))
    assert str(parse_move(play_all(DRAW_1, turns), "kd")) == "w -> c4"


def test_an_unknown_variant_gets_the_nearest_ids():
    with pytest.raises(RecordError) as refused:
        parse_record("freesell 5")
    assert record_error_words(catalogue("en"), refused.value).endswith("Did you mean freecell?")


def test_in_a_group_everyday_words_for_piles_are_never_played_unasked():
    def is_played(text):
        request = read_request(text, "bot", private=False, to_board=True)
        return bool(request) and not request.doubtful

    words = {word for area, words in vocabulary.AREAS.items() if area != "c" for word in words}
    words = (words | {*vocabulary.EMPTY_COLUMN, *vocabulary.DEAL_WORDS}) - {"deal", "d", "draw"}
    forms = ("{}", "2 {}", "30{}", "ah {}", "as {}", "{} 1", "ah, {}", "1 to {}", "{} as")
    talk = [form.format(word) for word in words - {"p", "r", "reserve", "stock"} for form in forms]
    assert list(filter(is_played, [*talk, "19", "1, 2, 3", "F1", "was", "wth", "asf"])) == []
    assert all(map(is_played, ["7h home", "c3 f", "w c3", "w -> f1", "p19 -> w", "c2 cell"]))
