"""New games, dailies, levels, restarting, resuming and giving up."""

import re
from datetime import date

from bot.chat.handlers.action import Action, Handler
from bot.chat.handlers.arguments import Title, read_day, read_game_id, read_title, two_readings
from bot.chat.handlers.moving import load_record
from bot.chat.handlers.records import show_game
from bot.chat.screens.menus.picker import game_or_number_screen
from bot.chat.screens.progress.daily import calendar_screen, dailies_screen
from bot.chat.screens.screen import Op, Press, Surface
from bot.services.answers import Objection, Refusal
from bot.services.company import groups
from bot.services.game import daily, deals, levels
from bot.services.table.ways import Way, after_a_win
from engine.dealer import Kind
from engine.deals import is_microsofts
from engine.model.position import Variant
from engine.notation.names import is_title
from engine.notation.records import looks_like_record
from engine.notation.typing_noise import normalise
from engine.variants import VARIANTS

_LONGEST_NAME = 100  # a longer line may be a whole deck
_KIND = re.compile(r"\b(auto|random|winnable|fair|normal|easy|hard)\b")
_PYSOL = re.compile(r"\bpysol(?:fc)?(?![a-z])")


async def new(action: Action) -> None:
    text = re.sub(r"^game\b", "", normalise(action.argument))
    if text == "next":  # "Play next", typed
        game = action.turn.seat.game
        way = after_a_win(game.deal) if game else Way("new", "new")
        action.press = Press(Op(way.action), " ".join(map(str, way.details.values())))
        await action.handlers[action.press.op](action)
        return
    if ("\n" in text or len(text) > _LONGEST_NAME) and looks_like_record(action.argument):
        await load_record(action, action.argument)
    elif title := read_title(text, action.turn.today):
        await _titled(action, title)
    else:
        kind, *others = dict.fromkeys(_KIND.findall(text.replace("normal", Kind.FAIR)) or [""])
        if others:
            raise Refusal(Objection.ONE_DEAL_AT_A_TIME)
        text = _KIND.sub("", text)
        if readings := two_readings(text):
            if not kind:
                action.show(game_or_number_screen(action.say, Op.NEW, *readings))
                return
            text = readings[0].id  # a numbered deal has no kind
        text, ours = _PYSOL.subn(" ", text)
        variant, number = action.variant_and_number(text, deals.last_variant(action.turn), kind)
        if variant and not variant.family.has_microsoft_deals and is_microsofts(number or 0):
            action.remark = action.say("flaw-not-microsofts")
        elif variant and (ours or is_title(text) or not action.asks_whose_deal(variant, number)):
            await deals.new(action.turn, variant, number, kind)


async def play(action: Action) -> None:
    if variant := action.variant(action.argument, deals.last_variant(action.turn)):
        await deals.play_on(action.turn, variant)


async def level_or_daily(action: Action) -> None:
    text, today = action.argument, action.turn.today
    if action.press.op == Op.LEVEL and (readings := two_readings(text)):
        action.show(game_or_number_screen(action.say, Op.LEVEL, *readings))
        return
    as_asked = read_day(text, today) if action.press.op == Op.DAILY else Title(text, is_daily=False)
    await _titled(action, read_title(text, today) or as_asked)


async def _titled(action: Action, title: Title) -> None:
    turn, table = action.turn, action.turn.seat.table
    action.press = action.press._replace(op=Op.DAILY if title.is_daily else Op.LEVEL)
    if not title.is_daily:
        variant, number = action.variant_and_number(title.rest, await levels.variant_in_play(turn))
        if variant:
            await levels.play_level(turn, variant, number)
    elif variant := action.variant(title.rest, table.daily_variant):
        day = title.day or turn.today
        if turn.chat.is_group and day == turn.today:
            await groups.post_daily(turn, variant)
        else:
            action.press = Press(Op.DAY, f"{day} {variant.id}")
            await show_game(action, await daily.play_chosen_day(turn, day, variant))


def _day_and_variant(text: str) -> tuple[date, Variant]:
    day, variant = text.split()
    return date.fromisoformat(day), VARIANTS[variant]


async def given_day(action: Action) -> None:
    """From the calendar, or from Play together on a group's daily post."""
    await show_game(
        action, await daily.play_chosen_day(action.turn, *action.read(_day_and_variant))
    )


async def dailies(action: Action) -> None:
    turn = action.turn
    found = await daily.load_calendar(turn, turn.today)
    action.show(dailies_screen(action.say, found, turn.chat.is_group))


async def calendar(action: Action) -> None:
    turn, paging = action.turn, action.surface == Surface.MENU and action.argument
    month = action.read(date.fromisoformat) if paging else turn.today
    found = await daily.load_calendar(turn, month)
    action.show(calendar_screen(action.say, found, turn.chat.settings))


async def resume(action: Action) -> None:
    chosen = action.read(read_game_id) if action.surface and action.argument else None
    await deals.resume(action.turn, chosen)


HANDLERS: dict[Op, Handler] = {
    Op.NEW: new,
    Op.PLAY: play,
    Op.LEVEL: level_or_daily,
    Op.DAILY: level_or_daily,
    Op.DAILIES: dailies,
    Op.DAY: given_day,
    Op.CALENDAR: calendar,
    Op.RESTART: lambda action: deals.restart(action.turn),
    Op.RESUME: resume,
    Op.SKIP: lambda action: levels.skip(action.turn),
    Op.GIVEUP: lambda action: deals.give_up(action.turn),
}
