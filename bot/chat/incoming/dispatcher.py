"""Runs each event as one turn, in its chat's order, and only then tells the chat."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace
from functools import partial
from math import inf

from telegram import Bot

from bot.chat.api.files import fetch_text
from bot.chat.handlers import routing, waiting
from bot.chat.handlers.action import Action, Handler
from bot.chat.incoming.events import SPOKEN, Event, Kind, understood
from bot.chat.incoming.gate import Gate
from bot.chat.outgoing.delivery import Delivery
from bot.chat.outgoing.messenger import Shown
from bot.chat.outgoing.sender import Reply
from bot.chat.outgoing.toasts import Toasts
from bot.chat.tasks import ChatQueues, Tasks
from bot.screens.refusals import refusal_words
from bot.screens.screen import Identity, Place, Press, Screen, notice
from bot.screens.table.caption import waiting_toast
from bot.screens.words import html_name
from bot.services.answers import NotReady, Question, Reason, Refusal
from bot.services.service import Service
from bot.services.turn import Actor, TableId
from language import Catalogue, catalogue
from storage import chats, inbox, postings
from storage.errors import StorageError

log = logging.getLogger(__name__)
_NOT_WORTH_A_MESSAGE = (Reason.STILL_WORKING, Reason.OVERTAKEN)


def _wish_of(event: Event) -> tuple[int, int | None, Press]:
    return event.chat_id, event.topic, waiting.Wish.of(event).press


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
    ) -> None:
        self._api, self._me, self._service, self._gate = api, me, service, gate
        self._queues, self._delivery, self._toasts = queues, delivery, toasts
        self.waiting = Tasks()  # for something slow, before they join a queue
        self._wishes: set[tuple[int, int | None, Press]] = set()  # by chat and topic

    def expect(self, event: Event) -> None:
        self._toasts.expect(event.tap_id)

    def submit(self, event: Event) -> None:
        self.expect(event)
        if event.kind == Kind.MIGRATED:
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

    async def handle(
        self, event: Event, handler: Handler = routing.route, origin: Action | None = None
    ) -> None:
        """In the chat's queue. `origin` is the action that this one finishes."""
        log.debug("chat %d: update %d, %s", event.chat_id, event.update_id, event.kind)
        try:
            if event.kind in (Kind.MIGRATED, Kind.REMOVED):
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
                await self._act(event, handler, origin)
        except Exception as error:
            await self._abandon(understood(self._say(event), event), error)
        self._toasts.answer(event.tap_id)

    async def _act(self, event: Event, handler: Handler, origin: Action | None) -> None:
        table = TableId(event.chat_id, event.topic or 0)
        actor = Actor(event.user_id, event.name, event.language, event.surname, event.username)
        if event.topic is None:
            table = await self._service.table_of_game(event.chat_id, routing.tapped_game_id(event))
        asked_at, create = event.sent_at or inf, origin is None and not waiting.is_put_off(event)
        try:
            async with self._service.turn(
                table, actor, asked_at=asked_at, create=create, title=event.title
            ) as turn:
                if turn.chat.telegram_id != event.chat_id:  # its message stayed in the old group
                    new_id = turn.chat.telegram_id
                    event = replace(event, chat_id=new_id, message_id=0, replied_to=None, thread=0)
                turn.reply_to = event.answer_to if event.thread else None
                say = catalogue(turn.chat.language)
                action = Action(understood(say, event), turn, self._me, say, self._service.office)
                if origin:
                    action.take(origin.press, origin.place)
                await handler(action)
                await self._record(action)
        except Question as question:
            await self._act(event, partial(routing.put_question, question), action)
        except NotReady as missing:
            await self._act(event, partial(waiting.put_off, missing, turn.agreed), action)
        else:
            self._present(action)

    async def _record(self, action: Action) -> None:
        """The chat's own bookkeeping, which commits with the turn."""
        event, turn = action.event, action.turn
        if turn.board_changed and turn.repost and action.place == Place.MENU:
            action.discard(event.message_id)
            turn.seat.table.state = replace(turn.state, closed_menu=event.message_id)
        elif action.place == Place.KEPT:
            routing.note_call(action)
        await postings.retire(turn.session, event.chat_id, action.discards)
        if action.put_off and _wish_of(action.put_off[0]) in self._wishes:
            action.put_off = None  # asking twice brings one deal
        if action.put_off:
            await inbox.put_off(turn.session, event.update_id, action.put_off[0].to_json())
        else:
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
        photos = turn.moment.takes_photos(turn.chat)
        for screen in action.asides:
            sender.post(Reply(screen, topic))
        for screen in action.screens:
            sender.post(Reply(screen, topic, photos, menu, event.answer_to))
        for message_id in action.discards:
            sender.discard(message_id)
        if action.later:
            self.waiting.start(self._finish_later(action))
        if action.put_off:
            self._wishes.add(_wish_of(action.put_off[0]))
            self.waiting.start(self._await_deal(*action.put_off))

    async def _await_deal(self, event: Event, missing: NotReady) -> None:
        await asyncio.wait([missing.search])
        self._wishes.remove(_wish_of(event))
        if not missing.search.cancelled():
            arrive = partial(waiting.arrive, missing, routing.HANDLERS)
            self._queues.submit(event.chat_id, partial(self.handle, event, arrive))

    async def _finish_later(self, origin: Action) -> None:
        assert origin.later
        later, finish = origin.later
        event, topic = origin.event, origin.turn.seat.table.topic
        typing = asyncio.create_task(self._toasts.show_typing(event.chat_id, topic))
        try:
            if await later.ready():
                self._queues.submit(event.chat_id, partial(self.handle, event, finish, origin))
        finally:
            typing.cancel()

    async def _mark_handled(self, event: Event) -> None:
        async with self._service.database.session() as session:
            if event.kind == Kind.REMOVED:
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
                screen = Screen(say("news-by", name=html_name(say, event.name), news=screen.text))
            reply = Reply(screen, event.topic or 0, answers=event.answer_to)
            self._delivery.to(event.chat_id).post(reply)

        answered = self._toasts.answer(event.tap_id, text, write if urgent else None)
        if not answered and event.kind in SPOKEN:
            write()
