"""What people type, and what it must mean."""

from dataclasses import replace

import pytest

from bot.screens.refusals import refused_line_words
from engine.deals import opening
from engine.errors import AmbiguousMove
from engine.notation import split_moves
from engine.resolve import RefusedLine, parse_move, play_typed
from engine.variants import SCORPION, VARIANTS, WASP
from language import catalogue
from tests.support.games import cards, outside_data, position

DEAL_331 = opening(SCORPION, 331)
TWINS = position("9S 5S", "5S KS 6S", "6S", "2S 8S", variant=VARIANTS["scorpion-1suit"])
MICE = position("9D", "4C 7D", variant=VARIANTS["three-blind-mice"], reserve=("8D", None))
EMPTIES = position("?3C 9D 2S", "", "TD", "4H", variant=WASP)


def answer(start, text):
    parts = split_moves(text)
    try:
        return ", ".join(str(made.move) for made in play_typed(start, parts))
    except RefusedLine as refused:
        return refused_line_words(catalogue(), refused, len(parts), start)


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
        *("c3:5 -> c6", "C3:5->C6", "c3:5 c6", "3:5 6", "c3:5-c6", "c3: 5 to c6.", "c3 -> c6"),
        *("c3:5 → c6", "c3:5 —> c6", "c3:5 – c6", "c3:5 => c6", "c3:5 ➡️ c6", "c3:5 --> c6"),
        *("с3:5 -> с6", "С3:5 С6", "ｃ３：５ -> ｃ６", "c٣:٥ c٦", "c3️⃣:5️⃣ c6️⃣", "ç3:5 c6"),
        *("c3:5\u00a0->\u00a0c6", "\u200fc3:5 c6\u200b", "“c3:5 -> c6”", "`as`", "c3:5. C6"),
        *(
            "c 3 : 5 > c 6",
            "3.5 6",
            "c3. 6",
            "3 6",
            "3 c6",
            "column 3 row 5 to column 6",
            "c3:5 c6:7",
        ),
        *("as", "As", "AS!", "A♠️", "A ♠", "♠A", "a♤", "а♠", "Α♠", "às", "a s", "as…", "as,"),
        *("as 2s", "as2s", "as on 2s", "AS -> c6", "as 6", "c3 2s", "c3:5", "move as"),
        *("Ace of spades", "ace of spades onto two of spades", "ace spades to 2 of spades"),
    ],
)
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
        (DEAL_331, "r1 -> c2", "Scorpion has no reserve."),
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
    answers = {
        answer(position(f"?{hidden} 4H", "5H", "7C 2D", *["AS"] * 4), f"4h, {second}, c9 c9")
        for hidden in ("8C", "KD", "JS")
    }
    assert len(answers) == 1
    assert not any(name in text for text in answers for name in ("8♣", "K♦", "J♠"))


def test_a_failed_message_does_not_tell_the_stock_from_the_face_down_cards():
    assert answer(DEAL_331, "deal, 9h, deal") == answer(DEAL_331, "deal, 7c, deal")
    twins = opening(VARIANTS["scorpion-1suit"], 331)
    assert "->" not in answer(twins, "deal, as")


def test_a_late_failure_among_cards_in_sight_is_still_named():
    assert answer(DEAL_331, "deal, qh, 3c").startswith("Move 3 of 3 failed, so none was played. 3♣")
    assert answer(DEAL_331, "deal, 9h, oops").startswith("Move 3 of 3 failed")
