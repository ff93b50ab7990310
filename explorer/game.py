"""Explorer, as the engine sees it."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Any

from explorer.bot import choosing
from explorer.rules import invariants, starting
from explorer.rules.ending import finish
from explorer.rules.master import master_actions
from explorer.rules.refusals import why_not
from explorer.rules.setup import ExplorerSetup
from explorer.rules.state import Land, Play, Step
from explorer.views import view, wording
from waystation.engine.events import Event, Telling
from waystation.engine.lobby import Sitter
from waystation.engine.matches import Match
from waystation.engine.offers import Action, Command, Offer
from waystation.engine.refusals import Reason
from waystation.engine.text import _

# An event that is not listed here shows somebody something, so its move cannot be taken back.
TELLS_NOTHING = {
    *("laid", "appeared", "put_back", "fits_nowhere", "moved", "collected", "fled", "cornered"),
    *("captured", "banished", "entombed", "vanished", "drove", "forced", "unmoved", "crowded"),
    *("roused", "prowled", "stirred", "dark_call", "recalled", "repelled", "rested", "base"),
}


class Explorer(Match[ExplorerSetup, Land]):
    name = "explorer"
    setup_type = ExplorerSetup
    world_type = Land
    step_type = Step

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
        return bool(events) and all(event.code in TELLS_NOTHING for event in events)

    def why_not(self, world: Land, seat: int, verb: str) -> Reason:
        party = world.in_play(seat)
        return (party and why_not(world, party, verb)) or super().why_not(world, seat, verb)

    def view(self, world: Land, viewer: int) -> view.LandView:
        return view.view(world, viewer)

    def tell(self, world: Land, event: Event) -> Telling:
        return wording.tell(world, event)

    def check(self, world: Land) -> list[str]:
        return invariants.check(world)

    def bot(self, view: Any, offers: Sequence[Offer], random: Random) -> Command | None:
        return choosing.choose(view, offers, random)


EXPLORER = Explorer()
