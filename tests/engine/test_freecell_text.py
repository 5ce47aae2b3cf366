"""What FreeCell's players bring: standard notation, Microsoft's numbers and layouts."""

import re
from dataclasses import replace
from itertools import zip_longest

import pytest

from bot.wording.refusals import record_error_words
from engine.deals import MICROSOFT, deal_number, has_namesake, opening
from engine.model.cards import Card
from engine.notation.layouts import layout_text
from engine.notation.names import find_variant, split_deal_name
from engine.notation.records import Record, RecordError, looks_like_record, parse_record
from engine.notation.standard import looks_standard
from engine.rules import play_all, play_on
from engine.rules.freecell import comes_from
from engine.solver import Verdict, solve
from engine.variants import FREECELL
from language import catalogue
from tests.support.fc_solve import fc_solve
from tests.support.games import cards, winning_record

DEAL = opening(FREECELL, 1)
# It has cards at home, an empty column, and a free cell before a taken one.
MIDWAY = next(
    each
    for each in winning_record("freecell").positions()
    if () in each.columns[:-1] and not each.reserve[0] and any(each.reserve)
)


def end_of(text):
    return parse_record(text).positions()[-1]


def refusal(text):
    with pytest.raises(RecordError) as caught:
        parse_record(text)
    return record_error_words(catalogue("en"), caught.value)


@pytest.mark.parametrize(
    "text",
    [
        "3a 32 7b", "3A, 32, 7B.", "3a\n32\n7b", "1. 3a 2. 32 3. 7b", "11) 3a\n12) 32\n13) 7b",
        "Game #1\n3a 32 7b", "```text\n3a 32 7b\n```",
        "Solution:\n3а 32 7b # so far", "Move: 3a\nMove: 32v1\nMove: 7b",
        "-=-=-=-\n\nMove a card from stack 2 to freecell 0\n\n====\n\n"
        "Move 1 cards from stack 2 to stack 1\nMove a card from stack 6 to freecell 1\n"
        "This game is solveable.\nTotal number of states checked is 9.",
    ],
)  # fmt: skip
def test_standard_notation_is_read(text):
    assert looks_standard(text)
    moves = parse_record(f"freecell 1\n{text}").moves
    assert list(map(str, moves)) == ["c3:7 -> r1", "c3:6 -> c2", "c7:6 -> r2"]


@pytest.mark.parametrize("text", ["6c", "7h 8c", "c3 c6", "ah, 2h", "3f", "3a, 7h home", "", "19"])
def test_what_our_own_notation_reads_stays_ours(text):
    assert not looks_standard(text)


def test_6c_is_a_move_to_a_cell_among_standard_moves():
    assert str(parse_record("freecell 1\n3a 6c").moves[1]) == "c6:6 -> r3"
    assert str(parse_record("freecell 1\n3a 6c\n6 cell").moves[1]) == "c6:6 -> r3"
    assert end_of("freecell 1\n6c").reserve[0] == Card.from_code("6C")


def test_automatic_moves_do_not_run_ahead_of_a_published_solution():
    end = end_of("freecell 3\n28 5a 5b 56 27 72 b7 37 38")
    assert cards("4S 3H") in [column[-2:] for column in end.columns]


def test_a_solution_that_leaves_safe_cards_to_microsofts_rule_wins():
    """The solver's line, as a person would publish it: with no count, and no automatic move."""

    def mark(pile):
        return {"c": "12345678", "r": "abcd", "f": "hhhh"}[pile.area][pile.number]

    starts = ((number, opening(FREECELL, number)) for number in range(1, 16))
    quiet = [(number, start) for number, start in starts if not play_on(start)[1]]
    assert len(quiet) > 1
    for number, position in quiet:
        words = []
        for move in solve(position).moves:
            if move != FREECELL.family.automatic_move(position):
                words.append(mark(move.origin) + mark(move.destination))
            position = play_all(position, [move])
        assert end_of(f"freecell {number}\n{' '.join(words)}").won


@pytest.mark.parametrize(
    ("options", "deals"),
    [
        ("-m -snx", 8),
        ("-m", 8),
        ("-m -sn", 4),
        ("-snx", 2),
        ("-p -t -sam -sn", 2),
        ("-sam", 2),
        pytest.param("-m -snx", 50, marks=pytest.mark.soak),
        pytest.param("-m", 50, marks=pytest.mark.soak),
    ],
)
def test_fc_solves_solutions_win(options, deals):
    for number in range(101, 101 + deals):
        record = parse_record(
            f"freecell {number}\n{fc_solve(opening(FREECELL, number), *options.split())}"
        )
        assert (record.number, record.positions()[-1].won) == (number, True)


