"""What the end of a game counts for."""

from enum import StrEnum

from bot.services.progress.achievements import load_achievements
from bot.services.progress.streaks import count_daily
from bot.services.schedule import reminders, rivalry
from bot.services.turn import Turn
from storage.chats import groups
from storage.games import advice, games
from storage.models import Ending, Game
from storage.progress import levels, results, standings


class Honour(StrEnum):
    """A record that a win beat. Stored, so the values stay as they are."""

    BEST_TIME = "best-time"
    BEST_MOVES = "best-moves"
    RECORD_TIME = "record-time"
    RECORD_MOVES = "record-moves"


def is_a_loss(game: Game, ending: Ending) -> bool:
    """Whether a game that is not won would count against its player if it ended so."""
    stays_open = ending == Ending.SET_ASIDE and bool(game.deal.day or game.deal.level)
    return game.deal.counts and game.started and not stays_open


async def close(turn: Turn, game: Game, ending: Ending) -> None:
    game.ending = ending
    if not game.deal.counts:
        await games.save(turn.session, game, changed=True)
    elif game.won:
        await _count_win(turn, game)
    else:
        await games.save(turn.session, game, changed=True)
        if is_a_loss(game, ending):
            await results.add(turn.session, game)
    if game.final and game.deal.day and not turn.chat.is_group:
        await update_posts(turn, game)
        await reminders.consider_offering(turn)


async def update_posts(turn: Turn, game: Game) -> None:
    """A player's daily has been taken up or has ended, which their groups' daily posts show."""
    if game.deal.day and not turn.chat.is_group:
        owed = await groups.owe_posts_listing(turn.session, turn.chat.id, game.deal.day)
        turn.outcome.owed_chats.update(owed)


async def reopen(turn: Turn, game: Game) -> None:
    game.ending = None
    # If it is put away again untouched, its loss goes back where it was, and no streak changes.
    game.withdrawn_result = await results.withdraw(turn.session, game)


async def _count_win(turn: Turn, game: Game) -> None:
    session, chat, deal = turn.session, turn.chat, game.deal
    game.assisted = game.assisted or await advice.was_advised(session, game)
    honours: list[str] = list(await _records_beaten(turn, game))
    had = (await load_achievements(turn)).trophies

    await results.add(session, game)
    if deal.level:
        await levels.count_win(session, chat.id, deal.variant, deal.level)
    on_time = deal.day is not None and await count_daily(turn, game, deal.day)
    ranks = not chat.is_group and (on_time or turn.moment.is_secret(deal))

    has = (await load_achievements(turn)).trophies
    game.honours = " ".join(honours + [trophy for trophy in has if trophy not in had])
    await games.save(session, game, changed=True)
    await results.keep_trophies(session, chat.id, has)
    await advice.drop_lines(session, game)
    await standings.add_first_win(session, game, deal.day if ranks else None)
    if deal.day and ranks:
        await rivalry.note_win(turn, chat.id, deal.day, deal.variant)


async def _records_beaten(turn: Turn, game: Game) -> list[Honour]:
    own = results.records_of(game)
    best = await results.personal_best(turn.session, game.chat_id, game.deal.variant)
    record = await results.deal_record(turn.session, game.deal)
    contests = zip(Honour, (*own, *own), (*best, *record), strict=True)
    return [
        honour
        for honour, figure, to_beat in contests
        if figure is not None and to_beat is not None and figure < to_beat
    ]
