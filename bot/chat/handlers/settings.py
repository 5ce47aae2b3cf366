"""Settings, and a person's say over their data."""

from dataclasses import replace

from bot.chat.action import Action, Handler
from bot.screens import privacy
from bot.screens.screen import Op, notice
from bot.screens.settings import PICTURE_PAGE, PLAY_PAGE, SETTINGS, settings_screen
from bot.services.privacy import forget as erase
from bot.services.refusals import Reason, Refusal
from storage import chats


async def show_settings(action: Action) -> None:
    page = PICTURE_PAGE if action.argument == PICTURE_PAGE else PLAY_PAGE
    action.show(settings_screen(action.turn.chat, page, action.turn.zone_name))


async def change(action: Action) -> None:
    turn, chat = action.turn, action.turn.chat
    key, _, value = action.argument.partition(" ")
    setting = SETTINGS.get(key)
    if not setting or value not in setting.choices or (chat.is_group and not setting.in_groups):
        raise Refusal(Reason.BAD_BUTTON)
    await action.require_admin()
    if getattr(chat.settings, key) == value:
        return
    chat.settings = replace(chat.settings, **{key: value})
    await chats.save(turn.session, chat)
    action.show(settings_screen(chat, setting.page, turn.zone_name))
    if setting.changes_board and turn.seat.game:
        turn.show(turn.state.news_only())
        action.repost = False  # the menu stays open


async def show_privacy(action: Action) -> None:
    action.show(privacy.privacy_screen())


async def forget(action: Action) -> None:
    turn = action.turn
    if turn.actor.name is None:
        raise Refusal(Reason.ANONYMOUS)
    if not action.press.confirmed:
        action.show(privacy.forget_question(turn.actor.id))
        return
    if action.argument != str(turn.actor.id):
        raise Refusal(Reason.NOT_YOUR_BUTTON)
    await erase(turn)
    if not turn.chat.is_group and turn.seat.board and turn.seat.board.message_id:
        action.discards.append(turn.seat.board.message_id)
    action.show(notice(privacy.FORGOTTEN))


HANDLERS: dict[Op, Handler] = {
    Op.SETTINGS: show_settings,
    Op.SET: change,
    Op.PRIVACY: show_privacy,
    Op.FORGET: forget,
}
