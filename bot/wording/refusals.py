"""Why something was refused, in plain text that also fits a toast."""

from collections.abc import Sequence
from contextlib import suppress
from difflib import get_close_matches

from bot.services.answers import Refusal
from bot.wording.words import move_words
from engine.deals import MAX_DEAL, number_text
from engine.model.builds import parents
from engine.model.cards import Card
from engine.model.errors import AmbiguousMove, IllegalMove, MoveError, Rule, UnreadableMove
from engine.model.moves import Area, Deal
from engine.model.position import Position
from engine.notation.blanks import RefusedLine
from engine.notation.layouts import BadLayout
from engine.notation.names import split_deal_name
from engine.notation.records import MAX_GAME_MOVES, RecordError
from engine.notation.resolve import parse_move
from engine.rules import moving_card, useful_moves
from engine.variants import VARIANTS
from language import Catalogue, key_of

_LONGEST_NAME = 40
_MOST_NAMED = 6


def refusal_words(say: Catalogue, refusal: Refusal) -> str:
    key, until = key_of("refusal", refusal.reason), refusal.until
    if until:
        return say(key, day=say.date(until.date()), time=f"{until:%H:%M}", zone=str(until.tzinfo))
    facts = dict(refusal.facts)
    if "variant" in facts:
        facts["variant"] = say.game(VARIANTS[facts["variant"]])
    return say(key, figure=refusal.figure, **facts)


def move_error_words(say: Catalogue, error: MoveError, position: Position) -> str:
    """`position` must be one that the player has seen."""
    if isinstance(error, IllegalMove):
        return _rule_words(say, error, position)
    if isinstance(error, AmbiguousMove):
        return say("move-ambiguous", moves=say.listed(error.candidates[:3]))
    if isinstance(error, UnreadableMove) and error.run_together:
        return say("move-run-together")
    if isinstance(error, UnreadableMove) and error.standard:
        return say("move-not-standard")
    on_columns = position.variant.family.tableau is Area.COLUMN
    alone = isinstance(error, UnreadableMove) and error.column_alone and on_columns
    return f"{say('move-column-alone' if alone else 'move-unreadable')} {_example(say, position)}"


def _rule_words(say: Catalogue, error: IllegalMove, position: Position) -> str:
    variant, card, pile = position.variant, error.card, error.pile
    wanted = (
        [each for each in parents(variant.family.build, card) if each.suit in variant.suits]
        if card
        else []
    )
    ranks = dict.fromkeys(each.rank_label for each in wanted)
    area = pile.area if pile else variant.family.tableau
    return say(
        key_of("rule", error.rule),
        variant=say.game(variant),
        card=str(card),
        parent=say.listed(wanted or [""], "list-or"),
        rank=say.listed(ranks or [""], "list-or"),
        build=variant.family.build.value,
        other=str(error.other),
        target="card" if error.other else "empty",
        column=(error.column or 0) + 1,
        count=error.count or 0,
        pile=str(pile),
        area="cell"
        if area is Area.RESERVE and not variant.family.has_reserve
        else area.name.lower(),
    )


def _example(say: Catalogue, position: Position) -> str:
    moves = useful_moves(position)
    if not moves:
        return say("example-none")
    move = moves[0]
    if isinstance(move, Deal):
        return say("example-deal")
    card = moving_card(position, move)
    name, key = f"{card.rank_label}{card.suit}".lower(), "example"
    with suppress(MoveError):
        if not position.variant.has_twins and parse_move(position, name) == move:
            key = "example-short"
    return say(key, words=move_words(say, position, move), move=str(move), card=name)


def refused_line_words(say: Catalogue, refused: RefusedLine, moves: int, position: Position) -> str:
    cause, moves = move_error_words(say, refused.error, position), max(moves, refused.moves)
    if moves <= 1:
        return cause
    blind = isinstance(refused.error, IllegalMove) and refused.error.rule == Rule.DEPENDS_ON_UNSEEN
    key = "line-failed-later" if blind and refused.index + 1 < moves else "line-failed"
    return f"{say(key, number=refused.index + 1, moves=moves)} {cause}"


def nearest_variants(name: str) -> list[str]:
    """The ids to suggest for a name that is none."""
    name = name[:_LONGEST_NAME]
    return get_close_matches(name, VARIANTS) or get_close_matches(name, VARIANTS, cutoff=0)


def _layout_words(say: Catalogue, bad: BadLayout) -> str:
    def named(cards: Sequence[Card]) -> str:
        names = [str(card) for card in cards[:_MOST_NAMED]]
        if len(cards) > _MOST_NAMED:
            names.append(say("layout-more-cards", count=len(cards) - _MOST_NAMED))
        return say.listed(names or [""])

    facts = {"doubled": named(bad.doubled), "missing": named(bad.missing)}
    return say(key_of("layout", bad.flaw), word=bad.word[:_LONGEST_NAME], **facts)


def record_error_words(say: Catalogue, error: RecordError) -> str:
    if isinstance(error.cause, MoveError):
        assert error.position
        cause = move_error_words(say, error.cause, error.position)
        if error.namesake:
            cause += " " + say("record-namesake", number=number_text(error.namesake))
    elif isinstance(error.cause, BadLayout):
        cause = _layout_words(say, error.cause)
    else:
        key = key_of("flaw", error.cause)
        like = say.listed(nearest_variants(split_deal_name(error.text)[0]), "list-or")
        cause = say(key, variants=like, deals=MAX_DEAL, moves=MAX_GAME_MOVES)
    key = "record-line-quoted" if error.text else "record-line"
    return say(key, line=str(error.line), text=repr(error.text[:_LONGEST_NAME]), cause=cause)
