"""Explorer's rules, views and bot, joined into the `Game` that the engine plays."""

from collections.abc import Iterable, Sequence
from random import Random

from explorer.bot import choosing
from explorer.rules import events, invariants, starting
from explorer.rules.ending import finish
from explorer.rules.master import master_actions
from explorer.rules.refusals import why_not
from explorer.rules.setup import ExplorerSetup
from explorer.rules.state import Land, Play, Step
from explorer.views.view import LandView, land_view
from explorer.views.wording import ExplorerWording
from waystation.engine.events import Event
from waystation.engine.lobby import Sitter
from waystation.engine.matches import Match
from waystation.engine.offers import Action, Command, Offer
from waystation.engine.refusals import Reason
from waystation.engine.text import _

# Any other event shows somebody something new, so its move cannot be taken back.
REVEALS_NOTHING = (
    *(events.UsedBase, events.TileLaid, events.PutBack, events.FitsNowhere, events.Appeared),
    *(events.Moved, events.Collected, events.Fled, events.Cornered, events.Captured),
    *(events.Banished, events.Entombed, events.Vanished, events.Drove, events.Forced),
    *(events.Unmoved, events.Crowded, events.CreaturesBegan, events.Prowled, events.Stirred),
    *(events.DarkCallMade, events.Recalled, events.Repelled, events.Rested),
)


class Explorer(Match[ExplorerSetup, Land]):
    name = "explorer"
    setup_type = ExplorerSetup
    world_type = Land
    step_type = Step
    wording = ExplorerWording()

    too_few = Reason(_("A game needs at least two players."), "EXP-1")
    waiting_for_players = _("Waiting for players: two to six.")
    leaving_rule = "EXP-52"

    def start(self, play: Play) -> None:
        starting.clear_map(play.world)

    def begin(self, play: Play, players: list[Sitter]) -> None:
        starting.begin(play, players)

    def leave(self, play: Play, seat: int) -> None:
        starting.leave(play, seat)

    def end_as_it_stands(self, play: Play) -> None:
        finish(play, "master")

    def call_off(self, play: Play) -> None:
        finish(play, "called_off")

    def corrections(self, world: Land) -> Iterable[Action]:
        return master_actions(world)

    def can_take_back(self, command: Command, events: Sequence[Event]) -> bool:
        return bool(events) and all(event.is_a(*REVEALS_NOTHING) for event in events)

    def why_not(self, world: Land, seat: int, verb: str) -> Reason:
        party = world.find(seat) if world.playing else None
        return (party and why_not(world, party, verb)) or super().why_not(world, seat, verb)

    def view(self, world: Land, viewer: int) -> LandView:
        return land_view(world, viewer)

    def check(self, world: Land) -> list[str]:
        return invariants.check(world)

    def bot(self, view: LandView, offers: Sequence[Offer], random: Random) -> Command | None:
        return choosing.choose(view, offers, random)


EXPLORER = Explorer()
