import io

import aiohttp
import pytest
from PIL import Image
from telegram import Bot
from telegram.request import HTTPXRequest

from bot.demo.standin import StandIn


class Clock:
    now = 1_800_000_000.0

    def __call__(self):
        return self.now


def local_request():
    # Loading certificates would cost more than the test itself.
    return HTTPXRequest(httpx_kwargs={"verify": False, "trust_env": False})


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def options():
    return {}


@pytest.fixture
async def tg(clock, options):
    async with StandIn(clock=clock, **options) as stand_in:
        yield stand_in


@pytest.fixture
async def bot(tg):
    requests = {"request": local_request(), "get_updates_request": local_request()}
    urls = {"base_url": f"{tg.url}/bot", "base_file_url": f"{tg.url}/file/bot"}
    async with Bot(tg.token, **urls, **requests) as client:
        yield client


@pytest.fixture
async def http():
    async with aiohttp.ClientSession() as session:
        yield session


@pytest.fixture
def call(tg, http):
    """Calls a method with a JSON body, and returns the answer unprocessed."""

    async def post(method, **params):
        async with http.post(f"{tg.url}/bot{tg.token}/{method}", json=params) as response:
            body = await response.json()
            assert response.status == body.get("error_code", 200)
            return body

    return post


@pytest.fixture
def receive(bot):
    """Fetches and confirms the waiting updates."""

    async def fetch():
        updates = await bot.get_updates()
        if updates:
            await bot.get_updates(offset=updates[-1].update_id + 1)
        return updates

    return fetch


@pytest.fixture
def ann(tg):
    return tg.user("Ann")


@pytest.fixture
def chat(tg, ann):
    private = tg.private(ann)
    private.send("/start")
    tg.world.updates.clear()
    return private


@pytest.fixture
def make_group(tg, ann):
    def make(**kind):
        group = tg.group("Family", admins=[ann], **kind)
        group.add_bot(by=ann)
        tg.world.updates.clear()
        return group

    return make


@pytest.fixture
def png():
    buffer = io.BytesIO()
    Image.new("RGB", (40, 30), "green").save(buffer, "PNG")
    return buffer.getvalue()
