"""Moving a creature, and what a realm does to strangers (DUEL-14, DUEL-30, DUEL-33, DUEL-34)."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from duel.rules import events, limits
from duel.rules.cards import Hazard
from duel.rules.creatures.damage import bury_the_lapsed, turn_up, wound
from duel.rules.creatures.strength import hazard_for, total_of
from duel.rules.events import about
from duel.rules.state import BATTLEFIELD, FIELDS, Board, Creature, Play
from waystation.engine.offers import Action, action
from waystation.engine.play import with_dice
from waystation.engine.refusals import Reason, first_of
from waystation.engine.text import Text, _, pgettext

LUCKY_ROLL = 4
THORNS_LOSS = 1
JUST_PLAYED = Reason(_("A creature cannot move in the turn in which it was played."), "DUEL-27")
HAS_MOVED = Reason(_("It has had its one move of this turn."), "DUEL-14")
WALLS_STAND = Reason(_("The walls still stand. Attack them first."), "DUEL-30")


def bar_to_moving(creature: Creature) -> Reason | None:
    return first_of(
        creature.snared and limits.SNARED,
        creature.just_played and JUST_PLAYED,
        creature.moved and HAS_MOVED,
    )


def _bar_to_entering(board: Board, creature: Creature, field: int) -> Reason | None:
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
        play.emit(kind(*about(board, creature), die=die, least=LUCKY_ROLL, passed=passed))
        if not passed:
            return
    hazard = _hazard_on_the_way(board, creature, field)
    creature.sheltered |= field == BATTLEFIELD and creature.field == board.owner(creature).home
    creature.field = field
    play.emit(events.Moved(*about(board, creature), field=field))
    bury_the_lapsed(play)
    if hazard is Hazard.THORNS and creature in board.creatures:
        play.emit(events.HitThorns(*about(board, creature)))
        wound(play, [creature], THORNS_LOSS, by=None)


def _warning(board: Board, creature: Creature, field: int) -> Text | None:
    hazard = _hazard_on_the_way(board, creature, field)
    loss = THORNS_LOSS if hazard is Hazard.THORNS else 0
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
    if why_not := bar_to_moving(creature):
        yield action(
            "move", pgettext("verb", "Move"), _move, args={"creature": creature.id}, why_not=why_not
        )
        return
    onwards = -1 if creature.end else 1
    for field, label in (
        (creature.field + onwards, _("Advance")),
        (creature.field - onwards, _("Fall back")),
    ):
        if field in FIELDS:
            move = action(
                "move",
                label,
                partial(_move, creature=creature, field=field),
                args={"creature": creature.id, "field": field},
                why_not=_bar_to_entering(board, creature, field),
                hint=_warning(board, creature, field),
            )
            needs_luck = _hazard_on_the_way(board, creature, field) is Hazard.CAVES
            yield with_dice(board, move, die=_("Your die")) if needs_luck else move
