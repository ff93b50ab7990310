"""What wounds, spells and gifts do to a position. It follows `rules.actions.spells`."""

from duel.bot.strong.position import Army, Position, Profile, Unit
from duel.rules.cards import ON_CREATURES, ON_ENEMIES, CardEffect, Do, Reach
from duel.rules.constants import MOST_HEALINGS, MOST_IN_A_REALM


def wound(owner: Army, victims: list[Unit], amount: int, by: Army | None) -> None:
    for victim in victims:
        loss = min(amount, victim.credits)
        if amount >= victim.total:
            owner.units = [unit for unit in owner.units if unit is not victim]
            if by:
                by.experience += victim.card.reward * victim.total
        owner.experience += amount > 0
        owner.lost += loss
        victim.credits -= loss
    owner.count_bonuses()


def strike_walls(position: Position, blow: int) -> None:
    struck = min(blow, position.rival.walls)
    position.rival.walls -= struck
    position.mover.walls_struck += struck


def recover(army: Army, most: int) -> None:
    count = min(most, army.lost)
    army.lost -= count
    army.reserve += count


def wall_damage(position: Position) -> int:
    """As much of it as may be mended now."""
    mover = position.mover
    damage = position.full_walls - mover.walls
    return damage if damage > 0 and not position.rival.count_at(mover.castle) else 0


def _one_back(owner: Army, unit: Unit) -> int:
    return unit.field + owner.castle - owner.home


def would_affect(owner: Army, do: Do, unit: Unit) -> bool:
    if do is Do.SNARE:
        return not unit.snared
    if do is Do.REPEL:
        is_full = owner.count_at(owner.home) >= MOST_IN_A_REALM
        is_blocked = is_full and _one_back(owner, unit) == owner.home
        return unit.field not in (owner.home, owner.castle) and not is_blocked
    if do is Do.UNMASK:
        return unit.face_down
    if do is Do.MEND:
        return unit.credits < unit.card.cost and owner.lost > 0 and unit.heals < MOST_HEALINGS
    if do is Do.FURY:
        return unit.can_attack
    if do is Do.GUIDE:
        return not unit.guided
    return do is Do.HARM or not unit.sheltered


def _affect(owner: Army, effect: CardEffect, unit: Unit) -> None:
    if effect.do is Do.SNARE:
        unit.snared = True
    elif effect.do is Do.REPEL:
        unit.field = _one_back(owner, unit)
    elif effect.do is Do.MEND:
        count = min(effect.amount, owner.lost, unit.card.cost - unit.credits)
        owner.lost -= count
        unit.credits += count
        unit.heals += 1
    elif effect.do is Do.FURY:
        unit.fury += effect.amount
    elif effect.do is Do.WARD:
        unit.sheltered = True
    elif effect.do is Do.GUIDE:
        unit.guided = True


def _is_reached(effect: CardEffect, unit: Unit, aim: Unit | None) -> bool:
    if effect.reach is Reach.FIELD:
        return aim is not None and unit.field == aim.field
    return effect.reach is Reach.ALL or unit is aim


def _on_creatures(position: Position, effect: CardEffect, aim: Unit | None) -> None:
    owner = position.rival if effect.do in ON_ENEMIES else position.mover
    reached = [unit for unit in owner.units if _is_reached(effect, unit, aim)]
    reached = [unit for unit in reached if would_affect(owner, effect.do, unit)]
    owner.turn_up(reached)
    living = [unit for unit in reached if unit.total]
    if effect.do is Do.HARM:
        wound(owner, living, effect.amount, by=position.mover)
        return
    for unit in living:
        if would_affect(owner, effect.do, unit):
            _affect(owner, effect, unit)
    owner.count_bonuses()


def take_effect(position: Position, card: Profile, aim: Unit | None) -> None:
    mover = position.mover
    for effect in card.effects:
        if effect.do in ON_CREATURES:
            _on_creatures(position, effect, aim)
        elif effect.do is Do.DRAW:
            mover.drawn += effect.amount
        elif effect.do is Do.FETCH:
            mover.reserve += effect.amount
        elif effect.do is Do.RECOVER:
            recover(mover, effect.amount)
        elif effect.do is Do.LEARN:
            mover.experience += effect.amount
        elif effect.do is Do.FORTIFY:
            mover.walls += min(effect.amount, wall_damage(position))
        else:
            strike_walls(position, effect.amount)
