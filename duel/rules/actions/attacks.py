"""Attacks on creatures, walls and the King (DUEL-29, DUEL-30, DUEL-39, DUEL-40)."""

from collections.abc import Iterable
from functools import partial
from typing import Literal

from duel.rules import limits
from duel.rules.creatures.damage import about, bury_the_lapsed, turn_up, wound
from duel.rules.creatures.strength import attack_sum, blow_of
from duel.rules.ending import finish
from duel.rules.state import Board, Creature, Play, Side
from waystation.engine.offers import Action, Value, action
from waystation.engine.refusals import Reason, first_of
from waystation.engine.text import _, pgettext

Target = Creature | Literal["walls", "king"]

HAS_ATTACKED = Reason(_("It has made its one attack of this turn."), "DUEL-14")
SHELTERED = Reason(_("That creature is safe from attack until its owner’s next turn."), "DUEL-29")
GUARDED = Reason(_("The King is safe while he has a creature in his realm or castle."), "DUEL-40")


def bar_to_attacking(creature: Creature) -> Reason | None:
    return first_of(creature.snared and limits.SNARED, creature.attacked and HAS_ATTACKED)


def name_of(target: Target) -> Value:
    return target.id if isinstance(target, Creature) else target


def targets_of(board: Board, attacker: Creature) -> list[tuple[Target, Reason | None]]:
    """All that is within its reach, each with the reason if it is safe."""
    rival = board.rival(board.owner(attacker))
    targets: list[tuple[Target, Reason | None]] = [
        (enemy, SHELTERED if enemy.sheltered else None)
        for enemy in board.troops(rival, attacker.field)
    ]
    if attacker.field == rival.home and rival.walls:
        targets.append(("walls", None))
    if attacker.field == rival.castle:
        targets.append(("king", GUARDED if board.troops(rival, rival.home, rival.castle) else None))
    return targets


def strike_walls(play: Play, side: Side, blow: int) -> None:
    rival = play.world.rival(side)
    if struck := min(blow, rival.walls):
        rival.walls -= struck
        side.walls_struck += struck
        code = "walls_damaged" if rival.walls else "walls_fell"
        play.tell(code, who=rival.name, end=rival.end, count=rival.walls, lost=struck)


def _attack(play: Play, attacker: Creature, target: Target) -> None:
    board, side = play.world, play.world.owner(attacker)
    rival, victim = board.rival(side), target if isinstance(target, Creature) else None
    attacker.attacked = True
    for creature in (attacker, victim) if victim else (attacker,):
        turn_up(play, creature)
    terms = attack_sum(board, attacker, victim)
    blow = blow_of(terms)
    cast = about(board, attacker) | ({"victim": board.card(victim).key} if victim else {})
    play.tell(
        "attacked" if victim else f"attacked_{target}",
        None,
        **cast,
        target=name_of(target),
        end=rival.end,
        terms=terms,
        count=blow,
    )
    if victim:
        wound(play, [victim], blow, by=side)
    elif target == "walls":
        strike_walls(play, side, blow)
        if not rival.walls:
            attacker.field = rival.castle
            play.tell("stormed", **about(board, attacker))
            bury_the_lapsed(play)
    elif lost := min(blow, rival.king):
        rival.king -= lost
        code = "king_hurt" if rival.king else "king_fell"
        play.tell(code, who=rival.name, end=rival.end, count=rival.king, lost=lost)
        if not rival.king:
            finish(play, "king", side)


def attack_actions(board: Board, attacker: Creature) -> Iterable[Action]:
    if why_not := bar_to_attacking(attacker):
        yield action(
            "attack",
            pgettext("verb", "Attack"),
            _attack,
            args={"creature": attacker.id},
            why_not=why_not,
        )
        return
    for target, is_safe in targets_of(board, attacker):
        yield action(
            "attack",
            pgettext("verb", "Attack"),
            partial(_attack, attacker=attacker, target=target),
            args={"creature": attacker.id, "target": name_of(target)},
            icon="crossed-swords",
            why_not=is_safe,
        )
