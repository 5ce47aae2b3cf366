"""How long /stats, /top and /variants take, with a million finished games beside a thousand."""

import asyncio
import tempfile
from collections.abc import Awaitable, Callable
from datetime import UTC, date, datetime, time
from pathlib import Path
from statistics import median
from time import perf_counter

from benchmarks import stored_games
from bot.chat.screens.menus.picker import Purpose, games_of, group_screen
from bot.chat.screens.menus.variants import overview
from bot.chat.screens.progress.rankings import bot_top_screen, group_top_screen
from bot.chat.screens.progress.stats import stats_screen
from bot.chat.screens.screen import Op, Screen
from bot.services.progress.achievements import load_achievements
from bot.services.progress.rankings import bot_rankings, group_rankings
from bot.services.progress.variant_figures import load_overview
from bot.services.service import Service
from bot.services.turn import Actor, TableId, Turn
from bot.services.workers.pool import Workers
from engine.variants import SCORPION
from language import ENGLISH, catalogue
from storage.database import open_database

SIZES = (1_000, 1_000_000)
RUNS = 20
SUNDAY = date(2026, 3, 15)  # when a week's ranking has most to add up


SAY = catalogue(ENGLISH)


async def _stats(turn: Turn) -> Screen:
    return stats_screen(SAY, await load_achievements(turn), is_group=False, current=SCORPION)


async def _top(turn: Turn) -> Screen:
    return bot_top_screen(SAY, await bot_rankings(turn, SCORPION), turn.chat)


async def _group_top(turn: Turn) -> Screen:
    return group_top_screen(SAY, await group_rankings(turn), None)


async def _variants(turn: Turn) -> Screen:
    """The longest of its pages."""
    figures = await load_overview(turn, games_of("medium"))
    lines = [overview(SAY, *each, "medium") for each in figures.items()]
    return group_screen(SAY, Purpose(Op.VARIANTS), "medium", lines)


SCREENS: dict[str, tuple[Callable[[Turn], Awaitable[Screen]], int]] = {
    "/stats, a usual player": (_stats, stored_games.FIRST_PLAYER + 1),
    "/stats, one with 2% of all games": (_stats, stored_games.FIRST_PLAYER),
    "/top": (_top, stored_games.FIRST_PLAYER),
    f"/top, a group of {stored_games.GROUP_MEMBERS}": (_group_top, stored_games.GROUP),
    "/variants": (_variants, stored_games.FIRST_PLAYER),
}


async def _measure(path: Path) -> None:
    noon = datetime.combine(SUNDAY, time(12), UTC)
    async with open_database(path) as database:
        service = Service(database, Workers(), noon.timestamp, UTC)
        for name, (build, telegram_id) in SCREENS.items():
            times = []
            for _ in range(RUNS):
                start = perf_counter()
                async with service.turn(TableId(telegram_id), Actor(telegram_id, "Player")) as turn:
                    await build(turn)
                times.append((perf_counter() - start) * 1000)
            print(f"  {name:34} median {median(times):5.1f} ms, worst {max(times):5.1f} ms")


def main() -> None:
    for games in SIZES:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "scorpion.db")
            stored_games.fill(path, games, SUNDAY)
            print(f"{games:,} finished games:")
            asyncio.run(_measure(path))


if __name__ == "__main__":
    main()
