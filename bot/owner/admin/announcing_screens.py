"""An announcement: as players get it, and as its owner previews and follows it."""

from dataclasses import replace
from textwrap import shorten

from bot.chat.screens.screen import Screen, notice
from bot.owner.admin.announcing import Draft
from bot.owner.admin.screens import AdminRequest, page, step_button
from bot.owner.figures import counted
from bot.wording.links import Identity
from language import Catalogue
from language.emphasis import bold, code, italic, plain
from storage.operations.announcements import Announcement, State

ANOTHER_UNDER_WAY = "Another announcement is under way. Let it end, or cancel it: /admin announce"
_HOW = f"Send {code('/admin announce')} with your text after it. You see it before anyone else."
_BAR = 10


def announcement_screen(say: Catalogue, text: str, me: Identity) -> Screen:
    return notice(text)


def preview_screen(draft: Draft) -> Screen:
    """It goes under the announcement itself."""
    people = counted(draft.audience.people, "person", "people")
    to_all = f"Send to {people} and {counted(draft.audience.groups, 'group')}"
    rows = [
        [step_button(f"Send to {people}", AdminRequest.SEND, draft.id, "primary")],
        [step_button(to_all, AdminRequest.SEND_TO_ALL, draft.id)] if draft.audience.groups else [],
        [step_button("Discard", AdminRequest.CANCEL, draft.id, "danger")],
    ]
    return Screen(f"{bold('Preview')}\nThis is how it will look. Nobody else has it yet.", rows)


def progress_screen(announcement: Announcement | None) -> Screen:
    if announcement is None or announcement.state == State.DRAFT:
        return page("Announce", [_HOW])
    id_, text, state, recipients, delivered, _, left = announcement
    lines = [italic(shorten(plain(text), 120, placeholder="…")), ""]
    tally = f"Delivered to {delivered:,} of {counted(recipients, 'chat')}"
    if not left:
        title = "Announcement cancelled" if state == State.CANCELLED else "Announcement sent"
        missed = state != State.CANCELLED and delivered < recipients
        why = ["The others have blocked the bot, or did not answer."] if missed else []
        return page(title, [*lines, f"{tally}.", *why, "", _HOW])
    done = _BAR * (recipients - left) // recipients
    lines += ["▰" * done + "▱" * (_BAR - done), f"{tally}; {left:,} to go."]
    cancel = step_button("Cancel", AdminRequest.CANCEL, id_, "danger")
    if state == State.PAUSED:
        return page(
            "Announcement paused",
            lines,
            [[step_button("Resume", AdminRequest.RESUME, id_), cancel]],
        )
    row = [
        step_button("↻ Refresh", AdminRequest.PROGRESS, id_),
        step_button("Pause", AdminRequest.PAUSE, id_),
    ]
    return page("Announcing", [*lines, "I will tell you when it ends."], [[*row, cancel]])


def report_screen(say: Catalogue, announcement: Announcement, me: Identity) -> Screen:
    return replace(progress_screen(announcement), rings=True)
