"""A group's standings over time: leads, champions, past weeks, titles and head-to-head."""

from datetime import date, timedelta

from bot.chat.screens.progress.rankings import TITLES, WEEK, ranked, shortlist
from bot.chat.screens.screen import Button, Op, Screen, Surface, button, op_button
from bot.services.progress.rankings import DUELS, HeadToHead, PastWeek
from bot.services.schedule.rivalry import Crowning, Lead
from bot.wording.links import Identity
from bot.wording.rankings import week_figures
from bot.wording.words import person, score_line
from language import Catalogue
from storage.progress.standings import Entrant

_MOST_ROWS = 15


def _name(say: Catalogue, who: Entrant) -> str:
    return person(say, who.name or "")


def _dates(say: Catalogue, monday: date) -> dict[str, str]:
    return {"first": say.date(monday), "last": say.date(monday + timedelta(days=6))}


def _back(say: Catalogue) -> list[Button]:
    return [op_button(say, Op.BOARD), op_button(say, Op.TOP)]


def lead_screen(say: Catalogue, lead: Lead, me: Identity) -> Screen:
    text = say(
        "lead-taken" if lead.overtaken else "lead-first",
        name=_name(say, lead.leader.who),
        other=_name(say, lead.overtaken) if lead.overtaken else "",
        variant=say.game(lead.post.variant),
        score=score_line(say, lead.leader.score),
    )
    return Screen(text, surface=Surface.KEPT, rings=lead.by_day)


def champion_screen(say: Catalogue, week: Crowning, me: Identity) -> Screen:
    name, table = _name(say, week.table[0][0]), shortlist(say, week.table, week_figures, 3)
    text = say("champion", name=name, titles=week.titles, table=table, **_dates(say, week.monday))
    row = [button(say("button-titles"), Op.TOP, TITLES), op_button(say, Op.DAILY)]
    return Screen(text, [row], Surface.KEPT, rings=True, topic=week.topic)


def past_week_screen(say: Catalogue, week: PastWeek) -> Screen:
    shown = dict(sorted(week.table.items())[:_MOST_ROWS])
    table = ranked(say, shown, week_figures) if shown else say("week-empty")
    if left_out := len(week.table) - len(shown):
        table += f"\n{say('more-entrants', count=left_out)}"
    text = say("past-week", table=table, **_dates(say, week.monday))
    paging = [
        button(label.format(say.date(monday)), Op.TOP, f"{WEEK} {monday}")
        for label, monday in (("‹ {}", week.earlier), ("{} ›", week.later))
        if monday
    ]
    return Screen(text, [paging, _back(say)])


def titles_screen(say: Catalogue, titles: list[tuple[Entrant, int]]) -> Screen:
    table = shortlist(say, titles, lambda say, count: say("title-count", count=count), _MOST_ROWS)
    return Screen(say("titles", table=table), [_back(say)])


def head_to_head_screen(say: Catalogue, facts: HeadToHead) -> Screen:
    lines = [
        say("duel", name=_name(say, who), won=won, lost=lost)
        for who, won, lost in facts.duels[:_MOST_ROWS]
    ]
    table = "\n".join(lines) or say("no-duels")
    text = say("head-to-head", name=person(say, facts.name), table=table, count=DUELS)
    return Screen(text, [_back(say)])
