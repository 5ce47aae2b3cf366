"""A game's rules, with positions to try. Each comes with the answer to every move that can be
tried in it, so the page needs no rules, and no network."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from bot.web.screens.visit import Visit
from bot.web.views import piles
from bot.web.views.words import Json
from bot.wording.refusals import move_error_words
from bot.wording.rules import rules_text
from bot.wording.words import move_words, step_words
from engine.deals import opening
from engine.model.errors import IllegalMove
from engine.model.moves import DEAL, WASTE, Area, CardMove, Move, Pile
from engine.model.position import Position, Variant
from engine.rules import step
from language import Catalogue
from language.emphasis import plain
from render.lessons import Lesson, choose_lessons


async def rules(visit: Visit) -> Json:
    return _rules_view(visit.say, visit.variant())


@cache
def _rules_view(say: Catalogue, variant: Variant) -> Json:
    _, *paragraphs = plain(rules_text(say, variant)).split("\n\n")  # the first is its heading
    return {
        "title": say("page-rules"),
        "subtitle": say.game(variant),
        "variant": variant.id,
        "paragraphs": [each.splitlines() for each in paragraphs],
        "lessons": [_lesson_view(say, lesson) for lesson in choose_lessons(variant, say)],
    }


def _lesson_view(say: Catalogue, lesson: Lesson) -> Json:
    before, goal = lesson.before, lesson.move
    used = _piles_in(lesson)
    ids = [*map(str, used), *([piles.STOCK] if before.stock else [])]
    if step(before, goal).finished:
        ids.append("run1")
    cards = _cards(before, ids)
    task = move_words(say, before, goal)

    def outcome(move: Move) -> Json:
        try:
            made = step(before, move)
        except IllegalMove as error:
            return {"words": move_error_words(say, error, before)}
        words = step_words(say, before, made) if move == goal else say("web-other-move", move=task)
        return {"words": words, "cards": _cards(made.after, ids)}

    return {
        "heading": lesson.heading,
        "detail": lesson.detail,
        "task": say("web-try-it", move=task),
        "layout": [pile for pile in piles.layout(say, before.variant) if pile["id"] in ids],
        "cards": cards,
        "goal": str(goal),
        "tries": {str(move): outcome(move) for move in _tries(before, used)},
    }


def _piles_in(lesson: Lesson) -> list[Pile]:
    """Its columns, whatever holds a card, and where its move goes."""
    before, move = lesson.before, lesson.move
    target = move.destination if isinstance(move, CardMove) else WASTE
    return [
        pile
        for pile in before.variant.family.piles(before)
        if pile.area is Area.COLUMN or before.cards(pile) or pile == target
    ]


def _cards(position: Position, ids: list[str]) -> piles.Cards:
    """A lesson has fewer columns than its game."""
    lacking = len(opening(position.variant, 1).columns) - len(position.columns)
    columns, hidden = position.columns + ((),) * lacking, position.hidden + (0,) * lacking
    cards = piles.cards_of(replace(position, columns=columns, hidden=hidden))
    return {id_: cards[id_] for id_ in ids}


def _tries(position: Position, used: list[Pile]) -> Iterator[Move]:
    for origin, row, _ in position.variant.family.in_sight(position):
        for target in used:
            if target != origin and target.area is not Area.PLACE:
                yield CardMove(origin, row, target)
    if position.stock:
        yield DEAL
