"""Rolling for a model, and spending Might on the roll (TAB-11)."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from msgspec.structs import replace

from tabletop.rules.names import name_of, roll_in_words
from tabletop.rules.odds import Odds
from tabletop.rules.state import Battle, Model, Play, SideStep
from waystation.engine.offers import Action, action
from waystation.engine.play import with_dice
from waystation.engine.text import Text, Words, _, ngettext, pgettext


def roll_action(
    battle: Battle, labels: list[Text], rolled: Callable[[Play, list[int]], None]
) -> Action:
    """One die for each label. With real dice they are `die`, `die2`, and so on."""
    dice = {f"die{nth + 1}" if nth else "die": label for nth, label in enumerate(labels)}
    roll = action(
        "roll",
        pgettext("roll the dice", "Roll"),
        lambda play, **faces: rolled(play, list(faces.values())),
        icon="rolling-dices",
    )
    return with_dice(battle, roll, **dice)


def die_labels(count: int) -> list[Text]:
    return [_("Your die") if count == 1 else _("Your dice")] * count


def raised(dice: list[int], points: int, ceiling: int = 6) -> list[int]:
    """Each point goes on the highest die that can still use it."""
    better = list(dice)
    for _point in range(points):
        if below := [face for face in better if face < ceiling]:
            better[better.index(max(below))] += 1
    return better


def might_label(points: int) -> Text:
    return ngettext("Spend {count} Might point", "Spend {count} Might points", points)


class Test(SideStep):
    """It is rolled, then raised by Might if that could matter, and then settled.

    With digital dice in a battle nobody is asked to roll: the odds stood beside the order.
    """

    # Whose roll it is, or 0 for a hit that nobody strikes.
    model: int
    dice: list[int] = []

    def why(self, battle: Battle) -> str:
        """A key of `ROLLS`."""
        raise NotImplementedError

    def chance(self, battle: Battle) -> Odds:
        raise NotImplementedError

    def rank(self, battle: Battle, dice: list[int]) -> int:
        """How well these dice do: 0 is a failure, and equal ranks have equal results."""
        raise NotImplementedError

    def settle(self, play: Play, dice: list[int]) -> None:
        raise NotImplementedError

    def count(self, battle: Battle) -> int:
        return 1

    def ceiling(self, battle: Battle) -> int:
        return 6

    def might_hint(self, battle: Battle, dice: list[int]) -> Text:
        """What Might would buy."""
        return _("It succeeds.")

    def subjects(self, battle: Battle) -> list[int]:
        return [self.model] if self.model else []

    def cancel(self, play: Play) -> None:
        """In place of the roll, when a model that it is about has gone."""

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
        is_asked = (
            self.boosts(world) if self.dice else world.setup.real_dice or world.setup.refereed
        )
        return super().asks(world) if is_asked else []

    def actions(self, world: Battle, seat: int) -> Iterable[Action]:
        if not self.dice:
            yield roll_action(world, die_labels(self.count(world)), self._rolled)
            return
        yield action("accept", _("Keep the roll"), partial(self.settle, dice=self.dice))
        for points, dice in self.boosts(world).items():
            yield action(
                "might",
                might_label(points),
                partial(self._spend, hero=world.model(self.model), points=points, dice=dice),
                args={"model": self.model, "points": points},
                icon="biceps",
                hint=self.might_hint(world, dice),
            )

    def run(self, world: Battle, play: Play) -> None:
        if not self._is_valid(world):
            self.cancel(play)
        elif self.dice:
            self.settle(play, self.dice)
        else:
            self._rolled(play, [play.d6() for _die in range(self.count(world))])

    def about(self, battle: Battle) -> dict[str, Any]:
        """For `roll_in_words`."""
        model = battle.model(self.subjects(battle)[0])
        return {"model": model.name, "id": model.id, "why": self.why(battle)}

    def need_shown(self, battle: Battle, dice: list[int]) -> Words:
        """What stands beside the dice."""
        return self.chance(battle).need

    def _report(self, play: Play, code: str, dice: list[int], **more: int) -> None:
        battle = play.world
        shown = {
            "side": self.side,
            "dice": dice,
            "need": self.need_shown(battle, dice),
            "percent": self.chance(battle).percent,
            "passed": self.rank(battle, dice) > 0,
        }
        play.tell(code, None, **self.about(battle), **shown, **more)

    def _rolled(self, play: Play, dice: list[int]) -> None:
        rolled = replace(self, dice=dice, question_number=0)
        rolled._report(play, "rolled", dice)
        play.then(rolled)

    def _spend(self, play: Play, hero: Model, points: int, dice: list[int]) -> None:
        hero.might -= points
        self._report(play, "might", dice, count=points)
        self.settle(play, dice)

    def odds(self, battle: Battle) -> list[Odds]:
        return [] if self.dice else [self.chance(battle)]

    def question(self, world: Battle, seat: int) -> Text:
        if self.dice:
            return _("Will {model} spend Might?", model=name_of(world, world.model(self.model)))
        who, why = roll_in_words(world.setup, self.about(world))
        return _("{model}. {why}: roll.", model=who, why=why)

    def waiting(self, world: Battle, viewer: int) -> Text:
        who = world.army(self.side).name
        return _("{who} may spend Might.", who=who) if self.dice else _("{who} rolls.", who=who)


class PlainRoll(SideStep):
    """A die that belongs to no model, so that no Might can change it."""

    def rolled(self, play: Play, die: int) -> None:
        raise NotImplementedError

    def asks(self, world: Battle) -> list[int]:
        return super().asks(world) if world.setup.real_dice else []

    def actions(self, world: Battle, seat: int) -> Iterable[Action]:
        yield roll_action(world, die_labels(1), lambda play, dice: self.rolled(play, *dice))

    def run(self, world: Battle, play: Play) -> None:
        self.rolled(play, play.d6())

    def waiting(self, world: Battle, viewer: int) -> Text:
        return _("{who} rolls.", who=world.army(self.side).name)
