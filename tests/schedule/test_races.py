"""/race."""

import json

import pytest

from bot.services import shelves
from engine.dealer import Kind
from engine.shipped import shipped_numbers
from tests.support.company import (
    GAME,
    HOUR,
    begin,
    command,
    give_up,
    join_standings,
    link_of,
    rang,
    saying,
    win,
    win_daily,
)
from tests.support.mini_app import serving_mini_app, table_token


async def race_of(member, *racers):
    card = await command(member, f"/race {GAME}")
    for racer in racers:
        await racer.open(link_of(card))
    return card


async def test_one_card_shows_progress_and_then_the_order(world, ann, bob, family):
    card = await race_of(family[0], ann)
    link = link_of(card)
    await begin(ann)
    await world.reach(10)
    assert "Ann: 0/4 · 1 move" in card.text
    assert "Bob" not in card.text
    await ann.send("/restart")  # her clock runs on
    await ann.send("/new")
    await world.reach(290)
    await ann.open(link)
    assert "race time is 5:00" in (await win(ann)).text
    await ann.send("/restart")
    await win(ann)

    await world.restart()
    await bob.open(link)
    assert bob.saved.number == ann.saved.number
    await world.reach(120)
    await win(bob)
    assert [line[:11] for line in card.text.split("\n")[2:]] == ["🥇 Bob: 2:00", "🥈 Ann: 5:00"]
    assert "Bob</b> wins" in rang(family[0])[-1]
    assert "is over" in (await bob.open(link)).text

    await family[1].tap("Race again", family[1].last)
    await bob.open(link_of(family[1].last))
    assert bob.saved.number != ann.saved.number


@pytest.mark.parametrize(("stopped", "told"), [(HOUR, 1), (5 * HOUR, 0)])
async def test_it_ends_by_itself_even_while_the_bot_is_down(world, ann, bob, family, stopped, told):
    card = await race_of(family[0], ann, bob)
    await give_up(bob)
    await world.stop()
    world.clock.advance(stopped)
    await world.restart()
    await win(ann)  # too late
    assert card.text.endswith("Ann: out of time at 0/4\n🏳️ Bob: gave up at 0/4")
    assert len(saying(family[0], "nobody won it")) == told


async def test_nothing_gives_the_deal_away_until_it_is_over(world, ann, bob, family):
    world.sql("DELETE FROM stock")
    card = await race_of(family[0], ann, bob)
    number = str(ann.saved.number)
    assert len(number) > 6  # or it would turn up by chance
    await begin(bob)
    await win(ann)
    for player, commands in (
        (bob, "hint rewind solution export share"),
        (ann, "review replay solution export share"),
    ):
        for name in commands.split():
            assert "Not during a race" in (await player.send(f"/{name}")).text, name
        await player.send("/history")
    for label in "Hint", "Review", "Replay", "Share":
        assert label not in str(ann.board.labels + bob.board.labels)
    challenge = f"https://t.me/{world.tg.username}?start=c{table_token(ann)}"
    assert "Not during a race" in (await world.player("Cy").open(challenge)).text
    await ann.send("/new")
    assert "🏆" not in (await command(family[0], "/share")).text
    async with serving_mini_app(world) as open_page:
        page = open_page(bob)
        answers = [await page.get()] + [await page.post(op) for op in ("hint", "peek", "rewind")]
    assert ["Not during a race" in json.dumps(each) for each in answers] == [False] + [True] * 3
    assert not page.board["can"]["hint"]
    assert number not in str(answers) + str([call.params for call in world.tg.calls])

    await world.reach(HOUR / 2)
    assert "final order" in card.text
    assert number in (await bob.send("/export")).text
    assert (
        "Assisted" in (await bob.send("/solution")).text + (await bob.send("/board")).text.title()
    )
    assert f"Deal {number}" in (await world.player("Cy").open(challenge)).text


async def test_only_members_race_and_whoever_leaves_is_taken_off(world, ann, bob, family):
    assert "for a group" in (await ann.send("/race")).text
    card = await race_of(family[0], ann, bob)
    assert "only for the members" in (await world.player("Cy").open(link_of(card))).text
    family[0].chat.leave(bob.user)
    await world.settle()
    await begin(bob)
    await world.reach(10)
    assert ("Ann" in card.text, "Bob" in card.text) == (True, False)
    assert "Not during a race" in (await bob.send("/hint")).text


