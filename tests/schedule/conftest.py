import pytest

from tests.support.company import GAME, stock_dailies


@pytest.fixture
async def family(world, ann, bob):
    """Ann, its admin, and Bob, as they sit in their group."""
    return await world.group(ann, bob)


@pytest.fixture(autouse=True)
def no_pictures(text_boards):
    """None of this is about them."""


@pytest.fixture(autouse=True)
def dailies_in_stock(request):
    if "world" in request.fixturenames:
        stock_dailies(request.getfixturevalue("world"), GAME)
