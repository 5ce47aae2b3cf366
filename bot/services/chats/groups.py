"""A group: the bot's arrival, its daily post, and who is in its standings."""

from datetime import timedelta

from bot.services.answers import Reason, Refusal
from bot.services.game import daily
from bot.services.turn import Membership, Turn
from engine.variants import Variant
from storage import chats, groups, postings


async def arrive(turn: Turn) -> bool:
    """False if the group has been greeted already: Telegram tells of one arrival twice."""
    if turn.chat.greeted:
        return False
    turn.chat.greeted = True
    await chats.save(turn.session, turn.chat)
    return True


async def rights_changed(turn: Turn) -> None:
    turn.chat.photos_refused_at = None
    await chats.save(turn.session, turn.chat)


async def post_daily(turn: Turn, variant: Variant) -> None:
    post = await groups.daily_post(turn.session, turn.chat.id, turn.today, variant)
    await postings.owe(turn.session, turn.seat.table, repost=True, card=post.token)
    turn.seat.table.daily_variant = variant
    turn.owed_chats.add(turn.chat.telegram_id)


async def play_from_post(turn: Turn, token: str) -> None:
    """In private, by a daily post's link."""
    post = await groups.find_post(turn.session, token)
    group = await chats.get(turn.session, post.chat_id) if post else None
    if post is None or group is None:
        raise Refusal(Reason.BAD_LINK)
    # A link can be forwarded. Without admin rights Telegram may not say, so only a "no" counts.
    membership = await turn.ask_membership(group.telegram_id, turn.actor.id)
    await daily.play_day(turn, post.day, post.variant)
    if membership != Membership.OUTSIDER:
        await _join(turn, group.id, turn.chat.id)


async def join_standings(turn: Turn) -> None:
    if turn.actor.name is not None and (player := await chats.find(turn.session, turn.actor.id)):
        await _join(turn, turn.chat.id, player.id)


async def leave_standings(turn: Turn) -> None:
    if player := await chats.find(turn.session, turn.actor.id):
        await _refresh_posts(turn, turn.chat.id, player.id)
        await groups.leave(turn.session, turn.chat.id, player.id)


async def _join(turn: Turn, group_id: int, player_id: int) -> None:
    if await groups.join(turn.session, group_id, player_id):
        await _refresh_posts(turn, group_id, player_id)


async def _refresh_posts(turn: Turn, group_id: int, player_id: int) -> None:
    since = turn.today - timedelta(days=2)
    turn.owed_chats.update(await groups.owe_posts_listing(turn.session, player_id, since, group_id))
