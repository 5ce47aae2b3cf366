"""The Bot API's methods, by name."""

from collections.abc import Callable
from functools import partial

from bot.demo.standin.methods import answers, editing, files, members, profile, receiving, sending
from bot.demo.standin.state.world import World
from bot.demo.standin.wire.params import Params

Method = Callable[[World, Params], object]
"""Returns the call's result, or a coroutine that does."""

WRITES: dict[str, Method] = {
    "deleteMessage": editing.delete_message,
    "editMessageCaption": editing.edit_caption,
    "editMessageMedia": editing.edit_media,
    "editMessageReplyMarkup": editing.edit_keyboard,
    "editMessageText": editing.edit_text,
    "sendAnimation": partial(sending.send_file, "animation"),
    "sendDocument": partial(sending.send_file, "document"),
    "sendMessage": sending.send_message,
    "sendPhoto": partial(sending.send_file, "photo"),
}

METHODS: dict[str, Method] = {
    **WRITES,
    "answerCallbackQuery": answers.answer_tap,
    "answerInlineQuery": answers.answer_inline_query,
    "deleteWebhook": receiving.delete_webhook,
    "getChat": members.get_chat,
    "getChatAdministrators": members.get_administrators,
    "getChatMember": members.get_member,
    "getChatMenuButton": profile.get_menu_button,
    "getFile": files.get_file,
    "getMe": profile.get_me,
    "getMyCommands": profile.get_commands,
    "getMyDescription": profile.get_description,
    "getMyShortDescription": profile.get_short_description,
    "getUpdates": receiving.get_updates,
    "getWebhookInfo": receiving.get_webhook_info,
    "leaveChat": members.leave_chat,
    "sendChatAction": sending.send_chat_action,
    "setChatMenuButton": profile.set_menu_button,
    "setMyCommands": profile.set_commands,
    "setMyDescription": profile.set_description,
    "setMyShortDescription": profile.set_short_description,
    "setWebhook": receiving.set_webhook,
}
