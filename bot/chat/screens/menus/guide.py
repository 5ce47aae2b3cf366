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
from bot.services.table.board import BoardFacts
from bot.wording.links import Identity
from language import Catalogue
from storage.models import Chat

# As /help lists them all: starting a game, playing it, looking back, progress, and the rest.
_BY_TOPIC = (
    (Op.NEW, Op.DAILY, Op.PUZZLE, Op.LEVEL, Op.RACE, Op.VARIANTS, Op.RULES),
    (Op.MOVE, Op.DEAL, Op.UNDO, Op.REDO, Op.FINISH, Op.BOARD, Op.RESTART, Op.GIVEUP, Op.SKIP),
    (Op.HINT, Op.REWIND, Op.REVIEW, Op.SOLUTION),
    (Op.HISTORY, Op.RESUME, Op.REPLAY, Op.EXPORT, Op.SHARE, Op.CALENDAR, Op.STATS, Op.TOP),
    (Op.SETTINGS, Op.REMIND, Op.TIMEZONE, Op.LANGUAGE, Op.PRIVACY, Op.FORGET),
    (Op.MORE, Op.START, Op.HELP),
)
COMMANDS = tuple(op for topic in _BY_TOPIC for op in topic)
MAIN_COMMANDS = (
    Op.NEW, Op.DAILY, Op.PUZZLE, Op.VARIANTS, Op.UNDO,
    Op.HINT, Op.BOARD, Op.RULES, Op.MORE, Op.HELP,
)  # fmt: skip
ALL, MOVES = "all", "moves"  # the further pages of /help


def command_menu(say: Catalogue) -> list[tuple[str, str]]:
    return [(op, say(f"menu-{op}")) for op in MAIN_COMMANDS]


def greeting(say: Catalogue) -> Screen:
    row = [op_button(say, Op.PLAY, style="success"), button(say("button-how-to-play"), Op.RULES)]
    others = [op_button(say, Op.VARIANTS), op_button(say, Op.PUZZLE)]
    return Screen(say("greeting"), [row, others], Surface.KEPT)


def group_greeting(say: Catalogue, me: Identity) -> Screen:
    row = [op_button(say, Op.PLAY, style="success"), op_button(say, Op.DAILY)]
    others = [op_button(say, Op.VARIANTS), op_button(say, Op.RACE)]
    every_day = [button(say("button-every-day"), Op.REMIND)]
    rows = [row, others, [*every_day, op_button(say, Op.LANGUAGE)]]
    return Screen(say("group-greeting", bot=me.username), rows, Surface.KEPT)


def help_screen(say: Catalogue, page: str) -> Screen:
    if page == ALL:
        text = "\n\n".join("\n".join(say(f"command-{op}") for op in ops) for ops in _BY_TOPIC)
    elif page == MOVES:
        text = say("help-moves")
    else:
        text = say("help", commands="\n".join(f"/{op} – {what}" for op, what in command_menu(say)))
    others = [
        button(say(f"button-help-{each}"), Op.HELP, each) for each in (ALL, MOVES) if each != page
    ]
    return Screen(text, [[button(say("button-how-to-play"), Op.RULES)], others, way_back(say)])


def privacy_screen(say: Catalogue, in_standings: bool) -> Screen:
    leave = [button(say("button-leave-all"), Op.LEAVE)] if in_standings else []
    return Screen(say("privacy"), [leave, [op_button(say, Op.FORGET)], way_back(say)])


def more_screen(say: Catalogue, chat: Chat, facts: BoardFacts | None) -> Screen:
    """Twelve buttons at most. The rest lie behind Daily, Levels, History, Stats and Settings."""
    buttons = [button(say("button-new-game"), Op.NEW)]
    buttons += [
        op_button(say, op, style="danger" if op == Op.GIVEUP else None)
        for op in _more_ops(chat, facts)
    ]
    return Screen(say("more"), in_rows(buttons, 3))


def _more_ops(chat: Chat, facts: BoardFacts | None) -> list[Op]:
    playing = [Op.DAILIES, Op.PUZZLE, Op.VARIANTS, Op.RACE if chat.is_group else Op.LEVELS]
    if facts is None:
        return [*playing, Op.STATS, Op.RULES, Op.SETTINGS, Op.HELP]
    game = facts.game
    if game.started and not game.ending:
        this_game = [Op.RESTART, Op.GIVEUP]
    else:
        this_game = [Op.SHARE if facts.result else Op.RULES]
        if not facts.in_race:
            this_game.append(Op.SOLUTION)
    return [*playing, Op.HISTORY, *this_game, Op.STATS, Op.BOARD, Op.SETTINGS, Op.HELP]


def needs_a_group_screen(say: Catalogue, me: Identity, why: str) -> Screen:
    add = Button(say("button-add-to-group"), url=f"https://t.me/{me.username}?startgroup=play")
    return Screen(why, [[add], way_back(say)])
