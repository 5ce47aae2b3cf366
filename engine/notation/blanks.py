"""Why a line of moves failed, from nothing but what the player has seen."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from engine.model.cards import BLANK, Card
from engine.model.errors import AmbiguousMove, IllegalMove, MoveError, Rule
from engine.model.moves import DEAL, Area, Deal, Pile
from engine.model.position import Goal, Position, Step
from engine.notation.causes import misfit
from engine.notation.meaning import meant, passed_over, wish
from engine.notation.phrases import InColumn, OfRank, Phrase
from engine.rules import offers, play_all, step, steps
from engine.rules.autoplay import Autoplay

Outcome = list[Step] | MoveError

_MISFITS = {
    Rule.WRONG_PARENT,
    Rule.NOT_ONE_LOWER,
    Rule.NOT_ALTERNATING,
    Rule.NOT_NEXT_IN_SUIT,
    Rule.KING_ON_CARD,
    Rule.KINGS_ONLY,
    Rule.NO_EMPTY_COLUMN,
}
_NEVER_THERE = {
    Rule.NO_SUCH_AREA,
    Rule.NO_SUCH_PILE,
    Rule.NO_SUCH_SLOT,
    Rule.NO_SUCH_COLUMN,
    Rule.NO_RESERVE,
    Rule.ROWS_START_AT_ONE,
}
_BEYOND_MENDING = {
    *_NEVER_THERE,
    Rule.NO_STOCK,
    Rule.STOCK_DEALT,
    Rule.STOCK_PLAYED_OUT,
    Rule.EMPTY_SLOT,
}
_MOST_TRIALS = 12  # of moves, each with every card that a blank may be: milliseconds a move


@dataclass
class RefusedLine(Exception):
    """One of several moves failed, so none is played."""

    index: int
    error: MoveError
    position: Position | None = None  # for an ambiguous move, if its candidates name no hidden card
    moves: int = field(default=0, compare=False)  # how many the texts turned out to hold


def attempt(position: Position, phrase: Phrase | Deal) -> Outcome:
    try:
        return list(steps(position, meant(position, phrase).moves))
    except MoveError as error:
        return error


def refusal_as_seen(
    position: Position, phrases: Sequence[Phrase | Deal], autoplay: Autoplay, played: Sequence[Step]
) -> RefusedLine:
    """Plays a line that failed again, with blanks for the unseen cards, so that none can leak.

    Each move is also tried with each card that a blank may be. Once that makes a difference, even
    the place of the failure would tell of a hidden card.
    """
    unseen, seen = sorted(set(position.unseen_cards())), position.veiled()
    unnamed, trials = list(played), 0
    for index, phrase in enumerate(phrases):
        outcome, matters = attempt(seen, phrase), _blanks_matter(seen, phrase)
        trials += matters
        if trials > _MOST_TRIALS:
            break
        others = [attempt(_filled(seen, card), phrase) for card in unseen if matters]
        same = all(_gist(other) == _gist(outcome) for other in others)
        if _may_join_blanks(seen, phrase):
            break
        always_fails = all(isinstance(each, MoveError) for each in (outcome, *others))
        if always_fails and passed_over(unnamed, phrase):
            continue
        if isinstance(outcome, IllegalMove):
            cause = _gist(outcome) if same else _sure_misfit(seen, phrase, [outcome, *others])
            if isinstance(cause, MoveError):
                return RefusedLine(index, cause)
            break
        if not same:
            break
        if isinstance(outcome, MoveError):
            return RefusedLine(index, outcome, None if _names_blank(seen, outcome) else seen)
        made, unnamed = outcome[-1], autoplay.after(outcome[-1])
        # A blank may have finished a run, or changed what follows by itself.
        if any(
            isinstance(each, list) and each[-1].finished != made.finished for each in others
        ) or (not all(_is_foreseen(each, autoplay, unseen) for each in (made, *unnamed))):
            seen, index = made.after, min(index + 1, len(phrases) - 1)
            break
        seen = (made, *unnamed)[-1].after
    return _sure_failure(seen, phrases, index, autoplay) or RefusedLine(
        index, IllegalMove(Rule.DEPENDS_ON_UNSEEN)
    )


def _is_foreseen(made: Step, autoplay: Autoplay, unseen: Sequence[Card]) -> bool:
    """Whether the next automatic move is the same, whatever the blanks are."""
    seen, family = made.after, made.after.variant.family
    if not _shows_blank(seen):
        return True
    may_finish_a_run = made.move == DEAL and family.goal is Goal.RUNS
    if autoplay.forced and (may_finish_a_run or len(offers(seen)) < 2):
        return False
    if not autoplay.safe or not seen.foundations:
        return True
    move = family.automatic_move(seen)
    return all(family.automatic_move(_filled(seen, card)) == move for card in unseen)


def _blanks_matter(seen: Position, phrase: Phrase | Deal) -> bool:
    if isinstance(phrase, Deal):  # it may finish a run
        return seen.variant.family.goal is Goal.RUNS
    return _shows_blank(seen)


def _shows_blank(seen: Position) -> bool:
    known_stock = seen.stock if seen.stock_seen else ()
    return BLANK in (*seen.cards_in_sight(), *seen.waste, *known_stock)


def _filled(seen: Position, card: Card) -> Position:
    def fill(cards: tuple[Card, ...]) -> tuple[Card, ...]:
        return tuple(card if each == BLANK else each for each in cards)

    columns = tuple(map(fill, seen.columns))
    return replace(seen, columns=columns, stock=fill(seen.stock), waste=fill(seen.waste))


def _gist(outcome: Outcome) -> object:
    if isinstance(outcome, IllegalMove) and outcome.rule in (Rule.SAME_COLUMN, Rule.SAME_PILE):
        return IllegalMove(outcome.rule)
    return [made.move for made in outcome] if isinstance(outcome, list) else outcome


def _may_join_blanks(seen: Position, phrase: Phrase | Deal) -> bool:
    """Whether a move may need one blank to fit another, which filling them alike cannot show."""
    if isinstance(phrase, Deal):
        return False
    try:
        seen, _, pickups, aim = wish(seen, phrase)
    except IllegalMove:  # a card that is named may be any blank
        if not isinstance(phrase.source, Card | OfRank) or seen.variant.family.lifts_any_card:
            return False
        return any(seen.face_up(n).count(BLANK) > 1 for n in range(len(seen.columns)))
    family = seen.variant.family
    for origin, row, card in pickups:
        lifted = (card,) if family.lifts_any_card else seen.cards(origin)[row:]
        ends = {
            seen.top(pile)
            for pile in family.piles(seen)
            if pile != origin and (aim == pile or not isinstance(aim, Pile))
        }
        if aim != origin and lifted.count(BLANK) + (BLANK in ends) > 1:
            return True
    return False


def _names_blank(seen: Position, error: MoveError) -> bool:
    if not isinstance(error, AmbiguousMove):
        return True
    turned = play_all(seen, [DEAL] * error.turns)
    made = (step(turned, move) for move in error.candidates)
    return any(BLANK in (each.moved[0], each.onto) for each in made)


def _sure_misfit(
    seen: Position, phrase: Phrase | Deal, outcomes: list[Outcome]
) -> IllegalMove | None:
    """The cause, for a move that fails whatever the blanks are, though not in the same words."""
    errors = [each for each in outcomes if isinstance(each, IllegalMove)]
    on_columns = seen.variant.family.tableau is Area.COLUMN
    if isinstance(phrase, Deal) or len(errors) < len(outcomes) or not on_columns:
        return None
    source, target, as_seen = phrase.source, phrase.target, errors[0]
    onto_blank = isinstance(target, InColumn) and seen.columns[target.column][-1:] == (BLANK,)
    if isinstance(target, InColumn) and onto_blank and as_seen.other == BLANK:
        return IllegalMove(Rule.FITS_NO_UNSEEN, column=target.column)
    if isinstance(source, InColumn) and BLANK in (as_seen.card, as_seen.other) and not onto_blank:
        return IllegalMove(Rule.FITS_NO_UNSEEN, column=source.column)
    if onto_blank or not isinstance(source, Card):
        return None
    return next((each for each in errors if each.rule in _MISFITS), None)


def _sure_failure(
    seen: Position, phrases: Sequence[Phrase | Deal], start: int, autoplay: Autoplay
) -> RefusedLine | None:
    """A later move that fails however those before it turn out."""
    for index, phrase in enumerate(phrases[start:], start):
        outcome = attempt(seen, phrase)
        # A forced move may have dealt the stock, or played a card from the reserve, for this one.
        lasting = _NEVER_THERE if autoplay.forced else _BEYOND_MENDING
        if isinstance(outcome, IllegalMove) and outcome.rule in lasting:
            return RefusedLine(index, outcome)
        match phrase:
            case Deal() if seen.stock:
                dealt = seen.variant.family.deal(seen).after
                seen = replace(seen, stock=dealt.stock, waste=dealt.waste)
            case Phrase(Card() as card, Card() as onto) if fault := misfit(seen, card, onto):
                return RefusedLine(index, fault)
            case Phrase(InColumn(source), InColumn(target)) if source == target:
                return RefusedLine(index, IllegalMove(Rule.SAME_COLUMN))
    return None
