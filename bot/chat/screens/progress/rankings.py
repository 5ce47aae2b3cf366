"""/top, for the whole bot and for a group; and joining and leaving a group's standings."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from bot.chat.screens.menus.picker import Purpose
from bot.chat.screens.screen import Button, Op, Screen, Surface, button, op_button, way_back
from bot.services.company.groups import Invitation
from bot.services.progress.rankings import BotRankings, GroupRankings, Ranking
from bot.wording.rankings import climb_words, entrant_name, week_figures, wins_words
from bot.wording.words import person, score_line
from engine.model.position import Variant
from language import Catalogue
from language.emphasis import bold
from storage.models import Chat
from storage.progress.standings import Entrant

T = TypeVar("T")
_MEDALS = "🥇🥈🥉"
_MOST_DAILIES = 4
WEEK, TITLES, VERSUS = "week", "titles", "versus"  # the further pages of a group's /top


def medal(place: int) -> str:
    return _MEDALS[place - 1] if place <= len(_MEDALS) else f"{place}."


def ranked(
    say: Catalogue, ranking: Ranking[T], words: Callable[[Catalogue, T], str], you: int = 0
) -> str:
    lines = []
    for place, (who, figure) in sorted(ranking.items()):
        name = entrant_name(say, who, you)
        if place > 1 and place - 1 not in ranking:
            lines.append("…")
        lines.append(f"{medal(place)} {name}: {words(say, figure)}")
    return "\n".join(lines) or say("nobody-yet")


def shortlist(
    say: Catalogue,
    rows: Sequence[tuple[Entrant, T]],
    words: Callable[[Catalogue, T], str],
    limit: int,
    viewer_id: int | None = None,
) -> str:
    """The first few of a group's rows, and the viewer's."""
    shown = {n: row for n, row in enumerate(rows, 1) if n <= limit or row[0].chat_id == viewer_id}
    text, left_out = ranked(say, shown, words), len(rows) - len(shown)
    return f"{text}\n{say('more-entrants', count=left_out)}" if left_out else text


def bot_top_screen(say: Catalogue, top: BotRankings, viewer: Chat, *, alone: bool) -> Screen:
    parts = [
        f"{say('top-wins')}\n{ranked(say, top.wins, wins_words, viewer.id)}",
        say("top-daily", variant=say.game(top.variant))
        + f"\n{ranked(say, top.daily, score_line, viewer.id)}",
        f"{say('top-levels')}\n{ranked(say, top.levels, climb_words, viewer.id)}",
    ]
    if alone:
        parts.insert(0, f"🥇 {bold(say.game(top.variant))}")
    rows = [[Purpose(Op.TOP).browse(say("button-top-by-game"))]]
    if viewer.settings.name != "public":
        parts.append(say("top-name-hidden"))
        rows.append([button(say("button-show-name"), Op.SET, "name public")])
    return Screen("\n\n".join(parts), [*rows, way_back(say)])


def group_top_screen(say: Catalogue, top: GroupRankings, only: Variant | None) -> Screen:
    """Of today's dailies, the one asked for, or else those with the most winners."""
    busiest = top.busiest
    shown = [only] if only else busiest[:_MOST_DAILIES]
    scores = {variant: [each[:2] for each in field] for variant, field in top.today.items()}
    limit = 10 if len(shown) <= 2 else 3
    parts = [
        say("top-daily", variant=say.game(variant))
        + f"\n{shortlist(say, scores.get(variant, []), score_line, limit, top.viewer_id)}"
        for variant in shown
    ] or [f"{say('top-today')}\n{say('nobody-yet')}"]
    dailies = [op_button(say, Op.DAILY, only.id if only else "")]
    if others := [say.game(variant) for variant in busiest if variant not in shown]:
        parts.append(say("top-other-dailies", variants=say.listed(others)))
        dailies.append(Purpose(Op.TOP).browse(say("button-top-by-game")))
    week = say("top-week-of", variant=say.game(top.contest)) if top.contest else say("top-week")
    parts.append(f"{week}\n{shortlist(say, top.week, week_figures, 10, top.viewer_id)}")
    parts.append(say("top-how-to-join"))
    pages = ("button-past-weeks", WEEK), ("button-titles", TITLES), ("button-versus", VERSUS)
    further = [button(say(key), Op.TOP, page) for key, page in pages]
    rows = [join_or_leave(say), further, dailies, way_back(say)]
    return Screen("\n\n".join(parts), rows)


def join_or_leave(say: Catalogue) -> list[Button]:
    return [op_button(say, Op.JOIN), op_button(say, Op.LEAVE)]


def invitation_screen(say: Catalogue, invitation: Invitation) -> Screen:
    title = invitation.title and person(say, invitation.title)
    text = say("standings-invitation-to", group=title) if title else say("standings-invitation")
    return Screen(text, [[op_button(say, Op.JOIN, invitation.token)]], Surface.KEPT)


def joined_screen(say: Catalogue, token: str) -> Screen:
    return Screen(
        say("standings-joined-by-link"), [[op_button(say, Op.LEAVE, token)]], Surface.KEPT
    )


def standings_notice(say: Catalogue) -> Screen:
    return Screen(
        say("standings-notice"), [[button(say("button-leave-all"), Op.LEAVE)]], Surface.KEPT
    )
