import pytest


@pytest.fixture
async def olga(world):
    """The bot's owner."""
    olga = world.player("Olga")
    await world.restart(owners=frozenset([olga.user.id]))
    return olga
