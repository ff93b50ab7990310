"""The master's corrections (EXP-53). Each is an ordinary, logged move."""

from collections.abc import Iterable
from functools import partial

from explorer.rules import events
from explorer.rules.ending import announce_last_round
from explorer.rules.names import tile_param
from explorer.rules.places import Place
from explorer.rules.resources import gain, give_up, resource_option
from explorer.rules.setup import Kind, Resource
from explorer.rules.state import Land, Party, Play
from waystation.engine.offers import Action, Number, OneOf, Value, action
from waystation.engine.text import _

MOST_FAME = 99


def _set_fame(play: Play, party: Party, fame: int) -> None:
    was_the_last = play.world.is_the_last_round
    if fame != party.fame and party.seat in play.world.fame_order:
        play.world.fame_order.remove(party.seat)
    party.fame = fame
    play.emit(events.FameCorrected(party.name, fame))
    announce_last_round(play, was_the_last)


def _correct_screen(play: Play, party: Party, gives: bool, resource: Resource) -> None:
    (gain if gives else give_up)(party, [resource])
    play.emit(events.ScreenCorrected(party.name))
    play.emit((events.Given if gives else events.Taken)(party.name, resource), [party.seat])


def _move_party(play: Play, party: Party, tile: Place) -> None:
    party.tile = tile
    play.emit(events.PlaceCorrected(party.name))


def _remove_goblin(play: Play, tile: Place) -> None:
    land = play.world
    land.creatures = [creature for creature in land.creatures if creature.tile != tile]
    play.emit(events.CreatureRemoved(Kind.GOBLIN))


def corrections(world: Land) -> Iterable[Action]:
    if goblins := [c.tile for c in world.creatures if c.tile and c.kind is Kind.GOBLIN]:
        at = tile_param(world, goblins)
        yield action("remove_goblin", _("Remove a goblin"), _remove_goblin, at, icon="goblin-head")
    for party in world.parties:
        yield from _party_corrections(world, party)


def _party_corrections(land: Land, party: Party) -> Iterable[Action]:
    args: dict[str, Value] = {"party": party.seat}
    fame = Number("fame", _("Fame"), 0, MOST_FAME, default=party.fame)
    yield action("set_fame", _("Set the fame"), partial(_set_fame, party=party), fame, args=args)
    give = partial(_correct_screen, party=party, gives=True)
    any_kind = OneOf("resource", _("Which resource?"), [resource_option(one) for one in Resource])
    yield action("give_resource", _("Give"), give, any_kind, args=args)
    if held := [resource_option(one) for one in dict.fromkeys(party.screen)]:
        yield action(
            "take_resource",
            _("Take"),
            partial(_correct_screen, party=party, gives=False),
            OneOf("resource", _("Which resource?"), held),
            args=args,
            confirm=_("It goes back to the supply."),
        )
    move = partial(_move_party, party=party)
    yield action("move_party", _("Move the party"), move, tile_param(land, land.tiles), args=args)
