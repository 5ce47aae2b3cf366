"""The figures, and who may see them."""

import json
import logging
import shutil
from datetime import date, timedelta
from io import BytesIO
from zoneinfo import ZoneInfo

import pytest
from click.testing import CliRunner
from PIL import Image

from bot.cli import main
from bot.owner.admin.chart import HEIGHT, Bar, draw_usage
from render.paint.inks import Ink
from storage.operations.usage import Day, Delay, Returns
from tests.render.phone import room_on_a_phone
from tests.support.games import ROOT, winning_record
from tests.support.mini_app import serving_mini_app

DAY = 24 * 3600


async def move(*players):
    for player in players:
        await player.send("/undo" if player.moves else "/deal")


def status(database, *options):
    environment = {"SCORPION_DB": str(database), "TELEGRAM_BOT_TOKEN": None}
    return CliRunner(env=environment).invoke(main, ["status", *options], catch_exceptions=False)


async def test_to_anyone_else_and_in_groups_there_is_no_such_command(world, olga, ann):
    _, seat = await world.group(ann, olga)
    unknown = (await ann.send("/nonsense")).text
    for command in ("/admin", f"/admin block {olga.user.id}", "/admin announce Hello"):
        assert (await ann.send(command)).text == unknown
    assert (await seat.send(f"/admin@{world.tg.username}")).text == unknown
    for player in (ann, seat):
        for data in ("1m:::admin:", "1m:::admin:block 5", "1c!:::admin:announce Hello"):
            assert "don't recognise" in await player.tap_data(data, player.last)
    assert world.sql("SELECT * FROM blocks") == world.sql("SELECT * FROM announcements") == []
    assert "admin" not in (await olga.send("/help")).text + str(world.tg.profile.commands)
    assert "I know /admin," in (await olga.send("/admin send 1")).text


async def test_an_owner_is_let_in_though_not_listed(world, olga, ann):
    await world.restart(allowed_chats=frozenset([5]))
    assert "private" in (await ann.send("/admin")).text
    assert "0 players" in (await olga.send("/admin")).text


async def test_players_are_counted_once_a_day_and_their_returns_when_due(world, olga, ann, bob):
    cy = world.player("Cy")
    for player in (ann, bob, cy):
        await player.send("/new scorpion 331")
    await move(ann, ann, bob, cy)
    for days, players in ((1, [ann]), (6, [ann, bob]), (1, [cy])):
        assert (await world.service.office.usage()).back_within_week == Returns(0, 0)
        await world.restart()
        world.clock.advance(days * DAY)
        await bob.send("/board")  # looking is not playing
        await move(*players)
    usage = await world.service.office.usage()
    assert [(day.players, day.new) for day in usage.days[-9:]] == [
        *[(3, 3), (1, 0), *[(0, 0)] * 5, (2, 0), (1, 0)]
    ]
    assert (usage.back_next_day, usage.back_within_week) == (Returns(3, 1), Returns(3, 2))

    overview = await olga.send("/admin")
    assert "Back the next day: 33% of 3\nBack within a week: 67% of 3" in overview.text
    assert room_on_a_phone(len(overview.text.splitlines()), len(overview.buttons)) >= HEIGHT
    await olga.tap("Games", overview)
    assert "Scorpion: 3 · 0% won" in olga.last.text
    await olga.set("Text", picture=True)
    assert "█▃·····▆▃ (at most 3)" in (await olga.send("/admin")).text


async def test_play_in_groups_and_the_mini_app_counts_and_is_forgotten(world, ann, bob):
    world.clock.set("2026-03-10T23:30Z")
    async with serving_mini_app(world, default_zone=ZoneInfo("Asia/Tokyo")) as open_page:
        await ann.send("/new scorpion 331")
        page = open_page(ann)
        await page.get()
        await page.do("move", move="deal")
    _, seat = await world.group(ann, bob)
    await seat.send("/new scorpion 331")
    await seat.send("/deal")
    usage = await world.service.office.usage()
    assert (usage.players, usage.groups) == (2, 1)
    assert usage.days[-1] == Day(date(2026, 3, 11), players=2, new=2, in_app=1)

    world.clock.advance(DAY)
    await move(ann, seat)  # not yet saved
    for player in (ann, bob):
        await player.tap("Erase everything", await player.send("/forget"))
    assert list(world.service.office.monitor.busiest) == [seat.chat.id]
    await world.restart()
    assert world.sql("SELECT * FROM played_days") == []
    assert world.sql("SELECT * FROM chats WHERE telegram_id > 0") == []


