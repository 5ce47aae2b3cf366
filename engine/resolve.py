"""Plays what was typed."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from engine.cards import Card
from engine.errors import IllegalMove, MoveError, Rule, UnreadableMove
from engine.errors import RefusedLine as RefusedLine
from engine.moves import Area, Deal, Move
from engine.notation import InReserve, Phrase, read_phrase, side_by_side
from engine.position import Position
from engine.rules import Step
from engine.typed.blanks import attempt, refusal_as_seen
from engine.typed.meaning import meant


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


def play_typed(position: Position, texts: Sequence[str]) -> list[Step]:
    """Plays all the moves or raises RefusedLine, which gives no hidden card away.

    Before a card that the player has seen in the stock come the deals that reach it.
    """
    texts, phrases = separate(position, texts), []
    for index, text in enumerate(texts):
        try:
            phrases.append(_read(position, text))
        except UnreadableMove as error:
            raise RefusedLine(index, error, moves=len(texts)) from None
    made: list[Step] = []
    current = position
    for phrase in phrases:
        outcome = attempt(current, phrase)
        if isinstance(outcome, MoveError):
            refused = refusal_as_seen(position, phrases)
            raise replace(refused, position=refused.position and current, moves=len(texts))
        made += outcome
        current = outcome[-1].after
    return made


def separate(position: Position, texts: Iterable[str]) -> list[str]:
    """Divides what is one move in other games, but several in this one.

    So are `19 20 7h` where cards go only to the waste, and `as r1` where no card enters a reserve.
    """
    variant, moves = position.variant, []
    in_places = variant.family.tableau is Area.PLACE
    if not in_places and not variant.has_reserve:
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
    return read_phrase(text, numbers_alone=position.variant.family.tableau is Area.PLACE)
