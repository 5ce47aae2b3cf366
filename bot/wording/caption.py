"""The words under the board."""

from bot.services.coach.hints import Advice, advised_line, can_return_to_line, counts_hints
from bot.services.game.selection import selected_pickup
from bot.services.table.board import BoardFacts, Rival, last_tap
from bot.services.table.ways import ways_back
from bot.services.turn import News
from bot.wording.reasons import failing_words, line_reason, lock_words
from bot.wording.words import (
    MOST_CARDS_NAMED,
    clock,
    column_name,
    deal_name,
    move_words,
    offer_words,
    person,
    score_line,
    step_words,
)
from engine.coach.proofs import DeadEnd
from engine.deals import is_pasted
from engine.model.moves import DEAL, Area, CardMove
from engine.model.position import Position
from engine.notation.names import find_variant
from engine.notation.packing import unpack_move, unpack_offer
from engine.review.natural import Failing
from engine.rules import moving_card, step, useful_moves
from language import Catalogue, key_of
from storage.models import BoardState, DealSpec, Game, PastMove
from storage.progress.standings import Score

_WITH_NO_MOVE = {Advice.FACE_UP: "advice-no-move", Advice.GUESS: "advice-no-guess"}


def title(say: Catalogue, facts: BoardFacts) -> str:
    deal = facts.game.deal
    key = "title-with-number" if deal.day and not facts.moment.is_secret(deal) else "title"
    return say(
        key, variant=say.game(deal.variant), deal=deal_name(say, deal), number=str(deal.number)
    )


def board_caption(say: Catalogue, facts: BoardFacts) -> str:
    lines = title(say, facts), *board_lines(say, facts), _aim(say, facts), _figures(say, facts.game)
    return "\n".join(filter(None, lines))


def _aim(say: Catalogue, facts: BoardFacts) -> str:
    """On a table's very first board, it teaches what the figures count."""
    game, state = facts.game, facts.table.state
    is_busy = game.started or game.ending or state.hint.advice or state.selection.selector_id
    if facts.table.games_laid != 1 or is_busy:
        return ""
    return say(f"aim-{game.deal.variant.family.goal}")


def _figures(say: Catalogue, game: Game) -> str:
    family, time = game.deal.variant.family, clock(game.seconds)
    progress = family.progress(game.position)._asdict()
    figures = [say(f"figures-{family.goal}", **progress, moves=str(game.ply), time=time)]
    if game.hints:
        figures.append(say("hints", count=game.hints))
    if game.assisted:
        figures.append(say("assisted"))
    return " · ".join(figures)


def board_lines(say: Catalogue, facts: BoardFacts) -> list[str]:
    """The news, advice and warnings."""
    game, state = facts.game, facts.table.state
    # A phone has room for few lines, so what the player has just asked for displaces the news.
    asked_for = [_advice(say, game, state), _selection(say, game, state)]
    if state.report.news == News.REWOUND and state.hint.advice:
        asked_for.insert(0, news_line(say, facts))
    news = [
        news_line(say, facts),
        _other_reading(say, game.deal) if not game.started else "",
        say("set-aside") if state.report.set_aside else "",
        _other_day(say, facts),
        _challenge(say, facts) if not game.started or state.report.news == News.RESUMED else "",
    ]
    lines = (
        *(asked_for if any(asked_for) else news),
        "" if game.ending else _hindrance(say, game.position, facts.stuck),
        _lock(say, facts),
        say("going-back-costs") if ways_back(facts) and not game.assisted else "",
        say("race-time-is-up") if facts.out_of_time else "",
    )
    return list(filter(None, lines))


def _hindrance(say: Catalogue, position: Position, stuck: bool) -> str:
    if not stuck:
        held_back = position.stock and position.variant.family.deal_fault(position)
        return say("fill-to-deal") if held_back else ""
    moves = useful_moves(position)
    if DEAL in moves:
        return say("stuck-going-round")
    return say("stuck-to-and-fro" if moves else "stuck")


def _lock(say: Catalogue, facts: BoardFacts) -> str:
    lock = facts.lock
    if lock is None or (facts.stuck and isinstance(lock, DeadEnd)):
        return ""
    return say("locked", lock=lock_words(say, facts.game.deal.variant, lock))


def hint_cost(say: Catalogue, game: Game) -> str:
    return say("hint-counts" if counts_hints(game) else "hint-is-free")


def news_line(say: Catalogue, facts: BoardFacts) -> str:
    table, news = facts.table, _news(say, facts.game, facts.table.state)
    if table.actor_id is None or not news:
        return news
    name = person(say, table.actor_name) if table.actor_name else say("anonymous")
    return say("news-by", name=name, news=news)


def waiting_toast(say: Catalogue, game: Game, state: BoardState) -> str:
    news = (
        ""
        if state.hint.advice or state.selection.selector_id
        else _news(say, game, state).rstrip(".")
    )
    return say("picture-coming-after", news=news) if news else say("picture-coming")


