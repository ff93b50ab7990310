"""The phases beside real miniatures, in which the players name each deed."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from tabletop.rules import abilities
from tabletop.rules.combat import shooting
from tabletop.rules.combat.fighting import begin_fight
from tabletop.rules.field.paths import Crossing, jump_or_climb
from tabletop.rules.movement import crossing, throwing
from tabletop.rules.movement.facing import turnable
from tabletop.rules.movement.moving import OrdersStep, spell_actions, stand_action
from tabletop.rules.names import model_options, one_model
from tabletop.rules.refereed.facts import (
    Facts,
    FlyerFacts,
    ShotFacts,
    SpellFacts,
    StabFacts,
    ThrowFacts,
)
from tabletop.rules.setup import Side, Special
from tabletop.rules.state import Battle, Model, Play, SideStep
from waystation.engine.offers import Action, Number, OneOf, Option, SomeOf, action
from waystation.engine.refusals import Reason, first_of, insist
from waystation.engine.text import Text, _, pgettext

HIGHEST = 24
ONE_SIDE_SINGLE = Reason(_("Split the combat, until one side of it is a single model."), "TAB-9")


def _inches(label: Text) -> Number:
    return Number("half_inches", label, 1, 2 * HIGHEST, default=4, look="half_inches")


def _then_ask(step: Callable[[int], Facts]) -> Callable[..., None]:
    return lambda play, **chosen: play.then(step(*chosen.values()))


class RefereedMoving(OrdersStep, tag="manoeuvres"):
    def orders(self, battle: Battle) -> Iterable[Action]:
        for model in battle.troops(self.side):
            if model.prone:
                yield stand_action(battle, model)
            yield from spell_actions(battle, model, self._cast)
            yield from self._special_actions(battle, model)
        free = [
            m
            for m in battle.troops(self.side)
            if not (m.prone or abilities.why_not_move(battle, m))
        ]
        if walkers := [model for model in free if not abilities.is_flying(battle, model)]:
            who = one_model(battle, "model", _("Who?"), walkers)
            ways = {"up": _("Up or over"), "down": _("Down"), "gap": _("Across a gap")}
            way = OneOf("way", _("Which way?"), [Option(*entry) for entry in ways.items()])
            yield action(
                "cross",
                _("Jump or climb"),
                self._cross,
                who,
                way,
                _inches(_("How high, or how deep?")),
                icon="mountain-climbing",
            )
        who = one_model(battle, "model", _("Who?"), battle.models)
        yield action("fall", _("A fall"), self._fall, who, _inches(_("How far?")), icon="falling")

    def asks(self, world: Battle) -> list[int]:
        return super().asks(world) if world.troops(self.side) else []

    def _special_actions(self, battle: Battle, model: Model) -> Iterable[Action]:
        friends = [
            m for m in battle.troops(self.side) if not throwing.why_not_pick_up(battle, model, m)
        ]
        if battle.setup.settings.throw and battle.has(model, Special.THROW):
            yield action(
                "throw",
                pgettext("hurl a friend", "Throw"),
                _then_ask(partial(ThrowFacts, self.side, model.id)),
                one_model(battle, "thrown", _("Whom?"), friends),
                args={"model": model.id},
                icon="throwing-ball",
                why_not=abilities.why_not_throw(battle, model)
                or (None if friends else throwing.NOT_IN_CONTACT),
            )
        if abilities.is_an_assassin(battle, model) and (enemies := battle.troops(self.side.other)):
            yield action(
                "assassinate",
                _("Assassinate"),
                _then_ask(partial(StabFacts, self.side, model.id)),
                one_model(battle, "target", _("Whom?"), enemies),
                args={"model": model.id},
                icon="hooded-assassin",
                why_not=abilities.why_not_move(battle, model) or abilities.why_not_attack(model),
            )

    def _cast(self, play: Play, caster: Model, nth: int, target: int, will: int) -> None:
        play.then(SpellFacts(self.side, caster.id, target, nth, will))

    def _cross(self, play: Play, model: int, way: str, half_inches: int) -> None:
        battle, climber, height = play.world, play.world.model(model), half_inches / 2
        # It has moved, which is all that a referee knows.
        climber.moved = max(climber.moved, 0.01)
        if way != "gap" and 2 * height <= battle.profile(climber).height:
            play.tell("stepped_over", model=climber.name, id=climber.id)
        else:
            feat = Crossing(
                "leap" if way == "gap" else jump_or_climb(battle, climber, height),
                way == "up",
                height,
            )
            crossing.attempt(play, climber, feat, climber.at)

    def _fall(self, play: Play, model: int, half_inches: int) -> None:
        crossing.fall(play, play.world.model(model), half_inches / 2)

    def question(self, world: Battle, seat: int) -> Text:
        return _("Move your models. Come here for whatever needs a roll.")

    def waiting(self, world: Battle, viewer: int) -> Text:
        return _("{who} is moving.", who=world.army(self.side).name)


class RefereedTurning(SideStep, tag="turn_by_hand"):
    def asks(self, world: Battle) -> list[int]:
        return super().asks(world) if turnable(world, self.side) else []

    def actions(self, world: Battle, seat: int) -> Iterable[Action]:
        yield action("done", _("Done"), lambda _play: None, icon="check-mark")

    def question(self, world: Battle, seat: int) -> Text:
        if world.setup.settings.facing_by == "gaze":
            return _("Turn your models. Each faces the way that its miniature looks.")
        return _("Turn your models. Each faces the marker on its base.")

    def waiting(self, world: Battle, viewer: int) -> Text:
        return _("{who} is turning models.", who=world.army(self.side).name)


class RefereedShooting(OrdersStep, tag="volleys"):
    def subjects(self, battle: Battle) -> list[int]:
        return [m.id for m in battle.troops(self.side) if not abilities.why_not_shoot(battle, m)]

    def asks(self, world: Battle) -> list[int]:
        return super().asks(world) if self.subjects(world) and world.troops(self.side.other) else []

    def done_label(self) -> Text:
        return _("Hold your fire")

    def orders(self, battle: Battle) -> Iterable[Action]:
        yield action(
            "shoot",
            pgettext("verb", "Shoot"),
            lambda play, model, target: play.then(ShotFacts(self.side, model, target)),
            one_model(battle, "model", _("Who shoots?"), map(battle.model, self.subjects(battle))),
            one_model(battle, "target", _("At whom?"), battle.troops(self.side.other)),
            icon="bow-arrow",
            explain=partial(shooting.explain_shot, battle, self.side),
        )

    def question(self, world: Battle, seat: int) -> Text:
        return _("Shoot with whoever can.")

    def waiting(self, world: Battle, viewer: int) -> Text:
        return _("{who} is shooting.", who=world.army(self.side).name)


class RefereedFights(OrdersStep, tag="combats"):
    def _unfought(self, battle: Battle, side: Side) -> list[Model]:
        return [model for model in battle.troops(side) if not model.has_fought]

    def asks(self, world: Battle) -> list[int]:
        return super().asks(world) if all(self._unfought(world, side) for side in Side) else []

    def done_label(self) -> Text:
        return _("No more fights")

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
        battle, numbers = play.world, [*good, *evil]
        for target in map(battle.model, numbers):
            enemies = [battle.model(number) for number in (evil if target.id in good else good)]
            if all(abilities.is_airborne(battle, enemy, target) for enemy in enemies):
                play.then(FlyerFacts(self.side, enemies[0].id, target.id, numbers))
                return
        begin_fight(play, numbers)

    def question(self, world: Battle, seat: int) -> Text:
        return _("You have priority. Name each fight, in the order that you like.")

    def waiting(self, world: Battle, viewer: int) -> Text:
        return _("{who} picks the next fight.", who=world.army(self.side).name)
