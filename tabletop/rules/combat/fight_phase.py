"""The fight phase of a battle: splitting the combats, and taking them in order (TAB-9)."""

from collections.abc import Iterable
from functools import partial

from tabletop.rules.combat.fighting import begin_fight
from tabletop.rules.combat.striking import fighters
from tabletop.rules.names import names_of
from tabletop.rules.setup import Side
from tabletop.rules.state import Battle, Model, Play, SideStep, Step
from waystation.engine.offers import Action, action
from waystation.engine.text import _, pgettext


def split(battle: Battle) -> list[list[int]]:
    """Make as many pairs as possible. Each model that is left joins a fight that it touches."""
    partner: dict[int, int] = {}

    def pair_up(model: Model, tried: set[int]) -> bool:
        for foe in sorted(set(model.foes) - tried):
            tried.add(foe)
            if foe not in partner or pair_up(battle.model(partner[foe]), tried):
                partner[foe] = model.id
                return True
        return False

    for model in battle.troops(Side.GOOD):
        pair_up(model, set())
    fights = [[good, evil] for evil, good in partner.items()]
    fight_of = {number: fight for fight in fights for number in fight}
    for model in battle.models:
        if model.foes and model.id not in fight_of:
            min((fight_of[foe] for foe in sorted(model.foes)), key=len).append(model.id)
    return sorted(map(sorted, fights))


class SplitCombats(Step, tag="split_combats"):
    def run(self, world: Battle, play: Play) -> None:
        play.then(Fights(world.order[0], split(world)))


class Fights(SideStep, tag="fights"):
    fights: list[list[int]]
    question_line = _("You have priority. Which fight is next?")
    waiting_line = _("{who} picks the next fight.")

    def left(self, battle: Battle) -> list[list[int]]:
        """The fights still to come, without models that the master has removed or moved away."""
        fights = (
            [m.id for m in battle.remaining(fight) if not set(m.foes).isdisjoint(fight)]
            for fight in self.fights
        )
        return [fight for fight in fights if fight]

    def asks(self, world: Battle) -> list[int]:
        return super().asks(world) if self.left(world) else []

    def actions(self, world: Battle, seat: int) -> Iterable[Action]:
        fights = self.left(world)
        for nth, fight in enumerate(fights):
            good, evil = (names_of(world, fighters(world, fight, side)) for side in Side)
            hint = _("{good} against {evil}", good=good, evil=evil)
            label, do = pgettext("verb", "Fight"), partial(self._fight, chosen=[fight])
            yield action("fight", label, do, args={"fight": nth}, icon="crossed-swords", hint=hint)
        if len(fights) > 1:
            yield action("fight_all", _("Fight them all"), partial(self._fight, chosen=fights))

    def _fight(self, play: Play, chosen: list[list[int]]) -> None:
        for fight in chosen:
            begin_fight(play, fight)
        play.then(Fights(self.side, [f for f in self.left(play.world) if f not in chosen]))
