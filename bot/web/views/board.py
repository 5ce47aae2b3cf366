"""The board, as the page draws it."""

from copy import copy
from dataclasses import replace
from functools import cache
from typing import Any
from zlib import crc32

from bot.services.chats.settings import theme_of
from bot.services.game.play import MAX_GAP_SECONDS, tick
from bot.services.table.board import BoardFacts, last_tap
from bot.web.views import piles
from bot.web.views.offers import share_view, ways_view
from bot.web.views.result import result_view
from bot.web.views.words import Json
from bot.wording.caption import board_lines, title
from bot.wording.links import Identity
from bot.wording.win import win_lines
from engine.coach.ranking import ranked_moves
from engine.coach.shortcuts import finish
from engine.model.position import Position
from engine.notation.packing import unpack_offer
from engine.rules import describe
from language import Catalogue
from language.emphasis import plain
from render.paint.inks import Ink
from render.paint.palettes import colour
from render.view import Theme
from storage.models import Undo


def board_view(say: Catalogue, facts: BoardFacts, me: Identity) -> Json:
    game, state, position = facts.game, facts.table.state, facts.game.position
    playing = not game.ending
    hint = unpack_offer(state.hint.advice_move) if state.hint.advice_move and playing else None
    described = describe(position)
    view = {
        "table": f"{facts.chat.id}.{facts.table.topic}",
        "group": (facts.chat.notes.title or say("web-group")) if facts.chat.is_group else None,
        "game": game.id,
        "revision": game.revision,
        "variant": game.deal.variant.id,
        **described,
        **({} if playing or game.won else {"status": "given up", "legal": []}),
        "language": say.language,
        "title": plain(title(say, facts)),
        "lines": _lines(say, facts),
        "moves": game.ply,
        "clock": _clock(facts),
        "assisted": say("assisted") if game.assisted else "",
        "theme": theme_view(theme_of(facts.chat.settings)),
        "layout": piles.layout(say, game.deal.variant),
        "cards": piles.cards_of(position),
        "pinned": piles.pinned(position),
        "picks": facts.chat.settings.controls == "pick",
        "steps": piles.changes(each.before for each in last_tap(game, state)[1:]),
        "deal": piles.deal_flights(position),
        "best": _best_first(position, described["legal"]) if playing else [],
        "can": {
            "undo": playing and game.ply > 0,
            "redo": playing and game.ply < game.stored_moves,
            "hint": playing and not facts.in_race,
            "giveup": playing,
            "finish": playing and bool(finish(position)),
        },
        "advised": bool(state.hint.advice),
        "hint": hint and {"move": str(hint.move), "turns": hint.turns},
        "offers": ways_view(say, facts),
        "result": facts.win and result_view(say, facts, facts.win),
        "share": share_view(say, facts.result, me),
    }
    return view | {"version": _version(facts, view)}


def past_view(facts: BoardFacts, undos: list[Undo]) -> list[Json]:
    """For each undo, the count of moves after it, and the piles that it changes."""
    _, *changes = piles.changes([facts.game.position, *(undo.position for undo in undos)])
    return [{"moves": undo.ply, "cards": cards} for undo, cards in zip(undos, changes, strict=True)]


def _version(facts: BoardFacts, view: Json) -> str:
    """The stamp, and a checksum of what can change the page without a new revision."""
    shown = [view[key] for key in ("group", "language", "title", "lines", "can", "hint", "offers")]
    rest = repr((shown, view["assisted"], view["share"], view["result"], facts.chat.settings))
    return "{}.{}.{}".format(*facts.game.stamp, crc32(rest.encode()))


def _lines(say: Catalogue, facts: BoardFacts) -> list[str]:
    """The chat's, less the news of an ending."""
    state, is_over = facts.table.state, facts.win or facts.stuck or facts.lock
    if is_over:
        facts = replace(facts, table=replace(facts.table, state=state.with_report(news="")))
    lines = win_lines(say, facts, facts.win) if facts.win else board_lines(say, facts)
    return [plain(line) for line in lines]


def _clock(facts: BoardFacts) -> Json:
    """What it reads now, and where it stops unless a move comes first."""
    game = copy(facts.game)
    stop = game.seconds + (MAX_GAP_SECONDS if game.started and not game.ending else 0)
    tick(game, facts.moment.now)
    return {"seconds": round(game.seconds, 2), "stop": round(stop, 2)}


def _best_first(position: Position, legal: Any) -> list[str]:
    """For a tap. It is worth working out only if some card has more than one move."""
    has_choice = len({move.partition(" ")[0] for move in legal}) < len(legal)
    return [str(move) for move in ranked_moves(position)] if has_choice else []


@cache
def theme_view(theme: Theme) -> Json:
    inks = {
        ink.name.lower().replace("_", "-"): f"#{bytes(colour(theme, ink)).hex()}" for ink in Ink
    }
    return {"inks": inks, "back": theme.back, "large": theme.large_print}
