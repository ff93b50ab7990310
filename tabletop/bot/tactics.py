"""How a bot moves its models, one after another, with throwers, helpers and marchers last."""

from collections.abc import Iterator
from functools import partial
from math import dist

from msgspec.structs import replace

from tabletop.bot.chances import winning, wounding
from tabletop.bot.marching import march, order_along
from tabletop.rules import abilities
from tabletop.rules.combat import magic, shooting
from tabletop.rules.constants import IMPACT_STRENGTH
from tabletop.rules.field import pathfinding
from tabletop.rules.field.pathfinding import charge_path
from tabletop.rules.field.paths import Route, trace
from tabletop.rules.field.sight import why_not_see
from tabletop.rules.geometry import Point, bearing, ray_at, ray_between
from tabletop.rules.movement import throwing
from tabletop.rules.setup import Goal, Profile, Side, Special, SpellKind
from tabletop.rules.state import Battle, Model
from waystation.engine.offers import Command
from waystation.engine.refusals import Reason

# In points: what a throw must be expected to gain.
WORTH_A_THROW = 3
ACCEPTED_LOSS = 1.2
NEAREST_TO_TRY = 6
STALKING_ROUNDS = 8


def _expected_wounds(striker: Profile, target: Profile) -> float:
    return striker.attacks * wounding(striker.strength, target.defence)


