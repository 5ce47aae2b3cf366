"""Visits the bot's screens in one language, through the stand-in. It taps by data, not by label."""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from bot.chat.screens import codec
from bot.chat.screens.screen import Op
from bot.demo.standin import StandIn
from bot.demo.standin.chats.chat import Chat
from bot.demo.standin.wire.messages import Message
from bot.demo.standin.wire.users import User
from engine.notation.records import Record
from tools.recorded_wins import recorded_wins

PLAYERS, GROUP = ("Ada", "Bo"), "Club"
_GAME = "scorpion-1suit"  # its deals are the quickest to find
_PLAYED = ("tripeaks", "scorpion", "spider-2suits", "yukon", "freecell", "klondike-3")
_HOUR = 3600
_MENUS = (
    "help", "help all", "help moves", "privacy", "language", "settings", "settings deals",
    "settings play", "settings picture", "timezone", "remind", "variants", "variants spider-4suits",
    "variants peaks", "stats", "top", "top wasp", "history", "calendar", "share", "more", "forget",
)  # fmt: skip
_MISTAKES = ("?", "c1:9 c2", "c1:1 c2", "kh 2h", "9c, 9c", "/new qqqqq", "/level 99", "/nope")


class Stop(NamedTuple):
    """A message or a toast, and what brought it up."""

    action: str
    message: Message | None = None
    toast: str = ""


@dataclass
class Tour:
    tg: StandIn
    wait: Callable[[float], Awaitable[None]]  # lets so many seconds pass, and the bot finish
    language: str
    stops: list[Stop] = field(default_factory=list)
    _chats: list[Chat] = field(default_factory=list)
    _seen: set[tuple[int, int, int]] = field(default_factory=set)

    async def run(self, *, every_game: bool) -> list[Stop]:
        ada, bo = (self.tg.user(name, language=self.language) for name in PLAYERS)
        alone = self.tg.private(ada)
        self._chats.append(alone)
        await self._send(alone, ada, "/start", "/undo", f"/rules {_GAME}", f"/level {_GAME}")
        await self._tap(alone, ada, Op.TAP, Op.UNDO, Op.HINT, Op.MORE, Op.LEVELS)
        await self._send(alone, ada, *_MISTAKES, "/solution", f"/daily {_GAME}")
        await self._tap(alone, ada, Op.MORE, Op.DAILIES)
        for record in recorded_wins():
            if every_game:
                await self._look_at(alone, ada, record)
            if record.variant.id in (_PLAYED if every_game else _PLAYED[:1]):
                await self._play(alone, ada, record)
        await self._send(alone, ada, *(f"/{menu}" for menu in _MENUS), "/stats")
        await self._tap(alone, ada, Op.TROPHIES)
        await self._send(alone, ada, "/puzzle")
        await self._tap(alone, ada, Op.PUZZLE)
        await self._send(alone, ada, "/history")
        await self._tap(alone, ada, Op.HISTORY)
        await self._share(ada)
        if every_game:
            await self._coach(alone, ada)
        await self._in_a_group(ada, bo, a_week=every_game)
        return self.stops

    async def _look_at(self, chat: Chat, user: User, record: Record) -> None:
        game, part = record.variant.id, record.moves[: len(record.moves) // 3]
        await self._send(chat, user, f"/rules {game}", f"/variants {game}")
        await self._load(chat, user, replace(record, moves=part), f"part of {game}")

    async def _play(self, chat: Chat, user: User, record: Record) -> None:
        game, part = record.variant.id, record.moves[: len(record.moves) // 2]
        await self._load(chat, user, replace(record, moves=part), f"half of {game}")
        await self._tap(chat, user, Op.TAP, Op.UNDO, Op.HINT)
        await self._send(chat, user, "/hint solver")
        await self._set(chat, user, "board text")
        await self._set(chat, user, "controls pick")
        await self._set(chat, user, "board picture")
        await self._set(chat, user, "controls tap")
        await self._load(chat, user, record, f"win of {game}")

    async def _coach(self, chat: Chat, user: User) -> None:
        await self._send(chat, user, "/replay", "/export", "/new scorpion 331", "deal", "/giveup")
        await self._tap(chat, user, Op.GIVEUP)
        await self._send(chat, user, "/review")
        await self._tap(chat, user, Op.REVIEW)
        await self._send(chat, user, "/new scorpion 331", "/solution watch", "/solution moves")
        await self._send(chat, user, "/share", "/new klondike 3", "/remind 18:30")

    async def _in_a_group(self, ada: User, bo: User, *, a_week: bool) -> None:
        group = self.tg.group(GROUP, members=[ada, bo], admins=[ada])
        group.add_bot(by=ada)
        await self.wait(0)
        self._chats.append(group)
        self._seen |= {(group.id, each.id, 0) for each in group.bot_messages}  # still in English
        await self._send(group, ada, f"/language {self.language}")
        await self._send(group, bo, "/start", f"/level {_GAME}")
        await self._tap(group, bo, Op.TAP)
        await self._send(
            group, ada, "/restart", "/more", "/settings", "/puzzle", f"/daily {_GAME}", "/top"
        )
        await self._tap(group, bo, Op.JOIN)
        await self._send(group, ada, "/remind 9", f"/race {_GAME}", "/top titles", "/top week")
        for _ in range(8 if a_week else 0):
            await self._note("a day later", 24 * _HOUR)

    async def _share(self, user: User) -> None:
        for result in (await self.tg.inline_query(user)).results:
            self.stops.append(Stop("inline", toast=result.text))

    async def _load(self, chat: Chat, user: User, record: Record, action: str) -> None:
        chat.send_document("game.txt", str(record).encode(), by=user)
        await self._note(action)

    async def _set(self, chat: Chat, user: User, setting: str) -> None:
        chat.send(f"/settings {setting.split()[0]}", by=user)
        await self.wait(0)
        await self._tap(chat, user, Op.SET, argument=setting)

    async def _send(self, chat: Chat, user: User, *texts: str) -> None:
        for text in texts:
            name, _, rest = text.partition(" ")
            chat.send(f"{name}@{self.tg.username} {rest}" if chat.id < 0 else text, by=user)
            await self._note(text)

    async def _tap(self, chat: Chat, user: User, *ops: Op, argument: str | None = None) -> None:
        """The newest button for each op, where there is one."""
        for op in ops:
            for message, data in _buttons(reversed(chat.bot_messages[-3:])):
                found = codec.decode(data)
                if found and found.press.op == op and argument in (None, found.press.argument):
                    tap = chat.tap_data(message, data, by=user)
                    await self._note(f"[{op} {found.press.argument}]")
                    self.stops += [Stop(f"[{op}]", toast=tap.toast)] if tap.toast else []
                    break

    async def _note(self, action: str, seconds: float = 0) -> None:
        await self.wait(seconds)
        for chat in self._chats:
            for message in chat.bot_messages:
                if (key := (chat.id, message.id, message.edits)) not in self._seen:
                    self._seen.add(key)
                    self.stops.append(Stop(action, message.snapshot()))


def _buttons(messages: Iterable[Message]) -> list[tuple[Message, str]]:
    return [(m, each.data) for m in messages for row in m.buttons for each in row if each.data]
