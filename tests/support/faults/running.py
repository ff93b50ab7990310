"""One run with faults, from seating the players to gathering the evidence."""

import asyncio
import json
import sqlite3
import time
from collections import Counter
from contextlib import closing
from random import Random

from tests.support.faults import bots
from tests.support.faults.checks import Evidence, TableEvidence
from tests.support.faults.desk import Desk
from tests.support.faults.phones import FAULTS, PATIENCE, Phone
from tests.support.faults.records import Records
from waystation.engine.world import MASTER, SCREEN

SETUP = "tests.support.faults.setup."
# Unless it is named here, a game has two.
PLAYERS = {"dungeon": 3, "explorer": 3}
MOVES_BETWEEN_BLOWS = 5
SECONDS_TO_SETTLE = 20


class FaultRun:
    """`run` is given a coroutine function, which deals the blows while everybody plays."""

    def __init__(self, servers, seed=None):
        self.servers, self.random = servers, Random(seed)
        self.kills = self.moves_in_flight = 0
        self._phones, self._tasks, self._is_over = {}, [], False

    def run(self, blows):
        stage = self.servers[0].call(SETUP + "open_tables")
        self._codes, ports = stage["codes"], [server.port for server in self.servers]
        for game, code in self._codes.items():
            self._phones[game] = self._seat_players(game, code, ports, stage["session"])
        self.desk = Desk(ports, stage["session"], Random(self.random.random()))
        with closing(Records(self.servers[0])) as self._records:
            return asyncio.run(self._play_through(blows))

    @property
    def phones(self):
        return [phone for phones in self._phones.values() for phone in phones]

    def moves(self):
        """The acknowledged ones, by game."""
        return {
            game: sum(len(phone.acknowledged) for phone in phones)
            for game, phones in self._phones.items()
        }

    def faults(self):
        return sum((each.faults for each in (*self.phones, self.desk)), Counter())

    async def play_on(self, moves=MOVES_BETWEEN_BLOWS):
        """Until every table has had that many more acknowledged."""
        before = self.moves()
        await self._until(
            lambda: all(now >= before[game] + moves for game, now in self.moves().items()),
            "every table to move",
        )

    async def kill(self, server, while_down=None):
        """SIGKILL, at a moment when some phone is waiting for its answer."""
        await self._until(self._in_flight, "a move in flight", every=0.002)
        await asyncio.sleep(self.random.uniform(0, 0.005))
        self.moves_in_flight += self._in_flight()
        server.stop()
        self.kills += 1
        if while_down:
            await while_down()
        await asyncio.to_thread(server.start)

    def _in_flight(self):
        return sum(phone.is_waiting for phone in self.phones)

    def _seat_players(self, game, code, ports, session):
        proofs = {SCREEN: {}}
        for number in range(PLAYERS.get(game, 2)):
            wish = {"name": f"Player {number} of {code}"}
            status, body = self.servers[0].request(f"/api/tables/{code}/seats/", wish)
            assert status == 201, body
            seat = json.loads(body)
            proofs[seat["seat"]] = {"Authorization": f"Bearer {seat['token']}"}
        if game == "dungeon":
            proofs[MASTER] = {"Cookie": f"sessionid={session}"}
        # Odd and even seats prefer different processes.
        return [
            Phone(ports[:: 1 if seat % 2 else -1], code, seat, proof, Random(self.random.random()))
            for seat, proof in proofs.items()
        ]

    def _choose(self, phone, prompt):
        """The bots need a typed world, so they look at the saved one. Only phones ever act."""
        try:
            saved = self._records.table(phone.code)
        except sqlite3.OperationalError:
            return None  # The server has just been killed, and its file awaits recovery.
        if saved.world.prompt_of(phone.seat) != prompt:
            return None
        return bots.choose(saved.game, saved.world, phone.seat, phone.random)

    async def _until(self, condition, what, every=0.05):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            for task in self._tasks:
                if task.done():
                    task.result()
            assert time.monotonic() < deadline, f"timed out waiting for {what}: {self.moves()}"
            await asyncio.sleep(every)

    def _desk_has_done_both(self):
        return len({bool(settled.certificate) for settled in self._records.settlements()}) == 2

    async def _play_through(self, blows):
        firsts = {game: self._records.table(code) for game, code in self._codes.items()}
        work = [phone.play(self._choose, lambda: self._is_over) for phone in self.phones]
        work.append(asyncio.to_thread(self.desk.work, lambda: self._is_over))
        self._tasks = [asyncio.create_task(each) for each in work]
        try:
            await blows(self)
            await self.play_on()
            await self._until(self._desk_has_done_both, "the desk to pay and to certify")
            await self._until(lambda: self.faults().keys() >= set(FAULTS), "every kind of fault")
        finally:
            self._is_over = True
        await asyncio.gather(*self._tasks)
        audit = asyncio.create_task(asyncio.to_thread(self.servers[0].run, "audit", "--json"))
        tables = [await self._evidence_of(game, first) for game, first in firsts.items()]
        complaints = [f"audit: {found}" for found in json.loads((await audit).stdout)["problems"]]
        complaints += [f"log: {line}" for server in self.servers for line in server.errors()]
        complaints += [f"{phone}: {each}" for phone in self.phones for each in phone.complaints]
        desk, settlements = self.desk, self._records.settlements()
        return Evidence(tables, desk.handed_over, desk.settled, settlements, complaints)

    async def _evidence_of(self, game, first):
        code, phones = self._codes[game], self._phones[game]
        screens, fresh = {}, {}
        lines = [await phone.online() for phone in phones]
        for phone, line in zip(phones, lines, strict=True):
            new = await phone.dial()
            new.drop()
            # Another process may have yet to hear of the last move.
            await line.until(lambda a=line, b=new: a.view == b.view, SECONDS_TO_SETTLE)
            screens[phone.seat], fresh[phone.seat] = line.view, new.view
        for line in lines:
            line.drop()
        return TableEvidence(
            code,
            first,
            self._records.table(code),
            self._records.moves(code, after=first.version),
            {(p.seat, number): sent for p in phones for number, sent in p.sent.items()},
            {(p.seat, number): heard for p in phones for number, heard in p.answers.items()},
            screens,
            fresh,
        )


def kills(count):
    async def blows(fault_run):
        for _kill in range(count):
            await fault_run.play_on()
            await fault_run.kill(fault_run.servers[0])

    return blows
