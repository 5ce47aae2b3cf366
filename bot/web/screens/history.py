"""A table's games, and what can be done with one."""

from datetime import date, datetime

from bot.services.coach.review import can_review
from bot.services.company.sharing import may_share, shared_result
from bot.services.progress.recent import Outcome, counts_as_lost, outcome_of, won_daily
from bot.services.progress.secrecy import is_in_a_race
from bot.services.table.history import load_game, load_page
from bot.web.screens.visit import Visit, figure
from bot.web.views.offers import share_view
from bot.web.views.piles import picture
from bot.web.views.words import Json
from bot.wording.win import contest
from bot.wording.words import clock, deal_name
from language import Catalogue
from language.emphasis import plain
from storage.models import Game

_PAGE_SIZE = 30


def game_row(say: Catalogue, game: Game) -> Json:
    outcome = outcome_of(game)
    return {
        "id": game.id,
        "outcome": outcome,
        "name": say.game(game.deal.variant),
        "deal": deal_name(say, game.deal),
        "state": say("history-state", state=outcome, count=game.ply),
    }


def _heading(visit: Visit, game: Game) -> str:
    if outcome_of(game) in (Outcome.PLAYING, Outcome.OPEN) and not game.proven_lost:
        return visit.say("web-unfinished")
    zone = visit.turn.moment.zone(visit.turn.chat)
    return visit.say.date(datetime.fromtimestamp(game.acted_at or game.dealt_at, zone).date())


async def history(visit: Visit) -> Json:
    say, page = visit.say, await load_page(visit.turn, visit.number("page", 1), _PAGE_SIZE)
    return {
        "title": say("page-history"),
        "games": [game_row(say, game) | {"heading": _heading(visit, game)} for game in page.games],
        "page": page.number,
        "pages": page.pages,
        "note": plain(say("history-counting")) if any(map(counts_as_lost, page.games)) else "",
    }


async def played(visit: Visit) -> Json:
    """A game by its `id`, or the daily that was won for a `day`."""
    turn, say = visit.turn, visit.say
    day = visit.query.parse("day", date.fromisoformat, None)
    game, rival = await load_game(
        turn, await won_daily(turn, day) if day else visit.number("id", 0)
    )
    result, is_open = None, not await is_in_a_race(turn, game)
    if await may_share(turn.session, game):
        result = await shared_result(turn.session, game, turn.chat.is_group)
    notes = [say("badge-assisted") if game.assisted else ""]
    notes += [plain(contest(say, game, rival)) if game.won else ""]
    return game_row(say, game) | {
        "title": say.game(game.deal.variant),
        "subtitle": deal_name(say, game.deal),
        "stamp": {"game": game.id, "revision": game.revision},
        "picture": picture(game.deal.opening() if game.won else game.position),  # a win leaves none
        "figures": [
            figure(say("page-moves"), say.number(game.ply)),
            figure(say("page-time"), None if game.batched else clock(game.seconds)),
            figure(say("web-undos"), say.number(game.undos)),
            figure(say("web-hints"), say.number(game.hints)),
        ],
        "notes": list(filter(None, notes)),
        "can": {
            "resume": not game.final,
            "review": is_open and can_review(game),
            "watch": is_open and game.ply > 0,
        },
        "share": share_view(say, result, visit.me),
    }
