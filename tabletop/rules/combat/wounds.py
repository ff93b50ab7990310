"""Rolling to wound, Fate, and removing a model (TAB-10, TAB-11, TAB-14)."""

from collections.abc import Iterable

from msgspec.structs import replace

from tabletop.rules import events
from tabletop.rules.constants import FATE_NEEDS
from tabletop.rules.names import ROLLS
from tabletop.rules.odds import Odds, chance_to_wound, need_in_figures, need_to_wound, odds
from tabletop.rules.rolls import ModelRoll, ModelStep, roll_odds
from tabletop.rules.state import Battle, Model, Play
from waystation.engine.offers import Action, action
from waystation.engine.text import Text, _, ngettext


def remove(play: Play, model: Model, event: type[events.ModelEvent] = events.Slain) -> None:
    battle, army = play.world, play.world.army(model.side)
    was_broken = battle.is_broken(model.side)
    battle.disengage(model)
    battle.models.remove(model)
    army.lost.append(model.profile)
    army.leader_lost |= model.leader
    play.emit(event(model.name, model.id))
    if battle.is_broken(model.side) and not was_broken:
        play.emit(events.Broken(model.side))


def knock_down(play: Play, model: Model) -> None:
    if not model.prone:
        model.prone = True
        play.emit(events.KnockedDown(model.name, model.id))


def wound_odds(
    battle: Battle, strength: int, target: Model, twice: bool = False, label: Text = ROLLS["wound"]
) -> Odds:
    defence = battle.profile(target).defence
    need = need_in_figures(need_to_wound(strength, defence))
    return odds(label, need, chance_to_wound(strength, defence, twice))


def strike(
    play: Play, target: Model, strength: int, hits: int, by: Model | None = None, bane: bool = False
) -> None:
    """If no model strikes, the enemy of the target rolls."""
    if need_to_wound(strength, play.world.profile(target).defence) is None:
        play.emit(events.TooTough(target.name, target.id))
    elif hits:
        side, model = (by.side, by.id) if by else (target.side.other, 0)
        play.then(Wound(side, model, target=target.id, strength=strength, hits=hits, again=bane))


class Wound(ModelRoll, tag="wound", kw_only=True):
    target: int
    strength: int
    hits: int
    # Whether these are the sixes that need a second roll.
    confirming: bool = False
    # Whether failures are still to be rolled again.
    again: bool = False
    wounded: int = 0
    failed: int = 0
    why = "wound"

    def subjects(self, battle: Battle) -> list[int]:
        return [*super().subjects(battle), self.target]

    def about(self, battle: Battle) -> events.RollEvent:
        victim, strength = battle.model(self.target).name, None if self.model else self.strength
        return replace(super().about(battle), victim=victim, strength=strength)

    def count(self, battle: Battle) -> int:
        return self.hits

    def _needs(self, battle: Battle) -> tuple[int, ...]:
        need = need_to_wound(self.strength, battle.profile(battle.model(self.target)).defence)
        assert need
        return need[self.confirming :]

    def ceiling(self, battle: Battle) -> int:
        return self._needs(battle)[0]

    def chance(self, battle: Battle) -> Odds:
        if self.confirming:
            return roll_odds("wound", self.ceiling(battle))
        return wound_odds(battle, self.strength, battle.model(self.target))

    def _passes(self, battle: Battle, dice: list[int]) -> int:
        return sum(face >= self.ceiling(battle) for face in dice)

    def rank(self, battle: Battle, dice: list[int]) -> int:
        target, passes = battle.model(self.target), self._passes(battle, dice)
        useful = max(1, target.wounds + target.fate - self.wounded)
        return min(passes, useful) if len(self._needs(battle)) == 1 else passes

    def boosts(self, battle: Battle) -> dict[int, list[int]]:
        target = battle.model(self.target)
        is_needless = self.again or self.wounded >= target.wounds + target.fate
        return {} if is_needless else super().boosts(battle)

    def might_hint(self, battle: Battle, dice: list[int]) -> Text:
        count = self._passes(battle, dice)
        if len(self._needs(battle)) > 1:
            return ngettext(
                "That makes {count} six, which needs a second roll.",
                "That makes {count} sixes, which need a second roll.",
                count,
            )
        return ngettext("It deals {count} wound.", "It deals {count} wounds.", count)

    def settle(self, play: Play, dice: list[int]) -> None:
        battle, passes = play.world, self._passes(play.world, dice)
        target = battle.model(self.target)
        step = replace(self, dice=[], failed=self.failed + len(dice) - passes, question_number=0)
        if passes and len(self._needs(battle)) > 1:
            play.then(replace(step, hits=passes, confirming=True))
            return
        wounded = self.wounded + passes
        if self.again and step.failed and wounded < target.wounds + target.fate:
            play.emit(events.Rerolled(battle.model(self.model).name, self.model))
            reroll = replace(step, hits=step.failed, confirming=False, again=False, failed=0)
            play.then(replace(reroll, wounded=wounded))
        elif wounded:
            play.then(Hurt(target.side, target.id, wounded))


class Hurt(ModelStep, tag="hurt"):
    """Fate is spent point by point, and is asked about only while it could save the model."""

    wounds: int
    waiting_line = _("{model} may spend Fate.")

    def asks(self, world: Battle) -> list[int]:
        model = world.find(self.model)
        can_help = model and model.fate and 0 < self.wounds < model.wounds + model.fate
        return super().asks(world) if can_help else []

    def actions(self, world: Battle, seat: int) -> Iterable[Action]:
        model, need = world.model(self.model), FATE_NEEDS
        hint = _("Fate left: {n}. A roll of {need}+ stops one wound.", n=model.fate, need=need)
        fate = action("fate", _("Spend a Fate point"), self._spend_fate, icon="clover", hint=hint)
        label = ngettext("Take {count} wound", "Take {count} wounds", self.wounds)
        take = action("suffer", label, lambda play: self.run(play.world, play))
        # The first is the answer for an absent player.
        return (fate, take) if self.wounds >= model.wounds else (take, fate)

    def _spend_fate(self, play: Play) -> None:
        play.world.model(self.model).fate -= 1
        play.then(Fate(self.side, self.model, wounds=self.wounds))

    def run(self, world: Battle, play: Play) -> None:
        if not (model := world.find(self.model)) or not self.wounds:
            return
        model.wounds = max(0, model.wounds - self.wounds)
        if model.wounds:
            play.emit(events.Wounded(model.name, model.id, self.wounds))
        else:
            remove(play, model)

    def odds(self, battle: Battle) -> list[Odds]:
        return [roll_odds("fate", FATE_NEEDS)]

    def question(self, world: Battle, seat: int) -> Text:
        name, left = self.name(world), world.model(self.model).wounds - self.wounds
        if left <= 0:
            return ngettext(
                "{model} is about to die of {count} wound.",
                "{model} is about to die of {count} wounds.",
                self.wounds,
                model=name,
            )
        return ngettext(
            "{model} is about to take {count} wound, and would have {left} left.",
            "{model} is about to take {count} wounds, and would have {left} left.",
            self.wounds,
            model=name,
            left=left,
        )


class Fate(ModelRoll, tag="fate", kw_only=True):
    wounds: int
    why = "fate"
    needs = FATE_NEEDS

    def might_hint(self, battle: Battle, dice: list[int]) -> Text:
        return _("It stops a wound.")

    def settle(self, play: Play, dice: list[int]) -> None:
        play.then(Hurt(self.side, self.model, self.wounds - self.rank(play.world, dice)))
