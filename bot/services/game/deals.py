"""Putting a game on the table, and taking the one that was there off it."""

import secrets
from math import inf

from bot.services import shelves
from bot.services.answers import Ask, JobKind, Objection, Refusal
from bot.services.game import kinds, results
from bot.services.game.play import tick
from bot.services.progress import secrecy, streaks
from bot.services.turn import News, Turn
from engine.coach.locks import visible_lock
from engine.dealer import Kind, ProvenDeal
from engine.deals import MAX_DEAL, deal_number, dealt_order
from engine.model.position import Variant
from engine.notation.packing import pack_line
from engine.notation.records import Record
from engine.variants import SCORPION
from storage.games import advice, games, history, packed
from storage.models import DealSpec, Ending, Game

_SLIP_SECONDS = 60


def last_variant(turn: Turn) -> Variant:
    return turn.seat.game.deal.variant if turn.seat.game else SCORPION


def _numbered(variant: Variant, named: int) -> DealSpec:
    number = deal_number(variant, named)
    if number is None:
        raise Refusal(Objection.BAD_DEAL_NUMBER, MAX_DEAL)
    return DealSpec(variant, number, dealt_order(variant, number))


def proven(variant: Variant, found: ProvenDeal, kind: str = "") -> DealSpec:
    order = dealt_order(variant, found.number)
    return DealSpec(variant, found.number, order, pack_line(found.line), proven=True, kind=kind)


async def ask_before_replacing(turn: Turn) -> None:
    if await turn.others_have_moved():
        turn.ask(Ask.REPLACE, shared=True)
    # Advice on the game that is being replaced would only keep a worker from others.
    turn.workers.background.cancel(turn.table_key, JobKind.SEARCH)


async def new(turn: Turn, variant: Variant, number: int | None = None, kind: str = "") -> None:
    """With no number, a shuffle of that kind, or else of the kind that comes next.

    Raises Wait.
    """
    if number is not None:
        if kind in (Kind.EASY, Kind.FAIR, Kind.HARD):
            raise Refusal(Objection.ONE_DEAL_AT_A_TIME)
        deal = _numbered(variant, number)
        await ask_before_replacing(turn)
        await start(turn, deal)
        return
    await ask_before_replacing(turn)
    dealt, step = await kinds.next_kind(turn, variant, kind)
    if dealt == kinds.RANDOM:
        deal = _numbered(variant, secrets.randbelow(MAX_DEAL) + 1)
    else:
        deal = proven(variant, await shelves.next_deal(turn, variant, Kind(dealt)), dealt)
    await start(turn, deal)
    turn.show(turn.state.with_report(kind_step=step))
    if kind:
        await kinds.remember(turn, variant, kind)


async def start_record(turn: Turn, record: Record) -> None:
    """Its deal or its layout, with none of its moves."""
    if record.layout:
        await secrecy.refuse_contested_cards(turn, record.layout)
    await ask_before_replacing(turn)
    await start(turn, DealSpec(record.variant, record.number, record.order))


async def play_on(turn: Turn, variant: Variant) -> None:
    """Back to the game in hand, if it is of this variant; otherwise a new one."""
    game = turn.seat.game
    if game and not game.ending and game.deal.variant == variant:
        turn.show(turn.state)
    else:
        await new(turn, variant)


async def start(turn: Turn, deal: DealSpec, rival: Game | None = None) -> None:
    set_aside = await _put_away(turn, Ending.SET_ASIDE)
    game = await _create(
        turn, deal, streaks.opens_on_time(turn, deal.day), rival.id if rival else None
    )
    await _lay_down(turn, game, News.DEALT, set_aside)


async def resume_or_start(turn: Turn, deal: DealSpec, rival: Game | None = None) -> int | None:
    """Goes back to an unfinished try at the deal, or to a won daily.

    A won daily does not displace a started game, and then its id is returned instead.
    """
    game = await games.latest_of_deal(turn.session, turn.seat.table, deal)
    if game is None or game.ending == Ending.GIVEN_UP or (game.won and deal.day is None):
        await ask_before_replacing(turn)
        await start(turn, deal, rival)
        return None
    game.rival_game_id = rival.id if rival else game.rival_game_id
    if game.won and _is_begun(turn.seat.game):
        await games.save(turn.session, game, changed=False)
        return game.id
    await _bring_back(turn, game)
    return None


