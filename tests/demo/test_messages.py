import pytest
from telegram import InlineKeyboardButton, InlineKeyboardMarkup, InputMediaPhoto, ReplyParameters
from telegram.error import BadRequest, Forbidden

KEYS = InlineKeyboardMarkup([[InlineKeyboardButton("↩ Undo", callback_data="u", style="danger")]])


def keyboard(*rows):
    return {"reply_markup": {"inline_keyboard": rows}}


def key(**fields):
    return {"text": "x", **(fields or {"callback_data": "x"})}


async def test_a_photo_arrives_whole_and_its_file_id_sends_it_again(bot, chat, png):
    sent = await bot.send_photo(chat.id, png, "<b>A♠</b>", parse_mode="HTML", reply_markup=KEYS)
    await bot.send_photo(chat.id, sent.photo[-1].file_id)

    first, second = chat.bot_messages
    assert (first.text, first.html, first.labels) == ("A♠", "<b>A♠</b>", ["↩ Undo"])
    assert first.photo == second.photo == png
    assert first.button("Undo").style == "danger"
    assert (sent.caption_html, sent.reply_markup, sent.photo[-1].width) == ("<b>A♠</b>", KEYS, 40)


async def test_animations_and_documents_arrive(bot, chat, png):
    assert (await bot.send_animation(chat.id, png)).animation
    sent = await bot.send_document(chat.id, b"deal\r\n--\r\n", filename="game.txt")

    assert sent.document.file_name == "game.txt"
    assert [(m.animation, m.document) for m in chat.bot_messages] == [
        (png, None),
        (None, b"deal\r\n--\r\n"),
    ]


async def test_a_media_edit_turns_text_into_a_photo_and_drops_what_it_omits(bot, chat, png):
    sent = await bot.send_message(chat.id, "Hello", reply_markup=KEYS)
    await sent.edit_media(InputMediaPhoto(png))

    message = chat.messages[-1]
    assert (message.photo, message.text, message.buttons, message.edits) == (png, "", (), 1)


async def test_an_edit_that_changes_nothing_is_refused_but_is_no_violation(tg, bot, chat, png):
    sent = await bot.send_photo(chat.id, png, "Board", reply_markup=KEYS)
    with pytest.raises(BadRequest, match="not modified"):
        await sent.edit_caption("Board", reply_markup=KEYS)
    await sent.edit_reply_markup(None)

    assert (chat.messages[-1].text, chat.messages[-1].buttons) == ("Board", ())
    assert tg.violations == []


@pytest.mark.parametrize(
    ("params", "reason"),
    [
        ({"text": " \n"}, "message text is empty"),
        ({"text": "🦂" * 2048 + "x"}, "message is too long"),
        ({"parse_mode": "Markdown"}, "unsupported parse_mode"),
        ({"message_thread_id": 1}, "message thread not found"),
        ({"reply_markup": "{"}, "can't parse"),
        (keyboard([key()] * 9), "reply markup is too long"),
        (keyboard(*[[key()]] * 101), "reply markup is too long"),
        (keyboard([key(callback_data="♠" * 22)]), "BUTTON_DATA_INVALID"),
        (keyboard([key(callback_data="x", style="red")]), "style"),
        (keyboard([key(style="primary")]), "Text buttons are unallowed"),
        (keyboard([key(url="t.me")]), "Wrong HTTP URL"),
        (keyboard([key(web_app={"url": "http://bot.example/app/"})]), "Only HTTPS"),
        (keyboard([key(url=5)]), "can't parse"),
        (keyboard([key(copy_text={"text": "x" * 257})]), "BUTTON_COPY_TEXT_INVALID"),
        (keyboard([key(switch_inline_query_chosen_chat={"query": ""})]), "chat type"),
    ],
)
async def test_a_message_past_a_limit_is_a_violation(tg, call, chat, params, reason):
    answer = await call("sendMessage", **{"chat_id": chat.id, "text": "x", **params})

    assert reason in answer["description"]
    assert tg.violations == [f"sendMessage: {answer['description']}"]
    assert chat.bot_messages == []


async def test_a_message_at_every_limit_is_sent(call, chat):
    rows = [[key(callback_data="x" * 64)] * 8] * 12 + [[key()] * 4]
    assert (await call("sendMessage", chat_id=chat.id, text="🦂" * 2048, **keyboard(*rows)))["ok"]


