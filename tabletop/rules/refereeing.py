"""The phases beside real miniatures. They ask what cannot be seen, and the same rules settle it."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from tabletop.rules import abilities, assassination, crossing, magic, shooting, throwing
from tabletop.rules.facing import turnable
from tabletop.rules.fighting import begin_fight
from tabletop.rules.moving import Phase, spell_actions, stand_action
from tabletop.rules.names import model_options, name_of, one_model
from tabletop.rules.odds import Odds
from tabletop.rules.paths import Crossing, feat_for
from tabletop.rules.setup import Side, Special
from tabletop.rules.sight import BEHIND_IT
from tabletop.rules.state import Battle, Model, Play, SideStep
from waystation.engine.offers import Action, Number, OneOf, Option, Param, SomeOf, action
from waystation.engine.refusals import Reason, first_of, insist
from waystation.engine.text import Text, _

HIGHEST = 24
MOST_IN_THE_WAY = 5
ONE_SIDE_SINGLE = Reason(_("Split the combat, until one side of it is a single model."), "TAB-9")
Fact = tuple[str, Text, Reason]


def _inches(label: Text) -> Number:
    return Number("half_inches", label, 1, 2 * HIGHEST, default=4, look="half_inches")


def _in_sight(battle: Battle, model: Model, target: Model, rule: str) -> Fact:
    names = {"model": name_of(battle, model), "target": name_of(battle, target)}
    if abilities.has_an_arc(battle, model):
        return "sight", _("Does {model} see {target}, within its arc?", **names), BEHIND_IT
    return (
        "sight",
        _("Does {model} see {target}?", **names),
        Reason(_("It must see its target."), rule),
    )


def _in_range(battle: Battle, model: Model, target: Model, usual: int, rule: str) -> Fact:
    inches = abilities.range_against(battle, model, target, usual)
    question = _("Is it within {n:g}″?", n=inches) if inches else _("Do their bases touch?")
    return "range", question, abilities.too_far(battle, model, target, rule)


def _never_in_range(
    battle: Battle, model: Model, target: Model, usual: int, rule: str
) -> Reason | None:
    """A flyer's 5″ can use up the range, and an enemy in contact is engaged (TAB-18)."""
    inches = abilities.range_against(battle, model, target, usual)
    is_hopeless = inches < 0 or (inches == 0 and target.side is not model.side)
    return abilities.too_far(battle, model, target, rule) if is_hopeless else None


def _unengaged(rule: str) -> Fact:
    return (
        "free",
        _("Is it out of contact with the enemy?"),
        Reason(abilities.ENGAGED.message, rule),
    )


class Facts(SideStep):
    """Questions about the real table. A "no" is refused, with the rule that it breaks."""

    model: int
    target: int

    def facts(self, battle: Battle, model: Model, target: Model) -> list[Fact]:
        raise NotImplementedError

    def go_ahead(self, play: Play, model: Model, target: Model, **chosen: object) -> None:
        raise NotImplementedError

    def more(self, battle: Battle, model: Model, target: Model) -> Iterable[Param]:
        return ()

    def is_possible(self, battle: Battle, model: Model, target: Model) -> bool:
        """The master may correct a model while the players measure."""
        return True

    def bar(self, battle: Battle, model: Model, target: Model) -> Reason | None:
        """What rules it out, wherever the miniatures stand."""
        return None

    def subjects(self, battle: Battle) -> list[int]:
        return [self.model, self.target]

    def asks(self, world: Battle) -> list[int]:
        model, target = world.find(self.model), world.find(self.target)
        stands = model and target and self.is_possible(world, model, target)
        return super().asks(world) if stands else []

    def actions(self, world: Battle, seat: int) -> Iterable[Action]:
        model, target = world.model(self.model), world.model(self.target)
        facts = self.facts(world, model, target)

        def confirm(play: Play, **chosen: object) -> None:
            for name, _question, _reason in facts:
                del chosen[name]
            self.go_ahead(play, model, target, **chosen)

        questions = [
            OneOf(
                name,
                question,
                [Option("yes", _("Yes")), Option("no", _("No"), why_not=reason)],
                look="fact",
            )
            for name, question, reason in facts
        ]
        yield action("cancel", _("Cancel"), lambda _play: None)
        yield action(
            "confirm",
            _("Go ahead"),
            confirm,
            *questions,
            *self.more(world, model, target),
            icon="check-mark",
            why_not=self.bar(world, model, target),
        )

    def question(self, world: Battle, seat: int) -> Text:
        if bar := self.bar(world, world.model(self.model), world.model(self.target)):
            return bar.message
        model, target = (
            name_of(world, world.model(number)) for number in (self.model, self.target)
        )
        return _("{model} and {target}: look at the table.", model=model, target=target)

    def waiting(self, world: Battle, viewer: int) -> Text:
        return _("{who} is measuring.", who=world.army(self.side).name)


