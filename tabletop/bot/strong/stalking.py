"""An assassin's move: a stab now, or a place from which to stab in the next round."""

from functools import cached_property, partial
from math import dist

from msgspec.structs import replace

from tabletop.bot.marching import order_along
from tabletop.bot.strong.fights import MIGHT_POINT, exchange, loss
from tabletop.bot.strong.orders import first_in_reach, spots_around, way_into_contact
from tabletop.bot.strong.position import Piece, Position
from tabletop.bot.strong.worth import is_hunted
from tabletop.rules import abilities
from tabletop.rules.constants import HALF_ARC, STAB_NEEDS
from tabletop.rules.field.sight import noticing_distance
from tabletop.rules.geometry import Point, bearing, is_in_arc, ray_between
from waystation.engine.offers import Command

VICTIMS_TO_TRY = 3
# How much of the danger in a place counts against it.
CAUTION, LEADERS_CAUTION = 0.15, 0.8
# The chances that a stab which is in view will be possible in the next round.
BACK_STILL_TURNED, FRIEND_CHARGES_IT = 0.5, 0.3


def worth_of_a_stab(assassin: Piece, victim: Piece) -> float:
    fighter = victim.fighter
    halves = [face // 2 for face in range(1, 7)] if assassin.fighter.bane else [0]
    # What does not kill it leaves the two in a fight.
    fight = exchange((assassin.fighter,), (fighter,))
    otherwise = sum(
        loss(fighter, wounds) + fight * (wounds < fighter.wounds + fighter.fate)
        for wounds in halves
    ) / len(halves)
    kill = max(otherwise, loss(fighter, fighter.wounds))
    by_face = [
        max(otherwise, kill - MIGHT_POINT * might) if might <= assassin.model.might else otherwise
        for might in (max(0, STAB_NEEDS - face) for face in range(1, 7))
    ]
    return sum(by_face) / 6


class Stalker:
    def __init__(self, position: Position, assassin: Piece) -> None:
        self.position, self.assassin = position, assassin
        self._stabs = {enemy: worth_of_a_stab(assassin, enemy) for enemy in position.enemies}

    def stab(self) -> Command | None:
        position, assassin, battle = self.position, self.assassin, self.position.battle
        near = [e for e in position.enemies if position.may_reach(assassin, e, e.at, assassin.left)]
        near.sort(key=self._stabs.__getitem__, reverse=True)
        for victim in near[:VICTIMS_TO_TRY] if assassin.model.unseen else ():
            if self._stabs[victim] > self._risk(victim.at):
                path = way_into_contact(battle, assassin, victim, unseen=True)
                if order := order_along(battle, "assassinate", assassin.model, path):
                    return order
        return None

    def _risk(self, at: Point) -> float:
        is_leader = is_hunted(self.position.battle, self.assassin.model)
        return (LEADERS_CAUTION if is_leader else CAUTION) * self.position.danger(self.assassin, at)

    @cached_property
    def _watchers(self) -> list[tuple[Piece, float, float, float]]:
        """Each enemy, how far it notices, and how far and which way our nearest other model is."""
        position, own, found = self.position, self.assassin.model, []
        others = [one.at for one in position.friends if one is not self.assassin]
        for enemy in position.enemies:
            away, at = min(((dist(enemy.at, at), at) for at in others), default=(1000, enemy.at))
            # The fights of this round will be over by then.
            notices = noticing_distance(position.battle, replace(enemy.model, foes=[]), own)
            found.append((enemy, notices, away, bearing(enemy.at, at)))
        return found

    def _is_watched(self, point: Point, waiting_at: Point) -> bool:
        """Each enemy will face the nearest model of this side (TAB-29)."""
        for enemy, notices, away, facing in self._watchers:
            if dist(enemy.at, point) <= notices:
                if dist(enemy.at, waiting_at) < away:
                    facing = bearing(enemy.at, waiting_at)
                arc = HALF_ARC if enemy.has_an_arc else 180
                if is_in_arc(enemy.at, facing, arc, point, self.assassin.radius):
                    return True
        return False

    def _prospect(self, spot: Point) -> float:
        """The best stab that it could hope for from there: at a back, or at a friend's foe."""
        assassin, battle = self.assassin, self.position.battle
        reach = assassin.profile.move - 0.5
        near = [(e, away) for e, _, away, _ in self._watchers if e.gap(assassin, spot) < reach]
        if not near or self._is_watched(spot, spot):
            return 0
        facing = bearing(spot, min((e.at for e, _ in near), key=partial(dist, spot)))
        best, level = 0.0, battle.level(spot)
        for victim, to_a_friend in near:
            if (
                BACK_STILL_TURNED * self._stabs[victim] > best
                and victim.level == level
                and is_in_arc(spot, facing, HALF_ARC, victim.at, victim.radius)
                and not abilities.is_airborne(battle, assassin.model, victim.model)
            ):
                contact = ray_between(victim.at, spot)[0].at(victim.radius + assassin.radius)
                if not self._is_watched(contact, spot):
                    best = BACK_STILL_TURNED * self._stabs[victim]
                elif to_a_friend < reach:
                    best = max(best, FRIEND_CHARGES_IT * self._stabs[victim])
        return best

    @cached_property
    def _best_place(self) -> tuple[float, Point | None]:
        """Of those that it can get to."""
        position, assassin = self.position, self.assassin
        prospects = [(self._prospect(spot), spot) for spot in spots_around(position, assassin)]
        hopes = sorted((worth - self._risk(spot), spot) for worth, spot in prospects if worth)
        spots = {spot: hope for hope, spot in reversed(hopes) if hope > 0}
        spot = first_in_reach(position, assassin, spots)
        return (spots[spot], spot) if spot else (0, None)

    @property
    def worth_of_waiting(self) -> float:
        """The next round's stab would take the place of a charge then, so it counts half."""
        return self._best_place[0] / 2

    def creep(self) -> Command | None:
        """With no stab in view, it marches with the rest."""
        spot = self._best_place[1]
        return spot and order_along(self.position.battle, "move", self.assassin.model, [spot])
