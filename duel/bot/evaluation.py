"""A bot's estimates of blows, dangers and gains, from its own view."""

from duel.rules.cards import Hazard
from duel.rules.state import BATTLEFIELD
from duel.views.view import BoardView, CreatureView

# Fields, counted from the bot's own castle.
OWN_CASTLE, OWN_REALM, MIDDLE, THEIR_REALM, THEIR_CASTLE = range(5)
GUESSED_CREDITS = 3
WINNING = 1000


class Evaluator:
    def __init__(self, view: BoardView) -> None:
        assert view.me
        self.view, self.end = view, view.me.end
        self.me, self.rival = view.sides[self.end], view.sides[1 - self.end]
        self.friends = [c for c in view.creatures.values() if c.end == self.end]
        self.enemies = [c for c in view.creatures.values() if c.end != self.end]
        self.invaders = [c for c in self.enemies if self.depth(c.field) <= OWN_REALM]
        self.guards = [c for c in self.enemies if self.depth(c.field) >= THEIR_REALM]
        self.is_threatened = any(self.depth(c.field) <= MIDDLE for c in self.enemies)

    def depth(self, field: int) -> int:
        return 4 - field if self.end else field

    def friends_at(self, depth: int) -> list[CreatureView]:
        return [creature for creature in self.friends if self.depth(creature.field) == depth]

    def total(self, creature: CreatureView) -> int:
        if creature.credits is None:
            return GUESSED_CREDITS
        return creature.credits + (creature.bonus is not None or creature.face_down)

    def colour(self, creature: CreatureView) -> str:
        return self.view.cards[creature.card].colour if creature.card else self.rival.realm or ""

    def hazard(self, creature: CreatureView, field: int) -> Hazard | None:
        if field not in (BATTLEFIELD - 1, BATTLEFIELD + 1) or creature.guided:
            return None
        realm = self.view.sides[field > BATTLEFIELD].realm
        return self.view.realms[realm].hazard if realm and realm != self.colour(creature) else None

    def blow(self, attacker: CreatureView, field: int, target: CreatureView | None = None) -> int:
        """How hard it would strike from that field."""
        hazard = self.hazard(attacker, field)
        is_entering = attacker.field == BATTLEFIELD
        weakened = hazard is Hazard.HEAT or (hazard is Hazard.THORNS and is_entering)
        blow = self.total(attacker) + attacker.fury - weakened
        if target:
            ours, theirs = (self.view.realms[self.colour(one)] for one in (attacker, target))
            blow += (ours.beats == theirs.key) - (theirs.beats == ours.key)
        return max(0, blow)

    def chance(self, creature: CreatureView, field: int) -> float:
        is_entering = creature.field == BATTLEFIELD
        return 0.5 if is_entering and self.hazard(creature, field) is Hazard.CAVES else 1

    def worth_of_harm(self, enemy: CreatureView, blow: int) -> float:
        total, depth = self.total(enemy), self.depth(enemy.field)
        if blow < total:
            return 1.5 * blow + 2 * (blow > 0 and depth <= OWN_REALM)
        opens_the_way = depth >= THEIR_REALM and not self.rival.walls
        return 5 + 2 * total + 8 * (depth <= OWN_REALM) + 8 * opens_the_way

    def worth_of_walls(self, blow: int) -> float:
        return 2 * min(blow, self.rival.walls) + 4 * (0 < self.rival.walls <= blow)

    def worth_of_king(self, blow: int) -> float:
        return WINNING if blow >= self.rival.king else 30 * blow

    def best_attack(self, creature: CreatureView, field: int, extra: int = 0) -> float:
        if not creature.can_attack:
            return 0
        worths = [
            self.worth_of_harm(enemy, self.blow(creature, field, enemy) + extra)
            for enemy in self.enemies
            if enemy.field == field and not enemy.sheltered
        ]
        blow = self.blow(creature, field) + extra
        if self.depth(field) == THEIR_REALM:
            worths.append(self.worth_of_walls(blow))
        if self.depth(field) == THEIR_CASTLE and not self.guards:
            worths.append(self.worth_of_king(blow))
        return max(worths, default=0)

    def danger(self, creature: CreatureView, field: int) -> float:
        """The credits that it can expect to lose there, in the rival's next turn."""
        is_shut = self.depth(field) == OWN_CASTLE and self.me.walls
        blows = sum(
            self.blow(enemy, field, creature) * self.chance(enemy, field)
            for enemy in self.enemies
            if abs(enemy.field - field) <= (0 if is_shut else 1) and not enemy.snared
        )
        company = sum(other.field == field and other is not creature for other in self.friends)
        return min(blows / (1 + company / 2), self.total(creature))
