"""Reads what someone wrote as a command, a move, or talk that is not for us."""

import re
import unicodedata
from itertools import chain
from typing import NamedTuple

from bot.chat.incoming.hours import read_hour
from bot.chat.incoming.labels import read_label
from bot.chat.incoming.phrasebooks import in_english
from bot.chat.screens.menus.guide import COMMANDS
from bot.chat.screens.screen import Op
from engine.model.errors import UnreadableMove
from engine.model.moves import Area
from engine.notation import vocabulary
from engine.notation.names import find_variant
from engine.notation.phrasebook import any_of
from engine.notation.phrases import read_phrase, split_moves
from engine.notation.records import looks_like_record
from engine.notation.standard import looks_standard
from engine.notation.typing_noise import normalise
from language import ENGLISH, Catalogue, catalogue, languages

_COMMAND = re.compile(r"\W{0,3}?/( *)([a-z0-9_]{1,32})(?:@(\w+))?(?!\w)(.*)", re.I | re.DOTALL)
_ANOTHER_BOT = re.compile(r"@\w+bot\b", re.I)
_TITLE = re.compile(r".+ · (?:Level|Daily) .+", re.I)
_LETTERS = {"u": Op.UNDO, "h": Op.HINT}
_REPLIES = {**_LETTERS, "undo": Op.UNDO, "redo": Op.REDO, "hint": Op.HINT}
_NAMES = {
    **{op.value: op for op in COMMANDS if op not in (Op.MOVE, Op.DEAL)},
    **{"new game": Op.NEW, "new deal": Op.NEW, "play": Op.PLAY, "give up": Op.GIVEUP},
    **{"start over": Op.RESTART, "time zone": Op.TIMEZONE, "menu": Op.MORE, "levels": Op.LEVELS},
    **{"games": Op.VARIANTS, "trophies": Op.TROPHIES, "puzzles": Op.PUZZLE},
}
_WORDED = re.compile(rf"({'|'.join(sorted(_NAMES, key=len, reverse=True))})\b[ .!?]*(.*)", re.I)
_TAKE_ARGUMENTS = (
    Op.NEW, Op.PLAY, Op.DAILY, Op.LEVEL, Op.UNDO, Op.REDO, Op.REPLAY, Op.HISTORY,
    Op.TOP, Op.VARIANTS, Op.RULES, Op.TIMEZONE, Op.RACE, Op.REMIND, Op.STATS, Op.PUZZLE,
)  # fmt: skip
_TAKE_WORDS = {*COMMANDS, Op.PLAY} - {Op.START, Op.TIMEZONE, Op.LANGUAGE, Op.REMIND}
# All this is read while every other chat waits, so nothing costly is done to a long message.
_LONGEST_REQUEST = 100  # characters of a command's name, or of a request in words
_LONGEST_NAME = 40
_OPENING = 300  # characters of a group's reply, which tell moves from talk
# Dividing words into moves is slow. So more than a few are tried only if all can be in a move,
# and a reply that opens with many such words is taken to be moves.
_FEW_WORDS, _MANY_WORDS = 8, 20
_VOCABULARY = (
    *vocabulary.RANKS, *vocabulary.SUIT_NAMES, *vocabulary.SUIT_LETTERS, *vocabulary.DEAL_WORDS,
    *chain(*vocabulary.AREAS.values()), *vocabulary.EMPTY_COLUMN, *vocabulary.ARTICLES,
    *vocabulary.MOVE, vocabulary.FROM, *vocabulary.ONTO, *vocabulary.OF, *vocabulary.ROW,
)  # fmt: skip
_MOVE_WORDS = re.compile(
    rf"(?:[-\d\s♣♠♥♦.,;:!?>=~+•·]|#(?:\d|.*)|(?:[atjqk][cshd]|{any_of(_VOCABULARY)})(?![a-z]))++"
)
# "Ah...", "Deal!", a time or a score: these read as moves, but in a group they are talk.
_CHATTER = re.compile(r"(?:[!?…]|\.\.)\s*$|^\s*\d+[:.-]\d+\s*$")
_ALSO_WORDS = {"ah", "as", "ad", "ac", "u", "h", "d", "deal", "draw", "stock"}
# "2 free", "ah, home" or "W" is talk too, unless something in it can only be a move.
_PLAIN_WORDS = {
    *(word for area, words in vocabulary.AREAS.items() if area != Area.COLUMN for word in words),
    *vocabulary.EMPTY_COLUMN,
    *vocabulary.DEAL_WORDS,
} - {"reserve", *_ALSO_WORDS}
_PLAIN = re.compile(rf"(?<![a-z])(?:{'|'.join(_PLAIN_WORDS)})(?![a-z])")
_ONLY_A_MOVE = re.compile(r"\b[crp] ?\d|[♣♠♥♦]|\b(?:10|[2-9tjqk])[cshd]\b|>|\bace\b")
_ADMIN = re.compile(r"\s*/admin(?:@\w+)?(?!\S)(.*)", re.I | re.DOTALL)


class Request(NamedTuple):
    op: Op | None  # None for a command that we do not have
    argument: str = ""
    doubtful: bool = False  # it may be talk


