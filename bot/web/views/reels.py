"""A reel is a line of moves for the page to step through: a review, a replay or the solver's win.

Its frames are the positions, from the first. A mark says something about one of them, and may lead
aside to another reel.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from bot.services.coach.review import Review
from bot.services.service import Service
from bot.services.table.ways import better_deal
from bot.services.turn import Turn
from bot.web.views import piles
from bot.web.views.offers import offer, way_view
from bot.web.views.words import Json
from bot.wording.lessons import decision_words, review_words, win_words
from bot.wording.review import advice_cost, decision_text, refutation_text, review_text
from bot.wording.words import deal_name, step_words
from engine.coach.odds import Judgement
from engine.model.moves import DEAL, Move, Offer
from engine.model.position import Position
from engine.review import GameReview
from engine.review.estimates import Decision
from engine.review.strip import Outlook, Standing
from engine.review.wins import WinReview
from engine.rules import steps
from language import Catalogue, key_of
from language.emphasis import plain


def replay_view(say: Catalogue, turn: Turn, moves: Sequence[Move]) -> Json:
    reel = _reel(say, say("web-replay"), turn.game.deal.opening(), moves)
    return _of(say, turn) | reel | {"own": True, "won": turn.game.won}


def solution_view(say: Catalogue, turn: Turn, line: Sequence[Move]) -> Json:
    start = turn.game.deal.opening() if turn.game.won else turn.game.position
    words = say("solution-from-deal" if turn.game.won else "solution-from-here", count=len(line))
    return _of(say, turn) | _win(say, start, line, f"{words} {advice_cost(say, turn.game)}")


def review_view(say: Catalogue, turn: Turn, review: Review) -> Json:
    found = review.found
    if isinstance(found, WinReview):
        marks = list(_marks_of_a_win(say, turn, review, found))
    else:
        marks = list(_marks_of_a_loss(say, turn, review, found))
    reel = _reel(say, say("page-review"), turn.game.deal.opening(), review.moves, marks)
    for mark in marks:
        has_a_move = mark["ply"] < len(review.moves)
        mark["label"] = say("button-move", number=mark["ply"] + 1) if has_a_move else reel["name"]
    strip = [_standing(say, each) for each in found.strip]
    return (
        _of(say, turn) | reel | {"own": True, "won": turn.game.won, "plays": False, "strip": strip}
    )


def _of(say: Catalogue, turn: Turn) -> Json:
    game, deal = turn.game, turn.game.deal
    return {
        "game": game.id,
        "revision": game.revision,
        "title": plain(say("title", variant=say.game(deal.variant), deal=deal_name(say, deal))),
        "layout": piles.layout(say, deal.variant),
    }


def _reel(
    say: Catalogue, name: str, start: Position, moves: Iterable[Move], marks: Sequence[Json] = ()
) -> Json:
    """It opens at its first mark."""
    frames = _frames(say, start, moves)
    return {"name": name, "words": "", "frames": frames, "marks": marks, "plays": True}


def _frames(say: Catalogue, start: Position, moves: Iterable[Move]) -> Iterator[Json]:
    before, shown = start, piles.cards_of(start)
    yield {"cards": shown, "pinned": piles.pinned(start), "words": ""}
    for made in steps(start, moves):
        cards = piles.cards_of(made.after)
        yield {
            "cards": {id_: pile for id_, pile in cards.items() if pile != shown[id_]},
            "pinned": piles.pinned(made.after),
            "words": plain(step_words(say, before, made)),
        }
        before, shown = made.after, cards


async def with_frames(service: Service, reel: Json) -> Json:
    """Works out a reel's frames, a few at a time, since a game may have thousands."""
    for mark in reel["marks"]:
        mark["asides"] = [await with_frames(service, aside) for aside in mark["asides"]]
    return reel | {"frames": await service.database.in_slices(reel["frames"])}


def _win(say: Catalogue, start: Position, line: Sequence[Move], words: str) -> Json:
    reel = _reel(say, say("web-winning-line"), start, line)
    return reel | {"words": words, "outlook": Outlook.WINNABLE}


