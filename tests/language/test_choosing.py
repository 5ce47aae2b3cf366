"""Which language a chat is spoken to in."""

import shutil
from dataclasses import replace

import pytest

from language import catalogue, language_for, languages
from tests.support.games import ROOT
from tests.support.mini_app import serving_mini_app
from tests.support.world import UNPACED

EN, RU, DE = map(catalogue, ("en", "ru", "de"))


def speaks(say, message):
    return message.text == say("more")


def with_telegram_in(player, language):
    player.user = player.chat.user = replace(player.user, language=language)


@pytest.mark.parametrize(
    ("tag", "language"),
    [
        ("de", "de"),
        ("DE-at", "de"),
        ("pt-br", "pt-BR"),
        ("pt", "pt-BR"),
        ("zh-hans", "en"),
        ("", "en"),
    ],
)
def test_a_tag_gives_the_nearest_catalogue(tag, language):
    assert language_for(tag) == language


async def test_a_private_chat_follows_telegram_until_it_chooses(world):
    olga = world.player("Olga", "ru")
    assert (await olga.send("/undo")).text == RU("refusal-no-game")
    with_telegram_in(olga, None)  # Telegram does not always say
    await world.restart()
    assert speaks(RU, await olga.send("/more"))
    with_telegram_in(olga, "de")
    assert speaks(DE, await olga.send("/more"))
    await olga.send("/language Русский")
    assert speaks(RU, await olga.send("/more"))
    await olga.tap(RU("language-follow"), await olga.send("/language"))
    assert speaks(DE, await olga.send("/more"))
    with_telegram_in(olga, "ja")
    assert speaks(EN, await olga.send("/more"))


async def test_the_board_and_its_picture_change_at_once_and_its_buttons_do_not(ann):
    await ann.send("/new wasp 331")
    picture, presses = ann.board.photo, set(ann.buttons)
    await ann.send("/language ru")
    assert ann.board.text.startswith(f"{RU('game-wasp')} · {RU('deal-numbered', number='331')}")
    assert ann.board.photo != picture
    assert set(ann.buttons) == presses


async def test_an_older_chat_stays_in_english_and_is_offered_its_language_once(world):
    olga = world.player("Olga")
    await world.stop()
    shutil.copy(ROOT / "tests" / "fixtures" / "format-2.sqlite", world.config.database)
    await world.restart()
    world.sql("DELETE FROM inbox")  # each stand-in counts its updates from the same number
    assert world.sql("SELECT 1 FROM chats WHERE telegram_id = ?", olga.chat.id)
    with_telegram_in(olga, "ru")
    assert speaks(EN, await olga.send("/more"))
    assert speaks(EN, await olga.send("/more"))
    (offer,) = [each for each in olga.messages if each.text == RU("language-offer")]
    await olga.tap(RU("language-switch"), offer)
    assert speaks(RU, await olga.send("/more"))


async def test_a_group_has_the_language_that_its_admins_set(world):
    admin, member = await world.group(world.player("Jan", "de"), world.player("Olga", "ru"))
    more, language = (f"/{name}@{world.tg.username}" for name in ("more", "language"))
    assert (await member.send(f"{language} ru")).text == EN("refusal-admins-only")
    assert speaks(EN, await admin.send(more))
    await admin.send(f"{language} german")
    assert speaks(DE, await member.send(more))
    assert (await member.send(f"{language} ru")).text == DE("refusal-admins-only")


async def test_games_moves_and_requests_are_typed_in_the_chats_language(world):
    olga = world.player("Olga", "ru")
    await olga.send("/new косынка 331")
    assert (olga.saved.variant.id, olga.saved.number) == ("klondike-1", 331)
    await olga.send(RU("button-deal"))
    assert olga.moves[0] == "deal"
    await olga.send(RU.forms("typed-word-undo")[0])
    assert olga.moves == []


async def test_a_reply_is_a_move_only_in_the_groups_own_language(world, ann):
    (admin,) = await world.group(ann)
    await admin.send(f"/new@{world.tg.username} wasp 331")
    board = await admin.send("дама пик на короля червей", reply_to=admin.board)
    assert board is admin.board
    await admin.send(f"/language@{world.tg.username} ru")
    refusal = await admin.send("дама пик на короля червей", reply_to=admin.board)
    assert "Q♠" in refusal.text
    assert await admin.send("ну и дела", reply_to=admin.board) is refusal


async def test_the_mini_app_speaks_as_its_chat_does(world):
    olga = world.player("Olga", "ru")
    async with serving_mini_app(world) as page_of:
        page = page_of(olga)
        assert (await page.get())[1]["error"] == RU("in-page-refusal-no-game")
        await olga.send("/new wasp 331")
        assert (await page.get())[1]["language"] == "ru"
        await olga.send("/language en")
        assert (await page.get())[1]["language"] == "en"


async def test_the_menu_is_published_in_each_language_and_only_when_it_has_changed(world):
    def writes():
        return [call for call in world.tg.calls if call.method.startswith("setMy")]

    async def publish():
        read = len(world.tg.calls_to("getMyShortDescription"))
        await world.restart(replace(UNPACED, profile_pause=0))
        asked = read + len(languages())
        await world.until(lambda: len(world.tg.calls_to("getMyShortDescription")) == asked)

    profile = world.tg.profile
    await world.until(lambda: profile.short_description)
    await publish()
    await world.until(lambda: len(writes()) == 3 * len(languages()))
    assert profile.descriptions["pt"] == catalogue("pt-BR")("about")
    assert profile.commands["default:ru"][0]["description"] == RU("menu-new")
    profile.descriptions["de"] = "Veraltet"
    await publish()
    assert [call.params["description"] for call in writes()[3 * len(languages()) :]] == [
        DE("about")
    ]
