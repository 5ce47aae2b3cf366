"""Cards, games and words as each language's players type them."""

from collections import Counter
from datetime import date

import pytest

from bot.chat.handlers.arguments import read_title
from bot.chat.incoming.commands import Request, read_foreign_reply, read_request, reread
from bot.chat.incoming.phrasebooks import WORDS, in_english, search_games
from bot.chat.screens.screen import Op
from bot.chat.screens.table.move_buttons import move_label
from bot.wording.words import move_words
from engine.deals import opening
from engine.model.cards import DECK, Suit
from engine.model.errors import AmbiguousMove
from engine.notation.names import find_variant, split_deal_name
from engine.notation.phrasebook import fold
from engine.notation.phrases import read_phrase, split_moves
from engine.notation.resolve import parse_move
from engine.rules import play, useful_moves
from engine.variants import VARIANTS
from language import ENGLISH, catalogue, key_of, languages
from tests.language.catalogues import messages
from tools.recorded_wins import recorded_wins

every_language = pytest.mark.parametrize("say", [*map(catalogue, languages())], ids=languages())


@pytest.mark.parametrize(
    ("language", "typed", "english"),
    [
        ("ru", "дама пик", "qs"),
        ("ru", "Д♠️", "qs"),
        ("ru", "Т♠", "as"),
        ("ru", "Тс", "ac"),
        ("ru", "T♠", "10s"),  # a Latin T
        ("ru", "пиковую даму на короля пик", "qs ks"),
        ("ru", "с3:5 на с6", "c3:5 c6"),
        ("ru", "7 червей в дом", "7h home"),
        ("uk", "Т♠", "as"),
        ("uk", "дама пік", "qs"),
        ("es", "reina de picas", "qs"),
        ("es", "as de corazones", "ah"),
        ("es", "as", "as"),
        ("es", "a of spades to a free cell", "as cell"),
        ("pt-BR", "Ás de copas", "ah"),
        ("pt-BR", "dama de espadas", "qs"),
        ("de", "Pik Dame", "qs"),
        ("de", "Herzbube auf Herz-Dame", "jh qh"),
        ("de", "7♥ von c3", "7h from c3"),
        ("de", "von c3 nach c5", "c3 c5"),
        ("de", "d", "deal"),
        ("de", "Т♠", "10s"),
        ("en", "Т♠", "10s"),
        ("es", "as a la base", "ace home"),
        ("es", "el as a casa", "ace home"),
        ("es", "as de picas a la base", "as home"),
        ("es", "as home", "as home"),
        ("es", "ace of hearts en 7h", "ah 7h"),
        ("es", "as de c3 a c5", "as from c3 to c5"),
        ("es", "rey a la columna 3", "king to c3"),
        ("es", "7 of spades 8", "7s c8"),
        ("pt-BR", "ás para a base", "ace home"),
        ("de", "Ass aufs Ziel", "ace home"),
        ("de", "As hoch", "ace home"),
        ("de", "Herz As hoch", "ah home"),
        ("de", "7h onto 8h in c5", "7h onto 8h in c5"),
        ("ru", "туза в дом", "ace home"),
        ("uk", "туз додому", "ace home"),
    ],
)
def test_a_move_means_what_its_players_mean(language, typed, english):
    assert read_phrase(in_english(catalogue(language), typed)) == read_phrase(english)


@every_language
def test_every_listed_form_of_a_card_is_that_card(say):
    def meant(text):
        return read_phrase(in_english(say, text)).source

    for card in DECK:
        ranks, suits = (
            say.forms(f"typed-rank-{card.rank}"),
            say.forms(key_of("typed-suit", card.suit)),
        )
        typed = [f"{rank}{card.suit.symbol}" for rank in ranks]
        typed += [f"{ranks[0]} {of} {suits[0]}" for of in ["", *say.forms("typed-of")]]
        assert [text for text in typed if meant(text) != card] == []
    for suit in Suit:
        forms = say.forms(key_of("typed-suit", suit))
        assert [form for form in forms if meant(f"7{form}") != (7, suit)] == []


@every_language
def test_every_name_of_a_game_is_that_game(say):
    wrong = [
        name
        for variant in VARIANTS.values()
        for name in (say.game(variant), *say.forms(f"typed-game-{variant.id}"), variant.id)
        if find_variant(in_english(say, name)) != variant
    ]
    assert wrong == []


def test_games_are_found_by_their_own_names_whole_begun_or_mistyped():
    say = catalogue("ru")
    assert find_variant(in_english(say, "Косынка")).id == "klondike-1"
    assert find_variant(in_english(say, "паук")).id == "spider-1suit"
    assert VARIANTS["klondike-1"] in search_games(say, "косын")
    assert VARIANTS["klondike-1"] in search_games(say, "касынка")


