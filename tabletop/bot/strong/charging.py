"""The search for a charge: a few openings, each played out and then answered by the rival."""

from collections.abc import Callable
from typing import NamedTuple

from tabletop.bot.marching import order_along
from tabletop.bot.strong import shooting
from tabletop.bot.strong.orders import way_into_contact
from tabletop.bot.strong.position import MOST_AROUND_ONE, Charge, Piece, Position
from tabletop.bot.strong.worth import is_hunted, way_to_the_zone
from tabletop.rules import abilities
from tabletop.rules.constants import COURAGE_NEEDS
from tabletop.rules.geometry import Point, ray_between
from tabletop.rules.odds import two_dice_reach
from waystation.engine.offers import Command

TARGETS_FOR_EACH = 5
OPENINGS = 3
MOST_PATHS_TRIED = 30
# The guess at the rival's reply misses some of its charges.
REPLY_COUNTS = 1.1
PIN_COUNTS = 0.6
# In points.
STOPPING_A_RAIDER = 14
# A model that stays out of a fair fight is soon drawn into a worse one.
BOLDNESS, BOLDNESS_WHEN_BEHIND = 1.5, 3


class Plan(NamedTuple):
    score: float
    charges: list[Charge]


def _contact(charger: Piece, target: Piece) -> Point:
    return ray_between(target.at, charger.at)[0].at(charger.radius + target.radius)