async def restart(turn: Turn) -> None:
    old = turn.game
    await ask_before_replacing(turn)
    set_aside = await _put_away(turn, Ending.RESTARTED)
    on_time = await streaks.stays_on_time(turn, old) or streaks.opens_on_time(turn, old.deal.day)
    game = await _create(turn, old.deal, on_time, old.rival_game_id)
    game.dealt_at = old.dealt_at  # when the deal was opened, which a restart does not change
    await _lay_down(turn, game, News.RESTARTED, set_aside)


async def resume(turn: Turn, game_id: int | None = None) -> None:
    """That game of the table, or else the unfinished one that was replaced last."""
    if game_id:
        await _bring_back(turn, await turn.earlier_game(game_id))
        return
    previous = await games.get(turn.session, turn.seat.table.previous_game_id)
    wanted = previous if _is_begun(previous) else None
    # A second /resume takes the first back. Otherwise a finished or untouched game comes last.
    since = turn.moment.now - (turn.seat.game.acted_at or 0) if turn.seat.game else inf
    if wanted is None and not (turn.state.report.news == News.RESUMED and since < _SLIP_SECONDS):
        wanted = await history.latest_open(turn.session, turn.seat.table)
        if wanted is None and _is_begun(turn.seat.game):
            raise Refusal(Objection.NOTHING_TO_RESUME)
    if (wanted := wanted or previous) is None:
        raise Refusal(Objection.NOTHING_TO_RESUME)
    await _bring_back(turn, wanted)


async def give_up(turn: Turn) -> None:
    game = turn.open_game
    if game.started:  # unlike replacing a game, this cannot be taken back
        turn.ask(Ask.GIVE_UP, await turn.others_have_moved())
    tick(game, turn.moment.now)
    turn.report(News.GAVE_UP)
    await results.close(turn, game, Ending.GIVEN_UP)


def _is_begun(game: Game | None) -> bool:
    return game is not None and game.started and not game.final


async def _bring_back(turn: Turn, game: Game) -> None:
    set_aside = False
    if game.id != turn.seat.table.game_id:
        await ask_before_replacing(turn)
        if not game.final:  # before the first write, so that decoding does not hold the writer
            await packed.unpack(turn.session, game)
        set_aside = await _put_away(turn, Ending.SET_ASIDE, making_way_for=game)
        if _is_begun(game):
            game.acted_at = turn.moment.now  # its clock stood still while it was away
        game.on_time = await streaks.stays_on_time(turn, game)
    if game.ending and not game.final:
        await results.reopen(turn, game)
    await _lay_down(turn, game, News.RESUMED, set_aside)


async def _put_away(turn: Turn, ending: Ending, making_way_for: Game | None = None) -> bool:
    """Returns whether the game was one that its players may want back."""
    game, table = turn.seat.game, turn.seat.table
    if game is None:
        return False
    stuck = game.stuck
    if stuck and not game.proven_lost:
        game.lost_at_ply = game.ply  # so that it is not listed as open
    if not game.ending:
        await results.close(turn, game, ending)
    previous = await games.get(turn.session, table.previous_game_id)
    leaving = making_way_for is not None and making_way_for.id == table.previous_game_id
    if _is_begun(game) or leaving or not _is_begun(previous):
        table.previous_game_id = game.id
    return _is_begun(game) and not stuck


async def _create(turn: Turn, deal: DealSpec, on_time: bool, rival_game_id: int | None) -> Game:
    game = await games.create(turn.session, turn.seat.table, deal, on_time)
    game.rival_game_id, game.dealt_at = rival_game_id, turn.moment.now
    if not deal.proven and visible_lock(game.position):
        game.lost_at_ply = 0
    return game


async def _lay_down(turn: Turn, game: Game, news: News, set_aside: bool) -> None:
    if not game.ending:
        game.assisted = game.assisted or await advice.was_advised(turn.session, game)
        game.hints = max(game.hints, await games.hints_taken(turn.session, game))
    table = turn.seat.table
    game.laid = table.games_laid = table.games_laid + 1
    await games.save(turn.session, game, changed=True)
    if game.id != table.game_id and turn.moment.is_secret(game.deal):
        await results.update_posts(turn, game)
    turn.seat.game, table.game_id = game, game.id
    turn.report(news)
    turn.show(turn.state.with_report(set_aside=set_aside))
