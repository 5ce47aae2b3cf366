"""How long /stats, /top and /variants take, with a million finished games beside a thousand."""

import asyncio
import tempfile
from collections.abc import Awaitable, Callable
from datetime import date
from pathlib import Path
from statistics import median
from time import perf_counter

from benchmarks import stored_games
from bot.screens.rankings import bot_top_screen, group_top_screen
from bot.screens.screen import Screen
from bot.screens.stats import stats_screen
from bot.screens.variants import variants_screen
from bot.services.achievements import load_achievements
from bot.services.rankings import bot_rankings, group_rankings
from bot.services.variant_figures import load_overview
from engine.variants import SCORPION
from storage import chats
from storage.database import Session, open_database
from storage.models import Chat

SIZES = (1_000, 1_000_000)
RUNS = 20
SUNDAY = date(2026, 3, 15)  # when a week's ranking has most to add up


async def _stats(session: Session, chat: Chat) -> Screen:
    return stats_screen(await load_achievements(session, chat.id, SUNDAY), is_group=False)


async def _top(session: Session, chat: Chat) -> Screen:
    return bot_top_screen(await bot_rankings(session, SUNDAY, SCORPION), chat)


async def _group_top(session: Session, chat: Chat) -> Screen:
    return group_top_screen(await group_rankings(session, chat.id, SUNDAY))


async def _variants(session: Session, chat: Chat) -> Screen:
    return variants_screen(await load_overview(session))


SCREENS: dict[str, tuple[Callable[[Session, Chat], Awaitable[Screen]], int]] = {
    "/stats, a usual player": (_stats, stored_games.FIRST_PLAYER + 1),
    "/stats, one with 2% of all games": (_stats, stored_games.FIRST_PLAYER),
    "/top": (_top, stored_games.FIRST_PLAYER),
    f"/top, a group of {stored_games.GROUP_MEMBERS}": (_group_top, stored_games.GROUP),
    "/variants": (_variants, stored_games.FIRST_PLAYER),
}


async def _measure(path: Path) -> None:
    async with open_database(path) as database, database.session() as session:
        for name, (build, telegram_id) in SCREENS.items():
            chat, times = await chats.find(session, telegram_id), []
            assert chat
            for _ in range(RUNS):
                start = perf_counter()
                await build(session, chat)
                times.append((perf_counter() - start) * 1000)
            print(f"  {name:34} median {median(times):5.1f} ms, worst {max(times):5.1f} ms")


def main() -> None:
    for games in SIZES:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "scorpion.db")
            stored_games.fill(path, games, SUNDAY, with_moves=False)
            print(f"{games:,} finished games:")
            asyncio.run(_measure(path))


if __name__ == "__main__":
    main()
