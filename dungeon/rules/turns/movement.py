"""Exploring, travelling, and what happens where a party stops."""

from collections.abc import Iterable
from functools import partial
from itertools import pairwise

from dungeon.rules import events
from dungeon.rules.board.routes import (
    exits,
    explorable,
    neighbours,
    paths,
    shaft_landings,
    steps_between,
)
from dungeon.rules.board.terrain import barrier
from dungeon.rules.board.tiles import turn_up
from dungeon.rules.constants import PORTAL_THROWS_ON
from dungeon.rules.encounters.phases import begin_encounter
from dungeon.rules.lantern import counts_as_exploring, is_dark
from dungeon.rules.names import party_name, tile_options
from dungeon.rules.setup import Terrain
from dungeon.rules.state import Delve, Party, PartyStep, Play
from waystation.engine.offers import Action, OneOf, Value, action
from waystation.engine.play import with_dice
from waystation.engine.refusals import Reason
from waystation.engine.text import Text, _, ngettext, pgettext

TURNED_UP = Reason(
    _("That tile is face up already. Another party may have been quicker."), "DUN-84"
)


def set_off(party: Party) -> None:
    """It takes in no more newcomers (DUN-71), and its invitation lapses (DUN-86)."""
    party.gathering, party.inviting = False, None


def move_along(delve: Delve, party: Party, path: list[int]) -> None:
    for origin, to in pairwise(path):
        by_shaft = to in shaft_landings(delve, origin) and to not in neighbours(delve, origin)
        if by_shaft and (origin, to) not in party.ropes:
            party.ropes.append((origin, to))
    party.move_to(path[-1], came_from=path[-2])


def stop(play: Play, party: Party, is_new: bool) -> None:
    """Cards come on a new tile only (DUN-15), and at every stop on Araumycos (DUN-64)."""
    draws = is_new or play.world.terrain(party.tile) is Terrain.ARAUMYCOS
    if draws and is_dark(play.world, party):
        play.emit(events.TooDark(*events.party_fields(play.world, party)))
    elif draws:
        begin_encounter(play, party)
    play.then(PortalRoll(party.id, party.tile))


def explore(play: Play, party: Party, tile: int) -> None:
    """DUN-12, DUN-13."""
    delve = play.world
    set_off(party)
    party.explored += 1
    party.named_tile = delve.refereed and not play.by_crew  # DUN-99
    for hero in delve.members(party):
        if counts_as_exploring(delve, hero):
            hero.explored += 1
            hero.explored_on_trust |= party.named_tile
    party.says_stuck = False
    turn_up(play, party, tile)
    if reason := barrier(delve, party, party.tile, tile):
        play.emit(events.Barred(delve.terrain(tile), rule=reason.rule))
    else:
        move_along(delve, party, [party.tile, tile])
        stop(play, party, is_new=True)


def explore_action(delve: Delve, party: Party) -> Action:
    options = tile_options(delve, explorable(delve, party, party.tile))
    too_far = Reason(_("You can turn up only a face-down tile next to your party."), "DUN-12")
    nothing = Reason(_("No face-down tile lies next to your party."), "DUN-12")

    def explain(tile: Value) -> Reason:
        has_rivals = len(delve.lanes) > 1
        return TURNED_UP if has_rivals and tile in exits(delve, party, party.tile) else too_far

    return action(
        "explore",
        _("Explore"),
        partial(explore, party=party),
        OneOf("tile", _("Which tile?"), options, look="tile"),
        icon="lantern-flame",
        why_not=None if options else nothing,
        explain=explain,
    )


def _roll_to_travel(play: Play, party: Party, die: int) -> None:
    set_off(party)
    play.emit(events.RolledToTravel(play.world.hero(party.decider).name, die))
    play.then(Travel(party.id, die))


def travel_action(delve: Delve, party: Party) -> Action:
    nowhere = Reason(_("No face-up tile that you can enter lies next to your party."), "DUN-14")
    why_not = None if len(paths(delve, party, 1)) > 1 else nowhere
    roll = partial(_roll_to_travel, party=party)
    travel = action("travel", _("Travel"), roll, icon="rolling-dices", why_not=why_not)
    return with_dice(delve, travel, die=_("Your die"))


class DeciderStep(PartyStep):
    """A question to a party's decider."""

    waiting_line = _("{party} is choosing the way")

    def is_open(self, delve: Delve, party: Party) -> bool:
        return True

    def asks(self, world: Delve) -> list[int]:
        party = world.find_party(self.party)
        return [party.decider] if party and self.is_open(world, party) else []

    def placeholders(self, world: Delve) -> dict[str, object]:
        return {"party": party_name(world, world.party(self.party))}


