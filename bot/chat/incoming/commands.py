"""Reads what someone wrote as a command, a move, or talk that is not for us."""

import re
import unicodedata
from typing import NamedTuple

from bot.chat.incoming.phrasebooks import in_english
from bot.screens.menus.guide import COMMANDS
from bot.screens.screen import Op
from engine.errors import UnreadableMove
from engine.moves import Area
from engine.notation import read_phrase, split_moves
from engine.records import looks_like_record
from engine.typed import vocabulary
from engine.variants import find_variant
from language import Catalogue, catalogue, languages

_COMMAND = re.compile(r"\W{0,3}?/( *)([a-z0-9_]{1,32})(?:@(\w+))?(?!\w)(.*)", re.I | re.DOTALL)
_ANOTHER_BOT = re.compile(r"@\w+bot\b", re.I)
_TITLE = re.compile(r".+ · (?:Level|Daily) .+", re.I)
_LETTERS = {"u": Op.UNDO, "h": Op.HINT}
_REPLIES = {**_LETTERS, "undo": Op.UNDO, "redo": Op.REDO, "hint": Op.HINT}
_NAMES = {
    **{op.value: op for op in COMMANDS if op not in (Op.MOVE, Op.DEAL)},
    **{"new game": Op.NEW, "new deal": Op.NEW, "play": Op.PLAY, "give up": Op.GIVEUP},
    **{"start over": Op.RESTART, "time zone": Op.TIMEZONE, "menu": Op.MORE, "levels": Op.LEVELS},
    **{"games": Op.VARIANTS, "trophies": Op.TROPHIES},
}
_WORDED = re.compile(rf"({'|'.join(sorted(_NAMES, key=len, reverse=True))})\b[ .!?]*(.*)", re.I)
_TAKE_ARGUMENTS = (
    *(Op.NEW, Op.PLAY, Op.DAILY, Op.LEVEL, Op.UNDO, Op.REDO, Op.REPLAY, Op.HISTORY),
    *(Op.TOP, Op.VARIANTS, Op.RULES, Op.TIMEZONE, Op.RACE, Op.REMIND, Op.STATS),
)
_TAKE_WORDS = {*COMMANDS, Op.PLAY} - {Op.START, Op.TIMEZONE, Op.LANGUAGE}
_LONGEST_NAME = 40
_LONGEST_FOREIGN_REPLY = 1000  # since it is read in every language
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
_ONLY_A_MOVE = re.compile(r"\b[crp] ?\d|[♣♠♥♦]|\b(?:10|[2-9tjqk])[cshd]\b|>")
_ADMIN = re.compile(r"\s*/admin(?:@\w+)?(?!\S)(.*)", re.I | re.DOTALL)


class Request(NamedTuple):
    op: Op | None  # None for a command that we do not have
    argument: str = ""
    doubtful: bool = False  # it may be talk


def read_request(text: str, username: str, *, private: bool, to_board: bool) -> Request | None:
    """`to_board`: in a group, it answers the board. None if it is not for us."""
    plain, mentions = re.subn(
        rf"@{username}\b", "", unicodedata.normalize("NFKC", text), flags=re.I
    )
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
    return _reply(text) if to_board and not _CHATTER.search(text) else None


def read_owners_request(text: str) -> Request | None:
    """Only for an owner, in private. An announcement's text is kept as it was written."""
    match = _ADMIN.fullmatch(text)
    return Request(Op.ADMIN, match[1].strip()) if match else None


def read_foreign_reply(say: Catalogue, text: str) -> Request | None:
    """A group's reply to its board, which English could not read."""
    if len(text) > _LONGEST_FOREIGN_REPLY or _CHATTER.search(text):
        return None
    if (english := in_english(say, text)) == text or _CHATTER.search(english):
        return None
    request = _reply(english)
    if request and request.op == Op.MOVE and text.strip(" .").isalpha():  # `вк` is a word too
        return request._replace(doubtful=True)
    return request


def reads_in_some_language(reply: str) -> bool:
    """Talk is dropped before anything is looked up, the group's language included."""
    return any(read_foreign_reply(catalogue(language), reply) for language in languages())


def reread(say: Catalogue, request: Request, *, private: bool) -> Request:
    """With the words of the chat's language in English."""
    if request.op not in _TAKE_WORDS:
        return request
    english = in_english(say, request.argument, of_moves=request.op == Op.MOVE)
    worded = private and request.op == Op.MOVE and english != request.argument
    return (worded and _in_private(english.strip())) or request._replace(argument=english)


def _in_private(text: str) -> Request | None:
    parts = split_moves(text)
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
    parts = split_moves(text)
    # Exactly `deal` is how the bot itself writes that move.
    doubtful = text != "deal" and len(parts) == 1 and set(parts[0].split()) <= _ALSO_WORDS
    doubtful |= any(map(_PLAIN.search, parts)) and not any(map(_ONLY_A_MOVE.search, parts))
    if len(parts) == 1 and parts[0] in _REPLIES:
        return Request(_REPLIES[parts[0]], doubtful=doubtful)
    if parts and all(map(_reads_as_move, parts)):
        return Request(Op.MOVE, text, doubtful)
    if len(parts) > 1 and looks_like_record(text):
        return Request(Op.MOVE, text)
    return None


def _reads_as_move(text: str) -> bool:
    try:
        read_phrase(text)
    except UnreadableMove:
        return False
    return True
