"""One side's move phase in a battle (TAB-4, TAB-7, TAB-21, TAB-33, TAB-43)."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import pairwise
from math import dist
from typing import ClassVar

from msgspec.structs import replace

from tabletop.rules import abilities, events
from tabletop.rules.combat import assassination, magic
from tabletop.rules.constants import LAST_STEP
from tabletop.rules.field.group_moves import group_route, nearest_first
from tabletop.rules.field.paths import Route, trace
from tabletop.rules.field.sight import stays_unseen
from tabletop.rules.geometry import EPSILON, Point, bearing
from tabletop.rules.movement import crossing, throwing
from tabletop.rules.names import effect_of, field_point, model_options, one_model
from tabletop.rules.setup import Side, Special, Spell
from tabletop.rules.state import Army, Battle, Model, Play, SideStep, Step
from waystation.engine import offers
from waystation.engine.matches import ask_again_after
from waystation.engine.offers import Action, Number, OneOf, Option, Param, SomeOf, action
from waystation.engine.refusals import Reason, Refusal, first_of, insist
from waystation.engine.text import Text, _, content, ngettext, pgettext

NOT_A_CHARGE = Reason(_("An assassin’s path must end in contact with its victim."), "TAB-33")
NO_SUCH_TARGET = Reason(_("There is no such model on the field."), "TAB-12")
NO_ROOM = Reason(_("None of them can get any nearer."), "TAB-4")
CRAWLED = Reason(_("It may crawl or stand up, but not both in one round."), "TAB-7")
NO_DIRECTION = Reason(_("Aim away from the thrower."), "TAB-21")


def path_param(battle: Battle) -> offers.Path:
    field = battle.setup.scenario
    return offers.Path("path", _("Which way?"), field.width, field.height)


def route_of(battle: Battle, model: Model, path: list[Point]) -> Route:
    route = trace(battle, model, path)
    if isinstance(route, Reason):
        raise Refusal.because(route)
    return route


def keeps_hidden(battle: Battle, model: Model, route: Route) -> bool:
    points = [*route.points, *([route.crossing.beyond] if route.crossing else [])]
    return model.unseen and all(stays_unseen(battle, model, *leg) for leg in pairwise(points))


def why_not_assassinate(battle: Battle, model: Model, route: Route) -> Reason | None:
    if not route.charged:
        return NOT_A_CHARGE
    if not model.unseen:
        return assassination.SEEN
    return None if keeps_hidden(battle, model, route) else assassination.WOULD_BE_SEEN


def walk(play: Play, model: Model, route: Route, follows: bool = False) -> None:
    """`follows` is set if the same order has moved another model already."""
    battle, start = play.world, model.at
    model.unseen = keeps_hidden(battle, model, route)
    model.origin = model.origin or start
    model.moved += route.cost
    model.crawled |= model.prone and route.cost > EPSILON
    battle.place(model, route.points[-1], charging=bool(route.charged))
    battle.last_ordered = model.id
    if route.charged:
        model.stopped = True
        play.emit(events.Charged(model.name, model.id, route.charged[0].name, route.points))
    elif route.cost > EPSILON:
        play.emit(events.Moved(model.name, model.id, route.points, follows))
    if route.crossing:
        crossing.attempt(play, model, route.crossing, start)


def stand_up(play: Play, model: Model) -> None:
    model.prone = False
    model.moved += play.world.profile(model).move / 2
    play.emit(events.StoodUp(model.name, model.id))


def _advance_one(play: Play, models: list[int], to: Point, follows: bool = False) -> bool:
    """Move the first that can. The rest wait, since it may have to roll for an obstacle."""
    for nth, model in enumerate(map(play.world.find, models), 1):
        if model and (route := group_route(play.world, model, to)):
            walk(play, model, route, follows)
            play.then(Advancing(models[nth:], to))
            return True
    return False


class Advancing(Step, tag="advancing"):
    models: list[int]
    to: Point

    def run(self, world: Battle, play: Play) -> None:
        _advance_one(play, self.models, self.to, follows=True)


def advance(play: Play, models: list[int], to: Point) -> None:
    has_moved = _advance_one(play, nearest_first(play.world, models, to), to)
    insist(first_of(not has_moved and NO_ROOM))


def _move(play: Play, model: int, path: list[Point]) -> None:
    mover = play.world.model(model)
    walk(play, mover, route_of(play.world, mover, path))


def _assassinate(play: Play, model: int, path: list[Point]) -> None:
    assassin = play.world.model(model)
    route = route_of(play.world, assassin, path)
    insist(why_not_assassinate(play.world, assassin, route))
    walk(play, assassin, route)
    assassination.stab(play, assassin, route.charged[0])


def _throw(play: Play, thrower: Model, thrown: int, towards: Point) -> None:
    friend = play.world.model(thrown)
    insist(first_of(dist(thrower.at, towards) < EPSILON and NO_DIRECTION))
    throwing.throw(play, thrower, friend, bearing(thrower.at, towards))


def _cast(play: Play, caster: Model, nth: int, target: int, will: int) -> None:
    battle, victim = play.world, play.world.model(target)
    insist(magic.why_not_cast_on(battle, caster, battle.profile(caster).spells[nth], victim))
    magic.cast(play, caster, nth, victim, will)


def spell_actions(battle: Battle, caster: Model, cast: Callable[..., None]) -> Iterable[Action]:
    def explain(spell: Spell, number: object) -> Reason:
        target = next((model for model in battle.models if model.id == number), None)
        return (target and magic.why_not_target(battle, caster, spell, target)) or NO_SUCH_TARGET

    for nth, spell in enumerate(battle.profile(caster).spells):
        targets = [m for m in battle.models if not magic.why_not_target(battle, caster, spell, m)]
        nobody = Reason(_("There is nobody to cast it on."), "TAB-38")
        yield action(
            "cast",
            content(spell.name),
            partial(cast, caster=caster, nth=nth),
            one_model(battle, "target", _("On whom?"), targets),
            Number("will", _("Will points"), 1, caster.will, default=1, rule="TAB-12"),
            args={"model": caster.id, "spell": nth},
            icon="magic-swirl",
            hint=effect_of(spell.does, spell.strength),
            why_not=abilities.why_not_cast(battle, caster) or (None if targets else nobody),
            explain=partial(explain, spell),
        )


def stand_action(battle: Battle, model: Model) -> Action:
    too_late = Reason(_("Standing up takes half its Move, and it must be free to move."), "TAB-7")
    do, reason = partial(stand_up, model=model), CRAWLED if model.crawled else too_late
    why = None if abilities.can_stand_up(battle, model) else reason
    return action("stand", _("Stand up"), do, args={"model": model.id}, icon="upgrade", why_not=why)


def throw_actions(
    battle: Battle, thrower: Model, do: Callable[..., None], *more: Param
) -> Iterable[Action]:
    def explain(number: object) -> Reason:
        friend = next((model for model in battle.models if model.id == number), thrower)
        return throwing.why_not_pick_up(battle, thrower, friend) or throwing.NOT_IN_CONTACT

    if battle.setup.settings.throw and battle.has(thrower, Special.THROW):
        friends = throwing.throwable(battle, thrower)
        nobody = None if friends else throwing.NOT_IN_CONTACT
        yield action(
            "throw",
            pgettext("hurl a friend", "Throw"),
            partial(do, thrower=thrower),
            one_model(battle, "thrown", _("Whom?"), friends),
            *more,
            args={"model": thrower.id},
            icon="throwing-ball",
            why_not=abilities.why_not_throw(battle, thrower) or nobody,
            explain=None if battle.setup.refereed else explain,
        )


def _free_to_act(battle: Battle, side: Side) -> list[Model]:
    return [model for model in battle.troops(side) if not (model.foes or model.held)]


def _has_an_order_left(battle: Battle, model: Model) -> bool:
    """A model that can throw can move too."""
    return (
        abilities.move_left(battle, model) >= LAST_STEP
        or abilities.can_stand_up(battle, model)
        or any(
            not magic.why_not_cast_on(battle, model, spell, target)
            for spell in battle.profile(model).spells
            for target in battle.models
        )
    )


def _by_hand_action(army: Army) -> Action:
    def switch(_play: Play) -> None:
        army.by_hand = not army.by_hand

    if army.by_hand:
        hint = _("You turn your models once both sides have moved.")
    else:
        hint = _("Otherwise all will face the nearest enemy.")
    args: dict[str, int | str] = {"on": int(not army.by_hand)}
    return action("turn_by_hand", _("Turn by hand"), switch, args=args, hint=hint, free=True)


class OrdersStep(SideStep):
    """A question that comes back after each order, until the side is done."""

    done_label: ClassVar[Text] = _("End my move")

    def orders(self, battle: Battle) -> Iterable[Action]:
        return ()

    def warning(self, battle: Battle) -> Text | None:
        """What the side would give up by ending now."""
        return None

    def _finish(self, play: Play) -> None:
        play.emit(events.Finished(play.world.army(self.side).name, play.world.phase))

    def actions(self, world: Battle, seat: int) -> Iterable[Action]:
        warning = self.warning(world)
        yield action("done", self.done_label, self._finish, icon="check-mark", confirm=warning)
        for order in self.orders(world):
            yield ask_again_after(order, type(self)(self.side))


class Moving(OrdersStep, tag="moving"):
    question_line = _("Move: tap a model, then where it goes.")
    waiting_line = pgettext("moving models", "{who} is moving.")

    def asks(self, world: Battle) -> list[int]:
        """The move ends by itself when no order is left to give (TAB-43)."""
        free = _free_to_act(world, self.side)
        is_asked = free and (
            world.army(self.side).by_hand
            or any(_has_an_order_left(world, model) for model in free)
            or self._ending_prevents_undo(world)
        )
        return super().asks(world) if is_asked else []

    def warning(self, battle: Battle) -> Text | None:
        free = _free_to_act(battle, self.side)
        count = sum(not (model.moved or model.stopped) for model in free)
        unmoved = ngettext(
            "{count} of your models has not moved. It will stay where it is in this round.",
            "{count} of your models have not moved. They will stay where they are in this round.",
            count,
        )
        return unmoved if count else None

    def _ending_prevents_undo(self, battle: Battle) -> bool:
        """It would if the next thing were a die, or a bot's answer to a person."""
        own, rival = (battle.is_bot(battle.seat_of(s)) for s in (self.side, self.side.other))
        rival_moves = self.side is battle.order[0] and _free_to_act(battle, self.side.other)
        somebody_is_asked = rival_moves or any(model.foes for model in battle.models)
        return bool(battle.last_ordered) and (not somebody_is_asked or (rival and not own))

    def actions(self, world: Battle, seat: int) -> Iterable[Action]:
        yield from super().actions(world, seat)
        if len(free := world.remaining(self.subjects(world))) > 1:
            yield self._advance_action(world, free)
        if any(abilities.has_an_arc(world, model) for model in world.troops(self.side)):
            yield _by_hand_action(world.army(self.side))

    def _advance_action(self, battle: Battle, free: list[Model]) -> Action:
        options, to = model_options(battle, free), field_point(battle, "to", _("Where to?"))
        group = SomeOf("models", _("Who?"), options, 1, len(free), look="model")
        ways = [Option("go_on", _("Go")), Option("end", _("Go, and end my move"))]
        then = OneOf("then", _("And then?"), ways, default="go_on")
        params = group, to, then
        move = action("advance", _("Together"), self._advance, *params, icon="three-friends")
        return replace(move, repeats=True)

    def _advance(self, play: Play, models: list[int], to: Point, then: str) -> None:
        advance(play, models, to)
        if then == "go_on":
            play.then(Moving(self.side))

    def subjects(self, battle: Battle) -> list[int]:
        return [m.id for m in battle.troops(self.side) if not abilities.why_not_move(battle, m)]

    def _explain(self, battle: Battle, number: object) -> Reason:
        model = next((m for m in battle.troops(self.side) if m.id == number), None)
        other = Reason(_("That model of yours cannot do that now."), "TAB-4")
        return (model and abilities.why_not_move(battle, model)) or other

    def orders(self, battle: Battle) -> Iterable[Action]:
        path, explain = path_param(battle), partial(self._explain, battle)
        if free := battle.remaining(self.subjects(battle)):
            who = one_model(battle, "model", _("Who?"), free)
            yield action("move", pgettext("verb", "Move"), _move, who, path, explain=explain)
        if assassins := [model for model in free if model.unseen]:
            yield action(
                "assassinate",
                _("Assassinate"),
                _assassinate,
                one_model(battle, "model", _("Who?"), assassins),
                path,
                icon="hooded-assassin",
                explain=lambda _id: assassination.SEEN,
            )
        towards = field_point(battle, "towards", _("Which way?"))
        for model in battle.troops(self.side):
            if model.prone:
                yield stand_action(battle, model)
            yield from spell_actions(battle, model, _cast)
            yield from throw_actions(battle, model, _throw, towards)
