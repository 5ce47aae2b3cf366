"""How long /new and /daily take on a bot just started, beside a deal by number.

Then how long it takes to find a proven-winnable deal, beside the same loop with no pruning.
"""

import asyncio
import tempfile
from collections.abc import Callable, Iterable, Iterator
from math import ceil
from random import Random
from statistics import median
from time import perf_counter, process_time

import click

from benchmarks.process import PATIENCE, BotProcess
from bot.demo.standin import StandIn
from engine.dealer import find_winnable
from engine.deals import MAX_DEAL, opening
from engine.model.position import Variant
from engine.players.strategies import strategy_of
from engine.solver import Verdict, solve
from engine.variants import VARIANTS

DEALS = 100


def _shuffles(variant: Variant) -> Iterator[int]:
    chance = Random(variant.id)
    while True:
        yield chance.randint(1, MAX_DEAL)


def _find_unpruned(variant: Variant, numbers: Iterable[int]) -> object:
    solutions = (
        solve(opening(variant, number), positions=strategy_of(variant).glance, pruning=False)
        for number in numbers
    )
    return next(solution for solution in solutions if solution.verdict is Verdict.WINNABLE)


def _timed(find: Callable[[Variant, Iterable[int]], object], variant: Variant, deals: int) -> str:
    numbers = _shuffles(variant)
    times = []
    for _ in range(deals):
        start = process_time()
        find(variant, numbers)
        times.append((process_time() - start) * 1000)
    times.sort()
    p95 = times[ceil(0.95 * deals) - 1]
    return f"median {median(times):4.0f} ms, p95 {p95:4.0f} ms, longest {times[-1]:4.0f} ms"


async def _first_answer(tg: StandIn, command: str) -> str:
    """In a chat of its own, so that no answer is held back for Telegram's limits."""
    chat, start = tg.private(tg.user("Player")), perf_counter()
    chat.send(command)
    await chat.wait_for(lambda: chat.bot_messages, timeout=PATIENCE)
    outcome = "" if chat.bot_messages[0].photo else ", not ready"
    return f"{(perf_counter() - start) * 1000:5.0f} ms{outcome}"


async def _time_new() -> None:
    print("From the command to its first answer, on a new database")
    with tempfile.TemporaryDirectory() as folder:
        async with StandIn() as tg, BotProcess(tg, folder) as bot:
            await bot.start()
            for id_ in VARIANTS:
                proven = await _first_answer(tg, f"/new {id_}")
                numbered = await _first_answer(tg, f"/new {id_} 331")
                daily = await _first_answer(tg, f"/daily {id_}")
                print(f"{id_:17} proven {proven:20} daily {daily:20} numbered {numbered}")
            await bot.stop()


def _time_searches(deals: int) -> None:
    """In Scorpion's family. Elsewhere a search without pruning may never end."""
    print(f"CPU time to find one deal, over {deals} deals a variant")
    for variant in (each for each in VARIANTS.values() if each.family.id == "scorpion"):
        print(f"{variant.id:17} winnable    {_timed(find_winnable, variant, deals)}")
        print(f"{variant.id:17} no pruning  {_timed(_find_unpruned, variant, deals)}")


def main(deals: int = DEALS) -> None:
    asyncio.run(_time_new())
    if deals:
        _time_searches(deals)


@click.command(help=__doc__)
@click.option("--deals", type=click.IntRange(0), default=DEALS, help="Searches a variant.")
def _command(deals: int) -> None:
    main(deals)


if __name__ == "__main__":
    _command()