class Travel(DeciderStep, tag="travel"):
    """Up to as many face-up tiles as the die showed (DUN-14)."""

    steps: int

    def is_open(self, delve: Delve, party: Party) -> bool:
        return len(paths(delve, party, 1)) > 1

    def question(self, world: Delve, seat: int) -> Text:
        return ngettext(
            "Tap a lit tile, {count} step away.",
            "Tap a lit tile, up to {count} steps away.",
            self.steps,
        )

    def actions(self, world: Delve, seat: int) -> Iterable[Action]:
        party = world.party(self.party)
        ways = paths(world, party, self.steps)
        options = tile_options(world, [tile for tile in ways if tile != party.tile])
        too_far = Reason(_("That tile is beyond your roll, or the way to it is barred."), "DUN-14")

        def go(play: Play, tile: int) -> None:
            move_along(world, party, ways[tile])
            play.emit(events.Travelled(world.hero(seat).name, ways[tile]))
            stop(play, party, is_new=False)

        yield action("stay", _("Stay here"), lambda play: None, icon="hourglass")
        tile = OneOf("tile", _("Where to?"), options, look="tile", otherwise=too_far)
        yield action("go", _("Go"), go, tile)

    def run(self, world: Delve, play: Play) -> None:
        if party := world.find_party(self.party):
            play.emit(events.RollLost(*events.party_fields(world, party), rule="DUN-88"))


def nearest_portals(delve: Delve, origin: int) -> list[int]:
    portals = {
        tile: steps_between(delve, origin, tile)
        for tile, cell in enumerate(delve.cells)
        if cell.face_up and tile != origin and delve.terrain(tile) is Terrain.PORTAL
    }
    return [tile for tile, steps in portals.items() if steps == min(portals.values())]


class PortalRoll(DeciderStep, tag="portal_roll"):
    """DUN-57. With no other portal face up, no roll could matter, so none is asked for."""

    tile: int

    question_line = _("Roll for the portal. A {roll} throws you to another.", roll=PORTAL_THROWS_ON)
    waiting_line = _("{party} rolls for the portal")

    def is_open(self, delve: Delve, party: Party) -> bool:
        on_portal = party.tile == self.tile and delve.terrain(self.tile) is Terrain.PORTAL
        if on_portal and delve.refereed:
            return sum(t.copies for t in delve.setup.tiles if t.terrain is Terrain.PORTAL) > 1
        return on_portal and bool(nearest_portals(delve, self.tile))

    def actions(self, world: Delve, seat: int) -> Iterable[Action]:
        def roll(play: Play, die: int) -> None:
            thrown = die == PORTAL_THROWS_ON
            play.emit(events.RolledForPortal(world.hero(seat).name, die, passed=thrown))
            if thrown and world.refereed:
                world.party(self.party).move_to(self.tile, came_from=self.tile)
                play.emit(events.BoardTask("portal", world.hero(seat).name))
            elif thrown:
                play.then(PortalThrow(self.party))

        if world.refereed:  # DUN-96
            yield action("stay", _("No other portal is face up"), lambda play: None)
        rolling = action("roll", pgettext("roll the dice", "Roll"), roll, icon="rolling-dices")
        yield with_dice(world, rolling, die=_("Your die"))


class PortalThrow(DeciderStep, tag="portal_throw"):
    """To the nearest portal, the party choosing on a tie (DUN-57)."""

    question_line = _("Tap the portal to come out of.")

    def is_open(self, delve: Delve, party: Party) -> bool:
        return len(nearest_portals(delve, party.tile)) > 1

    def actions(self, world: Delve, seat: int) -> Iterable[Action]:
        options = tile_options(world, nearest_portals(world, world.party(self.party).tile))
        too_far = Reason(_("A portal throws you only to the nearest one."), "DUN-57")
        tile = OneOf("tile", _("Where to?"), options, look="tile", otherwise=too_far)
        yield action("go", _("Go"), self._throw, tile)

    def run(self, world: Delve, play: Play) -> None:
        if (party := world.find_party(self.party)) and (to := nearest_portals(world, party.tile)):
            self._throw(play, to[0])

    def _throw(self, play: Play, tile: int) -> None:
        party = play.world.party(self.party)
        party.came_from, party.tile = party.tile, tile
        play.emit(events.Thrown(*events.party_fields(play.world, party), tile))
