"""/admin: the overview, and what lies behind its buttons."""

from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum, auto
from functools import partial

from bot.chat.screens.screen import Button, Op, Rows, Screen, button, in_rows
from bot.owner import figures
from bot.owner.admin.chart import Bar, draw_usage
from language.emphasis import bold, code, italic, marked
from storage.operations.usage import Usage

MOST_LISTED = 20
IS_AN_OWNER = "An owner cannot be blocked. Take them out of OWNER_IDS first."
ID_NEEDED = "That takes one numeric id, such as /admin block 123456789. A group's starts with -."
USAGE = "I know /admin, /admin announce TEXT, /admin block ID and /admin unblock ID."
_HOW_TO_BLOCK = marked(
    "<code>/admin block ID</code> shuts out a person or a group, until"
    " <code>/admin unblock ID</code>. Their games are kept."
)


class AdminRequest(StrEnum):
    """The first word after /admin, or of a button's argument."""

    OVERVIEW = ""
    GAMES = auto()
    ERRORS = auto()
    BLOCKS = auto()
    BLOCK = auto()
    UNBLOCK = auto()
    ANNOUNCE = auto()
    SEND = auto()  # this and those below name an announcement
    SEND_TO_ALL = auto()
    PROGRESS = auto()
    PAUSE = auto()
    RESUME = auto()
    CANCEL = auto()


def step_button(
    label: str, step: AdminRequest, id_: object = "", style: str | None = None
) -> Button:
    return button(label, Op.ADMIN, f"{step} {id_}".strip(), style)


def page(title: str, lines: Iterable[str], rows: Rows = ()) -> Screen:
    text = "\n".join([bold(title), *lines])
    return Screen(text, [*rows, [step_button("‹ Overview", AdminRequest.OVERVIEW)]])


def overview(usage: Usage, health: Mapping[str, bool]) -> Screen:
    failing = [f"⚠️ {bold(f'Failing: {part}')}" for part, works in health.items() if not works]
    lines = [*failing, *figures.totals(usage), *figures.returns(usage), *figures.service(usage)]
    today = usage.days[-1].players
    headlines = [
        ("player today" if today == 1 else "players today", today),
        ("in 7 days", usage.players_in_7_days),
        ("in 28 days", usage.players_in_28_days),
    ]
    days = [(each.day, Bar(each.players, each.new)) for each in usage.days]
    games = [(figures.variant_name(id_), Bar(t.games, t.wins)) for id_, t in usage.variants.items()]
    steps = (AdminRequest.GAMES, AdminRequest.ERRORS, AdminRequest.BLOCKS, AdminRequest.ANNOUNCE)
    buttons = [step_button(step.title(), step) for step in steps]
    return Screen(
        "\n".join(lines),
        in_rows([*buttons, step_button("↻ Refresh", AdminRequest.OVERVIEW)], 3),
        picture=partial(draw_usage, headlines, days, games),
        without_picture=lambda: "\n".join(figures.activity(usage)),
    )


def games_screen(usage: Usage) -> Screen:
    lines = figures.variants(usage)
    return page("Games dealt, of all time", lines or ["None yet."])


def errors_screen(usage: Usage) -> Screen:
    lines = [line[:150] for line in figures.errors(usage)[:MOST_LISTED]]
    note = ["", "The log has the times, chats and causes."]
    return page("Errors in the last 24 hours", [*lines, *note] if lines else ["None."])


def blocks_screen(
    blocked: Sequence[int], busiest: Sequence[tuple[int, int]], news: str = ""
) -> Screen:
    """`busiest` holds ids, each with its number of actions."""
    newest = blocked[: -MOST_LISTED - 1 : -1]
    lines = [news] if news else []
    lines += [f"{_kind(id_)} {code(id_)}" for id_ in newest]
    if len(blocked) > len(newest):
        lines.append(f"and {len(blocked) - len(newest):,} earlier")
    if busiest:
        lines += ["", bold("Busiest today")]
        lines += [
            f"{_kind(id_)} {code(id_)}: {figures.counted(count, 'action')}"
            for id_, count in busiest
        ]
    buttons = [step_button(f"Unblock {id_}", AdminRequest.UNBLOCK, id_) for id_ in newest]
    return page(f"Blocked: {len(blocked):,}", [*lines, "", _HOW_TO_BLOCK], in_rows(buttons, 1))


def block_news(id_: int, blocked: bool, was_blocked: bool) -> str:
    if blocked == was_blocked:
        return italic(f"{id_} was {'blocked already' if blocked else 'not blocked'}.")
    return italic(f"{id_} is now {'blocked' if blocked else 'let in again'}.")


def _kind(telegram_id: int) -> str:
    return "Person" if telegram_id > 0 else "Group"
