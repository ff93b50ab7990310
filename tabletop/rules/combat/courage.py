"""The Courage tests that a broken side takes before it moves (TAB-13)."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from tabletop.rules import events
from tabletop.rules.combat.wounds import remove
from tabletop.rules.constants import COURAGE_NEEDS
from tabletop.rules.names import ROLLS, model_options, name_of
from tabletop.rules.odds import Odds, odds, two_dice_reach
from tabletop.rules.rolls import ModelRoll
from tabletop.rules.state import Battle, Model, Play, SideStep
from waystation.engine.offers import Action, SomeOf, action
from waystation.engine.text import Text, _


def courage_odds(battle: Battle, model: Model) -> Odds:
    need = COURAGE_NEEDS - battle.profile(model).courage
    return odds(ROLLS["courage"], f"{max(2, need)}+", two_dice_reach(need))


class CourageTests(SideStep, tag="wavering"):
    question_line = _("Your side is broken. Each unengaged model must test, or flee.")
    waiting_line = _("The side of {who} is broken, and must test its Courage.")

    def _testers(self, battle: Battle) -> list[Model]:
        return [m for m in battle.troops(self.side) if not m.foes and battle.is_broken(self.side)]

    def asks(self, world: Battle) -> list[int]:
        return super().asks(world) if self._testers(world) else []

    def actions(self, world: Battle, seat: int) -> Iterable[Action]:
        options = model_options(world, self._testers(world))
        which = _("Tick any that are engaged.")
        engaged = SomeOf("engaged", which, options, 0, len(options), look="model")
        label, params = _("Test their Courage"), [engaged] if world.setup.refereed else []
        yield action("test_courage", label, self._test, *params, icon="rolling-dices")

    def _test(self, play: Play, engaged: Sequence[int] = ()) -> None:
        play.then(*(Courage(self.side, n) for n in self.subjects(play.world) if n not in engaged))

    def odds(self, battle: Battle) -> list[Odds]:
        kinds = {model.profile: model for model in self._testers(battle)}
        return [
            replace(courage_odds(battle, model), label=name_of(battle, replace(model, nth=0)))
            for model in kinds.values()
        ]

    def subjects(self, battle: Battle) -> list[int]:
        return [model.id for model in self._testers(battle)]


class Courage(ModelRoll, tag="courage"):
    why = "courage"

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
            remove(play, play.world.model(self.model), events.Fled)