class ShotFacts(Facts, tag="shot_facts"):
    def is_possible(self, battle: Battle, model: Model, target: Model) -> bool:
        return not abilities.bar_to_shooting(battle, model)

    def bar(self, battle: Battle, model: Model, target: Model) -> Reason | None:
        return _never_in_range(battle, model, target, shooting.bow_of(battle, model).range, "TAB-8")

    def facts(self, battle: Battle, model: Model, target: Model) -> list[Fact]:
        in_range = _in_range(battle, model, target, shooting.bow_of(battle, model).range, "TAB-8")
        return [_unengaged("TAB-8"), _in_sight(battle, model, target, "TAB-8"), in_range]

    def more(self, battle: Battle, model: Model, target: Model) -> Iterable[Param]:
        moves = [
            Option("half", _("Up to half")),
            Option("more", _("More"), why_not=abilities.MOVED_TOO_FAR),
        ]
        moves[:0] = [] if model.moved else [Option("none", _("Not at all"))]
        yield OneOf("moved", _("How far has it moved?"), moves, default="none", look="fact")
        yield Number("terrain", _("Pieces of terrain in the way"), 0, MOST_IN_THE_WAY, default=0)
        others = [other for other in battle.models if other not in (model, target)]
        options = model_options(battle, others)
        for option, other in zip(options, others, strict=True):
            option.why_not = shooting.bar_to_risking(battle, model, [other.id])
        label = _("Models in the way or fighting the target, nearest first")
        yield SomeOf("models", label, options, 0, MOST_IN_THE_WAY, look="model", rule="TAB-8")

    def go_ahead(self, play: Play, model: Model, target: Model, **chosen: object) -> None:
        terrain, others = chosen["terrain"], chosen["models"]
        assert isinstance(terrain, int) and isinstance(others, list)
        if chosen["moved"] == "half":
            model.moved = play.world.profile(model).move / 2
        shooting.shoot(play, model, target, [shooting.TERRAIN] * terrain + others)

    def odds(self, battle: Battle) -> list[Odds]:
        return shooting.shot_odds(battle, battle.model(self.model), battle.model(self.target), 0)


class SpellFacts(Facts, tag="spell_facts"):
    spell: int
    will: int

    def is_possible(self, battle: Battle, model: Model, target: Model) -> bool:
        return model.will >= self.will and not abilities.bar_to_casting(battle, model)

    def bar(self, battle: Battle, model: Model, target: Model) -> Reason | None:
        reach = battle.profile(model).spells[self.spell].range
        return _never_in_range(battle, model, target, reach, "TAB-12")

    def facts(self, battle: Battle, model: Model, target: Model) -> list[Fact]:
        reach = battle.profile(model).spells[self.spell].range
        seen = [
            _in_sight(battle, model, target, "TAB-12"),
            _in_range(battle, model, target, reach, "TAB-12"),
        ]
        return [_unengaged("TAB-12"), *(seen if target is not model else [])]

    def go_ahead(self, play: Play, model: Model, target: Model, **chosen: object) -> None:
        magic.cast(play, model, self.spell, target, self.will)

    def odds(self, battle: Battle) -> list[Odds]:
        value = battle.profile(battle.model(self.model)).spells[self.spell].value
        return [magic.will_odds("cast", value, self.will)]


class ThrowFacts(Facts, tag="throw_facts"):
    def is_possible(self, battle: Battle, model: Model, target: Model) -> bool:
        return not throwing.bar_to_picking_up(battle, model, target)

    def facts(self, battle: Battle, model: Model, target: Model) -> list[Fact]:
        half = battle.profile(model).move / 2
        too_little = Reason(_("A thrower needs more than half its Move left."), "TAB-21")
        return [
            ("contact", _("Do their bases touch, with neither engaged?"), throwing.NOT_IN_CONTACT),
            ("move", _("Has the thrower more than {n:g}″ of its Move left?", n=half), too_little),
        ]

    def go_ahead(self, play: Play, model: Model, target: Model, **chosen: object) -> None:
        throwing.throw(play, model, target)


class StabFacts(Facts, tag="stab_facts"):
    def is_possible(self, battle: Battle, model: Model, target: Model) -> bool:
        return not abilities.bar_to_attacking(model)

    def facts(self, battle: Battle, model: Model, target: Model) -> list[Fact]:
        facts = [
            ("unseen", _("Was it unseen when the move phase began?"), assassination.SEEN),
            _in_sight(battle, model, target, "TAB-33"),
            ("creeps", _("Can it reach contact, unseen all the way?"), assassination.WOULD_BE_SEEN),
        ]
        if abilities.is_aloft(battle, model, target):
            facts.append(("aloft", _("Is that flyer in a fight already?"), abilities.ALOFT))
        return facts

    def go_ahead(self, play: Play, model: Model, target: Model, **chosen: object) -> None:
        assassination.stab(play, model, target)

    def odds(self, battle: Battle) -> list[Odds]:
        return assassination.assassination_odds(
            battle, battle.model(self.model), battle.model(self.target)
        )


