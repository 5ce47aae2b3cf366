"""The Mini App's routes, called as its page would."""

from contextlib import asynccontextmanager

import aiohttp

from bot.config import Address
from bot.listener import free_port


@asynccontextmanager
async def serving_mini_app(world, **settings):
    """Gives a function that opens a player's page."""
    port = free_port()
    url = world.tg.options.main_app = f"http://127.0.0.1:{port}/app/"
    await world.restart(listener=Address("127.0.0.1", port), mini_app_url=url, **settings)
    async with aiohttp.ClientSession() as http:
        yield lambda player, start="": Caller(http, url, world.tg.init_data(player.user, start))


class Caller:
    def __init__(self, http, url, init_data):
        self.http, self.url, self.board = http, url, {}
        self.headers = {"Authorization": f"tma {init_data}"}

    async def call(self, method, route, **options):
        """Returns the status and the answer, and remembers a board."""
        url = f"{self.url}api/{route}"
        async with self.http.request(method, url, headers=self.headers, **options) as response:
            answer = await response.json() if response.status != 204 else {}
        self.board = answer if "revision" in answer else self.board
        return response.status, answer

    async def get(self, route="board"):
        return await self.call("GET", route)

    async def post(self, action, **fields):
        stamp = {name: self.board[name] for name in ("game", "revision") if self.board}
        return await self.call("POST", action, json=stamp | fields)

    async def do(self, action, **fields):
        status, answer = await self.post(action, **fields)
        assert status == 200, answer
        return answer

    async def accept(self, offer):
        return await self.do(offer["action"], **offer["fields"])

    async def watch(self):
        return await self.get("watch?seen={version}".format(**self.board))


def table_token(player):
    """What the Open table link of this player's chat carries."""
    return player._game("g.token")[0]