def _standing(say: Catalogue, standing: Standing) -> Json:
    outlook, chances = standing
    odds = say("web-odds", share=say.percent(chances))
    words = say(key_of("picture", outlook)) + ("" if outlook is Outlook.LOST else f" · {odds}")
    return {"outlook": outlook, "chances": round(chances, 3), "words": words}


def _bare(words: str) -> str:
    return plain(words).removeprefix("🔍").strip()


def _mark(ply: int, kind: str, words: str, heading: str = "", **arrows: Offer | None) -> Json:
    """Each arrow is named for its ink. A move that needs deals first points at the stock."""
    return {
        "ply": ply,
        "kind": kind,
        "heading": heading,
        "words": _bare(words),
        "arrows": {
            ink: str(DEAL if each.turns else each.move) for ink, each in arrows.items() if each
        },
        "asides": [],
        "offers": [],
    }


def _decision_mark(decision: Decision, words: str) -> Json:
    return _mark(decision.ply, "costly", words, played=decision.played, hint=decision.better[0])


def _marks_of_a_loss(
    say: Catalogue, turn: Turn, review: Review, found: GameReview
) -> Iterator[Json]:
    position, ply = review.position, found.way_back
    here = tuple(each for each in found.costly if each.ply == ply)
    heading, words = review_words(say, replace(found, costly=here), position)
    if position and ply is not None:
        yield _turning_point(
            say, found, ply, position, heading, f"{words}\n{advice_cost(say, turn.game)}"
        )
    elif here:
        yield _decision_mark(here[0], words)
    else:
        other_deal = way_view(say, better_deal(turn.game.deal.variant))
        yield _mark(len(review.moves), "costly", words) | {"offers": [other_deal]}
    for each in found.costly:
        if each.ply != ply:
            yield _decision_mark(each, decision_text(say, each))


def _turning_point(
    say: Catalogue, found: GameReview, ply: int, position: Position, heading: str, words: str
) -> Json:
    kind = "mistake" if found.verdict is Judgement.MISTAKE else "played"
    arrows = {
        kind: Offer(found.played) if found.played else None,
        "hint": next(iter(found.line), None),
    }
    mark = _mark(ply, kind if found.played else "best", words, heading, **arrows)
    if found.played and (why := found.refutation) and found.verdict is not Judgement.LUCK:
        moves = [found.played, *(move for each in why.line for move in each.moves)]
        lock = [(str(spot.pile), spot.row) for spot in why.end.spots] if why.end else []
        marks = [
            _mark(0, kind, "", "", **{kind: arrows[kind]}),
            _mark(len(moves), kind, "") | {"lock": lock},
        ]
        refutation = _reel(say, say("button-why"), position, moves, marks)
        words = _bare(refutation_text(say, ply, position, found.played, why))
        mark["asides"].append(refutation | {"words": words, "outlook": Outlook.LOST})
    if line := found.point.line:
        mark["asides"].append(_win(say, position, line, say("solution-from-here", count=len(line))))
    return mark


def _marks_of_a_win(say: Catalogue, turn: Turn, review: Review, found: WinReview) -> Iterator[Json]:
    best, detour, risk = found.best, found.detour, found.risk
    summary = replace(found, detour=None, risk=None, strip=() if detour or risk else found.strip)
    words = review_text(say, turn.game, replace(review, found=summary))
    stamp = {"game": turn.game.id, "revision": turn.game.revision, "earlier": True}
    mark = _mark(best.ply if best else 0, "best", words, hint=best and best.line[0])
    yield mark | {"offers": [offer(say("button-solvers-line"), "solution", **stamp)]}
    if detour:
        words = " ".join(win_words(say, replace(found, best=None)))
        played = Offer(review.moves[detour.ply])
        yield _mark(detour.ply, "costly", words, played=played, hint=detour.shortcut)
    elif risk:
        yield _decision_mark(risk, f"{say('review-risk')} {decision_words(say, risk, True)}")
