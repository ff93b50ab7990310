"""Explorer's rules, views and bot, joined into the `Game` that the engine plays."""

from collections.abc import Iterable, Sequence

from explorer.bot import choosing
from explorer.bot.strong import choosing as strong_choosing
from explorer.rulebook.numbers import _
from explorer.rules import events, invariants, master, starting, upgrades
from explorer.rules.ending import finish
from explorer.rules.refusals import why_not
from explorer.rules.setup import ExplorerSetup
from explorer.rules.state import Land, Play, Step
from explorer.views.bots_view import bots_view
from explorer.views.view import view
from explorer.views.wording import ExplorerWording
from waystation.engine.events import Event
from waystation.engine.matches import Match
from waystation.engine.offers import Action, Command
from waystation.engine.refusals import Reason

# Any other event shows somebody something new, so its move cannot be taken back.
REVEALS_NOTHING = (
    *(events.UsedBase, events.TileLaid, events.PutBack, events.FitsNowhere, events.Appeared),
    *(events.Moved, events.Collected, events.Fled, events.Cornered, events.Captured),
    *(events.Banished, events.Entombed, events.Vanished, events.Drove, events.Forced),
    *(events.Unmoved, events.Crowded, events.CreaturesBegan, events.Prowled, events.Stirred),
    *(events.DarkCallMade, events.Recalled, events.Repelled, events.Rested),
)


class Explorer(Match[ExplorerSetup, Land]):
    """`Match` has the rules of the queue and of absent players (EXP-51, EXP-54)."""

    name = "explorer"
    setup_type = ExplorerSetup
    world_type = Land
    step_type = Step
    wording = ExplorerWording()
    format = 3
    world_upgrades = {1: upgrades.bids_in_lanes}
    setup_upgrades = {2: upgrades.first_rulings}

    too_few = Reason(_("A game needs at least {fewest} players."), "EXP-1")
    waiting_for_players = _("Waiting for players: {fewest} to {most}.")
    leaving_rule = "EXP-52"

    begin = staticmethod(starting.begin)
    leave = staticmethod(starting.leave)
    corrections = staticmethod(master.corrections)
    view = staticmethod(view)
    check = staticmethod(invariants.check)
    bots_view = staticmethod(bots_view)
    bot = staticmethod(choosing.choose)
    strong_bot = staticmethod(strong_choosing.choose)

    def start(self, play: Play) -> None:
        starting.clear_map(play.world)

    def mark_of(self, world: Land, seat: int) -> int:
        return world.party(seat).banner

    def end_as_it_stands(self, play: Play) -> None:
        finish(play, "master")

    def call_off(self, play: Play) -> None:
        finish(play, "called_off")

    def any_time(self, world: Land, seat: int) -> Iterable[Action]:
        for act in super().any_time(world, seat):
            if act.offer.verb == "concede":
                warning = starting.warning_on_leaving(world, world.party(seat))
                act.offer.confirm = warning or act.offer.confirm
            yield act

    def can_take_back(self, command: Command, events: Sequence[Event]) -> bool:
        return bool(events) and all(event.is_a(*REVEALS_NOTHING) for event in events)

    def why_not(self, world: Land, seat: int, verb: str) -> Reason:
        party = world.find(seat) if world.playing else None
        return (party and why_not(world, party, verb)) or super().why_not(world, seat, verb)


EXPLORER = Explorer()
