"""The real process under load, over HTTP, with Telegram's flood limits enforced.

The stand-in and the players run in this process, on the same cores as the bot.
"""

import asyncio
import gc
import tempfile
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from datetime import date
from pathlib import Path
from time import process_time

import click
import psutil

from benchmarks import stored_games
from benchmarks.crowd import Crowd, Sample
from benchmarks.process import BotProcess
from benchmarks.render import plain_png_save_seconds
from bot.demo.standin import StandIn
from engine.deals import opening
from render.marks import game_views

CHATS, MEAN_PAUSE, SLOW_CALL = 1000, 10, 0.15
STORED_GAMES = 100_000
WINDOWS = 3
MORE_CHATS = (1.5, 1.75, 2, 2.25, 2.5, 3)  # times as many
SATURATED_SECONDS = 1.0  # at p99


def percentile(seconds: Sequence[float], share: float) -> float:
    return sorted(seconds)[int(share * (len(seconds) - 1))] if seconds else float("nan")


def latency(seconds: Sequence[float]) -> str:
    return ", ".join(f"p{p} {percentile(seconds, p / 100) * 1000:.0f} ms" for p in (50, 99))


def cpu_seconds(bot: BotProcess) -> list[float]:
    """Spent so far by the bot, by the workers that draw and give quick hints, by those that yield
    to everything else or have ended, and by the stand-in with its players."""
    times = psutil.Process(bot.pid).cpu_times()
    spent = [times.user + times.system, 0, times.children_user + times.children_system]
    for worker in bot.children:
        with suppress(psutil.NoSuchProcess):
            spent[2 if worker.nice() else 1] += sum(worker.cpu_times()[:2])
    return [*spent, process_time()]


def megabytes(bot: BotProcess) -> float:
    total = 0
    for process in (psutil.Process(bot.pid), *bot.children):
        with suppress(psutil.NoSuchProcess):
            total += process.memory_info().rss
    return total / 1e6


def _plain_save_seconds() -> float:
    wins = stored_games.wins()
    games = (game_views(opening(win.variant, win.number), win.moves[:30]) for win in wins)
    return plain_png_save_seconds([view for views in games for view in views[::15]])


@asynccontextmanager
async def _serving(stored: int, chats: int) -> AsyncIterator[tuple[StandIn, BotProcess, Crowd]]:
    with tempfile.TemporaryDirectory() as folder:
        async with StandIn(cheap=True, flood_limits=True) as tg, BotProcess(tg, folder) as bot:
            fill, path = stored_games.fill, Path(bot.database)
            await asyncio.to_thread(fill, path, stored, date.today())
            print(f"{stored:,} stored games, {bot.database.stat().st_size / 1e6:.0f} MB:")
            await bot.start()
            crowd = Crowd(tg, MEAN_PAUSE)
            try:
                await crowd.grow_to(chats)
                await crowd.watch(MEAN_PAUSE)  # until caches are warm and the rate is steady
                gc.freeze()  # or pauses of this process would count as the bot's
                yield tg, bot, crowd
            finally:
                await crowd.leave()
                await bot.stop()


async def _measure(name: str, tg: StandIn, bot: BotProcess, crowd: Crowd, seconds: float) -> Sample:
    before, logged, memory = cpu_seconds(bot), len(bot.output), []
    watching = asyncio.create_task(crowd.watch(seconds))
    while not watching.done():
        memory.append(megabytes(bot))
        await asyncio.wait([watching], timeout=3)
    sample, spent = watching.result(), zip(before, cpu_seconds(bot), strict=True)
    own, prompt, slow, driver = ((end - start) / len(sample.all) * 1000 for start, end in spent)
    complaints = [line for line in bot.output[logged:].splitlines() if " INFO " not in line]
    errors = [*sample.errors, *tg.violations, *complaints]
    print(
        f"  {name}: {len(sample.all) / seconds:.0f} actions/s, {len(errors)} errors"
        f" {errors[:1] or ''}\n"
        f"    all {latency(sample.all)}; moves {latency(sample.moves)};"
        f" hints {latency(sample.hints)}; new deals {latency(sample.deals)}\n"
        f"    CPU an action: bot {own:.1f} ms, drawing and quick hints {prompt:.1f},"
        f" background workers {slow:.1f}, stand-in {driver:.1f}\n"
        "    memory with workers:"
        f" {memory[0]:.0f} MB at first, {memory[-1]:.0f} at the end, {max(memory):.0f} at most"
    )
    return sample


async def _run(chats: int, stored: int, seconds: float, quick: bool) -> None:
    async with _serving(stored, chats) as (tg, bot, crowd):
        for window in range(1, 2 if quick else WINDOWS + 1):
            await _measure(f"{chats} chats, window {window}", tg, bot, crowd, seconds)
        if quick:
            return
        tg.options.latency = SLOW_CALL
        await _measure(f"every call {SLOW_CALL * 1000:.0f} ms longer", tg, bot, crowd, seconds / 2)
        tg.options.latency = 0
        for more in (round(chats * times) for times in MORE_CHATS):
            await crowd.grow_to(more)
            sample = await _measure(f"{more} chats", tg, bot, crowd, seconds / 2)
            if percentile(sample.all, 0.99) > SATURATED_SECONDS:
                print(f"  saturated: p99 is over {SATURATED_SECONDS:g} s")
                break


@click.command()
@click.option("--chats", default=CHATS, help="How many play at first.")
@click.option("--stored", default=STORED_GAMES, help="How many finished games there are.")
@click.option("--seconds", default=30.0, help="How long a window lasts.")
@click.option("--quick", is_flag=True, help="Only the first window.")
def main(chats: int, stored: int, seconds: float, quick: bool) -> None:
    print(f"Baseline, Pillow's default RGB PNG save: {_plain_save_seconds() * 1000:.1f} ms of CPU")
    asyncio.run(_run(chats, stored, seconds, quick))


if __name__ == "__main__":
    main()
