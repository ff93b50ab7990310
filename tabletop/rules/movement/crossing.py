"""Jumping, climbing and falling, with Help up and Catch (TAB-5, TAB-6, TAB-26, TAB-27)."""

from collections.abc import Iterable, Iterator
from functools import partial
from math import dist, floor

from tabletop.rules import abilities, events
from tabletop.rules.combat.wounds import knock_down, strike
from tabletop.rules.constants import CROSSING_NEEDS, FALL_CATCH_NEEDS, FALL_STRENGTH, NEXT_TO
from tabletop.rules.field.paths import Crossing
from tabletop.rules.geometry import EPSILON, Point
from tabletop.rules.names import name_of
from tabletop.rules.odds import Odds
from tabletop.rules.rolls import ModelRoll, ModelStep, roll_odds
from tabletop.rules.state import Battle, Model, Play, RollKind
from waystation.engine.offers import Action, action
from waystation.engine.text import Text, _


def crossing_odds(crossing: Crossing) -> Odds:
    return roll_odds(crossing.feat, CROSSING_NEEDS)


def _friends_by(battle: Battle, model: Model, *places: Point) -> Iterator[Model]:
    """A referee cannot see who is near, so then any friend may be."""
    for friend in battle.troops(model.side):
        reach = battle.radius(model) + NEXT_TO + EPSILON + battle.radius(friend)
        is_near = battle.setup.refereed or any(dist(p, friend.at) <= reach for p in places)
        if is_near and friend is not model:
            yield friend


def helpers_for(battle: Battle, model: Model, crossing: Crossing, *places: Point) -> list[Model]:
    if crossing.feat != "climb" and not crossing.upward:
        return []
    return [f for f in _friends_by(battle, model, *places) if abilities.can_help_up(battle, f)]


def attempt(play: Play, model: Model, crossing: Crossing, start: Point) -> None:
    """The model stands at the obstacle's foot, and began this part of its move at `start`."""
    helpers = helpers_for(play.world, model, crossing, start, model.at)
    play.then(HelpUp(model.side, model.id, crossing, [helper.id for helper in helpers]))


def _get_across(play: Play, model: Model, crossing: Crossing, goes_on: bool) -> None:
    battle, start = play.world, model.at
    if not battle.setup.refereed:
        battle.place(model, crossing.beyond)
    model.moved += crossing.cost
    model.stopped = not goes_on
    event = events.CrossedAndGoesOn if goes_on else events.Crossed
    play.emit(event(model.name, model.id, [start, model.at]))


class HelpUp(ModelStep, tag="help_up"):
    crossing: Crossing
    helpers: list[int]
    waiting_line = _("{model} may be helped up.")
    question_line = _("Is {model} helped up?")

    def _helpers(self, battle: Battle) -> list[Model]:
        found = battle.remaining(self.helpers) if battle.find(self.model) else []
        return [helper for helper in found if abilities.can_help_up(battle, helper)]

    def asks(self, world: Battle) -> list[int]:
        return super().asks(world) if self._helpers(world) else []

    def actions(self, world: Battle, seat: int) -> Iterable[Action]:
        yield action("go_alone", _("Roll without help"), lambda play: self.run(play.world, play))
        hint = _("It gives up its own move, and the roll counts as a 6.")
        if world.setup.refereed:
            hint = _("It must be next to the climber, and gives up its own move. The roll is a 6.")
        for helper in self._helpers(world):
            label = _("{model} helps", model=name_of(world, helper))
            do = partial(self._help, helper=helper)
            yield action(
                "help_up", label, do, args={"model": helper.id}, icon="shaking-hands", hint=hint
            )

    def _help(self, play: Play, helper: Model) -> None:
        model, helper.stopped = play.world.model(self.model), True
        play.emit(events.HelpedUp(helper.name, helper.id, model.name))
        _get_across(play, model, self.crossing, goes_on=True)

    def run(self, world: Battle, play: Play) -> None:
        play.then(Cross(self.side, self.model, crossing=self.crossing))

    def odds(self, battle: Battle) -> list[Odds]:
        return [crossing_odds(self.crossing)]

    def subjects(self, battle: Battle) -> list[int]:
        return [self.model, *self.helpers]


