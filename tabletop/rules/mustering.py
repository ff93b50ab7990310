"""Choosing warbands, and deploying them (TAB-2, TAB-29, TAB-30)."""

from collections.abc import Iterable
from functools import partial
from math import dist

import msgspec

from tabletop.rules.ending import is_in_zone
from tabletop.rules.field.move_space import MoveSpace
from tabletop.rules.geometry import Point
from tabletop.rules.movement.facing import facing_actions
from tabletop.rules.movement.moving import field_point
from tabletop.rules.names import SIDES, one_model
from tabletop.rules.rounds import BeginRound
from tabletop.rules.setup import Side, Warband
from tabletop.rules.state import Army, Battle, Model, Play, Step
from tabletop.rules.warbands import faults_of, points_of
from waystation.engine.lobby import Sitter
from waystation.engine.offers import Action, OneOf, Option, action
from waystation.engine.refusals import Reason, first_of, insist
from waystation.engine.text import Listing, Text, _, content

# Of the places that a model is first put on.
GRID = 0.25
SPACING = 0.35
OUTSIDE_THE_ZONE = Reason(_("Its whole base must be in your own zone."), "TAB-2")
NO_ROOM = Reason(_("That warband does not fit into this scenario’s zone."), "TAB-2")


def begin(play: Play, players: list[Sitter]) -> None:
    battle = play.world
    battle.armies, battle.models = [Army(player.seat, player.name) for player in players], []
    battle.result, battle.round, battle.phase, battle.priority = None, 0, "muster", None
    play.tell("began", who=players[0].name, other=players[1].name)
    play.then(*(Muster(player.seat) for player in players), Deploy())


def why_not_deploy(battle: Battle, model: Model, point: Point) -> Reason | None:
    is_outside = not is_in_zone(battle, model.side, point, battle.radius(model))
    return first_of(is_outside and OUTSIDE_THE_ZONE) or MoveSpace(battle, model).why_not_stop(point)


def _auto_deploy(battle: Battle, models: list[Model]) -> bool:
    """The largest first, from the middle of the zone's front outwards, and archers behind."""
    field = battle.setup.scenario
    across = [
        field.width / 2 + sign * GRID * n
        for n in range(int(field.width / 2 / GRID))
        for sign in (1, -1)
    ]
    for room in (SPACING, 0):
        placed: list[tuple[Point, float]] = []
        for model in sorted(models, key=lambda m: (-battle.radius(m), bool(battle.profile(m).bow))):
            radius, space = battle.radius(model), MoveSpace(battle, model, 0, all_terrain=True)
            space.bases, space.zones = [], []
            depths = (
                field.zone_depth - radius - GRID * n for n in range(int(field.zone_depth / GRID))
            )
            rows = (field.height - depth if model.side is Side.GOOD else depth for depth in depths)
            places = ((x, y) for y in rows for x in across)
            free = (p for p in places if all(dist(p, q) >= radius + r + room for q, r in placed))
            if not (place := next((p for p in free if not space.why_not_stop(p)), None)):
                break
            model.at = place
            placed.append((place, radius))
        else:
            return True
    return False


def _make_models(battle: Battle, warband: Warband) -> list[Model]:
    setup, models = battle.setup, list[Model]()
    for key in sorted(warband.models, key=lambda key: -setup.profiles[setup.numbers[key]].points):
        number, count = setup.numbers[key], warband.models[key]
        profile = setup.profiles[number]
        for nth in range(1, count + 1):
            points = profile.wounds, profile.might, profile.will, profile.fate
            model = Model(
                len(battle.models) + len(models) + 1,
                warband.side,
                number,
                nth * (count > 1),
                *points,
            )
            model.facing = 270.0 if warband.side is Side.GOOD else 90.0
            models.append(model)
    max(models, key=lambda model: battle.profile(model).is_hero).leader = True
    return models


class Muster(Step, tag="muster"):
    """The first to choose picks a side with it, and the second takes the other."""

    seat: int

    def asks(self, world: Battle) -> list[int]:
        return [self.seat]

    def warbands(self, battle: Battle) -> dict[str, Warband]:
        sitter, taken = battle.find_sitter(self.seat), {army.side for army in battle.armies}
        own = msgspec.convert((sitter and sitter.dossier) or [], list[Warband])
        return {one.key: one for one in own + battle.setup.warbands if one.side not in taken}

    def _option(self, battle: Battle, warband: Warband) -> Option:
        setup = battle.setup
        hint = _(
            "{side}. Models: {count}. Points: {points}.",
            side=SIDES[warband.side],
            count=sum(warband.models.values()),
            points=points_of(warband, setup.profiles),
        )
        faults = faults_of(warband, setup.profiles, setup.settings.points_limit)
        icon = "sun" if warband.side is Side.GOOD else "evil-eyes"
        return Option(warband.key, content(warband.name), icon, hint, next(iter(faults), None))

    def actions(self, world: Battle, seat: int) -> Iterable[Action]:
        warbands = self.warbands(world)
        options = [self._option(world, warband) for warband in warbands.values()]
        choose = OneOf("warband", _("Which warband?"), options)
        yield action(
            "muster",
            _("Field this warband"),
            lambda play, warband: self._muster(play, warbands[warband]),
            choose,
        )

    def _muster(self, play: Play, warband: Warband) -> None:
        battle, army = play.world, play.world.army_at(self.seat)
        assert army
        models = _make_models(battle, warband)
        insist(first_of(not battle.setup.refereed and not _auto_deploy(battle, models) and NO_ROOM))
        army.side, army.warband, army.size = warband.side, warband.name, len(models)
        battle.models += models
        battle.phase = "deploy" if all(one.side for one in battle.armies) else "muster"
        play.tell("mustered", who=army.name, warband=warband.name, side=warband.side)

    def question(self, world: Battle, seat: int) -> Text:
        return _("Choose your warband.")

    def waiting(self, world: Battle, viewer: int) -> Text:
        return _(
            "{who} is choosing a warband.",
            who=next(a.name for a in world.armies if a.seat == self.seat),
        )


def _deploy(play: Play, model: int, to: Point) -> None:
    placed = play.world.model(model)
    insist(why_not_deploy(play.world, placed, to))
    placed.at = to
    play.tell("turned", id=model)


class Deploy(Step, tag="deploy"):
    """Both at once. The models are lined up already, so that one tap will do."""

    def asks(self, world: Battle) -> list[int]:
        return [army.seat for army in world.armies if not army.deployed]

    def actions(self, world: Battle, seat: int) -> Iterable[Action]:
        army = world.army_at(seat)
        assert army and army.side
        yield action(
            "done", _("Ready"), partial(self._ready, army=army), icon="check-mark", free=True
        )
        if not world.setup.refereed and (troops := world.troops(army.side)):
            who = one_model(world, "model", _("Who?"), troops)
            yield action(
                "deploy", _("Place"), _deploy, who, field_point(world, "to", _("Where?")), free=True
            )
            yield from facing_actions(world, army.side, free=True)

    def _ready(self, play: Play, army: Army) -> None:
        army.deployed = True
        play.tell("deployed", who=army.name)

    def run(self, world: Battle, play: Play) -> None:
        play.then(BeginRound())

    def question(self, world: Battle, seat: int) -> Text:
        if world.setup.refereed:
            return _("Set your miniatures up in your zone.")
        return _("Deploy: tap a model, then a place in your zone.")

    def waiting(self, world: Battle, viewer: int) -> Text:
        return _(
            "Deploying: {names}.", names=Listing([a.name for a in world.armies if not a.deployed])
        )
