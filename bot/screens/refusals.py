"""Why something was refused, in plain text that also fits a toast."""

from bot.screens.words import counted, listed, move_words
from bot.services.refusals import Reason, Refusal
from engine.deals import MAX_DEAL
from engine.errors import AmbiguousMove, IllegalMove, MoveError, Rule, UnreadableMove
from engine.moves import Deal
from engine.position import Position
from engine.records import MAX_GAME_MOVES, Flaw, RecordError
from engine.resolve import RefusedLine
from engine.rules import moving_card, useful_moves
from engine.variants import VARIANTS

NOT_SAVED = "That was not saved, so nothing has changed: my storage failed. Please try again."
OUR_FAULT = "Something went wrong on my side, and nothing has changed. Please try again."
OUTDATED = "That board is out of date, so nothing was played."
OUTDATED_MENU = "That button is out of date, so nothing has changed."
NOT_TEXT = "I only read text. Tap a button, or send /help."
EDIT_IGNORED = "Editing a message changes nothing. Send the move again, or /undo."
UNKNOWN_COMMAND = "I don't know that command. /help lists them."
FLOODED = "That is more than I can take at once, so the latest messages were not played."
NO_PHOTOS = "I may not send photos here, so the board is text."
NO_FILES = "I may not send that kind of file here."

_RULES = {
    Rule.GAME_WON: "The game is already won.",
    Rule.NO_STOCK: "{variant} has no stock to deal.",
    Rule.STOCK_DEALT: "The stock has already been dealt.",
    Rule.NO_RESERVE: "{variant} has no reserve.",
    Rule.NO_SUCH_SLOT: "The reserve has {count} slots.",
    Rule.EMPTY_SLOT: "That reserve card has already been played.",
    Rule.NO_SUCH_COLUMN: "There are {count} columns, c1 to c{count}.",
    Rule.EMPTY_COLUMN: "Column {column} is empty.",
    Rule.ROWS_START_AT_ONE: "Rows start at 1, the top card of a column.",
    Rule.NO_SUCH_ROW: "Column {column} has {cards}.",
    Rule.FACE_DOWN: "That card is face down.",
    Rule.SAME_COLUMN: "That is the same column: a card has to go to another one.",
    Rule.WRONG_PARENT: "{card} goes on {parent}, not on {other}.",
    Rule.KING_ON_CARD: "{card} cannot go on {other}: a King goes only into an empty column.",
    Rule.KINGS_ONLY: "In {variant} only a King goes into an empty column, not {card}.",
    Rule.NOT_IN_SIGHT: "No {card} is face up.",
    Rule.PARENT_COVERED: "{card} needs {other}, which is covered.",
    Rule.PARENT_NOT_IN_SIGHT: "{card} needs {other}, which is not in sight.",
    Rule.PARENT_IN_RESERVE: "{card} needs {other}, which is still in the reserve.",
    Rule.PARENT_IN_SAME_COLUMN: "{card} needs {other}, which is in the same column.",
    Rule.ALREADY_IN_PLACE: "{card} is already on {other}.",
    Rule.NO_EMPTY_COLUMN: "{card} has nowhere to go: a King goes only into an empty column.",
    Rule.NOTHING_FITS: "No face-up card in column {column} goes {there}.",
    Rule.DEPENDS_ON_UNSEEN: "It hinges on cards that are still hidden: play up to there first.",
}

