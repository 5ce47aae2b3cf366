"""Every game that a table has begun."""

from typing import NamedTuple

from bot.services.table.board import Rival, load_rival
from bot.services.turn import Turn
from storage.games import history
from storage.models import Game

PAGE_SIZE = 6


class Page(NamedTuple):
    games: list[Game]
    number: int  # from 1
    pages: int
    first: int  # the place of its first game


async def load_page(turn: Turn, number: int, size: int = PAGE_SIZE) -> Page:
    pages = -(-await history.count(turn.session, turn.seat.table) // size)
    number = max(min(number, pages), 1)
    start = (number - 1) * size
    games = await history.page(turn.session, turn.seat.table, start, size)
    return Page(games, number, pages, start + 1)


async def load_game(turn: Turn, game_id: int) -> tuple[Game, Rival | None]:
    game = await turn.earlier_game(game_id)
    return game, await load_rival(turn.session, game)
