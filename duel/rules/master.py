"""The master's corrections (DUEL-46). Each is an ordinary, logged move."""

from collections.abc import Iterable
from functools import partial

from duel.rules import events
from duel.rules.constants import KINGS_CREDITS
from duel.rules.creatures.damage import discard, remove_dead, turn_up
from duel.rules.names import field_name
from duel.rules.state import FIELDS, Board, Creature, Play, Side
from waystation.engine.offers import Action, Number, OneOf, Option, Value, action
from waystation.engine.text import _

MOST_EXPERIENCE, MOST_IN_RESERVE = 9999, 99


def _set(play: Play, side: Side, what: str, to: int) -> None:
    if what == "reserve":
        side.granted += to - side.reserve
    setattr(side, what, to)
    play.emit(events.SideCorrected(side.name))


def _side_corrections(board: Board, side: Side) -> Iterable[Action]:
    for what, label, now, least, most in (
        ("experience", _("Set the experience"), side.experience, 0, MOST_EXPERIENCE),
        ("reserve", _("Set the reserve"), side.reserve, 0, MOST_IN_RESERVE),
        ("walls", _("Set the walls"), side.walls, 0, board.setup.settings.walls),
        ("king", _("Set the King’s credits"), side.king, 1, KINGS_CREDITS),
    ):
        to = Number("to", label, least, most, default=min(most, now))
        do = partial(_set, side=side, what=what)
        yield action(f"set_{what}", label, do, to, args={"side": side.seat})


def _set_credits(play: Play, creature: Creature, to: int) -> None:
    turn_up(play, creature)
    play.world.owner(creature).granted += to - creature.credits
    creature.credits = to
    play.emit(events.CreatureCorrected(*play.world.about(creature)))
    remove_dead(play)


def _move(play: Play, creature: Creature, field: int) -> None:
    turn_up(play, creature)
    creature.field = field
    play.emit(events.CreatureCorrected(*play.world.about(creature)))
    remove_dead(play)


def _remove(play: Play, creature: Creature) -> None:
    turn_up(play, creature)
    play.emit(events.CreatureRemoved(*play.world.about(creature)))
    discard(play.world, creature)


def _creature_corrections(board: Board, creature: Creature) -> Iterable[Action]:
    args: dict[str, Value] = {"creature": creature.id}
    cost = board.card(creature).cost
    to = Number("to", _("Without its bonus"), 0, cost, default=creature.credits)
    set_credits = partial(_set_credits, creature=creature)
    yield action("set_credits", _("Set its credits"), set_credits, to, args=args)
    options = [Option(n, field_name(board, n)) for n in FIELDS if n != creature.field]
    where = OneOf("field", _("Where to?"), options)
    yield action("move_creature", _("Move it"), partial(_move, creature=creature), where, args=args)
    warning = _("It is discarded, and nobody gains experience.")
    remove = partial(_remove, creature=creature)
    yield action("remove_creature", _("Remove it"), remove, args=args, confirm=warning)


def corrections(world: Board) -> Iterable[Action]:
    if world.active is not None:
        for side in world.sides:
            yield from _side_corrections(world, side)
        for creature in world.creatures:
            yield from _creature_corrections(world, creature)
