"""Putting a game on the table, and taking the one that was there off it."""

import secrets

from bot.services.answers import Ask, Reason, Refusal
from bot.services.game.play import tick
from bot.services.progress import results
from bot.services.turn import News, Turn
from bot.services.workers.background import JobKind
from engine.dealer import ProvenDeal
from engine.deals import MAX_DEAL, dealt_order
from engine.packing import pack_line
from engine.variants import SCORPION, Variant
from storage import advice, games
from storage.models import DealSpec, Ending, Game


def last_variant(turn: Turn) -> Variant:
    return turn.seat.game.deal.variant if turn.seat.game else SCORPION


def _numbered(variant: Variant, number: int) -> DealSpec:
    if not 1 <= number <= MAX_DEAL:
        raise Refusal(Reason.BAD_DEAL_NUMBER, MAX_DEAL)
    return DealSpec(variant, number, dealt_order(variant, number))


def proven(variant: Variant, found: ProvenDeal) -> DealSpec:
    order = dealt_order(variant, found.number)
    return DealSpec(variant, found.number, order, pack_line(found.line), proven=True)


async def ask_before_replacing(turn: Turn) -> None:
    if await turn.others_have_moved():
        turn.ask(Ask.REPLACE, shared=True)
    # Advice on the game that is being replaced would only keep a worker from dealing.
    turn.workers.background.cancel(turn.chat.id, JobKind.SEARCH)


async def new(turn: Turn, variant: Variant, number: int | None = None, kind: str = "") -> None:
    """With no number, a shuffle of that kind, or else of the kind in the chat's settings."""
    if number is None and (kind or turn.chat.settings.deals) == "random":
        number = secrets.randbelow(MAX_DEAL) + 1
    deal = None if number is None else _numbered(variant, number)
    await ask_before_replacing(turn)
    await _start(turn, deal or proven(variant, await turn.workers.deals.take(variant)))


async def play_on(turn: Turn, variant: Variant) -> None:
    """Back to the game in hand, if it is of this variant; otherwise a new one."""
    game = turn.seat.game
    if game and not game.ending and game.deal.variant == variant:
        turn.show(turn.state)
    else:
        await new(turn, variant)


async def _start(turn: Turn, deal: DealSpec, rival: Game | None = None) -> None:
    await _put_away(turn, Ending.SET_ASIDE)
    await _deal(turn, deal, News.DEALT, rival.id if rival else None)


async def resume_or_start(turn: Turn, deal: DealSpec, rival: Game | None = None) -> None:
    """Goes back to an unfinished try at the deal, or to a won daily."""
    game = await games.latest_of_deal(turn.session, turn.seat.table, deal)
    if game is None or game.ending == Ending.GIVEN_UP or (game.won and deal.day is None):
        await _start(turn, deal, rival)
    else:
        game.rival_game_id = rival.id if rival else game.rival_game_id
        await bring_back(turn, game)


async def restart(turn: Turn) -> None:
    game = turn.game
    await ask_before_replacing(turn)
    await _put_away(turn, Ending.RESTARTED)
    await _deal(turn, game.deal, News.RESTARTED, game.rival_game_id)


async def resume(turn: Turn) -> None:
    game = await games.get(turn.session, turn.seat.table.previous_game_id)
    if game is None:
        raise Refusal(Reason.NOTHING_TO_RESUME)
    await ask_before_replacing(turn)
    await bring_back(turn, game)


async def bring_back(turn: Turn, game: Game) -> None:
    if game.id != turn.seat.table.game_id:
        await _put_away(turn, Ending.SET_ASIDE, making_way_for=game)
    if game.ending in (Ending.SET_ASIDE, Ending.RESTARTED):
        await results.reopen(turn, game)
    if game.deal.day and game.deal.day < turn.today and not game.started:
        game.on_time = False  # looking at a deal on its day is not playing it
    await _lay_down(turn, game, News.RESUMED)


async def give_up(turn: Turn) -> None:
    game = turn.open_game
    if game.started:  # unlike replacing a game, this cannot be taken back
        turn.ask(Ask.GIVE_UP, await turn.others_have_moved())
    tick(game, turn.moment.now)
    turn.report(News.GAVE_UP)
    await results.close(turn, game, Ending.GIVEN_UP)


async def _put_away(turn: Turn, ending: Ending, making_way_for: Game | None = None) -> None:
    game, table = turn.seat.game, turn.seat.table
    if game is None:
        return
    if not game.ending:
        await results.close(turn, game, ending)
    # Two slips in a row lose nothing either: an untouched deal does not push out a real game.
    if not game.started and (making_way_for is None or making_way_for.id != table.previous_game_id):
        previous = await games.get(turn.session, table.previous_game_id)
        if previous and previous.started and previous.ending not in (Ending.WON, Ending.GIVEN_UP):
            return
    table.previous_game_id = game.id


async def _deal(turn: Turn, deal: DealSpec, news: News, rival_game_id: int | None) -> None:
    on_time = deal.day is not None and turn.today <= deal.day
    game = await games.create(turn.session, turn.seat.table, deal, on_time)
    game.rival_game_id = rival_game_id
    await _lay_down(turn, game, news)


async def _lay_down(turn: Turn, game: Game, news: News) -> None:
    if not game.ending:
        game.assisted = game.assisted or await advice.was_advised(turn.session, game)
    table = turn.seat.table
    game.laid = table.games_laid = table.games_laid + 1
    await games.save(turn.session, game, changed=True)
    turn.seat.game, table.game_id = game, game.id
    turn.report(news)
