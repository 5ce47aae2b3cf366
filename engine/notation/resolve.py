"""Plays what was typed."""

from collections.abc import Iterable, Sequence

from engine.model.cards import Card
from engine.model.errors import IllegalMove, Rule, UnreadableMove
from engine.model.moves import Area, Deal, Move
from engine.model.position import Position, Step
from engine.notation.blanks import RefusedLine
from engine.notation.lists import Tap, play_list, play_standard
from engine.notation.meaning import meant
from engine.notation.phrases import InReserve, Phrase, read_phrase, side_by_side
from engine.notation.standard import (
    is_only_standard,
    is_spelled_out,
    is_standard,
    read_standard,
    told_apart,
)
from engine.rules.autoplay import NO_AUTOPLAY, Autoplay


def parse_move(position: Position, text: str) -> Move:
    """The one legal move that `text` means; raises a MoveError otherwise.

    It never turns the stock to reach a card, so that a record's lines are exactly its moves.
    """
    phrase = _read(position, text)
    if isinstance(phrase, Phrase) and isinstance(phrase.source, Card):
        reach = position.variant.family.within_reach(position)
        if any(card == phrase.source for _, card in reach):
            raise IllegalMove(Rule.NOT_IN_SIGHT, phrase.source)
    return meant(position, phrase).move


def play_texts(
    position: Position, texts: Sequence[str], autoplay: Autoplay, played: Sequence[Step] = ()
) -> list[Tap]:
    """Plays the moves and what follows each, or raises RefusedLine, which gives no card away.

    Before a card that the player has seen in the stock come the deals that reach it. Moves that
    were just `played` for the player are passed over.
    """
    texts, phrases = separate(position, texts), []
    for index, text in enumerate(texts):
        try:
            phrases.append(_read(position, text))
        except UnreadableMove as error:
            raise RefusedLine(index, error, moves=len(texts)) from None
    try:
        return play_list(position, phrases, autoplay, played)
    except RefusedLine as refused:
        refused.moves = len(texts)
        raise


def play_words(
    position: Position, words: Sequence[str], autoplay: Autoplay, played: Sequence[Step] = ()
) -> list[Tap]:
    """Likewise, for words in FreeCell's standard notation."""
    phrases = []
    for index, word in enumerate(words):
        if (phrase := read_standard(word)) is None:
            raise RefusedLine(index, UnreadableMove(standard=True))
        phrases.append(phrase)
    if is_spelled_out(words):
        return play_list(position, phrases, NO_AUTOPLAY, played)
    return play_standard(position, phrases, autoplay, played)


def separate(position: Position, texts: Iterable[str]) -> list[str]:
    """Divides what is one move in other games, but several in this one.

    So are `19 20 7h` where cards go only to the waste, and `as r1` where no card enters a reserve.
    """
    variant, moves = position.variant, []
    in_places = variant.family.tableau is Area.PLACE
    if variant.family.has_standard_notation:  # as a line of a longer list: `3a 32`
        for text in texts:
            marks = text.split()
            moves += told_apart(marks) if len(marks) > 1 and is_standard(marks) else [text]
        return moves
    if not in_places and not variant.family.has_reserve:
        return list(texts)
    played = set(position.waste)
    for text in texts:
        words = side_by_side(text)
        sources = [source for _, source in words]
        if in_places:
            apart = len(sources) != 2 or sources[1] not in played  # else it is the waste's card
        else:
            apart = len(sources) == 2 and isinstance(sources[1], InReserve)
        moves += [word for word, _ in words] if words and apart else [text]
        played.update(source for source in sources if isinstance(source, Card))
    return moves


def _read(position: Position, text: str) -> Phrase | Deal:
    if position.variant.family.has_standard_notation and is_only_standard(text):
        return read_standard(text) or read_phrase(text)
    return read_phrase(text, numbers_alone=position.variant.family.tableau is Area.PLACE)
