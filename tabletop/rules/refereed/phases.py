"""The phases of a refereed battle, in which the players say what their miniatures do."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from msgspec.structs import replace

from tabletop.rules import abilities, events
from tabletop.rules.combat import shooting
from tabletop.rules.field.paths import Crossing, CrossingKind, jump_or_climb
from tabletop.rules.movement import crossing
from tabletop.rules.movement.facing import turnable
from tabletop.rules.movement.moving import OrdersStep, spell_actions, stand_action, throw_actions
from tabletop.rules.names import model_options, one_model
from tabletop.rules.refereed.facts import ShotFacts, SpellFacts, StabFacts, ThrowFacts, check_flyers
from tabletop.rules.setup import Side
from tabletop.rules.state import Battle, Model, Play
from waystation.engine.offers import Action, Number, OneOf, Option, SomeOf, action
from waystation.engine.refusals import Reason, first_of, insist
from waystation.engine.text import Text, _, pgettext

HIGHEST = 24
ONE_SIDE_SINGLE = Reason(_("Split the combat, until one side of it is a single model."), "TAB-9")


def _inches(label: Text) -> Number:
    return Number("half_inches", label, 1, 2 * HIGHEST, default=4, look="half_inches")


class RefereedMoving(OrdersStep, tag="manoeuvres"):
    question_line = _("Move your models. Come here for whatever needs a roll.")
    waiting_line = pgettext("moving models", "{who} is moving.")

    def orders(self, battle: Battle) -> Iterable[Action]:
        troops, enemies = battle.troops(self.side), battle.troops(self.side.other)
        for model in troops:
            if model.prone:
                yield stand_action(battle, model)
            yield from spell_actions(battle, model, self._cast)
            yield from throw_actions(battle, model, self._throw)
            if abilities.is_an_assassin(battle, model) and enemies:
                reason = abilities.why_not_move(battle, model) or abilities.why_not_attack(model)
                yield action(
                    "assassinate",
                    _("Assassinate"),
                    partial(self._assassinate, assassin=model),
                    one_model(battle, "target", _("Whom?"), enemies),
                    args={"model": model.id},
                    icon="hooded-assassin",
                    why_not=reason,
                )
        free = [m for m in troops if not (m.prone or abilities.why_not_move(battle, m))]
        if walkers := [model for model in free if not abilities.is_flying(battle, model)]:
            who = one_model(battle, "model", _("Who?"), walkers)
            ways = {"up": _("Up or over"), "down": _("Down"), "gap": _("Across a gap")}
            way = OneOf("way", _("Which way?"), [Option(*entry) for entry in ways.items()])
            params = who, way, _inches(_("How high, or how deep?"))
            yield action(
                "cross", _("Jump or climb"), self._cross, *params, icon="mountain-climbing"
            )
        who = one_model(battle, "model", _("Who?"), battle.models)
        yield action("fall", _("A fall"), self._fall, who, _inches(_("How far?")), icon="falling")

    def _throw(self, play: Play, thrower: Model, thrown: int) -> None:
        play.then(ThrowFacts(self.side, thrower.id, thrown))

    def _assassinate(self, play: Play, assassin: Model, target: int) -> None:
        play.then(StabFacts(self.side, assassin.id, target))

    def asks(self, world: Battle) -> list[int]:
        return super().asks(world) if world.troops(self.side) else []

    def _cast(self, play: Play, caster: Model, nth: int, target: int, will: int) -> None:
        play.then(SpellFacts(self.side, caster.id, target, nth, will))

    def _cross(self, play: Play, model: int, way: str, half_inches: int) -> None:
        battle, climber, height = play.world, play.world.model(model), half_inches / 2
        # It has moved, which is all that a referee knows.
        climber.moved = max(climber.moved, 0.01)
        if way != "gap" and 2 * height <= battle.profile(climber).height:
            play.emit(events.SteppedOver(climber.name, climber.id))
        else:
            kind: CrossingKind = "leap" if way == "gap" else jump_or_climb(battle, climber, height)
            crossing.attempt(play, climber, Crossing(kind, way == "up", height), climber.at)

    def _fall(self, play: Play, model: int, half_inches: int) -> None:
        crossing.fall(play, play.world.model(model), half_inches / 2)


class RefereedTurning(OrdersStep, tag="turn_by_hand"):
    """A referee keeps no facing, so the next question reminds both. An older battle asks."""

    waiting_line = _("{who} is turning models.")
    done_label = _("Done")

    def asks(self, world: Battle) -> list[int]:
        is_asked = world.army(self.side).by_hand and turnable(world, self.side)
        return super().asks(world) if is_asked else []

    def run(self, world: Battle, play: Play) -> None:
        world.yet_to_turn |= bool(turnable(world, self.side))

    def question(self, world: Battle, seat: int) -> Text:
        if world.setup.settings.facing_by == "gaze":
            return _("Turn your models. Each faces the way that its miniature looks.")
        return _("Turn your models. Each faces the marker on its base.")


class AfterTurning(OrdersStep):
    """A question that may be the first after the move phase (TAB-29)."""

    def actions(self, world: Battle, seat: int) -> Iterable[Action]:
        def go_on(play: Play, do: Callable[..., None], **chosen: object) -> None:
            play.world.yet_to_turn = False
            do(play, **chosen)

        for act in super().actions(world, seat):
            yield replace(act, do=partial(go_on, do=act.do))

    def _with_reminder(self, battle: Battle, line: Text) -> Text:
        if not battle.yet_to_turn:
            return line
        if battle.setup.settings.facing_by == "gaze":
            return _("First both of you turn your models, by their gaze. {next}", next=line)
        return _("First both of you turn your models, by their markers. {next}", next=line)

    def question(self, world: Battle, seat: int) -> Text:
        return self._with_reminder(world, super().question(world, seat))

    def waiting(self, world: Battle, viewer: int) -> Text:
        return self._with_reminder(world, super().waiting(world, viewer))


class RefereedShooting(AfterTurning, tag="volleys"):
    done_label = _("Hold your fire")
    question_line = _("Shoot with each model that can.")
    waiting_line = _("{who} is shooting.")

    def subjects(self, battle: Battle) -> list[int]:
        return [m.id for m in battle.troops(self.side) if not abilities.why_not_shoot(battle, m)]

    def asks(self, world: Battle) -> list[int]:
        return super().asks(world) if self.subjects(world) and world.troops(self.side.other) else []

    def orders(self, battle: Battle) -> Iterable[Action]:
        yield shooting.shoot_action(battle, self.side, self.subjects(battle), self._shoot)

    def _shoot(self, play: Play, model: int, target: int) -> None:
        play.then(ShotFacts(self.side, model, target))


class RefereedFights(AfterTurning, tag="combats"):
    done_label = _("No more fights")
    question_line = _("You have priority. Name each fight, in the order that you like.")
    waiting_line = _("{who} picks the next fight.")

    def _unfought(self, battle: Battle, side: Side) -> list[Model]:
        return [model for model in battle.troops(side) if not model.has_fought]

    def asks(self, world: Battle) -> list[int]:
        return super().asks(world) if all(self._unfought(world, side) for side in Side) else []

    def orders(self, battle: Battle) -> Iterable[Action]:
        labels = {Side.GOOD: _("For Good"), Side.EVIL: _("For Evil")}
        sides = [
            SomeOf(side.value, label, options, 1, len(options), look="model", rule="TAB-9")
            for side, label in labels.items()
            if (options := model_options(battle, self._unfought(battle, side)))
        ]
        yield action("fight", _("A fight"), self._fight, *sides, icon="crossed-swords")

    def _fight(self, play: Play, good: Sequence[int], evil: Sequence[int]) -> None:
        insist(first_of(len(good) > 1 and len(evil) > 1 and ONE_SIDE_SINGLE))
        check_flyers(play, self.side, [*good, *evil])
