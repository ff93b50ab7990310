"""What each model is worth to its side, given the goal and how the battle stands."""

from math import dist

from tabletop.bot.strong.fights import Fighter
from tabletop.rules.constants import HOLDING_RANGE, MODELS_TO_BREAK_THROUGH
from tabletop.rules.ending import still_to_remove, takes_ground
from tabletop.rules.geometry import Point
from tabletop.rules.setup import Goal, Side, Special
from tabletop.rules.state import Battle, Model

# In points. Any model counts towards breaking its side, however cheap it is.
ANY_MODEL = 10
HUNTED_LEADER = 160
DECIDES_A_BREAKTHROUGH = 16
AT_THE_BANNER, AT_THE_BANNER_NEAR_THE_END = 3, 14
# The share of a model's worth that goes with its Wounds. The rest goes with its death.
WOUNDS_SHARE, LEADERS_WOUNDS_SHARE = 0.45, 0.3


def way_to_the_zone(battle: Battle, model: Model) -> float:
    """How far it is from being wholly in the enemy's zone."""
    field, y = battle.setup.scenario, model.at[1]
    from_the_edge = y if model.side is Side.GOOD else field.height - y
    return max(0, from_the_edge + battle.radius(model) - field.zone_depth)


def is_hunted(battle: Battle, model: Model) -> bool:
    return model.leader and battle.setup.scenario.goal is Goal.SLAY


class Worth:
    def __init__(self, battle: Battle) -> None:
        self.battle, field = battle, battle.setup.scenario
        # A referee knows no places.
        goal = None if battle.setup.refereed else field.goal
        self.banner = field.banner if goal is Goal.HOLD else None
        self.of_the_banner = self._of_the_banner() if self.banner else 0
        # The models within a move of the enemy's zone, of a side that has enough of them there.
        self.raiders: set[int] = set()
        self._raided: set[Side] = set()
        for side in Side if goal is Goal.BREAK_THROUGH else ():
            self._find_raiders(side)

    def _of_the_banner(self) -> float:
        battle = self.battle
        is_late = battle.round >= battle.setup.settings.last_round - 1 or any(
            4 * (army.size - len(army.lost) - 2) <= army.size for army in battle.armies
        )
        return AT_THE_BANNER_NEAR_THE_END if is_late else AT_THE_BANNER

    def _find_raiders(self, side: Side) -> None:
        battle = self.battle
        near = [
            model.id
            for model in battle.troops(side)
            if way_to_the_zone(battle, model) < battle.profile(model).move
            and takes_ground(battle, model)
        ]
        if len(near) >= MODELS_TO_BREAK_THROUGH:
            missing = still_to_remove(battle, side)
            self.raiders.update(near if missing <= 1 else ())
            self._raided.update([side.other] if missing else ())

    def of_standing(self, model: Model, at: Point) -> float:
        if not self.banner or dist(at, self.banner) > HOLDING_RANGE + self.battle.radius(model):
            return 0
        return self.of_the_banner * takes_ground(self.battle, model)

    def fighter(self, model: Model) -> Fighter:
        profile = self.battle.profile(model)
        worth, prize = profile.points + ANY_MODEL, HUNTED_LEADER * is_hunted(self.battle, model)
        health = profile.wounds + profile.fate / 2
        wound = (WOUNDS_SHARE * worth + LEADERS_WOUNDS_SHARE * prize) / health
        life = worth + prize - wound * (health - model.wounds - model.fate / 2)
        if model.id in self.raiders or model.side in self._raided:
            life += DECIDES_A_BREAKTHROUGH
        return Fighter(
            1 if model.winded else profile.fight,
            # Might does about as much for a roll as another die.
            profile.attacks + (model.might > 0),
            0 if model.prone or model.winded else profile.attacks,
            profile.strength,
            Special.BANE in profile.specials,
            profile.defence,
            model.wounds,
            model.fate,
            model.prone,
            wound,
            life + self.of_standing(model, model.at),
        )
