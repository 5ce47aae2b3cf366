"""Which kind of deal comes next: the one that was chosen, or one that follows the player."""

from dataclasses import replace
from typing import NamedTuple

from bot.services.turn import Turn
from engine.dealer import Kind
from engine.model.position import Variant
from storage.chats import chats
from storage.games import history
from storage.models import Game

AUTO, RANDOM = "auto", "random"
KINDS = (*Kind, AUTO, RANDOM)
_LADDER = (Kind.EASY, Kind.FAIR, Kind.HARD)


class Choice(NamedTuple):
    kind: str
    step: int = 0  # up or down the ladder, since the last game


async def next_kind(turn: Turn, variant: Variant, asked: str) -> Choice:
    chat = turn.chat
    kind = asked or (chat.notes.kinds or {}).get(variant.id) or chat.settings.deals
    if kind != AUTO:
        return Choice(kind)
    recent = await history.last_results(turn.session, chat.id, variant, _LADDER, 2)
    if (game := turn.seat.game) and _is_about_to_be_lost(game, variant):
        recent = [history.Outcome(game.deal.kind, won=False, assisted=False), *recent[:1]]
    if not recent:
        return Choice(Kind.EASY)
    rung = _LADDER.index(Kind(recent[0].kind))
    alike = [each for each in recent if each.kind == recent[0].kind]
    if sum(each.won and not each.assisted for each in alike) == 2 and rung + 1 < len(_LADDER):
        return Choice(_LADDER[rung + 1], 1)
    if sum(not each.won for each in alike) == 2 and rung > 0:
        return Choice(_LADDER[rung - 1], -1)
    return Choice(_LADDER[rung])


def _is_about_to_be_lost(game: Game, variant: Variant) -> bool:
    """A started game counts as lost once a new one replaces it."""
    deal = game.deal
    is_on_ladder = deal.variant == variant and deal.kind in _LADDER and not deal.day
    return is_on_ladder and game.attempt == 1 and game.started and not game.ending


async def remember(turn: Turn, variant: Variant, kind: str) -> None:
    """A kind that is asked for stays, in that game, until another is or the setting changes."""
    notes = turn.chat.notes
    turn.chat.notes = replace(notes, kinds=(notes.kinds or {}) | {variant.id: kind})
    await chats.save(turn.session, turn.chat)
