"""Which moves can be taken back (DUN-90), a mistyped die, tile or card among them (DUN-105)."""

from collections.abc import Sequence

from dungeon.rules import events
from dungeon.rules.state import Delve, PartyStep, Play
from waystation.engine.events import Event
from waystation.engine.text import _

# The table asks about a move only if it has rolled no die itself, so these were typed.
TYPED = (
    events.HeroStruck,
    events.FoeStruck,
    events.RolledToAvoid,
    events.RolledToTravel,
    events.RolledForPortal,
    events.TheftFailed,
    events.StoppedOn,
)
# The player could foresee these from what they typed.
CONSEQUENCES = (
    events.Barred,
    events.TooDark,
    events.RuledOut,
    events.FloatedOver,
    events.Hurt,
    events.Delayed,
    events.Poisoned,
    events.Learned,
    events.FoundNothing,
    events.MasterAsked,
    events.MasterNotAsked,
    events.Retreated,
    events.Recovered,
)
# What a player may choose between naming a card and the end of its encounter.
CHOICES = (events.Captured, events.Released, events.Ignored, events.Used)


def _was_typed(event: Event) -> bool:
    return event.is_a(*TYPED) or bool(event.data.get("real"))


def shows_nothing_new(told: Sequence[Event]) -> bool:
    harmless = [
        *events.Undoable.__subclasses__(),
        *(CONSEQUENCES if any(map(_was_typed, told)) else ()),
    ]
    return all(event.is_a(*harmless) or _was_typed(event) for event in told)


def may_be_a_slip(play: Play, after_a_card: bool = False) -> bool:
    """Whether something was typed at a real board, in a move that can so far be taken back.

    With `after_a_card`, an earlier move named a card, and an undo could still reach it through a
    choice such as taking a captive.
    """
    if not play.world.refereed or not all(roll.typed for roll in play.rolls):
        return False
    is_a_choice = any(event.is_a(*CHOICES) for event in play.events)
    is_typed = any(map(_was_typed, play.events)) or (after_a_card and is_a_choice)
    return is_typed and shows_nothing_new(play.events)


class Confirmation(PartyStep):
    """What no undo could take back waits for a tap from whoever typed its cause."""

    typed_by: int

    waiting_line = _("{name} checks what was entered")

    def is_due(self, delve: Delve) -> bool:
        raise NotImplementedError

    def asks(self, world: Delve) -> list[int]:
        if not (party := world.find_party(self.party)) or not self.is_due(world):
            return []
        return [self.typed_by if self.typed_by in party.members else party.decider]

    def placeholders(self, world: Delve) -> dict[str, object]:
        return {"name": world.hero(self.asks(world)[0]).name}