class Tactics:
    def __init__(self, battle: Battle, side: Side) -> None:
        self.battle, self.side, self.field = battle, side, battle.setup.scenario
        self.friends, self.enemies = battle.troops(side), battle.troops(side.other)

    def _is_the_goal(self, model: Model) -> bool:
        return model.leader and self.field.goal is Goal.SLAY

    def worth(self, model: Model) -> float:
        """The value of one of its Wounds, in points."""
        profile = self.battle.profile(model)
        return profile.points / profile.wounds + 60 * self._is_the_goal(model)

    def next_order(self, can_advance: bool) -> Command | None:
        """Those that only march go last, together where they can."""
        battle, goals = self.battle, {}
        for model in sorted(self.friends, key=self._place_in_queue) if self.enemies else ():
            if abilities.can_stand_up(battle, model):
                return Command("stand", {"model": model.id})
            is_going_on = model.id == battle.last_ordered
            order = self.spell(model) or self._throw(model) or self._move(model, is_going_on)
            if isinstance(order, Command):
                return order
            if order:
                goals[model.id] = order
        return march(battle, goals, can_advance)

    def _place_in_queue(self, model: Model) -> tuple[bool, bool, int]:
        waits = self.battle.has(model, Special.THROW) or self.battle.has(model, Special.HELP_UP)
        return not self.battle.has(model, Special.ASSASSIN), waits, model.id

    def _nearest(self, model: Model) -> list[Model]:
        return sorted(self.enemies, key=lambda enemy: dist(model.at, enemy.at))

    def _worth_of_a_fight(self, friends: list[Model], enemy: Model) -> float:
        """The expected gain, in points."""
        if not friends:
            return 0
        ours, theirs = [self.battle.profile(f) for f in friends], self.battle.profile(enemy)
        lead = max(profile.fight for profile in ours) - theirs.fight
        wins = winning(sum(p.attacks for p in ours), theirs.attacks, lead)
        dealt = sum(_expected_wounds(profile, theirs) for profile in ours)
        gain = min(enemy.wounds, dealt * (1 + enemy.prone)) * self.worth(enemy)
        losses = [
            self.worth(friend) * min(friend.wounds, _expected_wounds(theirs, profile))
            for friend, profile in zip(friends, ours, strict=True)
        ]
        return wins * gain - (1 - wins) * max(losses) * (not enemy.prone and not enemy.winded)

    def _worth_of_joining(self, model: Model, enemy: Model) -> float:
        there = [self.battle.model(number) for number in enemy.foes]
        return self._worth_of_a_fight([*there, model], enemy) - self._worth_of_a_fight(there, enemy)

    def spell(self, caster: Model) -> Command | None:
        battle = self.battle
        spells = () if abilities.why_not_cast(battle, caster) else battle.profile(caster).spells
        choices = [
            (self.worth(target) * (0.6 if spell.does is SpellKind.HOLD else 1), nth, target.id)
            for nth, spell in enumerate(spells)
            for target in battle.models
            if not target.held and not magic.why_not_cast_on(battle, caster, spell, target)
        ]
        if not choices:
            return None
        _worth, nth, target = max(choices)
        will = min(caster.will, 1 + (spells[nth].value > 3))
        return Command("cast", {"model": caster.id, "spell": nth, "target": target, "will": will})

    def _worth_of_landing(self, thrown: Model, ended: throwing.Landing) -> float:
        battle, hit = self.battle, self.battle.find(ended.hit or 0)

        def loss(model: Model) -> float:
            return self.worth(model) * wounding(IMPACT_STRENGTH, battle.profile(model).defence)

        if hit is None:
            return -1.3 * loss(thrown)
        # A knocked-down enemy loses half its next move, and any fight that it is drawn into.
        return (loss(hit) + 4) * (1 if hit.side is not self.side else -1) - loss(thrown)

    def _throw(self, thrower: Model) -> Command | None:
        battle = self.battle
        if abilities.why_not_throw(battle, thrower) or battle.is_broken(self.side):
            return None
        best, order = float(WORTH_A_THROW), None
        for thrown in throwing.throwable(battle, thrower):
            for enemy in self._nearest(thrower)[:NEAREST_TO_TRY]:
                angle = bearing(thrower.at, enemy.at)
                ends = (throwing.landing(battle, thrower, thrown, angle, d) for d in (1, 3, 4, 6))
                if (worth := sum(self._worth_of_landing(thrown, end) for end in ends) / 4) > best:
                    args = {"model": thrower.id, "thrown": thrown.id, "towards": list(enemy.at)}
                    best, order = worth, Command("throw", args)
        return order

    def _order(self, verb: str, model: Model, path: list[Point] | Reason | None) -> Command | None:
        return order_along(self.battle, verb, model, path)

    def _move(self, model: Model, is_going_on: bool) -> Command | Point | None:
        """A point is a goal to march on."""
        battle = self.battle
        is_done = (
            abilities.move_left(battle, model) < 1 if is_going_on else model.moved and model.origin
        )
        if is_done or model.prone or abilities.why_not_move(battle, model):
            return None
        return next((order for order in self._candidates(model, is_going_on) if order), None)

    def _candidates(self, model: Model, is_going_on: bool) -> Iterator[Command | Point | None]:
        battle, nearest = self.battle, self._nearest(model)[:NEAREST_TO_TRY]
        profile, left = battle.profile(model), abilities.move_left(battle, model)
        in_reach = [enemy for enemy in nearest if battle.gap(model, enemy) <= left]
        for enemy in sorted(in_reach, key=self.worth, reverse=True) if model.unseen else ():
            yield self._order("assassinate", model, charge_path(battle, model, enemy, unseen=True))
        is_stalking = battle.round < STALKING_ROUNDS and len(self.friends) > 3
        if is_stalking and abilities.is_an_assassin(battle, model):
            yield from () if is_going_on else self._creep(model)
            return
        is_late = battle.round >= battle.setup.settings.last_round - 2
        shots = (not shooting.why_not_shoot_at(battle, model, enemy) for enemy in nearest)
        if profile.bow and not is_late and any(shots):
            return
        keeps_back = self._is_the_goal(model) and len(self.friends) > 4
        if keeps_back and not in_reach and battle.gap(model, nearest[0]) < 9:
            return
        for enemy in sorted(in_reach, key=partial(self._worth_of_joining, model), reverse=True):
            if self._worth_of_joining(model, enemy) > -ACCEPTED_LOSS:
                yield self._order("move", model, charge_path(battle, model, enemy))
        if is_going_on:
            return
        yield self._go_to_a_thrower(model)
        yield self._go_to_a_helper(model)
        yield self._goal(model)

    def _goal(self, model: Model) -> Point:
        field, nearest = self.field, self._nearest(model)[0]
        if field.goal is Goal.HOLD and not self.battle.has(model, Special.ASSASSIN):
            return nearest.at if dist(nearest.at, field.banner) < 4 else field.banner
        if field.goal is Goal.BREAK_THROUGH and self.battle.gap(model, nearest) > 5:
            return model.at[0], 2 if self.side is Side.GOOD else field.height - 2
        targets = [e for e in self.enemies if not abilities.is_airborne(self.battle, model, e)]

        def appeal(enemy: Model) -> float:
            worth = min(9, self._worth_of_joining(model, enemy)) + 6 * self._is_the_goal(enemy)
            return worth - 0.5 * dist(model.at, enemy.at)

        return max(targets or [nearest], key=appeal).at

    def _watchers(self, model: Model, spot: Point) -> int:
        """How many would see the spot, if each enemy faced the nearest model of this side."""
        places, count = [spot, *(f.at for f in self.friends if f is not model)], 0
        for enemy in self.enemies:
            nearest = min(places, key=partial(dist, enemy.at))
            turned = replace(enemy, facing=bearing(enemy.at, nearest))
            count += not why_not_see(self.battle, turned, model, "TAB-33", at=spot)
        return count

    def _creep(self, model: Model) -> Iterator[Command | None]:
        """Moves round the flank, to places that few enemies watch and that are near a victim."""
        left = abilities.move_left(self.battle, model)
        forwards = -1 if self.side is Side.GOOD else 1
        their_line = sum(enemy.at[1] for enemy in self.enemies) / len(self.enemies)

        def drawback(spot: Point) -> float:
            away = min(dist(spot, enemy.at) for enemy in self.enemies)
            in_front = max(0, 2 + forwards * (their_line - spot[1]))
            return 2 * min(3, self._watchers(model, spot)) + abs(away - 5) + 0.6 * in_front

        rays = [ray_at(model.at, angle) for angle in range(0, 360, 20)]
        spots = [ray.at(share * left) for ray in rays for share in (0.97, 0.5)]
        for spot in sorted(filter(self._is_on_the_field, spots), key=drawback):
            yield self._order("move", model, [spot])

    def _go_to_a_thrower(self, model: Model) -> Command | None:
        """A cheap model goes to a thrower that has something worth hitting in range."""
        battle = self.battle
        if self.worth(model) > 9 or abilities.why_not_be_thrown(battle, model):
            return None
        for thrower in (f for f in self.friends if not abilities.why_not_throw(battle, f)):
            furthest = battle.profile(thrower).strength + 3
            has_a_target = any(
                battle.profile(thrower).move < battle.gap(thrower, enemy) < furthest
                and self.worth(enemy) > 15
                for enemy in self.enemies
            )
            if has_a_target and not throwing.throwable(battle, thrower):
                return self._order("move", model, pathfinding.into_contact(battle, model, thrower))
        return None

    def _go_to_a_helper(self, model: Model) -> Command | None:
        """A climber makes for the wall beside a helper, if it has one in reach."""
        battle, goal = self.battle, self._goal(model)
        if abilities.is_flying(battle, model):
            return None
        helpers = (f for f in self.friends if f is not model and abilities.can_help_up(battle, f))
        for helper in helpers:
            ahead = ray_between(helper.at, goal)[0]
            for turn in (90, -90) if battle.gap(model, helper) < 3 else ():
                beside = ahead.turned(turn).at(battle.radius(helper) + battle.radius(model) + 0.1)
                path = [beside, (beside[0] + 3 * ahead.dx, beside[1] + 3 * ahead.dy)]
                route = all(map(self._is_on_the_field, path)) and trace(battle, model, path)
                if isinstance(route, Route) and route.crossing:
                    return self._order("move", model, path)
        return None

    def _is_on_the_field(self, point: Point) -> bool:
        return 0 <= point[0] <= self.field.width and 0 <= point[1] <= self.field.height
