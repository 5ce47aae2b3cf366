"""/top, for the whole bot and for a group."""

from collections.abc import Iterable, Sequence

from bot.screens.screen import Op, Screen, button, in_rows, op_button, way_back
from bot.screens.words import html_name, score_line
from bot.services.progress.rankings import BotRankings, GroupRankings
from engine.variants import VARIANTS
from language import Catalogue
from storage.models import Chat
from storage.standings import Entrant, Placing

_MEDALS = "🥇🥈🥉"


def ranked(
    say: Catalogue, rows: Iterable[tuple[Entrant, str]], limit: int, viewer: Chat | None = None
) -> str:
    lines = []
    everyone = list(rows)
    for place, (who, figures) in enumerate(everyone[:limit]):
        name = say("a-player") if who.name is None else html_name(say, who.name)
        if viewer and who.chat_id == viewer.id:
            name = say("you") if who.name is None else say("you-by-name", name=name)
        lines.append(f"{_MEDALS[place] if place < 3 else f'{place + 1}.'} {name}: {figures}")
    if len(everyone) > limit:
        lines.append(say("more-entrants", count=len(everyone) - limit))
    return "\n".join(lines) or say("nobody-yet")


def scored(say: Catalogue, placings: Sequence[Placing]) -> list[tuple[Entrant, str]]:
    return [(who, score_line(say, score)) for who, score in placings]


def bot_top_screen(say: Catalogue, top: BotRankings, viewer: Chat) -> Screen:
    sections = {
        say("top-wins"): [(row.who, say("wins", count=row.figure)) for row in top.wins],
        say("top-daily", variant=top.variant.name): scored(say, top.daily),
        say("top-levels"): [
            (row.who, say("level-in", level=row.figure, variant=row.variant.name))
            for row in top.levels
            if row.variant
        ],
    }
    parts = [f"{name}\n{ranked(say, rows, len(rows), viewer)}" for name, rows in sections.items()]
    others = (button(f"📅 {v.name}", Op.TOP, v.id) for v in VARIANTS.values() if v != top.variant)
    rows = in_rows(others, 2)
    if viewer.settings.name != "public":
        parts.append(say("top-name-hidden"))
        rows.append([button(say("button-show-name"), Op.SET, "name public")])
    return Screen("\n\n".join(parts), [*rows, way_back(say)])


def group_top_screen(say: Catalogue, top: GroupRankings) -> Screen:
    limit = 10 if len(top.today) <= 2 else 3  # seven variants must fit one message
    parts = [
        f"{say('top-daily', variant=variant.name)}\n{ranked(say, scored(say, placings), limit)}"
        for variant, placings in top.today.items()
    ] or [f"{say('top-today')}\n{say('nobody-yet')}"]
    week = (
        (row.who, say("week-figures", days=row.days, effort=row.total.moves + row.total.undos))
        for row in top.week
    )
    parts += [f"{say('top-week')}\n{ranked(say, week, 10)}", say("top-how-to-join")]
    return Screen("\n\n".join(parts), [[op_button(say, Op.DAILY)], way_back(say)])
