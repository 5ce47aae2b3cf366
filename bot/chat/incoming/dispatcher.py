"""Runs each event as one turn, in its chat's order, and only then tells the chat."""

import asyncio
import logging
from collections.abc import Hashable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from math import inf

from telegram import Bot

from bot.chat.api.files import fetch_text
from bot.chat.handlers import repeating, routing
from bot.chat.handlers.action import Action, Handler
from bot.chat.incoming.events import SPOKEN, Event, EventKind, understood
from bot.chat.incoming.gate import Gate
from bot.chat.outgoing.delivery import Delivery
from bot.chat.outgoing.messenger import Shown
from bot.chat.outgoing.sender import Reply
from bot.chat.outgoing.toasts import Toasts
from bot.chat.screens.screen import Op, Screen, Surface, notice
from bot.chat.tasks import ChatQueues, Tasks
from bot.services.answers import JobKind, Objection, Question, Refusal, Wait
from bot.services.service import Service
from bot.services.turn import Actor, TableId
from bot.wording.caption import waiting_toast
from bot.wording.links import Identity
from bot.wording.refusals import refusal_words
from bot.wording.words import person
from language import Catalogue, catalogue
from storage.chats import chats, inbox, postings
from storage.errors import StorageError

log = logging.getLogger(__name__)
_NOT_WORTH_A_MESSAGE = (Objection.STILL_WORKING, Objection.OVERTAKEN)


def _deal_wanted(event: Event) -> Hashable:
    op, argument, _, kind, *_ = event.pending
    return (event.chat_id, event.topic, op, argument) if kind == JobKind.DEAL else None


