import json

import pytest

from engine.dealer import Kind
from engine.packing import pack_line
from engine.shipped import shipped_deal, shipped_numbers
from engine.variants import VARIANTS
from tests.support.company import GAME


@pytest.fixture
async def family(world, ann, bob):
    """Ann, its admin, and Bob, as they sit in their group."""
    return await world.group(ann, bob)


@pytest.fixture(autouse=True)
def text_boards(monkeypatch):
    """None of this is about pictures, which take most of a test's time."""
    monkeypatch.setattr("bot.services.turn.Moment.takes_photos", lambda *_: False)


@pytest.fixture(autouse=True)
def dailies_in_stock(request):
    """Shipped deals stand in for found ones, which spares each test a worker process."""
    if "world" in request.fixturenames:
        variant = VARIANTS[GAME]
        numbers = shipped_numbers(variant, Kind.WINNABLE)[:5]
        deals = [(number, pack_line(shipped_deal(variant, number).line)) for number in numbers]
        request.getfixturevalue("world").sql(
            "INSERT INTO stock SELECT NULL, ?, 'daily', json_extract(value, '$[0]'),"
            " json_extract(value, '$[1]'), 0 FROM json_each(?)",
            *(GAME, json.dumps(deals)),
        )
