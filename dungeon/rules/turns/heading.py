"""One tap to travel to a face-down tile and explore it (DUN-92)."""

from collections.abc import Iterable

from dungeon.rules import events
from dungeon.rules.board.routes import explorable, paths
from dungeon.rules.lantern import is_dark
from dungeon.rules.names import tile_name
from dungeon.rules.setup import Terrain
from dungeon.rules.state import Delve, Party, PartyStep, Play
from dungeon.rules.turns.movement import explore, move_along, set_off
from waystation.engine.offers import Action, OneOf, Option, action
from waystation.engine.refusals import Reason
from waystation.engine.text import _
from waystation.engine.world import remembered

HIGHEST_ROLL = 6
OUT_OF_REACH = Reason(_("That tile is face up by now, or too far for one roll."), "DUN-92")


def _is_quiet(delve: Delve, tile: int) -> bool:
    """Nobody is made to stop where stopping sets something off."""
    return delve.terrain(tile) not in (Terrain.PORTAL, Terrain.ARAUMYCOS)


@remembered
def ways_to_explore(delve: Delve, party: Party) -> dict[int, list[int]]:
    """For each face-down tile that the party may head for, the path to the tile before it."""
    has_no_use = delve.settings.in_turns or delve.setup.real_dice or is_dark(delve, party)
    if has_no_use or explorable(delve, party, party.tile):
        return {}
    ways: dict[int, list[int]] = {}
    for end, path in paths(delve, party, HIGHEST_ROLL).items():
        for tile in explorable(delve, party, end) if _is_quiet(delve, end) else ():
            ways.setdefault(tile, path)
    return ways


def head_for_actions(delve: Delve, party: Party) -> Iterable[Action]:
    ways = ways_to_explore(delve, party)

    def head_for(play: Play, tile: int) -> None:
        who, die = delve.hero(party.decider).name, play.d6()
        play.emit(events.RolledToTravel(who, die))
        path = ways[tile][: die + 1]
        while len(path) > 1 and not _is_quiet(delve, path[-1]):
            path.pop()
        if len(path) > 1:
            move_along(delve, party, path)
            play.emit(events.Travelled(who, path))
        if path != ways[tile]:
            play.emit(events.StoppedShort(*events.party_fields(delve, party)))
        set_off(party)
        party.heading = tile

    if ways:
        # Each tile is marked with the roll that reaches it.
        options = [
            Option(tile, tile_name(delve.setup.board.width, tile), hint=f"{len(path) - 1}+")
            for tile, path in sorted(ways.items())
        ]
        tile = OneOf("tile", _("Which tile?"), options, look="tile", otherwise=OUT_OF_REACH)
        yield action("head_for", _("Explore"), head_for, tile, icon="lantern-flame")


class ExploreOnArrival(PartyStep, tag="explore_on_arrival"):
    """It takes the place of a turn, which the party has already decided."""

    tile: int

    def run(self, world: Delve, play: Play) -> None:
        explore(play, world.party(self.party), self.tile)
