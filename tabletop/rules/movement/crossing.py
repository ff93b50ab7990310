"""Jumping, climbing and falling, with Help up and Catch (TAB-5, TAB-6, TAB-26, TAB-27)."""

from collections.abc import Iterable
from functools import partial
from math import dist, floor

from tabletop.rules import abilities
from tabletop.rules.combat.wounds import knock_down, strike
from tabletop.rules.field.paths import Crossing
from tabletop.rules.geometry import EPSILON, Point
from tabletop.rules.names import ROLLS, name_of
from tabletop.rules.odds import Odds, at_least, odds
from tabletop.rules.rolls import Test
from tabletop.rules.state import Battle, Model, Play, SideStep
from waystation.engine.offers import Action, action
from waystation.engine.text import Text, _

# A base can seldom touch a wall and another base at once, so this much is "next to" (TAB-37).
NEXT_TO = 0.25
FALL_STRENGTH = 3
FALL_CATCH_NEEDS = 5
FALL_CATCH_ODDS = odds(ROLLS["catch"], "5+", at_least(FALL_CATCH_NEEDS))


def crossing_odds(crossing: Crossing) -> Odds:
    return odds(ROLLS[crossing.feat], "2+", at_least(2))


def _friends_by(battle: Battle, model: Model, places: Iterable[Point]) -> list[Model]:
    """A referee cannot see who is near, so any friend may be."""
    friends = [friend for friend in battle.troops(model.side) if friend is not model]
    if battle.setup.refereed:
        return friends
    reach, spots = battle.radius(model) + NEXT_TO + EPSILON, list(places)
    return [
        f for f in friends if any(dist(spot, f.at) <= reach + battle.radius(f) for spot in spots)
    ]


def helpers_for(battle: Battle, model: Model, crossing: Crossing, *places: Point) -> list[Model]:
    if crossing.feat != "climb" and not crossing.upward:
        return []
    return [f for f in _friends_by(battle, model, places) if abilities.can_help_up(battle, f)]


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
    play.tell(
        "goes_on" if goes_on else "crossed", model=model.name, id=model.id, path=[start, model.at]
    )


class HelpUp(SideStep, tag="help_up"):
    model: int
    crossing: Crossing
    helpers: list[int]

    def _helpers(self, battle: Battle) -> list[Model]:
        found = map(battle.find, self.helpers if battle.find(self.model) else ())
        return [helper for helper in found if helper and abilities.can_help_up(battle, helper)]

    def asks(self, world: Battle) -> list[int]:
        return super().asks(world) if self._helpers(world) else []

    def actions(self, world: Battle, seat: int) -> Iterable[Action]:
        yield action("go_alone", _("Roll without help"), lambda play: self.run(play.world, play))
        hint = _("It gives up its own move, and the roll counts as a 6.")
        if world.setup.refereed:
            hint = _("It must be next to the climber, and gives up its own move. The roll is a 6.")
        for helper in self._helpers(world):
            yield action(
                "help_up",
                _("{model} helps", model=name_of(world, helper)),
                partial(self._help, helper=helper),
                args={"model": helper.id},
                icon="shaking-hands",
                hint=hint,
            )

    def _help(self, play: Play, helper: Model) -> None:
        model, helper.stopped = play.world.model(self.model), True
        play.tell("helped_up", model=helper.name, id=helper.id, target=model.name)
        _get_across(play, model, self.crossing, goes_on=True)

    def run(self, world: Battle, play: Play) -> None:
        play.then(Cross(self.side, self.model, crossing=self.crossing))

    def odds(self, battle: Battle) -> list[Odds]:
        return [crossing_odds(self.crossing)]

    def subjects(self, battle: Battle) -> list[int]:
        return [self.model, *self.helpers]

    def question(self, world: Battle, seat: int) -> Text:
        return _("Is {model} helped up?", model=name_of(world, world.model(self.model)))

    def waiting(self, world: Battle, viewer: int) -> Text:
        return _("{model} may be helped up.", model=name_of(world, world.model(self.model)))


