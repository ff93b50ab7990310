"""Choosing warbands, and deploying them (TAB-2, TAB-29, TAB-30)."""

from collections.abc import Iterable
from functools import partial
from math import dist

import msgspec

from tabletop.rules import events
from tabletop.rules.ending import is_in_zone
from tabletop.rules.field.move_space import MoveSpace
from tabletop.rules.geometry import Point
from tabletop.rules.movement.facing import facing_actions
from tabletop.rules.names import SIDES, field_point, one_model
from tabletop.rules.rounds import BeginRound
from tabletop.rules.setup import Side, Warband
from tabletop.rules.state import Army, Battle, Model, Play, Step
from tabletop.rules.warbands import faults_of, points_of
from waystation.engine.lobby import Sitter
from waystation.engine.offers import Action, OneOf, Option, action
from waystation.engine.refusals import Reason, first_of, insist
from waystation.engine.text import Listing, Text, _, content
from waystation.engine.world import WHOLE_TABLE

# The step between the places that automatic deployment tries.
GRID = 0.25
SPACING = 0.35
OUTSIDE_THE_ZONE = Reason(_("Its whole base must be in your own zone."), "TAB-2")
NO_ROOM = Reason(_("That warband does not fit into this scenario’s zone."), "TAB-2")
OTHER_SIDE = Reason(_("Your rival has taken this side."), "TAB-2")


def begin(play: Play, players: list[Sitter]) -> None:
    battle = play.world
    battle.armies = [Army(player.seat, player.name, by_hand=False) for player in players]
    battle.models, battle.yet_to_turn = [], False
    battle.result, battle.round, battle.phase, battle.priority = None, 0, "muster", None
    play.emit(events.Began(players[0].name, players[1].name))
    play.then(*(Muster(player.seat) for player in players), BeginDeployment())


def why_not_deploy(battle: Battle, model: Model, point: Point) -> Reason | None:
    if not is_in_zone(battle, model.side, point, battle.radius(model)):
        return OUTSIDE_THE_ZONE
    return MoveSpace(battle, model).why_not_stop(point)


def _auto_deploy(battle: Battle, models: list[Model]) -> bool:
    """Place the largest first, from the middle of the front outwards, and archers last."""
    field = battle.setup.scenario
    columns, ranks = range(int(field.width / 2 / GRID)), range(int(field.zone_depth / GRID))
    across = [field.width / 2 + sign * GRID * n for n in columns for sign in (1, -1)]
    for room in (SPACING, 0):
        placed: list[tuple[Point, float]] = []
        for model in sorted(models, key=lambda m: (-battle.radius(m), bool(battle.profile(m).bow))):
            space = MoveSpace(battle, model, all_terrain=True, has_models=False)
            radius = space.radius
            depths = (field.zone_depth - radius - GRID * n for n in ranks)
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
        points = profile.wounds, profile.might, profile.will, profile.fate
        for nth in range(1, count + 1):
            next_id = len(battle.models) + len(models) + 1
            model = Model(next_id, warband.side, number, nth * (count > 1), *points)
            model.facing = 270.0 if warband.side is Side.GOOD else 90.0
            models.append(model)
    max(models, key=lambda model: battle.profile(model).is_hero).leader = True
    return models


