"""Whose turn it is, what a turn offers, and what is checked after it (DUN-11, DUN-16, DUN-17)."""

from collections.abc import Iterable

from dungeon.rules import events
from dungeon.rules.board.routes import explorable, is_stuck, layer_is_explored, paths
from dungeon.rules.board.tiles import new_layer
from dungeon.rules.encounters.using_cards import use_actions
from dungeon.rules.items.hauling import hauling_actions
from dungeon.rules.items.packs import discard_actions, give_actions
from dungeon.rules.items.takings import purse_actions
from dungeon.rules.leaving import fall, leave_action
from dungeon.rules.names import whose_turn
from dungeon.rules.sheets import RestoreAbsent
from dungeon.rules.state import Delve, Play, Step
from dungeon.rules.turns.movement import PartyStep, explore_action, travel_action
from dungeon.rules.turns.parties import party_actions
from dungeon.rules.turns.theft import steal_action
from waystation.engine.offers import Action, Command, action
from waystation.engine.text import Text, _


def next_turn(play: Play) -> None:
    """Parties take turns in the order of their ids, which is their order of arrival."""
    delve = play.world
    if not delve.parties:
        return
    party = next((p for p in delve.parties if p.id > delve.turn_of), delve.parties[0])
    delve.turn, delve.turn_of, party.refused_by = delve.turn + 1, party.id, []
    _warn_the_stuck(play)
    # A stuck party always gets its one turn to free itself.
    if party.turns_to_miss and not party.warned:
        party.turns_to_miss -= 1
        play.emit(events.TurnMissed(*events.party_fields(delve, party)))
    else:
        play.then(Turn(party.id))
    play.then(EndTurn(party.id, party.warned))


def _warn_the_stuck(play: Play) -> None:
    delve = play.world
    for party in delve.parties:
        stuck = is_stuck(delve, party)
        if stuck and not party.warned:
            play.emit(events.Stuck(*events.party_fields(delve, party), rule="DUN-16"))
        party.warned = stuck


class Turn(PartyStep, tag="turn"):
    def question(self, world: Delve, seat: int) -> Text:
        party = world.party(self.party)
        if is_stuck(world, party):
            return _("You are stuck! Find a way out this turn, or the party falls.")
        if explorable(world, party, party.tile):
            return _("Your turn. Tap a lit tile to explore it.")
        if len(paths(world, party, 1)) == 1:
            return _("There is no way on from here. Leave, and enter again elsewhere.")
        return _("Your turn. Roll to travel.")

    def waiting(self, world: Delve, viewer: int) -> Text:
        party = world.party(self.party)
        if viewer in party.members and is_stuck(world, party):
            return _("Your party is stuck! Can one of your cards get you out?")
        return whose_turn(world)

    def actions(self, world: Delve, seat: int) -> Iterable[Action]:
        party, waited = world.party(self.party), events.Waited(world.hero(seat).name)
        yield explore_action(world, party)
        yield travel_action(world, party)
        warning = _("You are stuck. If you end this turn, the whole party falls.")
        sure, label = warning if party.warned and is_stuck(world, party) else None, _("Wait")
        yield action("wait", label, lambda play: play.emit(waited), icon="hourglass", confirm=sure)
        yield leave_action(world, party)

    def asides(self, world: Delve, seat: int) -> Iterable[Action]:
        if seat not in world.party(self.party).members:
            return
        hero = world.hero(seat)
        yield from purse_actions(world, hero)
        yield from use_actions(world, hero)
        yield from give_actions(world, hero, hero.items)
        yield from discard_actions(hero, hero.items)
        yield from hauling_actions(world, hero)
        if hero.sheet.theft is not None:
            yield steal_action(world, hero)
        yield from party_actions(world, hero)

    def default(self, world: Delve, seat: int) -> Command:
        return Command("wait")


class EndTurn(Step, tag="end_turn"):
    party: int
    began_stuck: bool

    def run(self, world: Delve, play: Play) -> None:
        party = world.find_party(self.party)
        if party and self.began_stuck and is_stuck(world, party):
            play.emit(events.Perished(*events.party_fields(world, party), rule="DUN-16"))
            for hero in world.members(party):
                fall(play, hero)
        for hero in world.members(party) if party else ():
            for boon in hero.boons:
                boon.turns -= 1
            hero.boons = [boon for boon in hero.boons if boon.turns > 0]
        _warn_the_stuck(play)
        if layer_is_explored(world):
            new_layer(play)
            _warn_the_stuck(play)


def end_cycle(play: Play) -> None:
    """Start a new cycle now, or after the encounter if one is going on (DUN-17)."""
    delve = play.world
    delve.cycle_ends = None
    if delve.encounter:
        play.emit(events.CycleDue())
        play.last_of_all(NewCycle())
    else:
        play.then(NewCycle())


def cycle_is_due(delve: Delve) -> bool:
    return any(isinstance(step, NewCycle) for step in delve.stack)


def set_cycle_timer(play: Play) -> None:
    minutes = play.world.settings.cycle_minutes
    play.world.cycle_ends = play.now + 60 * minutes if minutes else None


class NewCycle(Step, tag="new_cycle"):
    """A new layer, fresh allowances (DUN-68), and recovery for all but the fallen (DUN-67)."""

    def run(self, world: Delve, play: Play) -> None:
        world.cycle += 1
        set_cycle_timer(play)
        play.emit(events.CycleBegan(world.cycle))
        new_layer(play)
        _warn_the_stuck(play)
        if world.settings.recovery != "healing":
            play.effects.append(RestoreAbsent())
            for hero in world.heroes:
                if hero.own_sheet and not hero.sheet.fallen:
                    hero.sheet.restore()
