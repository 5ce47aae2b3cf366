"""Boards made straight from a position, for tests of thousands of them."""

from datetime import UTC
from functools import cache

from bot.chat.screens.table.board import board_screen
from bot.services.table.board import BoardFacts
from bot.services.turn import Moment
from bot.wording.links import Identity
from engine.coach.locks import visible_lock
from storage.models import BoardState, Chat, DealSpec, Game, Settings, Table
from tests.support.games import winning_record
from tests.support.world import say

FRESH = BoardState()


@cache
def positions_of(variant, count=12):
    """Spread over a win, from the deal on."""
    positions = winning_record(variant).positions()[:-1]
    return positions[:: len(positions) // count or 1]


def board_of(position, state=FRESH, *, say=say, ply=1, undone=0, app="", ending=None, **settings):
    game = Game(1, 1, 0, "", DealSpec(position.variant, 1, ()), position, acted_at=0)
    game.ply, game.stored_moves, game.ending = ply, ply + undone, ending
    chat = Chat(1, 1, "", Settings(**settings), True, True, None)
    trouble = game.stuck, visible_lock(position), False
    table, moment = Table(1, 0, state=state), Moment(0, UTC)
    facts = BoardFacts(chat, table, game, None, moment, None, None, None, *trouble)
    return board_screen(say, facts, Identity("bot", inline_mode=False, mini_app_url=app))


def rows_of(screen):
    return [[button.label for button in row] for row in screen.rows if row]
