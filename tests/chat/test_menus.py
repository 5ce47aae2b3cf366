from itertools import pairwise

import pytest

from bot.chat.handlers.routing import HANDLERS
from bot.chat.screens.menus.guide import COMMANDS, MAIN_COMMANDS
from bot.chat.screens.screen import Op
from bot.services.chats.settings import SETTINGS
from engine.variants import VARIANTS
from tests.support.games import ROOT
from tests.support.world import say

SCREENS = ["Games", "Daily", "Levels", "History", "Stats", "Settings"]


def test_every_op_has_a_handler():
    assert set(HANDLERS) == set(Op) - {Op.ADMIN}  # which bot.app adds, with its office


async def test_every_command_is_in_help_and_the_readme(ann):
    help_text, readme = (await ann.send("/help all")).text, (ROOT / "README.md").read_text()
    assert [op for op in COMMANDS if f"/{op} " not in help_text or f"`/{op}" not in readme] == []


async def test_start_up_registers_a_description_and_a_short_menu(world):
    await world.tg.wait_for(lambda: world.tg.calls_to("setMyShortDescription"))
    (menu,), (description,) = map(world.tg.calls_to, ("setMyCommands", "setMyDescription"))
    assert (menu.status, description.status) == (200, 200)
    assert [each["command"] for each in menu.params["commands"]] == list(MAIN_COMMANDS)


@pytest.mark.parametrize("in_group", [False, True])
async def test_every_command_answers_with_and_without_a_game(world, ann, in_group):
    (player,) = await world.group(ann) if in_group else [ann]
    needing_no_game_first = sorted(COMMANDS, key=lambda op: op in (Op.NEW, Op.DAILY, Op.LEVEL))
    for op in [*needing_no_game_first, *COMMANDS]:
        answer = await player.send(f"/{op}")
        assert answer is player.chat.messages[-1], op
        assert "went wrong" not in answer.text


@pytest.mark.parametrize("label", [*SCREENS, "Rules", "Help"])
async def test_each_screen_opens_in_place_and_leads_back_to_the_board(ann, label):
    await ann.send("/new scorpion 331")
    await ann.tap("More")
    menu = ann.last
    await ann.tap(label, menu)
    assert (ann.last, menu.edits) == (menu, 1)
    await ann.tap("« Board", menu)
    assert ann.messages == [ann.board]


async def test_rules_differ_by_variant_and_have_a_picture(ann):
    rules = [await ann.send(f"/rules {variant}") for variant in VARIANTS]
    assert len({message.text for message in rules}) == len(VARIANTS)
    assert all(message.photo for message in rules)
    told = dict(zip(VARIANTS, (message.text for message in rules), strict=True))
    for variant, rule in [
        ("three-blind-mice", "The 2 reserve cards"),
        ("scorpion", "each of c1 to c3"),
        ("spider-2suits", "Build 8 runs"),
        ("simple-simon", "There is no stock"),
        ("alaska", "higher or lower"),
        ("freecell", "Each of the 4 free cells"),
        ("klondike-3", "Deal turns 3 cards"),
        ("weave", "Clear all 39 cards"),
    ]:
        assert rule in told[variant]
    await ann.send("/new wasp 1")
    assert "empty column takes any card" in (await ann.send("/rules")).text


async def test_picture_settings_change_the_preview_and_the_board_but_not_its_buttons(world, ann):
    board = await ann.send("/new scorpion 331")
    seen, menu = board.snapshot(), await ann.send("/settings picture")
    pictures = [board.photo, menu.photo]
    for key in ("suits", "print", "back", "background"):
        for now, following in pairwise(say(f"chosen-{key}", value=v) for v in SETTINGS[key].values):
            await ann.tap(now, menu)
            assert following in menu.labels
            pictures += [board.photo, menu.photo]
    assert len(set(pictures)) == len(pictures) == 14
    await world.restart()
    await ann.tap("Deal", seen)
    await ann.tap("Undo")
    assert board.photo == pictures[-2]
