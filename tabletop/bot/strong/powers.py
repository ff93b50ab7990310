"""Spells and throws, where they are expected to gain more than they cost."""

from collections.abc import Iterator

from tabletop.bot.marching import order_along
from tabletop.bot.strong.fights import WILL_POINT, exchange, harm_of_hits
from tabletop.bot.strong.orders import way_into_contact
from tabletop.bot.strong.position import Piece, Position
from tabletop.rules import abilities
from tabletop.rules.combat import magic
from tabletop.rules.constants import IMPACT_STRENGTH
from tabletop.rules.geometry import bearing
from tabletop.rules.movement import throwing
from tabletop.rules.setup import Spell, SpellKind
from tabletop.rules.state import TOUCH
from waystation.engine.offers import Command

# In points.
LOST_BY_LYING = 1.5
WORTH_A_THROW = 5
MOST_WILL_AT_ONCE = 3
# The chance that an enemy with Will resists, when it is hard to say with how much.
RESISTED = 0.4
TARGETS_TO_TRY = 2


def _worth_of_felling(position: Position, enemy: Piece) -> float:
    """A prone enemy cannot strike, and is trapped if it loses."""
    if enemy.model.prone:
        return 0
    engaged = [one for one in position.friends if one.model.id in enemy.model.foes]
    free = [one for one in position.friends if one.gap(enemy) < one.left - 1]
    gang = tuple(one.fighter for one in (engaged + free)[: max(2, len(engaged))])
    lying = exchange(gang, (enemy.fighter.knocked_down(),))
    return LOST_BY_LYING + 0.7 * (lying - exchange(gang, (enemy.fighter,)))


def _worth_of_holding(position: Position, enemy: Piece) -> float:
    """It is the best charge that the enemy would have made."""
    fights = position.fights
    replies = [one for one in position.replies(fights, {}) if one.charger == enemy.index]
    return 0.6 * max((-(fights.gain(*reply[:2]) or 0) for reply in replies), default=0)


def _worth_of_a_spell(position: Position, spell: Spell, target: Piece) -> float:
    if spell.does is SpellKind.MEND:
        return target.fighter.wound_worth
    if spell.does is SpellKind.HOLD:
        worth = _worth_of_holding(position, target)
    else:
        worth = harm_of_hits(target.fighter, spell.strength) + _worth_of_felling(position, target)
    return worth * (1 - RESISTED * (target.model.will > 0))


def _castings(position: Position, caster: Piece) -> Iterator[tuple[float, int, int, int]]:
    """Each is its expected gain, the spell, the target and the Will to spend."""
    battle, model = position.battle, caster.model
    for nth, spell in enumerate(caster.profile.spells):
        fails = (spell.value - 1) / 6
        for target in position.friends if spell.does is SpellKind.MEND else position.enemies:
            is_in_range = caster.gap(target) <= spell.range
            if is_in_range and not magic.why_not_target(battle, model, spell, target.model):
                worth = _worth_of_a_spell(position, spell, target)
                gain, will = max(
                    (worth * (1 - fails**will) - WILL_POINT * will, will)
                    for will in range(1, min(MOST_WILL_AT_ONCE, model.will) + 1)
                )
                yield gain, nth, target.index, will


def best_spell(position: Position) -> Command | None:
    battle = position.battle
    for caster in position.friends:
        if not caster.profile.spells or abilities.why_not_cast(battle, caster.model):
            continue
        for gain, nth, index, will in sorted(_castings(position, caster), reverse=True):
            spell, target = caster.profile.spells[nth], position.pieces[index].model
            if gain > 0 and not magic.why_not_cast_on(battle, caster.model, spell, target):
                args = {"model": caster.model.id, "spell": nth, "target": target.id, "will": will}
                return Command("cast", args)
    return None


def _worth_of_a_landing(position: Position, thrown: Piece, hit: int | None) -> float:
    struck = next((piece for piece in position.pieces if piece.model.id == hit), None)
    # It lies alone among the enemy, so it is as good as lost.
    cost = 0.9 * thrown.fighter.worth
    if not struck:
        return -cost
    worth = harm_of_hits(struck.fighter, IMPACT_STRENGTH) + 2 * LOST_BY_LYING
    if struck.model.side is position.side:
        return -worth - cost
    catch = throwing.catch_odds(position.battle, struck.model)
    return worth * (1 - (catch.percent / 100 if catch else 0)) - cost


def _worth_of_a_throw(position: Position, thrower: Piece, thrown: Piece, enemy: Piece) -> float:
    angle, models = bearing(thrower.at, enemy.at), (thrower.model, thrown.model)
    ends = [throwing.landing(position.battle, *models, angle, die) for die in (1, 3, 5)]
    return sum(_worth_of_a_landing(position, thrown, end.hit) for end in ends) / len(ends)


def best_throw(position: Position, idle: list[Piece]) -> Command | None:
    """A throw, or the move that brings a cheap model to the thrower."""
    battle = position.battle
    for thrower in (one for one in idle if not abilities.why_not_throw(battle, one.model)):
        at_hand = [
            one
            for one in position.friends
            if one is not thrower
            and one.gap(thrower) <= max(TOUCH, one.left * (one in idle) - 1)
            and not abilities.why_not_be_thrown(battle, one.model)
        ]
        if not at_hand:
            continue
        thrown = min(at_hand, key=lambda one: (one.fighter.worth, one.gap(thrower)))
        hopes = [
            (hope, enemy.index)
            for enemy in position.enemies
            if thrower.gap(enemy) < thrower.profile.strength + 4 + 2 * thrown.radius
            and (hope := _worth_of_a_landing(position, thrown, enemy.model.id)) > WORTH_A_THROW
        ]
        for _hope, index in sorted(hopes, reverse=True)[:TARGETS_TO_TRY]:
            enemy = position.pieces[index]
            if _worth_of_a_throw(position, thrower, thrown, enemy) <= WORTH_A_THROW:
                continue
            if not throwing.why_not_pick_up(battle, thrower.model, thrown.model):
                args = {"model": thrower.model.id, "thrown": thrown.model.id}
                return Command("throw", {**args, "towards": list(enemy.at)})
            path = way_into_contact(battle, thrown, thrower)
            if order := order_along(battle, "move", thrown.model, path):
                return order
    return None
