"""What a handler is given, and how it answers. Nothing is sent before the commit."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from bot.chat.incoming.events import Event
from bot.chat.screens.menus.picker import Purpose, whose_deal_screen
from bot.chat.screens.questions import question_screen
from bot.chat.screens.screen import Op, Press, Screen, Surface
from bot.services.answers import Objection, Question, Refusal, Wait
from bot.services.turn import Turn
from bot.wording.links import Identity
from engine.deals import has_namesake, number_text
from engine.model.position import Variant
from engine.notation.names import find_variant, split_deal_name
from language import Catalogue

T = TypeVar("T")
Handler = Callable[["Action"], Awaitable[None]]
_NO_PRESS = Press(Op.START)


@dataclass(slots=True)
class Action:
    event: Event
    turn: Turn
    me: Identity
    say: Catalogue
    handlers: Mapping[Op, Handler]
    press: Press = _NO_PRESS
    surface: Surface | None = None  # where the button was; None for anything typed
    remark: str = ""  # a toast for a tap, a message otherwise
    toast: str = ""  # not worth a message
    screens: list[Screen] = field(default_factory=list)
    asides: list[Screen] = field(default_factory=list)  # new messages, before all else
    discards: list[int] = field(default_factory=list)
    misnamed: tuple[Purpose, str] | None = None  # a request whose game is still to be chosen
    put_off: tuple[Event, Wait] | None = None  # what to handle again once the wait is over

    def take(self, press: Press, surface: Surface | None = None) -> None:
        self.press, self.surface, self.turn.outcome.repost = (
            press,
            surface,
            surface != Surface.BOARD,
        )

    @property
    def argument(self) -> str:
        return self.press.argument

    def read(self, reader: Callable[[str], T]) -> T:
        """A button's argument, which anyone can make up."""
        try:
            return reader(self.argument)
        except (ValueError, KeyError):
            raise Refusal(Objection.BAD_BUTTON) from None

    def variant(self, name: str, default: Variant, rest: str = "") -> Variant | None:
        """None for a wrong name, for which games are then offered as buttons."""
        variant = find_variant(name) if name.strip(" .!") else default
        if variant is None:
            self.misnamed = Purpose(self.press.op, rest), name
        else:  # in a form that fits a button, should a question be asked
            self.press = self.press._replace(argument=f"{variant.id} {rest}".strip())
        return variant

    def variant_and_number(
        self, text: str, default: Variant, rest: str = ""
    ) -> tuple[Variant | None, int | None]:
        first, _, others = text.strip().partition(" ")
        if (
            first.lstrip("#").removeprefix("ms").isdecimal()
            and find_variant(others)
            and not find_variant(text)
        ):
            text = f"{others} {first}"
        name, number = split_deal_name(text)
        if name and not find_variant(name) and find_variant(text):  # as in `draw 3`
            name, number = text, None
        rest = rest if number is None else number_text(number)
        return self.variant(name, default, rest), number

    def asks_whose_deal(self, variant: Variant, number: int | None) -> bool:
        """Asks, if the number means other cards to a player of Microsoft's FreeCell."""
        if number is None or not has_namesake(variant, number) or self.press.confirmed:
            return False
        self.show(whose_deal_screen(self.say, variant, number))
        return True

    def show(self, screen: Screen) -> None:
        """A tapped menu turns into the screen; otherwise it is a new message."""
        self.screens.append(screen)

    def put(self, question: Question) -> None:
        if self.press.confirmed:
            self.toast = self.say("asked-again")
        self.show(question_screen(self.say, question, self.press, self.turn.actor.id))

    def discard(self, message_id: int | None) -> None:
        if message_id and self.event.message_id:  # else it stayed behind in the old group
            self.discards.append(message_id)

    def discard_if_a_copy(self) -> None:
        """A tap on an old board shows that the player is not looking at the live one."""
        message_id, board = self.event.message_id, self.turn.seat.board
        if self.surface != Surface.BOARD or not board or not board.message_id:
            return
        # A higher id may be a new board whose delivery is not yet recorded.
        if message_id < board.message_id or (message_id > board.message_id and not board.is_owed):
            self.discard(message_id)
            self.turn.outcome.repost = True
