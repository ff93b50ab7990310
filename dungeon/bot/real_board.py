"""A bot cannot see a real board (DUN-106). It draws from the app's deck, and makes up its tiles."""

from collections.abc import Sequence
from random import Random

from dungeon.bot import choosing
from dungeon.bot.choosing import TILES_TO_EXPLORE, PartyBot
from dungeon.rules.cards import FIGHTING_POWERS, Do
from dungeon.rules.setup import Terrain
from dungeon.views.for_bots import BotsView
from waystation.engine.offers import Command, Offer, enabled

OF_USE_WITHOUT_A_MAP = FIGHTING_POWERS | {Do.HEAL, Do.MEND, Do.CURE, Do.BLAST}


def choose(view: BotsView, offers: Sequence[Offer], random: Random) -> Command | None:
    """The gentle bot's move, at any table."""
    if view.refereed and (party := choosing.own_party(view)):
        return RealBoardBot(view, party, enabled(offers), random).choose()
    return choosing.choose(view, offers, random)


class RealBoardBot(PartyBot):
    view: BotsView

    def _stands_in(self) -> bool:
        """For a character, whose figure is on the board and whose takings are paid."""
        return self.me.figure.bot and self.me.lasting

    def _should_use(self, does: list[Do], costs_nothing: bool) -> bool:
        useful = [do for do in does if do in OF_USE_WITHOUT_A_MAP]
        return super()._should_use(useful, costs_nothing)

    def _free_actions(self) -> Command | None:
        for verb in ("cash", "draw", "confirm"):
            if offer := self._offer(verb):
                return offer.command()
        for offer in enabled(self.offers, "pick_up"):
            if offer.args["load"] in self.outlook.laid_here:
                return offer.command()
        people = [figure.seat for figure in self.party.figures if not figure.bot]
        if people and self.me.figure.bot and (offer := self._offer("hand_over")):
            return offer.command(to=people[0])
        return Command("stay") if self._stands_in() and self._offer("stay") else None

    def _is_going_home(self) -> bool:
        done = self.party.explored >= TILES_TO_EXPLORE or self.party.lantern == 0
        return done or self._stands_in() or not any(f.armed for f in self.party.figures)

    def _move(self) -> Command | None:
        if go := self._offer("go"):
            return go.command(terrain=Terrain.ENTRANCE.value)
        if not self._offer("wait"):
            return None
        if not self._is_going_home():
            tiles = [tile for tile in self.view.setup.tiles for _copy in range(tile.copies)]
            inner = [tile.terrain for tile in tiles if tile.terrain is not Terrain.ENTRANCE]
            terrain = self.random.choice(inner or [Terrain.TUNNEL])
            return Command("explore", {"terrain": terrain.value})
        ways = ("leave", "walk_away", "wait") if self._stands_in() else ("leave", "travel")
        return next(Command(verb) for verb in ways if self._offer(verb))
