"""Throwing a friend, and catching one (TAB-21 to TAB-25)."""

from collections.abc import Iterable
from fractions import Fraction
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from tabletop.rules import abilities, events
from tabletop.rules.combat.wounds import knock_down, strike, wound_odds
from tabletop.rules.constants import CATCH_NEEDS, IMPACT_STRENGTH
from tabletop.rules.field.move_space import MoveSpace
from tabletop.rules.field.sight import top_of
from tabletop.rules.geometry import EPSILON, Point, ray_at
from tabletop.rules.names import ROLLS, name_of, one_model, to_wound
from tabletop.rules.odds import Odds, need_in_figures, odds
from tabletop.rules.rolls import ModelRoll
from tabletop.rules.setup import Ground
from tabletop.rules.state import TOUCH, Battle, Model, Play, SideStep
from waystation.engine.offers import Action, action
from waystation.engine.refusals import Reason, first_of
from waystation.engine.text import Text, _

NOT_IN_CONTACT = Reason(_("A thrower picks up a friend whose base touches its own."), "TAB-21")


class Landing(Struct):
    at: Point
    hit: int | None = None


def why_not_pick_up(battle: Battle, thrower: Model, thrown: Model) -> Reason | None:
    is_in_reach = thrown.side is thrower.side and thrown is not thrower
    is_in_reach &= battle.setup.refereed or battle.gap(thrower, thrown) <= TOUCH
    return first_of(
        abilities.why_not_throw(battle, thrower),
        not is_in_reach and NOT_IN_CONTACT,
        abilities.why_not_be_thrown(battle, thrown),
    )


def throwable(battle: Battle, thrower: Model) -> list[Model]:
    return [m for m in battle.troops(thrower.side) if not why_not_pick_up(battle, thrower, m)]


def landing(battle: Battle, thrower: Model, thrown: Model, angle: float, die: int) -> Landing:
    """Where the throw ends. Only terrain that is higher than the thrower stops it."""
    space, ray = MoveSpace(battle, thrown, keeps_away=False), ray_at(thrower.at, angle)
    start = battle.radius(thrower) + space.radius
    length = min(start + battle.profile(thrower).strength + die, space.to_the_edge(ray))
    head = top_of(battle, thrower, thrower.at)
    for piece in space.solids:
        is_higher = piece.kind is not Ground.GAP and piece.height > head
        if is_higher and (span := piece.span(ray, space.radius)) and span[0] + span[1] > 0:
            length = min(length, span[0])
    hit = None
    for other in battle.models:
        span = ray.through_disc(*other.at, space.radius + battle.radius(other))
        is_in_the_way = span and span[0] + span[1] > 0 and span[0] <= length + EPSILON
        if span and is_in_the_way and other not in (thrower, thrown):
            length, hit = span[0], other.id
    stop = space.last_stop(ray, length - 3 * TOUCH * (hit is not None), least=start)
    return Landing(thrown.at if stop is None else ray.at(stop), hit)


def throw(play: Play, thrower: Model, thrown: Model, angle: float = 0.0) -> None:
    for model in (thrower, thrown):
        model.stopped = model.winded = True
    thrown.unseen = False
    play.emit(events.PickedUp(thrower.name, thrower.id, thrown.name))
    play.then(Distance(thrower.side, thrower.id, thrown=thrown.id, angle=angle))


class Distance(ModelRoll, tag="distance", kw_only=True):
    thrown: int
    angle: float
    why = "distance"

    def subjects(self, battle: Battle) -> list[int]:
        return [self.model, self.thrown]

    def chance(self, battle: Battle) -> Odds:
        strength = battle.profile(battle.model(self.model)).strength
        return odds(ROLLS["distance"], f"{strength + 1}–{strength + 6}″", Fraction(1))

    def need_shown(self, battle: Battle, dice: list[int]) -> str:
        return f"{battle.profile(battle.model(self.model)).strength + dice[0]}″"

    def _landing(self, battle: Battle, die: int) -> Landing:
        return landing(battle, battle.model(self.model), battle.model(self.thrown), self.angle, die)

    def rank(self, battle: Battle, dice: list[int]) -> int:
        """In a battle, a further inch is worth Might only if the flight then ends on a model."""
        if battle.setup.refereed:
            return dice[0]
        return 1 + (self._landing(battle, dice[0]).hit is not None)

    def might_hint(self, battle: Battle, dice: list[int]) -> Text:
        return _("It flies {n}″.", n=battle.profile(battle.model(self.model)).strength + dice[0])

    def settle(self, play: Play, dice: list[int]) -> None:
        battle, thrown = play.world, play.world.model(self.thrown)
        thrower = battle.model(self.model)
        inches, path = battle.profile(thrower).strength + dice[0], []
        if battle.setup.refereed:
            play.then(WhatItHit(self.side, self.thrown, self.model, inches))
        else:
            ended = self._landing(battle, dice[0])
            path = [thrower.at, ended.at]
            battle.place(thrown, ended.at)
            play.then(Impact(self.side, self.thrown, ended.hit))
        play.emit(events.Thrown(thrown.name, thrown.id, inches, path))


