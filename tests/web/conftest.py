import pytest

from tests.support.mini_app import serving_mini_app


@pytest.fixture
async def page_of(world):
    async with serving_mini_app(world) as open_page:
        yield open_page
