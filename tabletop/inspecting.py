"""The master's view of a table, arranged for a page with no script."""

from typing import Any

from django.utils import translation
from django.utils.translation import gettext_lazy as _

from tabletop.rules.geometry import Rectangle, ray_at
from tabletop.rules.names import SIDES

View = dict[str, Any]

PHASES = {
    "muster": _("choosing warbands"),
    "deploy": _("deploying"),
    "priority": _("priority"),
    "move": _("moving"),
    "turn": _("turning"),
    "shoot": _("shooting"),
    "fight": _("fighting"),
}
STATES = {
    "leader": _("leader"),
    "foes": _("engaged"),
    "prone": _("prone"),
    "flying": _("flying"),
    "unseen": _("unseen"),
    "held": _("held"),
}


def plan_of(scenario: View) -> View:
    """What `tabletop/plan.html` draws, from a worded scenario."""

    def outline(piece: View) -> str:
        box = Rectangle(**{name: piece[name] for name in Rectangle.__struct_fields__})
        return " ".join(f"{x:.2f},{y:.2f}" for x, y in box.corners())

    return scenario | {
        "good_zone": scenario["height"] - scenario["zone_depth"],
        "terrain": [piece | {"outline": outline(piece)} for piece in scenario["terrain"]],
    }


def laid_out(view: View) -> View:
    def model(one: View) -> View:
        profile = view["profiles"][one["profile"]]
        radius, facing = profile["base"] / 2, one["facing"]
        return one | {
            "profile": profile,
            "radius": radius,
            "nose": None if facing is None else ray_at(one["at"], facing).at(radius + 0.35),
            "states": [words for state, words in STATES.items() if one.get(state)],
        }

    models = [model(one) for one in view["models"].values()]
    return {
        "plan": plan_of(view["scenario"]),
        "phase": PHASES[view["phase"]],
        # Real miniatures have no place that the table knows.
        "placed": [] if view["refereed"] else models,
        "options": [option["name"] for option in view["options"] if option["on"]],
        "armies": [
            army
            | {
                "side": SIDES[army["side"]].word(translation),
                "models": [one for one in models if one["side"] == army["side"]],
                "lost": [view["profiles"][key]["name"] for key in army["lost"]],
            }
            for army in view["armies"]
            if army["side"]
        ],
    }
