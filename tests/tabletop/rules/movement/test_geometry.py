"""What holds on any field, however it is turned or mirrored."""

from functools import cache
from itertools import combinations, pairwise, permutations
from math import cos, dist, inf, nan, radians, sin
from random import Random

import pytest
from msgspec.structs import replace

from tabletop.game import TABLETOP
from tabletop.rules.combat.striking import way_back
from tabletop.rules.field.paths import trace
from tabletop.rules.field.sight import in_the_way, why_not_see
from tabletop.rules.movement.throwing import landing
from tabletop.rules.setup import Ground, Terrain
from tests.tabletop.rules.table import (
    ANN,
    ARCS,
    ASSASSIN,
    ENT,
    FLYER,
    HOLD,
    Refereed,
    Table,
    evil,
    good,
    piece,
)
from waystation.engine import referee
from waystation.engine.dice import SeededDice
from waystation.engine.offers import Command
from waystation.engine.refusals import Malformed, Reason, Refusal

MIDDLE = 20
SEEDS = range(12)
BAND = [
    good("ent", 2, 2, **ENT),
    good("elf", 5, 2, **ASSASSIN),
    good("eagle", 8, 2, base=1.5, **FLYER),
    good("man", 11, 2, prone=True),
    good("rider", 14, 2, base=1.6, height=2, move=9),
    *(evil(f"orc{n}", 2 + 3 * n, 38, prone=n == 3) for n in range(4)),
]


def near(random, point=(MIDDLE, MIDDLE), spread=6):
    return tuple(one + random.uniform(-spread, spread) for one in point)


@cache
def crowd(seed):
    """Models and terrain by chance, so near the middle that no edge matters."""
    random = Random(seed)
    terrain = []
    for kind in Ground:
        x, y = near(random)
        shape = {"width": random.uniform(0.3, 4), "depth": random.uniform(0.3, 4)}
        shape |= {"angle": random.uniform(0, 180), "height": random.uniform(0.3, 3.5)}
        terrain.append(Terrain(name=kind, kind=kind, x=x, y=y, **shape))
    table = Table(*BAND, terrain=terrain, **ARCS if seed % 2 else {})
    table.is_checked = False
    for model in table.world.models:
        while table.world.model(model.id).at == model.at:
            try:
                table.master("place_model", model=model.id, to=near(random))
            except Refusal:
                continue
        table.world.model(model.id).facing = random.uniform(0, 360)
    return table


class Turned:
    """The same battle, mirrored or not, and then turned about the middle."""

    def __init__(self, table, angle, mirrored):
        self.by, self.sign = angle, -1 if mirrored else 1
        self.world, setup = table.copy().world, table.world.setup
        terrain = []
        for one in setup.scenario.terrain:
            x, y = self.point((one.x, one.y))
            terrain.append(replace(one, x=x, y=y, angle=self.angle(one.angle)))
        self.world.attach(replace(setup, scenario=replace(setup.scenario, terrain=tuple(terrain))))
        for model in self.world.models:
            model.at, model.facing = self.point(model.at), self.angle(model.facing)

    def angle(self, angle):
        return (self.sign * angle + self.by) % 360

    def point(self, point):
        x, y = point[0] - MIDDLE, self.sign * (point[1] - MIDDLE)
        c, s = cos(radians(self.by)), sin(radians(self.by))
        return MIDDLE + x * c - y * s, MIDDLE + x * s + y * c

    def agrees(self, own, point):
        return own is None if point is None else own and dist(own, self.point(point)) < 1e-4


def twins(table):
    return [Turned(table, *how) for how in ((90, False), (0, True), (37, False), (211, True))]


def gist(route):
    if isinstance(route, Reason):
        return route.rule
    feat = route.crossing and (route.crossing.feat, route.crossing.upward)
    return round(route.whole_cost, 4), [model.id for model in route.charged], feat


@pytest.mark.rule("TAB-4", "TAB-5")
@pytest.mark.parametrize("seed", SEEDS)
def test_a_path_gives_the_same_route_on_a_turned_or_mirrored_field(seed):
    world, random = crowd(seed).world, Random(seed)
    for twin in twins(crowd(seed)):
        for model, own in list(zip(world.models, twin.world.models, strict=True)) * 4:
            path = [near(random, model.at, 3) for _leg in range(random.randint(1, 2))]
            turned = trace(twin.world, own, list(map(twin.point, path)))
            assert gist(turned) == gist(trace(world, model, path))


@pytest.mark.rule("TAB-8", "TAB-28")
@pytest.mark.parametrize("seed", SEEDS)
def test_sight_and_what_is_in_the_way_are_the_same_on_a_turned_or_mirrored_field(seed):
    def seen(world):
        return [
            (
                getattr(why_not_see(world, one, other, "TAB-8"), "rule", None),
                [thing.name for thing in in_the_way(world, one, other)],
            )
            for one, other in permutations(world.models, 2)
        ]

    assert [seen(twin.world) for twin in twins(crowd(seed))] == [seen(crowd(seed).world)] * 4