async def test_a_group_has_one_at_a_time_and_keeps_it_as_a_supergroup(world, ann, family):
    admin = family[0]
    await race_of(admin)
    await world.reach(HOUR)
    assert "Nobody joined" in admin.last.text
    await race_of(admin, ann)
    await command(admin, "/race wasp", anonymous=True)
    assert len(saying(admin, "1 Suit race is on")) == len(saying(admin, "until")) == 1
    before = len(world.tg.calls_to("sendMessage"))
    admin.chat.upgrade()
    await world.settle()
    assert len(world.tg.calls_to("sendMessage")) == before + 1
    await win(ann)
    await world.reach(HOUR)
    assert "Ann wins" in admin.last.text


async def test_a_race_that_nobody_has_joined_makes_way_for_another_game(world, ann, family):
    admin = family[0]
    mistaken = await command(admin, "/race wasp")
    link = link_of(mistaken)
    meant = await race_of(admin)
    assert ("Nobody joined" in mistaken.text, "1 Suit race" in meant.text) == (True, True)
    assert "is over" in (await ann.open(link)).text
    link = link_of(meant)
    assert link_of(await command(admin, "/race")) == link


async def test_a_race_whose_deal_is_not_ready_starts_when_it_is(world, ann, family, monkeypatch):
    monkeypatch.setattr(shelves, "PATIENCE_SECONDS", 0)
    world.sql("DELETE FROM stock")
    await command(family[0], f"/race {GAME}")
    waiting, card = family[0].messages[-2:]
    assert "is ready yet" in waiting.text
    assert "race · until 12:30" in card.text
    await ann.open(link_of(card))
    assert ann.saved.number not in shipped_numbers(ann.saved.variant, Kind.WINNABLE)


async def test_forgetting_leaves_nothing_of_a_person(world, ann, bob, family):
    await join_standings(*family)
    await command(family[0], f"/daily {GAME}")
    await win_daily(bob)
    await bob.send("/remind 20")
    await world.reach("2026-03-16T09:00Z")
    card = await race_of(family[0], ann, bob)
    ((own,),) = world.sql("SELECT id FROM chats WHERE telegram_id = ?", bob.user.id)
    traces = [
        f"SELECT 1 FROM {place} = {own}"
        for place in (
            "schedule WHERE chat_id", "weeks WHERE player_id", "racers WHERE player_id",
            "daily_cards WHERE leader",
        )
    ]  # fmt: skip
    assert all(map(world.sql, traces))
    await bob.tap("Erase everything", await bob.send("/forget"))
    assert not any(map(world.sql, traces))
    assert ("Ann" in card.text, "Bob" in card.text) == (True, False)


async def test_a_racers_board_follows_the_race_to_its_end(world):
    ann, bob, cy = players = [world.player(name) for name in ("Ann", "Bob", "Cy")]
    admin, *_ = await world.group(*players)
    link = link_of(await race_of(admin, ann, cy))
    await world.reach(300)
    assert "place 1 of 2 so far" in (await win(ann)).text
    await bob.open(link)
    await win(bob)
    assert "place 2 of 3 so far" in ann.board.text
    assert "Hint" not in str(cy.board.labels)

    await world.reach(HOUR / 2)
    assert "The race is over. Your time was 5:00: place 2 of 3." in ann.board.text
    assert [len(rang(player)) for player in players] == [0, 0, 1]
    assert "Time is up" in rang(cy)[0]
    assert "Time ran out" in cy.board.text
    assert "Hint" in str(cy.board.labels)
    assert "Time ran out" in (await win(cy)).text


async def test_forgetting_and_joining_again_brings_no_fresh_clock(world, ann, bob, family):
    link = link_of(await race_of(family[0], ann, bob))
    await world.reach(600)
    await bob.tap("Erase everything", await bob.send("/forget"))
    await bob.open(link)
    assert "race time is 10:00" in (await win(bob)).text
    await world.reach(HOUR)
    assert world.sql("SELECT * FROM race_clocks") == []


async def test_sharing_anywhere_says_that_the_race_is_on(world, ann, bob, family):
    await race_of(family[0], ann, bob)
    await win(ann)
    assert "Not during a race" in (await command(family[0], "/share")).text
    assert "after the race" in str((await world.tg.inline_query(ann.user, "")).button)
    await ann.send("/new")
    assert "Not during a race" in (await ann.send("/share")).text
    await world.reach(HOUR)
    assert "Race\nWon" in (await command(family[0], "/share")).text