@every_language
def test_no_form_has_two_meanings(say):
    assert {f"typed-word-{word}" for word in WORDS} == {
        key for key in messages(ENGLISH) if key.startswith("typed-word-")
    }
    for kinds in (("typed-word-", "typed-filler"), ("typed-rank-",), ("typed-suit-",)):
        keys = [key for key in messages(ENGLISH) if key.startswith(kinds)]
        forms = Counter(form for key in keys for form in set(map(fold, say.forms(key))))
        assert [form for form, count in forms.items() if count > 1] == []


@every_language
def test_a_title_can_be_pasted_back(say):
    wasp, today = VARIANTS["wasp"], date(2026, 12, 31)

    def pasted(key, **facts):
        return in_english(say, f"{say.game(wasp)} · {say(key, **facts)}")

    assert split_deal_name(pasted("deal-numbered", number="37")) == ("wasp", 37)
    level = read_title(pasted("deal-level", level=3), today)
    assert (split_deal_name(level.rest), level.is_daily) == (("wasp", 3), False)
    for day in (date(2025, month, 10) for month in range(1, 13)):
        daily = read_title(pasted("deal-daily", day=say.date(day)), today)
        assert (find_variant(daily.rest), daily.day) == (wasp, day)


@every_language
def test_records_pass_unchanged_and_a_buttons_label_can_be_typed(say):
    wins = {record.variant.id: record for record in recorded_wins()}
    for record in wins.values():
        opening_lines = "\n".join(str(record).splitlines()[:12])
        assert in_english(say, opening_lines) == opening_lines
    record = wins["freecell"]
    position = opening(record.variant, record.number)
    for move in record.moves[:40]:
        typed = parse_move(position, in_english(say, move_label(say, position, move)))
        assert (typed.origin, typed.destination.area) == (move.origin, move.destination.area)
        position = play(position, move)


@every_language
@pytest.mark.parametrize("game", ["spider-2suits", "freecell", "klondike-3", "tripeaks"])
def test_the_bots_own_words_for_a_move_can_be_typed(say, game):
    record = next(record for record in recorded_wins() if record.variant.id == game)
    position = opening(record.variant, record.number)
    for played in record.moves:
        for move in {played, *useful_moves(position)[-1:]}:
            words = move_words(say, position, move)
            (text,) = split_moves(in_english(say, words))
            try:
                meant = [parse_move(position, text)]
            except AmbiguousMove as error:  # twins in one column
                meant = error.candidates
            assert {move_words(say, position, each) for each in meant} == {words}
        position = play(position, played)


@every_language
@pytest.mark.parametrize(
    "text",
    [
        "3a 32 7b a3 2d bh dh",
        "freecell 3\n28 5a\nbh",
        "Move a card from stack 3 to freecell 0",
        "Foundations: H-A C-0 D-A S-0\nFreecells:  AS   KD\n: AH 2S",
        "AS  KD      10H\n♠A  7♥      AD",
    ],
    ids=range(5),
)
def test_freecells_own_notation_and_layouts_pass_unchanged(say, text):
    assert in_english(say, text) == text


@pytest.mark.parametrize(
    ("language", "typed", "game", "number"),
    [
        ("de", "FreeCell Nr. 617", "freecell", 617),
        ("uk", "косинка №5", "klondike-1", 5),
        ("uk", "косинка5", "klondike-1", 5),
        ("ru", "оса36", "wasp", 36),
        ("ru", "паук2 номер 36", "spider-2suits", 36),
        ("es", "avispa n.º 36", "wasp", 36),
        ("es", "avispa no 36", "wasp", 36),
        ("pt-BR", "vespa nº 5", "wasp", 5),
        ("pt-BR", "FreeCell No. 617", "freecell", 617),
        *((language, "wasp36", "wasp", 36) for language in languages()),
        *((language, "wasp no 5", "wasp", 5) for language in languages()),
    ],
)
def test_a_deal_is_named_with_or_without_the_command(language, typed, game, number):
    for text in (typed, f"/new {typed}"):
        request = read_request(text, "bot", private=True, to_board=False)
        request = reread(catalogue(language), request, private=True)
        name, found = split_deal_name(request.argument)
        assert request.op in (Op.NEW, Op.MOVE)
        assert (find_variant(name), found) == (VARIANTS[game], number)


async def test_an_ace_with_no_suit_is_the_one_that_can_go_home(ann):
    await ann.send("/language es")
    await ann.send("/new freecell 3")
    await ann.send("as a la base")
    assert ann.moves[0] == "c5:6 -> f3"  # A♥


def test_spanish_marks_are_passed_over_and_a_time_in_a_group_is_talk():
    say = catalogue("es")
    assert reread(say, Request(Op.MOVE, "¡me rindo!"), private=True).op == Op.GIVEUP
    assert reread(say, Request(Op.MOVE, "¿pista?"), private=True).op == Op.HINT
    assert read_foreign_reply(say, "a las 7:10") is None
    assert read_foreign_reply(say, "c7:10 a la 3").op == Op.MOVE
