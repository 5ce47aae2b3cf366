"""For tests of what is scheduled, and of playing in company."""

import json

from engine.dealer import Kind
from engine.notation.packing import pack_line
from engine.shipped import shipped_deal, shipped_numbers
from engine.variants import VARIANTS

HOUR, DAY = 3600, 86400
GAME = "scorpion-1suit"  # its deals are the quickest to find


def saying(player, words):
    return [message for message in player.messages if words in message.text]


def link_of(message):
    return next(button.url for row in message.buttons for button in row if button.url)


async def command(member, text, **options):
    name, _, rest = text.partition(" ")
    return await member.send(f"{name}@{member.world.tg.username} {rest}".strip(), **options)


async def begin(player):
    await player.send(f"/move {player.proof[0]}")


async def win(player, undos=0):
    """Each undo makes the result worse."""
    for _ in range(undos):
        await begin(player)
        await player.send("/undo")
    return await player.win()


async def win_daily(player, undos=0):
    await player.send(f"/daily {GAME}")
    return await win(player, undos)


async def give_up(player):
    await begin(player)
    question = await player.send("/giveup")
    await player.tap(question.buttons[0][0], question)


async def join_standings(*members):
    top = await command(members[0], "/top")
    for member in members:
        await member.tap("Join standings", top)


def rang(player):
    """The messages that made a sound."""
    calls = player.world.tg.calls_to("sendMessage", player.chat)
    return [call.params["text"] for call in calls if call.params["disable_notification"] == "false"]


def order_reminders(tg, sql, count, due):
    """For so many new players, in one statement. Returns their chats."""
    chats = [tg.private(tg.user("Cy")) for _ in range(count)]
    for chat in chats:
        chat._started = True  # with no /start for the bot to answer
    ids = json.dumps([chat.id for chat in chats])
    sql("INSERT INTO chats (telegram_id) SELECT value FROM json_each(?)", ids)
    sql(
        "INSERT INTO schedule (chat_id, kind, subject, due, minute, urgency, wake_at)"
        " SELECT id, 'reminder', '', ?2, ?2 % 86400 / 60, 1, ?2 FROM chats"
        " WHERE telegram_id IN (SELECT value FROM json_each(?1))",
        ids,
        int(due),
    )
    return chats


def stock_dailies(world, game):
    """Shipped deals stand in for found ones, which spares a test a worker process."""
    variant = VARIANTS[game]
    numbers = shipped_numbers(variant, Kind.WINNABLE)[:5]
    deals = [(number, pack_line(shipped_deal(variant, number).line)) for number in numbers]
    world.sql(
        "INSERT INTO stock SELECT NULL, ?, 'daily', json_extract(value, '$[0]'),"
        " json_extract(value, '$[1]'), 0 FROM json_each(?)",
        game,
        json.dumps(deals),
    )
