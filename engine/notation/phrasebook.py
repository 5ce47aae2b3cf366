"""Rewrites another language's cards, games and words into the English that the engine reads."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache

from engine.model.cards import Card, Suit
from engine.notation import vocabulary
from engine.notation.typing_noise import PLAIN_FORMS, normalise

_SYMBOLS = {suit.symbol: suit for suit in Suit}
_SUIT_LETTERS = {each: vocabulary.SUIT_LETTERS[normalise(each)] for each in "cshdснѕԁ"}
_RANK_NAMES = {rank: name for name, rank in vocabulary.RANKS.items() if len(name) > 2}
_GAP = "[ \ufe0f]"  # an emoji's suit is followed by a selector
_START, _END = r"(?<![^\W\d])", r"(?![^\W\d])"  # of a word, which a number may touch
_UNSAID = re.compile("[¿¡\u0300-\u036f]|(?<= ) ")  # with accents that were typed apart
# Beside these English words, or FreeCell's `5a` and `28 56`, those of `_MAY_BE_ENGLISH` are too.
_ENGLISH = re.compile(
    r"\b(?:to|a of|on|onto|into|from|[1-8][ab]|1[cdh]|[abd][1-8]|[1-8]{2} [1-8a-d][1-8a-dh])\b",
    re.IGNORECASE,
)
_MAY_BE_ENGLISH = re.compile("a|an|as|in|[a-d][a-dh]")


def fold(text: str) -> str:
    """Without capitals and accents, and just as long. Unlike `normalise`, it keeps the alphabet."""
    return "".join(map(_fold, text))


@lru_cache(maxsize=4096)
def _fold(char: str) -> str:
    if char in "’ʼ`":
        return "'"
    if char.isspace():
        return " "
    plain = PLAIN_FORMS.get(ord(char), char)
    return plain if plain in _SYMBOLS else unicodedata.normalize("NFD", char.lower())[0]


def any_of(forms: Iterable[str]) -> str:
    """A pattern for the longest of them."""
    endings: dict[str, list[str]] = {}  # by first letter, so that few are tried
    for form in sorted(forms, key=len, reverse=True):
        endings.setdefault(re.escape(form[0]), []).append(re.escape(form[1:]))
    choices = (f"{first}(?:{'|'.join(rest)})" for first, rest in endings.items())
    return f"(?:{'|'.join(choices) or '(?!)'})"


def _folded(forms: Mapping[str, str]) -> dict[str, str]:
    return {fold(form): english for form, english in forms.items()}


class Phrasebook:
    """Each table is by the form that is typed. `names`, `words` and `months` give English."""

    def __init__(
        self,
        ranks: Mapping[str, int],
        suits: Mapping[str, Suit],
        of: Iterable[str],
        out_of: Iterable[str],
        names: Mapping[str, str],
        words: Mapping[str, str],
        months: Mapping[str, str],
    ) -> None:
        self._ranks = vocabulary.RANKS | {fold(form): rank for form, rank in ranks.items()}
        self._suits = _SUIT_LETTERS | vocabulary.SUIT_NAMES
        self._suits |= {fold(form): suit for form, suit in suits.items()}
        self._words, self._months, self._names = _folded(words), _folded(months), _folded(names)
        self._names |= {re.sub(r" (?=\d)", "", form): name for form, name in self._names.items()}

        link = r"(?: \w{1,2})?"  # as in `10 de mar. de 2026`
        name_or_date = (
            rf"(?<!\w)(?:(?P<name>{any_of(self._names)})(?:(?!\w)|(?<!\d)(?P<joined>)(?=\d))"
            rf"|(?P<day>\d\d?)\.?{link} (?P<month>{any_of(self._months)})\b\.?"
            rf"(?:{link} (?P<year>\d{{4}})(?: \w\b\.?)?)?)"
        )
        # A Latin letter that touches anything is notation, as in `3a` and `H-A`.
        word = rf"(?!(?<=\S)[a-z]\b|[a-z][^\w\s]|[a-z]\d){any_of(self._words)}{_END}"
        cards = self._cards(any_of(map(fold, of)), any_of(map(fold, out_of)), word)
        word = rf"{_START}(?P<word>{word})"
        self._with_cards = re.compile(rf"(?=[\w♣♠♥♦])(?:{name_or_date}|{cards}|{word})")
        self._without_cards = re.compile(rf"(?=\w)(?:{name_or_date}|(?!no\.? ?\d){word})")

    def _cards(self, of: str, out_of: str, word: str) -> str:
        letters = {form for form in self._suits if len(form) == 1 and form.isalpha()}
        rank, symbol = any_of(self._ranks), any_of(_SYMBOLS)
        suit = any_of(self._suits.keys() - letters - _SYMBOLS.keys())
        origin = rf"{_GAP}+{out_of}(?!\w)"  # anywhere else it is a filler: `de c3 a c5`
        english_rank, english_suit = any_of(vocabulary.RANKS), any_of(vocabulary.SUIT_NAMES)
        english = (
            rf"{english_rank}(?:(?: of)? ?{english_suit}{_END}|[cshd]\b)"
            rf"|{symbol} ?{english_rank}\b|a [cshd]\b(?! ?\d)"
        )
        its_suit = rf"(?: {of})? ?(?:{symbol}|{suit}{_END})"
        card = (
            rf"(?<![\w:])(?P<rank>{rank})(?: {of})? ?"
            rf"(?P<suit>{symbol}|{suit}{_END}|(?<! ){any_of(letters)}(?!\w))"
            rf"|(?P<suit_first>{symbol}|{_START}{suit}){_GAP}{{0,2}}-?(?P<then>{rank})(?!\w)"
        )
        # The Spanish `as a la base` is any Ace, though `as` by itself is that of spades.
        named = any_of(form for form in self._ranks.keys() - vocabulary.RANKS if len(form) > 1)
        return (
            rf"(?<!\w)(?P<any_suit>{named})(?!{origin}|{its_suit})(?= {word})"
            rf"|(?<![\w:])(?!{named}{its_suit})(?P<english>(?>{english}))(?!{origin})"
            rf"|(?:{card})(?P<out_of>{origin})?"
        )

    def english(self, text: str, *, of_moves: bool = True) -> str:
        """What English can read already is left as it is, and so is what nobody can.

        It takes one pass and reads no move, since anyone can send a long message.
        """
        pattern = self._with_cards if of_moves else self._without_cards
        beside_english = of_moves and bool(_ENGLISH.search(text))
        return "\n".join(self._line(line, pattern, beside_english) for line in text.split("\n"))

    def _line(self, line: str, pattern: re.Pattern[str], beside_english: bool) -> str:
        typed, pieces, end = _UNSAID.sub("", line), [], 0
        for match in pattern.finditer(fold(typed)):
            is_english = match.lastgroup == "english"
            if not (is_english or (beside_english and _MAY_BE_ENGLISH.fullmatch(match[0]))):
                pieces += [typed[end : match.start()], self._rewritten(match)]
                end = match.end()
        return "".join(pieces) + typed[end:] if pieces else line  # a layout keeps its spaces

    def _rewritten(self, match: re.Match[str]) -> str:
        if match["word"]:
            return self._words[match["word"]]
        if match["name"]:
            return self._names[match["name"]] + ("" if match["joined"] is None else " ")
        if match["month"]:
            return f"{match['day']} {self._months[match['month']]} {match['year'] or ''}"
        if match["any_suit"]:
            return _RANK_NAMES[self._ranks[match["any_suit"]]]
        rank, suit = match["rank"] or match["then"], match["suit"] or match["suit_first"]
        card = Card(self._ranks[rank], self._suits[suit])
        return f"{card} {vocabulary.FROM}" if match["out_of"] else str(card)
