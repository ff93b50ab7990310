"""Spells, and the gifts of creatures (DUEL-13, DUEL-41, DUEL-43, DUEL-44)."""

from functools import partial

from duel.rules import constants, events, limits, piles
from duel.rules.actions import spending
from duel.rules.actions.attacks import strike_walls, why_not_attack
from duel.rules.cards import ON_CREATURES, ON_ENEMIES, Card, CardEffect, Do, Reach
from duel.rules.creatures.damage import remove_dead, turn_up, wound
from duel.rules.creatures.strength import Bonus, bonus_of, total_of
from duel.rules.state import Board, Creature, Play, Side
from waystation.engine.offers import Action, OneOf, Option, action
from waystation.engine.refusals import Reason, first_of
from waystation.engine.text import Text, _, content

ONE_SPELL = Reason(_("You have cast your one spell of this turn."), "DUEL-13")
NO_USE = Reason(_("It would do nothing now."), "DUEL-43")
NO_TARGET = Reason(_("This spell cannot be cast on that creature now."), "DUEL-43")


def _one_back(creature: Creature) -> int:
    return creature.field + (1 if creature.end else -1)


def _would_affect(board: Board, effect: CardEffect, creature: Creature) -> bool:
    """This must not depend on what a face-down creature is."""
    owner = board.owner(creature)
    match effect.do:
        case Do.SNARE:
            return not creature.snared
        case Do.REPEL:
            is_blocked = _one_back(creature) == owner.home and limits.is_full(board, owner)
            return creature.field not in (owner.home, owner.castle) and not is_blocked
        case Do.UNMASK:
            return creature.face_down
        case Do.MEND:
            is_hurt = creature.credits < board.card(creature).cost
            return is_hurt and owner.lost > 0 and creature.heals < constants.MOST_HEALINGS
        case Do.FURY:
            return not why_not_attack(creature)
        case Do.GUIDE:
            return not creature.guided
        case Do.WARD:
            return not creature.sheltered
    return True


def _targets(board: Board, side: Side, effect: CardEffect, aim: Creature | None) -> list[Creature]:
    troops = board.troops(board.rival(side) if effect.do in ON_ENEMIES else side)
    if effect.reach is Reach.ONE:
        troops = [creature for creature in troops if creature is aim]
    elif effect.reach is Reach.FIELD:
        troops = [creature for creature in troops if aim and creature.field == aim.field]
    return [creature for creature in troops if _would_affect(board, effect, creature)]


def _is_useful(board: Board, side: Side, effect: CardEffect, target: Creature | None) -> bool:
    match effect.do:
        case Do.RECOVER:
            return side.lost > 0
        case Do.FORTIFY:
            return spending.wall_damage(board, side) > 0 and not limits.is_besieged(board, side)
        case Do.BREACH:
            return board.rival(side).walls > 0
        case Do.DRAW:
            return piles.can_draw(board, side)
        case Do.FETCH:
            return bool(piles.credit_cards_in(board, side.deck))
    return effect.do not in ON_CREATURES or bool(_targets(board, side, effect, target))


def _affect(play: Play, effect: CardEffect, creature: Creature) -> None:
    board, owner = play.world, play.world.owner(creature)
    match effect.do:
        case Do.SNARE:
            creature.snared = True
            play.emit(events.Snared(*board.about(creature)))
        case Do.REPEL:
            creature.field = _one_back(creature)
            play.emit(events.Repelled(*board.about(creature)))
        case Do.MEND:
            count = min(effect.amount, owner.lost, board.card(creature).cost - creature.credits)
            owner.lost -= count
            spending.heal(play, creature, count)
        case Do.FURY:
            creature.fury += effect.amount
            play.emit(events.Enraged(*board.about(creature), count=effect.amount))
        case Do.WARD:
            creature.sheltered = True
            play.emit(events.Warded(*board.about(creature)))
        case Do.GUIDE:
            creature.guided = True
            play.emit(events.Guided(*board.about(creature)))


