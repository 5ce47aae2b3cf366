"""A race: its card in the group, and its result."""

from bot.chat.screens.progress.rankings import medal
from bot.chat.screens.screen import Button, Op, Screen, Surface, button, op_button
from bot.services.roll_call import MOST_NAMED
from bot.services.schedule.racing import RaceFacts
from bot.wording.links import Identity, Link, start_link
from bot.wording.words import clock, person
from engine.deals import opening
from language import Catalogue
from storage.progress.races import Race, Racer

_BAR = 4


def race_screen(say: Catalogue, facts: RaceFacts, me: Identity) -> Screen:
    race, racers = facts.race, facts.racers
    lines = [_line(say, race, *each) for each in enumerate(racers[:MOST_NAMED], 1)]
    if len(racers) > MOST_NAMED:
        lines.append(say("more-entrants", count=len(racers) - MOST_NAMED))
    field = "\n".join(lines) or say("race-nobody-came" if race.over else "nobody-yet")
    if race.over:
        return Screen(
            say("race-over", variant=say.game(race.variant), field=field), [], Surface.KEPT
        )
    time, zone = f"{facts.ends:%H:%M}", str(facts.ends.tzinfo)
    text = say("race-card", variant=say.game(race.variant), time=time, zone=zone, field=field)
    join = Button(
        say("button-join-race"), style="success", url=start_link(me, Link.RACE, race.token)
    )
    return Screen(text, [[join]], Surface.KEPT, rings=not racers)


def _line(say: Catalogue, race: Race, place: int, racer: Racer) -> str:
    name = person(say, racer.name)
    if racer.seconds is not None:
        time = clock(racer.seconds)
        return say("racer-won", place=medal(place), name=name, time=time, moves=racer.moves)
    total = race.variant.family.progress(opening(race.variant, race.number)).total
    filled = _BAR * racer.done // total
    key = "racer-gave-up" if racer.gave_up else "racer-unfinished" if race.over else "racer-playing"
    bar = "▰" * filled + "▱" * (_BAR - filled)
    return say(key, name=name, bar=bar, done=racer.done, total=total, moves=racer.moves)


def result_screen(say: Catalogue, facts: RaceFacts, me: Identity) -> Screen:
    variant, first = facts.race.variant, facts.racers[0]
    if first.seconds is None:
        text = say("race-unwon", variant=say.game(variant))
    else:
        name, time = person(say, first.name), clock(first.seconds)
        text = say("race-won", name=name, variant=say.game(variant), time=time)
    again = button(say("button-race-again"), Op.RACE, variant.id)
    return Screen(text, [[again]], Surface.KEPT, rings=first.seconds is not None)


def time_up_screen(say: Catalogue, facts: RaceFacts, me: Identity) -> Screen:
    text = say("race-time-ran-out", variant=say.game(facts.race.variant))
    return Screen(text, [[op_button(say, Op.BOARD)]], rings=True)
