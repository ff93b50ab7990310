"""Rolling to wound, Fate, and removing a model (TAB-10, TAB-11, TAB-14)."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from tabletop.rules.names import ROLLS, name_of
from tabletop.rules.odds import (
    Odds,
    at_least,
    chance_to_wound,
    need_in_figures,
    need_to_wound,
    odds,
)
from tabletop.rules.rolls import Test
from tabletop.rules.state import Battle, Model, Play, SideStep
from waystation.engine.offers import Action, action
from waystation.engine.text import Text, _, ngettext

FATE_NEEDS = 4
FATE_ODDS = odds(ROLLS["fate"], "4+", at_least(FATE_NEEDS))


def remove(play: Play, model: Model, code: str = "slain") -> None:
    battle, army = play.world, play.world.army(model.side)
    was_broken = battle.is_broken(model.side)
    battle.disengage(model)
    battle.models.remove(model)
    army.lost.append(model.profile)
    army.leader_lost |= model.leader
    play.tell(code, model=model.name, id=model.id)
    if battle.is_broken(model.side) and not was_broken:
        play.tell("broken", side=model.side)


def knock_down(play: Play, model: Model) -> None:
    if not model.prone:
        model.prone = True
        play.tell("prone", model=model.name, id=model.id)


def wound_odds(battle: Battle, strength: int, target: Model, twice: bool = False) -> Odds:
    defence = battle.profile(target).defence
    need = need_in_figures(need_to_wound(strength, defence))
    return odds(ROLLS["wound"], need, chance_to_wound(strength, defence, twice))


def strike(
    play: Play, target: Model, strength: int, hits: int, by: Model | None = None, bane: bool = False
) -> None:
    """The other side rolls a hit that nobody strikes."""
    if need_to_wound(strength, play.world.profile(target).defence) is None:
        play.tell("too_tough", model=target.name, id=target.id)
    elif hits:
        side = by.side if by else target.side.other
        play.then(
            Wound(
                side, by.id if by else 0, target=target.id, strength=strength, hits=hits, again=bane
            )
        )


class Wound(Test, tag="wound", kw_only=True):
    target: int
    strength: int
    hits: int
    # Whether these are the sixes that need a second roll.
    confirming: bool = False
    # Whether failures are still to be rolled again.
    again: bool = False
    wounded: int = 0
    failed: int = 0

    def why(self, battle: Battle) -> str:
        return "wound"

    def subjects(self, battle: Battle) -> list[int]:
        return [*super().subjects(battle), self.target]

    def about(self, battle: Battle) -> dict[str, Any]:
        unstruck = {} if self.model else {"strength": self.strength}
        return super().about(battle) | {"victim": battle.model(self.target).name} | unstruck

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
            return odds(
                ROLLS["wound"],
                need_in_figures((self.ceiling(battle),)),
                at_least(self.ceiling(battle)),
            )
        return wound_odds(battle, self.strength, battle.model(self.target))

    def _passes(self, battle: Battle, dice: list[int]) -> int:
        return sum(face >= self.ceiling(battle) for face in dice)

    def rank(self, battle: Battle, dice: list[int]) -> int:
        target, passes = battle.model(self.target), self._passes(battle, dice)
        is_final = len(self._needs(battle)) == 1
        return (
            min(passes, max(1, target.wounds + target.fate - self.wounded)) if is_final else passes
        )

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
            play.tell("again", model=battle.model(self.model).name, id=self.model)
            play.then(
                replace(
                    step, hits=step.failed, confirming=False, again=False, wounded=wounded, failed=0
                )
            )
        elif wounded:
            play.then(Hurt(target.side, target.id, wounded))


class Hurt(SideStep, tag="hurt"):
    """Fate is spent point by point, and is asked about only while it could save the model."""

    model: int
    wounds: int

    def asks(self, world: Battle) -> list[int]:
        model = world.find(self.model)
        could_matter = (
            model and self.wounds and model.fate and self.wounds - model.fate < model.wounds
        )
        return super().asks(world) if could_matter else []

    def actions(self, world: Battle, seat: int) -> Iterable[Action]:
        is_fatal = self.wounds >= world.model(self.model).wounds
        hint = _("Fate left: {n}. A roll of 4+ stops one wound.", n=world.model(self.model).fate)
        fate = action("fate", _("Spend a Fate point"), self._spend_fate, icon="clover", hint=hint)
        label = ngettext("Take {count} wound", "Take {count} wounds", self.wounds)
        take = action("suffer", label, lambda play: self.run(play.world, play))
        # The first is the answer for an absent player.
        return (fate, take) if is_fatal else (take, fate)

    def _spend_fate(self, play: Play) -> None:
        play.world.model(self.model).fate -= 1
        play.then(Fate(self.side, self.model, wounds=self.wounds))

    def run(self, world: Battle, play: Play) -> None:
        if not (model := world.find(self.model)) or not self.wounds:
            return
        model.wounds = max(0, model.wounds - self.wounds)
        if model.wounds:
            play.tell("wounded", model=model.name, id=model.id, count=self.wounds)
        else:
            remove(play, model)

    def odds(self, battle: Battle) -> list[Odds]:
        return [FATE_ODDS]

    def subjects(self, battle: Battle) -> list[int]:
        return [self.model]

    def question(self, world: Battle, seat: int) -> Text:
        model = world.model(self.model)
        name, left = name_of(world, model), model.wounds - self.wounds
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

    def waiting(self, world: Battle, viewer: int) -> Text:
        return _("{model} may call on Fate.", model=name_of(world, world.model(self.model)))


class Fate(Test, tag="fate", kw_only=True):
    wounds: int

    def why(self, battle: Battle) -> str:
        return "fate"

    def chance(self, battle: Battle) -> Odds:
        return FATE_ODDS

    def rank(self, battle: Battle, dice: list[int]) -> int:
        return dice[0] >= FATE_NEEDS

    def might_hint(self, battle: Battle, dice: list[int]) -> Text:
        return _("It stops a wound.")

    def settle(self, play: Play, dice: list[int]) -> None:
        play.then(Hurt(self.side, self.model, self.wounds - self.rank(play.world, dice)))
