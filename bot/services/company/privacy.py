"""Erasing a person."""

from bot.services.answers import Ask
from bot.services.schedule import racing
from bot.services.turn import Turn
from storage.chats import chats, erasure, groups, postings


async def forget(turn: Turn) -> None:
    turn.require_person()
    turn.ask(Ask.FORGET)
    session, user_id = turn.session, turn.actor.id
    own = await chats.find(session, user_id)
    turn.outcome.owed_chats.update(await postings.owe_boards_naming(session, user_id))
    if own:
        turn.outcome.owed_chats.update(await groups.owe_posts_listing(session, own.id))
        turn.outcome.owed_chats.update(await racing.withdraw(session, turn.moment.now, own.id))
        await erasure.erase_games(session, own.id)
    await erasure.erase_person(session, user_id)
    turn.outcome.erased = True
