"""One message plays as its moves would singly."""

from dataclasses import replace
from random import Random

import pytest

from engine.deals import opening
from engine.model.errors import IllegalMove, MoveError, Rule
from engine.model.moves import DEAL
from engine.notation.blanks import RefusedLine
from engine.notation.phrases import split_moves
from engine.notation.resolve import parse_move, play_texts
from engine.rules import moving_card, step, useful_moves
from engine.rules.autoplay import Autoplay
from engine.variants import FREECELL, VARIANTS
from tests.engine.tables import table
from tests.engine.test_properties import reshuffled, some_line
from tests.support.games import winning_record

SAFE, BOTH = Autoplay(safe=True), Autoplay(safe=True, forced=True)
ONE_OF_EACH = (
    "wasp",
    "three-blind-mice",
    "spiderette",
    "alaska",
    "freecell",
    "klondike-1",
    "weave",
)
each_family = pytest.mark.parametrize("variant", ONE_OF_EACH)


def played(start, text, autoplay=SAFE):
    taps = play_texts(start, split_moves(text), autoplay)
    return [[str(made.move) for made in tap.steps] for tap in taps]


def some_words(position, move, chance):
    if move == DEAL:
        return "deal"
    card, destination = moving_card(position, move), move.destination
    ways = [str(move), f"{card} to {destination}", f"{move.origin} to {destination}"]
    for words in chance.sample(ways, len(ways)):
        try:
            if parse_move(position, words) == move:
                return words
        except MoveError:
            continue
    raise AssertionError(move)


def one_by_one(position, autoplay, chance):
    """Some typed moves, and all that each of them plays."""
    texts, taps = [], []
    while len(texts) < 10 and (moves := useful_moves(position)):
        made = step(position, chance.choice(moves))
        texts.append(some_words(position, made.move, chance))
        taps.append([made, *autoplay.after(made)])
        position = taps[-1][-1].after
    return texts, taps


@each_family
@pytest.mark.parametrize("autoplay", [SAFE, BOTH], ids=["safe", "forced"])
def test_a_list_plays_as_its_moves_do_singly_even_if_it_spells_out_what_follows(variant, autoplay):
    chance, followed = Random(variant), 0
    for start in winning_record(variant).positions()[:-1:5]:
        texts, taps = one_by_one(start, autoplay, chance)
        spelled = [str(made.move) for tap in taps for made in tap]
        assert [tap.steps for tap in play_texts(start, texts, autoplay)] == taps
        if set(spelled) != {"deal"}:
            assert [tap.steps for tap in play_texts(start, spelled, autoplay)] == taps
        followed += len(spelled) - len(texts)
    assert followed or not (autoplay.forced or start.foundations)


ACES_GO_HOME = [
    ["c6:6 -> r1"],
    ["c6:5 -> r2", "c6:4 -> f1", "c6:3 -> f2", "r2 -> f1"],
    ["c6:2 -> r2"],
]


@pytest.mark.parametrize(
    "text",
    [
        "6 cell, 6 cell, 6 cell",
        "6 cell, 6 cell, ac, as, 6 cell",
        "6 cell, 6 cell, 6 home, 6 home, 6 cell",
        "6 cell, 6 cell, as home, 6 cell",
        "6a, 6b, 6 cell",
        "6a 6b\n6 cell",
    ],
)
def test_safe_cards_go_home_within_a_list(text):
    taps = played(opening(FREECELL, 1), text)
    assert taps == ACES_GO_HOME


def test_a_list_may_send_safe_cards_home_later_than_the_bot_would():
    taps = played(opening(FREECELL, 1), "6 cell, 6 cell, 3 cell, ac, as")
    assert [move for tap in taps for move in tap][3:5] == ACES_GO_HOME[1][1:3]


def test_a_card_that_has_gone_home_is_not_parked():
    with pytest.raises(RefusedLine) as caught:
        played(opening(FREECELL, 1), "6 cell, 6 cell, ac cell")
    assert (caught.value.index, caught.value.error.rule) == (2, Rule.ALREADY_HOME)


def test_moves_after_a_win_that_came_by_itself_are_not_needed():
    start = table("freecell", "QH KH", homes=(13, 13, 11, 13), reserve=(None,) * 4)
    assert len(played(start, "1 cell, 1 2, 2 home")) == 1


def test_a_refusal_does_not_tell_whether_the_card_that_turned_up_went_home():
    start = table("yukon", "?9D ?AC 5H", "6S", "?2D 9S", "KD")
    other = replace(start, columns=table("yukon", "?9D ?2D 5H", "6S", "?AC 9S", "KD").columns)
    for each in (start, other):
        with pytest.raises(RefusedLine) as caught:
            played(each, "5h 6s, f1 c4")
        assert (caught.value.index, caught.value.error) == (1, IllegalMove(Rule.DEPENDS_ON_UNSEEN))


def refusal(position, texts, autoplay):
    try:
        taps = play_texts(position, texts, autoplay)
    except RefusedLine as refused:
        return refused.index, refused.error, refused.position is None
    return "won" if taps[-1].steps[-1].after.won else None  # which needs no later move


@pytest.mark.parametrize("examples", [60, pytest.param(3000, marks=pytest.mark.soak)])
def test_a_refusal_is_the_same_and_true_for_all_that_the_unseen_cards_may_be(examples):
    chance = Random(examples)
    games = [winning_record(variant).positions()[:-1] for variant in (*ONE_OF_EACH, "yukon")]
    if examples > 100:
        games = [winning_record(variant).positions()[:-1] for variant in VARIANTS]
    for _ in range(examples):
        start, autoplay = chance.choice(chance.choice(games)), chance.choice([SAFE, BOTH])
        texts = some_line(start, chance)
        refusals = [refusal(reshuffled(start, chance), texts, autoplay) for _ in range(5)]
        told = [each for each in refusals if each not in (None, "won")]
        assert all(each == told[0] for each in told), texts
        if told and getattr(told[0][1], "rule", None) != Rule.DEPENDS_ON_UNSEEN:
            assert all(refusals), texts