def _news(say: Catalogue, game: Game, state: BoardState) -> str:
    match state.report.news:
        case News.DEALT if is_pasted(game.deal.number):
            return say("news-pasted")
        case News.DEALT if game.deal.day:
            return say("news-daily")
        case News.DEALT if game.deal.is_race:
            return say("news-race")
        case News.DEALT if state.report.kind_step:
            way = "up" if state.report.kind_step > 0 else "down"
            return say(f"news-kind-{way}", kind=game.deal.kind)
        case News.DEALT if game.deal.proven:
            return say("news-winnable", kind=game.deal.kind or "winnable")
        case News.DEALT:
            return say("news-random")
        case News.MOVED if state.report.tap_line:
            return _tap_words(say, last_tap(game, state), state.report.tap_turns)
        case News.MOVED | News.REDID if game.last:
            last = step_words(say, game.last.before, step(*game.last))
            return say(f"news-{state.report.news}", count=max(state.report.count, 1), step=last)
        case News.UNDID if state.report.count > 1:
            return say("news-undid-several", count=state.report.count)
        case News.UNDID:
            undone = move_words(say, game.position, unpack_move(state.report.news_move))
            return say("news-undid", move=undone)
        case News.RESTARTED | News.REWOUND:
            return say(f"news-{state.report.news}", count=state.report.count)
        case News.RESUMED if not game.ending:
            return say("news-resumed")
    return say("news-gave-up") if game.ending and not game.won else ""


def _tap_words(say: Catalogue, moves: list[PastMove], turns: int) -> str:
    """The player's own move, and briefly what followed it."""
    own, *followed = moves
    words = step_words(say, own.before, step(*own))
    if turns:
        words = say("step-after-turns", turns=turns, step=words)
    home = [
        moving_card(before, move)
        for before, move in followed
        if isinstance(move, CardMove) and move.destination.area is Area.FOUNDATION
    ]
    if len(home) < len(followed):
        return say("news-then-moves", step=words, count=len(followed))
    if len(home) > MOST_CARDS_NAMED:
        return say("news-then-many-home", step=words, count=len(home))
    return say("news-then-home", step=words, cards=say.listed(home)) if home else words


def _other_reading(say: Catalogue, deal: DealSpec) -> str:
    # `/new wasp 2` is deal 2, but may well have meant Wasp II.
    meant = find_variant(f"{deal.variant.name} {deal.number}")
    if meant is None or meant == deal.variant:
        return ""
    return say("other-reading", variant=say.game(meant), id=meant.id)


def _challenge(say: Catalogue, facts: BoardFacts) -> str:
    if facts.rival is None:
        return ""
    name, theirs = rival_name(say, facts.rival), facts.rival.game
    if not theirs.won:
        return say("challenge-unwon", name=name)
    return say("challenge", name=name, score=try_line(say, theirs))


def rival_name(say: Catalogue, rival: Rival) -> str:
    return say("a-group") if rival.name is None else person(say, rival.name)


def try_line(say: Catalogue, game: Game) -> str:
    return say("score-of-try", score=score_line(say, Score.of(game)), number=game.attempt)


def _other_day(say: Catalogue, facts: BoardFacts) -> str:
    game, today = facts.game, facts.moment.today(facts.chat)
    just_laid = facts.table.state.report.news in (News.DEALT, News.RESUMED)
    if not game.deal.day or game.ending or not (just_laid or game.on_time):
        return ""
    if game.deal.day != today and not facts.is_a_groups_day:
        return say("other-day", today=say.date(today))
    return "" if game.on_time else say("day-over")


def _advice(say: Catalogue, game: Game, state: BoardState) -> str:
    hint, position, line = state.hint, game.position, advised_line(state)
    if hint.advice not in set(Advice):
        return ""
    key = key_of("advice", advice := Advice(hint.advice))
    way_back = [say("advice-way-back")] if can_return_to_line(game, state) else []
    if not line:
        return " ".join([say(_WITH_NO_MOVE.get(advice, key)), *way_back])
    move = say(key, move=offer_words(say, position, line[0]))
    words = " ".join([move, line_reason(say, position, line), *way_back])
    if not hint.rival:
        return words
    rival, failing = unpack_offer(hint.rival), Failing(hint.failing or Failing.HIDDEN)
    return f"{words}\n{failing_words(say, position, rival, failing, line)}"


def _selection(say: Catalogue, game: Game, state: BoardState) -> str:
    if pickup := selected_pickup(state):
        below = len(game.position.cards(pickup.origin)) - pickup.row - 1
        return say("selected-card", card=str(moving_card(game.position, pickup)), below=below)
    if state.selection.filling and state.selection.target is not None:
        return say("filling-one", column=column_name(state.selection.target))
    if state.selection.filling:
        return say("filling-cell" if state.selection.to_cell else "filling")
    return (
        ""
        if state.selection.column is None
        else say("selected-column", column=column_name(state.selection.column))
    )
