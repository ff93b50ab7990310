"""Casting and resisting (TAB-12, TAB-38)."""

from collections.abc import Iterable
from functools import partial

from tabletop.rules import abilities
from tabletop.rules.combat.wounds import knock_down, strike
from tabletop.rules.field.sight import why_not_see
from tabletop.rules.geometry import EPSILON
from tabletop.rules.names import ROLLS, name_of
from tabletop.rules.odds import Odds, any_of, at_least, need_in_figures, odds
from tabletop.rules.rolls import Test
from tabletop.rules.setup import Spell, SpellKind
from tabletop.rules.state import Battle, Model, Play, SideStep
from waystation.engine.offers import Action, action
from waystation.engine.refusals import Reason, first_of
from waystation.engine.text import Text, _, content, ngettext


def why_not_target(battle: Battle, caster: Model, spell: Spell, target: Model) -> Reason | None:
    """Apart from range and sight."""
    if spell.does is not SpellKind.MEND:
        return first_of(
            target.side is caster.side and Reason(_("That spell is for enemies."), "TAB-38")
        )
    is_hurt = target.side is caster.side and target.wounds < battle.profile(target).wounds
    return first_of(not is_hurt and Reason(_("That spell is for a wounded friend."), "TAB-38"))


def why_not_cast_on(battle: Battle, caster: Model, spell: Spell, target: Model) -> Reason | None:
    if reason := abilities.why_not_cast(battle, caster) or why_not_target(
        battle, caster, spell, target
    ):
        return reason
    if (
        battle.gap(caster, target)
        > abilities.range_against(battle, caster, target, spell.range) + EPSILON
    ):
        return abilities.too_far(battle, caster, target, "TAB-12")
    return why_not_see(battle, caster, target, "TAB-12")


def will_odds(why: str, need: int, dice: int) -> Odds:
    return odds(ROLLS[why], need_in_figures((need,)), any_of(dice, at_least(need)))


def cast(play: Play, caster: Model, nth: int, target: Model, will: int) -> None:
    caster.will -= will
    caster.has_cast = True
    spell = play.world.profile(caster).spells[nth]
    named = {"spell": spell.name, "does": spell.does, "strength": spell.strength}
    play.tell(
        "cast", None, model=caster.name, id=caster.id, target=target.name, at=target.id, **named
    )
    play.then(Cast(caster.side, caster.id, spell=spell, target=target.id, will=will))


def _take_effect(play: Play, spell: Spell, target: Model) -> None:
    if spell.does is SpellKind.BLAST:
        knock_down(play, target)
        strike(play, target, spell.strength, 1)
    elif spell.does is SpellKind.HOLD:
        target.held = True
        play.tell("held", model=target.name, id=target.id)
    else:
        target.wounds = min(play.world.profile(target).wounds, target.wounds + 1)
        play.tell("mended", model=target.name, id=target.id)


class Cast(Test, tag="cast", kw_only=True):
    spell: Spell
    target: int
    will: int

    def why(self, battle: Battle) -> str:
        return "cast"

    def subjects(self, battle: Battle) -> list[int]:
        return [self.model, self.target]

    def count(self, battle: Battle) -> int:
        return self.will

    def chance(self, battle: Battle) -> Odds:
        return will_odds("cast", self.spell.value, self.will)

    def _may_be_resisted(self, battle: Battle) -> bool:
        target = battle.model(self.target)
        return target.side is not self.side and target.will > 0

    def rank(self, battle: Battle, dice: list[int]) -> int:
        return (max(dice) >= self.spell.value) * (max(dice) if self._may_be_resisted(battle) else 1)

    def might_hint(self, battle: Battle, dice: list[int]) -> Text:
        return _("It is cast with a {die}.", die=max(dice))

    def settle(self, play: Play, dice: list[int]) -> None:
        target = play.world.model(self.target)
        if self.rank(play.world, dice) and self._may_be_resisted(play.world):
            play.then(MayResist(target.side, target.id, self.spell, max(dice)))
        elif self.rank(play.world, dice):
            _take_effect(play, self.spell, target)
        else:
            play.tell("fizzled", spell=self.spell.name)


class MayResist(SideStep, tag="may_resist"):
    model: int
    spell: Spell
    need: int

    def asks(self, world: Battle) -> list[int]:
        model = world.find(self.model)
        return super().asks(world) if model and model.will else []

    def actions(self, world: Battle, seat: int) -> Iterable[Action]:
        yield action("suffer", _("Do not resist"), lambda play: self.run(play.world, play))
        for will in range(1, world.model(self.model).will + 1):
            label = ngettext(
                "Resist with {count} Will point", "Resist with {count} Will points", will
            )
            yield action("resist", label, partial(self._resist, will=will), args={"will": will})

    def _resist(self, play: Play, will: int) -> None:
        play.world.model(self.model).will -= will
        play.then(Resist(self.side, self.model, spell=self.spell, need=self.need, will=will))

    def run(self, world: Battle, play: Play) -> None:
        if model := world.find(self.model):
            _take_effect(play, self.spell, model)

    def odds(self, battle: Battle) -> list[Odds]:
        chances = [
            will_odds("resist", self.need, n + 1) for n in range(battle.model(self.model).will)
        ]
        for will, chance in enumerate(chances, 1):
            chance.label = _("With {n} Will", n=will)
        return chances

    def subjects(self, battle: Battle) -> list[int]:
        return [self.model]

    def question(self, world: Battle, seat: int) -> Text:
        name = name_of(world, world.model(self.model))
        return _("{spell} is cast on {model}.", spell=content(self.spell.name), model=name)

    def waiting(self, world: Battle, viewer: int) -> Text:
        return _("{model} may resist.", model=name_of(world, world.model(self.model)))


class Resist(Test, tag="resist", kw_only=True):
    spell: Spell
    need: int
    will: int

    def why(self, battle: Battle) -> str:
        return "resist"

    def count(self, battle: Battle) -> int:
        return self.will

    def chance(self, battle: Battle) -> Odds:
        return will_odds("resist", self.need, self.will)

    def rank(self, battle: Battle, dice: list[int]) -> int:
        return max(dice) >= self.need

    def settle(self, play: Play, dice: list[int]) -> None:
        model = play.world.model(self.model)
        if self.rank(play.world, dice):
            play.tell("resisted", model=model.name, id=model.id, spell=self.spell.name)
        else:
            _take_effect(play, self.spell, model)
