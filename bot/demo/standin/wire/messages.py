"""A message, as a test reads it and as the Bot API reports it."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from bot.demo.standin.wire import Json
from bot.demo.standin.wire.files import File
from bot.demo.standin.wire.keyboards import Button, Keyboard, keyboard_to_api
from bot.demo.standin.wire.texts import Text
from bot.demo.standin.wire.users import User


@dataclass(slots=True, eq=False, repr=False)
class Message:
    """Live: an edit changes this object. `snapshot` keeps how it looks now."""

    id: int
    chat: Json
    date: int
    sender: User
    from_bot: bool
    body: Text = field(default_factory=Text)
    file: File | None = None
    buttons: Keyboard = ()
    reply_to: Message | None = None
    topic: int | None = None
    thread: int | None = None
    extras: Json = field(default_factory=dict)
    """Further Bot API fields: a sticker, a service event, `via_bot`, `sender_chat`."""
    edits: int = 0
    edit_date: int | None = None
    deleted: bool = False
    answer_lost: bool = False
    """Whether the call that posted it was never answered, so the bot does not know its id."""

    @property
    def text(self) -> str:
        """The text or the caption, without markup."""
        return self.body.plain

    @property
    def html(self) -> str:
        return self.body.html

    @property
    def entities(self) -> tuple[Json, ...]:
        return self.body.entities

    @property
    def photo(self) -> bytes | None:
        return self._content("photo")

    @property
    def animation(self) -> bytes | None:
        return self._content("animation")

    @property
    def document(self) -> bytes | None:
        return self._content("document")

    @property
    def labels(self) -> list[str]:
        return [button.text for row in self.buttons for button in row]

    def button(self, label: str) -> Button:
        """The button with this label, else the only one whose label contains it."""
        buttons = [button for row in self.buttons for button in row]
        exact = [button for button in buttons if button.text == label]
        matches = exact or [button for button in buttons if label in button.text]
        if len(matches) != 1:
            raise AssertionError(f"{len(matches)} buttons match {label!r} on {self!r}")
        return matches[0]

    def snapshot(self) -> Message:
        return replace(self)

    def to_api(self, *, quoted: bool = False) -> Json:
        fields: Json = {
            "message_id": self.id,
            "from": self.sender.to_api(),
            "chat": self.chat,
            "date": self.date,
            **self.extras,
        }
        if self.file:
            fields.update(self.file.to_api())
        if self.text:
            fields["caption" if self.file else "text"] = self.text
        if self.entities:
            fields["caption_entities" if self.file else "entities"] = self.entities
        if self.buttons:
            fields["reply_markup"] = keyboard_to_api(self.buttons)
        if self.edit_date is not None:
            fields["edit_date"] = self.edit_date
        if self.topic or self.thread:
            fields["message_thread_id"] = self.topic or self.thread
        if self.topic:
            fields["is_topic_message"] = True
        if self.reply_to and not self.reply_to.deleted and not quoted:
            fields["reply_to_message"] = self.reply_to.to_api(quoted=True)
        return fields

    def __repr__(self) -> str:
        notes = [self.file.kind] if self.file else list(self.extras)
        if self.topic:
            notes.append(f"topic {self.topic}")
        if self.edits:
            notes.append(f"{self.edits} edits")
        about = f" ({', '.join(notes)})" if notes else ""
        rows = ("\n    " + " ".join(f"[{button.text}]" for button in row) for row in self.buttons)
        return f"#{self.id} {self.sender.first_name}{about}: {self.text!r}{''.join(rows)}"

    def _content(self, kind: str) -> bytes | None:
        return self.file.content if self.file and self.file.kind == kind else None
