"""The questions that come with a roll: Might, Will, help with a climb, and whom to strike."""

from collections.abc import Sequence

from tabletop.bot.chances import wounding
from tabletop.bot.strong.fights import MIGHT_POINT, damage, harm_of_hits, loss
from tabletop.bot.strong.worth import Worth, is_hunted
from tabletop.rules.combat.assassination import AssassinRoll, Stab
from tabletop.rules.combat.courage import Courage
from tabletop.rules.combat.fighting import Clash
from tabletop.rules.combat.magic import MayResist
from tabletop.rules.combat.striking import Strike, fighters
from tabletop.rules.combat.wounds import Fate, Wound
from tabletop.rules.movement.crossing import HelpUp
from tabletop.rules.rolls import ModelRoll
from tabletop.rules.setup import Side, SpellKind
from tabletop.rules.state import Battle
from waystation.engine.offers import Command, Offer

# In points: a shot that hits, a spell that is cast, or a fall that is spared.
OTHER_SUCCESS = 6
# Below this chance to kill with one Attack, to strike one at a time is not worth the taps.
LIKELY_KILL = 0.45


def _gain_in_a_fight(worth: Worth, side: Side, clash: Clash, offer: Offer) -> float:
    ours, theirs = (
        tuple(map(worth.fighter, fighters(worth.battle, clash.models, one)))
        for one in (side, side.other)
    )
    swing = damage(ours, theirs) + damage(theirs, ours)
    hero, points = int(offer.args["model"]), int(offer.args["points"])
    return swing * clash.gain_by_might(worth.battle, side, hero, points)


def _gain_on_a_roll(worth: Worth, roll: ModelRoll, offer: Offer) -> float:
    battle = worth.battle
    now, then = (
        roll.rank(battle, dice)
        for dice in (roll.dice, roll.boosts(battle)[int(offer.args["points"])])
    )
    hero = worth.fighter(battle.model(roll.model))
    if isinstance(roll, Wound):
        victim = worth.fighter(battle.model(roll.target))
        return loss(victim, roll.wounded + then) - loss(victim, roll.wounded + now)
    if isinstance(roll, AssassinRoll):
        victim = worth.fighter(battle.model(roll.victim))
        # After a stab that fails, Bane of Kings deals about a wound.
        return loss(victim, then) - loss(victim, 1 if isinstance(roll, Stab) and hero.bane else now)
    if isinstance(roll, Fate):
        return loss(hero, roll.wounds) - loss(hero, roll.wounds - 1)
    return hero.worth if isinstance(roll, Courage) else OTHER_SUCCESS * (not now)


def might(battle: Battle, side: Side, step: object, offers: Sequence[Offer]) -> Command | None:
    worth = Worth(battle)

    def net_gain(offer: Offer) -> float:
        if isinstance(step, Clash):
            gain = _gain_in_a_fight(worth, side, step, offer)
        else:
            assert isinstance(step, ModelRoll)
            gain = _gain_on_a_roll(worth, step, offer)
        # A leader that is hunted may need it to stay alive.
        dearer = 1 + is_hunted(battle, battle.model(int(offer.args["model"])))
        return gain - MIGHT_POINT * dearer * int(offer.args["points"])

    best = max(offers, key=net_gain)
    return best.command() if net_gain(best) > 0 else None


def resist(battle: Battle, step: MayResist, offers: Sequence[Offer]) -> Command | None:
    """Will is of no other use to a model that knows no spell."""
    model = battle.model(step.model)
    if not battle.profile(model).spells:
        return offers[min(len(offers) - 1, step.need > 4)].command()
    is_serious = step.spell.does is SpellKind.BLAST and (step.need < 6 or is_hunted(battle, model))
    return offers[0].command() if is_serious else None


def help_up(battle: Battle, step: HelpUp, offers: Sequence[Offer]) -> Command | None:
    """Only from a helper that loses less by staying than the climber may by a fall."""
    climber = battle.profile(battle.model(step.model)).points
    for offer in offers:
        if 2 * climber > battle.profile(battle.model(int(offer.args["model"]))).points:
            return offer.command()
    return None


def strike(battle: Battle, step: Strike, offers: Sequence[Offer]) -> Command:
    """An Attack that is likely to kill is rolled alone, so that the rest can go elsewhere."""
    worth = Worth(battle)
    striker = worth.fighter(battle.model(step.model))
    victims = [worth.fighter(battle.model(int(offer.args["target"]))) for offer in offers]
    rolls = [1 + (offer.args["target"] in step.trapped) for offer in offers]

    def harm_for_each_attack(nth: int) -> float:
        return max(
            harm_of_hits(victims[nth], striker.strength, n * rolls[nth], striker.bane) / n
            for n in (1, step.attacks)
        )

    nth = max(range(len(offers)), key=harm_for_each_attack)
    victim = victims[nth]
    kills = wounding(striker.strength, victim.defence, striker.bane) * rolls[nth]
    is_alone = victim.wounds + victim.fate == 1 and kills > LIKELY_KILL
    return offers[nth].command(attacks=1 if is_alone else step.attacks)
