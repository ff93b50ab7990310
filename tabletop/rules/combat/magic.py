"""Casting and resisting (TAB-12, TAB-38)."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from tabletop.rules import abilities, events
from tabletop.rules.combat.wounds import knock_down, strike
from tabletop.rules.field.sight import why_not_see
from tabletop.rules.odds import Odds
from tabletop.rules.rolls import ModelRoll, ModelStep, roll_odds
from tabletop.rules.setup import Spell, SpellKind
from tabletop.rules.state import Battle, Model, Play
from waystation.engine.offers import Action, action
from waystation.engine.refusals import Reason, first_of
from waystation.engine.text import Text, _, content, ngettext


def why_not_target(battle: Battle, caster: Model, spell: Spell, target: Model) -> Reason | None:
    """It does not check range or sight."""
    is_a_friend = target.side is caster.side
    if spell.does is not SpellKind.MEND:
        return first_of(is_a_friend and Reason(_("That spell is for enemies."), "TAB-38"))
    is_hurt = is_a_friend and target.wounds < battle.profile(target).wounds
    return first_of(not is_hurt and Reason(_("That spell is for a wounded friend."), "TAB-38"))


def why_not_cast_on(battle: Battle, caster: Model, spell: Spell, target: Model) -> Reason | None:
    return (
        abilities.why_not_cast(battle, caster)
        or why_not_target(battle, caster, spell, target)
        or abilities.why_not_reach(battle, caster, target, spell.range, "TAB-12")
        or why_not_see(battle, caster, target, "TAB-12")
    )


def cast(play: Play, caster: Model, nth: int, target: Model, will: int) -> None:
    caster.will -= will
    caster.has_cast = True
    spell = play.world.profile(caster).spells[nth]
    models = caster.name, caster.id, target.name, target.id
    play.emit(events.SpellCast(*models, spell.name, spell.does, spell.strength))
    play.then(Cast(caster.side, caster.id, spell=spell, target=target.id, will=will))


def _take_effect(play: Play, spell: Spell, target: Model) -> None:
    if spell.does is SpellKind.BLAST:
        knock_down(play, target)
        strike(play, target, spell.strength, 1)
    elif spell.does is SpellKind.HOLD:
        target.held = True
        play.emit(events.Held(target.name, target.id))
    else:
        target.wounds = min(play.world.profile(target).wounds, target.wounds + 1)
        play.emit(events.Mended(target.name, target.id))


class Cast(ModelRoll, tag="cast", kw_only=True):
    spell: Spell
    target: int
    will: int
    why = "cast"

    def subjects(self, battle: Battle) -> list[int]:
        return [self.model, self.target]

    def count(self, battle: Battle) -> int:
        return self.will

    def target_number(self, battle: Battle) -> int:
        return self.spell.value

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
            play.emit(events.SpellFailed(self.spell.name))


class MayResist(ModelStep, tag="may_resist"):
    spell: Spell
    need: int
    waiting_line = _("{model} may resist.")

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
        return [
            replace(roll_odds("resist", self.need, will), label=_("With {n} Will", n=will))
            for will in range(1, battle.model(self.model).will + 1)
        ]

    def question(self, world: Battle, seat: int) -> Text:
        spell = content(self.spell.name)
        return _("{spell} is cast on {model}.", spell=spell, model=self.name(world))


class Resist(ModelRoll, tag="resist", kw_only=True):
    spell: Spell
    need: int
    will: int
    why = "resist"

    def count(self, battle: Battle) -> int:
        return self.will

    def target_number(self, battle: Battle) -> int:
        return self.need

    def settle(self, play: Play, dice: list[int]) -> None:
        model = play.world.model(self.model)
        if self.rank(play.world, dice):
            play.emit(events.Resisted(model.name, model.id, self.spell.name))
        else:
            _take_effect(play, self.spell, model)
