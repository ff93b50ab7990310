"""Events in words."""

from typing import Any

from msgspec.structs import asdict

from dungeon.rules.names import TERRAIN_HINTS, TERRAINS
from dungeon.rules.setup import Terrain
from dungeon.rules.state import Delve
from dungeon.views.faces import Face, face
from waystation.engine.events import Event, Telling
from waystation.engine.game import without
from waystation.engine.text import Text, _, content, ngettext

LINES = {
    "arrived": _("{who} comes to the table."),
    "entered": _("{who} enters the Underdark."),
    "joined": _("{who} enters the Underdark with {other}."),
    "left": _("{who} returns to the surface with the haul."),
    "walked_away": _("{who} walks away."),
    "fell": _("{who} falls, and is carried out with 1 hit."),
    "leads": _("{who} takes the lead."),
    "split": _("{who} goes on alone."),
    "merged": _("{who} and {other} join forces."),
    "declined": _("{who} declines to join up."),
    "merge_too_rich": _("Together you would hold too much treasure to be one party."),
    "waited": _("{who} waits."),
    "turn_missed": _("{who} misses a turn."),
    "turned_up": _("{terrain}. {hint}"),
    "araumycos_spread": _("Araumycos swallows the tiles around it."),
    "barred": _("The party cannot enter, and stays where it is."),
    "travel_roll": _("{who} rolls {die} to travel."),
    "travelled": _("{who} moves on."),
    "portal_roll": _("{who} rolls {die} for the portal."),
    "thrown": _("The portal throws {who} across the Underdark."),
    "escaped": _("{who} is whisked to the nearest entrance."),
    "stuck": _("{who} is stuck in a dead end, and has one turn to get free."),
    "perished": _("{who} finds no way out."),
    "new_layer": _("The tunnels shift: layer {layer} lies face down."),
    "cycle_due": _("The cycle has run out. A new one begins after this encounter."),
    "new_cycle": _("Cycle {cycle} begins."),
    "silence_began": _("Lolth falls silent. Every portal is a dead zone."),
    "silence_ended": _("Lolth speaks again, and the portals wake."),
    "deck_shuffled": _("The discards are shuffled into a new deck."),
    "deck_empty": _("There is no card left for {who} to draw."),
    "drew": _("{who} draws: {card}."),
    "caravan_drew": _("The caravan draws: {card}."),
    "does_not_work": _("{card} does not work here. {terrain}: {hint}"),
    "ruins_doubled": _("The ruins yield a second treasure: {card}."),
    "ruins_bare": _("The ruins yield nothing more."),
    "avoid_roll": _("{card}: {who} rolls {die}, needing {least}."),
    "ignored": _("{who} slips past: {card}."),
    "floated_over": _("{who} floats over: {card}."),
    "guards": _("{who} guards the caravan against {card}."),
    "foe_beaten": _("{card} is beaten."),
    "retreating": _("{who} calls a retreat."),
    "retreated": _("{who} gets away."),
    "poisoned": _("{who} is poisoned."),
    "cured": _("{who} is cured of poison."),
    "mended": _("{who} mends some armour."),
    "learned": _("{who} learns: {subject}"),
    "found": _("{who} finds: {card}."),
    "found_nothing": _("{who} searches, and finds nothing."),
    "took": _("{who} takes: {card}."),
    "resource_laid": _("On the tile, to pick up next turn: {card} × {units}."),
    "picked_up": _("{who} picks up: {card} × {units}."),
    "put_down": _("{who} puts down: {card} × {units}."),
    "captured": _("{who} takes a captive: {card}."),
    "released": _("{who} lets go: {card}."),
    "gave": _("{who} gives {other}: {card}."),
    "discarded": _("{who} discards: {card}."),
    "lost": _("{who} loses: {card}."),
    "used": _("{who} uses: {card}."),
    "cashed": _("{who} cashes in: {card}."),
    "offered": _("{who} offers to Lolth: {card}."),
    "theft_failed": _("{who} is caught stealing from {other}: {die} {bonus}, needing {least}."),
    "theft_roll": _("{who} rolls {die} {bonus} to steal, and {other} notices nothing."),
    "theft_empty": _("{other} has nothing of the kind to steal."),
    "stole": _("{who} steals from {other}: {card}."),
    "theft_trained": _("{who} now steals at +{skill}."),
    "master_asked": _("{card}: the master must decide the fate of {who}."),
    "bot_unheard": _("{card}: nothing answers {who}."),
    "master_late": _("The master will rule later. Play goes on."),
    "master_answered": _("{card}: the master decides the fate of {who}."),
    "master_shrugged": _("{card}: the master rules that nothing happens."),
    "master_healed": _("The master heals {who}."),
    "gear_corrected": _("The master corrects the gear of {who}."),
    "hits_corrected": _("The master sets the hits of {who} to {hits}."),
    "pack_corrected": _("The master corrects the pack of {who}."),
    "place_corrected": _("The master moves {who}."),
    "revealed": _("A card turns up a tile: {terrain}."),
    "closed": _("The master closes the table."),
}
COUNTED_LINES = {
    "hurt": ngettext("{who} loses {count} hit.", "{who} loses {count} hits.", 0),
    "foe_hurt": ngettext("{card} loses {count} hit.", "{card} loses {count} hits.", 0),
    "healed": ngettext("{who} regains {count} hit.", "{who} regains {count} hits.", 0),
    "delayed": ngettext("{who} will miss {count} turn.", "{who} will miss {count} turns.", 0),
}
BLOWS = {
    ("strike", True): _("{who} strikes {card}, {attack} against {defence}: a hit."),
    ("strike", False): _("{who} strikes {card}, {attack} against {defence}: a miss."),
    ("struck", True): _("{card} strikes {who}, {attack} against {defence}: a hit."),
    ("struck", False): _("{card} strikes {who}, {attack} against {defence}: a miss."),
}
# Those that deal a card onto the screens. The rest only name it.
WITH_A_FACE = {"drew", "caravan_drew", "ruins_doubled", "found"}


def _bonus(modifier: int) -> str:
    return f"− {-modifier}" if modifier < 0 else f"+ {modifier}"


def _as_dealt(shown: Face) -> dict[str, Any]:
    parts = without(asdict(shown), "key", "does")
    return {name: part for name, part in parts.items() if part is not None}


def tell(delve: Delve, event: Event) -> Telling:
    data: dict[str, Any] = dict(event.data)
    words = dict(data)
    if data.get("with_party"):
        words["who"] = _("{name}’s party", name=data["who"])
    if "card" in data:
        shown = face(delve, data["card"])
        words["card"] = shown.name
        data["card"] = _as_dealt(shown) if event.code in WITH_A_FACE else {"name": shown.name}
    if "terrain" in data:
        terrain = Terrain(data["terrain"])
        words["terrain"], words["hint"] = TERRAINS[terrain], TERRAIN_HINTS[terrain]
    if "subject" in data:
        words["subject"] = content(data["subject"])
    if "modifier" in data:
        words["bonus"] = _bonus(data["modifier"])
    if "lands" in data:
        line = BLOWS[event.code, data["lands"]]
        for side in ("attack", "defence"):
            words[side] = f"{data[side][0]} {_bonus(data[side][1])}"
    elif data.get("by_card"):
        line = LINES["revealed"]
    else:
        line = LINES.get(event.code) or COUNTED_LINES[event.code]
        data.pop("by_card", None)
    if event.code not in WITH_A_FACE and not {"die", "lands"} & data.keys():
        data = without(data, "who", "other", "card", "by")
    return Telling(event.code, Text(line.message, words, line.plural), data)
