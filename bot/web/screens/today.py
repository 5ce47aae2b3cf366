"""Today: what there is to play now."""

from bot.services.game import daily, deals, levels
from bot.services.progress.recent import recent_games, todays_dailies
from bot.services.table.calendar import last_week
from bot.web.screens.history import game_row
from bot.web.screens.progress import day_view, ladder_view, streak_view
from bot.web.screens.puzzle import puzzle_card
from bot.web.screens.visit import Visit
from bot.web.views.offers import offer
from bot.web.views.piles import opening_picture, picture
from bot.web.views.words import Json
from bot.wording.rules import about
from bot.wording.words import clock, deal_name
from engine.model.position import Variant
from language import Catalogue
from storage.progress.recent import DailyTry

_RECENT_GAMES = 3


async def today(visit: Visit) -> Json:
    turn, say = visit.turn, visit.say
    calendar, climbed = (
        await daily.load_calendar(turn, turn.today),
        await levels.variant_in_play(turn),
    )
    return {
        "title": say("page-today"),
        "subtitle": say.date(turn.today),
        "hand": _in_hand(visit),
        "puzzle": await puzzle_card(visit),
        "streak": streak_view(say, calendar.streak, calendar.today),
        "week": [day_view(say, day) for day in last_week(calendar)],
        "dailies": [daily_view(say, *each) for each in (await todays_dailies(turn)).items()],
        "level": ladder_view(say, climbed, (await levels.progress(turn))[climbed]),
        "recent": [game_row(say, game) for game in await recent_games(turn, _RECENT_GAMES)],
    }


def _in_hand(visit: Visit) -> Json:
    """With no game to go on with, it offers one."""
    say, game, variant = visit.say, visit.turn.seat.game, deals.last_variant(visit.turn)
    named = {"variant": variant.id, "name": say.game(variant)}
    if game is None or game.ending:
        return named | {
            "label": say("web-up-next" if game else "web-first-game"),
            "lines": [about(say, variant)],
            "picture": opening_picture(variant),
            "offer": offer(say("page-play"), "new", variant=variant.id),
        }
    figures = f"{say('moves', count=game.ply)} · {clock(game.seconds)}"
    return named | {
        "label": say("web-in-hand"),
        "lines": [deal_name(say, game.deal), figures],
        "picture": picture(game.position),
    }


def daily_view(say: Catalogue, variant: Variant, tried: DailyTry | None) -> Json:
    return {
        "variant": variant.id,
        "name": say.game(variant),
        "picture": opening_picture(variant),
        "begun": tried is not None,
        "won": bool(tried and tried.won),
        "game": tried and tried.game_id,
    }