def _on_creatures(play: Play, side: Side, effect: CardEffect, target: Creature | None) -> None:
    board = play.world
    creatures = _targets(board, side, effect, target)
    for creature in creatures:
        turn_up(play, creature)
    living = [creature for creature in creatures if creature in board.creatures]
    if effect.do is Do.HARM:
        wound(play, living, effect.amount, by=side)
        return
    for creature in living:
        # An earlier one may have taken the last place in the realm, or the last lost credit.
        if _would_affect(board, effect, creature):
            _affect(play, effect, creature)
    remove_dead(play)


def _on_the_player(play: Play, side: Side, effect: CardEffect) -> None:
    board, amount = play.world, effect.amount
    match effect.do:
        case Do.DRAW:
            play.emit(events.Draws(side.name, count=amount))
            piles.draw(play, side, amount)
            piles.bank_the_hand(play, side)
        case Do.FETCH:
            piles.fetch(play, side, piles.credit_cards_in(board, side.deck)[:amount])
            piles.bank_the_hand(play, side)
        case Do.RECOVER:
            play.emit(events.Recovered(side.name, count=piles.recover(side, amount)))
        case Do.LEARN:
            side.experience += amount
            play.emit(events.Learned(side.name, count=amount))
        case Do.FORTIFY:
            spending.rebuild(play, side, min(amount, spending.wall_damage(board, side)))
        case Do.BREACH:
            strike_walls(play, side, amount)


def take_effect(play: Play, side: Side, card: Card, target: Creature | None) -> None:
    """A gift's target is the creature that brings it."""
    for effect in card.effects:
        if effect.do in ON_CREATURES:
            _on_creatures(play, side, effect, target)
        elif _is_useful(play.world, side, effect, target):
            _on_the_player(play, side, effect)


def _cast(play: Play, side: Side, number: int, target: int | None = None) -> None:
    board, card = play.world, play.world.setup.cards[number]
    side.hand.remove(number)
    side.experience -= card.cost
    board.used.spell = True
    play.emit(events.Cast(side.name, card=card.key, target=target))
    take_effect(play, side, card, None if target is None else board.creature(target))
    # Only now, so that a spell that draws cannot draw itself.
    side.discards.append(number)


def _forecast_of_harm(board: Board, side: Side, card: Card, target: Creature) -> Text | None:
    """Only for one plain harm: any other effect on enemies may change a bonus on the way."""
    hostile = [effect for effect in card.effects if effect.do in ON_ENEMIES]
    if target.end == side.end or [effect.do for effect in hostile] != [Do.HARM]:
        return None
    (harm,) = hostile
    if harm.amount >= total_of(board, target):
        return _("It dies.")
    # One that the spell turns up may be of another colour.
    needs_unity = harm.amount == target.credits and bonus_of(board, target) is Bonus.UNITY
    if needs_unity and any(c.face_down for c in _targets(board, side, harm, target)):
        return _("It may die.")
    return _("It loses {count}, and lives.", count=harm.amount)


def _option(board: Board, side: Side, card: Card, creature: Creature) -> Option:
    if creature.face_down and creature.end != side.end:
        return Option(creature.id, _("A face-down creature"))
    hint = _forecast_of_harm(board, side, card, creature)
    return Option(creature.id, content(board.card(creature).name), hint=hint)


def spell_action(board: Board, side: Side, number: int, card: Card) -> Action:
    params = []
    if aimed := [effect for effect in card.effects if effect.needs_a_target]:
        options = [
            _option(board, side, card, creature)
            for creature in board.troops(board.rival(side) if aimed[0].do in ON_ENEMIES else side)
            if any(_is_useful(board, side, effect, creature) for effect in aimed)
        ]
        params.append(OneOf("target", _("On whom?"), options, look="creature", otherwise=NO_TARGET))
        is_useful = bool(options)
    else:
        is_useful = any(_is_useful(board, side, effect, None) for effect in card.effects)
    held = side.experience
    words = _("It takes {cost} experience, and you have {held}.", cost=card.cost, held=held)
    why_not = first_of(
        board.used.spell and ONE_SPELL,
        card.cost > held and Reason(words, "DUEL-41"),
        not is_useful and NO_USE,
    )
    label = _("Cast for {cost} experience", cost=card.cost)
    do = partial(_cast, side=side, number=number)
    return action("cast", label, do, *params, args={"card": card.key}, why_not=why_not)
