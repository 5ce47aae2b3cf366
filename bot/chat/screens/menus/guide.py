"""Greetings, help and menus: how people find their way around."""

from bot.chat.screens.screen import (
    Button,
    Op,
    Screen,
    Surface,
    button,
    in_rows,
    op_button,
    way_back,
)
from bot.services.coach.review import can_review
from bot.wording.links import Identity
from engine.dealer import Kind
from language import Catalogue
from storage.models import Seat

COMMANDS = (
    Op.NEW, Op.DAILY, Op.PUZZLE, Op.LEVEL, Op.MOVE, Op.DEAL, Op.UNDO, Op.REDO, Op.HINT, Op.BOARD,
    Op.FINISH, Op.SKIP, Op.RACE, Op.REMIND,
    Op.RESTART, Op.RESUME, Op.GIVEUP, Op.REWIND, Op.REVIEW, Op.SOLUTION, Op.REPLAY, Op.EXPORT,
    Op.HISTORY, Op.SHARE, Op.CALENDAR, Op.STATS, Op.TOP, Op.VARIANTS, Op.RULES, Op.SETTINGS,
    Op.TIMEZONE, Op.LANGUAGE, Op.PRIVACY, Op.FORGET, Op.MORE, Op.START, Op.HELP,
)  # fmt: skip
_IN_MENU = (Op.NEW, Op.DAILY, Op.VARIANTS, Op.UNDO, Op.HINT, Op.BOARD, Op.MORE, Op.HELP)


def command_menu(say: Catalogue) -> list[tuple[str, str]]:
    return [(op, say(f"menu-{op}")) for op in _IN_MENU]


def greeting(say: Catalogue) -> Screen:
    row = [op_button(say, Op.PLAY, style="success"), button(say("button-how-to-play"), Op.RULES)]
    return Screen(say("greeting"), [row, [op_button(say, Op.VARIANTS)]], Surface.KEPT)


def group_greeting(say: Catalogue, me: Identity) -> Screen:
    row = [op_button(say, Op.PLAY, style="success"), op_button(say, Op.DAILY)]
    others = [op_button(say, Op.VARIANTS), op_button(say, Op.RACE)]
    every_day = [button(say("button-every-day"), Op.REMIND)]
    rows = [row, others, [*every_day, op_button(say, Op.LANGUAGE)]]
    return Screen(say("group-greeting", bot=me.username), rows, Surface.KEPT)


def help_screen(say: Catalogue) -> Screen:
    commands = "\n".join(say(f"command-{op}") for op in COMMANDS)
    return Screen(say("help", commands=commands), [[op_button(say, Op.RULES)], way_back(say)])


def privacy_screen(say: Catalogue, in_standings: bool) -> Screen:
    leave = [button(say("button-leave-all"), Op.LEAVE)] if in_standings else []
    return Screen(say("privacy"), [leave, [op_button(say, Op.FORGET)], way_back(say)])


def more_screen(say: Catalogue, seat: Seat) -> Screen:
    game = seat.game
    playing = game is not None and not game.ending
    this_game = [
        op_button(say, op, style="danger" if op == Op.GIVEUP else None)
        for op, applies in (
            (Op.REDO, game and playing and game.ply < game.stored_moves),
            (Op.RESTART, game),
            (Op.RESUME, seat.table.previous_game_id),
            (Op.SOLUTION, game),
            (Op.REVIEW, game and can_review(game)),
            (Op.REPLAY, game and game.ply),
            (Op.EXPORT, game),
            (Op.GIVEUP, playing),
        )
        if applies
    ]
    dealing = [
        button(say("button-new-game"), Op.NEW),
        *(button(say(f"button-new-{kind}"), Op.NEW, kind) for kind in (Kind.EASY, Kind.HARD)),
        button(say("button-random"), Op.NEW, "random"),
        *(op_button(say, op) for op in (Op.DAILY, Op.LEVELS, Op.VARIANTS, Op.CALENDAR, Op.HISTORY)),
    ]
    others = (Op.STATS, Op.TOP, Op.SHARE, Op.SETTINGS, Op.RULES, Op.HELP, Op.BOARD, Op.PRIVACY)
    company = [op_button(say, Op.REMIND)]
    if seat.chat.is_group:
        company = [op_button(say, Op.RACE), button(say("button-every-day"), Op.REMIND)]
    rows = [
        *in_rows(dealing, 3),
        company,
        *in_rows(this_game, 3),
        *in_rows((op_button(say, op) for op in others), 3),
    ]
    return Screen(say("more"), rows)


def needs_a_group_screen(say: Catalogue, me: Identity, why: str) -> Screen:
    add = Button(say("button-add-to-group"), url=f"https://t.me/{me.username}?startgroup=play")
    return Screen(why, [[add], way_back(say)])
