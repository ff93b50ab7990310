"""The questions that a referee asks about the real table before an action is resolved."""

from collections.abc import Iterable
from itertools import starmap

from msgspec.structs import replace

from tabletop.rules import abilities
from tabletop.rules.combat import assassination, magic, shooting
from tabletop.rules.combat.fighting import begin_fight
from tabletop.rules.combat.striking import fighters
from tabletop.rules.field.sight import OUTSIDE_ARC
from tabletop.rules.movement import throwing
from tabletop.rules.names import model_options, name_of
from tabletop.rules.odds import Odds
from tabletop.rules.rolls import roll_odds
from tabletop.rules.setup import Side
from tabletop.rules.state import Battle, Model, Play, SideStep
from waystation.engine.offers import Action, Number, OneOf, Option, Param, SomeOf, action
from waystation.engine.refusals import Reason
from waystation.engine.text import Text, _, pgettext

MOST_IN_THE_WAY = 5
Fact = tuple[str, Text, Reason]


def _in_sight(battle: Battle, model: Model, target: Model, rule: str) -> Fact:
    names = {"model": name_of(battle, model), "target": name_of(battle, target)}
    if abilities.has_an_arc(battle, model):
        return "sight", _("Does {model} see {target}, within its arc?", **names), OUTSIDE_ARC
    hidden = Reason(_("It must see its target."), rule)
    return "sight", _("Does {model} see {target}?", **names), hidden


def _in_range(battle: Battle, model: Model, target: Model, usual: int, rule: str) -> Fact:
    inches = abilities.range_against(battle, model, target, usual)
    question = _("Is it within {n:g}″?", n=inches) if inches else _("Do their bases touch?")
    return "range", question, abilities.too_far(battle, model, target, rule)


def _never_in_range(
    battle: Battle, model: Model, target: Model, usual: int, rule: str
) -> Reason | None:
    """A flyer's distance can use up the range, and an enemy in contact is engaged (TAB-18)."""
    inches = abilities.range_against(battle, model, target, usual)
    is_hopeless = inches < 0 or (inches == 0 and target.side is not model.side)
    return abilities.too_far(battle, model, target, rule) if is_hopeless else None


def _unengaged(rule: str) -> Fact:
    engaged = Reason(abilities.ENGAGED.message, rule)
    return "free", _("Is it out of contact with the enemy?"), engaged


def _has_charged(battle: Battle, flyer: Model) -> Fact:
    return "aloft", _("Did {model} charge?", model=name_of(battle, flyer)), abilities.AIRBORNE


def _yes_or_no(name: str, question: Text, reason: Reason) -> Param:
    answers = [Option("yes", _("Yes")), Option("no", _("No"), why_not=reason)]
    return OneOf(name, question, answers, look="fact")


def _inches_moved(battle: Battle, model: Model, answer: object) -> float:
    return battle.profile(model).move / 2 if answer == "half" else model.moved


class Facts(SideStep):
    """Questions about the real table. A "no" is refused, with the rule that it breaks."""

    model: int
    target: int
    waiting_line = _("{who} is measuring.")

    def facts(self, battle: Battle, model: Model, target: Model) -> list[Fact]:
        raise NotImplementedError

    def go_ahead(self, play: Play, model: Model, target: Model, **chosen: object) -> None:
        raise NotImplementedError

    def more(self, battle: Battle, model: Model, target: Model) -> Iterable[Param]:
        return ()

    def is_possible(self, battle: Battle, model: Model, target: Model) -> bool:
        """It is checked again, since the master may correct a model while the players measure."""
        return True

    def why_not(self, battle: Battle, model: Model, target: Model) -> Reason | None:
        """Why the action is impossible wherever the miniatures stand."""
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

        params = [*starmap(_yes_or_no, facts), *self.more(world, model, target)]
        reason = self.why_not(world, model, target)
        yield action("cancel", _("Cancel"), lambda _play: None)
        yield action("confirm", _("Go ahead"), confirm, *params, icon="check-mark", why_not=reason)

    def question(self, world: Battle, seat: int) -> Text:
        if reason := self.why_not(world, world.model(self.model), world.model(self.target)):
            return reason.message
        model, target = (name_of(world, world.model(number)) for number in self.subjects(world))
        return _("{model} and {target}: look at the table.", model=model, target=target)


