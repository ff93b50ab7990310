"""Runs the scripts' unit tests under Node.js. They need no npm package."""

import json
import os
import shutil
import subprocess
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest
from msgspec import Struct
from msgspec.structs import replace

from tests.support import programs
from waystation.engine import referee
from waystation.engine.dice import SeededDice
from waystation.engine.patches import Differ, abridged
from waystation.engine.simulation import next_move, seated_world
from waystation.engine.text import ENGLISH, Text, _, worded
from waystation.engine.views import view_of
from waystation.tables.stations import stations

HERE = Path(__file__).parent
PATCHES = HERE / "patches.test.js"
MOVES_OF_A_GAME = 60


def run_under_node(path, **environment):
    if not (node := shutil.which("node")):
        programs.missing("Node.js is not installed.")
    done = subprocess.run(
        [node, "--test", path], env=os.environ | environment, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize("name", sorted({p.name for p in HERE.glob("*.test.js")} - {PATCHES.name}))
def test_a_script_passes_its_unit_tests(name):
    run_under_node(HERE / name)


class Piece(Struct, omit_defaults=True):
    name: Text
    hits: int = 0


class Shown(Struct):
    pieces: list[Piece]
    by_place: dict[str, Piece | None]
    anything: object


def any_value(random, depth=3):
    """Of few keys and values, so that two often share a part."""
    match random.randrange(3) if depth else 0:
        case 0:
            return random.choice([None, True, False, 2, 3, 1.5, "", "я"])
        case 1:
            return [any_value(random, depth - 1) for _item in range(random.randrange(3))]
    return {key: any_value(random, depth - 1) for key in random.sample("ab0", random.randrange(4))}


def made_up_views(random):
    def piece():
        return Piece(_("No. {n}", n=random.randrange(6)), random.randrange(2))

    view = Shown([], {}, None)
    for _step in range(500):
        pieces, at = list(view.pieces), random.randint(0, len(view.pieces))
        pieces[at : at + random.randrange(4)] = [piece() for _new in range(random.randrange(3))]
        places = {key: random.choice([None, piece()]) for key in random.sample("ab0", 2)}
        # The differ goes into a tuple without knowing its types.
        view = replace(view, pieces=pieces, by_place=places, anything=(any_value(random),))
        yield view


def views_of_a_game(station, random):
    trial, setup, dice = next(iter(station.trials.values())), station.setup({}), SeededDice("dice")
    world = seated_world(trial, setup, dice, trial.guests(setup, random))
    for _move in range(MOVES_OF_A_GAME):
        yield view_of(trial.game, world, 1)
        if not (seats := trial.still_playing(world)):
            return
        move = next_move(trial, world, seats, random)
        world = referee.apply(trial.game, world, *move, dice, 0).world


def case_of(views):
    steps = [
        {"changes": abridged(Differ(ENGLISH).changes(old, new)), "view": worded(new)}
        for old, new in pairwise(views)
    ]
    return {"first": worded(views[0]), "steps": steps}


def test_the_browser_applies_the_patches_of_the_servers_differ(content, tmp_path):
    views = {name: views_of_a_game(station, Random(1)) for name, station in stations.items()}
    views["made up"] = made_up_views(Random(1))
    cases = {name: case_of(list(each)) for name, each in views.items()}
    changes = [change for step in cases["made up"]["steps"] for change in step["changes"]]
    kinds = {(len(change), isinstance(change[0][0], int)) for change in changes}
    assert len(kinds) == 6, "It must delete, set and splice, by whole and by abridged paths."
    (tmp_path / "cases.json").write_text(json.dumps(cases))
    run_under_node(PATCHES, PATCH_CASES=str(tmp_path / "cases.json"))
