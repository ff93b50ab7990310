"""Why a verb that is not on offer is refused."""

from explorer.rules.state import Land, Party
from explorer.rules.turns.walking import Walk
from waystation.engine import referee
from waystation.engine.refusals import Reason
from waystation.engine.text import _

COLLECTING = {
    "collect",
    "pick_up",
    "steal",
    "swap",
    "bounty",
    "forage",
    "escort",
    "fame",
    "end_turn",
}
NOT_NOW = {
    "keep": Reason(_("You cannot choose a leader now."), "EXP-4"),
    "bid": Reason(_("You cannot bid now."), "EXP-5"),
    "outbid": Reason(_("You cannot bid now."), "EXP-5"),
    "base": Reason(_("You cannot choose a power now."), "EXP-55"),
    "special": Reason(_("You cannot choose a power now."), "EXP-55"),
    "lay": Reason(_("You have no such tile to lay now."), "EXP-7"),
    "move": Reason(_("You have no step to take now."), "EXP-11"),
    "appease": Reason(_("There is no creature for you to appease there."), "EXP-14"),
    "collect": Reason(_("That is not there for you to take now."), "EXP-15"),
    "pick_up": Reason(_("That is not there for you to take now."), "EXP-15"),
    "end_turn": Reason(_("Your turn is not over yet."), "EXP-15"),
    "prowl": Reason(_("You cannot move that creature now."), "EXP-17"),
    "stir": Reason(_("You cannot stir the goblins now."), "EXP-31"),
    "dark_call": Reason(_("You cannot call that creature now."), "EXP-32"),
    "fame": Reason(_("You trade for fame after moving, in place of all collecting."), "EXP-36"),
    "forage": Reason(_("That is not there for you to take now."), "EXP-43"),
    "escort": Reason(_("That is not there for you to take now."), "EXP-49"),
    "steal": Reason(_("You cannot rob that party now."), "EXP-40"),
    "swap": Reason(_("You cannot swap that now."), "EXP-41"),
}


def why_not(land: Land, party: Party, verb: str) -> Reason | None:
    if party.seat not in referee.asked(land):
        return Reason(_("It is not your turn."), "EXP-6" if land.called else "EXP-4")
    walk = land.step_before(party.seat)
    if isinstance(walk, Walk) and verb in COLLECTING:
        if walk.journey.appeased:
            return Reason(
                _("A party that has appeased a creature gets nothing in that turn."), "EXP-23"
            )
        if not walk.may_stop(land, party):
            return Reason(_("Your party must move first."), "EXP-11")
    return NOT_NOW.get(verb)
