"""How long a move that thousands of pages watch holds up another chat, in the real process.

The watchers have a process of their own, so that their work does not delay the timed calls here.
"""

import asyncio
import json
import resource
import sys
from time import perf_counter

import aiohttp
import click

from benchmarks.load import latency
from benchmarks.web import seated, serving
from bot.demo.standin import StandIn

TARGET_SECONDS, PROBE_SECONDS = 0.1, 0.02


async def _watch_all() -> None:
    """Reads the address and the pages' initData. Prints each revision once all pages have it."""
    url, signed = json.loads(sys.stdin.readline())
    told: dict[int, int] = {}
    opening = asyncio.Semaphore(4)

    async def watch(http: aiohttp.ClientSession, init_data: str) -> None:
        async def news(seen: str) -> str:
            headers = {"Authorization": f"tma {init_data}"}
            async with http.get(f"{url}api/watch?seen={seen}", headers=headers) as answer:
                if answer.status == 204:
                    return seen
                board = await answer.json()
            revision = board["revision"]
            told[revision] = told.get(revision, 0) + 1
            if told[revision] == len(signed):
                print(revision, flush=True)
            return board["version"]

        async with opening:
            seen = await news("")
        while True:
            seen = await news(seen)

    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http:
        await asyncio.gather(*(watch(http, each) for each in signed))


async def _watched_group(tg: StandIn, count: int) -> list[str]:
    """Each member's initData."""
    members = [tg.user(f"Watcher {number}") for number in range(count)]
    group = tg.group("Crowd", members, members[:1])
    group.add_bot(by=members[0])
    group.send("/new spider-4suits 1", by=members[0])
    board = await group.wait_for_message(lambda message: message.photo is not None, timeout=120)
    token = board.button("Open table").url.partition("startapp=")[2]
    return [tg.init_data(member, token) for member in members]


async def _run(count: int, moves: int) -> None:
    async with serving() as (tg, _, url), aiohttp.ClientSession() as http:

        async def call(init_data: str, path: str, fields: dict | None = None) -> dict:
            headers = {"Authorization": f"tma {init_data}", "X-Page": "mover"}
            method = "POST" if fields else "GET"
            async with http.request(method, url + path, headers=headers, json=fields) as answer:
                answer.raise_for_status()
                return await answer.json()

        async def play(init_data: str, board: dict) -> dict:
            stamp = {"game": board["game"], "revision": board["revision"], "move": "deal"}
            return await call(init_data, "api/undo" if board["moves"] else "api/move", stamp)

        async def time_others(until: asyncio.Future) -> list[float]:
            """They take turns, to keep under the limit on one person's calls."""
            seconds: list[float] = []
            while not until.done():
                other, start = list(others)[len(seconds) % len(others)], perf_counter()
                others[other] = await play(other, others[other])
                seconds.append(perf_counter() - start)
                await asyncio.sleep(PROBE_SECONDS)
            return seconds

        async def move_for_all(board: dict) -> list[float]:
            seconds = []
            for _ in range(moves):
                start, board = perf_counter(), await play(signed[0], board)
                assert int(await crowd.stdout.readline()) == board["revision"]
                seconds.append(perf_counter() - start)
                await asyncio.sleep(1)
            return seconds

        players = [tg.init_data(await seated(tg, "scorpion", number)) for number in range(1, 5)]
        others = {player: await call(player, "api/board") for player in players}
        signed = await _watched_group(tg, count)
        pipes = {"stdin": asyncio.subprocess.PIPE, "stdout": asyncio.subprocess.PIPE}
        crowd = await asyncio.create_subprocess_exec(
            sys.executable, "-m", __spec__.name, "--be-the-crowd", **pipes
        )
        try:
            crowd.stdin.write(json.dumps([url, signed]).encode() + b"\n")
            assert await crowd.stdout.readline()
            quiet = await time_others(asyncio.create_task(asyncio.sleep(3)))
            print(f"Baseline, other chats' moves beside {count} idle watchers: {latency(quiet)}")
            moving = asyncio.create_task(move_for_all(await call(signed[0], "api/board")))
            busy = await time_others(moving)
            verdict = "met" if max(busy) < TARGET_SECONDS else "MISSED"
            print(
                f"While they are told of {moves} moves: {latency(busy)}, and"
                f" {max(busy) * 1000:.0f} ms at worst: the target of 100 ms is {verdict}\n"
                f"The last watcher had a move after {max(moving.result()):.1f} s at most"
            )
        finally:
            crowd.kill()
            await crowd.wait()


@click.command()
@click.option("--watchers", default=2000, help="Pages that are open on one group's table.")
@click.option("--moves", default=5)
@click.option("--be-the-crowd", is_flag=True, hidden=True)
def main(watchers: int, moves: int, be_the_crowd: bool) -> None:
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 10 * watchers + 1024), most))
    asyncio.run(_watch_all() if be_the_crowd else _run(watchers, moves))


if __name__ == "__main__":
    main()
