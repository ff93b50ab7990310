"""Events in words."""

from typing import Any

from explorer.rules.names import creature_name, in_words, leader_name, name_of
from explorer.rules.setup import Kind, Resource
from explorer.rules.state import Land
from waystation.engine import lobby
from waystation.engine.events import Event, Telling
from waystation.engine.game import without
from waystation.engine.text import Text, _, content, ngettext

LINES = {
    **lobby.LINES,
    "began": ngettext(
        "{count} party sets out from the village.", "{count} parties set out from the village.", 0
    ),
    "round": _("Round {round} begins. {who} chooses first."),
    "chose": _("{who} has chosen a leader."),
    "kept": _("{who} keeps {leader}, in secret."),
    "bid": _("{who} bids {count} for {leader}."),
    "passed": _("{who} passes."),
    "bought": ngettext(
        "{who} buys {leader} for {count} resource.", "{who} buys {leader} for {count} resources.", 0
    ),
    "called": _("{leader} is called: it is {who}."),
    "base": _("{who} uses the base power."),
    "special": _("{who} pays {resource} for the special power."),
    "drew": _("{who} draws a tile: {design}."),
    "laid": _("{who} lays the tile: {design}."),
    "fits_nowhere": _("{design} fits nowhere, and goes back into the bag."),
    "put_back": _("{design} goes back into the bag."),
    "appeared": _("A {kind} appears."),
    "moved": _("{who} moves on."),
    "collected": _("{who} takes {resources}."),
    "robbed": _("{who} reaches behind the screen of {other}."),
    "stole": _("{who} steals {resources} from {other}."),
    "swapped": _("{who} swaps a cube with the supply."),
    "swapped_for": _("{who} gives {resources} for {resource}."),
    "fame": _("{who} trades a full set for fame, and has {count}."),
    "last_round": _("This is the last round!"),
    "emptied": _("{who} lifts the screen: there is nothing left."),
    "appeased": _("{who} appeases the {kind} with {resources}."),
    "captured": _("{who} takes a goblin as a trophy."),
    "banished": _("{who} banishes a spectre."),
    "entombed": _("The spectre sinks into a graveyard."),
    "vanished": _("No graveyard is free, so the spectre is gone until the dark call."),
    "drove": _("{who} stands up to the dragon."),
    "forced": _("The {kind} is driven to a neighbouring tile."),
    "unmoved": _("The {kind} has nowhere to go, and stays where it was."),
    "roused": ngettext(
        "{who} rouses the creatures, with {count} move.",
        "{who} rouses the creatures, with {count} moves.",
        0,
    ),
    "prowled": _("The {kind} prowls."),
    "stirred": _("The goblins stir in their dens."),
    "dark_call": _("{who} sounds the dark call."),
    "recalled": _("The {kind} comes home."),
    "repelled": _("The party there is immune, and the {kind} turns aside."),
    "rested": _("The creatures rest."),
    "attacked": _("The {kind} attacks {who}, who loses {resources}."),
    "hoarded": _("The dragon’s lair gets the {resource}."),
    "revived": _("A trophy is a goblin again."),
    "crowded": _("The goblin moves on to find room."),
    "no_room": _("There is no room anywhere, and the goblin is gone."),
    "fled": _("{who} flees."),
    "cornered": _("{who} has nowhere to flee, and stays."),
    "fame_corrected": _("The master sets the fame of {who} to {count}."),
    "screen_corrected": _("The master corrects the screen of {who}."),
    "given": _("{who} is given {resource}."),
    "taken": _("{who} gives back {resource}."),
    "place_corrected": _("The master moves {who}."),
    "creature_removed": _("The master takes a {kind} off the map."),
}


def tell(land: Land, event: Event) -> Telling:
    data: dict[str, Any] = event.data
    words = dict(data)
    if "leader" in data:
        words["leader"] = leader_name(land.setup.leader(data["leader"]))
    if "design" in data:
        words["design"] = content(land.setup.tile(data["design"]).name)
    if "kind" in data:
        words["kind"] = creature_name(Kind(data["kind"]))
    if "resource" in data:
        words["resource"] = name_of(Resource(data["resource"]))
    if "resources" in data:
        resources = [Resource(resource) for resource in data["resources"]]
        words["resources"] = in_words(resources) if resources else _("nothing")
    line, shown = LINES[event.code], without(data, "who", "other", "design", "leader")
    return Telling(event.code, Text(line.message, words, line.plural), shown)