async def test_each_method_words_its_own_caption_errors(tg, bot, chat, png):
    sent, long = await bot.send_photo(chat.id, png, "x" * 1024), "x" * 1025
    for attempt in (
        bot.send_photo(chat.id, png, long),
        sent.edit_caption(long),
        sent.edit_media(InputMediaPhoto(png, "<x>", parse_mode="HTML")),
        sent.edit_text("x"),
        bot.send_photo(chat.id, b"no picture"),
    ):
        with pytest.raises(BadRequest):
            await attempt

    assert [line.partition("Bad Request: ")[2] for line in tg.violations] == [
        "message caption is too long",
        "MEDIA_CAPTION_TOO_LONG",
        "can't parse InputMedia: Can't parse entities: "
        'Unsupported start tag "x" at byte offset 0',
        "there is no text in the message to edit",
        "IMAGE_PROCESS_FAILED",
    ]


async def test_a_deleted_message_is_gone_for_every_method(bot, chat):
    sent = await bot.send_message(chat.id, "Board")
    chat.delete(chat.messages[-1])

    with pytest.raises(BadRequest, match="to edit not found"):
        await sent.edit_text("x")
    with pytest.raises(BadRequest, match="to delete not found"):
        await sent.delete()
    with pytest.raises(BadRequest, match="to be replied not found"):
        await bot.send_message(chat.id, "x", reply_parameters=ReplyParameters(sent.id))
    lenient = ReplyParameters(sent.id, allow_sending_without_reply=True)
    assert await bot.send_message(chat.id, "x", reply_parameters=lenient)


async def test_an_old_message_can_be_edited_but_not_deleted(bot, chat, make_group):
    for place, ending in ((chat, "for everyone$"), (make_group(supergroup=True), "deleted$")):
        sent = await bot.send_message(place.id, "Board")
        place.age_messages()
        with pytest.raises(BadRequest, match=ending):
            await sent.delete()
        assert (await sent.edit_text("Retired")).text == "Retired"


async def test_the_bot_writes_only_to_users_who_let_it(tg, bot, chat, receive):
    with pytest.raises(Forbidden, match="can't initiate"):
        await bot.send_message(tg.user("Stranger").id, "x")
    chat.block()
    with pytest.raises(Forbidden, match="blocked by the user"):
        await bot.send_message(chat.id, "x")
    chat.unblock()
    await bot.send_message(chat.id, "x")
    chat.deactivate()
    with pytest.raises(Forbidden, match="deactivated"):
        await bot.send_message(chat.id, "x")

    statuses = [update.my_chat_member.new_chat_member.status for update in await receive()]
    assert statuses == ["kicked", "member"]


async def test_the_profile_is_kept_by_scope(tg, bot, call):
    await bot.set_my_commands([("new", "New game")])
    await call("setMyCommands", commands=[], scope={"type": "all_group_chats"})
    await bot.set_my_description("Solitaire")
    with pytest.raises(BadRequest):
        await bot.set_my_short_description("x" * 121)

    assert tg.profile.description == "Solitaire"
    assert tg.profile.commands == {
        "default": [{"command": "new", "description": "New game"}],
        "all_group_chats": [],
    }


async def test_waiting_in_vain_prints_the_chat(bot, chat):
    await bot.send_message(chat.id, "Board", reply_markup=KEYS)

    assert (await chat.wait_for_message("Boa")).text == "Board"
    with pytest.raises(AssertionError, match=r"'Board'\s+\[↩ Undo\]"):
        await chat.wait_for(lambda: False, timeout=0)


@pytest.mark.parametrize("options", [{"cheap": True}])
async def test_cheap_mode_keeps_the_board_but_no_pictures_and_little_history(bot, chat, png):
    sent = await bot.send_photo(chat.id, png, reply_markup=KEYS)
    for _ in range(50):
        chat.send("u")
    await sent.edit_media(InputMediaPhoto(sent.photo[-1].file_id, "Moved"))

    assert len(chat.messages) < 20
    assert [(m.text, m.photo) for m in chat.bot_messages] == [("Moved", b"")]


@pytest.mark.parametrize(
    "method", ["send_message", "send_photo", "send_document", "send_animation"]
)
async def test_every_send_can_be_a_reply(bot, chat, png, method):
    asked = chat.send("/new")

    async def reply(**options):
        content = "Board" if method == "send_message" else png
        parameters = ReplyParameters(asked.id, **options)
        return await getattr(bot, method)(chat.id, content, reply_parameters=parameters)

    assert (await reply()).reply_to_message.id == asked.id
    chat.delete(asked)
    with pytest.raises(BadRequest, match="to be replied not found"):
        await reply()
    await reply(allow_sending_without_reply=True)
    assert [message.reply_to for message in chat.bot_messages] == [asked, None]
