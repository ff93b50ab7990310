"""A shot, from taking aim to the wound (TAB-8, TAB-18)."""

from collections.abc import Iterable
from fractions import Fraction
from functools import partial

from tabletop.rules import abilities
from tabletop.rules.combat.wounds import strike, wound_odds
from tabletop.rules.field.sight import in_the_way, why_not_see
from tabletop.rules.geometry import EPSILON
from tabletop.rules.names import ROLLS, one_model
from tabletop.rules.odds import Odds, at_least, need_in_figures, odds
from tabletop.rules.rolls import Test
from tabletop.rules.setup import Bow, Side
from tabletop.rules.state import Battle, Model, Play, SideStep, Step
from waystation.engine.offers import Action, action
from waystation.engine.refusals import Reason, insist
from waystation.engine.text import Text, _, pgettext

IN_THE_WAY_NEEDS = 4
IN_THE_WAY_ODDS = odds(ROLLS["in_the_way"], "4+", at_least(IN_THE_WAY_NEEDS))
RISKS_A_FRIEND = Reason(_("Good never risks hitting a friend."), "TAB-8")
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
    if reason := abilities.why_not_shoot(battle, shooter):
        return reason
    furthest = abilities.range_against(battle, shooter, target, bow_of(battle, shooter).range)
    if battle.gap(shooter, target) > furthest + EPSILON:
        return abilities.too_far(battle, shooter, target, "TAB-8")
    if shooter.side is Side.GOOD and target.foes:
        return RISKS_A_FRIEND
    if reason := why_not_see(battle, shooter, target, "TAB-8"):
        return reason
    is_careful = shooter.side is Side.GOOD
    return (
        why_not_shoot_past(battle, shooter, obstacles(battle, shooter, target))
        if is_careful
        else None
    )


def explain_shot(battle: Battle, side: Side, number: object) -> Reason:
    """For a model that is not listed, as the shooter or as the target."""
    model = next((m for m in battle.troops(side) if m.id == number), None)
    nothing = Reason(_("One of your archers must shoot, at an enemy in sight and range."), "TAB-8")
    return (model and abilities.why_not_shoot(battle, model)) or nothing


def _need_to_hit(battle: Battle, shooter: Model) -> int:
    return min(6, battle.profile(shooter).shoot + (shooter.moved > EPSILON))


def shot_odds(battle: Battle, shooter: Model, target: Model, things: int) -> list[Odds]:
    """Each roll, and then all of them together."""
    need = _need_to_hit(battle, shooter)
    rolls = [
        odds(ROLLS["hit"], need_in_figures((need,)), at_least(need)),
        *[IN_THE_WAY_ODDS] * things,
    ]
    rolls.append(wound_odds(battle, bow_of(battle, shooter).strength, target))
    in_all = Fraction(1)
    for roll in rolls:
        in_all *= Fraction(roll.chance)
    return [*rolls, odds(_("In all"), "", in_all)]


def shoot(play: Play, shooter: Model, target: Model, things: list[int]) -> None:
    shooter.has_shot = True
    play.tell("shot", model=shooter.name, id=shooter.id, target=target.name, at=target.id)
    play.then(ToHit(shooter.side, shooter.id, target=target.id, things=things))


class Shot(Test, kw_only=True):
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
    def why(self, battle: Battle) -> str:
        return "hit"

    def odds(self, battle: Battle) -> list[Odds]:
        shooter, target = battle.model(self.model), battle.model(self.target)
        return [] if self.dice else shot_odds(battle, shooter, target, len(self.things))

    def chance(self, battle: Battle) -> Odds:
        return shot_odds(battle, battle.model(self.model), battle.model(self.target), 0)[0]

    def rank(self, battle: Battle, dice: list[int]) -> int:
        return dice[0] >= _need_to_hit(battle, battle.model(self.model))

    def settle(self, play: Play, dice: list[int]) -> None:
        if self.rank(play.world, dice):
            self._fly_on(play, self.things)


class InTheWay(Shot, tag="in_the_way"):
    def why(self, battle: Battle) -> str:
        return "in_the_way"

    def odds(self, battle: Battle) -> list[Odds]:
        return [] if self.dice else [IN_THE_WAY_ODDS]

    def chance(self, battle: Battle) -> Odds:
        return IN_THE_WAY_ODDS

    def rank(self, battle: Battle, dice: list[int]) -> int:
        return dice[0] >= IN_THE_WAY_NEEDS

    def settle(self, play: Play, dice: list[int]) -> None:
        if self.rank(play.world, dice):
            self._fly_on(play, self.things[1:])
        elif victim := play.world.find(self.things[0]):
            play.tell("strayed", model=victim.name, id=victim.id)
            self._hit(play, victim)
        else:
            play.tell("glanced")


class FindShooters(Step, tag="find_shooters"):
    """This is costly, so it is done once for each shot and not for each view."""

    side: Side

    def run(self, world: Battle, play: Play) -> None:
        enemies = world.troops(self.side.other)
        able = [
            model.id
            for model in world.troops(self.side)
            if not abilities.why_not_shoot(world, model)
            and any(not why_not_shoot_at(world, model, enemy) for enemy in enemies)
        ]
        play.then(Shooting(self.side, able))


class Shooting(SideStep, tag="shooting"):
    able: list[int]

    def asks(self, world: Battle) -> list[int]:
        return super().asks(world) if self.subjects(world) and world.troops(self.side.other) else []

    def subjects(self, battle: Battle) -> list[int]:
        return [number for number in self.able if battle.find(number)]

    def actions(self, world: Battle, seat: int) -> Iterable[Action]:
        yield action("done", _("Hold your fire"), lambda _play: None, icon="check-mark")
        yield action(
            "shoot",
            pgettext("verb", "Shoot"),
            self._shoot,
            one_model(world, "model", _("Who shoots?"), map(world.model, self.subjects(world))),
            one_model(world, "target", _("At whom?"), world.troops(self.side.other)),
            icon="bow-arrow",
            explain=partial(explain_shot, world, self.side),
        )

    def _shoot(self, play: Play, model: int, target: int) -> None:
        battle = play.world
        shooter, victim = battle.model(model), battle.model(target)
        insist(why_not_shoot_at(battle, shooter, victim))
        shoot(play, shooter, victim, obstacles(battle, shooter, victim))
        play.then(FindShooters(self.side))

    def question(self, world: Battle, seat: int) -> Text:
        return _("Shoot: tap a lit enemy.")

    def waiting(self, world: Battle, viewer: int) -> Text:
        return _("{who} is shooting.", who=world.army(self.side).name)
