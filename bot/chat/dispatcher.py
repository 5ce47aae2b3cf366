"""Runs one event as one transaction, and only then tells the chat."""

import logging
from collections.abc import Callable
from contextlib import suppress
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

    def submit(self, event: Event) -> None:
        self._toasts.expect(event.tap_id)
        if event.kind == Kind.MIGRATED:
            self._delivery.follow(event.former_chat_id, event.chat_id)
        self._lanes.submit(event.chat_id, partial(self._handle, event, routing.route))

    def turn_away(self, event: Event, text: str) -> None:
        """Tells the sender why an event that is not in the inbox is not acted on."""
        self._toasts.expect(event.tap_id)
        self._tell(event, text, once=True)

    async def _handle(self, event: Event, handler: Handler, origin: Action | None = None) -> None:
        log.debug("chat %d: update %d, %s", event.chat_id, event.update_id, event.kind)
        try:
            async with self._database.session() as session:
                action = await self._transact(session, event, handler, origin)
                await inbox.mark_handled(session, event.update_id)
        except Exception as error:
            await self._abandon(event, error)
            self._tell(event, _excuse(event, error))
            return
        if action:
            self._present(action, event)
        self._toasts.answer(event.tap_id)

    async def _abandon(self, event: Event, cause: Exception) -> None:
        """What the player is told was not played must not be played after a restart."""
        if not isinstance(cause, StorageError):
            with suppress(StorageError):
                async with self._database.session() as session:
                    await inbox.mark_handled(session, event.update_id)
                return
        self._database.voids.add([event.update_id])

    async def _transact(
        self, session: Session, event: Event, handler: Handler, origin: Action | None
    ) -> Action | None:
        if event.kind == Kind.MIGRATED:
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
        if not event.message_id:  # it stayed behind when the group changed its id
            action.discards.clear()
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

    def _present(self, action: Action, as_received: Event) -> None:
        event, turn = action.event, action.turn
        if turn.board_changed and turn.chat.is_group and self._delivery.must_wait(event.chat_id):
            action.toast = waiting_toast(turn.game, turn.state)
        if action.remark:
            here = replace(as_received, chat_id=event.chat_id, topic=turn.seat.table.topic)
            self._tell(here, action.remark)
        self._toasts.answer(event.tap_id, action.toast)

        courier = self._delivery.to(event.chat_id)
        courier.doubts.newest.saw(event.message_id)
        on_menu = action.place == Place.MENU and event.message_id
        menu = Shown(event.message_id, event.on_photo) if on_menu else None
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

    def _tell(self, event: Event, text: str, *, once: bool = False) -> None:
        """By a toast if there is a tap to answer. `once`: not while the same words still wait."""

        def write() -> None:
            courier, note = self._delivery.to(event.chat_id), Note(notice(text), event.topic or 0)
            if not (once and note in courier.notes):
                courier.post(note)

        someone_asked = event.tap_id or event.message_id
        if_lost = write if text == NOT_SAVED else None  # too important to expire with its tap
        if not self._toasts.answer(event.tap_id, text, if_lost) and someone_asked:
            write()


def _excuse(event: Event, error: Exception) -> str:
    if isinstance(error, Refusal):
        return refusal_words(error)
    if isinstance(error, StorageError):
        log.error("chat %d: an action was not saved: %s", event.chat_id, error)
        return NOT_SAVED
    log.error("chat %d: an action failed", event.chat_id, exc_info=error)
    return OUR_FAULT
