"""The names and figures of a ranking."""

from bot.services.progress.rankings import Climb
from bot.wording.words import person
from language import Catalogue
from storage.progress.standings import Entrant
from storage.progress.weeks import Week


def entrant_name(say: Catalogue, who: Entrant, viewer_id: int | None) -> str:
    name = say("a-player") if who.name is None else person(say, who.name)
    if who.chat_id != viewer_id:
        return name
    return say("you") if who.name is None else say("you-by-name", name=name)


def wins_words(say: Catalogue, wins: int) -> str:
    return say("wins", count=wins)


def climb_words(say: Catalogue, climb: Climb) -> str:
    return say(
        "level-in", level=climb.levels, variant=say.game(climb.variant), assisted=climb.assisted
    )


def week_figures(say: Catalogue, week: Week) -> str:
    if week.effort:
        parts = [say("week-figures", days=week.days, effort=week.effort)]
    else:
        parts = [say("week-days", days=week.days)]
    if week.tries > week.days:
        parts.append(say("tries", count=week.tries))
    if week.assisted:
        parts.append(say("days-assisted", count=week.assisted))
    if week.beaten:
        parts.append(say("week-beaten", count=week.beaten))
    return " · ".join(parts)
