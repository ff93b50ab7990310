"""How long a command and its views take with 30 models a side.

Usage: python -m benchmarks.tabletop_speed [BATTLES]
"""

import statistics
import sys
from random import Random
from time import perf_counter

from msgspec.structs import replace

from tabletop.bot.trials import TRIALS
from tabletop.game import TABLETOP
from tabletop.rules.setup import Settings, Side, Warband
from tabletop.starter import starter_scenarios, starter_setup
from waystation.engine import referee
from waystation.engine.dice import SeededDice
from waystation.engine.simulation import next_move, seated_world
from waystation.engine.text import worded
from waystation.engine.views import tellings, view_of
from waystation.engine.world import SCREEN

GOOD = {
    "hill-captain": 1,
    "grey-wanderer": 1,
    "ent": 1,
    "giant-eagle": 1,
    "shieldman": 16,
    "ranger": 10,
}
EVIL = {
    "hasharin": 1,
    "bog-shaman": 1,
    "cave-troll": 2,
    "night-wing": 1,
    "goblin": 15,
    "orc-archer": 10,
}
WARBANDS = [Warband("good", "Good", Side.GOOD, GOOD), Warband("evil", "Evil", Side.EVIL, EVIL)]
VIEWERS = (1, 2, SCREEN)
LOOK_EVERY = 10


def _report(what: str, seconds: list[float]) -> None:
    hundredths = statistics.quantiles([1000 * one for one in seconds], n=100)
    print(f"{len(seconds)} {what}: p50 {hundredths[49]:.1f} ms, p99 {hundredths[98]:.1f} ms.")


def main(battles: int) -> None:
    trial, commands, looks = TRIALS["mixed"], [], []
    for seed in range(battles):
        setup = starter_setup(seed % len(starter_scenarios()), Settings(points_limit=1000))
        setup, dice, random = replace(setup, warbands=WARBANDS), SeededDice(seed), Random(seed)
        battle = seated_world(trial, setup, dice, trial.guests(setup, random))
        while seats := trial.still_playing(battle):
            move = next_move(trial, battle, seats, random)
            started = perf_counter()
            play = referee.apply(TABLETOP, battle, *move, dice, 0)
            battle = play.world
            for viewer in VIEWERS:
                worded(view_of(TABLETOP, battle, viewer))
                worded(tellings(TABLETOP, battle, play.events, viewer))
            commands.append(perf_counter() - started)
            if battle.round and battle.models and len(commands) % LOOK_EVERY == 0:
                started = perf_counter()
                worded(TABLETOP.answer(battle, SCREEN, {"model": random.choice(battle.models).id}))
                looks.append(perf_counter() - started)
    _report("commands, each with the views of two phones and a screen", commands)
    _report("looks at one model’s reach and targets", looks)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 6)
