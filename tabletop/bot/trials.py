"""Simulated battles between bots."""

from collections.abc import Iterable, Mapping
from math import dist
from random import Random

from tabletop.bot import scripted
from tabletop.bot.strong.choosing import choose as strong
from tabletop.game import TABLETOP
from tabletop.rules import abilities, events
from tabletop.rules.field.pathfinding import charge_path, path_to
from tabletop.rules.field.sight import OUTSIDE_ARC, why_not_see
from tabletop.rules.geometry import ray_at
from tabletop.rules.setup import OPTIONAL_RULES, TabletopSetup
from tabletop.rules.state import Battle, Play
from waystation.engine import referee
from waystation.engine.dice import SeededDice
from waystation.engine.events import TypedEvent
from waystation.engine.matches import MatchTrial
from waystation.engine.offers import Command, Offer
from waystation.engine.refusals import Refusal
from waystation.engine.text import _

TRIES = 8
# The events by which an optional rule shows that it has been used.
RULE_OF_EVENT: dict[type[TypedEvent], str] = {
    events.Thrown: "throw",
    events.Caught: "catch",
    events.HelpedUp: "help_up",
    events.CreptUp: "assassinate",
}
# The offers that can be refused even though each of their choices was listed.
FREE_FORM = {
    "move",
    "advance",
    "assassinate",
    "throw",
    "cast",
    "shoot",
    "volley",
    "deploy",
    "fight",
    "place_model",
}


class TabletopTrial(MatchTrial[TabletopSetup, Battle]):
    """Each seat picks a ready-made warband by chance."""

    game = TABLETOP

    def any_command(self, world: Battle, seat: int, offer: Offer, random: Random) -> Command | None:
        if offer.verb not in FREE_FORM:
            return offer.any_command(random)
        for _try in range(TRIES):
            command = offer.any_command(random)
            if "path" in command.args:
                model = world.model(command.args["model"])
                enemies = world.troops(model.side.other) or [model]
                if offer.verb == "assassinate":
                    nearest = min(enemies, key=lambda enemy: dist(enemy.at, model.at))
                    path = charge_path(world, model, nearest, unseen=True)
                else:
                    near = ray_at(model.at, random.uniform(0, 360)).at(random.uniform(0, 8))
                    to = random.choice([near, near, random.choice(enemies).at])
                    path = path_to(world, model, to)
                command.args["path"] = path if isinstance(path, list) else command.args["path"]
            try:
                referee.apply(TABLETOP, world, seat, command, SeededDice(0), 0)
            except Refusal:
                continue
            return command
        return None

    def tally(self, world: Battle) -> Mapping[str, int | str]:
        assert world.result
        winner = world.army_at(world.result.winner or 0)
        facts: dict[str, int | str] = {"rounds": world.round, "ending": world.result.how}
        facts["winner"] = str(winner.side) if winner else "draw"
        for army in world.armies:
            outcome = "won" if army is winner else "lost" if winner else "drew"
            facts[f"warband {army.warband}"] = outcome
        return facts

    def reachable(self, setup: TabletopSetup) -> set[str]:
        return {f"rule:{name}" for name in OPTIONAL_RULES if getattr(setup.settings, name)}

    def reached(self, play: Play) -> Iterable[str]:
        battle = play.world
        for event in play.emitted:
            if rule := RULE_OF_EVENT.get(type(event)):
                yield f"rule:{rule}"
            # These two only forbid, so they count when they keep a model from a charge.
            elif isinstance(event, events.Moved) and (model := battle.find(event.id)):
                near = (e for e in battle.troops(model.side.other) if battle.gap(model, e) < 2)
                for enemy in near:
                    if abilities.is_airborne(battle, model, enemy):
                        yield "rule:flying"
                    if why_not_see(battle, model, enemy, "TAB-4", model.origin) is OUTSIDE_ARC:
                        yield "rule:sight_arc"


TRIALS = {
    # A few random moves reach positions that the bots would avoid.
    "mixed": TabletopTrial({1: 0.05, 2: 0.05}).titled(_("Two bots that sometimes move at random")),
    "bots": TabletopTrial().titled(_("Two bots that never move at random")),
    "against_random": TabletopTrial({2: 1}).titled(_("A bot against a player who moves at random")),
    "strong": TabletopTrial(bots={1: strong, 2: strong}).titled(_("Two strong bots")),
    "against_gentle": TabletopTrial(bots={1: strong}).titled(
        _("A strong bot against a gentle one")
    ),
    "against_charger": TabletopTrial(bots={1: strong, 2: scripted.charger}).titled(
        _("A strong bot against a player who charges the nearest enemy")
    ),
    "against_runner": TabletopTrial(bots={1: strong, 2: scripted.runner}).titled(
        _("A strong bot against a player who only runs")
    ),
}
