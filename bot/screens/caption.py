"""The words under the board."""

from bot.screens.move_buttons import selected_pickup
from bot.screens.words import (
    clock,
    counted,
    deal_name,
    html_name,
    move_words,
    score_line,
    step_words,
)
from bot.services.board import BoardFacts
from bot.services.coach import Advice
from bot.services.turn import News
from engine.moves import ColumnMove
from engine.packing import unpack_move
from engine.rules import moving_card, step
from engine.variants import RUNS_TO_WIN, find_variant
from storage.models import BoardState, DealSpec, Game

_ADVICE = {
    Advice.WINNING: "💡 On a winning line: {}.",
    Advice.FACE_UP: "💡 Most promising, by the face-up cards: {}.",
    Advice.GUESS: "💡 The solver could not decide, so this is a guess: {}.",
    Advice.STILL_WINNABLE: "💡 No need to rewind: this position can still be won.",
    Advice.LOST: "💡 This game can no longer be won. Rewind returns to where it still could be.",
    Advice.NEVER_WINNABLE: "💡 This deal could never be won, whatever was played.",
    Advice.ASK: "💡 The solver's hint makes this result assisted. The face-up hint is free.",
}
_NO_HINT = "💡 No move leads anywhere new. Try Undo."


def title(facts: BoardFacts) -> str:
    deal = facts.game.deal
    number = f" · deal {deal.number}" if deal.day and not facts.secret else ""
    return f"<b>{deal.variant.name}</b> · {deal_name(deal)}{number}"


def board_caption(facts: BoardFacts, stuck: bool) -> str:
    game, state = facts.game, facts.table.state
    figures = f"Runs {len(game.position.runs)}/{RUNS_TO_WIN} · Moves {game.ply}"
    lines = (
        title(facts),
        news_line(facts),
        _other_reading(game.deal) if not game.started else "",
        _challenge(facts) if not game.started or state.news == News.RESUMED else "",
        "<b>Stuck: no moves are left.</b>" if stuck and not game.ending else "",
        _advice(game, state),
        _selection(game, state),
        f"{figures} · Time {clock(game.seconds)}" + " · assisted" * game.assisted,
    )
    return "\n".join(filter(None, lines))


def news_line(facts: BoardFacts) -> str:
    table, words = facts.table, news_words(facts.game, facts.table.state)
    if table.actor_id is None or not words:
        return words
    return f"{html_name(table.actor_name) if table.actor_name else 'Anonymous'}: {words}"


def waiting_toast(game: Game, state: BoardState) -> str:
    news = "" if state.advice or state.selector_id else news_words(game, state).rstrip(".")
    return f"{news}. " * bool(news) + "The picture is coming."


def news_words(game: Game, state: BoardState) -> str:
    last = step_words(game.last.before, step(*game.last)) if game.last else ""
    match state.news:
        case News.DEALT if state.advice:
            return ""
        case News.DEALT if game.deal.day:
            return "The day's deal, proven winnable."
        case News.DEALT if game.deal.proven:
            return "A new deal, proven winnable."
        case News.DEALT:
            return "A new deal, which may or may not be winnable."
        case News.RESTARTED:
            return "The same deal, from the start."
        case News.MOVED:
            return last if state.count == 1 else f"{state.count} moves, the last: {last}"
        case News.REDID:
            return f"Redone: {last}"
        case News.UNDID if state.count > 1:
            return f"Undone: {state.count} moves"
        case News.UNDID:
            return f"Undone: {move_words(game.position, unpack_move(state.news_move))}"
        case News.REWOUND:
            return f"Rewound {counted(state.count, 'move')}. From here it can be won."
        case News.RESUMED if not game.ending:
            return "Back where this game was left."
    return "Given up." if game.ending and not game.won else ""


def _other_reading(deal: DealSpec) -> str:
    # `/new wasp 2` is deal 2, but may well have meant Wasp II.
    meant = find_variant(f"{deal.variant.name} {deal.number}")
    return f"For {meant.name}, send <code>/new {meant.id}</code>." if meant else ""


def _challenge(facts: BoardFacts) -> str:
    if facts.rival is None:
        return ""
    name, score = html_name(facts.rival.name), facts.rival.score
    return f"⚔️ To beat {name}: {score_line(score)}" if score else f"⚔️ {name} has not won this."


def _advice(game: Game, state: BoardState) -> str:
    if not state.advice:
        return ""
    words = _ADVICE[Advice(state.advice)]
    if not state.advice_move:
        return _NO_HINT if "{}" in words else words
    return words.format(move_words(game.position, unpack_move(state.advice_move)))


def _selection(game: Game, state: BoardState) -> str:
    if pickup := selected_pickup(state):
        packet = str(moving_card(game.position, pickup))
        if isinstance(pickup, ColumnMove):
            below = len(game.position.columns[pickup.source]) - pickup.row - 1
            packet += f" and the {counted(below, 'card')} below it" * bool(below)
        return f"👆 Selected {packet}. Tap where it goes, or tap it again to cancel."
    if state.filling:
        if state.column is None:
            return "👆 Filling an empty column. Which column is the card in?"
        return f"👆 Filling an empty column from c{state.column + 1}. Which card?"
    if state.column is not None:
        return f"👆 Selected c{state.column + 1}. Tap a card, or tap the column again to cancel."
    return ""
