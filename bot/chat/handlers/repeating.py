"""A request that must wait. It stays in the inbox, and is repeated when the wait is over."""

from dataclasses import replace

from bot.chat.handlers.action import Action
from bot.chat.screens.screen import Button, Op, Press, Screen, Surface
from bot.services import shelves, waiting
from bot.services.answers import JobKind, Objection, Pending, Refusal, Wait
from engine.variants import VARIANTS


def _deal_words(action: Action, key: str, asked: Pending) -> str:
    kind = "winnable" if action.press.op == Op.RACE else asked.deal_kind  # from the dailies' shelf
    return action.say(key, variant=action.say.game(VARIANTS[asked.variant_id]), kind=kind)


async def put_off(wait: Wait, action: Action) -> None:
    event, asked, surface = action.event, wait.pending, action.surface
    if not event.pending:
        if asked.kind == JobKind.DEAL:  # these words take any tapped menu's place
            action.show(Screen(_deal_words(action, "deal-not-ready", asked)))
            surface = None
        else:
            action.toast = action.say(f"working-on-{asked.kind}")
        pending = action.press.op, action.argument, surface, *asked
        event = replace(event, topic=action.turn.seat.table.topic, pending=pending)
    action.put_off = event, wait


async def repeat(wait: Wait | None, action: Action) -> None:
    """If the player has moved or changed games since, a deal is only offered."""
    op, argument, surface, *rest = action.event.pending
    asked, turn = Pending(*rest), action.turn
    action.take(Press(Op(op), argument), Surface(surface) if surface else None)
    if asked.kind == JobKind.DEAL and wait is None:  # a restart has ended the search
        raise shelves.search_now(turn, VARIANTS[asked.variant_id], asked.deal_kind)
    try:
        await waiting.resume(turn, asked, wait)
    except Refusal as refusal:
        if asked.kind != JobKind.DEAL or refusal.reason != Objection.OVERTAKEN:
            raise
        play = Button(action.say("button-play-it"), action.press, "success")
        action.show(Screen(_deal_words(action, "deal-ready", asked), [[play]]))
    else:
        action.discard_if_a_copy()
        await action.handlers[action.press.op](action)
