"""The `Game` through which the engine calls these rules."""

from collections.abc import Sequence
from random import Random
from typing import Any

from tabletop.bot import choosing
from tabletop.bot.strong import choosing as strong
from tabletop.rules import invariants, master, mustering
from tabletop.rules.ending import finish, judge
from tabletop.rules.events import Finished
from tabletop.rules.movement import facing
from tabletop.rules.names import OPTIONS
from tabletop.rules.setup import Side, TabletopSetup
from tabletop.rules.state import Battle, Play, Result, Step
from tabletop.views import previews
from tabletop.views.view import view
from tabletop.views.wording import TabletopWording
from waystation.engine import referee
from waystation.engine.events import Event
from waystation.engine.lobby import Drawn, Won
from waystation.engine.matches import Match
from waystation.engine.offers import Command, Offer
from waystation.engine.refusals import Reason
from waystation.engine.text import _

# Nothing in a battle is hidden, so each order and answer can be taken back (TAB-45).
REVERSIBLE = {
    *("deploy", "move", "advance", "stand", "face", "face_enemy", "cross", "fall"),
    *("throw", "cast", "assassinate", "shoot", "volley", "fight", "fight_all", "strike"),
    *("roll", "accept", "might", "fate", "resist", "suffer", "test_courage"),
    *("catch", "let_fall", "help_up", "go_alone"),
    *("confirm", "cancel", "lands", "hits", "back_away", "trapped", "goal"),
}
SWITCHED_BY = {
    "throw": "throw",
    "catch": "catch",
    "help_up": "help_up",
    "face": "sight_arc",
    "turn_by_hand": "sight_arc",
    "assassinate": "assassinate",
}
TURNED_LATER = Reason(
    _("Models are turned at the end of the move phase. Choose “Turn by hand” to do it yourself."),
    "TAB-29",
)
NOT_NOW = {
    "throw": Reason(_("Only a troll or an Ent throws, in its own move."), "TAB-20"),
    "assassinate": Reason(_("You have no unseen assassin that can move now."), "TAB-33"),
    "face": TURNED_LATER,
    "face_enemy": TURNED_LATER,
}

GOLD, BLUE, RED, GREEN = 0, 1, 2, 3


class Tabletop(Match[TabletopSetup, Battle]):
    name = "tabletop"
    setup_type = TabletopSetup
    world_type = Battle
    step_type = Step
    wording = TabletopWording()
    has_secrets = False

    too_few = Reason(_("A battle needs two players."), "TAB-40")
    waiting_for_players = _("Waiting for two players.")
    leaving_rule = "TAB-40"

    begin = staticmethod(mustering.begin)
    corrections = staticmethod(master.corrections)
    take_back_in_lane = staticmethod(facing.take_back_in_lane)
    view = staticmethod(view)
    strong_bot = staticmethod(strong.choose)
    check = staticmethod(invariants.check)

    def mark_of(self, world: Battle, seat: int) -> int:
        """The nearest to the sides' own colours, and another for an army with no side yet."""
        army = world.army_at(seat)
        if army and army.side is not None:
            return BLUE if army.side is Side.GOOD else RED
        return GOLD if army is world.armies[0] else GREEN

    def leave(self, play: Play, seat: int) -> None:
        finish(play, Result("conceded", next(a.seat for a in play.world.armies if a.seat != seat)))

    def end_as_it_stands(self, play: Play) -> None:
        judge(play, "master")

    def call_off(self, play: Play) -> None:
        finish(play, Result("called_off", None))

    def can_take_back(self, command: Command, events: Sequence[Event]) -> bool:
        # Both sides deploy and turn at once, and a lane that has closed cannot be opened again.
        ends_a_turn = any(e.is_a(Finished) and e.data["phase"] != "turn" for e in events)
        is_reversible = command.verb in REVERSIBLE or ends_a_turn
        return is_reversible and not any(e.is_a(Won, Drawn) for e in events)

    def undoes_several(self, world: Battle) -> bool:
        return world.setup.refereed or world.setup.real_dice

    def why_not(self, world: Battle, seat: int, verb: str) -> Reason:
        if (option := SWITCHED_BY.get(verb)) and not getattr(world.setup.settings, option):
            name = OPTIONS[option][0]
            return Reason(_("{rule} is switched off at this table.", rule=name), "TAB-16")
        if not world.find_player(seat):
            return super().why_not(world, seat, verb)
        if seat not in referee.asked(world):
            return Reason(_("It is not your turn."), "TAB-3")
        return NOT_NOW.get(verb) or Reason(_("You cannot do that in this phase."), "TAB-3")

    def answer(self, world: Battle, viewer: int, about: dict[str, Any]) -> previews.Preview:
        return previews.answer(world, about)

    def bots_view(self, world: Battle, seat: int) -> tuple[Battle, int]:
        return world, seat

    def bot(
        self, view: tuple[Battle, int], offers: Sequence[Offer], random: Random
    ) -> Command | None:
        return choosing.choose(*view, offers, random)


TABLETOP = Tabletop()
