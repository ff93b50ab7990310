"""Choosing whom to shoot at."""

from tabletop.bot.strong.fights import harm_of_hits
from tabletop.bot.strong.position import Piece, Position
from tabletop.rules import abilities
from tabletop.rules.combat import shooting
from tabletop.rules.geometry import EPSILON
from waystation.engine.offers import Command, Offer

# A shot that looks possible in the move phase is often spoilt by the shoot phase.
STILL_POSSIBLE = 0.6
# An archer joins a volley if it loses no more than this share by it.
LOST_IN_A_VOLLEY = 0.2


def _worth_in_the_open(archer: Piece, enemy: Piece) -> float:
    assert archer.profile.bow
    need = min(6, archer.profile.shoot + (archer.model.moved > EPSILON))
    return (7 - need) / 6 * harm_of_hits(enemy.fighter, archer.profile.bow.strength)


def hope_of_a_shot(position: Position, piece: Piece) -> float:
    """A guess, in the move phase, at what it would gain by standing still."""
    battle, bow = position.battle, piece.profile.bow
    if not bow or piece.model.moved > piece.profile.move / 2:
        return 0
    worths = [
        _worth_in_the_open(piece, enemy)
        for enemy in position.enemies
        if not enemy.model.foes
        and piece.gap(enemy) <= abilities.range_against(battle, piece.model, enemy.model, bow.range)
    ]
    return STILL_POSSIBLE * sum(worths) / len(worths) if worths else 0


def _worth_of_a_shot(position: Position, archer: Piece, enemy: Piece) -> float:
    """What is in the way takes half of the shots, be it friend or foe."""
    battle, bow = position.battle, archer.profile.bow
    if not bow or shooting.why_not_shoot_at(battle, archer.model, enemy.model):
        return 0
    things = shooting.obstacles(battle, archer.model, enemy.model)
    worth = _worth_in_the_open(archer, enemy)
    for thing in reversed(things):
        struck = next((piece for piece in position.pieces if piece.model.id == thing), None)
        sign = -1 if struck in position.friends else 1
        worth = (worth + (sign * _worth_in_the_open(archer, struck) if struck else 0)) / 2
    return worth


def _best_target(position: Position, archer: Piece) -> tuple[float, Piece | None]:
    best, most = None, 0.0
    hopes = {enemy: _worth_in_the_open(archer, enemy) for enemy in position.enemies}
    for enemy in sorted(hopes, key=hopes.__getitem__, reverse=True):
        if hopes[enemy] > most and (worth := _worth_of_a_shot(position, archer, enemy)) > most:
            best, most = enemy, worth
    return most, best


def best_shot(position: Position, offer: Offer) -> Command | None:
    able = offer.choices("model")
    archers = [piece for piece in position.friends if piece.model.id in able]
    for archer in archers:
        if not (target := _best_target(position, archer)[1]):
            continue
        models = shooting.volley_at(position.battle, [a.model for a in archers], target.model)
        joining = [one for one in archers if one.model in models]
        if len(joining) > 1 and all(
            _worth_of_a_shot(position, one, target)
            >= (1 - LOST_IN_A_VOLLEY) * _best_target(position, one)[0]
            for one in joining
            if one is not archer
        ):
            return Command("volley", {"target": target.model.id})
        return offer.command(model=archer.model.id, target=target.model.id)
    return None
