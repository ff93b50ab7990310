"""Making a position from a seat's view. What the view hides is guessed."""

from msgspec.structs import replace

from duel.bot.strong.position import Army, Position, Profile, Unit
from duel.rules.cards import Kind
from duel.rules.constants import (
    COSTLY_CREATURE,
    EXPERIENCE_A_CREDIT,
    EXPERIENCE_A_MARKED_CREDIT,
)
from duel.rules.state import BATTLEFIELD, FIELDS
from duel.views.faces import CardFace
from duel.views.view import BoardView, CreatureView

GUESSED_CREDITS, GUESSED_RESERVE = 2, 1
# The costs of the creatures that a rival is taken to hold.
GUESSED_HAND = (2, 3, COSTLY_CREATURE)


def _creature_of(view: BoardView, colour: str, cost: int) -> Profile:
    realm = view.realms[colour]
    first, second = (view.realms[side.realm or colour] for side in view.sides)
    lands = first, first, None, second, second
    bonuses = tuple(land is realm if land else realm.roams for land in lands)
    hazards = tuple(
        land.hazard if land and land is not realm and abs(field - BATTLEFIELD) == 1 else None
        for field, land in zip(FIELDS, lands, strict=True)
    )
    return Profile("", cost, (), colour, realm.beats, False, EXPERIENCE_A_CREDIT, bonuses, hazards)


def profile_of(view: BoardView, card: CardFace) -> Profile:
    if card.kind is not Kind.CREATURE:
        return Profile(card.key, card.cost, card.effects)
    reward = EXPERIENCE_A_MARKED_CREDIT if card.mark else EXPERIENCE_A_CREDIT
    plain = _creature_of(view, card.colour, card.cost)
    return replace(plain, key=card.key, effects=card.effects, hero=card.hero, reward=reward)


def _guess(view: BoardView, end: int, cost: int) -> Profile:
    return _creature_of(view, view.sides[end].realm or "", cost)


def _unit(view: BoardView, creature: CreatureView) -> Unit:
    if creature.card:
        card = profile_of(view, view.cards[creature.card])
    else:
        card = _guess(view, creature.end, GUESSED_CREDITS)
    credits = card.cost if creature.credits is None else creature.credits
    return Unit(
        creature.id,
        card,
        creature.field,
        credits,
        credits + (creature.bonus is not None),
        creature.face_down,
        creature.can_move,
        creature.can_attack,
        creature.sheltered,
        creature.snared,
        creature.guided,
        creature.fury,
        creature.heals,
    )


def _army(view: BoardView, end: int, hand: list[Profile]) -> Army:
    side = view.sides[end]
    return Army(
        home=1 + 2 * end,
        castle=4 * end,
        units=[_unit(view, one) for one in view.creatures.values() if one.end == end],
        hand=tuple(hand),
        reserve=GUESSED_RESERVE if side.reserve is None else side.reserve,
        lost=side.lost,
        experience=side.experience,
        walls=side.walls,
        king=side.king,
        walls_struck=side.walls_struck,
        turns=side.turns,
    )


def position_of(view: BoardView) -> Position:
    assert view.me
    end, limits = view.me.end, view.limits
    mover = _army(view, end, [profile_of(view, view.cards[key]) for key in view.me.cards])
    mover.immolations_left = view.me.immolations_left
    guesses = GUESSED_HAND[: view.sides[1 - end].hand]
    rival = _army(view, 1 - end, [_guess(view, 1 - end, cost) for cost in guesses])
    left = limits.creature, limits.spell, limits.sacrifice, limits.credits
    return Position(mover, rival, view.full_walls, view.credit_price, view.last_turn, *left)
