"""The bot's leaderboards, and a group's standings. Both are lists of places."""

from collections.abc import Callable, Iterable
from datetime import date, timedelta
from typing import TypeVar

from bot.services.progress import rankings
from bot.services.progress.rankings import Ranking
from bot.services.roll_call import MOST_NAMED
from bot.web.screens.visit import Visit
from bot.web.views.offers import offer
from bot.web.views.words import Json
from bot.wording.rankings import climb_words, entrant_name, week_figures, wins_words
from bot.wording.words import score_line
from language import Catalogue
from language.emphasis import plain

T = TypeVar("T")


def _list(
    say: Catalogue,
    title: str,
    ranking: Ranking[T],
    words: Callable[[Catalogue, T], str],
    viewer_id: int | None,
) -> Json:
    """Past the first places, only the viewer is named: the others may have left the group."""
    rows = [
        {
            "place": place,
            "name": plain(entrant_name(say, who, viewer_id)),
            "figure": words(say, figure),
            "own": who.chat_id == viewer_id,
        }
        for place, (who, figure) in sorted(ranking.items())
        if place <= MOST_NAMED or who.chat_id == viewer_id
    ]
    return {"title": plain(title), "rows": rows}


def _places(rows: Iterable[T]) -> dict[int, T]:
    return dict(enumerate(rows, 1))


async def top(visit: Visit) -> Json:
    """As in the chat, a group has its standings instead."""
    turn, say, own = visit.turn, visit.say, visit.turn.chat.id
    if turn.chat.is_group:
        return await standings(visit)
    best = await rankings.bot_rankings(turn, visit.variant(turn.seat.table.daily_variant))
    of_the_day = say("top-daily", variant=say.game(best.variant))
    is_hidden = turn.chat.settings.name != "public"
    label, value = ("button-show-name", "public") if is_hidden else ("web-hide-name", "hidden")
    return {
        "title": say("page-top"),
        "chooser": visit.chooser(best.variant),
        "lists": [
            _list(say, of_the_day, best.daily, score_line, own),
            _list(say, say("top-wins"), best.wins, wins_words, own),
            _list(say, say("top-levels"), best.levels, climb_words, own),
        ],
        "note": plain(say("top-name-hidden")),
        "offer": turn.seat.game and offer(say(label), "set", key="name", value=value),
    }


async def standings(visit: Visit) -> Json:
    turn, say = visit.turn, visit.say
    if not turn.chat.is_group:
        return await top(visit)
    member = await rankings.member(turn)
    pages = {"now": _now, "weeks": _past_week, "titles": _titles}
    if member:
        pages["versus"] = _versus
    page = visit.query.read("page", str, "now")
    page = page if page in pages else "now"  # they may have left since
    action = "leave" if member else "join"
    return await pages[page](visit, member.id if member else None) | {
        "title": say("page-standings"),
        "tabs": {
            "value": page,
            "choices": {each: say("web-standings", page=each) for each in pages},
        },
        "note": plain(say("top-how-to-join")),
        "offer": None if visit.is_abroad else offer(say(f"button-{action}"), action),
    }


async def _now(visit: Visit, own: int | None) -> Json:
    say, found = visit.say, await rankings.group_rankings(visit.turn)
    today = [
        _list(
            say,
            say("top-daily", variant=say.game(variant)),
            _places((each.who, each.score) for each in found.today[variant]),
            score_line,
            own,
        )
        for variant in found.busiest
    ] or [_list(say, say("top-today"), {}, score_line, own)]
    week = say("top-week-of", variant=say.game(found.contest)) if found.contest else say("top-week")
    return {"lists": [_list(say, week, _places(found.week), week_figures, own), *today]}


async def _past_week(visit: Visit, own: int | None) -> Json:
    say, chosen = visit.say, visit.query.parse("monday", date.fromisoformat, None)
    week = await rankings.past_week(visit.turn, chosen)
    dates = f"{say.date(week.monday)} – {say.date(week.monday + timedelta(days=6))}"
    earlier, later = (monday and str(monday) for monday in (week.earlier, week.later))
    return {
        "paging": {"name": dates, "earlier": earlier, "later": later},
        "lists": [_list(say, "", week.table, week_figures, own)],
    }


async def _titles(visit: Visit, own: int | None) -> Json:
    say, titles = visit.say, _places(await rankings.titles(visit.turn))
    heading = say("web-weeks-won")
    return {"lists": [_list(say, heading, titles, lambda say, n: say("title-count", count=n), own)]}


async def _versus(visit: Visit, own: int | None) -> Json:
    say, duels = visit.say, (await rankings.head_to_head(visit.turn)).duels
    scores = _places((who, f"{won}–{lost}") for who, won, lost in duels)
    found = _list(say, say("web-duels"), scores, lambda _, score: score, own)
    return {"lists": [found | {"unranked": True}]}