class Cross(ModelRoll, tag="cross", kw_only=True):
    crossing: Crossing

    needs = CROSSING_NEEDS

    @property
    def why(self) -> RollKind:
        return self.crossing.feat

    def rank(self, battle: Battle, dice: list[int]) -> int:
        has_more = (
            abilities.move_left(battle, battle.model(self.model)) > self.crossing.cost + EPSILON
        )
        return (dice[0] >= CROSSING_NEEDS) + (dice[0] == 6 and has_more)

    def might_hint(self, battle: Battle, dice: list[int]) -> Text:
        return _("It gets across, and may go on.") if dice[0] == 6 else _("It gets across.")

    def settle(self, play: Play, dice: list[int]) -> None:
        battle, model, crossing = play.world, play.world.model(self.model), self.crossing
        if dice[0] >= CROSSING_NEEDS:
            _get_across(play, model, crossing, goes_on=dice[0] == 6)
            return
        model.stopped = True
        if crossing.feat == "jump":
            play.emit(events.JumpFailed(model.name, model.id))
            return
        if crossing.feat == "climb" and not crossing.upward and not battle.setup.refereed:
            battle.place(model, crossing.beyond)
        fall(play, model, crossing.height)


def fall(play: Play, model: Model, height: float) -> None:
    """Begin a fall. The model has been placed where it lands."""
    battle = play.world
    play.emit(events.Fell(model.name, model.id, height))
    near = () if abilities.is_hindered(model) else _friends_by(battle, model, model.at)
    able = [f.id for f in near if abilities.can_catch(battle, f) and not abilities.is_hindered(f)]
    play.then(Fall(model.side, model.id, height, able))


class Fall(ModelStep, tag="fall"):
    """Each catcher tries in turn. That costs nothing, so only a referee asks who tries."""

    height: float
    catchers: list[int]
    question_line = _("Who is unengaged, and in contact with it where it lands?")
    waiting_line = _("{model} is falling!")

    def _catchers(self, battle: Battle) -> list[Model]:
        return battle.remaining(self.catchers) if battle.find(self.model) else []

    def asks(self, world: Battle) -> list[int]:
        return super().asks(world) if world.setup.refereed and self._catchers(world) else []

    def actions(self, world: Battle, seat: int) -> Iterable[Action]:
        yield action("let_fall", _("Nobody"), self._land)
        for catcher in self._catchers(world):
            name, do = name_of(world, catcher), partial(self._try, catcher=catcher)
            yield action("catch", name, do, args={"model": catcher.id}, icon="open-palm")

    def _try(self, play: Play, catcher: Model) -> None:
        others = [number for number in self.catchers if number != catcher.id]
        rest = Fall(self.side, self.model, self.height, others)
        play.then(CatchAFall(self.side, catcher.id, fall=rest))

    def _land(self, play: Play) -> None:
        if model := play.world.find(self.model):
            knock_down(play, model)
            if (beyond := self.height - play.world.profile(model).height) > EPSILON:
                strike(play, model, FALL_STRENGTH, 1 + floor(beyond + EPSILON))

    def run(self, world: Battle, play: Play) -> None:
        if catchers := self._catchers(world):
            self._try(play, catchers[0])
        else:
            self._land(play)

    def odds(self, battle: Battle) -> list[Odds]:
        return [roll_odds("catch", FALL_CATCH_NEEDS)]


class CatchAFall(ModelRoll, tag="catch_a_fall", kw_only=True):
    fall: Fall
    why = "catch"
    needs = FALL_CATCH_NEEDS

    def cancel(self, play: Play) -> None:
        play.then(self.fall)

    def settle(self, play: Play, dice: list[int]) -> None:
        if self.rank(play.world, dice) and (faller := play.world.find(self.fall.model)):
            play.emit(events.Caught(play.world.model(self.model).name, self.model, faller.name))
        else:
            play.then(self.fall)