def test_fc_solve_reads_our_layouts_and_we_its_boards():
    record = parse_record(fc_solve(MIDWAY, "-snx"))
    assert record.opening().columns == MIDWAY.columns
    assert record.positions()[-1].won


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("freecell 1\n3a 32\n7b 9c", "line 3 ('9c'): In standard notation a move is from and to"),
        ("freecell 1\n3a 3a", "line 2 ('3a'): Free cell r1 already holds 2♥."),
        ("freecell 146692\n3a 3a", "For Microsoft's deal, write ms146692."),
        ("wasp 1\n" + "as " * 40_000, "far too long"),
        ("wasp ms146692", "Only FreeCell has Microsoft's deals"),
        ("freecell ms0", "from 1 to 999,999,999"),
        ("freecell 1000000146692", "from 1 to 999,999,999"),
    ],
    ids=lambda text: text[:30],
)
def test_a_bad_record_names_its_cause(text, words):
    assert words in refusal(text)


@pytest.mark.parametrize(
    "text",
    [
        "ms32001", "freecell ms32001", "FreeCell MS 32,001", "Microsoft FreeCell #32001",
        "🎞 FreeCell · Deal ms32001 · 12 moves",
    ],
)  # fmt: skip
def test_microsofts_deals_have_their_own_names(text):
    record = parse_record(text)
    assert str(record) == "freecell ms32001\n"
    assert record.opening().columns[0][:2] == cards("KC 9S")


def test_the_numberings_part_after_32000():
    assert deal_number(FREECELL, MICROSOFT + 32_000) == 32_000
    assert opening(FREECELL, MICROSOFT + 32_000) == opening(FREECELL, 32_000)
    assert opening(FREECELL, MICROSOFT + 32_001) != opening(FREECELL, 32_001)
    edges = (32_000, 32_001, 1_000_000, 1_000_001)
    assert [has_namesake(FREECELL, number) for number in edges] == [False, True, True, False]


def test_microsofts_impossible_deal_is_proved_so():
    assert solve(parse_record("ms146692").opening()).verdict is Verdict.UNWINNABLE


@pytest.mark.parametrize(
    "label",
    [
        "", " Nr. ", " Nr.", " No.", " nº ", " n.º ", " N°", " núm. ", " número ", " №", "№",
        " номер ", " #", "#", " Game #", " Spiel Nr. ", " игра № ", " deal no. ", " nro. ",
    ],
)  # fmt: skip
def test_a_deals_number_may_have_a_label_or_touch_the_name(label):
    for game in ("wasp", "FreeCell"):
        name, number = split_deal_name(f"{game}{label}617")
        assert (find_variant(name), number) == (find_variant(game), 617)


@pytest.mark.parametrize("name", ["wasp2", "klondike3", "klondike-3", "spider4", "c3", "p19"])
def test_a_name_that_ends_in_a_digit_is_no_deal(name):
    assert split_deal_name(name) == (name, None)


@pytest.mark.parametrize(
    ("text", "name", "number"),
    [
        ("freecell 146 692", "freecell", 146_692),
        ("freecell #1\u00a0234\u00a0567", "freecell", 1_234_567),
        ("wasp 2 345", "wasp 2", 345),
        ("wasp 2 12 345", "wasp 2", 12_345),
        ("scorpion 1 345", "scorpion 1", 345),  # which may be Scorpion 1 Suit
    ],
)
def test_spaces_may_part_the_thousands_of_a_number(text, name, number):
    assert split_deal_name(text) == (name, number)


