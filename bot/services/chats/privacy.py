"""Erasing a person."""

from bot.services.answers import Ask
from bot.services.schedule import racing
from bot.services.turn import Turn
from storage import chats, groups, postings


async def forget(turn: Turn) -> None:
    turn.require_person()
    turn.ask(Ask.FORGET)
    session, user_id = turn.session, turn.actor.id
    if own := await chats.find(session, user_id):
        turn.owed_chats.update(await groups.owe_posts_listing(session, own.id))
        await racing.withdraw(turn, own.id)
    turn.owed_chats.update(await postings.owe_boards_naming(session, user_id))
    await chats.erase_person(session, user_id)
    turn.erased = True
