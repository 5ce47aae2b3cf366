"""The deal of the day."""

import hmac
from dataclasses import replace
from datetime import date, timedelta

from bot.services import deals, jobs
from bot.services.refusals import Reason, Refusal
from bot.services.turn import Turn
from bot.services.workers import Workers
from engine.variants import Variant
from storage import chats, dailies, groups, postings
from storage.groups import DailyCard
from storage.models import Chat, DealSpec

CATCH_UP = timedelta(days=366)


async def deal_of_day(turn: Turn, workers: Workers, day: date, variant: Variant) -> DealSpec:
    """A group has a deal of its own, which spoils nobody's daily."""
    owner = turn.chat.id if turn.chat.is_group else dailies.EVERYONE
    if stored := await dailies.find(turn.session, owner, day, variant):
        return stored
    secret = await dailies.secret(turn.session)
    seed = hmac.digest(secret, f"{owner} {day} {variant.id}".encode(), "sha256")
    found = await workers.deep.run_once(seed, jobs.middling_deal, variant, seed)
    return await dailies.keep(
        turn.session, owner, day, replace(deals.proven(variant, found), day=day)
    )


async def play_day(turn: Turn, workers: Workers, day: date, variant: Variant) -> None:
    await deals.resume_or_start(turn, await deal_of_day(turn, workers, day, variant))
    turn.seat.table.daily_variant = variant


async def play_chosen_day(turn: Turn, workers: Workers, day: date, variant: Variant) -> None:
    if not turn.today - CATCH_UP <= day <= turn.today:
        raise Refusal(Reason.BAD_DAY)
    await play_day(turn, workers, day, variant)


async def post_card(turn: Turn, variant: Variant) -> None:
    card = await groups.card_for(turn.session, turn.chat.id, turn.today, variant)
    await postings.owe(turn.session, turn.seat.table, repost=True, card=card.token)
    turn.seat.table.daily_variant = variant


async def _refresh_cards(turn: Turn, group_id: int, player_id: int) -> None:
    since = turn.today - timedelta(days=2)
    turn.other_chats.update(
        await groups.owe_cards_listing(turn.session, player_id, since, group_id)
    )


async def join_group(turn: Turn, group_id: int, player_id: int) -> None:
    if await groups.join(turn.session, group_id, player_id):
        await _refresh_cards(turn, group_id, player_id)


async def leave_group(turn: Turn, player_id: int) -> None:
    await _refresh_cards(turn, turn.chat.id, player_id)
    await groups.leave(turn.session, turn.chat.id, player_id)


async def find_card(turn: Turn, token: str) -> tuple[DailyCard, Chat]:
    card = await groups.find_card(turn.session, token)
    group = await chats.get(turn.session, card.chat_id) if card else None
    if card is None or group is None:
        raise Refusal(Reason.BAD_LINK)
    return card, group
