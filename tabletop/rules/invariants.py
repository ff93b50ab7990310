"""The conditions that must hold after every move."""

from collections.abc import Iterable
from itertools import combinations
from math import dist

from tabletop.rules.field.move_space import can_rest
from tabletop.rules.setup import HERO_POINTS
from tabletop.rules.state import TOUCH, Battle, Model

SLACK = 1e-4


def _faults_of(battle: Battle, model: Model) -> Iterable[str]:
    setup = battle.setup
    profile = setup.profiles[model.profile]
    if not 1 <= model.wounds <= profile.wounds:
        yield "its Wounds are out of bounds"
    for name in HERO_POINTS if model.might or model.will or model.fate else ():
        if not 0 <= getattr(model, name) <= getattr(profile, name):
            yield f"its {name} is out of bounds"
    if model.moved > profile.move + SLACK:
        yield "it has moved too far"
    if not setup.refereed and not can_rest(setup.scenario, profile.base / 2, model.at):
        yield "it stands where no base can"


def _faults_of_pairs(battle: Battle) -> Iterable[str]:
    discs = [(model, battle.radius(model)) for model in battle.models]
    for (one, radius), (other, others_radius) in combinations(discs, 2):
        gap = dist(one.at, other.at) - radius - others_radius
        if gap < -SLACK:
            yield f"the bases of {one.id} and {other.id} overlap"
        is_engaged = gap <= TOUCH and one.side is not other.side
        if not is_engaged == (other.id in one.foes) == (one.id in other.foes):
            yield f"{one.id} and {other.id} are engaged exactly when they touch"


def check(world: Battle) -> list[str]:
    broken = [
        f"model {one.id}: {fault}" for one in world.models for fault in _faults_of(world, one)
    ]
    broken += () if world.setup.refereed else _faults_of_pairs(world)
    for army in world.armies:
        if army.side and len(world.troops(army.side)) + len(army.lost) != army.size:
            broken.append(f"a model of {army.name} was made or lost")
    if world.playing != bool(world.all_steps):
        broken.append("a battle is under way exactly when somebody is asked")
    return broken
