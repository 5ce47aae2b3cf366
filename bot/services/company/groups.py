"""A group: the bot's arrival, its daily post, and who has chosen to be in its standings."""

from dataclasses import replace
from datetime import timedelta
from enum import Enum, auto
from typing import NamedTuple

from bot.services import shelves
from bot.services.answers import Objection, Refusal
from bot.services.company import roster
from bot.services.game import daily
from bot.services.progress import streaks
from bot.services.schedule import rivalry
from bot.services.turn import Membership, Turn
from engine.model.position import Variant
from engine.shipped import DAILY
from storage.chats import chats, groups, postings, rosters
from storage.chats.groups import DailyPost
from storage.models import Chat, DealSpec, Game

_MOST_INVITATIONS = 3
# Without admin rights the bot may not be told, and so cannot insist on a yes.
_MAY_BE_IN = (Membership.ADMIN, Membership.MEMBER, Membership.UNKNOWN)


class Invitation(NamedTuple):
    title: str  # the group's
    token: str  # of one of its daily posts


class Joining(Enum):
    JOINED = auto()
    UNCHANGED = auto()
    HAS_LEFT = auto()  # and so is only invited back
    UNCHECKED = auto()  # Telegram could not be asked whether they are in the group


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
    table = turn.seat.table
    await postings.owe(
        turn.session, table, repost=True, post=post.token, reply_to=turn.outcome.reply_to
    )
    table.daily_variant = variant
    shelves.want(turn.workers, variant, DAILY)
    turn.outcome.owed_chats.add(turn.chat.telegram_id)


async def play_from_post(turn: Turn, token: str) -> tuple[int | None, Joining]:
    """In private, by the link that a daily post says will join. The id is `play_day`'s."""
    post, group = await _find_post(turn, token)
    membership = await turn.ask_membership(group.telegram_id, turn.actor.id)  # links get forwarded
    won = await daily.play_day(turn, post.day, post.variant)
    if won is None:
        await streaks.go_by_group(turn, group.id)
    joined = group.id in await groups.joined_groups(turn.session, turn.chat.id)
    if joined or membership == Membership.OUTSIDER:
        return won, Joining.UNCHANGED
    if membership == Membership.NO_ANSWER:
        return won, Joining.UNCHECKED
    if await groups.has_left(turn.session, group.id, turn.chat.id):
        return won, Joining.HAS_LEFT
    await _join(turn, group.id, turn.chat.id)
    return won, Joining.JOINED


async def join_standings(turn: Turn, token: str = "") -> None:
    """In the group, or in private by the token of one of its daily posts."""
    turn.require_person()
    if turn.chat.is_group:
        await chats.reserve(turn.session, turn.actor.id)
        group, player = turn.chat, await chats.find(turn.session, turn.actor.id)
        assert player
    else:
        group, player = (await _find_post(turn, token))[1], turn.chat
        await require_member(turn, group, Objection.NOT_IN_THE_GROUP)
    await _join(turn, group.id, player.id)


async def require_member(turn: Turn, group: Chat, otherwise: Objection) -> None:
    membership = await turn.ask_membership(group.telegram_id, turn.actor.id)
    if membership not in _MAY_BE_IN:
        raise Refusal(Objection.BUSY if membership == Membership.NO_ANSWER else otherwise)


async def leave_standings(turn: Turn, token: str = "") -> None:
    """This group's. In private, those of the token's group, or with no token every group's."""
    player = await chats.find(turn.session, turn.actor.id)
    if player is None:
        return
    if turn.chat.is_group or token:
        group_ids = [(turn.chat if turn.chat.is_group else (await _find_post(turn, token))[1]).id]
    else:
        group_ids = await groups.joined_groups(turn.session, player.id)
    for group_id in group_ids:
        # Older posts too: whoever leaves wants their results gone.
        owed = await groups.owe_posts_listing(turn.session, player.id, group_id=group_id)
        turn.outcome.owed_chats.update(owed)
        await groups.leave(turn.session, group_id, player.id)
        await groups.note_left(turn.session, group_id, player.id)


async def note_departure(turn: Turn) -> None:
    """The actor has left the group, which is no choice against its standings."""
    now, group_id = turn.moment.now, turn.chat.id
    turn.outcome.owed_chats.update(
        await roster.strike_off(turn.session, now, group_id, turn.actor.id)
    )


async def introduce(turn: Turn, group_id: int) -> None:
    """From their private chat, before the group is shown their name."""
    await rosters.note(turn.session, group_id, roster.person_of(turn.actor))


async def is_in_standings(turn: Turn) -> bool:
    return bool(await groups.joined_groups(turn.session, turn.chat.id))


async def take_standings_notice(turn: Turn) -> bool:
    """True once, for a player who was put in standings before joining was a choice."""
    if not turn.chat.notes.tell_of_standings:
        return False
    turn.chat.notes = replace(turn.chat.notes, tell_of_standings=False)
    await chats.save(turn.session, turn.chat)
    return await is_in_standings(turn)


async def groups_to_invite_to(turn: Turn, shared: Game) -> list[tuple[Chat, str]]:
    """Those that were shown the game, that the actor is in, but whose standings they are not."""
    joined, found = await groups.joined_groups(turn.session, turn.chat.id), []
    shown = await groups.shared_in(turn.session, shared.id)
    for group_id in [each for each in shown if each not in joined][:_MOST_INVITATIONS]:
        group = await chats.get(turn.session, group_id)
        assert group
        membership = await turn.ask_membership(group.telegram_id, turn.actor.id)
        if membership in _MAY_BE_IN:  # but only a known member learns its title
            found.append((group, "" if membership == Membership.UNKNOWN else shown[group_id]))
    return found


async def invitation(turn: Turn, deal: DealSpec, group: Chat, title: str) -> Invitation:
    assert deal.day
    post = await groups.daily_post(turn.session, group.id, deal.day, deal.variant)
    return Invitation(title, post.token)


async def _find_post(turn: Turn, token: str) -> tuple[DailyPost, Chat]:
    post = await groups.find_post(turn.session, token)
    group = await chats.get(turn.session, post.chat_id) if post else None
    if post is None or group is None:
        raise Refusal(Objection.BAD_LINK)
    return post, group


async def _join(turn: Turn, group_id: int, player_id: int) -> None:
    if not turn.chat.is_group:
        await introduce(turn, group_id)
    if await groups.join(turn.session, group_id, player_id):
        since = turn.today - timedelta(days=2)
        owed = await groups.owe_posts_listing(turn.session, player_id, since, group_id)
        turn.outcome.owed_chats.update(owed)
        await rivalry.note_joined(turn, player_id, group_id)
