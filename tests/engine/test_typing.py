"""What people type, and what it must mean."""

import sys
import unicodedata
from dataclasses import replace

import pytest

from bot.wording.refusals import refused_line_words
from engine.deals import opening
from engine.model.errors import AmbiguousMove, IllegalMove, Rule, UnreadableMove
from engine.notation.blanks import RefusedLine
from engine.notation.phrases import split_moves
from engine.notation.resolve import parse_move
from engine.rules import play
from engine.variants import SCORPION, VARIANTS, WASP
from language import catalogue
from tests.support.games import cards, outside_data, play_typed, position, run_of

DEAL_331 = opening(SCORPION, 331)
TWINS = position("9S 5S", "5S KS 6S", "6S", "2S 8S", variant=VARIANTS["scorpion-1suit"])
MICE = position("9D", "4C 7D", variant=VARIANTS["three-blind-mice"], reserve=("8D", None))
EMPTIES = position("?3C 9D 2S", "", "TD", "4H", variant=WASP)


def answer(start, text):
    parts = split_moves(text)
    try:
        return ", ".join(str(made.move) for made in play_typed(start, parts))
    except RefusedLine as refused:
        return refused_line_words(catalogue("en"), refused, len(parts), start)


def refusal(start, text):
    with pytest.raises(RefusedLine) as refused:
        play_typed(start, split_moves(text))
    return refused.value


def test_every_outside_case_is_read_or_refused_as_listed():
    lines = outside_data("typed-moves.tsv").splitlines()
    rows = [line.split("\t") for line in lines if not line.startswith("#")][1:]
    assert rows
    for typed, means in rows:
        kind = means.partition(": ")[0]
        if kind in ("illegal", "unreadable"):
            with pytest.raises(RefusedLine) as refused:
                play_typed(DEAL_331, split_moves(typed))
            assert type(refused.value.error).__name__ == f"{kind.title()}Move", typed
        else:
            assert answer(DEAL_331, typed) == means, typed


@pytest.mark.parametrize(
    "typed",
    [
        "c3:5 -> c6", "C3:5->C6", "c3:5 c6", "3:5 6", "c3:5-c6", "c3: 5 to c6.", "c3 -> c6",
        "c3:5 → c6", "c3:5 —> c6", "c3:5 – c6", "c3:5 => c6", "c3:5 ➡️ c6", "c3:5 --> c6",
        "с3:5 -> с6", "С3:5 С6", "ｃ３：５ -> ｃ６", "c٣:٥ c٦", "c3️⃣:5️⃣ c6️⃣", "ç3:5 c6",
        "c3:5\u00a0->\u00a0c6", "\u200fc3:5 c6\u200b", "“c3:5 -> c6”", "`as`", "c3:5. C6",
        *(
            "c 3 : 5 > c 6",
            "3.5 6",
            "c3. 6",
            "3 6",
            "3 c6",
            "column 3 row 5 to column 6",
            "c3:5 c6:7",
        ),
        "as", "As", "AS!", "A♠️", "A ♠", "♠A", "a♤", "а♠", "Α♠", "às", "a s", "as…", "as,",
        "as 2s", "as2s", "as on 2s", "AS -> c6", "as 6", "c3 2s", "c3:5", "move as",
        "Ace of spades", "ace of spades onto two of spades", "ace spades to 2 of spades",
    ],
)  # fmt: skip
def test_the_ways_to_type_one_move(typed):
    assert answer(DEAL_331, typed) == "c3:5 -> c6"


@pytest.mark.parametrize(
    ("start", "typed", "means"),
    [
        (DEAL_331, "9c 10c", "c7:5 -> c1"),
        (DEAL_331, "9 c 10 c", "c7:5 -> c1"),
        (DEAL_331, "9c tc", "c7:5 -> c1"),
        (DEAL_331, "9♣️ 🔟♣️", "c7:5 -> c1"),
        (DEAL_331, "Q❤️", "c5:7 -> c7"),
        (DEAL_331, "D", "deal"),
        (DEAL_331, "as\nqh；deal", "c3:5 -> c6, c5:7 -> c7, deal"),
        (TWINS, "c1 c3", "c1:2 -> c3"),
        (TWINS, "5s c2", "c1:2 -> c2"),
        (TWINS, "c2:1", "c2:1 -> c3"),
        (TWINS, "ks", "c2:2 -> c5"),
        (MICE, "r1", "r1 -> c1"),
        (MICE, "8d", "r1 -> c1"),
        (MICE, "R1 9d", "r1 -> c1"),
        (EMPTIES, "9d", "c1:2 -> c3"),
        (EMPTIES, "2s", "c1:3 -> c2"),
        (EMPTIES, "2s c7", "c1:3 -> c7"),
    ],
)
def test_moves(start, typed, means):
    assert answer(start, typed) == means


