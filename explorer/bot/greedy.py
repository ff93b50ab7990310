"""A keen beginner, to measure the bots against: it takes the most that this turn can bring."""

from collections.abc import Sequence
from random import Random

from explorer.bot.choosing import CONTROL, Bot
from explorer.bot.evaluation import Evaluator
from explorer.rules.constants import CONTROLLER
from explorer.rules.places import Place, apart
from explorer.views.view import LandView
from waystation.engine.matches import bots_beginning
from waystation.engine.offers import Command, Offer, Value, enabled


def choose(view: LandView, offers: Sequence[Offer], random: Random) -> Command | None:
    if not view.playing:
        return bots_beginning(offers)
    if not view.me or view.me.seat not in view.asked:
        return None
    plain = [o for o in enabled(offers) if not o.hidden and o.verb not in ("bid", "outbid")]
    return Beginner(view, plain, random).move()


class Fearless(Evaluator):
    def after(self, place: Place) -> float:
        """With nothing to take, it heads for the nearest kind that it lacks. It sees no danger."""
        steps = [
            apart(place, there)
            for there, cubes in self._supplies.items()
            if there != place and not all(self.screen[cube] for cube in cubes)
        ]
        return 1 / min(steps) if steps else 0


class Beginner(Bot):
    """It lays, pays for powers and hunts as the gentle bot does, but never bids or looks ahead."""

    def __init__(self, view: LandView, offers: list[Offer], random: Random) -> None:
        super().__init__(view, offers, random)
        self.values = Fearless(view)

    def _leader(self, number: Value) -> float:
        """It keeps a leader for the free power, and thinks of paying when its turn comes."""
        creatures = CONTROL * min(4, len(self.values.creatures)) * (number == CONTROLLER)
        return self.values.turn(self.view.leaders[int(number) - 1].base_powers) + creatures
