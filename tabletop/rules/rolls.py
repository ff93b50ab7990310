"""Rolling for a model, and spending Might on the roll (TAB-11)."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import ClassVar

from msgspec.structs import asdict, replace

from tabletop.rules import events
from tabletop.rules.names import ROLLS, name_of, roll_in_words
from tabletop.rules.odds import Odds, any_of, at_least, need_in_figures, odds
from tabletop.rules.state import Battle, Model, Play, RollKind, SideStep
from waystation.engine.offers import Action, action
from waystation.engine.play import with_dice
from waystation.engine.text import Text, _, ngettext, pgettext


def roll_odds(why: RollKind, need: int, dice: int = 1) -> Odds:
    """The chance that at least one of the dice reaches `need`."""
    return odds(ROLLS[why], need_in_figures((need,)), any_of(dice, at_least(need)), dice)


def roll_action(
    battle: Battle, labels: list[Text], rolled: Callable[[Play, list[int]], None]
) -> Action:
    """One die for each label. With real dice they are `die`, `die2`, and so on."""

    def roll(play: Play, **faces: int) -> None:
        rolled(play, list(faces.values()))

    dice = {f"die{nth + 1}" if nth else "die": label for nth, label in enumerate(labels)}
    label = pgettext("roll the dice", "Roll")
    return with_dice(battle, action("roll", label, roll, icon="rolling-dices"), **dice)


def die_labels(count: int) -> list[Text]:
    return [_("Your die") if count == 1 else _("Your dice")] * count


def raised(dice: list[int], points: int, ceiling: int = 6) -> list[int]:
    """Each point goes on the highest die that can still use it."""
    better = list(dice)
    for _point in range(points):
        if below := [face for face in better if face < ceiling]:
            better[better.index(max(below))] += 1
    return better


def might_action(hero: Model, points: int, spend: Callable[[Play], None], hint: Text) -> Action:
    label = ngettext("Spend {count} Might point", "Spend {count} Might points", points)
    args: dict[str, int | str] = {"model": hero.id, "points": points}
    return action("might", label, spend, args=args, icon="biceps", hint=hint)


class ModelStep(SideStep):
    """A step about one model of that side. Its lines may name {model}."""

    model: int

    def name(self, battle: Battle) -> Text:
        return name_of(battle, battle.model(self.model))

    def subjects(self, battle: Battle) -> list[int]:
        return [self.model]

    def placeholders(self, world: Battle) -> dict[str, object]:
        return {"model": self.name(world)}


class ModelRoll(ModelStep):
    """A roll that is made, then raised by Might if that could matter, and then settled.

    `model` is 0 for a hit that no model strikes. In a battle on the screen with digital dice,
    nobody is asked to roll, since the odds were shown with the order.
    """

    # What one die must reach. Otherwise override `target_number`, or `chance` and `rank`.
    needs: ClassVar[int]

    dice: list[int] = []

    @property
    def why(self) -> RollKind:
        raise NotImplementedError

    def target_number(self, battle: Battle) -> int:
        return self.needs

    def chance(self, battle: Battle) -> Odds:
        return roll_odds(self.why, self.target_number(battle), self.count(battle))

    def rank(self, battle: Battle, dice: list[int]) -> int:
        """How well these dice do: 0 is a failure, and equal ranks have equal results."""
        return max(dice) >= self.target_number(battle)

    def settle(self, play: Play, dice: list[int]) -> None:
        raise NotImplementedError

    def count(self, battle: Battle) -> int:
        return 1

    def ceiling(self, battle: Battle) -> int:
        return 6

    def might_hint(self, battle: Battle, dice: list[int]) -> Text:
        """What the result would be with these raised dice."""
        return _("It succeeds.")

    def subjects(self, battle: Battle) -> list[int]:
        return [self.model] if self.model else []

    def cancel(self, play: Play) -> None:
        """Called instead of the roll, if a model that it is about has been removed."""

    def _is_valid(self, battle: Battle) -> bool:
        return all(battle.find(number) for number in self.subjects(battle))

    def boosts(self, battle: Battle) -> dict[int, list[int]]:
        """The fewest points for each better result, with the dice that they make."""
        hero, best, found = battle.find(self.model), self.rank(battle, self.dice), {}
        for points in range(1, hero.might + 1 if hero else 0):
            dice = raised(self.dice, points, self.ceiling(battle))
            if (rank := self.rank(battle, dice)) > best:
                best, found[points] = rank, dice
        return found

    def asks(self, world: Battle) -> list[int]:
        if not self._is_valid(world):
            return []
        is_by_hand = world.setup.real_dice or world.setup.refereed
        return super().asks(world) if (self.boosts(world) if self.dice else is_by_hand) else []

    def actions(self, world: Battle, seat: int) -> Iterable[Action]:
        if not self.dice:
            yield roll_action(world, die_labels(self.count(world)), self._rolled)
            return
        yield action("accept", _("Keep the roll"), partial(self.settle, dice=self.dice))
        for points, dice in self.boosts(world).items():
            spend = partial(self._spend, points=points, dice=dice)
            yield might_action(world.model(self.model), points, spend, self.might_hint(world, dice))

    def run(self, world: Battle, play: Play) -> None:
        if not self._is_valid(world):
            self.cancel(play)
        elif self.dice:
            self.settle(play, self.dice)
        else:
            self._rolled(play, [play.d6() for _die in range(self.count(world))])

    def about(self, battle: Battle) -> events.RollEvent:
        model = battle.model(self.subjects(battle)[0])
        return events.RollEvent(model.name, model.id, self.why)

    def need_shown(self, battle: Battle, dice: list[int]) -> str:
        return str(self.chance(battle).need)

    def _event(self, battle: Battle, dice: list[int]) -> events.Rolled:
        return events.Rolled(
            **asdict(self.about(battle)),
            side=self.side,
            dice=dice,
            need=self.need_shown(battle, dice),
            percent=self.chance(battle).percent,
            passed=self.rank(battle, dice) > 0,
        )

    def _rolled(self, play: Play, dice: list[int]) -> None:
        rolled = replace(self, dice=dice, question_number=0)
        play.emit(rolled._event(play.world, dice))
        play.then(rolled)

    def _spend(self, play: Play, points: int, dice: list[int]) -> None:
        play.world.model(self.model).might -= points
        play.emit(events.MightSpent(**asdict(self._event(play.world, dice)), count=points))
        self.settle(play, dice)

    def odds(self, battle: Battle) -> list[Odds]:
        return [] if self.dice else [self.chance(battle)]

    def question(self, world: Battle, seat: int) -> Text:
        if self.dice:
            return _("Will {model} spend Might?", model=self.name(world))
        who, why = roll_in_words(world.setup, self.about(world))
        return _("{model}. {why}: roll.", model=who, why=why)

    def waiting(self, world: Battle, viewer: int) -> Text:
        who = world.army(self.side).name
        return _("{who} may spend Might.", who=who) if self.dice else _("{who} rolls.", who=who)


class PlainRoll(SideStep):
    """A die that belongs to no model, so that no Might can change it."""

    waiting_line = _("{who} rolls.")

    def rolled(self, play: Play, die: int) -> None:
        raise NotImplementedError

    def asks(self, world: Battle) -> list[int]:
        return super().asks(world) if world.setup.real_dice else []

    def actions(self, world: Battle, seat: int) -> Iterable[Action]:
        yield roll_action(world, die_labels(1), lambda play, dice: self.rolled(play, *dice))

    def run(self, world: Battle, play: Play) -> None:
        self.rolled(play, play.d6())
