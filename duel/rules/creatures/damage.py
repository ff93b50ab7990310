"""Turning up, losing credits, and dying (DUEL-8, DUEL-19 to DUEL-21)."""

from duel.rules import events
from duel.rules.creatures.strength import reward_for, total_of
from duel.rules.state import Board, Creature, Play, Side


def turn_up(play: Play, creature: Creature) -> None:
    if creature.face_down:
        creature.face_down = False
        play.emit(events.TurnedUp(*play.world.about(creature)))
        remove_dead(play)


def discard(board: Board, creature: Creature) -> None:
    owner = board.owner(creature)
    board.creatures.remove(creature)
    owner.lost += creature.credits
    owner.discards.append(creature.card)


def dead_creatures(board: Board) -> list[Creature]:
    """Those with no credit of their own and no bonus."""
    return [c for c in board.creatures if not c.credits and not total_of(board, c)]


def remove_dead(play: Play) -> None:
    """All at once, so that none is saved by another's death."""
    for creature in dead_creatures(play.world):
        play.emit(events.Faded(*play.world.about(creature)))
        discard(play.world, creature)


def wound(play: Play, victims: list[Creature], amount: int, by: Side | None) -> None:
    """Each is measured before any of them falls, since one's death can give another a bonus."""
    board = play.world
    measured = [(victim, total_of(board, victim), reward_for(board, victim)) for victim in victims]
    for victim, total, reward in measured:
        owner, loss = board.owner(victim), min(amount, victim.credits)
        if amount >= total:
            owner.experience += 1
            discard(board, victim)
            if by:
                by.experience += reward
                play.emit(events.Defeated(*board.about(victim), by.name, reward, lost=total))
            else:
                play.emit(events.Perished(*board.about(victim), lost=total))
        elif loss:
            owner.experience += 1
            owner.lost += loss
            victim.credits -= loss
            play.emit(events.Wounded(*board.about(victim), count=loss, lost=loss))