def read_request(text: str, username: str, *, private: bool, to_board: bool) -> Request | None:
    """`to_board`: in a group, it answers the board. None if it is not for us."""
    narrow = unicodedata.normalize("NFKC", text[:_LONGEST_REQUEST]) + text[_LONGEST_REQUEST:]
    plain, mentions = re.subn(rf"@{username}\b", "", narrow, flags=re.I)
    if match := _COMMAND.fullmatch(plain.strip()):
        gap, name, addressee, argument = match.groups()
        if addressee or (not private and (gap or _ANOTHER_BOT.search(argument))):
            return None
        name = name.lower().replace("_", "")
        if name in COMMANDS:
            return Request(Op(name), argument.strip())
        if private:  # `/klondike`, or `/levels`
            return _in_private(f"{name} {argument.strip()}".strip()) or Request(None)
        return Request(None) if mentions else None
    if private:
        return _in_private(plain.strip()) or Request(Op.MOVE, text)
    if not to_board:
        return None
    label = _label(catalogue(ENGLISH), text, private=False)
    return label or (None if _CHATTER.search(text) else _reply(text))


def read_owners_request(text: str) -> Request | None:
    """Only for an owner, in private. An announcement's text is kept as it was written."""
    match = _ADMIN.fullmatch(text)
    return Request(Op.ADMIN, match[1].strip()) if match else None


def read_foreign_reply(say: Catalogue, text: str) -> Request | None:
    """A group's reply to its board, which English could not read."""
    if label := _label(say, text, private=False):
        return label
    if _CHATTER.search(text):
        return None
    if (english := in_english(say, text)) == text or _CHATTER.search(english):
        return None
    request = _reply(english)
    if request and request.op == Op.MOVE and text.strip(" .").isalpha():  # `вк` is a word too
        return request._replace(doubtful=True)
    return request


def reads_in_some_language(reply: str) -> bool:
    """Talk is dropped before anything is looked up, the group's language included."""
    return any(read_foreign_reply(catalogue(each), reply[:_OPENING]) for each in languages())


def reread(say: Catalogue, request: Request, *, private: bool) -> Request:
    """With the words of the chat's language in English."""
    if private and request.op in (Op.MOVE, *_TAKE_ARGUMENTS):
        # A label may begin with an English request, as `Level überspringen` does.
        typed = request.argument if request.op == Op.MOVE else f"{request.op} {request.argument}"
        if label := _label(say, typed, private=True):
            return label
    if request.op not in _TAKE_WORDS:
        return request
    of_moves = request.op == Op.MOVE and not _names_a_deal(say, request.argument)
    english = in_english(say, request.argument, of_moves=of_moves)
    worded = private and request.op == Op.MOVE and english != request.argument
    return (worded and _in_private(english.strip())) or request._replace(argument=english)


def load_languages() -> None:
    """Builds all that reading a message needs, which takes too long to leave to the first one."""
    for say in map(catalogue, languages()):
        reread(say, Request(Op.MOVE, "?"), private=True)
        read_hour(say, "?")


def _names_a_deal(say: Catalogue, text: str) -> bool:
    """In `freecell no 617`, the Portuguese `no` is not that of a move."""
    is_a_line = len(text) <= _LONGEST_REQUEST and "\n" not in text
    return is_a_line and looks_like_record(in_english(say, text, of_moves=False))


def _label(say: Catalogue, text: str, *, private: bool) -> Request | None:
    press = read_label(say, text, private=private)
    return Request(press.op, press.argument) if press else None


def _in_private(text: str) -> Request | None:
    if len(text) > _LONGEST_REQUEST:
        return None
    if label := _label(catalogue(ENGLISH), text, private=True):
        return label
    parts = split_moves(text) if _count_words(text) <= _FEW_WORDS else []
    if len(parts) == 1 and parts[0] in _REPLIES:
        return Request(_REPLIES[parts[0]])
    if _TITLE.fullmatch(text):
        return Request(Op.NEW, text)
    if match := _WORDED.fullmatch(text):
        op = _NAMES[match[1].casefold()]
        if not match[2] or op in _TAKE_ARGUMENTS:
            return Request(op, match[2])
    if len(text) <= _LONGEST_NAME and find_variant(text) and not looks_like_record(text):
        return Request(Op.VARIANTS, text)
    return None


def _reply(text: str) -> Request | None:
    if "\n" in text and looks_like_record(text):
        return Request(Op.MOVE, text)
    if looks_standard(text[:_OPENING]):  # but `32` and `12 15` may be talk
        return Request(Op.MOVE, text, len(text.split()) == 1 or not re.search("[a-zA-Z]", text))
    plain = normalise(text[:_OPENING])
    known = plain[: match.end()] if (match := _MOVE_WORDS.match(plain)) else ""
    if _count_words(known) > _MANY_WORDS:
        return Request(Op.MOVE, text) if re.search(r"\w", known) else None
    if len(text) > _OPENING or (known != plain and _count_words(plain) > _FEW_WORDS):
        return None
    parts = split_moves(text)
    # Exactly `deal` is how the bot itself writes that move.
    doubtful = text != "deal" and len(parts) == 1 and set(parts[0].split()) <= _ALSO_WORDS
    doubtful |= any(map(_PLAIN.search, parts)) and not any(map(_ONLY_A_MOVE.search, parts))
    if len(parts) == 1 and parts[0] in _REPLIES:
        return Request(_REPLIES[parts[0]], doubtful=doubtful)
    if parts and all(map(_reads_as_move, parts)):
        return Request(Op.MOVE, text, doubtful)
    return None


def _count_words(text: str) -> int:
    return len(re.findall(r"\w+|[^\w\s]+", text))


def _reads_as_move(text: str) -> bool:
    try:
        read_phrase(text)
    except UnreadableMove:
        return False
    return True
