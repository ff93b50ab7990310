"""A broken side's tests, before it moves (TAB-13)."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from tabletop.rules.combat.wounds import remove
from tabletop.rules.names import ROLLS, model_options, name_of
from tabletop.rules.odds import Odds, odds, two_dice_reach
from tabletop.rules.rolls import Test
from tabletop.rules.state import Battle, Model, Play, SideStep
from waystation.engine.offers import Action, SomeOf, action
from waystation.engine.text import Text, _

COURAGE_NEEDS = 10


def courage_odds(battle: Battle, model: Model) -> Odds:
    need = COURAGE_NEEDS - battle.profile(model).courage
    return odds(ROLLS["courage"], f"{max(2, need)}+", two_dice_reach(need))


class CourageTests(SideStep, tag="wavering"):
    def _testers(self, battle: Battle) -> list[Model]:
        return [m for m in battle.troops(self.side) if not m.foes and battle.is_broken(self.side)]

    def asks(self, world: Battle) -> list[int]:
        return super().asks(world) if self._testers(world) else []

    def actions(self, world: Battle, seat: int) -> Iterable[Action]:
        shaken = self._testers(world)
        spared = SomeOf(
            "engaged", _("Tick any that are engaged."), model_options(world, shaken), 0, len(shaken)
        )
        params = [spared] if world.setup.refereed else []
        yield action(
            "test_courage", _("Test their Courage"), self._test, *params, icon="rolling-dices"
        )

    def _test(self, play: Play, engaged: Sequence[int] = ()) -> None:
        play.then(
            *(Courage(self.side, m.id) for m in self._testers(play.world) if m.id not in engaged)
        )

    def odds(self, battle: Battle) -> list[Odds]:
        kinds = {model.profile: model for model in self._testers(battle)}
        return [
            replace(courage_odds(battle, model), label=name_of(battle, replace(model, nth=0)))
            for model in kinds.values()
        ]

    def subjects(self, battle: Battle) -> list[int]:
        return [model.id for model in self._testers(battle)]

    def question(self, world: Battle, seat: int) -> Text:
        return _("Your side is broken. Each unengaged model must test, or flee.")

    def waiting(self, world: Battle, viewer: int) -> Text:
        return _(
            "The side of {who} is broken, and must test its Courage.",
            who=world.army(self.side).name,
        )


class Courage(Test, tag="courage"):
    def why(self, battle: Battle) -> str:
        return "courage"

    def count(self, battle: Battle) -> int:
        return 2

    def chance(self, battle: Battle) -> Odds:
        return courage_odds(battle, battle.model(self.model))

    def rank(self, battle: Battle, dice: list[int]) -> int:
        return sum(dice) + battle.profile(battle.model(self.model)).courage >= COURAGE_NEEDS

    def might_hint(self, battle: Battle, dice: list[int]) -> Text:
        return _("It stays.")

    def settle(self, play: Play, dice: list[int]) -> None:
        if not self.rank(play.world, dice):
            remove(play, play.world.model(self.model), "fled")
