"""Setting a battle up by hand. A browser test calls this through `Server.call`."""

import tomllib
from pathlib import Path

import msgspec

from tabletop.game import TABLETOP
from tabletop.rules.movement.moving import Moving
from tabletop.rules.rounds import BeginPhase, EndRound
from tabletop.rules.setup import Side, TabletopSetup
from tabletop.rules.state import Model
from tests.support.setups.general import key_that_rolls
from tests.support.setups.mid_game import replace_world
from waystation.engine import referee
from waystation.engine.dice import SeededDice
from waystation.engine.offers import Command
from waystation.engine.world import HOST, MASTER
from waystation.tables import devices, presence
from waystation.tables.models import Table
from waystation.tables.moves import commands, seating, service
from waystation.tables.moves.pending import Sender
from waystation.tables.stations import stations
from waystation.tables.storage import world_of
from waystation.treasury import characters

CONTENT = tomllib.loads(Path(__file__).with_name("skirmish.toml").read_text("utf-8"))


def open_table(scenario="watch-hill", real_dice=False, prize=0, names=(), **settings):
    (field,) = (one for one in CONTENT["scenarios"] if one["key"] == scenario)
    chosen = {"scenario": field, "settings": settings, "real_dice": real_dice}
    setup = msgspec.convert(CONTENT | chosen | {"revised_rulings": True}, TabletopSetup)
    table = service.open_table(stations["tabletop"], setup, prize=prize, dice_key="d1ce" * 16)
    for name in names:
        seating.add_seat(table, name)
    return table.code


def seat(code, name):
    """The secret of the device that has the seat."""
    table, secret = Table.objects.get(code=code), devices.new_secret()
    seating.seat_character(table, characters.find_or_create(name), devices.device_of(secret))
    return secret


def _mustered(battle):
    """Seat 1 plays Evil, and seat 2 Good."""
    for seat, command in [
        (MASTER, Command("begin")),
        (1, Command("muster", {"warband": "trolls"})),
        (2, Command("muster", {"warband": "forest"})),
    ]:
        battle = referee.apply(TABLETOP, battle, seat, command, SeededDice(0), 0).world
    return battle


def muster(code):
    table = Table.objects.get(code=code)
    replace_world(table, _mustered(world_of(table)))


def begin_with(code, names):
    table = Table.objects.get(code=code)
    for name in names:
        seat = seating.add_seat(table, name)
        presence.mark_present([seat.pk])
    commands.submit(table.pk, Sender(MASTER), Command("begin"), "begin", None)


def referee_phase(code, phase, counts, lost=()):
    """That phase of round 1, in which Evil has priority, with so many of each profile."""
    table = Table.objects.get(code=code)
    battle = _mustered(world_of(table))
    battle.models, setup = [], battle.setup
    for key, count in counts.items():
        profile = setup.profiles[setup.numbers[key]]
        points = profile.wounds, profile.might, profile.will, profile.fate
        for nth in range(1, count + 1):
            name = setup.numbers[key], nth * (count > 1)
            battle.models.append(Model(len(battle.models) + 1, profile.side, *name, *points))
    for army in battle.armies:
        army.lost = [n for n in map(setup.numbers.get, lost) if setup.profiles[n].side is army.side]
        army.size, army.deployed = len(battle.troops(army.side)) + len(army.lost), True
    battle.round, battle.priority, phases = 1, Side.EVIL, ["fight", "shoot", "move"]
    battle.lanes = []
    battle.stack = [EndRound(), *map(BeginPhase, phases[: phases.index(phase) + 1])]
    # Any move runs the steps as far as the first question.
    news = Command("news", {"news": None})
    replace_world(table, referee.apply(TABLETOP, battle, HOST, news, SeededDice(0), 0).world)


def stage(code, models, dice=()):
    """Evil's move of round 1, with only these models: [profile, x, y, facing]."""
    table = Table.objects.get(code=code)
    battle = _mustered(world_of(table))
    battle.models, setup = [], battle.setup
    for number, (key, x, y, facing) in enumerate(models, 1):
        profile = setup.profiles[setup.numbers[key]]
        points = profile.wounds, profile.might, profile.will, profile.fate
        battle.models.append(
            Model(number, profile.side, setup.numbers[key], 0, *points, facing=facing)
        )
        battle.place(battle.models[-1], (x, y))
        battle.models[-1].unseen = key == "hasharin"
    for army in battle.armies:
        army.size, army.deployed = len(battle.troops(army.side)), True
    battle.round, battle.phase, battle.priority = 1, "move", Side.EVIL
    later = [BeginPhase(phase) for phase in ("fight", "shoot", "turn")]
    battle.lanes = []
    battle.stack = [EndRound(), *later, Moving(Side.GOOD), Moving(Side.EVIL)]
    table.dice_key, table.rolled = key_that_rolls(dice), 0
    replace_world(table, battle)
