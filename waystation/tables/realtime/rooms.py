"""The tables that this process is showing, and the sockets that watch each."""

import asyncio
import logging
from collections import deque
from collections.abc import Coroutine, Iterable
from contextlib import suppress
from contextvars import Context
from typing import Any, Protocol

from channels.db import database_sync_to_async
from django.db import Error as DatabaseFailure
from django.db import OperationalError
from django.utils import translation

from waystation.core.languages import catalogue_of
from waystation.engine.events import Event
from waystation.engine.patches import Change, Differ, abridged
from waystation.engine.text import Text, worded
from waystation.engine.views import View
from waystation.engine.world import SCREEN
from waystation.tables import devices, presence
from waystation.tables.models import Table
from waystation.tables.moves import commands
from waystation.tables.moves.notifier import notifier
from waystation.tables.moves.pending import MoveRequest, PendingMove, Sender
from waystation.tables.realtime import sharers, unseated
from waystation.tables.realtime.bot_runner import BotRunner
from waystation.tables.realtime.protocol import Patch, ServerMessage, WholeView
from waystation.tables.realtime.states import TableState, read_state
from waystation.tables.realtime.writer import writer
from waystation.tables.storage import Unreadable
from waystation.tables.uptime import uptime

log = logging.getLogger(__name__)

EVENTS_KEPT = 400
EVENTS_ON_JOINING = 40
SECONDS_BETWEEN_POLLS = 1


class Socket(Protocol):
    async def deliver(self, message: ServerMessage) -> None: ...
    async def turn_away(self, code: str, message: Text | None = None) -> None: ...


class Watcher:
    """Messages are numbered for each socket, so that a secret move leaves no gap to notice."""

    def __init__(
        self, socket: Socket, sender: Sender, language: str, seat_id: int | None = None
    ) -> None:
        self.socket, self.language, self.seat_id = socket, language, seat_id
        self.viewer, self.device, self.is_crew = sender.seat, sender.device, bool(sender.by)
        self.seq = 0
        self.view: View | None = None
        # Watchers with the same role have the same view.
        self.role = (self.viewer, self.is_crew, devices.is_shared(self.device))

    def view_of(self, state: TableState) -> View:
        view = state.unworded_view(self.viewer, self.is_crew)
        if sharing := sharers.of_watcher(state, *self.role):
            view.table = {**view.table, "sharing": sharing}
        return view

    def seat_ids(self, state: TableState | None) -> list[int]:
        """The seats that this socket keeps from going offline."""
        if state and self.viewer == SCREEN and self.device:
            return [state.seat_ids[seat] for seat in sharers.kept_present(state)]
        return [self.seat_id] if self.seat_id else []


class Patches:
    """What one state has to tell its watchers. Whatever several of them are told is made once."""

    def __init__(self, state: TableState, watchers: Iterable[Watcher]) -> None:
        self.state = state
        self._views: dict[tuple[int, bool, bool], View] = {}
        self._differs: dict[str, Differ] = {}
        self._told: dict[tuple[object, ...], list[Any]] = {}
        self.each = {watcher: self._patch(watcher) for watcher in watchers if watcher.view}

    def _patch(self, watcher: Watcher) -> tuple[View, list[Change], list[Any]]:
        state, viewer, language = self.state, watcher.viewer, watcher.language
        if (role := watcher.role) not in self._views:
            self._views[role] = watcher.view_of(state)
        if language not in self._differs:
            self._differs[language] = Differ(catalogue_of(language))
        if (heard := (language, *(e.seen_by(viewer) for e in state.events))) not in self._told:
            self._told[heard] = state.told(state.events, viewer, language)
        changes = self._differs[language].changes(watcher.view, self._views[role])
        return self._views[role], abridged(changes), self._told[heard]


@database_sync_to_async  # type: ignore[untyped-decorator]
def _play_under_lock(table_id: int, request: MoveRequest, prompt: int, language: str) -> None:
    with translation.override(language):
        commands.submit(table_id, request.sender, request.command, request.command_id, prompt)


