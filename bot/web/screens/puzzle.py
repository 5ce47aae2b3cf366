"""A puzzle. Until it is answered, the page is told nothing that sets one move apart."""

from itertools import accumulate

from bot.services.game import deals
from bot.services.puzzles import solving
from bot.services.puzzles.solving import Posed
from bot.web.screens.visit import Visit
from bot.web.views import piles
from bot.web.views.offers import offer
from bot.web.views.words import Json
from bot.wording.puzzles import (
    explanation,
    puzzle_note,
    question_words,
    rating_words,
    theme_words,
    verdict_words,
)
from bot.wording.words import move_words
from engine.coach.payoff import payoff_of
from engine.model.moves import Offer
from engine.puzzles.puzzle import Puzzle
from engine.rules import play_all
from language import Catalogue


async def puzzle(visit: Visit) -> Json:
    """The one with that `id`, or else the next: of a `variant`, or `after` one of it."""
    turn, query = visit.turn, visit.query
    if puzzle_id := query.read("id", str, ""):
        return _view(visit, await solving.look_up(turn, puzzle_id))
    named = "variant" in query.fields and not query.read("after", str, "")
    return _view(visit, await solving.next_puzzle(turn, visit.variant(), named=named))


async def answer(visit: Visit) -> Json:
    puzzle_id, choice = visit.query.read("id", str), visit.query.read("choice", int)
    return _view(visit, await solving.answer(visit.turn, puzzle_id, choice))


async def puzzle_card(visit: Visit) -> Json | None:
    """For Today. A group's is the one that it was asked last."""
    say, turn = visit.say, visit.turn
    if turn.chat.is_group:
        if (latest := await solving.latest_of_group(turn)) is None:
            return None
        count = await solving.group_count(turn, latest.id)
        tally = say("puzzle-count", **count._asdict()) if count.answered else say("puzzle-for-all")
        return _card(say, latest, say("menu-puzzle"), tally)
    posed = await solving.find_next(turn, deals.last_variant(turn), named=False)
    if posed is None:
        return None
    count = await solving.own_count(turn)
    figures = [rating_words(say, posed)]
    if count.answered:
        figures.append(say("puzzle-count", **count._asdict()))
    about = say("puzzle-own" if posed.is_own else "menu-puzzle")
    return _card(say, posed.puzzle, about, " · ".join(figures))


def _card(say: Catalogue, shown: Puzzle, *lines: str) -> Json:
    return {
        "id": shown.id,
        "name": say("puzzle-title", variant=say.game(shown.variant)),
        "lines": lines,
        "picture": piles.picture(shown.position),
    }


def _view(visit: Visit, posed: Posed) -> Json:
    say, shown = visit.say, posed.puzzle
    return {
        "title": say("deal-puzzle"),
        "subtitle": say.game(shown.variant),
        "id": shown.id,
        "game": visit.chooser(shown.variant),
        "question": f"{puzzle_note(say, posed)}\n{question_words(say, shown)}".strip(),
        "how": say("web-puzzle-how"),
        "rating": rating_words(say, posed),
        "layout": piles.layout(say, shown.variant),
        "cards": piles.cards_of(shown.position),
        "choices": [
            {"move": str(move), "words": move_words(say, shown.position, move)}
            for move in shown.choices
        ],
        "answer": _answer_view(visit, posed, posed.first.choice) if posed.first else None,
    }


def _answer_view(visit: Visit, posed: Posed, choice: int) -> Json:
    say, shown = visit.say, posed.puzzle
    play_on = offer(say("button-puzzle-play-on"), "playon", id=shown.id)
    return {
        "choice": choice,
        "right": shown.right,
        "outcomes": [_outcome(say, posed, each) for each in range(len(shown.choices))],
        "theme": theme_words(say, shown),
        "next": say("button-puzzle-next"),
        "playOn": None if visit.turn.chat.is_group else play_on,
    }


def _outcome(say: Catalogue, posed: Posed, choice: int) -> Json:
    """`steps` are the move and what follows it, as far as its payoff or its dead end."""
    shown, start = posed.puzzle, posed.puzzle.position
    line, end = (Offer(shown.choices[choice]), *shown.tries[choice]), None
    if choice != shown.right:
        end = shown.refutation(choice).end
    elif payoff := payoff_of(start, shown.line):
        line = payoff.line
    course = accumulate((tap.moves for tap in line), play_all, initial=start)
    return {
        "verdict": verdict_words(say, shown, choice),
        "words": explanation(say, shown, choice),
        "rating": rating_words(say, posed, choice),
        "steps": piles.changes(course)[1:],
        "waiting": [(str(spot.pile), spot.row) for spot in end.spots] if end else [],
    }
