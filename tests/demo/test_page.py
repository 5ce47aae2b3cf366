import asyncio
import re
from base64 import b64encode

import pytest
from telegram import (
    BotCommandScopeAllChatAdministrators,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    InlineQueryResultArticle,
    InputTextMessageContent,
    MenuButtonCommands,
    MenuButtonWebApp,
    WebAppInfo,
)

from bot.demo.page import serve_demo


@pytest.fixture
async def tg():
    async with serve_demo() as stand_in:
        yield stand_in


@pytest.fixture
def act(tg, http):
    async def post(action, **fields):
        return await http.post(f"{tg.url}/page/{action}", json={"player": "1", **fields})

    return post


@pytest.fixture
def view(tg, http):
    async def get(**query):
        return await (await http.get(f"{tg.url}/page/chat", params={"player": 1, **query})).json()

    return get


async def test_the_page_and_all_that_it_loads_are_served(tg, http):
    page = await http.get(tg.url)
    paths = re.findall(r'"(/static/[^"]+)"', await page.text())

    assert "default-src 'self'" in page.headers["Content-Security-Policy"]
    assert {(await http.get(tg.url + path)).status for path in paths} == {200}


async def test_a_player_writes_sees_the_answer_and_taps(tg, bot, http, act, view, receive, png):
    await act("send", text="/new")
    watching = asyncio.create_task(view(seen=(await view())["revision"]))
    (update,) = await receive()
    keys = InlineKeyboardMarkup([[InlineKeyboardButton("Deal", callback_data="d")]])
    await update.message.reply_photo(png, reply_markup=keys)

    mine, board = (await watching)["messages"]
    assert (mine["from"], board["from"]) == ("me", "bot")
    assert await (await http.get(tg.url + board["file"]["url"])).read() == png

    tapping = asyncio.create_task(act("tap", message=board["id"], data="d"))
    (update,) = await bot.get_updates(timeout=5)
    await update.callback_query.answer("Dealt")
    assert (await (await tapping).json())["toast"] == "Dealt"
    assert (await view(player=2))["messages"] == []


async def test_the_bot_joins_the_group_once_and_menus_follow_scopes(bot, act, view):
    await bot.set_my_commands([("new", "New")])
    await bot.set_my_commands([("settings", "Settings")], BotCommandScopeAllChatAdministrators())
    await act("open", chat="group")
    await act("open", chat="group", player="2")

    admin, member = await view(chat="group"), await view(chat="group", player=2)
    assert [message["event"] for message in member["messages"]] == ["Player 1 added Scorpion"]
    assert [seen["commands"][0]["command"] for seen in (admin, member)] == ["settings", "new"]


async def test_a_menu_button_is_a_private_chats_own_or_else_the_default(bot, view):
    await bot.set_chat_menu_button(menu_button=MenuButtonWebApp("Go", WebAppInfo("https://a.b/")))
    await bot.set_chat_menu_button(1002, MenuButtonCommands())
    seen = [await view(), await view(player=2), await view(chat="group")]
    assert [each["menuButton"].get("type") for each in seen] == ["web_app", "commands", None]
    await bot.set_chat_menu_button(1002)
    assert (await bot.get_chat_menu_button(1002)).text == "Go"


async def test_only_the_player_who_was_offered_a_result_can_send_it(bot, act, view):
    asking = asyncio.create_task(act("inline", query=""))
    (update,) = await bot.get_updates(timeout=5)
    result = InlineQueryResultArticle("r", "Result", InputTextMessageContent("Won"))
    await update.inline_query.answer([result])
    await asking

    assert (await act("choose", chat="group", result="r", player="2")).status == 400
    await act("choose", chat="group", result="r")
    added, shared = (await view(chat="group"))["messages"]
    assert (added["event"], shared["text"]) == ("Player 1 added Scorpion", "Won")


@pytest.mark.parametrize(
    ("action", "fields"),
    [
        ("send", {"text": " "}),
        ("send", {"text": 5}),
        ("send", {"text": "x", "player": "3"}),
        ("tap", {"message": 1, "data": "x"}),
        ("link", {"url": "https://t.me/other_bot?start=x"}),
        ("dance", {}),
    ],
)
async def test_a_bad_request_is_refused_and_the_bot_hears_nothing(tg, act, action, fields):
    assert (await act(action, **fields)).status == 400
    assert tg.pending_updates == []


async def test_a_later_run_has_the_same_players_and_higher_ids(http, monkeypatch):
    async def first_update(seconds):
        monkeypatch.setattr("time.time_ns", lambda: seconds * 10**9)
        async with serve_demo() as tg:
            await http.post(f"{tg.url}/page/send", json={"player": "1", "text": "x"})
            return tg.last_update

    earlier, later = await first_update(1_800_000_000), await first_update(1_800_000_001)
    assert later["update_id"] > earlier["update_id"] + 100
    assert later["message"]["message_id"] > earlier["message"]["message_id"] + 100
    assert later["message"]["chat"] == earlier["message"]["chat"]


async def test_a_player_attaches_a_file_and_sees_the_reply_quote_it(bot, act, view, receive):
    await act("attach", name="game.txt", content=b64encode(b"wasp 7").decode(), text="")
    (update,) = await receive()
    file = await update.message.document.get_file()
    assert await file.download_as_bytearray() == b"wasp 7"
    await update.message.reply_text("Loaded", do_quote=True)
    assert (await view())["messages"][-1]["replyTo"]["file"]["name"] == "game.txt"

    empty = await act("attach", name="empty.txt", content="", text="")
    assert (empty.status, await empty.text()) == (400, "Telegram does not send an empty file")
