"""Choosing a bot's move. It plays for the goal, and uses the optional rules that are on."""

from collections.abc import Sequence
from fractions import Fraction
from random import Random

from tabletop.bot.tactics import Tactics
from tabletop.rules.combat import shooting
from tabletop.rules.setup import Side
from tabletop.rules.state import Battle
from waystation.engine import referee
from waystation.engine.matches import bots_beginning
from waystation.engine.offers import Command, Offer, enabled

# The first of these that is on offer is taken.
ALWAYS_TAKEN = ("fate", "catch", "help_up", "might", "resist", "fight_all")


def choose(battle: Battle, seat: int, offers: Sequence[Offer], random: Random) -> Command | None:
    army = battle.army_at(seat)
    if not battle.playing:
        return bots_beginning(offers)
    if not army or seat not in referee.asked(battle):
        return None
    by_verb = {offer.verb: offer for offer in reversed(enabled(offers))}
    if not army.side:
        return by_verb["muster"].any_command(random)
    for verb in ALWAYS_TAKEN:
        if verb in by_verb:
            return by_verb[verb].plainest_command()
    if battle.setup.refereed:
        return _refereed_move(by_verb, random)
    if battle.phase == "move" and "done" in by_verb:
        return Tactics(battle, army.side).next_order()
    if "shoot" in by_verb:
        return _best_shot(battle, army.side, by_verb["shoot"])
    if "face_enemy" in by_verb and battle.phase == "turn" and not battle.last_ordered:
        return Command("face_enemy")
    return None


def _best_shot(battle: Battle, side: Side, offer: Offer) -> Command | None:
    tactics, shots = Tactics(battle, side), []
    for shooter in (battle.model(int(number)) for number in offer.choices("model")):
        for enemy in tactics.enemies:
            if not shooting.why_not_shoot_at(battle, shooter, enemy):
                things = shooting.obstacles(battle, shooter, enemy)
                in_all = shooting.shot_odds(battle, shooter, enemy, len(things))[-1]
                if not any(battle.model(thing).side is side for thing in things if thing):
                    shots.append((Fraction(in_all.chance) * tactics.worth(enemy), enemy.id))
        if shots:
            return offer.command(model=shooter.id, target=max(shots)[1])
    return None


def _refereed_move(by_verb: dict[str, Offer], random: Random) -> Command | None:
    """A bot has no miniatures, so it names shots and fights at random."""
    if "confirm" in by_verb:
        return by_verb["confirm"].plainest_command()
    if "shoot" in by_verb and random.random() < 0.7:
        return by_verb["shoot"].any_command(random)
    if "fight" in by_verb and random.random() < 0.8:
        fight = by_verb["fight"]
        return fight.command(**{side.value: [random.choice(fight.choices(side))] for side in Side})
    return None
