"""Events in words."""

from typing import Any

from tabletop.rules.names import SIDES, effect_of, in_words, roll_in_words
from tabletop.rules.setup import Side, SpellKind
from tabletop.rules.state import Battle
from waystation.engine import lobby
from waystation.engine.events import Event, Telling
from waystation.engine.text import Listing, Text, _, content, ngettext

LINES = {
    **lobby.LINES,
    "began": _("{who} and {other} take the field."),
    "mustered": _("{who} plays {side}, with {warband}."),
    "deployed": _("{who} is ready."),
    "round": _("Round {count} begins."),
    "priority": _("Good rolls {good} and Evil {evil}: {side} has priority."),
    "priority_tied": _("Both roll {good} for priority, and roll again."),
    "rolled": _("{model}. {why}: {dice}, needing {need}."),
    "might": ngettext(
        "{model} spends {count} Might point: {dice}.",
        "{model} spends {count} Might points: {dice}.",
        0,
    ),
    "moved": _("{model} moves."),
    "charged": _("{model} charges {target}."),
    "turned": _("A model is turned or placed."),
    "faced": _("The models of {who} face the enemy."),
    "stood_up": _("{model} stands up."),
    "stepped_over": _("That is low enough for {model} to step over."),
    "crossed": _("{model} gets across, and stops."),
    "goes_on": _("{model} gets across, and may go on."),
    "balked": _("{model} fails to get across."),
    "helped_up": _("{model} helps {target} up."),
    "fell": _("{model} falls {height:g}″."),
    "caught": _("{model} catches {target}!"),
    "picked_up": _("{model} picks up {target}."),
    "thrown": _("{model} is thrown up to {count}″."),
    "struck": _("{model} crashes into {target}."),
    "landed": _("{model} hits the ground."),
    "prone": _("{model} is knocked down."),
    "crept_up": _("Unseen, {model} creeps up on {target}."),
    "cast": _("{model} casts {spell} on {target}."),
    "fizzled": _("{spell} fails."),
    "resisted": _("{model} resists {spell}."),
    "held": _("{model} is held until the round ends."),
    "mended": _("{model} regains a Wound."),
    "shot": _("{model} shoots at {target}."),
    "strayed": _("The shot hits {model} instead."),
    "glanced": _("The shot hits what is in the way."),
    "clashed": _("{goods} ({good}) against {evils} ({evil})."),
    "clash_might": ngettext(
        "{model} spends {count} Might point: {good} against {evil}.",
        "{model} spends {count} Might points: {good} against {evil}.",
        0,
    ),
    "tied": _("The fight is tied, and the die shows {dice}."),
    "fight_won": _("{side} wins the fight."),
    "backed_away": _("{model} backs away."),
    "trapped": _("{model} is trapped."),
    "again": _("Bane of Kings: {model} rolls again."),
    "too_tough": _("That cannot wound {model}."),
    "wounded": ngettext("{model} takes {count} wound.", "{model} takes {count} wounds.", 0),
    "slain": _("{model} is slain."),
    "fled": _("{model} flees the field."),
    "broken": _("{side} is broken!"),
    "disagreed": _("The players disagree, so the goal counts for neither."),
    "corrected": _("The master corrects {model}."),
    "taken_off": _("The master removes {model}."),
}
THROWS_ROLL = _("{model} rolls {dice} for the throw, which makes {need}.")


def _figures(dice: list[int]) -> str:
    return ", ".join(map(str, dice))


def tell(battle: Battle, event: Event) -> Telling:
    setup, data = battle.setup, dict(event.data)
    words: dict[str, Any] = data | {
        key: in_words(setup, data[key]) for key in ("model", "target") if key in data
    }
    words |= {key: content(data[key]) for key in ("spell", "warband") if key in data}
    if "side" in data:
        words["side"] = SIDES[Side(data["side"])]
    if "dice" in data:
        words["dice"] = _figures(data["dice"])
    if "sides" in data:
        words["good"], words["evil"] = map(_figures, data["sides"])
    if "fighters" in data:
        sides = [[in_words(setup, name) for name in names] for names in data["fighters"]]
        words["goods"], words["evils"] = (Listing(list(names)) for names in sides)
        data["names"] = sides
    if "why" in data:
        words["model"], words["why"] = data["name"], data["label"] = roll_in_words(setup, data)
    if "does" in data:
        data["effect"] = effect_of(SpellKind(data["does"]), data["strength"])
    is_a_throw = event.code == "rolled" and data["why"] == "distance"
    line = THROWS_ROLL if is_a_throw else LINES[event.code]
    return Telling(event.code, Text(line.message, words, line.plural), data)
