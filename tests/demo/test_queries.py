import asyncio

import pytest
from telegram import (
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    InlineQueryResultArticle,
    InlineQueryResultCachedPhoto,
    InlineQueryResultsButton,
    InputTextMessageContent,
)
from telegram.error import BadRequest


def keys(data):
    return InlineKeyboardMarkup([[InlineKeyboardButton("Deal", callback_data=data)]])


@pytest.fixture
async def board(bot, chat):
    await bot.send_message(chat.id, "Board", reply_markup=keys("1"))
    return chat.messages[-1]


async def test_a_tap_is_answered_once(tg, chat, board, receive):
    tap = chat.tap(board, "Deal")
    (update,) = await receive()
    with pytest.raises(BadRequest, match="too_long"):
        await update.callback_query.answer("x" * 201)
    await update.callback_query.answer("No stock", show_alert=True)
    with pytest.raises(BadRequest, match="too old"):
        await update.callback_query.answer()

    await tap.answered()
    assert (tap.toast, tap.alert) == ("", "No stock")
    assert len(tg.violations) == 1


async def test_a_stale_tap_carries_old_data_and_the_current_message(bot, chat, board, receive):
    old = board.snapshot()
    await bot.edit_message_text("Moved", chat.id, board.id, reply_markup=keys("2"))
    chat.tap(old, "Deal")
    chat.tap(board, "Deal", inaccessible=True)

    stale, inaccessible = (update.callback_query for update in await receive())
    assert (stale.data, stale.message.text) == ("1", "Moved")
    assert (inaccessible.data, inaccessible.message.is_accessible) == ("2", False)


async def test_taps_expire_on_demand_and_with_time(chat, board, receive, clock):
    for expired, seconds in ((True, 0), (False, 16)):
        chat.tap_data(board, "anything", expired=expired)
        clock.now += seconds
        (update,) = await receive()
        with pytest.raises(BadRequest, match="too old"):
            await update.callback_query.answer()


async def test_an_inline_result_is_posted_via_the_bot(tg, bot, ann, chat, make_group, png):
    photo = (await bot.send_photo(chat.id, png)).photo[-1].file_id
    group = make_group()
    asking = asyncio.create_task(tg.inline_query(ann, "share"))
    (update,) = await bot.get_updates(timeout=5)
    await update.inline_query.answer(
        [
            InlineQueryResultArticle("a", "Text", InputTextMessageContent("<b>Won</b>", "HTML")),
            InlineQueryResultCachedPhoto("b", photo, caption="Look"),
        ],
        is_personal=True,
        button=InlineQueryResultsButton("Play", start_parameter="play"),
    )
    answer = await asking
    text, picture = (tg.choose_inline(ann, result, group) for result in answer.results)

    assert (answer.is_personal, answer.button["text"]) == (True, "Play")
    assert (text.text, text.from_bot, picture.text, picture.photo) == ("Won", False, "Look", png)
    assert (await bot.get_updates())[-1].message.via_bot.id == bot.id


async def test_a_deep_link_sends_start_with_a_valid_payload(tg, ann):
    assert tg.open_link(ann, f"https://t.me/{tg.username}?start=d-1").text == "/start d-1"
    with pytest.raises(ValueError, match="payload"):
        tg.open_link(ann, f"https://t.me/{tg.username}?start=a.b")