async def test_a_move_adds_no_write_of_its_own_and_a_failed_save_loses_nothing(world, ann):
    await ann.send("/new scorpion 331")
    await move(ann)
    assert world.sql("SELECT * FROM played_days") == []
    world.sql("ALTER TABLE hourly_delays RENAME TO away")
    await world.service.office.monitor.save()
    assert world.sql("SELECT * FROM played_days") == []
    world.sql("ALTER TABLE away RENAME TO hourly_delays")
    usage = await world.service.office.usage()
    assert (usage.days[-1].players, usage.delay.moves) == (1, 1)


async def test_a_delay_lasts_from_each_move_until_a_board_shows_it(world, olga, ann):
    await ann.send("/new scorpion 331")
    await move(ann)
    world.tg.fail_next("editMessageMedia", status=429, retry_after=1)
    ann.chat.tap(ann.board, "Undo", by=ann.user)
    await world.until(lambda: not world.tg.unfired_faults)
    world.clock.advance(2.5)
    await world.settle()
    await move(ann)
    assert (await world.service.office.usage()).delay == Delay(3, 0, 2500)
    assert "Delay, 24 h: 0 ms · p99 2.5 s" in (await olga.send("/admin")).text
    world.clock.advance(DAY + 3600)
    assert (await world.service.office.usage()).delay is None


async def test_errors_are_counted_by_their_wording_and_hold_no_values(world, olga, ann):
    world.tg.fail_next("sendMessage", status=400, description="Bad Request: xyzzy", times=2)
    for _ in range(2):
        await ann.send("/help")
    logging.getLogger("aiohttp.server").error("xyzzy")
    await world.restart()
    assert "Errors, 24 h: 3" in (await olga.send("/admin")).text
    await olga.tap("Errors", olga.last)
    assert "2 × a message was refused: …\n1 × an error in aiohttp.server" in olga.last.text


async def test_status_reads_the_live_database_and_changes_nothing(world, ann, bob, monkeypatch):
    monkeypatch.chdir(world.config.database.parent)
    await world.group(ann)
    await ann.send("/new scorpion 331")
    await ann.win([str(each) for each in winning_record("scorpion").moves])
    await bob.send("/new wasp 5")
    figures = json.loads(status(world.config.database, "--json").stdout)
    assert [figures[key] for key in ("players", "groups", "games", "wins")] == [2, 1, 2, 1]
    assert figures["variants"]["wasp"] == {"games": 1, "wins": 0}
    assert "2 players · 1 group\n2 games · 1 won (50%)" in status(world.config.database).stdout


async def test_status_of_an_old_or_missing_database_leaves_no_file(world, tmp_path, monkeypatch):
    (folder := tmp_path / "old").mkdir()
    monkeypatch.chdir(folder)
    missing = status(folder / "a.db")
    assert (missing.exit_code, "no database at" in missing.stderr) == (1, True)
    old = shutil.copy(ROOT / "tests" / "fixtures" / "format-1.sqlite", folder / "a.db")
    before = json.loads(status(old, "--json").stdout)
    assert list(folder.iterdir()) == [old]

    await world.stop()
    shutil.copy(old, world.config.database)
    await world.restart()
    usage = await world.service.office.usage()
    assert (usage.games, usage.wins) == (before["games"], before["wins"]) > (0, 0)
    assert usage.players_in_28_days == sum(day.new for day in usage.days) > 0


@pytest.mark.parametrize("most", [0, 1, 12, 4_000_000])
def test_the_charts_bars_are_to_scale(most):
    days = [(date(2026, 3, 1) + timedelta(n), Bar(0, 0)) for n in range(28)]

    def area(ink, bar):
        chart = draw_usage([("today", most)], [(days[0][0], Bar(most, 0)), *days[1:-1], bar], [])
        return Image.open(BytesIO(chart)).histogram()[ink]

    bars = [(days[-1][0], Bar(most, new)) for new in (0, most // 2, most)]
    none, half, whole = (area(Ink.GOLD, bar) for bar in bars)
    assert (whole > none) == (most > 0)
    assert (half - none) * most == pytest.approx((whole - none) * (most // 2), rel=0.03)
