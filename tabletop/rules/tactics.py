"""How a bot moves its models. Each gets one turn to think, throwers and helpers last."""

from collections.abc import Iterator
from math import dist

from tabletop.rules import abilities, magic, shooting, throwing, wayfinding
from tabletop.rules.answers import charge_path
from tabletop.rules.geometry import Point, bearing, ray_at, ray_between
from tabletop.rules.odds import chance_to_wound
from tabletop.rules.paths import Route, trace
from tabletop.rules.setup import Charm, Goal, Side, Special
from tabletop.rules.sight import is_seen
from tabletop.rules.state import Battle, Model
from waystation.engine.offers import Command
from waystation.engine.refusals import Reason

# In points: what a throw must be expected to gain.
WORTH_A_THROW = 2
NEAREST_TO_TRY = 4


class Tactics:
    def __init__(self, battle: Battle, side: Side) -> None:
        self.battle, self.side, self.field = battle, side, battle.setup.scenario
        self.friends, self.enemies = battle.troops(side), battle.troops(side.other)

    def worth(self, model: Model) -> float:
        """Of one of its Wounds."""
        profile = self.battle.profile(model)
        return profile.points / profile.wounds + 60 * (
            model.leader and self.field.goal is Goal.SLAY
        )

    def next_order(self) -> Command | None:
        battle = self.battle
        queue = sorted(self.friends, key=self._place_in_queue)
        last = battle.find(battle.last_ordered)
        for model in queue if self.enemies else ():
            if last in queue and last and self._place_in_queue(model) < self._place_in_queue(last):
                continue
            if abilities.can_stand_up(battle, model):
                return Command("stand", {"model": model.id})
            if (
                order := self._spell(model)
                or self._throw(model)
                or self._move(model, model is last)
            ):
                return order
        return None

    def _place_in_queue(self, model: Model) -> tuple[bool, bool, int]:
        waits = self.battle.has(model, Special.THROW) or self.battle.has(model, Special.HELP_UP)
        return not self.battle.has(model, Special.ASSASSIN), waits, model.id

    def _nearest(self, model: Model) -> list[Model]:
        return sorted(self.enemies, key=lambda enemy: dist(model.at, enemy.at))

    def _spell(self, caster: Model) -> Command | None:
        battle = self.battle
        spells = () if abilities.bar_to_casting(battle, caster) else battle.profile(caster).spells
        choices = [
            (self.worth(target) * (0.6 if spell.does is Charm.HOLD else 1), nth, target.id)
            for nth, spell in enumerate(spells)
            for target in battle.models
            if not target.held and not magic.bar_to_spell(battle, caster, spell, target)
        ]
        if not choices:
            return None
        _worth, nth, target = max(choices)
        will = min(caster.will, 1 + (spells[nth].value > 3))
        return Command("cast", {"model": caster.id, "spell": nth, "target": target, "will": will})

    def _worth_of_landing(self, thrown: Model, ended: throwing.Landing) -> float:
        battle, hit = self.battle, self.battle.find(ended.hit or 0)

        def loss(model: Model) -> float:
            return self.worth(model) * float(
                chance_to_wound(throwing.IMPACT, battle.profile(model).defence)
            )

        if hit is None:
            return -1.3 * loss(thrown)
        # A knocked-down enemy loses half its next move, and any fight that it is drawn into.
        return (loss(hit) + 4) * (1 if hit.side is not self.side else -1) - loss(thrown)

    def _throw(self, thrower: Model) -> Command | None:
        battle = self.battle
        if abilities.bar_to_throwing(battle, thrower):
            return None
        best, order = float(WORTH_A_THROW), None
        for thrown in (
            f for f in self.friends if not throwing.bar_to_picking_up(battle, thrower, f)
        ):
            for enemy in self._nearest(thrower)[:NEAREST_TO_TRY]:
                angle = bearing(thrower.at, enemy.at)
                landings = (
                    throwing.landing(battle, thrower, thrown, angle, die) for die in (1, 3, 4, 6)
                )
                if (
                    worth := sum(self._worth_of_landing(thrown, one) for one in landings) / 4
                ) > best:
                    args = {"model": thrower.id, "thrown": thrown.id, "towards": list(enemy.at)}
                    best, order = worth, Command("throw", args)
        return order

    def _order(self, verb: str, model: Model, path: list[Point] | Reason | None) -> Command | None:
        if not isinstance(path, list) or not path:
            return None
        route = trace(self.battle, model, path)
        if not isinstance(route, Route) or (route.whole_cost < 0.2 and not route.charged):
            return None
        return Command(verb, {"model": model.id, "path": [list(point) for point in path]})

    def _move(self, model: Model, is_going_on: bool) -> Command | None:
        battle = self.battle
        if (
            abilities.bar_to_moving(battle, model)
            or model.prone
            or (is_going_on and abilities.move_left(battle, model) < 1)
        ):
            return None
        if model.moved and not is_going_on and model.origin:
            return None
        return next((order for order in self._ideas(model, is_going_on) if order), None)

    def _ideas(self, model: Model, is_going_on: bool) -> Iterator[Command | None]:
        battle, nearest = self.battle, self._nearest(model)[:NEAREST_TO_TRY]
        profile, left = battle.profile(model), abilities.move_left(battle, model)
        in_reach = [enemy for enemy in nearest if battle.gap(model, enemy) <= left]
        for enemy in sorted(in_reach, key=self.worth, reverse=True) if model.unseen else ():
            yield self._order("assassinate", model, charge_path(battle, model, enemy, unseen=True))
        is_late = battle.round >= battle.setup.settings.last_round - 2
        if (
            profile.bow
            and not is_late
            and any(not shooting.bar_to_shot(battle, model, e) for e in nearest)
        ):
            return
        is_the_prize = model.leader and self.field.goal is Goal.SLAY and len(self.friends) > 4
        if is_the_prize and not in_reach and battle.gap(model, nearest[0]) < 9:
            return
        for enemy in sorted(in_reach, key=lambda enemy: -self.worth(enemy) - 8 * len(enemy.foes)):
            yield self._order("move", model, charge_path(battle, model, enemy))
        if is_going_on:
            return
        yield self._creep(model) if abilities.is_an_assassin(battle, model) else None
        yield self._offer_a_lift(model)
        yield self._ask_for_a_lift(model)
        yield self._order("move", model, wayfinding.towards(battle, model, self._goal(model)))

    def _goal(self, model: Model) -> Point:
        field, nearest = self.field, self._nearest(model)[0]
        if field.goal is Goal.HOLD and not self.battle.has(model, Special.ASSASSIN):
            banner = field.objective or (field.width / 2, field.height / 2)
            return nearest.at if dist(nearest.at, banner) < 4 else banner
        if field.goal is Goal.BREAK_THROUGH and self.battle.gap(model, nearest) > 5:
            return model.at[0], 2 if self.side is Side.GOOD else field.height - 2
        leaders = [enemy for enemy in self.enemies if enemy.leader and field.goal is Goal.SLAY]
        return (leaders[0] if leaders and self.battle.gap(model, nearest) > 6 else nearest).at

    def _creep(self, model: Model) -> Command | None:
        """To a place near its prey that nobody watches now."""
        battle, prey = self.battle, self._nearest(model)[0]
        left, straight = abilities.move_left(battle, model), bearing(model.at, prey.at)
        spots = [
            ray_at(model.at, straight + turn).at(share * left)
            for turn in range(-90, 91, 30)
            for share in (0.95, 0.6)
        ]
        for spot in sorted(spots, key=lambda spot: dist(spot, prey.at)):
            is_nearer = self._is_on_the_field(spot) and dist(spot, prey.at) < dist(
                model.at, prey.at
            )
            if (
                is_nearer
                and not is_seen(battle, model, spot)
                and (order := self._order("move", model, [spot]))
            ):
                return order
        return None

    def _offer_a_lift(self, model: Model) -> Command | None:
        """A cheap model goes to a thrower that has something worth hitting in range."""
        battle = self.battle
        if self.worth(model) > 9 or abilities.bar_to_being_thrown(battle, model):
            return None
        for thrower in (
            friend for friend in self.friends if not abilities.bar_to_throwing(battle, friend)
        ):
            furthest = battle.profile(thrower).strength + 3
            has_a_mark = any(
                battle.profile(thrower).move < battle.gap(thrower, enemy) < furthest
                and self.worth(enemy) > 15
                for enemy in self.enemies
            )
            is_loaded = any(
                not throwing.bar_to_picking_up(battle, thrower, f) for f in self.friends
            )
            if has_a_mark and not is_loaded:
                return self._order("move", model, wayfinding.into_contact(battle, model, thrower))
        return None

    def _ask_for_a_lift(self, model: Model) -> Command | None:
        """A climber makes for the wall beside a helper, if it has one in reach."""
        battle, goal = self.battle, self._goal(model)
        if abilities.is_flying(battle, model):
            return None
        for helper in (
            f for f in self.friends if f is not model and abilities.can_help_up(battle, f)
        ):
            ahead = ray_between(helper.at, goal)[0]
            for turn in (90, -90) if battle.gap(model, helper) < 3 else ():
                beside = ahead.turned(turn).at(battle.radius(helper) + battle.radius(model) + 0.1)
                path = [beside, (beside[0] + 3 * ahead.dx, beside[1] + 3 * ahead.dy)]
                route = (
                    trace(battle, model, path) if all(map(self._is_on_the_field, path)) else None
                )
                if isinstance(route, Route) and route.crossing:
                    return self._order("move", model, path)
        return None

    def _is_on_the_field(self, point: Point) -> bool:
        return 0 <= point[0] <= self.field.width and 0 <= point[1] <= self.field.height
