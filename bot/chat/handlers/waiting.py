"""A request for a deal that is not ready. It stays in the inbox, and is repeated when it is."""

from dataclasses import replace
from typing import NamedTuple

from bot.chat.handlers.action import Action, Handler
from bot.chat.incoming.events import Event, Kind
from bot.screens.menus.waiting import not_ready_screen, ready_screen
from bot.screens.screen import Op, Press
from bot.services.answers import NotReady, Reason, Refusal
from bot.services.game import stock
from bot.services.turn import Turn
from engine.variants import VARIANTS


class Wish(NamedTuple):
    """Stored in the inbox as words, in this order."""

    table: str  # as it stood when the deal was asked for
    agreed: str
    variant_id: str
    kind: str
    op: str
    argument: str

    @classmethod
    def of(cls, event: Event) -> "Wish":
        return cls(*event.text.split(" ", len(cls._fields) - 1))

    @property
    def press(self) -> Press:
        return Press(Op(self.op), self.argument)


def is_put_off(event: Event) -> bool:
    return event.command == Op.AWAIT


def _table(turn: Turn) -> str:
    return "{}:{}".format(*turn.seat.game.stamp) if turn.seat.game else "bare"


def _called(missing: NotReady, op: Op) -> str:
    """A race draws on the dailies' shelf."""
    return "winnable" if op == Op.RACE else missing.kind


async def put_off(missing: NotReady, agreed: bool, action: Action) -> None:
    event, turn, (op, argument, _) = action.event, action.turn, action.press
    if not is_put_off(event):
        action.show(not_ready_screen(action.say, missing.variant, _called(missing, op)))
        wish = Wish(_table(turn), "yes" * agreed, missing.variant.id, missing.kind, op, argument)
        event = replace(
            event,
            kind=Kind.COMMAND,
            command=Op.AWAIT,
            text=" ".join(wish),
            topic=turn.seat.table.topic,
            message_id=event.answer_to or 0,
            tap_id="",
        )
    action.put_off = event, missing


async def wait_on(action: Action) -> None:
    """After a restart, which has ended the search."""
    if not is_put_off(action.event):
        raise Refusal(Reason.BAD_BUTTON)
    wish = Wish.of(action.event)
    raise stock.search_now(action.turn, VARIANTS[wish.variant_id], wish.kind)


async def arrive(missing: NotReady, handlers: dict[Op, Handler], action: Action) -> None:
    """Deals it, unless the player has moved or changed games since: then it is only offered."""
    missing.search.result()
    wish = Wish.of(action.event)
    action.take(wish.press)
    if wish.table == _table(action.turn):
        action.turn.agreed = bool(wish.agreed)
        await handlers[wish.press.op](action)
    else:
        kind = _called(missing, wish.press.op)
        action.show(ready_screen(action.say, missing.variant, kind, wish.press))
