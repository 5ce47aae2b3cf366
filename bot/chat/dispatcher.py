"""Runs one event as one transaction, and only then tells the chat."""

import logging
from collections.abc import Callable
from copy import copy
from dataclasses import replace
from functools import partial

from bot.chat import routing
from bot.chat.action import SOLVER, Action, Errand, Handler, Tools
from bot.chat.courier import Note
from bot.chat.delivery import Delivery
from bot.chat.events import Event, Kind
from bot.chat.lanes import Lanes
from bot.chat.messenger import Shown
from bot.chat.postings import takes_photos
from bot.chat.toasts import Toasts
from bot.screens.caption import waiting_toast
from bot.screens.refusals import NOT_SAVED, OUR_FAULT, refusal_words
from bot.screens.screen import Op, Place, Press, notice
from bot.services.refusals import Refusal
from bot.services.turn import Actor, Moment, Turn
from storage import chats, games, inbox, postings, tables
from storage.database import Database, Session
from storage.errors import StorageError
from storage.models import Seat, Stamp
from storage.postings import StaleMessage

log = logging.getLogger(__name__)


class Dispatcher:
    def __init__(
        self,
        database: Database,
        tools: Tools,
        lanes: Lanes,
        delivery: Delivery,
        toasts: Toasts,
        moment: Callable[[], Moment],
    ) -> None:
        self._database, self._tools, self._lanes = database, tools, lanes
        self._delivery, self._toasts, self._moment = delivery, toasts, moment
        # Updates that were refused or failed. They must not be played after a restart.
        self._abandoned: set[int] = set()

    def submit(self, event: Event) -> None:
        if event.tap_id:
            self._toasts.expect(event.tap_id)
        # A group's last moves under its old id come before its first under the new one.
        lane = event.former_chat_id or event.chat_id
        self._lanes.submit(lane, partial(self._handle, event, routing.route))
        if event.former_chat_id:
            self._lanes.submit(event.chat_id, partial(self._lanes.finished, lane))

    def turn_away(self, event: Event, text: str) -> None:
        """Tells the sender why an event that is not in the inbox is not acted on."""
        if event.tap_id:
            self._toasts.expect(event.tap_id)
        self._tell(event, text)

    async def close_abandoned(self) -> None:
        if update_ids := set(self._abandoned):
            try:
                async with self._database.session() as session:
                    await inbox.mark_handled(session, update_ids)
            except StorageError:
                return
            self._abandoned -= update_ids

    async def _handle(self, event: Event, handler: Handler, origin: Action | None = None) -> None:
        try:
            async with self._database.session() as session:
                action = await self._transact(session, event, handler, origin)
                abandoned = set(self._abandoned)
                await inbox.mark_handled(session, {event.update_id, *abandoned})
        except Exception as error:
            self._tell(event, _excuse(event, error))
            self._abandoned.add(event.update_id)
            if not isinstance(error, StorageError):
                await self.close_abandoned()
            return
        self._abandoned -= abandoned
        if action:
            self._present(action)
        elif event.kind == Kind.MIGRATED:
            self._delivery.to(event.chat_id).wake()
        self._toasts.answer(event.tap_id)

    async def _transact(
        self, session: Session, event: Event, handler: Handler, origin: Action | None
    ) -> Action | None:
        if event.kind == Kind.MIGRATED:
            await chats.move(session, event.former_chat_id, event.chat_id)
            return None
        if event.kind == Kind.REMOVED:
            await chats.mark_unreachable(session, event.chat_id)
            return None
        seat = await self._seat(session, event, create=origin is None)
        if seat is None:
            return None
        if seat.chat.telegram_id != event.chat_id:
            event = replace(event, chat_id=seat.chat.telegram_id, message_id=0, replied_to=None)
        turn = Turn(session, seat, Actor(event.user_id, event.name), self._moment())
        press, place = (origin.press, origin.place) if origin else (Press(Op.START), None)
        action, table = Action(self._tools, event, turn, press, place), copy(seat.table)
        await handler(action)

        if turn.board_changed and action.repost and action.place == Place.MENU:
            action.discards.append(event.message_id)
            seat.table.state = replace(seat.table.state, closed_menu=event.message_id)
        if seat.table != table:
            await tables.save(session, seat.table)
        if turn.board_changed:
            await postings.owe(session, seat.table, repost=action.repost)
        if action.discards:
            stale = [StaleMessage(message_id, False) for message_id in action.discards]
            await postings.retire(session, event.chat_id, stale)
        return action

    async def _seat(self, session: Session, event: Event, *, create: bool) -> Seat | None:
        chat_id, topic = event.chat_id, event.topic
        if topic is None:
            game = await games.get(session, routing.tapped_game_id(event))
            topic = game.topic if game else 0
        seat = await tables.load_seat(session, chat_id, topic)
        if seat is None and (moved := await chats.successors(session, [chat_id])):
            return await tables.load_seat(session, moved[chat_id], topic)
        name = (event.name or "") if chat_id > 0 else ""
        if not create or (seat and seat.chat.reachable and seat.chat.name == name):
            return seat
        await chats.greet(session, chat_id, name)
        await session.commit()  # so that the writer is free while the handler thinks
        self._delivery.to(chat_id).wake(stale=True)  # it may have missed a board while away
        return await tables.load_seat(session, chat_id, topic)

    def _present(self, action: Action) -> None:
        event, turn = action.event, action.turn
        if turn.board_changed and turn.chat.is_group and self._delivery.must_wait(event.chat_id):
            action.toast = waiting_toast(turn.game, turn.state)
        if action.remark:
            self._tell(replace(event, topic=turn.seat.table.topic), action.remark)
        self._toasts.answer(event.tap_id, action.toast)

        courier = self._delivery.to(event.chat_id)
        menu = Shown(event.message_id, event.on_photo) if action.place == Place.MENU else None
        photos = takes_photos(turn.chat, turn.moment.now)
        for screen in action.screens:
            courier.post(Note(screen, turn.seat.table.topic, photos, menu))
        for message_id in action.discards:
            courier.discard(message_id)
        courier.wake()
        for chat_id in turn.other_chats:
            self._delivery.to(chat_id).wake()
        if errand := action.errand:
            run = partial(self._run_errand, action, errand, turn.game.stamp)
            self._tools.errands.start(event.chat_id, errand.kind, errand.subject, run)

    async def _run_errand(self, origin: Action, errand: Errand, stamp: Stamp) -> None:
        event = origin.event
        try:
            then = errand.then(await errand.work())
        except Exception as error:
            self._tell(event, _excuse(event, error))
            return

        async def unless_outdated(action: Action) -> None:
            game = action.turn.seat.game
            if errand.kind != SOLVER or (game and game.stamp == stamp):
                await then(action)

        self._lanes.submit(event.chat_id, partial(self._handle, event, unless_outdated, origin))

    def _tell(self, event: Event, text: str) -> None:
        someone_asked = event.tap_id or event.message_id
        if not self._toasts.answer(event.tap_id, text) and someone_asked:
            self._delivery.to(event.chat_id).post(Note(notice(text), event.topic or 0))


def _excuse(event: Event, error: Exception) -> str:
    if isinstance(error, Refusal):
        return refusal_words(error)
    if isinstance(error, StorageError):
        log.error("chat %d: an action was not saved: %s", event.chat_id, error)
        return NOT_SAVED
    log.error("chat %d: an action failed", event.chat_id, exc_info=error)
    return OUR_FAULT