@pytest.mark.parametrize(
    ("start", "typed", "cause"),
    [
        (DEAL_331, "c3:2 -> c6", "That card is face down."),
        (DEAL_331, "c3:9 -> c6", "Column 3 has 7 cards."),
        (DEAL_331, "c9:1 -> c1", "There are 7 columns"),
        (DEAL_331, f"c³:5 -> c{'9' * 5000}", "There are 7 columns"),
        (DEAL_331, "c3:5 -> c3", "the same column"),
        (DEAL_331, "c3:0 -> c6", "Rows start at 1"),
        (DEAL_331, "c3:5 -> c1", "A♠ goes on 2♠, not on 10♣."),
        (DEAL_331, "c1 c2", "No face-up card in column 1 goes on 9♥."),
        (DEAL_331, "3c", "3♣ needs 4♣, which is covered."),
        (DEAL_331, "ks", "a King goes only into an empty column"),
        (DEAL_331, "kc", "No K♣ is face up."),
        (DEAL_331, "7c", "7♣ needs 8♣, which is not in sight."),
        (DEAL_331, "9h", "9♥ needs 10♥, which is not in sight."),
        (DEAL_331, "c3", "A column alone is not a move"),
        (DEAL_331, "r1 -> c2", "Scorpion has no free cells or reserve."),
        (DEAL_331, "as, 3c", "Move 2 of 2 failed, so none was played. 3♣ needs 4♣"),
        (DEAL_331, "as, as", "A♠ is already on 2♠."),
        (DEAL_331, "deal, deal", "Move 2 of 2 failed, so none was played. The stock has already"),
        (DEAL_331, "c3:5 ->", "I can't read that as a move."),
        (TWINS, "8s c5", "only a King goes into an empty column, not 8♠"),
        (MICE, "r2", "already been played"),
        (MICE, "r3 c1", "The reserve has 2 slots."),
        (MICE, "7d", "7♦ needs 8♦, which is still in the reserve."),
        (MICE, "deal", "Three Blind Mice has no stock"),
        (EMPTIES, "c2 c1", "Column 2 is empty."),
        (position("3S 9D 4S"), "3s", "3♠ needs 4♠, which is in the same column."),
    ],
)
def test_refusals_name_the_cause(start, typed, cause):
    assert cause in answer(start, typed)


def test_the_example_in_a_refusal_is_a_legal_move_of_that_board():
    long, short = answer(DEAL_331, "hello").partition("type ")[2].split(", or just ")
    assert parse_move(DEAL_331, long) == parse_move(DEAL_331, short)


@pytest.mark.parametrize(
    ("start", "typed", "candidates"),
    [
        (TWINS, "5s", {"c1:2 -> c2", "c1:2 -> c3", "c2:1 -> c3"}),
        (TWINS, "c1:2", {"c1:2 -> c2", "c1:2 -> c3"}),
        (EMPTIES, "c1 c2", {"c1:2 -> c2", "c1:3 -> c2"}),
        (replace(EMPTIES, stock=cards("2H 3H 5H")), "2s", {"c1:3 -> c2", "c1:3 -> c5"}),
    ],
)
def test_words_that_fit_several_moves_are_ambiguous(start, typed, candidates):
    with pytest.raises(AmbiguousMove) as unclear:
        parse_move(start, typed)
    assert set(map(str, unclear.value.candidates)) == candidates


@pytest.mark.parametrize("second", ["c1:1 -> c3", "c1:1", "8c", "7c", "c3 c1", "c3:1 c1", "kd"])
def test_a_refusal_says_the_same_whichever_card_an_earlier_move_turned_up(second):
    first, *others = (
        refusal(position(f"?{a} 4H", "5H", "7C 2D", f"?{b} ?{c} AS"), f"4h, {second}, 2d")
        for a, b, c in (("8C", "KD", "JS"), ("KD", "JS", "8C"), ("JS", "8C", "KD"))
    )
    assert others == [first, first]


def test_a_failed_message_does_not_tell_the_stock_from_the_face_down_cards():
    assert answer(DEAL_331, "deal, 9h, deal") == answer(DEAL_331, "deal, 7c, deal")
    twins = opening(VARIANTS["scorpion-1suit"], 331)
    assert "->" not in answer(twins, "deal, as")


def test_a_late_failure_among_cards_in_sight_is_still_named():
    assert answer(DEAL_331, "deal, qh, 3c").startswith("Move 3 of 3 failed, so none was played. 3♣")
    assert answer(DEAL_331, "deal, 9h, oops").startswith("Move 3 of 3 failed")


