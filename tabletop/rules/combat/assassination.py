"""The stab of an unseen assassin (TAB-33 to TAB-36)."""

from tabletop.rules import events
from tabletop.rules.combat.wounds import Hurt
from tabletop.rules.constants import STAB_NEEDS
from tabletop.rules.odds import Odds, chance_to_assassinate, odds
from tabletop.rules.rolls import ModelRoll, roll_odds
from tabletop.rules.setup import Special
from tabletop.rules.state import Battle, Model, Play
from waystation.engine.refusals import Reason
from waystation.engine.text import Text, _, ngettext

SEEN = Reason(_("An enemy has seen it in this move phase."), "TAB-33")
WOULD_BE_SEEN = Reason(_("It would be seen on the way."), "TAB-33")
# Half the die, rounded down, is then at least one wound.
BANE_NEEDS = 2


def assassination_odds(battle: Battle, assassin: Model, victim: Model) -> list[Odds]:
    first = roll_odds("assassinate", STAB_NEEDS)
    if not battle.has(assassin, Special.BANE):
        return [first]
    in_all = odds(_("Kills, without Fate"), "", chance_to_assassinate(victim.wounds, True))
    return [first, roll_odds("bane", BANE_NEEDS), in_all]


def stab(play: Play, assassin: Model, victim: Model) -> None:
    assassin.stopped, assassin.unseen = True, False
    play.emit(events.CreptUp(assassin.name, assassin.id, victim.name))
    play.then(Stab(assassin.side, assassin.id, victim=victim.id))
    if play.world.has(assassin, Special.BANE):
        play.then(BaneRoll(assassin.side, assassin.id, victim=victim.id))


class AssassinRoll(ModelRoll, kw_only=True):
    victim: int

    def subjects(self, battle: Battle) -> list[int]:
        return [self.model, self.victim]

    def might_hint(self, battle: Battle, dice: list[int]) -> Text:
        wounds = self.rank(battle, dice)
        return ngettext("It deals {count} wound.", "It deals {count} wounds.", wounds)

    def settle(self, play: Play, dice: list[int]) -> None:
        play.then(Hurt(self.side.other, self.victim, self.rank(play.world, dice)))


class Stab(AssassinRoll, tag="stab"):
    why = "assassinate"
    needs = STAB_NEEDS

    def rank(self, battle: Battle, dice: list[int]) -> int:
        return battle.model(self.victim).wounds * (dice[0] >= STAB_NEEDS)


class BaneRoll(AssassinRoll, tag="twist"):
    """The second die, which is not rolled if the victim is dead."""

    why = "bane"
    needs = BANE_NEEDS

    def rank(self, battle: Battle, dice: list[int]) -> int:
        victim = battle.model(self.victim)
        return min(dice[0] // 2, victim.wounds + victim.fate)
