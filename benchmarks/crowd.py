"""Many players at once, in every variant, through the stand-in."""

import asyncio
import random
from dataclasses import dataclass, field
from time import perf_counter

from bot.demo.standin import Button, Message, PrivateChat, StandIn
from engine.dealer import Kind
from engine.shipped import shipped_numbers
from engine.variants import VARIANTS

HINT_SHARE = 1 / 20
UNDO_SHARE = 1 / 20
PATIENCE = 30


@dataclass
class Sample:
    """Seconds from tap to new board."""

    moves: list[float] = field(default_factory=list)
    hints: list[float] = field(default_factory=list)
    deals: list[float] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)

    @property
    def all(self) -> list[float]:
        return self.moves + self.hints + self.deals


class Crowd:
    def __init__(self, tg: StandIn, mean_pause: float) -> None:
        self._tg, self.mean_pause = tg, mean_pause
        self._players: list[asyncio.Task[None]] = []
        self.sample = Sample()

    async def grow_to(self, chats: int, a_second: float = 40) -> None:
        while (number := len(self._players)) < chats:
            chat = self._tg.private(self._tg.user(f"Player {number}"))
            self._players.append(asyncio.create_task(self._play(chat, number)))
            await asyncio.sleep(1 / a_second)

    async def watch(self, seconds: float) -> Sample:
        self.sample = sample = Sample()
        await asyncio.sleep(seconds)
        self.sample = Sample()
        return sample

    async def leave(self) -> None:
        for player in self._players:
            player.cancel()
        for outcome in await asyncio.gather(*self._players, return_exceptions=True):
            if isinstance(outcome, Exception):
                raise outcome

    async def _play(self, chat: PrivateChat, number: int) -> None:
        chance = random.Random(number)
        variant = list(VARIANTS.values())[number % len(VARIANTS)]
        # With no shipped deals, a whole crowd would begin by queuing for the solver.
        chat.send(
            f"/new {variant.id}{'' if shipped_numbers(variant, Kind.WINNABLE) else ' random'}"
        )
        board = await chat.wait_for_message("Moves 0", timeout=PATIENCE)
        while True:
            await asyncio.sleep(chance.expovariate(1 / self.mean_pause))
            board = await self._tap(chat, board, _choose(board, chance))

    async def _tap(self, chat: PrivateChat, board: Message, button: Button) -> Message:
        """Returns the board, which may be a new message."""

        def changed() -> Message | None:
            newest = next(filter(_is_board, reversed(chat.messages)), None)
            return newest if newest is not board or board.edits > edits else None

        edits, start = board.edits, perf_counter()
        tap = chat.tap(board, button)
        try:
            shown = await chat.wait_for(changed, timeout=PATIENCE)
        except AssertionError:
            self.sample.errors.append(f"no board after {button.text}: {tap.toast}")
            return board
        kinds = {"hint": self.sample.hints, "new": self.sample.deals}
        kinds.get(_op(button), self.sample.moves).append(perf_counter() - start)
        return shown


def _is_board(message: Message) -> bool:
    return any((button.data or "").startswith("1b") for row in message.buttons for button in row)


def _op(button: Button) -> str:
    return button.data.split(":")[3] if button.data else ""


def _choose(board: Message, chance: random.Random) -> Button:
    """A hint is followed, and a move is the likelier the higher it is listed."""
    buttons = [button for row in board.buttons for button in row]
    by_op = {_op(button): button for button in reversed(buttons)}
    for op in ("finish", "new"):  # these are offered only once a game is decided
        if op in by_op:
            return by_op[op]
    moves = [button for button in buttons if _op(button) in ("tap", "put", "fill", "deal")]
    if moves and "💡" in board.text:
        return moves[0]
    roll = chance.random()
    if "hint" in by_op and roll < HINT_SHARE:
        return by_op["hint"]
    if not moves or (roll > 1 - UNDO_SHARE and "Moves 0" not in board.text):
        return by_op.get("cancel") or by_op["undo"]
    return chance.choices(moves, [2.0**-place for place in range(len(moves))])[0]
