"""Moving on a real board, of which the app is told only the terrain (DUN-95, DUN-103)."""

from collections.abc import Iterable
from functools import partial

from dungeon.rules import events
from dungeon.rules.board.routes import is_entrance
from dungeon.rules.board.terrain import barrier
from dungeon.rules.names import TERRAINS
from dungeon.rules.setup import Terrain
from dungeon.rules.state import CELL_OF, Delve, Party, Play
from dungeon.rules.turns.movement import DeciderStep, explore, set_off, stop
from waystation.engine.offers import Action, OneOf, Option, action
from waystation.engine.refusals import Reason
from waystation.engine.text import Text, _, ngettext

NO_SUCH_TILE = Reason(_("This table’s set has no such tile."), "DUN-95")
# The app does not know the way that a party has travelled, and takes it for plain.
ON_THE_WAY = CELL_OF[Terrain.TUNNEL]


def terrains_of_tiles(delve: Delve) -> list[Terrain]:
    in_the_set = {Terrain.TUNNEL, *(tile.terrain for tile in delve.setup.tiles if tile.copies)}
    return [terrain for terrain in Terrain if terrain in in_the_set - {Terrain.ENTRANCE}]


def places_to_stand(delve: Delve) -> list[Terrain]:
    return [Terrain.ENTRANCE, *(t for t in terrains_of_tiles(delve) if t is not Terrain.ROCK)]


def _which_terrain(label: Text, options: list[Option]) -> OneOf:
    return OneOf("terrain", label, options, look="terrain", otherwise=NO_SUCH_TILE)


def _explore_action(delve: Delve, party: Party) -> Action:
    options = []
    for terrain in terrains_of_tiles(delve):
        is_barred = barrier(delve, party, party.tile, CELL_OF[terrain])
        hint = _("No way in") if is_barred else None
        options.append(Option(terrain.value, TERRAINS[terrain], hint=hint))

    def turn_up(play: Play, terrain: str) -> None:
        explore(play, party, CELL_OF[Terrain(terrain)])

    which = _which_terrain(_("What does the new tile show?"), options)
    return action("explore", _("Explore"), turn_up, which, icon="lantern-flame")


def _travel(play: Play, party: Party) -> None:
    """A real die is not typed in, since the app could not count the steps anyway."""
    delve, steps = play.world, None
    set_off(party)
    if not delve.setup.real_dice:
        steps = play.d6()
        play.emit(events.RolledToTravel(delve.hero(party.decider).name, steps))
    play.then(TravelOnARealBoard(party.id, steps))


def _say_stuck(play: Play, party: Party) -> None:
    party.says_stuck = True


def ways_to_move(delve: Delve, party: Party) -> Iterable[Action]:
    yield _explore_action(delve, party)
    yield action("travel", _("Travel"), partial(_travel, party=party), icon="rolling-dices")
    if not party.says_stuck and not is_entrance(delve, party.tile):
        sure = _(
            "Can you reach neither an entrance nor a face-down tile? You then have one turn to get "
            "free, or the whole party falls."
        )
        do = partial(_say_stuck, party=party)
        yield action("stuck", _("We are stuck"), do, icon="brick-wall", confirm=sure)


class TravelOnARealBoard(DeciderStep, tag="travel_on_a_real_board"):
    # None with real dice.
    steps: int | None

    def question(self, world: Delve, seat: int) -> Text:
        if self.steps is None:
            return _("Roll a die, and move up to that far. Tap what you stop on.")
        return ngettext(
            "Move {count} tile, and tap what you stop on.",
            "Move up to {count} tiles, and tap what you stop on.",
            self.steps,
        )

    def actions(self, world: Delve, seat: int) -> Iterable[Action]:
        party = world.party(self.party)
        options = [
            Option(t.value, TERRAINS[t], why_not=barrier(world, party, ON_THE_WAY, CELL_OF[t]))
            for t in places_to_stand(world)
        ]

        def go(play: Play, terrain: str) -> None:
            party.move_to(CELL_OF[Terrain(terrain)], came_from=ON_THE_WAY)
            who = events.party_fields(world, party)
            play.emit(events.StoppedOn(*who, world.terrain(party.tile)))
            stop(play, party, is_new=False)

        yield action("stay", _("Stay here"), lambda play: None, icon="hourglass")
        yield action("go", _("Go"), go, _which_terrain(_("What do you stop on?"), options))