_REASONS = {
    Reason.NO_GAME: "There is no game here yet. /new deals one.",
    Reason.GAME_WON: "This game is won, and a win is final. /new deals another.",
    Reason.GAME_GIVEN_UP: "This game was given up. /restart tries it again, /new deals another.",
    Reason.NOTHING_TO_UNDO: "There is no move to undo.",
    Reason.NOTHING_TO_REDO: "There is no undone move to redo.",
    Reason.NOTHING_TO_RESUME: "No game has been replaced here, so there is none to resume.",
    Reason.NOTHING_TO_REPLAY: "There are no moves to replay yet.",
    Reason.NOTHING_TO_SHARE: "You have no result to share yet. Finish a game in our private chat.",
    Reason.NO_POSITION_TO_REWIND_TO: "I could not prove any earlier position winnable in time.",
    Reason.TOO_EARLY_TO_REVIEW: "A review needs a won, stuck, proven lost or given-up game.",
    Reason.MESSAGE_TOO_LONG: "A message holds at most {} moves, so none was played.",
    Reason.GAME_TOO_LONG: "A game holds at most {:,} moves. Undo some, or /restart.",
    Reason.BOARD_NOT_SHOWN_YET: (
        "Someone has just moved, so that row may now be another card. Name the card (like 9c),"
        " or answer the new board."
    ),
    Reason.NOT_YOUR_SELECTION: "Someone else is choosing a card. Give them a moment.",
    Reason.NOT_YOUR_BUTTON: "That button is for the person who asked.",
    Reason.BAD_DEAL_NUMBER: "Deals are numbered 1 to {:,}.",
    Reason.BAD_LEVEL: "Levels are numbered 1 to {}.",
    Reason.LEVEL_LOCKED: "That level is locked. Win level {} first.",
    Reason.BAD_DAY: "The calendar covers the past year, up to today.",
    Reason.BAD_TIMEZONE: "I don't know that time zone. Try Europe/Berlin, berlin or +2.",
    Reason.BAD_LINK: "That link is not valid, or its game has been erased. /new deals a game.",
    Reason.BAD_BUTTON: "I don't recognise that button. /board sends the board again.",
    Reason.QUESTION_OUTDATED: "That question is out of date. Type the move again.",
    Reason.ANONYMOUS: "I keep no record of anonymous senders. Ask under your own name.",
    Reason.DEAL_IS_SECRET: "A daily's record stays secret until its date is over everywhere.",
    Reason.ADMINS_ONLY: "Only the group's admins can change its settings.",
    Reason.BUSY: "I am too busy for that just now. Try again in a moment.",
}


def refusal_words(refusal: Refusal) -> str:
    return _REASONS[refusal.reason].format(refusal.figure)


def not_allowed(chat_id: int) -> str:
    return f"This bot is private. To be let in, give its owner this chat's id: {chat_id}"


def move_error_words(error: MoveError, position: Position) -> str:
    """`position` must be one that the player has seen."""
    if isinstance(error, IllegalMove):
        return _RULES[error.rule].format(
            variant=position.variant.name,
            card=error.card,
            parent=error.card and error.card.parent,
            other=error.other,
            column=(error.column or 0) + 1,
            count=error.count,
            cards=counted(error.count or 0, "card"),
            there=f"on {error.other}" if error.other else "into an empty column",
        )
    if isinstance(error, AmbiguousMove):
        return f"That could mean several moves, such as {listed(error.candidates[:3])}."
    if isinstance(error, UnreadableMove) and error.column_alone:
        return f"A column alone is not a move: say where to. {_example(position)}"
    return f"I can't read that as a move. {_example(position)}"


def _example(position: Position) -> str:
    moves = useful_moves(position)
    if not moves:
        return "No moves are left here."
    move = moves[0]
    if isinstance(move, Deal):
        return "Try: deal"
    card = moving_card(position, move)
    short = "" if position.variant.has_twins else f", or just {card.rank_label}{card.suit}".lower()
    return f"For {move_words(position, move)}, type {move}{short}"


def refused_line_words(refused: RefusedLine, moves: int, position: Position) -> str:
    cause = move_error_words(refused.error, position)
    if moves <= 1:
        return cause
    blind = isinstance(refused.error, IllegalMove) and refused.error.rule == Rule.DEPENDS_ON_UNSEEN
    later = ", or a later one," * (blind and refused.index + 1 < moves)
    return f"Move {refused.index + 1} of {moves}{later} failed, so none was played. {cause}"


def record_error_words(error: RecordError) -> str:
    if isinstance(error.cause, MoveError):
        assert error.position
        cause = move_error_words(error.cause, error.position)
    else:
        cause = {
            Flaw.NO_HEADER: "A record starts with a variant and a deal number, like: scorpion 331",
            Flaw.UNKNOWN_VARIANT: f"Unknown variant. There are {listed(VARIANTS)}.",
            Flaw.BAD_DEAL_NUMBER: f"The variant needs a deal number, from 1 to {MAX_DEAL:,}.",
            Flaw.TOO_MANY_MOVES: f"A game holds at most {MAX_GAME_MOVES:,} moves.",
        }[error.cause]
    quoted = f" ({error.text[:40]!r})" if error.text else ""
    return f"line {error.line}{quoted}: {cause}"