@pytest.mark.parametrize(
    "typed",
    [
        "1. as\n2. qh", "1) as 2) qh", "(1) as (2) qh", "1.as 2.qh", "1: as\n2: qh",
        "9. as, 10. qh", "1. as 1. qh", "1. as 2s 2. qh kh", "1. 3 6 2. 5 7", "1. 3-6. 2. 5-7.",
        "1.3:5 6\n2.5:7 7", "1️⃣ as 2️⃣ qh", "① as ② qh", "❶ as\n❷ qh", "#1 as\n#2 qh",
        "- as\n- qh", "- as - qh", "-as\n-qh", "– 3-6 – 5-7", "• as • qh", "* as * qh", "◦as◦qh",
        "➤ as\n➤ qh", "+ as\n+ qh", "- 3 - 6\n- 5 - 7", "1. c3:5 -> c6 2. c5:7 -> c7",
        *(
            "3-6 5-7",
            "3 6 5 7",
            "c3:5 -> c6 c5:7 -> c7",
            "as 5-7",
            "as on 2s qh on kh",
            "3.5 6 5.7 7",
        ),
        *(
            "# A win from here in 2 moves.\nas # first\nqh",
            "```\nas\nqh\n```",
            "```text\nas\nqh```",
        ),
    ],
)  # fmt: skip
def test_the_ways_to_type_two_moves(typed):
    assert answer(DEAL_331, typed) == "c3:5 -> c6, c5:7 -> c7"


@pytest.mark.parametrize("typed", ["1. Qd", "1) Qd", "1.Qd", "(1) Q♦", "1️⃣ Qd"])
def test_a_list_number_is_no_column(typed):
    assert "Q♦ needs K♦" in answer(DEAL_331, typed)
    assert answer(DEAL_331, "1 Qd") == answer(DEAL_331, "1 - Qd") == "c1:4 -> c3"


@pytest.mark.parametrize("typed", ["as 6 qh", "3s 4s 5s", "as 2s qh", "as qh 9 d"])
def test_moves_that_can_be_divided_in_two_ways_are_refused(typed):
    assert refusal(DEAL_331, typed).error == UnreadableMove(run_together=True)


def test_two_cards_alone_are_one_move_and_a_deal_number_is_no_comment():
    assert "not on Q♥" in answer(DEAL_331, "as qh")
    assert split_moves("#331") == ["#331"]


def test_every_arrow_points_to_the_target_unless_it_points_back():
    symbols = [c for c in map(chr, range(sys.maxunicode)) if unicodedata.category(c)[0] == "S"]
    names = {char: unicodedata.name(char) for char in symbols}
    onward = [c for c, name in names.items() if "RIGHTWARDS" in name and "ARROW" in name]
    onward = [c for c in onward if "LEFT" not in names[c] and "WEST" not in names[c]]
    assert len(onward) > 100
    for arrow in [*onward, *"↦➤➪▶►▸»›❯⇀↷", "👉🏽", "─►"]:
        assert answer(DEAL_331, f"c3:5 {arrow} c6") == "c3:5 -> c6", arrow
    for arrow in "←↔⬅◀⇄↤":
        assert refusal(DEAL_331, f"c6 {arrow} c3").error == UnreadableMove(), arrow


@pytest.mark.parametrize(
    ("typed", "index", "rule"),
    [
        ("jd, c2:7 -> c5", 1, Rule.WRONG_PARENT),
        ("jd, 9h qh", 1, Rule.WRONG_PARENT),
        ("jd, 8c c5", 1, Rule.WRONG_PARENT),  # 8♣ may have turned up, but would not fit
        ("jd, c1:3 c1", 1, Rule.SAME_COLUMN),
        ("jd, c1:2 c5", 1, Rule.FACE_DOWN),
        ("jd, as c1", 1, Rule.FITS_NO_UNSEEN),
        ("jd, ks c1", 1, Rule.FITS_NO_UNSEEN),
        ("jd, c1 c6", 1, Rule.FITS_NO_UNSEEN),
        ("jd, 9h, c9 c1", 2, Rule.NO_SUCH_COLUMN),
        ("jd, 9h, as kh", 2, Rule.WRONG_PARENT),
        ("jd, 9h", 1, Rule.DEPENDS_ON_UNSEEN),
        ("jd, c2:7 c1", 1, Rule.DEPENDS_ON_UNSEEN),
        ("deal, c1:8 c2", 1, Rule.DEPENDS_ON_UNSEEN),
    ],
)
def test_after_a_card_turns_up_a_cause_in_sight_is_still_named(typed, index, rule):
    refused = refusal(DEAL_331, typed)
    assert (refused.index, refused.error.rule) == (index, rule)


def test_a_refusal_does_not_tell_whether_a_dealt_card_finished_a_run():
    for stock in ("AS 5H 9D", "5H AS 9D"):
        start = position(run_of("S", low=2), "2D", "2C", stock=stock)
        assert refusal(start, "deal, ks c1") == RefusedLine(1, IllegalMove(Rule.DEPENDS_ON_UNSEEN))


def test_an_unclear_move_comes_with_its_position_unless_a_candidate_was_hidden():
    start = position("?3C 9D", "", "8C TD", "4H 7S 2D", variant=WASP)
    assert refusal(start, "9d, c4 c2").position == play(start, parse_move(start, "9d"))
    refused = refusal(replace(start, stock=cards("2H 3H 5H")), "deal, c3 c5")
    assert (type(refused.error), refused.position) == (AmbiguousMove, None)
