import aiohttp
import pytest
from telegram import InputMediaPhoto

from bot.demo.standin import Message, StandIn
from tests.support.bot_api import schema_faults

BUTTON = {"text": "Deal", "callback_data": "d"}


async def test_all_that_the_stand_in_says_passes(tg, bot, ann, chat, make_group, png):
    group, forum = make_group(bot_is_admin=True), make_group(forum=True)
    board = await bot.send_photo(chat.id, png, "<b>Board</b>", parse_mode="HTML")
    await board.edit_media(InputMediaPhoto(png))
    await bot.send_animation(chat.id, png)
    chat.tap_data(chat.messages[-1], "d")
    chat.tap_data(chat.messages[-1], "d", inaccessible=True)
    chat.react(chat.send("/new @someone", forwarded=True))
    chat.send_sticker()
    await bot.get_file(chat.send_document("game.txt", b"x", "/import").file.id)
    chat.block()
    forum.send("/new", topic=70, anonymous=True)
    group.upgrade()
    group.send("/new", reply_to=group.channel_posts())
    await bot.get_chat(group.id)
    await bot.get_chat_administrators(group.id)
    await bot.get_chat_member(group.id, tg.user("Stranger").id)
    await bot.get_webhook_info()
    group.kick_bot()

    assert len(tg.updates) > 15
    assert schema_faults(tg) == []


@pytest.mark.parametrize(
    ("params", "fault"),
    [
        ({"txet": "x"}, "sendMessage.txet: unknown field"),
        ({"text": None}, "sendMessage.text: Field required"),
        ({"disable_notification": "perhaps"}, "sendMessage.disable_notification: Input should"),
        (
            {"reply_markup": {"inline_keyboard": [[{**BUTTON, "colour": "red"}]]}},
            "sendMessage.reply_markup.inline_keyboard.colour: unknown field",
        ),
        (
            {"reply_parameters": {"message_id": 1, "allow_without_reply": True}},
            "sendMessage.reply_parameters.allow_without_reply: unknown field",
        ),
    ],
)
async def test_a_wrong_call_is_found(tg, call, chat, params, fault):
    await call("sendMessage", **{"chat_id": chat.id, "text": "x", **params})

    assert any(each.startswith(fault) for each in schema_faults(tg)), schema_faults(tg)


async def test_an_unknown_method_and_a_misnamed_upload_are_found(tg, http, call, chat):
    await call("sendBoard")
    form = aiohttp.FormData({"chat_id": str(chat.id)})
    form.add_field("picture", b"x", filename="board.png")
    await http.post(f"{tg.url}/bot{tg.token}/sendPhoto", data=form)

    assert schema_faults(tg) == ["sendBoard: no such method", "sendPhoto.photo: Field required"]


async def test_a_wrong_update_or_result_is_found(tg, call, chat, monkeypatch):
    to_api = Message.to_api
    monkeypatch.setattr(Message, "to_api", lambda message: {**to_api(message), "mood": "glad"})
    chat.send("x")
    tg.world.tell_bot("callback_query", {"id": "1", "from": chat.user.to_api()})
    await call("sendMessage", chat_id=chat.id, text="x")

    assert schema_faults(tg) == [
        "sendMessage result.mood: unknown field",
        "update.message.mood: unknown field",
        "update.callback_query.chat_instance: Field required",
    ]


def test_a_cheap_stand_in_is_not_passed_unseen():
    with pytest.raises(ValueError, match="cheap"):
        schema_faults(StandIn(cheap=True))