def test_a_layout_is_traced_to_its_own_deal_and_to_no_other():
    won = winning_record("freecell").positions()
    assert all(comes_from(position, won[0]) for position in won[: len(won) // 2])
    others = [opening(FREECELL, number) for number in range(1000, 1100)]
    assert not any(comes_from(position, other) for position in won for other in others)


def by_columns(position, write=lambda card: card.code, mark=""):
    lines = (" ".join(map(write, column)) for column in position.columns)
    return "\n".join(mark.format(n) + line for n, line in enumerate(lines, start=1))


def by_rows(position, write=lambda card: card.code, gap="", width=2, between=" "):
    return "\n".join(
        between.join(f"{write(card) if card else gap:>{width}}" for card in row).rstrip()
        for row in zip_longest(*position.columns)
    )


@pytest.mark.parametrize(
    "text",
    [
        by_columns(DEAL),
        by_columns(DEAL, mark=": ").lower(),
        by_columns(DEAL, mark="Column {}: "),
        by_columns(DEAL, mark="{}. "),
        by_columns(DEAL).replace(" ", ", ").replace("\n", "\r\n\r\n"),
        f"I am stuck, help!\n```\n{by_columns(DEAL, lambda card: f'{card}️')}\n```",
        f"freecell\n{layout_text(DEAL)}",
        f"FreeCell Game #2\n{by_rows(DEAL)}",
        by_rows(DEAL, str),
        by_rows(DEAL, str, width=4).strip(),
        by_rows(DEAL, between="\t"),
        by_rows(DEAL, gap="--", between=" | "),
        by_rows(DEAL).replace("\n", " "),
        f"1  2  3  4  5  6  7  8\n{by_rows(DEAL)}",
        f"c1 c2 c3 c4 c5 c6 c7 c8\n{by_rows(DEAL)}\n\nthanks",
        f"I'm stuck:\n{by_columns(DEAL)}\nAny ideas?",
    ],
)
def test_a_deal_is_read_however_it_is_laid_out(text):
    assert looks_like_record(text)
    assert parse_record(text) == parse_record(layout_text(DEAL))
    assert end_of(text) == DEAL


HEAD = "\n".join(layout_text(MIDWAY).splitlines()[:2])


@pytest.mark.parametrize(
    "text",
    [
        layout_text(MIDWAY),
        re.sub(r"(?<= )-", " ", layout_text(MIDWAY)),
        f"{by_columns(MIDWAY, mark=': ')}\n{HEAD}",
        f"{HEAD}\n{by_columns(MIDWAY)}",
        f"{HEAD}\n{by_rows(MIDWAY)}",
        f"{HEAD}\n{by_rows(MIDWAY, str, width=3)}",
        f"{HEAD}\n{by_rows(MIDWAY, str, gap='--')}",
    ],
)
def test_a_game_in_play_is_read_with_its_cells_and_foundations(text):
    assert end_of(text) == MIDWAY


def test_every_position_of_a_game_makes_a_record_that_reads_back():
    record = winning_record("freecell")
    for ply, position in list(enumerate(record.positions()[:-1]))[::4]:
        pasted = replace(parse_record(layout_text(position)), moves=record.moves[ply:])
        assert pasted.opening() == position
        assert parse_record(str(pasted)) == pasted
        head = "\n".join(layout_text(position).splitlines()[:2])
        assert end_of(f"{head}\n{by_rows(position, gap='--')}") == position


def test_a_layout_under_its_own_number_is_that_deal():
    assert parse_record(f"freecell 1\n{by_rows(DEAL)}") == Record(FREECELL, 1)


def test_moves_that_look_like_cards_may_follow_a_layout():
    assert end_of(f"{by_columns(DEAL)}\n6c 3d 2a").reserve[2] == Card.from_code("3D")


@pytest.mark.parametrize("write", [by_columns, by_rows, layout_text])
@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (" 6S", "", "Missing from the layout: 6♠."),
        ("AS", "", "Missing from the layout: A♠."),
        ("6S", "6S 9D", "Twice in the layout: 9♦."),
        ("6S", "6H", "Twice in the layout: 6♥. Missing: 6♠."),
        ("6S", "1S", "“1S” is not a card."),
    ],
)
def test_a_missing_or_doubled_card_is_named(write, old, new, words):
    text = write(DEAL).replace(old, new) if old in write(DEAL) else write(DEAL).replace("6S", "")
    assert looks_like_record(text)
    assert words in refusal(text)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (by_columns(DEAL).replace("\n", " ", 1), "eight columns"),
        (by_columns(DEAL, mark=": ").replace(" 6S", "\n: 6S"), "eight columns"),
        ("Foundations: H-K C-K D-K S-8\nFreecells: 9S TS JS QS KS", "four cells"),
        ("Foundations: H-K C-K D-K S-K", "home already"),
        ("Foundations: H-A", "6♣ and 45 more"),
    ],
)
def test_a_layout_of_the_wrong_shape_names_its_cause(text, words):
    assert words in refusal(text)


@pytest.mark.parametrize("text", ["as\nqh\n" * 30, "as, qh, 3c\n" * 9, "4h 7h 2c 3a\n" * 20])
def test_a_list_of_moves_is_no_layout(text):
    assert not looks_like_record(text)