class Room:
    def __init__(self, table_id: int) -> None:
        self.table_id = table_id
        self.state: TableState | None = None
        self.watchers: set[Watcher] = set()
        self.visitors = 0
        self.bot_runner = BotRunner(self.play)
        self._history: deque[Event] = deque(maxlen=EVENTS_KEPT)
        self._lock = asyncio.Lock()

    async def show_all(self, watcher: Watcher, version: int | None = None) -> None:
        """Send the whole view, no older than that version, and patches from then on."""
        async with self._lock:
            is_back = self.state and watcher.viewer in self.state.offline
            state = await self._catch_up(None if is_back else version)
            self.watchers.add(watcher)
            if await self._still_seated(state, watcher):
                await self._send_view(state, watcher)

    async def _send_view(self, state: TableState, watcher: Watcher) -> None:
        seen = [event for event in self._history if event.seen_by(watcher.viewer)]
        events = state.told(seen[-EVENTS_ON_JOINING:], watcher.viewer, watcher.language)
        watcher.view = watcher.view_of(state)
        view = worded(watcher.view, catalogue_of(watcher.language))
        watcher.seq += 1
        await watcher.socket.deliver(WholeView(watcher.seq, view, events, state.now()))

    async def play(self, request: MoveRequest, prompt: int, language: str = "en") -> None:
        """Returns once the move is saved and shown, or was already. Raises `Refusal`.

        The move is worked out from the state in memory, and saved unless the table has changed.
        Whatever else happens, a refusal included, is decided again under the table's lock.
        """
        async with self._lock:
            if (state := self.state) and (
                pending := commands.from_memory(
                    state.table, state.world, state.devices, request, prompt
                )
            ):
                if await self._save_and_show(state, pending):
                    return
                rooms.raise_if_database_down()
            await _play_under_lock(self.table_id, request, prompt, language)
        # It is saved, whether or not it can be read back just now.
        with suppress(DatabaseFailure):
            await self.catch_up()

    async def _save_and_show(self, state: TableState, pending: PendingMove) -> bool:
        saving = writer.save(pending)
        if not await saving.written:
            return False
        patches = Patches(state.after(pending), self.watchers)
        if not await saving.committed:
            return False
        notifier.publish_to_other_processes(self.table_id, pending.changes["version"])
        await self._show(patches)
        return True

    async def catch_up(self, version: int | None = None) -> None:
        async with self._lock:
            try:
                await self._catch_up(version)
            except Unreadable:
                self.bot_runner.stop()
                for watcher in list(self.watchers):
                    await watcher.socket.turn_away("unreadable")

    async def _catch_up(self, version: int | None) -> TableState:
        if self.state and version is not None and self.state.table.version >= version:
            return self.state
        old = self.state
        known = old.table.version if old else None
        state: TableState = await database_sync_to_async(read_state)(self.table_id, known)
        if not old or (state.table.version, state.offline) != (known, old.offline):
            for watcher in list(self.watchers):
                await self._still_seated(state, watcher)
            await self._show(Patches(state, self.watchers))
        self.state = state
        if old and state.clock_offset != old.clock_offset:
            # Only a whole view says what the time is.
            for watcher in list(self.watchers):
                await self._send_view(state, watcher)
        return state

    async def _show(self, patches: Patches) -> None:
        self.state = patches.state
        self._history.extend(self.state.events)
        for watcher, (view, changes, events) in patches.each.items():
            watcher.view = view
            if changes or events:
                watcher.seq += 1
                await watcher.socket.deliver(Patch(watcher.seq, changes, events))
        self.bot_runner.schedule(self.state)

    async def _still_seated(self, state: TableState, watcher: Watcher) -> bool:
        if devices.is_shared(watcher.device) and watcher.device != state.table.shared_device:
            self.watchers.discard(watcher)
            await watcher.socket.turn_away("not_shared")
            return False
        if watcher.viewer == SCREEN:
            return True
        holds_it = watcher.device is None or state.devices.get(watcher.viewer) == watcher.device
        if holds_it or state.table.closed_at:
            return True
        why = await database_sync_to_async(unseated.why)(state.table, watcher.device)
        self.watchers.discard(watcher)
        await watcher.socket.turn_away("no_seat", why)
        return False


class Rooms:
    """A room lasts while any socket is in it."""

    def __init__(self) -> None:
        self._rooms: dict[int, Room] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._started = False
        # Why the last look at the database failed, if it did.
        self._outage: str | None = None

    def raise_if_database_down(self) -> None:
        """Fail at once in an outage, since each real try would take seconds to fail."""
        if self._outage:
            raise OperationalError(self._outage)

    def enter(self, table_id: int) -> Room:
        if not self._started:
            self._started = True
            self._spawn(notifier.listen(self._moved))
            self._spawn(self._keep_polling())
            self._spawn(self._keep_updating_presence())
        room = self._rooms.setdefault(table_id, Room(table_id))
        room.visitors += 1
        return room

    def leave(self, room: Room, watcher: Watcher) -> None:
        room.watchers.discard(watcher)
        room.visitors -= 1
        if not room.visitors:
            room.bot_runner.stop()
            del self._rooms[room.table_id]

    def _moved(self, table_id: int, version: int) -> None:
        room = self._rooms.get(table_id)
        if room and (room.state is None or room.state.table.version < version):
            self._spawn(room.catch_up(version))

    async def _keep_polling(self) -> None:
        """For moves with no notice: those made on the command line, or while Redis is away."""
        while True:
            await asyncio.sleep(SECONDS_BETWEEN_POLLS)
            if not (self._rooms or self._outage):
                continue
            try:
                for table_id, version in await _versions(list(self._rooms)):
                    self._moved(table_id, version)
                self._outage = None
            except Exception as error:
                self._outage = repr(error) if isinstance(error, OperationalError) else None
                log.warning("Cannot read the tables: %r", error)

    async def _keep_updating_presence(self) -> None:
        while True:
            await asyncio.sleep(presence.SECONDS_BETWEEN_UPDATES)
            try:
                if self._rooms and not self._outage:
                    await self._update_presence()
            except Exception as error:
                log.warning("Cannot record who is connected: %r", error)

    async def _update_presence(self) -> None:
        """Neither going offline nor setting the clock is a move, so the notifier is silent."""
        here = {
            seat_id
            for room in self._rooms.values()
            for watcher in room.watchers
            for seat_id in watcher.seat_ids(room.state)
        }
        await database_sync_to_async(presence.mark_present)(here)
        offline = await database_sync_to_async(presence.offline_at)(list(self._rooms))
        clock_offset = uptime.behind_wall_clock()
        for table_id, room in self._rooms.items():
            state = room.state
            if state and (state.offline, state.clock_offset) != (offline[table_id], clock_offset):
                self._spawn(room.catch_up())

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work, context=Context())
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("A table could not be shown", exc_info=error)


@database_sync_to_async  # type: ignore[untyped-decorator]
def _versions(table_ids: list[int]) -> list[tuple[int, int]]:
    # No table has the id 0, but with it the database is asked even when no room is open.
    return list(Table.objects.filter(pk__in=[0, *table_ids]).values_list("pk", "version"))


rooms = Rooms()
