"""Attacks on creatures, walls and the King (DUEL-29, DUEL-30, DUEL-39, DUEL-40)."""

from collections.abc import Iterable
from functools import partial
from typing import Literal

from duel.rules import events, limits
from duel.rules.creatures.damage import remove_dead, turn_up, wound
from duel.rules.creatures.strength import attack_sum, blow_of
from duel.rules.ending import finish
from duel.rules.state import Board, Creature, Play, Side
from waystation.engine.offers import Action, Value, action
from waystation.engine.refusals import Reason, first_of
from waystation.engine.text import _, pgettext

Target = Creature | Literal["walls", "king"]

# By the kind of target.
OUT_OF_REACH = {
    "creature": Reason(_("A creature attacks an enemy in its own field."), "DUEL-29"),
    "walls": Reason(_("Walls are attacked from the realm before them."), "DUEL-30"),
    "king": Reason(_("A King is attacked from inside his castle."), "DUEL-40"),
}
HAS_ATTACKED = Reason(_("It has made its one attack of this turn."), "DUEL-14")
SHELTERED = Reason(_("That creature is safe from attack until its owner’s next turn."), "DUEL-29")
GUARDED = Reason(_("The King is safe while he has a creature in his realm or castle."), "DUEL-40")


def why_not_attack(creature: Creature) -> Reason | None:
    return first_of(creature.snared and limits.SNARED, creature.attacked and HAS_ATTACKED)


def name_of(target: Target) -> int | Literal["walls", "king"]:
    return target.id if isinstance(target, Creature) else target


def targets_of(board: Board, attacker: Creature) -> Iterable[tuple[Target, Reason | None]]:
    """All that is within its reach, each with the reason if it is safe."""
    rival = board.rival(board.owner(attacker))
    for enemy in board.troops(rival, attacker.field):
        yield enemy, SHELTERED if enemy.sheltered else None
    if attacker.field == rival.home and rival.walls:
        yield "walls", None
    if attacker.field == rival.castle:
        yield "king", GUARDED if board.troops(rival, rival.home, rival.castle) else None


def strike_walls(play: Play, side: Side, blow: int) -> None:
    rival = play.world.rival(side)
    if struck := min(blow, rival.walls):
        rival.walls -= struck
        side.walls_struck += struck
        kind = events.WallsDamaged if rival.walls else events.WallsFell
        play.emit(kind(rival.name, count=rival.walls, end=rival.end, lost=struck))


def _attack(play: Play, attacker: Creature, target: Target) -> None:
    board, side = play.world, play.world.owner(attacker)
    rival, victim = board.rival(side), target if isinstance(target, Creature) else None
    attacker.attacked = True
    for creature in filter(None, (attacker, victim)):
        turn_up(play, creature)
    terms = attack_sum(board, attacker, victim)
    blow = blow_of(terms)
    fields = (*board.about(attacker), name_of(target), rival.end, terms, blow)
    if victim:
        play.emit(events.AttackedCreature(*fields, victim=board.card(victim).key))
        wound(play, [victim], blow, by=side)
    elif target == "walls":
        play.emit(events.AttackedWalls(*fields))
        strike_walls(play, side, blow)
        if not rival.walls:
            attacker.field = rival.castle
            play.emit(events.Stormed(*board.about(attacker)))
            remove_dead(play)
    else:
        play.emit(events.AttackedKing(*fields))
        if lost := min(blow, rival.king):
            rival.king -= lost
            kind = events.KingHurt if rival.king else events.KingFell
            play.emit(kind(rival.name, count=rival.king, end=rival.end, lost=lost))
            if not rival.king:
                finish(play, "king", side)


def attack_actions(board: Board, attacker: Creature) -> Iterable[Action]:
    label = pgettext("verb", "Attack")
    if why_not := why_not_attack(attacker):
        yield action("attack", label, _attack, args={"creature": attacker.id}, why_not=why_not)
        return
    for target, why_not in targets_of(board, attacker):
        do = partial(_attack, attacker=attacker, target=target)
        args: dict[str, Value] = {"creature": attacker.id, "target": name_of(target)}
        yield action("attack", label, do, args=args, icon="crossed-swords", why_not=why_not)
