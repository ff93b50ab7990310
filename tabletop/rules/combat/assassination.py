"""The stab of an unseen assassin (TAB-33 to TAB-36)."""

from tabletop.rules.combat.wounds import Hurt
from tabletop.rules.names import ROLLS
from tabletop.rules.odds import Odds, at_least, chance_to_assassinate, odds
from tabletop.rules.rolls import Test
from tabletop.rules.setup import Special
from tabletop.rules.state import Battle, Model, Play
from waystation.engine.refusals import Reason
from waystation.engine.text import Text, _, ngettext

SEEN = Reason(_("An enemy has seen it in this move phase."), "TAB-33")
WOULD_BE_SEEN = Reason(_("It would be seen on the way."), "TAB-33")
STAB_ODDS = odds(ROLLS["assassinate"], "6", at_least(6))
BANE_ODDS = odds(ROLLS["bane"], "2+", at_least(2))


def assassination_odds(battle: Battle, assassin: Model, victim: Model) -> list[Odds]:
    if not battle.has(assassin, Special.BANE):
        return [STAB_ODDS]
    in_all = odds(_("Kills, but for Fate"), "", chance_to_assassinate(victim.wounds, True))
    return [STAB_ODDS, BANE_ODDS, in_all]


def stab(play: Play, assassin: Model, victim: Model) -> None:
    assassin.stopped, assassin.unseen = True, False
    play.tell("crept_up", model=assassin.name, id=assassin.id, target=victim.name)
    play.then(Stab(assassin.side, assassin.id, victim=victim.id))
    if play.world.has(assassin, Special.BANE):
        play.then(BaneRoll(assassin.side, assassin.id, victim=victim.id))


class AssassinRoll(Test, kw_only=True):
    victim: int

    def subjects(self, battle: Battle) -> list[int]:
        return [self.model, self.victim]

    def might_hint(self, battle: Battle, dice: list[int]) -> Text:
        return ngettext(
            "It deals {count} wound.", "It deals {count} wounds.", self.rank(battle, dice)
        )

    def settle(self, play: Play, dice: list[int]) -> None:
        play.then(Hurt(self.side.other, self.victim, self.rank(play.world, dice)))


class Stab(AssassinRoll, tag="stab"):
    def why(self, battle: Battle) -> str:
        return "assassinate"

    def chance(self, battle: Battle) -> Odds:
        return STAB_ODDS

    def rank(self, battle: Battle, dice: list[int]) -> int:
        return battle.model(self.victim).wounds * (dice[0] == 6)


class BaneRoll(AssassinRoll, tag="twist"):
    """The second die, which lapses if the victim is dead."""

    def why(self, battle: Battle) -> str:
        return "bane"

    def chance(self, battle: Battle) -> Odds:
        return BANE_ODDS

    def rank(self, battle: Battle, dice: list[int]) -> int:
        victim = battle.model(self.victim)
        return min(dice[0] // 2, victim.wounds + victim.fate)
