"""Greetings, help and menus: how people find their way around."""

from html import escape
from typing import NamedTuple

from bot.screens.screen import TO_BOARD, WAY_BACK, Identity, Op, Place, Screen, button, in_rows
from storage.models import Game

SHORT_DESCRIPTION = "Scorpion and Wasp solitaire: winnable deals, hints that win, one tap a move."
DESCRIPTION = (
    "Scorpion and Wasp solitaire, and five relatives. Every new deal is proven winnable, a move"
    " takes one tap, and your game waits for you. Play the daily, climb the levels, or share a"
    " board with a group."
)


class Command(NamedTuple):
    arguments: str
    purpose: str
    in_menu: bool = False


COMMANDS = {
    Op.NEW: Command("[variant] [number | random]", "deal a new game", True),
    Op.DAILY: Command("[variant]", "today's deal", True),
    Op.LEVEL: Command("[variant] [number]", "play your level"),
    Op.MOVE: Command("c3:5 -> c6", "make a move"),
    Op.DEAL: Command("", "deal the stock"),
    Op.UNDO: Command("[number]", "take a move back", True),
    Op.REDO: Command("", "play it again"),
    Op.HINT: Command("", "suggest a move", True),
    Op.BOARD: Command("", "send the board again", True),
    Op.RESTART: Command("", "start this deal again"),
    Op.RESUME: Command("", "bring back the game replaced last"),
    Op.GIVEUP: Command("", "give this game up"),
    Op.REWIND: Command("", "go back to where it could be won"),
    Op.REVIEW: Command("", "see where the game was lost"),
    Op.SOLUTION: Command("", "the rest of a winning line"),
    Op.REPLAY: Command("[slow | normal | fast]", "this game as a GIF"),
    Op.EXPORT: Command("", "this game as text"),
    Op.SHARE: Command("", "share your last result"),
    Op.CALENDAR: Command("", "dailies won and missed"),
    Op.STATS: Command("", "your figures and trophies"),
    Op.TOP: Command("[variant]", "the best players"),
    Op.VARIANTS: Command("", "compare the seven games"),
    Op.RULES: Command("[variant]", "how to play"),
    Op.SETTINGS: Command("", "deals, controls and looks"),
    Op.TIMEZONE: Command("[berlin | +2]", "when your day starts"),
    Op.PRIVACY: Command("", "what is kept"),
    Op.FORGET: Command("", "erase your data"),
    Op.MORE: Command("", "everything else, as buttons", True),
    Op.START: Command("", "the greeting"),
    Op.HELP: Command("", "all commands", True),
}

_PLAY = button("▶ Play", Op.PLAY, style="success")


def greeting() -> Screen:
    text = (
        "🦂 <b>Scorpion solitaire</b>, right here in the chat.\n"
        "Every new deal is proven winnable, and a move takes one tap.\n"
        "Put it down whenever you like: your game will wait."
    )
    return Screen(text, [[_PLAY, button("How to play", Op.RULES)]], Place.CARD)


def group_greeting(me: Identity) -> Screen:
    text = (
        "🦂 <b>Scorpion solitaire</b> for this group.\n"
        "Play one board together, or race each other on the daily deal.\n"
        f"Call me with /daily@{me.username} or /new@{me.username}."
    )
    return Screen(text, [[_PLAY, button("📅 Daily", Op.DAILY)]], Place.CARD)


def help_screen() -> Screen:
    commands = "\n".join(
        escape(f"/{op} {command.arguments}".strip(), quote=False) + f" – {command.purpose}"
        for op, command in COMMANDS.items()
    )
    text = (
        "<b>Moving</b>\nTap a move under the board, or type it:\n"
        "<code>c3:5 -&gt; c6</code> moves the 5th card of column 3 to column 6\n"
        "<code>9c</code> or <code>9c 10c</code> moves 9♣ onto 10♣\n"
        "<code>r1 -&gt; c2</code> plays a reserve card\n"
        "<code>d</code> deals, <code>u</code> undoes, <code>h</code> hints\n"
        "Commas separate several moves. In a group, reply to the board.\n\n"
        f"<b>Commands</b>\n{commands}"
    )
    return Screen(text, [[button("📖 Rules", Op.RULES)], WAY_BACK])


def more_screen(game: Game | None, can_resume: bool) -> Screen:
    playing = game is not None and not game.ending
    this_game = [
        button(label, op, style="danger" if op == Op.GIVEUP else None)
        for label, op, applies in (
            ("↷ Redo", Op.REDO, game and playing and game.ply < game.stored_moves),
            ("Restart", Op.RESTART, game),
            ("Resume", Op.RESUME, can_resume),
            ("Solution", Op.SOLUTION, game),
            ("🔍 Review", Op.REVIEW, game and game.started),
            ("🎞 Replay", Op.REPLAY, game and game.ply),
            ("Export", Op.EXPORT, game),
            ("Give up", Op.GIVEUP, playing),
        )
        if applies
    ]
    rows = [
        [
            button("▶ New", Op.NEW),
            button("🎲 Random", Op.NEW, "random"),
            button("Variants", Op.VARIANTS),
        ],
        [
            button("📅 Daily", Op.DAILY),
            button("Calendar", Op.CALENDAR),
            button("🪜 Levels", Op.LEVELS),
        ],
        *in_rows(this_game, 4 if len(this_game) > 6 else 3),
        [button("📊 Stats", Op.STATS), button("🥇 Top", Op.TOP), button("📣 Share", Op.SHARE)],
        [button("⚙️ Settings", Op.SETTINGS), button("📖 Rules", Op.RULES), button("Help", Op.HELP)],
        [TO_BOARD, button("Privacy", Op.PRIVACY)],
    ]
    return Screen("What would you like to do?", rows)
