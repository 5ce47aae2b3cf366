"""Plays a message's moves as they would be played one by one, with all that follows each."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from engine.model.errors import AmbiguousMove, MoveError
from engine.model.moves import Area, Deal
from engine.model.position import Position, Step
from engine.notation.blanks import RefusedLine, attempt, refusal_as_seen
from engine.notation.meaning import passed_over
from engine.notation.phrases import AS_MANY_AS_FIT, ONE_IF_EMPTY, InColumn, Phrase
from engine.rules.autoplay import NO_AUTOPLAY, Autoplay

Phrases = Sequence[Phrase | Deal]
MICROSOFTS_RULE = Autoplay(safe=True)
_TRIES_A_MOVE = 20  # in a search for how many cards each move takes to an empty column


class Tap(NamedTuple):
    """What one undo takes back."""

    chosen: list[Step]  # any deals that fetch the card, and then its move
    followed: list[Step]

    @property
    def steps(self) -> list[Step]:
        return [*self.chosen, *self.followed]


@dataclass
class _Reading:
    position: Position  # that it has reached
    taps: list[Tap] = field(default_factory=list)
    refused: RefusedLine | None = None
    spelled: int = 0  # of the moves that would have been made for the player
    unspelled: int = 0

    def add(self, tap: Tap) -> None:
        self.taps.append(tap)
        self.position = tap.steps[-1].after

    @property
    def wins(self) -> bool:
        return self.position.won and not self.refused


def play_list(
    position: Position, phrases: Phrases, autoplay: Autoplay, played: Sequence[Step] = ()
) -> list[Tap]:
    """Plays all, or raises RefusedLine, which gives no hidden card away.

    A list may spell out what `autoplay` plays, or has just `played`, even later than it would.
    """
    written = None
    is_exact = all(map(_is_exact, phrases))
    if len(phrases) > 1 and autoplay != NO_AUTOPLAY:
        written = _as_written(position, phrases, autoplay, played)
        # In a copy of a game's moves, a `deal` that is forced is that deal, and not one more.
        is_copy = is_exact and not written.unspelled and not written.refused
        if written.wins or (is_copy and not all(isinstance(each, Deal) for each in phrases)):
            return written.taps
    singly = _singly(position, phrases, autoplay, played)
    if not singly.refused:
        return singly.taps
    if written and not written.refused and (is_exact or written.spelled):
        for tap in written.taps[-1:]:
            tap.followed.extend(autoplay.after(tap.steps[-1]))
        return written.taps
    if not position.unseen or len(phrases) == 1:
        raise singly.refused
    seen = refusal_as_seen(position, phrases, autoplay, played)
    raise RefusedLine(seen.index, seen.error, seen.position and singly.position)


def play_standard(
    position: Position, phrases: Sequence[Phrase], autoplay: Autoplay, played: Sequence[Step] = ()
) -> list[Tap]:
    """Plays all, or raises RefusedLine.

    The notation has two schools. People leave safe cards to Microsoft's rule, and mostly take all
    that they can to an empty column. fc-solve spells out every move, and mostly takes one card.
    """
    if len(phrases) == 1:
        return play_list(position, phrases, autoplay, played)
    one_card = [replace(each, cards=ONE_IF_EMPTY) if _is_open(each) else each for each in phrases]
    if any(each.cards for each in phrases):  # then every longer move to an empty column has one
        phrases = one_card
    home = sum(each.target is Area.FOUNDATION for each in phrases)
    if home == position.variant.family.cards_left(position) and (
        win := _winning(position, phrases, NO_AUTOPLAY)
    ):
        return win
    readings = [_singly(position, phrases, autoplay, played)]
    if readings[0].wins:
        return readings[0].taps
    if win := _winning(position, phrases, MICROSOFTS_RULE):
        return win
    written = _as_written(position, one_card, MICROSOFTS_RULE, played)
    readings.append(_singly(position, phrases, MICROSOFTS_RULE, played))
    if written.spelled:  # once may be chance: `8h` for the card under a safe one
        readings.insert(0 if written.spelled > 1 else len(readings), written)
    refusals = []
    for reading in readings:
        if not reading.refused:
            return reading.taps
        refusals.append(reading.refused)
    raise max(refusals, key=lambda refused: refused.index)


def _singly(
    position: Position, phrases: Phrases, autoplay: Autoplay, played: Sequence[Step]
) -> _Reading:
    reading, unnamed = _Reading(position), list(played)
    for index, phrase in enumerate(phrases):
        outcome = attempt(reading.position, phrase)
        if not isinstance(outcome, MoveError):
            reading.add(Tap(outcome, autoplay.after(outcome[-1])))
            unnamed = list(reading.taps[-1].followed)
        elif reading.position.won and reading.taps and reading.taps[-1].followed:
            break  # the rest was not needed
        elif not passed_over(unnamed, phrase):
            asked_at = reading.position if isinstance(outcome, AmbiguousMove) else None
            reading.refused = RefusedLine(index, outcome, asked_at)
            break
    return reading


def _as_written(
    position: Position, phrases: Phrases, autoplay: Autoplay, played: Sequence[Step]
) -> _Reading:
    """Adds no move, but notes which of them `autoplay` would have made."""
    reading, unnamed = _Reading(position), list(played)
    due: list[Step] = []
    for index, phrase in enumerate(phrases):
        outcome = attempt(reading.position, phrase)
        if isinstance(outcome, MoveError):
            if passed_over(unnamed, phrase):
                continue
            reading.refused = RefusedLine(index, outcome)
            break
        reading.spelled += any(_is_same(outcome[-1], each) for each in due)
        if outcome == due[:1]:
            reading.taps[-1].followed.append(due.pop(0))
            reading.position = outcome[-1].after
        else:
            reading.unspelled += len(due)
            reading.add(Tap(outcome, []))
            due, unnamed = autoplay.after(outcome[-1]), []
    reading.unspelled += len(due)
    return reading


def _winning(position: Position, phrases: Sequence[Phrase], autoplay: Autoplay) -> list[Tap] | None:
    """Finds how many cards each move to an empty column must take, for the moves to win."""
    tried: set[tuple[int, Position]] = set()
    waiting: list[tuple[Tap, ...]] = [()]
    while waiting and len(tried) < _TRIES_A_MOVE * len(phrases):
        taps = waiting.pop()
        current = taps[-1].steps[-1].after if taps else position
        if current.won and taps:
            return list(taps)
        if len(taps) == len(phrases) or (len(taps), current) in tried:
            continue
        tried.add((len(taps), current))
        for phrase in _counted(current, phrases[len(taps)], fewest_last=not autoplay.safe):
            outcome = attempt(current, phrase)
            if not isinstance(outcome, MoveError):
                waiting.append((*taps, Tap(outcome, autoplay.after(outcome[-1]))))
    return None


def _counted(position: Position, phrase: Phrase, fewest_last: bool) -> list[Phrase]:
    match phrase:
        case Phrase(InColumn(source), InColumn(target)) if _is_open(phrase):
            if not position.columns[target]:
                counts = range(1, len(position.columns[source]) + 1)
                return [replace(phrase, cards=n) for n in sorted(counts, reverse=fewest_last)]
    return [phrase]


def _is_open(phrase: Phrase) -> bool:
    return phrase.cards == AS_MANY_AS_FIT


def _is_exact(phrase: Phrase | Deal) -> bool:
    """Whether it is written as a record writes it."""
    if isinstance(phrase, Deal):
        return True
    return phrase.names_piles and not (
        isinstance(phrase.source, InColumn) and phrase.source.row is None
    )


def _is_same(made: Step, other: Step) -> bool:
    if isinstance(made.move, Deal) or isinstance(other.move, Deal):
        return made.move == other.move
    return (made.moved, made.move.destination) == (other.moved, other.move.destination)
