"""/top, for the whole bot and for a group."""

from collections.abc import Iterable, Sequence

from bot.screens.screen import WAY_BACK, Op, Screen, button, in_rows
from bot.screens.words import counted, html_name, score_line
from bot.services.rankings import BotRankings, GroupRankings
from engine.variants import VARIANTS
from storage.models import Chat
from storage.standings import Entrant, Placing

_MEDALS = "🥇🥈🥉"


def ranked(rows: Iterable[tuple[Entrant, str]], limit: int, viewer: Chat | None = None) -> str:
    lines = []
    everyone = list(rows)
    for place, (who, figures) in enumerate(everyone[:limit]):
        name = "A player" if who.name is None else html_name(who.name)
        if viewer and who.chat_id == viewer.id:
            name = "<b>You</b>" if who.name is None else f"<b>{name}</b> (you)"
        lines.append(f"{_MEDALS[place] if place < 3 else f'{place + 1}.'} {name}: {figures}")
    if len(everyone) > limit:
        lines.append(f"and {len(everyone) - limit} more")
    return "\n".join(lines) or "Nobody yet."


def scored(placings: Sequence[Placing]) -> list[tuple[Entrant, str]]:
    return [(who, score_line(score)) for who, score in placings]


def bot_top_screen(top: BotRankings, viewer: Chat) -> Screen:
    sections = {
        "Most wins": [(row.who, counted(row.figure, "win")) for row in top.wins],
        f"Today's {top.variant.name} daily": scored(top.daily),
        "Highest level": [
            (row.who, f"{row.figure} in {row.variant.name}") for row in top.levels if row.variant
        ],
    }
    parts = [f"<b>{name}</b>\n{ranked(rows, len(rows), viewer)}" for name, rows in sections.items()]
    others = (button(f"📅 {v.name}", Op.TOP, v.id) for v in VARIANTS.values() if v != top.variant)
    rows = in_rows(others, 2)
    if viewer.settings.name != "public":
        parts.append("<i>Others see your name here only if you opt in.</i>")
        rows.append([button("Show my name", Op.SET, "name public")])
    return Screen("\n\n".join(parts), [*rows, WAY_BACK])


def group_top_screen(top: GroupRankings) -> Screen:
    limit = 10 if len(top.today) <= 2 else 3  # seven variants must fit one message
    parts = [
        f"<b>Today's {variant.name} daily</b>\n{ranked(scored(placings), limit)}"
        for variant, placings in top.today.items()
    ] or ["<b>Today</b>\nNobody yet."]
    week = (
        (row.who, f"{counted(row.days, 'day')} · {row.total.moves + row.total.undos} moves + undos")
        for row in top.week
    )
    parts.append(f"<b>This week</b>\n{ranked(week, 10)}")
    parts.append("<i>To be listed, tap Play on my own on a daily card, or share a result here.</i>")
    return Screen("\n\n".join(parts), [[button("📅 Daily", Op.DAILY)], WAY_BACK])
