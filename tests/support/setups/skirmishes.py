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
from waystation.engine.world import MASTER
from waystation.tables.models import Table
from waystation.tables.moves import seating, service
from waystation.tables.stations import stations
from waystation.tables.storage import world_of

CONTENT = tomllib.loads(Path(__file__).with_name("skirmish.toml").read_text("utf-8"))


def open_table(scenario="watch-hill", real_dice=False, prize=0, names=(), **settings):
    (field,) = (one for one in CONTENT["scenarios"] if one["key"] == scenario)
    chosen = {"scenario": field, "settings": settings, "real_dice": real_dice}
    setup = msgspec.convert(CONTENT | chosen | {"revised_rulings": True}, TabletopSetup)
    table = service.open_table(stations["tabletop"], setup, prize=prize, dice_key="d1ce" * 16)
    for name in names:
        seating.add_seat(table, name)
    return table.code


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
