"""Whole games between bots, with the invariants checked after every move."""

import statistics
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from random import Random
from typing import Any, Generic, Self

from msgspec import Struct, field

from waystation.engine import referee
from waystation.engine.bots import by_lane, next_bot_move
from waystation.engine.codec import step_kinds, tag_of
from waystation.engine.dice import SeededDice
from waystation.engine.game import Bot, Game, Guest
from waystation.engine.offers import Command, Offer
from waystation.engine.pacing import Stopwatch
from waystation.engine.play import Play
from waystation.engine.text import Text, _
from waystation.engine.world import HOST, MASTER, S, Step, W

MOST_MOVES_IN_A_GAME = 5_000


class Trial(ABC, Generic[S, W]):
    """What "one game" means when a game is simulated."""

    game: Game[S, W]
    # Who plays, as a master is told it.
    title: Text = _("Bots")

    def titled(self, title: Text) -> Self:
        self.title = title
        return self

    @abstractmethod
    def guests(self, setup: S, random: Random) -> list[Guest]: ...

    @abstractmethod
    def still_playing(self, world: W) -> list[int]:
        """The seats that have moves left to make. The game is over when there are none."""

    @abstractmethod
    def winners(self, world: W) -> list[int]: ...

    def stand_in(self, world: W, random: Random) -> Command | None:
        """The master's move, if they have one to make."""
        return None

    def whim(self, seat: int) -> float:
        """The share of this seat's questions that chance answers, in place of the bot."""
        return 0

    def bot_of(self, seat: int) -> Bot | None:
        """Who plays this seat, if not the gentle bot."""
        return None

    def considers(self, world: W, seat: int, offer: Offer) -> bool:
        """Whether this seat's bot is shown the offer, for trying out a way of playing."""
        return True

    def any_command(self, world: W, seat: int, offer: Offer, random: Random) -> Command | None:
        """A legal use of the offer, by chance. An offer with a free point needs the game's help."""
        return offer.any_command(random)

    def tally(self, world: W) -> Mapping[str, int | str]:
        """Facts of a finished game, such as its length, for the report to count."""
        return {}

    def reachable(self, setup: S) -> set[str]:
        """Names for the content that enough games should all reach."""
        return set()

    def steps_left_out(self, setup: S) -> Iterable[type[Step[W]]]:
        """Those that only other settings, or only old tables, can come to."""
        return ()

    def reached(self, play: Play[W]) -> Iterable[str]:
        return ()


class Watcher(Generic[W]):
    """Follows one game, and changes nothing in it."""

    def see(self, before: W, play: Play[W]) -> None:
        pass

    def time(self, stopwatch: Stopwatch) -> None:
        """Called just before `finish`."""

    def finish(self, world: W, seats: list[int], winners: list[int]) -> None:
        """Not called for a game that broke down."""


class Report(Struct):
    games: int = 0
    finished: int = 0
    moves: int = 0
    invariant_failures: int = 0
    wins: dict[int, int] = field(default_factory=Counter)
    played: dict[int, int] = field(default_factory=Counter)
    unreached: list[str] = []
    problems: list[str] = []
    # For each of the trial's facts, the number of games with each value.
    tallies: dict[str, dict[str, int]] = {}

    def median(self, fact: str) -> float:
        return statistics.median(map(int, Counter(self.tallies[fact]).elements()))


def simulate(
    trial: Trial[S, W],
    setup: S,
    games: int,
    seed: int,
    new_watcher: Callable[[], Watcher[W]] = Watcher,
    progress: Callable[[int], object] = lambda _played: None,
) -> Report:
    report = Report(games)
    unreached = trial.reachable(setup) | {f"step:{tag}" for tag in step_kinds(trial.game.step_type)}
    unreached -= {f"step:{tag_of(step)}" for step in trial.steps_left_out(setup)}
    for number in range(games):
        try:
            _play_one(trial, setup, f"{seed}/{number}", report, unreached, new_watcher())
        except Exception as error:
            report.problems.append(f"game {number}: {type(error).__name__}: {error}")
        progress(number + 1)
    report.unreached = sorted(unreached)
    return report


def seated_world(trial: Trial[S, W], setup: S, dice: SeededDice, guests: list[Guest]) -> W:
    world = referee.start(trial.game, setup, dice, 0).world
    for guest in guests:
        world = referee.apply(trial.game, world, HOST, referee.admission(guest), dice, 0).world
    return world


def next_move(
    trial: Trial[S, W], world: W, seats: list[int], random: Random
) -> tuple[int, Command]:
    """Of the lanes that have a move to make, that of the earliest seat in the list goes."""
    if masters := trial.stand_in(world, random):
        return MASTER, masters
    asked = referee.asked(world)
    # Whoever is still getting ready goes first, or friends would set off without them.
    for group in sorted(by_lane(world, seats), key=lambda group: any(s in asked for s in group)):
        for seat in asked:
            if seat in group and (whim := trial.whim(seat)) and random.random() < whim:
                return seat, _any_answer(trial, world, seat, random)
        move = next_bot_move(
            trial.game, world, sorted(group), random, trial.considers, trial.bot_of
        )
        if move:
            return move
    raise RuntimeError("nobody has a move to make")


def _any_answer(trial: Trial[S, W], world: W, seat: int, random: Random) -> Command:
    offers = referee.answers(world, seat)
    while not (command := trial.any_command(world, seat, random.choice(offers), random)):
        pass
    return command


def _play_one(
    trial: Trial[S, Any],
    setup: S,
    seed: str,
    report: Report,
    unreached: set[str],
    watcher: Watcher[Any],
) -> None:
    game, dice, random = trial.game, SeededDice(f"dice {seed}"), Random(f"bots {seed}")
    guests = trial.guests(setup, random)
    world = seated_world(trial, setup, dice, guests)
    stopwatch = Stopwatch(guest.seat for guest in guests)
    for _move in range(MOST_MOVES_IN_A_GAME):
        if not (seats := trial.still_playing(world)):
            break
        world.freeze()
        move = next_move(trial, world, stopwatch.earliest_first(seats), random)
        play = referee.apply(game, world, *move, dice, 0)
        stopwatch.count(world, play, *move, seats)
        watcher.see(world, play)
        world = play.world
        report.moves += 1
        unreached.difference_update(trial.reached(play))
        unreached.difference_update(f"step:{tag_of(step)}" for step in play.steps_seen)
        if broken := game.check(world):
            report.invariant_failures += 1
            raise AssertionError(f"after {move}: {broken}")
    else:
        raise RuntimeError(f"not over after {MOST_MOVES_IN_A_GAME} moves")
    winners, facts = trial.winners(world), trial.tally(world)
    watcher.time(stopwatch)
    watcher.finish(world, [guest.seat for guest in guests], winners)
    report.finished += 1
    for fact, value in facts.items():
        counts = report.tallies.setdefault(fact, {})
        counts[str(value)] = counts.get(str(value), 0) + 1
    for guest in guests:
        report.played[guest.seat] += 1
        report.wins[guest.seat] += guest.seat in winners