@pytest.mark.rule("TAB-21")
@pytest.mark.parametrize("seed", SEEDS)
def test_a_throw_lands_the_same_on_a_turned_or_mirrored_field(seed):
    table, random = crowd(seed), Random(seed)
    pair = table["ent"].id, table["elf"].id
    for twin in twins(table) * 4:
        angle, die = random.uniform(0, 360), random.randint(1, 3)
        plain = landing(table.world, *map(table.world.model, pair), angle, die)
        turned = landing(twin.world, *map(twin.world.model, pair), twin.angle(angle), die)
        assert turned.hit == plain.hit
        assert twin.agrees(turned.at, plain.at)


def backs_away_alike(table, loser, winners):
    def end(world):
        return way_back(world, world.model(loser), [world.model(one) for one in winners])

    return all(twin.agrees(end(twin.world), end(table.world)) for twin in twins(table))


@pytest.mark.rule("TAB-9")
@pytest.mark.parametrize("seed", SEEDS)
def test_backing_away_is_the_same_on_a_turned_or_mirrored_field(seed):
    table = crowd(seed)
    for loser, winner in permutations(table.world.models, 2):
        assert backs_away_alike(table, loser.id, [winner.id])


@pytest.mark.rule("TAB-9")
@pytest.mark.parametrize(
    ("others", "terrain"),
    [
        ([evil("imp", 21, 20), good("man", 20, 24)], []),
        ([good("man", 21.9, 20.05)], []),
        ([], [piece("block", 21.3, 2, y=20.01, depth=0.1)]),
    ],
    ids=["from between two", "past a friend", "past a post"],
)
def test_backing_away_prefers_neither_left_nor_right_where_both_are_open(others, terrain):
    table = Table(good("elf", 20, 20), evil("orc", 19, 20), *others, terrain=terrain)
    assert backs_away_alike(table, table["elf"].id, table["elf"].foes)


@pytest.mark.rule("TAB-4")
@pytest.mark.parametrize("seed", SEEDS)
def test_every_planned_path_is_a_legal_move_no_longer_than_allowed_onto_no_base(seed):
    table, random, moves = crowd(seed).copy(), Random(seed), 0
    for _tap in range(25):
        model = random.choice(table.world.models[:5])
        to = random.choice([near(random, model.at, 4), random.choice(table.world.models).at])
        plan = table.ask(model.id, to=to)
        if plan.why_not:
            assert plan.why_not.rule
            continue
        verb = "assassinate" if plan.by_stealth else "move"
        command = Command(verb, {"model": model.id, "path": plan.path})
        world = referee.apply(TABLETOP, table.world, ANN, command, SeededDice(seed), 0).world
        allowed = 1 if model.prone else world.profile(model).move
        assert model.moved + sum(dist(*leg) for leg in pairwise(plan.line)) <= allowed + 1e-5
        assert all(world.gap(*pair) > -1e-5 for pair in combinations(world.models, 2))
        assert TABLETOP.check(world) == []
        moves += 1
        if moves % 3 == 0 and len(world.models) == len(BAND) and not plan.odds:
            table.world = world
    assert moves >= 5


@pytest.mark.rule("TAB-4")
def test_a_tap_on_an_enemy_plans_a_way_round_into_contact_and_other_targets_give_their_reason():
    others = good("man", 12, 10), evil("orc", 15, 10), evil("bat", 10, 14, **FLYER), evil("far")
    table = Table(good("elf"), *others)
    targets = table.ask("elf").targets
    reasons = [targets[str(table[name].id)].why_not for name in ("orc", "bat", "far")]
    assert [reason and reason.rule for reason in reasons] == [None, "TAB-17", "TAB-4"]
    assert table.move("elf", *table.ask("elf", to=(15, 10)).path)["orc"].foes


@pytest.mark.parametrize(
    "about",
    [
        {},
        [],
        {"model": 99},
        {"model": "1"},
        {"model": True},
        {"model": 1, "colour": "red"},
        {"model": 1, "to": [1]},
        {"model": 1, "to": ["a", 1]},
        {"model": 1, "to": [nan, 1]},
        {"model": 1, "to": [1, inf]},
        {"model": 1, "to": [10**400, 1]},
        {"model": 1, "to": [1, 1], "thrown": 99},
        {"model": 1, "to": [1, 1], "thrown": 1},
        {"model": 1, "spell": 1},
        {"model": 1, "spell": -1},
    ],
    ids=lambda about: str(about)[:45],
)
def test_a_bad_request_for_a_preview_is_malformed(about):
    with pytest.raises(Malformed):
        TABLETOP.answer(Table(good("mage", will=1, spells=(HOLD,))).world, ANN, about)


def test_a_refereed_battle_has_no_previews():
    with pytest.raises(Malformed):
        Refereed(good("elf")).ask("elf")
