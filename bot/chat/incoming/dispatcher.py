"""Runs each event as one turn, in its chat's order, and only then tells the chat."""

import logging
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.chat.handlers import routing
from bot.chat.handlers.action import Action, Handler
from bot.chat.incoming.events import SPOKEN, Event, Kind
from bot.chat.outgoing.delivery import Delivery
from bot.chat.outgoing.messenger import Shown
from bot.chat.outgoing.sender import Reply
from bot.chat.outgoing.toasts import Toasts
from bot.chat.tasks import ChatQueues, Tasks
from bot.screens.refusals import refusal_words
from bot.screens.screen import Identity, Place, notice
from bot.screens.table.caption import waiting_toast
from bot.services.answers import Question, Reason, Refusal
from bot.services.service import Service
from bot.services.turn import Actor, TableId
from language import catalogue
from storage import chats, inbox, postings
from storage.errors import StorageError

log = logging.getLogger(__name__)
_NOT_WORTH_A_MESSAGE = (Reason.STILL_WORKING, Reason.OVERTAKEN)


class Dispatcher:
    def __init__(
        self, service: Service, me: Identity, queues: ChatQueues, delivery: Delivery, toasts: Toasts
    ) -> None:
        self._service, self._me, self._queues = service, me, queues
        self._delivery, self._toasts = delivery, toasts
        self.slow_answers = Tasks()

    def submit(self, event: Event) -> None:
        self._toasts.expect(event.tap_id)
        if event.kind == Kind.MIGRATED:
            self._delivery.follow(event.former_chat_id, event.chat_id)
        self._queues.submit(event.chat_id, partial(self._handle, event, routing.route))

    def turn_away(self, event: Event, text: str, *, urgent: bool = False) -> None:
        """Tells the sender why an event that is not in the inbox is not acted on."""
        self._toasts.expect(event.tap_id)
        if Reply(notice(text), event.topic or 0) not in self._delivery.to(event.chat_id).replies:
            self._tell(event, text, urgent=urgent)
        self._toasts.answer(event.tap_id, text)

    async def _handle(self, event: Event, handler: Handler, origin: Action | None = None) -> None:
        """`origin` is the action that this one finishes."""
        log.debug("chat %d: update %d, %s", event.chat_id, event.update_id, event.kind)
        try:
            if event.kind in (Kind.MIGRATED, Kind.REMOVED):
                await self._mark_handled(event)
            else:
                await self._act(event, handler, origin)
        except Exception as error:
            await self._abandon(event, error)
        self._toasts.answer(event.tap_id)

    async def _act(self, event: Event, handler: Handler, origin: Action | None) -> None:
        table, actor = TableId(event.chat_id, event.topic or 0), Actor(event.user_id, event.name)
        if event.topic is None:
            table = await self._service.table_of_game(event.chat_id, routing.tapped_game_id(event))
        try:
            async with self._service.turn(table, actor, create=origin is None) as turn:
                if turn.chat.telegram_id != event.chat_id:  # its message stayed in the old group
                    new_id = turn.chat.telegram_id
                    event = replace(event, chat_id=new_id, message_id=0, replied_to=None)
                action = Action(event, turn, self._me, catalogue())
                if origin:
                    action.take(origin.press, origin.place)
                await handler(action)
                await self._record(action)
        except Question as question:
            await self._act(event, partial(routing.put_question, question), action)
        else:
            self._present(action)

    async def _record(self, action: Action) -> None:
        """The chat's own bookkeeping, which commits with the turn."""
        event, turn = action.event, action.turn
        if turn.board_changed and turn.repost and action.place == Place.MENU:
            action.discard(event.message_id)
            turn.seat.table.state = replace(turn.state, closed_menu=event.message_id)
        await postings.retire(
            turn.session, event.chat_id, map(postings.StaleMessage, action.discards)
        )
        await inbox.mark_handled(turn.session, event.update_id)

    def _present(self, action: Action) -> None:
        event, turn = action.event, action.turn
        sender, topic = self._delivery.to(event.chat_id), turn.seat.table.topic
        if turn.board_changed and turn.chat.is_group and sender.must_wait:
            action.toast = waiting_toast(action.say, turn.game, turn.state)
        if action.remark:
            self._tell(replace(event, topic=topic), action.remark)
        self._toasts.answer(event.tap_id, action.toast)

        on_menu = action.place == Place.MENU and event.message_id
        menu = Shown(event.message_id, event.on_photo) if on_menu else None
        for screen in action.screens:
            sender.post(Reply(screen, topic, turn.moment.takes_photos(turn.chat), menu))
        for message_id in action.discards:
            sender.discard(message_id)
        if action.later:
            self.slow_answers.start(self._finish_later(action))

    async def _finish_later(self, origin: Action) -> None:
        assert origin.later
        later, finish = origin.later
        if await later.ready():
            event = origin.event
            self._queues.submit(event.chat_id, partial(self._handle, event, finish, origin))

    async def _mark_handled(self, event: Event) -> None:
        async with self._service.database.session() as session:
            if event.kind == Kind.REMOVED:
                await chats.mark_unreachable(session, event.chat_id)
            await inbox.mark_handled(session, event.update_id)

    async def _abandon(self, event: Event, error: Exception) -> None:
        """What the player is told was not played must not be played after a restart."""
        say, saved = catalogue(), False
        if not isinstance(error, StorageError):
            with suppress(StorageError):
                await self._mark_handled(event)
                saved = True
        if not saved:
            self._service.database.voids.add([event.update_id])

        if isinstance(error, StorageError):
            log.error("chat %d: an action was not saved: %s", event.chat_id, error)
            self._tell(event, say("not-saved"), urgent=True)
        elif not isinstance(error, Refusal):
            log.error("chat %d: an action failed", event.chat_id, exc_info=error)
            self._tell(event, say("our-fault"))
        elif error.reason in _NOT_WORTH_A_MESSAGE:
            self._toasts.answer(event.tap_id, refusal_words(say, error))
        else:
            self._tell(event, refusal_words(say, error))

    def _tell(self, event: Event, text: str, *, urgent: bool = False) -> None:
        """By a toast if there is a tap to answer. `urgent`: too important to expire with it."""

        def write() -> None:
            self._delivery.to(event.chat_id).post(Reply(notice(text), event.topic or 0))

        answered = self._toasts.answer(event.tap_id, text, write if urgent else None)
        if not answered and event.kind in SPOKEN:
            write()
