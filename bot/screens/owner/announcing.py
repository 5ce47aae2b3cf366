"""An announcement: as players get it, and as its owner previews and follows it."""

from dataclasses import replace
from html import escape
from textwrap import shorten

from bot.screens.owner.admin import Step, page, step_button
from bot.screens.owner.figures import counted
from bot.screens.screen import Identity, Screen, notice
from bot.services.owner.announcing import Draft
from language import Catalogue
from storage.owner.announcements import Announcement, State

ANOTHER_UNDER_WAY = "Another announcement is under way. Let it end, or cancel it: /admin announce"
_HOW = "Send <code>/admin announce</code> with your text after it. You see it before anyone else."
_BAR = 10


def announcement_screen(say: Catalogue, text: str, me: Identity) -> Screen:
    return notice(text)


def preview_screen(draft: Draft) -> Screen:
    """It goes under the announcement itself."""
    people = counted(draft.audience.people, "person", "people")
    to_all = f"Send to {people} and {counted(draft.audience.groups, 'group')}"
    rows = [
        [step_button(f"Send to {people}", Step.SEND, draft.id, "primary")],
        [step_button(to_all, Step.SEND_TO_ALL, draft.id)] * bool(draft.audience.groups),
        [step_button("Discard", Step.CANCEL, draft.id, "danger")],
    ]
    return Screen("<b>Preview</b>\nThis is how it will look. Nobody else has it yet.", rows)


def progress_screen(announcement: Announcement | None) -> Screen:
    if announcement is None or announcement.state == State.DRAFT:
        return page("Announce", [_HOW])
    id_, text, state, recipients, delivered, _, left = announcement
    lines = [f"<i>{escape(shorten(text, 120, placeholder='…'), quote=False)}</i>", ""]
    tally = f"Delivered to {delivered:,} of {counted(recipients, 'chat')}"
    if not left:
        title = "Announcement cancelled" if state == State.CANCELLED else "Announcement sent"
        missed = state != State.CANCELLED and delivered < recipients
        why = ["The others have blocked the bot, or did not answer."] * missed
        return page(title, [*lines, f"{tally}.", *why, "", _HOW])
    done = _BAR * (recipients - left) // recipients
    lines += ["▰" * done + "▱" * (_BAR - done), f"{tally}; {left:,} to go."]
    cancel = step_button("Cancel", Step.CANCEL, id_, "danger")
    if state == State.PAUSED:
        return page(
            "Announcement paused", lines, [[step_button("Resume", Step.RESUME, id_), cancel]]
        )
    row = [step_button("↻ Refresh", Step.PROGRESS, id_), step_button("Pause", Step.PAUSE, id_)]
    return page("Announcing", [*lines, "I will tell you when it ends."], [[*row, cancel]])


def report_screen(say: Catalogue, announcement: Announcement, me: Identity) -> Screen:
    return replace(progress_screen(announcement), rings=True)