class ChargeSearch:
    """`busy` gives the worth of what a piece would do in place of a charge."""

    def __init__(
        self, position: Position, chargers: list[Piece], busy: Callable[[Piece], float]
    ) -> None:
        self.position, self.pieces = position, position.pieces
        self._boldness = BOLDNESS_WHEN_BEHIND if position.is_losing else BOLDNESS
        self._contacts: dict[Charge, Point] = {}
        self._paths: dict[Charge, list[Point] | None] = {}
        self.charges = [c for one in chargers for c in self._charges_of(one, busy)]
        self._pins = self._worth_of_pins() if self.charges else {}

    def _charges_of(self, piece: Piece, busy: Callable[[Piece], float]) -> list[Charge]:
        position, battle, model = self.position, self.position.battle, piece.model
        near = sorted(
            (gap, e.index) for e in position.enemies if (gap := piece.gap(e)) < piece.left
        )
        targets = [
            enemy
            for enemy in (self.pieces[index] for _gap, index in near)
            if position.may_reach(piece, enemy, enemy.at, piece.left)
            and not (enemy.flies and abilities.is_airborne(battle, model, enemy.model))
        ]
        if not targets:
            return []
        here = position.worth.of_standing(model, piece.at)
        # One that is not at the banner yet would have gone there.
        given_up = busy(piece) + max(here, 0.6 * position.worth.of_the_banner * (not piece.flies))
        given_up += shooting.hope_of_a_shot(position, piece)
        charges = []
        for enemy in targets[:TARGETS_FOR_EACH]:
            at = _contact(piece, enemy)
            bonus = self._boldness + position.worth.of_standing(model, at) - given_up
            if is_hunted(battle, model):
                bonus -= 0.4 * position.danger(piece, at)
            if self._is_about_to_break_through(enemy):
                bonus += STOPPING_A_RAIDER
            bonus -= self._chance_to_flee(enemy) * enemy.fighter.worth
            charges.append(charge := Charge(piece.index, enemy.index, bonus))
            self._contacts[charge] = at
        return charges

    def _chance_to_flee(self, enemy: Piece) -> float:
        """An enemy that is charged before its side moves is spared its Courage test (TAB-13)."""
        position = self.position
        is_to_test = position.rival_moves_next and position.battle.is_broken(enemy.model.side)
        if enemy.model.foes or not is_to_test:
            return 0
        return 1 - float(two_dice_reach(COURAGE_NEEDS - enemy.profile.courage))

    def _is_about_to_break_through(self, enemy: Piece) -> bool:
        position = self.position
        is_free = position.rival_moves_next and enemy.left > 0
        is_a_raider = is_free and enemy.model.id in position.worth.raiders
        return is_a_raider and way_to_the_zone(position.battle, enemy.model) > 0

    def _worth_of_pins(self) -> dict[int, float]:
        fights, pins = self.position.fights, dict[int, float]()
        for enemy, friend, _bonus in self.position.replies(fights, {}):
            pins[enemy] = max(pins.get(enemy, 0), -PIN_COUNTS * (fights.gain(enemy, friend) or 0))
        return pins

    def _has_a_path(self, charge: Charge) -> bool:
        if charge not in self._paths and len(self._paths) < MOST_PATHS_TRIED:
            charger, target = self.pieces[charge.charger], self.pieces[charge.target]
            self._paths[charge] = way_into_contact(self.position.battle, charger, target)
            if not self._paths[charge]:
                self.charges.remove(charge)
        return bool(self._paths.get(charge))

    def _appeal(self, charge: Charge) -> float:
        fights = self.position.fights
        if (gain := fights.gain(charge.charger, charge.target)) is None:
            return -1000
        return gain + charge.bonus + self._pins.get(charge.target, 0)

    def _best_gang(self, ranked: list[Charge]) -> list[Charge]:
        """Several may beat a monster that none of them should charge alone."""
        best, most = list[Charge](), 0.0
        for target in dict.fromkeys(charge.target for charge in ranked):
            gang = [charge for charge in ranked if charge.target == target][:MOST_AROUND_ONE]
            fights, total = self.position.fights.copy(), 0.0
            for count, charge in enumerate(gang if len(gang) > 1 else (), 1):
                if (gain := fights.gain(charge.charger, target)) is None:
                    break
                fights.join(charge.charger, target)
                total += gain + charge.bonus
                if count > 1 and total / count > most:
                    best, most = gang[:count], total / count
        return best

    def _openings(self) -> list[list[Charge]]:
        appeals = {charge: self._appeal(charge) for charge in self.charges}
        ranked = sorted(appeals, key=appeals.__getitem__, reverse=True)
        openings: dict[int, list[Charge]] = {}
        for charge in ranked:
            if len(openings) == OPENINGS or appeals[charge] <= 0:
                break
            if charge.target not in openings and self._has_a_path(charge):
                openings[charge.target] = [charge]
        gang = self._best_gang([charge for charge in ranked if charge in self.charges])
        is_new = gang and gang[0].target not in openings
        gang = [charge for charge in gang if self._has_a_path(charge)] if is_new else []
        return [*openings.values(), *([gang] if gang else [])]

    def _try(self, opening: list[Charge]) -> Plan:
        """The opening, the best charges after it that have a path, and the rival's reply."""
        while True:
            fights, total = self.position.fights.copy(), 0.0
            for charger, target, bonus in opening:
                total += (fights.gain(charger, target) or 0) + bonus
                fights.join(charger, target)
            rest = [charge for charge in self.charges if fights.is_free(charge.charger)]
            gained, made = fights.play_out(rest if opening else [], 1, self._pins)
            count = len(self.charges)
            for charge in made:
                self._has_a_path(charge)
            if len(self.charges) == count:
                break
        moved = {charge.charger: self._contacts[charge] for charge in opening + made}
        reply = self.position.cost_of_the_reply(fights, moved)
        return Plan(total + gained - REPLY_COUNTS * reply, opening + made)

    def best(self) -> Command | None:
        """The first charge of the best plan, unless it is better to make no more."""
        if not self.charges or not (openings := self._openings()):
            return None
        plan = max(map(self._try, [[], *openings]), key=lambda plan: plan.score)
        if not plan.charges:
            return None
        battle, (first, *others) = self.position.battle, plan.charges
        charger, target = self.pieces[first.charger], self.pieces[first.target]
        friends = [self.pieces[one.charger].at for one in others if one.target == first.target]
        friends += [model.at for model in battle.remaining(target.model.foes)]
        roomier = friends and way_into_contact(battle, charger, target, friends=friends)
        return order_along(battle, "move", charger.model, roomier or self._paths[first])
