"""Why a move that is not on offer is refused, and by which rule."""

from dungeon.rules.encounters.blows import UNARMED
from dungeon.rules.encounters.rounds import why_no_retreat
from dungeon.rules.items.packs import discard_due
from dungeon.rules.powers import is_armed
from dungeon.rules.state import Delve, Hero, Party
from dungeon.rules.turns.invitations import LAPSED
from dungeon.rules.turns.theft import NO_SKILL
from waystation.engine.refusals import Reason
from waystation.engine.text import _

DECIDERS_VERBS = {
    "explore",
    "head_for",
    "travel",
    "wait",
    "leave",
    "go",
    "retreat",
    "invite",
    "hand_over",
    "stuck",
    "new_layer",
}
NOT_NOW = Reason(_("You cannot do that now."), "DUN-11")
ON_ONES_OWN_TURN = {
    "invite": Reason(_("You can join up only with a party on your own tile."), "DUN-3"),
    "pick_up": Reason(_("That is not lying here. Somebody may have been quicker."), "DUN-84"),
    "head_for": Reason(_("The tiles around you have changed. Look again."), "DUN-92"),
    "accept": LAPSED,
    "decline": LAPSED,
    "offer": Reason(_("Lolth takes only the gems and nuggets that you found here."), "DUN-51"),
}


def why_not(delve: Delve, hero: Hero, verb: str) -> Reason:
    if hero.own_sheet is None:
        return Reason(_("Choose your race and class first."), "DUN-69")
    if verb == "make_sheet":
        return Reason(_("Only the master changes a sheet."), "DUN-1")
    if (party := delve.party_with(hero.seat)) is None:
        return Reason(_("You must enter the Underdark first."), "DUN-11")
    if verb == "enter":
        return Reason(_("You are in the Underdark already."), "DUN-11")
    if verb == "steal" and hero.sheet.theft is None:
        return NO_SKILL
    if verb == "strike" and not is_armed(delve, hero):
        return UNARMED
    if delve.settings.in_turns and party.id != delve.turn_of:
        return Reason(_("It is not your party’s turn."), "DUN-11")
    return _on_own_turn(delve, party, hero, verb)


def _on_own_turn(delve: Delve, party: Party, hero: Hero, verb: str) -> Reason:
    if verb in DECIDERS_VERBS and hero.seat != party.decider:
        name = delve.hero(party.decider).name
        return Reason(_("{name} decides for your party.", name=name), "DUN-3")
    if due := discard_due(delve, hero):
        return due
    if verb == "retreat" and party.foes:
        too_soon = Reason(_("You can retreat only after a full round."), "DUN-66")
        return why_no_retreat(delve, party) or too_soon
    if verb in ("cash", "keep", "offer") and not delve.settings.keep_money:
        return Reason(_("At this table, money and gems go to the desk by themselves."), "DUN-33")
    if verb in ("name_card", "draw") and delve.refereed:
        return Reason(_("No card is wanted from you now."), "DUN-97")
    if verb == "capture":
        return Reason(_("A captive needs the shackles mark, and must be beaten first."), "DUN-36")
    if party.encounter:
        return Reason(_("You cannot do that at this point of the encounter."), "DUN-11")
    return ON_ONES_OWN_TURN.get(verb, NOT_NOW)
