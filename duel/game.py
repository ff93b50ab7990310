"""Duel, as the engine sees it. `Match` brings the queue and absence (DUEL-45, DUEL-48)."""

from collections.abc import Sequence
from typing import Any

from duel.bot import choosing
from duel.bot.strong import choosing as strong
from duel.rules import invariants, master, opening
from duel.rules.actions.attacks import OUT_OF_REACH
from duel.rules.ending import finish, judge
from duel.rules.events import TurnedUp
from duel.rules.setup import DuelSetup
from duel.rules.state import Board, Play, Step
from duel.rules.turns import SHOWS_NO_CARD
from duel.views.view import view
from duel.views.wording import DuelWording
from waystation.engine import referee
from waystation.engine.events import Event
from waystation.engine.lobby import Won
from waystation.engine.matches import Match
from waystation.engine.offers import Command
from waystation.engine.refusals import Reason
from waystation.engine.text import _

NOT_IN_HAND = Reason(_("You hold no such card to play now."), "DUEL-13")
NOT_YOURS = Reason(_("You have no such creature."), "DUEL-14")
NOT_ON_OFFER = {
    "play": NOT_IN_HAND,
    "cast": NOT_IN_HAND,
    "immolate": Reason(_("Only a creature in your hand can be immolated."), "DUEL-32"),
    "move": Reason(_("A creature of yours moves to a field beside its own."), "DUEL-14"),
    "attack": OUT_OF_REACH["creature"],
    "heal": NOT_YOURS,
    "sacrifice": NOT_YOURS,
}


def _with_full_draws_to_the_end(setup: dict[str, Any]) -> dict[str, Any]:
    """A table of format 1 draws as many cards in every turn."""
    setup["settings"]["full_draws"] = setup["settings"]["last_turn"]
    return setup


class Duel(Match[DuelSetup, Board]):
    name = "duel"
    setup_type = DuelSetup
    world_type = Board
    step_type = Step
    wording = DuelWording()
    format = 2
    setup_upgrades = {1: _with_full_draws_to_the_end}

    too_few = Reason(_("A duel needs two players."), "DUEL-45")
    waiting_for_players = _("Waiting for two players.")
    leaving_rule = "DUEL-42"

    begin = staticmethod(opening.begin)
    corrections = staticmethod(master.corrections)
    view = staticmethod(view)
    check = staticmethod(invariants.check)
    bot = staticmethod(choosing.choose)
    strong_bot = staticmethod(strong.choose)

    def mark_of(self, world: Board, seat: int) -> int:
        return world.side(seat).end

    def leave(self, play: Play, seat: int) -> None:
        finish(play, "conceded", play.world.rival(play.world.side(seat)))

    def end_as_it_stands(self, play: Play) -> None:
        judge(play, "master")

    def call_off(self, play: Play) -> None:
        finish(play, "called_off")

    def can_take_back(self, command: Command, events: Sequence[Event]) -> bool:
        return command.verb in SHOWS_NO_CARD and not any(e.is_a(TurnedUp, Won) for e in events)

    def why_not(self, world: Board, seat: int, verb: str) -> Reason:
        if world.active is None or not world.find(seat):
            return super().why_not(world, seat, verb)
        if seat not in referee.asked(world):
            return Reason(_("It is not your turn."), "DUEL-11")
        return NOT_ON_OFFER.get(verb) or super().why_not(world, seat, verb)


DUEL = Duel()