class Muster(Step, tag="muster"):
    """Both choose at once. The first to do so takes a side, and the second has the other."""

    seat: int
    # A bot has taken this seat over, and has left its lane so that the rival chooses first.
    goes_last: bool = False

    question_line = _("Choose your warband.")

    def lane_owner(self, world: Battle) -> int:
        """A bot would always be quicker than a person, so it waits."""
        return WHOLE_TABLE if self.goes_last or world.bots_at_start == [self.seat] else self.seat

    def asks(self, world: Battle) -> list[int]:
        is_a_person_choosing = any(not world.is_bot(lane.owner) for lane in world.lanes)
        return [] if world.is_bot(self.seat) and is_a_person_choosing else [self.seat]

    def run(self, world: Battle, play: Play) -> None:
        play.then(Muster(self.seat, goes_last=True))

    def warbands(self, battle: Battle) -> dict[str, Warband]:
        """Those of a side that is taken are here too, so that their option can say so."""
        sitter = battle.find_sitter(self.seat)
        own = msgspec.convert((sitter and sitter.dossier) or [], list[Warband])
        return {one.key: one for one in own + battle.setup.warbands}

    def _option(self, battle: Battle, warband: Warband) -> Option:
        setup = battle.setup
        hint = _(
            "{side}. Models: {count}. Points: {points}.",
            side=SIDES[warband.side],
            count=sum(warband.models.values()),
            points=points_of(warband, setup.profiles),
        )
        faults = faults_of(warband, setup.profiles, setup.settings.points_limit)
        if any(army.side is warband.side for army in battle.armies):
            faults = [OTHER_SIDE]
        icon = "sun" if warband.side is Side.GOOD else "evil-eyes"
        return Option(warband.key, content(warband.name), icon, hint, next(iter(faults), None))

    def actions(self, world: Battle, seat: int) -> Iterable[Action]:
        options = [self._option(world, warband) for warband in self.warbands(world).values()]
        choose = OneOf("warband", _("Which warband?"), options)
        yield action("muster", _("Field this warband"), self._muster, choose)

    def _muster(self, play: Play, warband: str) -> None:
        battle, army = play.world, play.world.army_at(self.seat)
        assert army
        chosen = self.warbands(battle)[warband]
        models = _make_models(battle, chosen)
        insist(first_of(not battle.setup.refereed and not _auto_deploy(battle, models) and NO_ROOM))
        army.side, army.warband, army.size = chosen.side, chosen.name, len(models)
        battle.models += models
        battle.phase = "deploy" if all(one.side for one in battle.armies) else "muster"
        play.emit(events.Mustered(army.name, chosen.name, chosen.side))

    def waiting(self, world: Battle, viewer: int) -> Text:
        if len(world.top_steps) > 1:
            return _("Both players are choosing a warband.")
        who = next(army.name for army in world.armies if army.seat == self.seat)
        return _("{who} is choosing a warband.", who=who)


def _deploy(play: Play, model: int, to: Point) -> None:
    placed = play.world.model(model)
    insist(why_not_deploy(play.world, placed, to))
    placed.at = to
    play.emit(events.TurnedOrPlaced(model))


class BeginDeployment(Step, tag="begin_deployment"):
    def run(self, world: Battle, play: Play) -> None:
        play.then(*(Deploy(army.seat) for army in world.armies), BeginRound())


class Deploy(Step, tag="deploy"):
    """Both players deploy at once. The models are lined up already, so one tap is enough."""

    # An older battle has one step for both players.
    seat: int = WHOLE_TABLE

    def lane_owner(self, world: Battle) -> int:
        return self.seat

    def asks(self, world: Battle) -> list[int]:
        waiting = [army.seat for army in world.armies if not army.deployed]
        return [seat for seat in waiting if self.seat in (seat, WHOLE_TABLE)]

    def actions(self, world: Battle, seat: int) -> Iterable[Action]:
        army = world.army_at(seat)
        assert army and army.side
        ready = partial(self._ready, army=army)
        yield action("done", _("Ready"), ready, icon="check-mark", free=self.seat == WHOLE_TABLE)
        if not world.setup.refereed and (troops := world.troops(army.side)):
            who = one_model(world, "model", _("Who?"), troops)
            where = field_point(world, "to", _("Where?"))
            yield action("deploy", _("Place"), _deploy, who, where, free=True)
            yield from facing_actions(world, army.side, free=True)

    def _ready(self, play: Play, army: Army) -> None:
        army.deployed = True
        play.emit(events.Deployed(army.name))

    def run(self, world: Battle, play: Play) -> None:
        if self.seat == WHOLE_TABLE:
            play.then(BeginRound())

    def question(self, world: Battle, seat: int) -> Text:
        if world.setup.refereed:
            return _("Set your miniatures up in your zone.")
        return _("Deploy: tap a model, then a place in your zone.")

    def waiting(self, world: Battle, viewer: int) -> Text:
        names = Listing([army.name for army in world.armies if not army.deployed])
        return _("Deploying: {names}.", names=names)
