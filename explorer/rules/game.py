"""Explorer, as the engine sees it."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Any

from explorer.rules import bot, invariants, lobby, view, wording
from explorer.rules.ending import finish
from explorer.rules.master import master_actions
from explorer.rules.refusals import why_not
from explorer.rules.setup import FEWEST_PLAYERS, ExplorerSetup
from explorer.rules.state import Land, Play, Step
from waystation.engine.game import Game, Guest, Telling
from waystation.engine.offers import Action, Command, Offer
from waystation.engine.play import Event
from waystation.engine.refusals import Reason
from waystation.engine.text import Text, _
from waystation.engine.world import MASTER

# An event that is not listed here shows somebody something, so its move cannot be taken back.
TELLS_NOTHING = {
    *("laid", "appeared", "put_back", "fits_nowhere", "moved", "collected", "fled", "cornered"),
    *("captured", "banished", "entombed", "vanished", "drove", "forced", "unmoved", "crowded"),
    *("roused", "prowled", "stirred", "dark_call", "recalled", "repelled", "rested", "base"),
}


class Explorer(Game[ExplorerSetup, Land]):
    name = "explorer"
    setup_type = ExplorerSetup
    world_type = Land
    step_type = Step

    def start(self, play: Play) -> None:
        lobby.clear_map(play.world)

    def admit(self, play: Play, guest: Guest) -> None:
        lobby.admit(play, guest)

    def has_seat(self, world: Land, seat: int) -> bool:
        return world.find_sitter(seat) is not None

    def dismiss(self, play: Play, seat: int) -> None:
        lobby.dismiss(play, seat)

    def remove(self, play: Play, seat: int) -> None:
        lobby.leave(play, seat)

    def close(self, play: Play) -> None:
        if play.world.playing:
            finish(play, "called_off")

    def any_time(self, world: Land, seat: int) -> Iterable[Action]:
        if seat == MASTER:
            yield from master_actions(world)
        elif sitter := world.find_sitter(seat):
            yield from lobby.sitters_actions(world, sitter)

    def can_take_back(self, command: Command, events: Sequence[Event]) -> bool:
        return bool(events) and all(event.code in TELLS_NOTHING for event in events)

    def why_not(self, world: Land, seat: int, verb: str) -> Reason:
        party = world.in_play(seat)
        return (party and why_not(world, party, verb)) or super().why_not(world, seat, verb)

    def idle_text(self, world: Land, viewer: int) -> Text:
        if len(lobby.next_players(world)) >= FEWEST_PLAYERS:
            return _("Begin when everybody is here.")
        return _("Waiting for players: two to six.")

    def view(self, world: Land, viewer: int) -> view.LandView:
        return view.view(world, viewer)

    def tell(self, world: Land, event: Event) -> Telling:
        return wording.tell(world, event)

    def check(self, world: Land) -> list[str]:
        return invariants.check(world)

    def bot(self, view: Any, offers: Sequence[Offer], random: Random) -> Command | None:
        return bot.choose(view, offers, random)


EXPLORER = Explorer()