class Dispatcher:
    def __init__(
        self,
        api: Bot,
        me: Identity,
        service: Service,
        gate: Gate,
        queues: ChatQueues,
        delivery: Delivery,
        toasts: Toasts,
        handlers: Mapping[Op, Handler],
    ) -> None:
        self._handlers = handlers
        self._api, self._me, self._service, self._gate = api, me, service, gate
        self._queues, self._delivery, self._toasts = queues, delivery, toasts
        self.waiting = Tasks()  # for something slow, before they join a queue
        self._deals_wanted: set[Hashable] = set()

    def expect(self, event: Event) -> None:
        self._toasts.expect(event.tap_id)

    def submit(self, event: Event) -> None:
        self.expect(event)
        if event.kind == EventKind.MIGRATED:
            self._delivery.follow(event.former_chat_id, event.chat_id)
        self._queues.submit(event.chat_id, partial(self.handle, event))

    def _say(self, event: Event) -> Catalogue:
        return catalogue(self._service.language_of(event.chat_id) or event.language)

    def turn_away(self, event: Event, key: str, *, urgent: bool = False) -> None:
        """Tells the sender why an event is not acted on. A flood of them is told once."""
        text = self._say(event)(key, id=str(event.chat_id))
        waiting = [reply.screen for reply in self._delivery.to(event.chat_id).replies]
        self.expect(event)
        if notice(text) not in waiting:
            self._tell(event, text, urgent=urgent)
        self._toasts.answer(event.tap_id, text)

    def shut_out(self, event: Event) -> None:
        if event.kind in SPOKEN:
            self.turn_away(event, "not-allowed")

    def answer_blocked(self, event: Event) -> None:
        self.expect(event)
        self._toasts.answer(event.tap_id, self._say(event)("blocked"))

    async def handle(self, event: Event, handler: Handler = routing.route) -> None:
        """In the chat's queue."""
        log.debug("chat %d: update %d, %s", event.chat_id, event.update_id, event.kind)
        try:
            if event.kind in (EventKind.MIGRATED, EventKind.REMOVED):
                await self._mark_handled(event)
            elif self._gate.blocks(event):  # it was waiting when the block came
                await self._mark_handled(event)
                self.answer_blocked(event)
            elif not await self._gate.admits(event.chat_id):
                await self._mark_handled(event)
                self.shut_out(event)
            else:
                if event.file_id:
                    event = replace(event, text=await fetch_text(self._api, event.file_id))
                await self._act(event, handler)
        except Exception as error:
            await self._abandon(understood(self._say(event), event), error)
        self._toasts.answer(event.tap_id)

    async def _act(self, event: Event, handler: Handler, origin: Action | None = None) -> None:
        """`origin` is the action that has just raised a question, or said to wait."""
        table = TableId(event.chat_id, event.topic or 0)
        actor = Actor(event.user_id, event.name, event.language, event.surname, event.username)
        if event.topic is None:
            table = await self._service.table_of_game(event.chat_id, routing.tapped_game_id(event))
        asked_at, create = event.sent_at or inf, origin is None and not event.pending
        try:
            async with self._service.turn(
                table, actor, asked_at=asked_at, create=create, title=event.title
            ) as turn:
                if turn.chat.telegram_id != event.chat_id:  # its message stayed in the old group
                    new_id = turn.chat.telegram_id
                    event = replace(event, chat_id=new_id, message_id=0, replied_to=None, thread=0)
                turn.outcome.reply_to = event.answer_to if event.thread else None
                say = catalogue(turn.chat.language)
                action = Action(understood(say, event), turn, self._me, say, self._handlers)
                if origin:
                    action.take(origin.press, origin.surface)
                await handler(action)
                await self._record(action)
        except Question as question:
            await self._act(event, partial(routing.put_question, question), action)
        except Wait as wait:
            await self._act(event, partial(repeating.put_off, wait), action)
        else:
            self._present(action)

    async def _record(self, action: Action) -> None:
        """The chat's own bookkeeping, which commits with the turn."""
        event, turn = action.event, action.turn
        if turn.outcome.board_changed and turn.outcome.repost and action.surface == Surface.MENU:
            action.discard(event.message_id)
            turn.seat.table.state = turn.state.with_taps(closed_menu=event.message_id)
        elif action.surface == Surface.KEPT:
            routing.note_call(action)
        await postings.retire(turn.session, event.chat_id, action.discards)
        if action.put_off and _deal_wanted(action.put_off[0]) in self._deals_wanted:
            action.put_off = None  # asking twice brings one deal
        if action.put_off:
            await inbox.put_off(turn.session, event.update_id, action.put_off[0].to_json())
        else:
            await inbox.mark_handled(turn.session, event.update_id)

    def _present(self, action: Action) -> None:
        event, turn = action.event, action.turn
        sender, topic = self._delivery.to(event.chat_id), turn.seat.table.topic
        if turn.outcome.board_changed and turn.chat.is_group and sender.must_wait:
            action.toast = waiting_toast(action.say, turn.game, turn.state)
        if action.remark:
            self._tell(replace(event, topic=topic), action.remark)
        self._toasts.answer(event.tap_id, action.toast)

        on_menu = action.surface == Surface.MENU and event.message_id
        menu = Shown(event.message_id, event.on_photo) if on_menu else None
        photos = turn.moment.takes_photos(turn.chat)
        for screen in action.asides:
            sender.post(Reply(screen, topic))
        for screen in action.screens:
            sender.post(Reply(screen, topic, photos, menu, event.answer_to))
        for message_id in action.discards:
            sender.discard(message_id)
        if action.put_off:
            if wanted := _deal_wanted(action.put_off[0]):
                self._deals_wanted.add(wanted)
            self.waiting.start(self._repeat_after(*action.put_off))

    async def _repeat_after(self, event: Event, wait: Wait) -> None:
        typing = asyncio.create_task(self._toasts.show_typing(event.chat_id, event.topic or 0))
        try:
            await asyncio.wait([wait.task])
        finally:
            typing.cancel()
        self._deals_wanted.discard(_deal_wanted(event))
        repeat = partial(repeating.repeat, wait)
        self._queues.submit(event.chat_id, partial(self.handle, event, repeat))

    async def _mark_handled(self, event: Event) -> None:
        async with self._service.database.session() as session:
            if event.kind == EventKind.REMOVED:
                await chats.mark_unreachable(session, event.chat_id)
            await inbox.mark_handled(session, event.update_id)

    async def _abandon(self, event: Event, error: Exception) -> None:
        """What the player is told was not played must not be played after a restart."""
        say, saved = self._say(event), False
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
            screen, say = notice(text), self._say(event)
            if event.chat_id < 0 and event.tap_id and event.name:  # there is no message to quote
                screen = Screen(say("news-by", name=person(say, event.name), news=screen.text))
            reply = Reply(screen, event.topic or 0, answers=event.answer_to)
            self._delivery.to(event.chat_id).post(reply)

        answered = self._toasts.answer(event.tap_id, text, write if urgent else None)
        if not answered and event.kind in SPOKEN:
            write()
