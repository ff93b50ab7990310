"""Moving a creature, and the hazards of realms (DUEL-14, DUEL-30, DUEL-33, DUEL-34)."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from duel.rules import events, limits
from duel.rules.cards import Hazard
from duel.rules.constants import LUCKY_ROLL
from duel.rules.creatures.damage import remove_dead, turn_up, wound
from duel.rules.creatures.strength import hazard_for, total_of
from duel.rules.state import BATTLEFIELD, FIELDS, Board, Creature, Play
from waystation.engine.offers import Action, Value, action
from waystation.engine.play import with_dice
from waystation.engine.refusals import Reason, first_of
from waystation.engine.text import Text, _, pgettext

JUST_PLAYED = Reason(_("A creature cannot move in the turn in which it was played."), "DUEL-27")
HAS_MOVED = Reason(_("It has had its one move of this turn."), "DUEL-14")
WALLS_STAND = Reason(_("The walls still stand. Attack them first."), "DUEL-30")


def why_not_move(creature: Creature) -> Reason | None:
    return first_of(
        creature.snared and limits.SNARED,
        creature.just_played and JUST_PLAYED,
        creature.moved and HAS_MOVED,
    )


def _why_not_enter(board: Board, creature: Creature, field: int) -> Reason | None:
    side = board.owner(creature)
    rival = board.rival(side)
    return first_of(
        field == side.home and limits.is_full(board, side) and limits.REALM_IS_FULL,
        field == rival.castle and rival.walls > 0 and WALLS_STAND,
    )


def _hazard_on_the_way(board: Board, creature: Creature, field: int) -> Hazard | None:
    return hazard_for(board, creature, field) if creature.field == BATTLEFIELD else None


def _move(play: Play, creature: Creature, field: int, die: int | None = None) -> None:
    board = play.world
    turn_up(play, creature)
    creature.moved = True
    if die is not None:
        passed = die >= LUCKY_ROLL
        kind = events.CavesPassed if passed else events.CavesFailed
        play.emit(kind(*board.about(creature), die=die, least=LUCKY_ROLL, passed=passed))
        if not passed:
            return
    hazard = _hazard_on_the_way(board, creature, field)
    creature.sheltered |= field == BATTLEFIELD and creature.field == board.owner(creature).home
    creature.field = field
    play.emit(events.Moved(*board.about(creature), field=field))
    remove_dead(play)
    if hazard is Hazard.THORNS and creature in board.creatures:
        play.emit(events.HitThorns(*board.about(creature)))
        wound(play, [creature], 1, by=None)


def _warning(board: Board, creature: Creature, field: int) -> Text | None:
    hazard = _hazard_on_the_way(board, creature, field)
    loss = int(hazard is Hazard.THORNS)
    if creature.credits <= loss and total_of(board, replace(creature, field=field)) <= loss:
        return _("It would die there.")
    if hazard is Hazard.CAVES:
        return _("It needs a roll of {least} or more.", least=LUCKY_ROLL)
    if hazard is Hazard.THORNS:
        return _("It loses 1 credit.")
    if field == BATTLEFIELD and creature.field == board.owner(creature).home:
        return _("It is safe from attack for a turn.")
    return None


def move_actions(board: Board, creature: Creature) -> Iterable[Action]:
    args: dict[str, Value] = {"creature": creature.id}
    if why_not := why_not_move(creature):
        yield action("move", pgettext("verb", "Move"), _move, args=args, why_not=why_not)
        return
    onwards = -1 if creature.end else 1
    for step, label in ((onwards, _("Advance")), (-onwards, _("Fall back"))):
        if (field := creature.field + step) in FIELDS:
            do = partial(_move, creature=creature, field=field)
            why_not, hint = _why_not_enter(board, creature, field), _warning(board, creature, field)
            args = {"creature": creature.id, "field": field}
            move = action("move", label, do, args=args, why_not=why_not, hint=hint)
            needs_luck = _hazard_on_the_way(board, creature, field) is Hazard.CAVES
            yield with_dice(board, move, die=_("Your die")) if needs_luck else move