class WhatItHit(SideStep, tag="what_it_hit"):
    thrown: int
    thrower: int
    inches: int

    def asks(self, world: Battle) -> list[int]:
        return super().asks(world) if world.find(self.thrown) else []

    def actions(self, world: Battle, seat: int) -> Iterable[Action]:
        def lands(play: Play, hit: int | None = None) -> None:
            play.then(Impact(self.side, self.thrown, hit))

        yield action("lands", _("It hits no model"), lands)
        if others := [m for m in world.models if m.id not in (self.thrown, self.thrower)]:
            which = one_model(world, "hit", _("Which?"), others)
            yield action("hits", _("It hits a model"), lands, which)

    def subjects(self, battle: Battle) -> list[int]:
        return [self.thrown]

    def question(self, world: Battle, seat: int) -> Text:
        return _("It flies {n}″, or to the first model, higher terrain or the edge.", n=self.inches)

    def waiting(self, world: Battle, viewer: int) -> Text:
        name = name_of(world, world.model(self.thrown))
        return _("{model} is flying {n}″!", model=name, n=self.inches)


def _catches(battle: Battle, catcher: Model, natural: int, raised: int) -> bool:
    total = raised + battle.profile(catcher).courage
    return {
        "six_or_more": total >= CATCH_NEEDS,
        "exactly_six": total == CATCH_NEEDS,
        "natural_six": natural == CATCH_NEEDS,
    }[battle.setup.settings.catch_needs]


def catch_odds(battle: Battle, catcher: Model) -> Odds | None:
    """None for a model that cannot catch, whatever it rolls."""
    faces = [face for face in range(1, 7) if _catches(battle, catcher, face, face)]
    if not faces or catcher.prone or not abilities.can_catch(battle, catcher):
        return None
    return odds(ROLLS["catch"], f"{faces[0]}{'+' * (len(faces) > 1)}", Fraction(len(faces), 6))


def _crash(play: Play, thrown: int, hit: int | None) -> None:
    if not (missile := play.world.find(thrown)):
        return
    if struck := play.world.find(hit or 0):
        play.emit(events.Crashed(missile.name, thrown, struck.name))
    else:
        play.emit(events.Landed(missile.name, thrown))
    for model in filter(None, (missile, struck)):
        knock_down(play, model)
        strike(play, model, IMPACT_STRENGTH, 1 if struck else 2)


class Impact(SideStep, tag="impact"):
    thrown: int
    hit: int | None

    def _catcher(self, battle: Battle) -> Model | None:
        model = battle.find(self.hit or 0)
        return model if model and battle.find(self.thrown) and catch_odds(battle, model) else None

    def asks(self, world: Battle) -> list[int]:
        catcher = self._catcher(world)
        return [world.seat_of(catcher.side)] if catcher else []

    def actions(self, world: Battle, seat: int) -> Iterable[Action]:
        catcher = world.model(self.hit or 0)
        hint = _("Neither is hurt, but the catcher may not shoot or start a fight in this round.")
        label, do = _("Try to catch"), partial(self._catch, catcher=catcher)
        yield action("catch", label, do, args={"model": catcher.id}, icon="open-palm", hint=hint)
        yield action("let_fall", _("Take the hit"), lambda play: self.run(play.world, play))

    def _catch(self, play: Play, catcher: Model) -> None:
        play.then(CatchAThrow(catcher.side, catcher.id, thrown=self.thrown))

    def run(self, world: Battle, play: Play) -> None:
        _crash(play, self.thrown, self.hit)

    def odds(self, battle: Battle) -> list[Odds]:
        return [chance for chance in [catch_odds(battle, battle.model(self.hit or 0))] if chance]

    def subjects(self, battle: Battle) -> list[int]:
        return [self.thrown, self.hit or 0]

    def question(self, world: Battle, seat: int) -> Text:
        thrown, catcher = (name_of(world, world.model(number)) for number in self.subjects(world))
        return _("{thrown} comes flying at {catcher}!", thrown=thrown, catcher=catcher)

    def waiting(self, world: Battle, viewer: int) -> Text:
        return self.question(world, viewer)


class CatchAThrow(ModelRoll, tag="catch_a_throw", kw_only=True):
    thrown: int
    why = "catch"

    def subjects(self, battle: Battle) -> list[int]:
        return [self.model, self.thrown]

    def chance(self, battle: Battle) -> Odds:
        impossible = odds(ROLLS["catch"], "–", Fraction(0))
        return catch_odds(battle, battle.model(self.model)) or impossible

    def rank(self, battle: Battle, dice: list[int]) -> int:
        return _catches(battle, battle.model(self.model), self.dice[0], dice[0])

    def cancel(self, play: Play) -> None:
        _crash(play, self.thrown, self.model)

    def settle(self, play: Play, dice: list[int]) -> None:
        catcher, thrown = play.world.model(self.model), play.world.model(self.thrown)
        if self.rank(play.world, dice):
            catcher.laden, thrown.prone = True, False
            play.emit(events.Caught(catcher.name, catcher.id, thrown.name))
        else:
            _crash(play, self.thrown, self.model)


def flight_odds(battle: Battle, thrown: Model, landings: list[Landing]) -> list[Odds]:
    """What it may hit, and what that does. `landings` are for each face of the die."""
    shown = []
    for hit in dict.fromkeys(one.hit for one in landings if one.hit):
        model, faces = battle.model(hit), [n for n, one in enumerate(landings, 1) if one.hit == hit]
        name, need = name_of(battle, model), "" if len(faces) == 6 else need_in_figures((faces[0],))
        shown.append(odds(_("It hits {model}", model=name), need, Fraction(len(faces), 6)))
        if catch := catch_odds(battle, model):
            shown.append(replace(catch, label=_("{model} catches it", model=name)))
        label = to_wound(battle.setup, model.name)
        shown.append(wound_odds(battle, IMPACT_STRENGTH, model, label=label))
    label = _("To wound {model}, for each hit", model=name_of(battle, thrown))
    return [*shown, wound_odds(battle, IMPACT_STRENGTH, thrown, label=label)]
