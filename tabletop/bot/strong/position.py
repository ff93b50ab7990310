"""A light model of one side's move: who can reach whom, and the fights that would follow."""

from collections.abc import Iterable
from functools import cached_property
from math import dist
from typing import NamedTuple

from tabletop.bot.strong.fights import Fighter, exchange
from tabletop.bot.strong.worth import Worth
from tabletop.rules import abilities
from tabletop.rules.combat.fight_phase import split
from tabletop.rules.constants import HALF_ARC
from tabletop.rules.ending import points_removed, score
from tabletop.rules.geometry import Point, is_in_arc, ray_between
from tabletop.rules.setup import Ground, Side, Special
from tabletop.rules.state import Battle, Model

# In inches: what a charge loses by going round bases, and round a piece of terrain.
USUAL_DETOUR, DETOUR_ROUND_A_BASE, DETOUR_ROUND_TERRAIN = 0.05, 1.5, 2.5
# How likely an enemy in reach is to get at a model, in this round and in the next.
THREAT_NOW, THREAT_LATER = 0.5, 0.25
GANG = 3
MOST_AROUND_ONE = 6


class Piece:
    """A model, with what the search asks about it again and again."""

    def __init__(self, battle: Battle, model: Model, index: int, fighter: Fighter) -> None:
        self.model, self.index, self.bit, self.fighter = model, index, 1 << index, fighter
        self.profile = profile = battle.profile(model)
        self.at, self.radius, self.level = model.at, profile.base / 2, battle.level(model.at)
        self.flies = Special.FLY in profile.specials
        self.left = abilities.move_left(battle, model)
        self.has_an_arc = abilities.has_an_arc(battle, model)

    def gap(self, other: "Piece", at: Point | None = None) -> float:
        """`at` is where the other stands, if not where it is now."""
        return dist(self.at, at or other.at) - self.radius - other.radius


class Charge(NamedTuple):
    charger: int
    target: int
    # What it gains or gives up beside the fight, such as a place at the banner or a shot.
    bonus: float = 0


class FightValues(dict[int, float]):
    """What each fight is worth to us. A fight is a set of pieces, with a bit for each."""

    def __init__(self, friends: list[Piece], enemies: list[Piece]) -> None:
        self.sides = friends, enemies

    def __missing__(self, fight: int) -> float:
        friends, enemies = self.sides
        self[fight] = value = exchange(
            tuple([piece.fighter for piece in friends if fight & piece.bit]),
            tuple([piece.fighter for piece in enemies if fight & piece.bit]),
        )
        return value


class Fights:
    """The fights as TAB-9 would split them. A model that is not engaged has one to itself."""

    def __init__(
        self, values: FightValues, side_of: list[int], fights: list[int], fight_of: list[int]
    ) -> None:
        self.values, self.side_of = values, side_of
        self.fights, self.fight_of = fights, fight_of

    def copy(self) -> "Fights":
        return Fights(self.values, self.side_of, [*self.fights], [*self.fight_of])

    def is_free(self, piece: int) -> bool:
        return self.fights[self.fight_of[piece]] == 1 << piece

    def gain(self, charger: int, target: int) -> float | None:
        """For us, whoever charges. None if there is no more room around the target."""
        values, fight, bit = self.values, self.fights[self.fight_of[target]], 1 << target
        if fight & self.side_of[target] != bit:
            return values[fight ^ bit] + values[bit | 1 << charger] - values[fight]
        if fight.bit_count() > MOST_AROUND_ONE:
            return None
        return values[fight | 1 << charger] - values[fight]

    def join(self, charger: int, target: int) -> None:
        """A target that has friends in its fight is drawn off into a new one."""
        old, own, bit = self.fight_of[target], self.fight_of[charger], 1 << target
        if self.fights[old] & self.side_of[target] != bit:
            self.fights[old] ^= bit
            self.fights[own] |= bit
            self.fight_of[target] = own
        else:
            self.fights[old] |= 1 << charger
            self.fight_of[charger] = old

    def play_out(
        self, charges: list[Charge], sign: int, pins: dict[int, float] | None = None
    ) -> tuple[float, list[Charge]]:
        """Make the best charge until none gains anything. `sign` is -1 for the rival's.

        `pins` guide the choice: each is what it is worth to keep that enemy from moving.
        """
        total, gain_of = 0.0, self.gain
        made: list[Charge] = []
        while True:
            best, most, adds = None, 0.0, 0.0
            for charge in charges:
                charger, target, bonus = charge
                if (gain := gain_of(charger, target)) is None:
                    continue
                appeal = gain = sign * gain + bonus
                if pins and self.is_free(target):
                    appeal += pins.get(target, 0)
                if appeal > most:
                    best, most, adds = charge, appeal, gain
            if best is None:
                return total, made
            self.join(best.charger, best.target)
            total += adds
            made.append(best)
            charges = [charge for charge in charges if charge[0] != best[0]]


