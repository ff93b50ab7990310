"""Tables with real characters, and legal moves recorded for them. Call `prepare_django` first."""

import hashlib
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle, islice
from random import Random
from typing import Any

import msgspec
from django.db import transaction

from benchmarks.support.load import Script, Tap
from dungeon.models import Card
from waystation.engine import referee
from waystation.engine.bots import next_bot_move
from waystation.engine.offers import Command, enabled
from waystation.engine.text import worded
from waystation.engine.views import view_of
from waystation.engine.world import SCREEN
from waystation.tables import devices
from waystation.tables.models import Table
from waystation.tables.moves import seating, service
from waystation.tables.moves.pending import dice_of
from waystation.tables.stations import stations
from waystation.tables.storage import world_of
from waystation.treasury.models import Character

# With the screen, five sockets. In a game for two, the others wait their turn and watch.
SEATS = (1, 2, 3, 4)
# Tables of one game share this many recordings, since making one takes longer than playing it.
RECORDINGS = 4
SETTINGS: dict[str, dict[str, Any]] = {
    "dungeon": {"fallen_need_healing": False, "recovery": "entering"}
}


@dataclass
class Recorder:
    table: Table
    random: Random
    seats: tuple[int, ...] = SEATS
    # Each has a socket. Screens come last.
    screens: int = 1

    def __post_init__(self) -> None:
        self.game, self.world = stations[self.table.game].game, world_of(self.table)
        self.dice, self._next_first = dice_of(self.table), deque(self.seats)
        self.viewers = (*self.seats, *[SCREEN] * self.screens)

    def _entering(self) -> tuple[int, Command] | None:
        """Bots leave it to people to enter the dungeon again, or to begin the next game."""
        idle = [seat for seat in self.seats if not self.game.is_in_play(self.world, seat)]
        offered = {seat: referee.offers(self.game, self.world, seat) for seat in idle}
        for verb in ("enter", "join", "begin"):
            for seat in idle:
                if offers := enabled(offered[seat], verb):
                    alone = {"company": "alone"} if verb == "enter" and self.screens > 1 else {}
                    return seat, offers[0].command(
                        **offers[0].any_command(self.random).args | alone
                    )
        return None

    def next_move(self) -> tuple[int, Command]:
        is_idle = not getattr(self.world, "playing", False)
        move = self._entering() if is_idle else None
        # Where parties play at once, each has its turn to tap.
        self._next_first.rotate(-1)
        move = move or next_bot_move(self.game, self.world, self._next_first, self.random)
        assert move, f"Nobody at the {self.table.game} table has a move."
        return move

    def _views(self) -> list[Any]:
        self.world.freeze()
        return [worded(view_of(self.game, self.world, viewer)) for viewer in self.viewers]

    def taps(self) -> Iterator[Tap]:
        views, number = self._views(), 0
        while True:
            seat, command = self.next_move()
            prompt, number = self.world.prompt_of(seat), number + 1
            play = referee.apply(self.game, self.world, seat, command, self.dice, 0)
            self.world, before = play.world, views
            views = self._views()
            told = frozenset(
                place
                for place, viewer in enumerate(self.viewers)
                if views[place] != before[place] or any(e.seen_by(viewer) for e in play.events)
            )
            message = {"type": "command", "id": f"m{number}", "prompt": prompt}
            message |= {"verb": command.verb, "args": command.args}
            yield Tap(self.viewers.index(seat), msgspec.json.encode(message), told)


def _simplify_the_dungeon() -> None:
    """A recording cannot follow what comes from outside its table."""
    Card.objects.update(unique=False)
    Card.objects.filter(effects__do="ask_master").update(copies=0)


@transaction.atomic
def open_tables(
    games: list[str],
    count: int,
    moves: int,
    name: str = "Player",
    players: int = 4,
    screens: int = 1,
) -> list[Script]:
    """With several screens it is a crowd, in which every delver is a party."""
    seats = tuple(range(1, 1 + players))
    _simplify_the_dungeon()
    setups = {game: stations[game].setup(SETTINGS.get(game, {})) for game in games}
    recordings: dict[str, list[Tap]] = {}
    scripts = []
    for number, game in enumerate(islice(cycle(games), count)):
        seed = f"{game} {number // len(games) % RECORDINGS}"
        keys = {
            n: hashlib.sha256(f"{n} {seed}".encode()).hexdigest()
            for n in ("dice_key", "shuffle_key")
        }
        table = service.open_table(stations[game], setups[game], prize=5, prize_cap=30, **keys)
        tokens = [devices.new_secret() for _seat in seats]
        for seat, token in zip(seats, tokens, strict=True):
            character = Character.objects.create(name=f"{name} {number}-{seat}")
            seating.seat_character(table, character, devices.device_of(token))
        if seed not in recordings:
            table.refresh_from_db()
            recordings[seed] = list(
                islice(Recorder(table, Random(seed), seats, screens).taps(), moves)
            )
        scripts.append(Script(table.code, [*tokens, *[None] * screens], recordings[seed]))
    return scripts
