"""A shot, from taking aim to the wound (TAB-8, TAB-18)."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import partial
from math import prod

from tabletop.rules import abilities, events
from tabletop.rules.combat.wounds import strike, wound_odds
from tabletop.rules.constants import IN_THE_WAY_NEEDS
from tabletop.rules.field.sight import in_the_way, why_not_see
from tabletop.rules.geometry import EPSILON
from tabletop.rules.names import one_model
from tabletop.rules.odds import Odds, odds
from tabletop.rules.rolls import ModelRoll, roll_odds
from tabletop.rules.setup import Bow, Side
from tabletop.rules.state import Battle, Model, Play, SideStep, Step
from waystation.engine.offers import Action, action
from waystation.engine.refusals import Reason, first_of, insist
from waystation.engine.text import _, pgettext

RISKS_A_FRIEND = Reason(_("Good never risks hitting a friend."), "TAB-8")
NO_VOLLEY = Reason(_("None of your archers has a clear shot at it."), "TAB-44")
# In a list of what is in the way, in place of a model's id.
TERRAIN = 0


def bow_of(battle: Battle, model: Model) -> Bow:
    bow = battle.profile(model).bow
    assert bow
    return bow


def obstacles(battle: Battle, shooter: Model, target: Model) -> list[int]:
    things = in_the_way(battle, shooter, target)
    return [thing.id if isinstance(thing, Model) else TERRAIN for thing in things]


def why_not_shoot_past(battle: Battle, shooter: Model, things: list[int]) -> Reason | None:
    sides = {battle.model(thing).side for thing in things if thing != TERRAIN}
    return RISKS_A_FRIEND if shooter.side is Side.GOOD and Side.GOOD in sides else None


def why_not_shoot_at(battle: Battle, shooter: Model, target: Model) -> Reason | None:
    is_good = shooter.side is Side.GOOD
    reason = (
        abilities.why_not_shoot(battle, shooter)
        or abilities.why_not_reach(battle, shooter, target, bow_of(battle, shooter).range, "TAB-8")
        or (RISKS_A_FRIEND if is_good and target.foes else None)
        or why_not_see(battle, shooter, target, "TAB-8")
    )
    if reason or not is_good:
        return reason
    return why_not_shoot_past(battle, shooter, obstacles(battle, shooter, target))


def has_a_shot(battle: Battle, model: Model) -> bool:
    if abilities.why_not_shoot(battle, model):
        return False
    return any(not why_not_shoot_at(battle, model, e) for e in battle.troops(model.side.other))


def _explain(battle: Battle, side: Side, number: object) -> Reason:
    """Why a model is not listed as a shooter or a target."""
    model = next((m for m in battle.troops(side) if m.id == number), None)
    nothing = Reason(_("One of your archers must shoot, at an enemy in sight and range."), "TAB-8")
    return (model and abilities.why_not_shoot(battle, model)) or nothing


def shoot_action(battle: Battle, side: Side, able: list[int], do: Callable[..., None]) -> Action:
    who = one_model(battle, "model", _("Who shoots?"), map(battle.model, able))
    target = one_model(battle, "target", _("At whom?"), battle.troops(side.other))
    label, explain = pgettext("verb", "Shoot"), partial(_explain, battle, side)
    return action("shoot", label, do, who, target, icon="bow-arrow", explain=explain)


def _need_to_hit(battle: Battle, shooter: Model) -> int:
    return min(6, battle.profile(shooter).shoot + (shooter.moved > EPSILON))


def shot_odds(battle: Battle, shooter: Model, target: Model, things: int) -> list[Odds]:
    """The chance of each roll, and then of all of them together."""
    rolls = [roll_odds("hit", _need_to_hit(battle, shooter))]
    rolls += [roll_odds("in_the_way", IN_THE_WAY_NEEDS)] * things
    rolls.append(wound_odds(battle, bow_of(battle, shooter).strength, target))
    return [*rolls, odds(_("In all"), "", Fraction(prod(Fraction(one.chance) for one in rolls)))]


def shoot(play: Play, shooter: Model, target: Model, things: list[int]) -> None:
    shooter.has_shot = True
    play.emit(events.ShotFired(shooter.name, shooter.id, target.name, target.id))
    play.then(ToHit(shooter.side, shooter.id, target=target.id, things=things))


class Shot(ModelRoll, kw_only=True):
    target: int
    # Still to be passed, nearest first.
    things: list[int]

    def subjects(self, battle: Battle) -> list[int]:
        return [self.model, self.target]

    def _fly_on(self, play: Play, things: list[int]) -> None:
        if things:
            play.then(InTheWay(self.side, self.model, target=self.target, things=things))
        else:
            self._hit(play, play.world.model(self.target))

    def _hit(self, play: Play, victim: Model) -> None:
        shooter = play.world.model(self.model)
        strike(play, victim, bow_of(play.world, shooter).strength, 1, by=shooter)


class ToHit(Shot, tag="to_hit"):
    why = "hit"

    def odds(self, battle: Battle) -> list[Odds]:
        shooter, target = battle.model(self.model), battle.model(self.target)
        return [] if self.dice else shot_odds(battle, shooter, target, len(self.things))

    def target_number(self, battle: Battle) -> int:
        return _need_to_hit(battle, battle.model(self.model))

    def settle(self, play: Play, dice: list[int]) -> None:
        if self.rank(play.world, dice):
            self._fly_on(play, self.things)


class InTheWay(Shot, tag="in_the_way"):
    why = "in_the_way"
    needs = IN_THE_WAY_NEEDS

    def settle(self, play: Play, dice: list[int]) -> None:
        if self.rank(play.world, dice):
            self._fly_on(play, self.things[1:])
        elif victim := play.world.find(self.things[0]):
            play.emit(events.ShotStrayed(victim.name, victim.id))
            self._hit(play, victim)
        else:
            play.emit(events.ShotBlocked())


def volley_at(battle: Battle, archers: Iterable[Model], target: Model) -> list[Model]:
    """Those who can shoot at it with no friend in the way (TAB-44)."""

    def is_clear(archer: Model) -> bool:
        between = battle.remaining(obstacles(battle, archer, target))
        return all(model.side is not archer.side for model in between)

    return [one for one in archers if not why_not_shoot_at(battle, one, target) and is_clear(one)]


class Volley(Step, tag="volley"):
    """They shoot one after another. Once the target has fallen, the rest keep their shots."""

    archers: list[int]
    target: int

    def run(self, world: Battle, play: Play) -> None:
        archer, target = world.find(self.archers[0]), world.find(self.target)
        if archer and target and volley_at(world, [archer], target):
            shoot(play, archer, target, obstacles(world, archer, target))
        if target and self.archers[1:]:
            play.then(Volley(self.archers[1:], self.target))


class FindShooters(Step, tag="find_shooters"):
    """Finding who has a target is slow, so it is done once a shot and not once a view."""

    side: Side

    def run(self, world: Battle, play: Play) -> None:
        able = [m.id for m in world.troops(self.side) if has_a_shot(world, m)]
        play.then(Shooting(self.side, able))


class Shooting(SideStep, tag="shooting"):
    able: list[int]
    question_line = _("Shoot: tap a lit enemy.")
    waiting_line = _("{who} is shooting.")

    def asks(self, world: Battle) -> list[int]:
        return super().asks(world) if self.subjects(world) and world.troops(self.side.other) else []

    def subjects(self, battle: Battle) -> list[int]:
        return [number for number in self.able if battle.find(number)]

    def actions(self, world: Battle, seat: int) -> Iterable[Action]:
        finished = events.Finished(world.army(self.side).name, world.phase)
        yield action("done", _("Hold your fire"), lambda p: p.emit(finished), icon="check-mark")
        yield shoot_action(world, self.side, self.subjects(world), self._shoot)
        if len(self.subjects(world)) > 1:
            target = one_model(world, "target", _("At whom?"), world.troops(self.side.other))
            yield action("volley", _("All shoot at it"), self._volley, target, icon="bow-arrow")

    def _volley(self, play: Play, target: int) -> None:
        battle = play.world
        archers = volley_at(battle, battle.remaining(self.able), battle.model(target))
        insist(first_of(not archers and NO_VOLLEY))
        play.then(Volley([archer.id for archer in archers], target), FindShooters(self.side))

    def _shoot(self, play: Play, model: int, target: int) -> None:
        battle = play.world
        shooter, victim = battle.model(model), battle.model(target)
        insist(why_not_shoot_at(battle, shooter, victim))
        shoot(play, shooter, victim, obstacles(battle, shooter, victim))
        play.then(FindShooters(self.side))
