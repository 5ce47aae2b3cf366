"""ALLOWED_CHATS keeps a bot to a family."""

import pytest

from tests.support.world import Player, say


@pytest.fixture
async def family(world, ann):
    """Ann's seat in the one listed group, which the bot has never heard from."""
    await world.stop()
    group = world.tg.group("Family", [ann.user])
    group.has_bot = True
    await world.restart(allowed_chats=frozenset({group.id}))
    return Player(world, ann.user, group)


async def is_let_in(player):
    return (await player.send("/new scorpion 331")).text != say(
        "not-allowed", id=str(player.chat.id)
    )


async def test_a_listed_group_its_members_and_a_listed_person_are_let_in(world, family, ann, bob):
    assert await is_let_in(family)
    assert await is_let_in(ann)
    await world.restart(allowed_chats=frozenset({bob.chat.id}))
    assert await is_let_in(bob)
    assert not await is_let_in(ann)
    assert str(ann.chat.id) in await ann.tap("Deal")
    assert ann.moves == []


async def test_strangers_get_one_line_with_their_id_and_nothing_is_stored(world, family):
    eve = world.player("Evangeline")
    for _ in range(20):
        eve.chat.send("/start")
    await world.settle()
    assert len(world.tg.calls_to("getChatMember")) == 1
    (party,) = await world.group(eve)
    for stranger in (eve, party):
        (message,) = stranger.messages
        assert message.text.endswith(str(stranger.chat.id))
        assert "\n" not in message.text
    assert world.sql("SELECT * FROM chats") == world.sql("SELECT * FROM inbox") == []
    files = world.config.database.parent.glob("scorpion.db*")
    assert not any(b"Evangeline" in file.read_bytes() for file in files)


async def test_joining_and_leaving_the_group_open_and_close_the_door(world, family, bob):
    assert not await is_let_in(bob)
    family.chat.join(bob.user)
    world.clock.advance(31)
    assert await is_let_in(bob)
    family.chat.leave(bob.user)
    assert not await is_let_in(bob)


async def test_if_telegram_cannot_say_only_those_who_played_before_get_in(world, family, ann, bob):
    assert await is_let_in(ann)
    world.clock.advance(601)
    world.tg.fail_next("getChatMember", times=2)
    assert await is_let_in(ann)
    assert not await is_let_in(bob)


@pytest.mark.parametrize("has_played", [True, False])
async def test_a_listed_group_stays_listed_as_a_supergroup(world, family, ann, has_played):
    if has_played:
        await family.send("/new scorpion 331")
    family.chat.upgrade()
    assert await is_let_in(family)
    await world.restart()
    assert await is_let_in(family)
    assert await is_let_in(ann)


async def test_members_are_let_in_after_an_upgrade_that_the_bot_missed(world, family, ann):
    await world.stop()
    family.chat.upgrade()
    world.tg.world.updates.clear()
    await world.start()
    assert await is_let_in(ann)
    assert await is_let_in(family)
