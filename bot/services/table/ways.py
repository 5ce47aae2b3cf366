"""What a player may do next, once a game is over or going badly. Every front end offers these."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.services.coach.hints import SOLVER, Advice, can_return_to_line
from bot.services.coach.review import can_review
from bot.services.game.kinds import AUTO
from bot.services.table.board import BoardFacts
from bot.services.turn import News
from engine.levels import LEVELS
from engine.model.position import Variant
from storage.models import DealSpec


class Way(NamedTuple):
    name: str  # its label is the message `button-<name>`
    action: str  # the chat's command, and the page's route
    details: Mapping[str, str | int] = {}  # the route's fields, in the order of the command's words


REWIND, REVIEW, RESTART, SKIP = (
    Way(action, action) for action in ("rewind", "review", "restart", "skip")
)
NEW = Way("new", "new")


def better_deal(variant: Variant) -> Way:
    """For one who has met a deal that cannot be won."""
    return Way("new-winnable", "new", {"variant": variant.id, "kind": AUTO})


def after_a_win(deal: DealSpec) -> Way:
    if deal.level and deal.level < LEVELS:
        return Way("play-next", "level", {"variant": deal.variant.id, "level": deal.level + 1})
    return NEW._replace(name="play-next")


def ways_on(facts: BoardFacts) -> list[Way]:
    """The likeliest first."""
    game, deal, state = facts.game, facts.game.deal, facts.table.state
    review = [REVIEW] if can_review(game) and not facts.in_race else []
    if game.won:
        return [after_a_win(deal), RESTART._replace(name="play-same"), *review]

    hopeless = state.hint.advice == Advice.NEVER_WINNABLE or (facts.lock and game.lost_at_ply == 0)
    ways = [better_deal(deal.variant)] if hopeless else ways_back(facts)
    went_back = state.report.news == News.REWOUND
    worth_a_review = game.ending or (not hopeless and (ways or went_back or facts.stuck))
    is_set_deal = deal.level or deal.day or deal.is_race
    again = [RESTART, NEW] if is_set_deal else [NEW, RESTART]
    if game.ending or facts.stuck:
        ways += again
    elif facts.lock and (is_set_deal or not hopeless):
        ways.append(again[0])
    if worth_a_review:
        ways += review
    if state.hint.advice == Advice.FACE_UP and not facts.in_race:
        name = "solver-hint" if game.assisted else "solver-hint-costs"
        ways.append(Way(name, "hint", {"kind": SOLVER}))
    return [*ways, SKIP] if facts.can_skip and not hopeless else ways


def ways_back(facts: BoardFacts) -> list[Way]:
    game, state = facts.game, facts.table.state
    if game.ending or not game.ply or game.lost_at_ply == 0 or facts.in_race:
        return []
    is_lost = state.hint.advice == Advice.LOST or facts.lock or facts.stuck
    return [REWIND] if is_lost or can_return_to_line(game, state) else []