class Cross(Test, tag="cross", kw_only=True):
    crossing: Crossing

    def why(self, battle: Battle) -> str:
        return self.crossing.feat

    def chance(self, battle: Battle) -> Odds:
        return crossing_odds(self.crossing)

    def rank(self, battle: Battle, dice: list[int]) -> int:
        has_more = (
            abilities.move_left(battle, battle.model(self.model)) > self.crossing.cost + EPSILON
        )
        return (dice[0] > 1) + (dice[0] == 6 and has_more)

    def might_hint(self, battle: Battle, dice: list[int]) -> Text:
        return _("It gets across, and may go on.") if dice[0] == 6 else _("It gets across.")

    def settle(self, play: Play, dice: list[int]) -> None:
        battle, model, crossing = play.world, play.world.model(self.model), self.crossing
        if dice[0] > 1:
            _get_across(play, model, crossing, goes_on=dice[0] == 6)
            return
        model.stopped = True
        if crossing.feat == "jump":
            play.tell("balked", model=model.name, id=model.id)
            return
        if crossing.feat == "climb" and not crossing.upward and not battle.setup.refereed:
            battle.place(model, crossing.beyond)
        fall(play, model, crossing.height)


def fall(play: Play, model: Model, height: float) -> None:
    """The model is already where it lands."""
    battle = play.world
    play.tell("fell", model=model.name, id=model.id, height=height)
    near = [] if abilities.is_hindered(model) else _friends_by(battle, model, [model.at])
    catchers = [
        f.id for f in near if abilities.can_catch(battle, f) and not abilities.is_hindered(f)
    ]
    play.then(Fall(model.side, model.id, height, catchers))


class Fall(SideStep, tag="fall"):
    """Each catcher tries in turn. In a battle that costs nothing, so nobody is asked."""

    model: int
    height: float
    catchers: list[int]

    def _catchers(self, battle: Battle) -> list[Model]:
        return [
            one for one in map(battle.find, self.catchers if battle.find(self.model) else ()) if one
        ]

    def asks(self, world: Battle) -> list[int]:
        return super().asks(world) if world.setup.refereed and self._catchers(world) else []

    def actions(self, world: Battle, seat: int) -> Iterable[Action]:
        yield action("let_fall", _("Nobody"), self._land)
        for catcher in self._catchers(world):
            try_it = partial(self._try, catcher=catcher)
            yield action(
                "catch",
                name_of(world, catcher),
                try_it,
                args={"model": catcher.id},
                icon="open-palm",
            )

    def _try(self, play: Play, catcher: Model) -> None:
        others = [number for number in self.catchers if number != catcher.id]
        play.then(
            CatchAFall(self.side, catcher.id, fall=Fall(self.side, self.model, self.height, others))
        )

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
        return [FALL_CATCH_ODDS]

    def subjects(self, battle: Battle) -> list[int]:
        return [self.model]

    def question(self, world: Battle, seat: int) -> Text:
        return _("Who is unengaged, and in contact with it where it lands?")

    def waiting(self, world: Battle, viewer: int) -> Text:
        return _("{model} is falling!", model=name_of(world, world.model(self.model)))


class CatchAFall(Test, tag="catch_a_fall", kw_only=True):
    fall: Fall

    def why(self, battle: Battle) -> str:
        return "catch"

    def chance(self, battle: Battle) -> Odds:
        return FALL_CATCH_ODDS

    def rank(self, battle: Battle, dice: list[int]) -> int:
        return dice[0] >= FALL_CATCH_NEEDS

    def cancel(self, play: Play) -> None:
        play.then(self.fall)

    def settle(self, play: Play, dice: list[int]) -> None:
        if self.rank(play.world, dice) and (faller := play.world.find(self.fall.model)):
            play.tell(
                "caught", model=play.world.model(self.model).name, id=self.model, target=faller.name
            )
        else:
            play.then(self.fall)
