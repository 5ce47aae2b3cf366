"""A win: this game beside the bests, and all that may come next."""

from bot.services.table.board import BoardFacts, Win
from bot.services.table.ways import NEW, RESTART, REVIEW, after_a_win, ways_on
from bot.web.views.offers import offer
from bot.web.views.words import Json
from bot.wording.win import best_label
from bot.wording.words import clock
from engine.deals import is_pasted
from engine.levels import has_levels
from language import Catalogue


def result_view(say: Catalogue, facts: BoardFacts, win: Win) -> Json:
    game = facts.game
    own = win.best._replace(seconds=None if game.batched else round(game.seconds), moves=game.ply)
    scores = [(say("picture-this-game"), own)]
    if not is_pasted(game.deal.number):
        scores += [(best_label(say, facts), win.best), (say("picture-deal-record"), win.record)]
    helps = [
        say("undos", count=game.undos) if game.undos else "",
        say("hints", count=game.hints) if game.hints else "",
        say("assisted") if game.assisted else "",
    ]
    return {
        "scores": [
            {
                "name": name,
                "time": "–" if seconds is None else clock(seconds),
                "moves": "–" if moves is None else say.number(moves),
            }
            for name, (seconds, moves) in scores
        ],
        "helps": " · ".join(filter(None, helps)),
        "offers": _offers(say, facts),
    }


def _offers(say: Catalogue, facts: BoardFacts) -> list[Json]:
    """The likeliest first. The page itself answers `today`."""
    deal = facts.game.deal
    variant, likeliest = deal.variant.id, after_a_win(deal)
    is_todays = deal.day == facts.moment.today(facts.chat)
    offers = [
        offer(say("web-next-deal"), NEW.action),
        offer(say("web-same-deal"), RESTART.action),
        offer(say("page-dailies"), "today")
        if is_todays
        else offer(say("page-daily"), "daily", variant=variant),
    ]
    if likeliest.action == "level":
        offers.insert(0, offer(say("page-next-level"), "level", **likeliest.details))
    elif has_levels(deal.variant):
        offers.append(offer(say("page-next-level"), "level", variant=variant))
    if REVIEW in ways_on(facts):
        offers.append(offer(say("page-review"), REVIEW.action))
    return offers
