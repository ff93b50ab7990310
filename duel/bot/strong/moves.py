"""The moves that are worth trying in a position, and what each does to it."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from duel.bot.strong import effects
from duel.bot.strong.position import Army, Position, Profile, Unit
from duel.rules.cards import ON_ENEMIES, Do, Hazard
from duel.rules.constants import MOST_HEALINGS, MOST_IN_A_REALM
from duel.rules.state import BATTLEFIELD, FIELDS

# The id of a creature that is played during the search.
NEWCOMER = -1


class Move(NamedTuple):
    verb: str
    # A creature's id, or a card.
    subject: Any = None
    # A target, a field, or a number of credits.
    detail: Any = None


# Moves that are tried as one, since the first may be worth nothing without the rest.
Combination = tuple[Move, ...]


def hazard_on_the_way(unit: Unit, field: int) -> Hazard | None:
    return unit.card.hazards[field] if unit.field == BATTLEFIELD and not unit.guided else None


def _attacks(position: Position, unit: Unit, field: int) -> Iterator[Move]:
    rival = position.rival
    for enemy in rival.units:
        if enemy.field == field and not enemy.sheltered:
            yield Move("attack", unit.id, enemy.id)
    if field == rival.home and rival.walls:
        yield Move("attack", unit.id, "walls")
    if field == rival.castle and not (rival.count_at(field) or rival.count_at(rival.home)):
        yield Move("attack", unit.id, "king")


def _can_enter(position: Position, field: int) -> bool:
    if field == position.mover.home:
        return position.mover.count_at(field) < MOST_IN_A_REALM
    return field in FIELDS and not (field == position.rival.castle and position.rival.walls)


def _of_a_unit(position: Position, unit: Unit) -> Iterator[Combination]:
    if unit.can_attack:
        for attack in _attacks(position, unit, unit.field):
            yield (attack,)
    for field in (unit.field - 1, unit.field + 1) if unit.can_move else ():
        if _can_enter(position, field):
            march = Move("move", unit.id, field)
            yield (march,)
            for attack in _attacks(position, unit, field) if unit.can_attack else ():
                yield march, attack


def _of_a_creature_card(position: Position, card: Profile) -> Iterator[Combination]:
    mover = position.mover
    if (
        position.may_play
        and card.cost <= position.may_spend
        and position.can_pay(mover, card.cost)
        and not (card.hero and mover.turns == 1)
        and _can_enter(position, mover.home)
    ):
        yield (play := Move("play", card),)
        for attack in _attacks(position, Unit(NEWCOMER, card, mover.home, card.cost), mover.home):
            yield play, attack
    if position.may_sacrifice and mover.immolations_left and min(mover.lost, card.cost) > 1:
        yield (Move("immolate", card),)


def _of_a_spell(position: Position, card: Profile) -> Iterator[Combination]:
    aimed = [effect.do for effect in card.effects if effect.needs_a_target]
    if not aimed:
        yield (Move("cast", card),)
        return
    owner = position.rival if aimed[0] in ON_ENEMIES else position.mover
    for unit in owner.units:
        if any(effects.would_affect(owner, do, unit) for do in aimed):
            yield (cast := Move("cast", card, unit.id),)
            if Do.FURY in aimed or Do.GUIDE in aimed:
                for rest in _of_a_unit(position, unit):
                    if rest[-1].verb == "attack":
                        yield cast, *rest


def combinations(position: Position) -> Iterator[Combination]:
    """Sacrifices are left out: a credit is worth far more than the experience that it gives."""
    mover = position.mover
    spendable = min(mover.reserve, position.may_spend)
    for nth, card in enumerate(mover.hand):
        if nth and card == mover.hand[nth - 1]:
            continue
        if card.colour:
            yield from _of_a_creature_card(position, card)
        elif position.may_cast and card.cost <= mover.experience:
            yield from _of_a_spell(position, card)
    for unit in mover.units:
        yield from _of_a_unit(position, unit)
        if spendable and unit.credits < unit.card.cost and unit.heals < MOST_HEALINGS:
            yield (Move("heal", unit.id, min(spendable, unit.card.cost - unit.credits)),)
    if spendable and (damage := effects.wall_damage(position)):
        for credits in sorted({1, min(spendable, damage)}):
            yield (Move("rebuild", None, credits),)


def _take_from_hand(army: Army, card: Profile) -> None:
    nth = army.hand.index(card)
    army.hand = army.hand[:nth] + army.hand[nth + 1 :]


def _spend(position: Position, credits: int) -> None:
    """What the reserve lacks is bought."""
    mover = position.mover
    mover.experience -= max(0, credits - mover.reserve) * position.credit_price
    mover.reserve = max(0, mover.reserve - credits)
    position.may_spend -= credits


def _play(position: Position, card: Profile, _detail: None) -> None:
    mover = position.mover
    _take_from_hand(mover, card)
    _spend(position, card.cost)
    position.may_play = False
    mover.units.append(unit := Unit(NEWCOMER, card, mover.home, card.cost))
    mover.count_bonuses()
    effects.take_effect(position, card, unit)


def _cast(position: Position, card: Profile, target: int | None) -> None:
    mover = position.mover
    _take_from_hand(mover, card)
    mover.experience -= card.cost
    position.may_cast = False
    effects.take_effect(position, card, mover.unit(target) or position.rival.unit(target))


def _immolate(position: Position, card: Profile, _detail: None) -> None:
    _take_from_hand(position.mover, card)
    position.mover.immolations_left -= 1
    position.may_sacrifice = False
    effects.recover(position.mover, card.cost)


def _rebuild(position: Position, _subject: None, credits: int) -> None:
    _spend(position, credits)
    position.mover.lost += credits
    position.mover.walls += credits


def _heal(position: Position, unit: Unit, credits: int) -> None:
    _spend(position, credits)
    unit.credits += credits
    unit.heals += 1
    position.mover.count_bonuses()


def _march(position: Position, unit: Unit, field: int) -> None:
    """It finds the way through caves. The search weighs the chance that it does not."""
    mover, hazard = position.mover, hazard_on_the_way(unit, field)
    mover.turn_up([unit])
    unit.sheltered |= field == BATTLEFIELD and unit.field == mover.home
    unit.field, unit.can_move = field, False
    mover.count_bonuses()
    if hazard is Hazard.THORNS and unit.total:
        effects.wound(mover, [unit], 1, by=None)


def _attack(position: Position, unit: Unit, target: int | str) -> None:
    mover, rival = position.mover, position.rival
    unit.can_attack = False
    mover.turn_up([unit])
    is_hot = unit.card.hazards[unit.field] is Hazard.HEAT and not unit.guided
    blow = unit.total + unit.fury - is_hot
    if target == "king":
        rival.king = max(0, rival.king - blow)
    elif target == "walls":
        effects.strike_walls(position, blow)
        if not rival.walls:
            unit.field = rival.castle
            mover.count_bonuses()
    elif enemy := rival.unit(target):
        rival.turn_up([enemy])
        blow += (unit.card.beats == enemy.card.colour) - (enemy.card.beats == unit.card.colour)
        effects.wound(rival, [enemy], max(0, blow), by=mover)


Change = Callable[[Position, Any, Any], None]
BY_A_PLAYER: dict[str, Change] = {
    "play": _play,
    "cast": _cast,
    "immolate": _immolate,
    "rebuild": _rebuild,
}
BY_A_UNIT: dict[str, Change] = {"move": _march, "attack": _attack, "heal": _heal}


def after(position: Position, combination: Combination) -> Position:
    position = position.copy()
    for verb, subject, detail in combination:
        if verb in BY_A_PLAYER:
            BY_A_PLAYER[verb](position, subject, detail)
        # It may have died on its way.
        elif unit := position.mover.unit(subject):
            BY_A_UNIT[verb](position, unit, detail)
    return position
