"""How long one person's heaviest requests keep other chats waiting, in the real process.

Thirty other chats tap in turn, twenty times a second. Their slowest tap during each request stands
beside their slowest while nobody else does anything.
"""

import asyncio
import subprocess
import sys
import tempfile
from collections.abc import Awaitable, Callable, Iterator
from contextlib import ExitStack, contextmanager
from datetime import date
from itertools import cycle, islice
from time import perf_counter

import click

from benchmarks import stored_games
from benchmarks.process import BotProcess, until
from bot.demo.standin import Message, PrivateChat, StandIn
from engine.deals import opening
from engine.notation.records import MAX_GAME_MOVES, Record
from engine.rules import legal_moves, play
from engine.variants import VARIANTS

NEIGHBOURS, TAPS_A_SECOND = 30, 20
PATIENCE = 120


def longest_record() -> Record:
    """A game of Spider in which one card goes to and fro until the limit."""
    variant = VARIANTS["spider-2suits"]
    for number in range(1, 100):
        start = opening(variant, number)
        for first in legal_moves(start):
            here = play(start, first)
            for there in legal_moves(here):
                away = play(here, there)
                for back in legal_moves(away):
                    if play(away, back) == here:
                        rest = islice(cycle((there, back)), MAX_GAME_MOVES - 3)
                        return Record(variant, number, (first, *rest))
    raise LookupError


class Neighbours:
    def __init__(self, tg: StandIn) -> None:
        self._chats = [tg.private(tg.user("Neighbour")) for _ in range(NEIGHBOURS)]
        self._boards: list[Message] = []

    async def sit_down(self) -> None:
        for chat in self._chats:
            chat.send("/new scorpion 331")
            self._boards.append(await chat.wait_for_message("Moves 0", timeout=PATIENCE))

    async def slowest_during(self, work: Awaitable[object]) -> float:
        working, taps = asyncio.ensure_future(work), {}
        seconds: list[float] = []
        for seat in cycle(range(NEIGHBOURS)):
            if working.done():
                break
            if seat not in taps or taps[seat].done():
                taps[seat] = asyncio.create_task(self._tap(seat, seconds))
            await asyncio.sleep(1 / TAPS_A_SECOND)
        await asyncio.gather(working, *taps.values())
        await asyncio.sleep(1.1)  # so that no chat's own pacing counts
        return max(seconds)

    async def _tap(self, seat: int, seconds: list[float]) -> None:
        chat, board = self._chats[seat], self._boards[seat]
        edits, start = board.edits, perf_counter()
        chat.tap(board, "Undo" if "Moves 1" in board.text else "A♠ → 2♠")
        await chat.wait_for(lambda: board.edits > edits, timeout=PATIENCE)
        seconds.append(perf_counter() - start)


async def answered(chat: PrivateChat, ask: Callable[[], Message]) -> Message:
    return await chat.wait_for_message(after=ask(), timeout=PATIENCE)


async def _stalls(tg: StandIn, bot: BotProcess) -> None:
    others = Neighbours(tg)
    await others.sit_down()
    chat = tg.private(tg.user("Heavy", id=stored_games.FIRST_PLAYER, language="es"))

    async def report(name: str, work: Awaitable[object]) -> None:
        start = perf_counter()
        slowest = await others.slowest_during(work)
        print(f"  {name}: {slowest * 1000:.0f} ms, in {perf_counter() - start - 1.1:.1f} s")

    def send(text: str) -> Awaitable[Message]:
        return answered(chat, lambda: chat.send(text))

    def upload(text: str) -> Awaitable[Message]:
        return answered(chat, lambda: chat.send_document("game.txt", text.encode()))

    async def flood() -> None:
        for _ in range(10):
            chat.send("as " * 1360)
        await asyncio.sleep(3)

    async def forget() -> None:
        question = await send("/forget")
        chat.tap(question, question.buttons[0][0])
        await chat.wait_for(lambda: question.edits, timeout=PATIENCE)

    await report("baseline, nobody else", asyncio.sleep(5))
    await send("/new freecell 1")
    await report("ten messages of 1,360 words, in Spanish", flood())
    await asyncio.sleep(8)  # their answers are paced
    await report("a record of 990 kB that expands", upload("\ufdfa" * 330_000))
    await report("a record of 5,000 moves", upload(str(longest_record())))
    for command in "/undo all", "/redo all", "/export", "/hint", "/replay", "/rewind", "/redo all":
        await report(f"{command} in that game", send(command))
    await send("/new wasp 5")
    await bot.stop()
    bot.sql("UPDATE games SET acted_at = 1 WHERE stored_moves > 4000")
    await bot.start()
    await until(lambda: not bot.sql("SELECT 1 FROM moves WHERE ply > 4000"))
    await others.slowest_during(asyncio.sleep(2))
    await report("/resume of that game, packed", send("/resume"))
    ((games,),) = bot.sql("SELECT count(*) FROM games WHERE chat_id = 1")
    await report(f"/forget, of {games:,} games", forget())


@contextmanager
def busy_processes(count: int) -> Iterator[None]:
    with ExitStack() as stack:
        for _ in range(count):
            process = stack.enter_context(subprocess.Popen([sys.executable, "-c", "while 1: 0"]))
            stack.callback(process.kill)
        yield


async def _waits(tg: StandIn) -> None:
    chat = tg.private(tg.user("Patient"))
    for busy in 0, 2:
        with busy_processes(busy):
            waits: dict[str, list[float]] = {}
            for number in range(1, 5):
                for text in f"/new spider-4suits {number + 10 * busy}", "deal", "deal", "deal":
                    await answered(chat, lambda text=text: chat.send(text))
                for text in "/hint", "/solution", "/replay", "/rewind":
                    await asyncio.sleep(3)  # so that the chat's own pacing does not count
                    start = perf_counter()
                    await answered(chat, lambda text=text: chat.send(text))
                    waits.setdefault(text, []).append(perf_counter() - start)
        slowest = ", ".join(f"{text} {max(seconds):.1f} s" for text, seconds in waits.items())
        print(f"  beside {busy} busy processes: {slowest}")


async def _run(stored: int, part: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        async with StandIn(cheap=True) as tg, BotProcess(tg, folder) as bot:
            await asyncio.to_thread(stored_games.fill, bot.database, stored, date.today())
            await bot.start()
            if part != "waits":
                print(f"Other chats' slowest tap, at {bot.database.stat().st_size / 1e6:.0f} MB:")
                await _stalls(tg, bot)
            if part != "stalls":
                print("The slowest answer in four games of Spider 4 Suits:")
                await _waits(tg)
            await bot.stop()


@click.command()
@click.option("--stored", default=320_000, help="How many finished games there are.")
@click.option("--only", type=click.Choice(["stalls", "waits"]))
def main(stored: int, only: str) -> None:
    asyncio.run(_run(stored, only))


if __name__ == "__main__":
    main()