class ShotFacts(Facts, tag="shot_facts"):
    def is_possible(self, battle: Battle, model: Model, target: Model) -> bool:
        return not abilities.why_not_shoot(battle, model)

    def why_not(self, battle: Battle, model: Model, target: Model) -> Reason | None:
        return _never_in_range(battle, model, target, shooting.bow_of(battle, model).range, "TAB-8")

    def facts(self, battle: Battle, model: Model, target: Model) -> list[Fact]:
        in_range = _in_range(battle, model, target, shooting.bow_of(battle, model).range, "TAB-8")
        return [_unengaged("TAB-8"), _in_sight(battle, model, target, "TAB-8"), in_range]

    def more(self, battle: Battle, model: Model, target: Model) -> Iterable[Param]:
        moves = [
            Option("half", _("Up to half")),
            Option("more", pgettext("a longer distance", "More"), why_not=abilities.MOVED_TOO_FAR),
        ]
        moves[:0] = [] if model.moved else [Option("none", _("Not at all"))]
        yield OneOf("moved", _("How far has it moved?"), moves, default="none", look="fact")
        yield Number("terrain", _("Pieces of terrain in the way"), 0, MOST_IN_THE_WAY, default=0)
        others = [other for other in battle.models if other not in (model, target)]
        options = model_options(battle, others)
        for option, other in zip(options, others, strict=True):
            option.why_not = shooting.why_not_shoot_past(battle, model, [other.id])
        label = _("Models in the way or fighting the target, nearest first")
        yield SomeOf("models", label, options, 0, MOST_IN_THE_WAY, look="model", rule="TAB-8")

    def go_ahead(self, play: Play, model: Model, target: Model, **chosen: object) -> None:
        terrain, others = chosen["terrain"], chosen["models"]
        assert isinstance(terrain, int) and isinstance(others, list)
        model.moved = _inches_moved(play.world, model, chosen["moved"])
        shooting.shoot(play, model, target, [shooting.TERRAIN] * terrain + others)

    def odds(self, battle: Battle) -> list[Odds]:
        return self.odds_if(battle, "none", 0)

    def odds_if(self, battle: Battle, moved: str, in_the_way: int) -> list[Odds]:
        """For answers that are chosen and not yet sent."""
        model = battle.model(self.model)
        shooter = replace(model, moved=_inches_moved(battle, model, moved))
        return shooting.shot_odds(battle, shooter, battle.model(self.target), in_the_way)


class SpellFacts(Facts, tag="spell_facts"):
    spell: int
    will: int

    def is_possible(self, battle: Battle, model: Model, target: Model) -> bool:
        return model.will >= self.will and not abilities.why_not_cast(battle, model)

    def why_not(self, battle: Battle, model: Model, target: Model) -> Reason | None:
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
        return [roll_odds("cast", value, self.will)]


class ThrowFacts(Facts, tag="throw_facts"):
    def is_possible(self, battle: Battle, model: Model, target: Model) -> bool:
        return not throwing.why_not_pick_up(battle, model, target)

    def facts(self, battle: Battle, model: Model, target: Model) -> list[Fact]:
        half, too_little = battle.profile(model).move / 2, abilities.TOO_LATE_TO_THROW
        return [
            ("contact", _("Do their bases touch, with neither engaged?"), throwing.NOT_IN_CONTACT),
            ("move", _("Has the thrower more than {n:g}″ of its Move left?", n=half), too_little),
        ]

    def go_ahead(self, play: Play, model: Model, target: Model, **chosen: object) -> None:
        throwing.throw(play, model, target)


class StabFacts(Facts, tag="stab_facts"):
    def is_possible(self, battle: Battle, model: Model, target: Model) -> bool:
        return not abilities.why_not_attack(model)

    def facts(self, battle: Battle, model: Model, target: Model) -> list[Fact]:
        facts = [
            ("unseen", _("Was it unseen when the move phase began?"), assassination.SEEN),
            _in_sight(battle, model, target, "TAB-33"),
            ("creeps", _("Can it reach contact, unseen all the way?"), assassination.WOULD_BE_SEEN),
        ]
        if abilities.is_airborne(battle, model, target):
            facts.append(_has_charged(battle, target))
        return facts

    def go_ahead(self, play: Play, model: Model, target: Model, **chosen: object) -> None:
        assassination.stab(play, model, target)

    def odds(self, battle: Battle) -> list[Odds]:
        return assassination.assassination_odds(battle, *map(battle.model, self.subjects(battle)))


class FlyerFacts(Facts, tag="flyer_facts"):
    models: list[int]

    def facts(self, battle: Battle, model: Model, target: Model) -> list[Fact]:
        return [_has_charged(battle, target)]

    def go_ahead(self, play: Play, model: Model, target: Model, **chosen: object) -> None:
        check_flyers(play, self.side, self.models, self.models.index(target.id) + 1)


def check_flyers(play: Play, side: Side, numbers: list[int], first: int = 0) -> None:
    """Begin the fight, once each flyer that faces a model on foot has charged (TAB-17)."""
    battle = play.world
    for flyer in battle.remaining(numbers[first:]):
        for enemy in fighters(battle, numbers, flyer.side.other):
            if abilities.is_airborne(battle, enemy, flyer):
                play.then(FlyerFacts(side, enemy.id, flyer.id, numbers))
                return
    begin_fight(play, numbers)
