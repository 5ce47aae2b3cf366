"""Starting a race in a group, and joining it from a private chat."""

from functools import partial

from bot.services import shelves
from bot.services.answers import Objection, Refusal
from bot.services.company.groups import introduce, require_member
from bot.services.game import deals
from bot.services.schedule import racing
from bot.services.schedule.jobs import once
from bot.services.turn import Turn
from engine.deals import dealt_order
from engine.model.position import Variant
from engine.notation.packing import pack_line
from engine.shipped import DAILY
from storage.chats import chats, postings
from storage.games import games
from storage.games.stored_deals import take
from storage.models import RACE, DealSpec, new_token
from storage.progress import races
from storage.progress.races import Race

MINUTES_A_PACK = 30


async def start(turn: Turn, variant: Variant, *, named: bool) -> Race:
    """Shows the group's one race, and returns it. Raises Wait.

    One that nobody has joined makes way for another game that is `named`.
    """
    session, chat = turn.session, turn.chat
    race = old = await races.running_in(session, chat.id)
    if race is None or (
        named and race.variant != variant and not await races.racers(session, race)
    ):
        race = await _draw(turn, variant)
        if old:
            await racing.close(turn, old.token)
    table = turn.seat.table
    await postings.owe(session, table, repost=True, post=race.token, reply_to=turn.outcome.reply_to)
    turn.outcome.owed_chats.add(chat.telegram_id)
    return race


async def _draw(turn: Turn, variant: Variant) -> Race:
    session, chat_id, topic = turn.session, turn.chat.id, turn.seat.table.topic
    # The dailies' shelf holds just what a race needs: fair deals that nobody else will get.
    draw = partial(take, session, variant, DAILY)
    found = await shelves.supply(turn, variant, DAILY, draw)
    packs = len(dealt_order(variant, found.number)) // 52
    ends_at, line = turn.moment.now + 60 * MINUTES_A_PACK * packs, pack_line(found.line)
    race = Race(new_token(), chat_id, topic, variant, found.number, line, ends_at)
    await races.add(session, race)
    await once(session, racing.FINISH, chat_id, ends_at, race.token, topic)
    return race


async def join(turn: Turn, token: str) -> int | None:
    """Deals it, or goes back to it. Returns the id of their game instead, if they have won."""
    session = turn.session
    race = await races.find(session, token)
    group = await chats.get(session, race.chat_id) if race else None
    if race is None or group is None:
        raise Refusal(Objection.BAD_LINK)
    if race.over or turn.moment.now >= race.ends_at:
        raise Refusal(Objection.RACE_IS_OVER)
    await require_member(turn, group, Objection.NOT_YOUR_RACE)
    order = dealt_order(race.variant, race.number)
    deal = DealSpec(race.variant, race.number, order, race.line, proven=True, kind=RACE)
    earlier = await games.latest_of_deal(session, turn.seat.table, deal)
    if earlier and earlier.won:
        return earlier.id
    await introduce(turn, group.id)
    await races.enter(session, race, turn.chat, turn.moment.now)
    return await deals.resume_or_start(turn, deal)