class FlyerFacts(Facts, tag="flyer_facts"):
    models: list[int]

    def facts(self, battle: Battle, model: Model, target: Model) -> list[Fact]:
        return [("aloft", _("Did {model} charge?", model=name_of(battle, target)), abilities.ALOFT)]

    def go_ahead(self, play: Play, model: Model, target: Model, **chosen: object) -> None:
        begin_fight(play, self.models)


def _then_ask(step: Callable[[int], Facts]) -> Callable[..., None]:
    return lambda play, **chosen: play.then(step(*chosen.values()))


class Manoeuvres(Phase, tag="manoeuvres"):
    def orders(self, battle: Battle) -> Iterable[Action]:
        for model in battle.troops(self.side):
            if model.prone:
                yield stand_action(battle, model)
            yield from spell_actions(battle, model, self._cast)
            yield from self._feats(battle, model)
        free = [
            m
            for m in battle.troops(self.side)
            if not (m.prone or abilities.bar_to_moving(battle, m))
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

    def _feats(self, battle: Battle, model: Model) -> Iterable[Action]:
        friends = [
            m for m in battle.troops(self.side) if not throwing.bar_to_picking_up(battle, model, m)
        ]
        if battle.setup.settings.throw and battle.has(model, Special.THROW):
            yield action(
                "throw",
                _("Throw"),
                _then_ask(partial(ThrowFacts, self.side, model.id)),
                one_model(battle, "thrown", _("Whom?"), friends),
                args={"model": model.id},
                icon="throwing-ball",
                why_not=abilities.bar_to_throwing(battle, model)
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
                why_not=abilities.bar_to_moving(battle, model) or abilities.bar_to_attacking(model),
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
                "leap" if way == "gap" else feat_for(battle, climber, height), way == "up", height
            )
            crossing.attempt(play, climber, feat, climber.at)

    def _fall(self, play: Play, model: int, half_inches: int) -> None:
        crossing.fall(play, play.world.model(model), half_inches / 2)

    def question(self, world: Battle, seat: int) -> Text:
        return _("Move your models. Come here for whatever needs a roll.")

    def waiting(self, world: Battle, viewer: int) -> Text:
        return _("{who} is moving.", who=world.army(self.side).name)


class TurnByHand(SideStep, tag="turn_by_hand"):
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


class Volleys(Phase, tag="volleys"):
    def subjects(self, battle: Battle) -> list[int]:
        return [m.id for m in battle.troops(self.side) if not abilities.bar_to_shooting(battle, m)]

    def asks(self, world: Battle) -> list[int]:
        return super().asks(world) if self.subjects(world) and world.troops(self.side.other) else []

    def done_label(self) -> Text:
        return _("Hold your fire")

    def orders(self, battle: Battle) -> Iterable[Action]:
        yield action(
            "shoot",
            _("Shoot"),
            lambda play, model, target: play.then(ShotFacts(self.side, model, target)),
            one_model(battle, "model", _("Who shoots?"), map(battle.model, self.subjects(battle))),
            one_model(battle, "target", _("At whom?"), battle.troops(self.side.other)),
            icon="bow-arrow",
            explain=partial(shooting.why_no_shot, battle, self.side),
        )

    def question(self, world: Battle, seat: int) -> Text:
        return _("Shoot with whoever can.")

    def waiting(self, world: Battle, viewer: int) -> Text:
        return _("{who} is shooting.", who=world.army(self.side).name)


class Combats(Phase, tag="combats"):
    def _fresh(self, battle: Battle, side: Side) -> list[Model]:
        return [model for model in battle.troops(side) if not model.has_fought]

    def asks(self, world: Battle) -> list[int]:
        return super().asks(world) if all(self._fresh(world, side) for side in Side) else []

    def done_label(self) -> Text:
        return _("No more fights")

    def orders(self, battle: Battle) -> Iterable[Action]:
        labels = {Side.GOOD: _("For Good"), Side.EVIL: _("For Evil")}
        sides = [
            SomeOf(side.value, label, options, 1, len(options), look="model", rule="TAB-9")
            for side, label in labels.items()
            if (options := model_options(battle, self._fresh(battle, side)))
        ]
        yield action("fight", _("A fight"), self._fight, *sides, icon="crossed-swords")

    def _fight(self, play: Play, good: Sequence[int], evil: Sequence[int]) -> None:
        insist(first_of(len(good) > 1 and len(evil) > 1 and ONE_SIDE_SINGLE))
        battle, numbers = play.world, [*good, *evil]
        for target in map(battle.model, numbers):
            enemies = [battle.model(number) for number in (evil if target.id in good else good)]
            if all(abilities.is_aloft(battle, enemy, target) for enemy in enemies):
                play.then(FlyerFacts(self.side, enemies[0].id, target.id, numbers))
                return
        begin_fight(play, numbers)

    def question(self, world: Battle, seat: int) -> Text:
        return _("You have priority. Name each fight, in the order that you like.")

    def waiting(self, world: Battle, viewer: int) -> Text:
        return _("{who} picks the next fight.", who=world.army(self.side).name)
