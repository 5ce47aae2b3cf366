"""The games to choose from, and one game with every way to start it."""

from itertools import accumulate, pairwise

from bot.services.game import levels
from bot.services.game.kinds import AUTO, RANDOM, next_kind
from bot.services.progress.achievements import load_achievements
from bot.services.progress.character import Character, character_of
from bot.services.progress.recent import latest_games, todays_dailies
from bot.services.progress.variant_figures import Figures, load_overview, shares_won, typical
from bot.web.screens.progress import ladder_view
from bot.web.screens.today import daily_view
from bot.web.screens.visit import Visit, figure
from bot.web.views.offers import offer
from bot.web.views.piles import opening_picture
from bot.web.views.words import Json
from bot.wording.rules import about
from bot.wording.words import clock
from engine.dealer import Kind
from engine.deals import MICROSOFT, number_text
from engine.model.position import Difficulty, Variant
from engine.variants import VARIANTS
from language import Catalogue

_RECENT = 2
_FAMOUS_DEAL = 146692
_KINDS = {
    Kind.EASY: "button-new-easy",
    Kind.FAIR: "button-new-fair",
    Kind.HARD: "button-new-hard",
    RANDOM: "button-random",
    AUTO: "setting-deals-auto",
}


async def games(visit: Visit) -> Json:
    turn, say = visit.turn, visit.say
    here = await shares_won(turn)
    families = dict.fromkeys(each.family.id for each in VARIANTS.values())
    return {
        "title": say("page-games"),
        "families": {id_: say(f"group-name-{id_}") for id_ in families},
        "difficulties": {each: say(f"group-name-{each}") for each in Difficulty},
        "recent": [each.id for each in (await latest_games(turn))[:_RECENT]],
        "games": [_listed(say, each, here.get(each)) for each in VARIANTS.values()],
    }


def _listed(say: Catalogue, variant: Variant, share_won: float | None) -> Json:
    character = character_of(variant)
    names = [variant.name, *variant.nicknames, *say.forms(f"typed-game-{variant.id}")]
    return {
        "variant": variant.id,
        "name": say.game(variant),
        "names": names,
        "about": about(say, variant),
        "family": variant.family.id,
        "difficulty": variant.difficulty,
        "difficulty_name": say("web-difficulty", level=variant.difficulty),
        "picture": opening_picture(variant),
        "facts": _in_brief(say, character) if character else [],
        "here": "" if share_won is None else say("web-won-here", share=say.percent(share_won)),
    }


def _in_brief(say: Catalogue, game: Character) -> list[str]:
    return [
        say("web-minutes", count=game.minutes),
        say("web-about-moves", count=game.moves),
        say("web-luck-in-line", luck=game.luck),
    ]


async def variant(visit: Visit) -> Json:
    turn, say, game = visit.turn, visit.say, visit.variant()
    tally = (await load_achievements(turn)).tallies.get(game)
    coming, character = (await next_kind(turn, game, "")).kind, character_of(game)
    namesake = say("record-namesake", number=number_text(MICROSOFT + _FAMOUS_DEAL))
    return {
        "title": say.game(game),
        "variant": game.id,
        "about": about(say, game),
        "picture": opening_picture(game),
        "difficulty": game.difficulty,
        "difficulty_name": say("web-difficulty", level=game.difficulty),
        "kinds": [
            offer(say(key), "new", variant=game.id, kind=kind) | {"next": kind == coming}
            for kind, key in _KINDS.items()
        ],
        "namesake": namesake if game.family.has_microsoft_deals else "",
        "daily": daily_view(say, game, (await todays_dailies(turn))[game]),
        "ladder": ladder_view(say, game, (await levels.progress(turn))[game]),
        "tally": say("web-tally", won=tally.won, played=tally.played)
        if tally
        else say("stats-empty"),
        "character": character and _character(say, character),
        "here": _here(say, (await load_overview(turn, [game]))[game]),
    }


def _character(say: Catalogue, game: Character) -> Json:
    shares = {"won": game.won, "missed": game.missed, "unwinnable": game.unwinnable}
    # So rounded that they add up.
    edges = [0, *(round(100 * edge) for edge in accumulate(shares.values()))]
    return {
        "figures": [
            figure(say("page-time"), say("web-minutes", count=game.minutes)),
            figure(say("page-moves"), f"~{game.moves}"),
            figure(say("web-luck"), say("web-how-much", luck=game.luck)),
        ],
        "luck": [
            {
                "part": part,
                "share": end - start,
                "percent": say.percent((end - start) / 100),
                "name": say("web-share", part=part),
            }
            for part, (start, end) in zip(shares, pairwise(edges), strict=True)
            if end > start
        ],
        "tapping": say("web-tapping", share=say.percent(game.tapping)),
    }


def _here(say: Catalogue, figures: Figures) -> list[Json]:
    """How people fare on this bot, once that means something."""
    if not figures.enough:
        return []
    seconds, moves = typical(figures.seconds), typical(figures.moves)
    played = say("web-of-games", count=figures.totals.played)
    return [
        figure(say("web-share-won"), say.percent(figures.share_won), played),
        figure(say("page-time"), seconds and clock(seconds), say("web-typical")),
        figure(say("page-moves"), moves and round(moves), say("web-typical")),
    ]