class Position:
    def __init__(self, battle: Battle, side: Side) -> None:
        self.battle, self.side, self.field = battle, side, battle.setup.scenario
        self.worth = worth = Worth(battle)
        self.pieces = [Piece(battle, m, n, worth.fighter(m)) for n, m in enumerate(battle.models)]
        self.friends = [piece for piece in self.pieces if piece.model.side is side]
        self.enemies = [piece for piece in self.pieces if piece.model.side is not side]
        self.rival_moves_next = side is battle.order[0]
        self._solids = [p for p in self.field.terrain if p.kind is not Ground.DIFFICULT]
        self._replies: dict[tuple[int, Point], list[Charge]] = {}

    @cached_property
    def fights(self) -> Fights:
        ours, theirs = (sum(p.bit for p in side) for side in (self.friends, self.enemies))
        side_of = [ours if piece.bit & ours else theirs for piece in self.pieces]
        fights, fight_of = [piece.bit for piece in self.pieces], list(range(len(self.pieces)))
        index_of = {piece.model.id: piece.index for piece in self.pieces}
        for first, *others in split(self.battle):
            for number in others:
                fights[index_of[first]] |= 1 << index_of[number]
                fight_of[index_of[number]] = index_of[first]
        return Fights(FightValues(self.friends, self.enemies), side_of, fights, fight_of)

    @cached_property
    def is_losing(self) -> bool:
        """Whether the rival would win now, with half the rounds gone."""
        battle, sides = self.battle, (self.side, self.side.other)
        if 2 * battle.round < battle.setup.settings.last_round:
            return False
        ours, theirs = (
            (score(battle, side) if self.worth.banner else 0, points_removed(battle, side))
            for side in sides
        )
        return ours < theirs

    @cached_property
    def repliers(self) -> list[Piece]:
        """The enemies that may still charge in this round."""
        able = self.enemies if self.rival_moves_next else ()
        return [one for one in able if one.left and not one.model.prone]

    def may_reach(self, piece: Piece, target: Piece, at: Point, move: float) -> bool:
        """A guess at whether it could charge the target there, with no search for a path."""
        spare = move - piece.gap(target, at)
        if spare < USUAL_DETOUR:
            return False
        eye = piece.model.origin or piece.at
        if piece.has_an_arc and not is_in_arc(eye, piece.model.facing, HALF_ARC, at, target.radius):
            return False
        if piece.flies:
            return True
        if 2 * abs(self.battle.level(at) - piece.level) > piece.profile.height:
            return False
        return spare > DETOUR_ROUND_TERRAIN or not self._is_terrain_between(piece, at)

    def _is_screened(self, enemy: Piece, friend: Piece, at: Point) -> bool:
        """Whether so many bases stand between them that the enemy would not get round."""
        (x, y, dx, dy), length = ray_between(enemy.at, at)
        between = 0
        for other in () if enemy.flies else self.pieces:
            to_x, to_y = other.at[0] - x, other.at[1] - y
            if abs(to_x * dy - to_y * dx) < other.radius + enemy.radius and other is not friend:
                between += 0 < to_x * dx + to_y * dy < length - friend.radius
        return between * DETOUR_ROUND_A_BASE > enemy.left - enemy.gap(friend, at) or between > 2

    def _is_terrain_between(self, piece: Piece, at: Point) -> bool:
        ray, length = ray_between(piece.at, at)
        for solid in self._solids:
            if solid.is_near(ray, length, 0) and (span := solid.span(ray)) and 0 < span[0] < length:
                is_low = solid.kind is Ground.WALL and 2 * solid.height <= piece.profile.height
                if not is_low:
                    return True
        return False

    def _replies_to(self, friend: Piece, at: Point, has_charged: bool) -> list[Charge]:
        if (friend.index, at) not in self._replies:
            self._replies[friend.index, at] = [
                Charge(enemy.index, friend.index)
                for enemy in self.repliers
                if self.may_reach(enemy, friend, at, enemy.left)
                and not self._is_screened(enemy, friend, at)
                and (
                    has_charged or not abilities.is_airborne(self.battle, enemy.model, friend.model)
                )
            ]
        return self._replies[friend.index, at]

    def replies(self, fights: Fights, moved: dict[int, Point]) -> list[Charge]:
        """The rival's charges, once our pieces have moved to these places."""
        free = {enemy.index for enemy in self.repliers if fights.is_free(enemy.index)}
        found: list[Charge] = []
        for friend in self.friends if free else ():
            has_charged = friend.index in moved and not fights.is_free(friend.index)
            replies = self._replies_to(friend, moved.get(friend.index, friend.at), has_charged)
            found += [reply for reply in replies if reply[0] in free]
        return found

    def cost_of_the_reply(self, fights: Fights, moved: dict[int, Point]) -> float:
        return fights.copy().play_out(self.replies(fights, moved), -1)[0]

    def danger(self, friend: Piece, at: Point) -> float:
        """What it may be expected to lose there, if the worst enemies in reach set on it."""
        near = [e for e in self.enemies if e.gap(friend, at) < e.profile.move + e.radius]
        worst = sorted(near, key=lambda enemy: enemy.profile.points)[-GANG:]
        is_now = self.rival_moves_next and any(enemy.left for enemy in worst)
        loss = -exchange((friend.fighter,), tuple([enemy.fighter for enemy in worst]))
        return max(0, loss) * (THREAT_NOW if is_now else THREAT_LATER)


def middle(pieces: Iterable[Piece]) -> Point:
    xs, ys = zip(*(piece.at for piece in pieces), strict=True)
    return sum(xs) / len(xs), sum(ys) / len(ys)
