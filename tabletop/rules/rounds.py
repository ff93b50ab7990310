"""A round: priority, move, shoot, fight (TAB-3)."""

from collections.abc import Iterable
from fractions import Fraction

from tabletop.rules import abilities, events
from tabletop.rules.combat.courage import CourageTests
from tabletop.rules.combat.fight_phase import SplitCombats
from tabletop.rules.combat.shooting import FindShooters
from tabletop.rules.ending import judge, still_to_remove, why_it_ends
from tabletop.rules.field.sight import is_seen
from tabletop.rules.movement.facing import Turning
from tabletop.rules.movement.moving import Moving
from tabletop.rules.names import SIDES
from tabletop.rules.odds import Odds, odds
from tabletop.rules.refereed import phases
from tabletop.rules.refereed.verdict import GoalQuestion
from tabletop.rules.rolls import PlainRoll
from tabletop.rules.setup import Goal, Side
from tabletop.rules.state import Battle, Ending, Phase, Play, SideStep, Step
from waystation.engine.offers import Action, action
from waystation.engine.text import _


class BeginRound(Step, tag="begin_round"):
    def run(self, world: Battle, play: Play) -> None:
        world.round, world.phase = world.round + 1, "priority"
        world.yet_to_turn = False
        for model in world.models:
            model.origin, model.moved = None, 0.0
            model.stopped = model.has_shot = model.has_cast = model.has_fought = False
            model.crawled = model.unseen = model.held = model.winded = model.laden = False
        play.emit(events.RoundBegan(world.round))
        play.then(Priority(Side.GOOD))


class Priority(PlainRoll, tag="priority"):
    goods_die: int = 0
    question_line = _("Roll for priority.")

    def rolled(self, play: Play, die: int) -> None:
        battle, good = play.world, self.goods_die
        if self.side is Side.GOOD:
            if battle.setup.real_dice:
                play.emit(events.RolledForPriority(self.side, [die]))
            play.then(Priority(Side.EVIL, die))
        elif good == die and battle.priority is None:
            play.emit(events.PriorityTied([[good], [die]]))
            play.then(Priority(Side.GOOD))
        else:
            winner = Side.GOOD if good > die else Side.EVIL
            battle.priority = battle.order[1] if good == die else winner
            play.emit(events.PriorityWon([[good], [die]], battle.priority))
            order: tuple[Phase, ...] = ("move", "turn", "shoot", "fight")
            play.then(*map(BeginPhase, order), EndRound())

    def odds(self, battle: Battle) -> list[Odds]:
        """For the first die or, once that is known, for the second."""
        tie = Fraction(1, 2) if battle.priority is None else Fraction(self.side is battle.order[1])
        # On average, the first die beats two and a half faces of the second.
        faces = Fraction(5, 2) if self.side is Side.GOOD else 6 - self.goods_die
        return [odds(_("{side} has priority", side=SIDES[self.side]), "", (faces + tie) / 6)]


class BeginPhase(Step, tag="begin_phase"):
    phase: Phase

    def run(self, world: Battle, play: Play) -> None:
        world.phase, world.last_ordered, refereed = self.phase, 0, world.setup.refereed
        if not all(world.troops(side) for side in Side):
            return
        if self.phase == "move":
            for model in world.models:
                is_an_assassin = abilities.is_an_assassin(world, model) and not refereed
                model.unseen = is_an_assassin and not is_seen(world, model, model.at)
            moving = phases.RefereedMoving if refereed else Moving
            play.then(
                *(step(side) for side in world.order for step in (CourageTests, moving, EndMove))
            )
        elif self.phase == "turn":
            play.then(*map(phases.RefereedTurning if refereed else Turning, world.order))
        elif self.phase == "shoot":
            play.then(*map(phases.RefereedShooting if refereed else FindShooters, world.order))
        else:
            play.then(phases.RefereedFights(world.order[0]) if refereed else SplitCombats())


class EndMove(Step, tag="end_move"):
    side: Side

    def run(self, world: Battle, play: Play) -> None:
        world.last_ordered = 0


class EndRound(Step, tag="end_round"):
    def run(self, world: Battle, play: Play) -> None:
        how, goal = why_it_ends(world), world.setup.scenario.goal
        may_be_through = goal is Goal.BREAK_THROUGH and not all(
            still_to_remove(world, side) for side in Side
        )
        if world.setup.refereed and (may_be_through or (how and goal is Goal.HOLD)):
            play.then(Verdict(how=how))
        elif how and play.rolls and all(roll.typed for roll in play.rolls):
            play.then(LastRoll(next(s for s in Side if world.seat_of(s) == play.seat)))
        elif how:
            judge(play, how)
        else:
            play.then(BeginRound())


class LastRoll(SideStep, tag="last_roll"):
    """A result cannot be taken back, so whoever typed the deciding dice checks them (TAB-45)."""

    question_line = _("That roll ends the battle. Did you type it right?")
    waiting_line = _("{who} checks the last roll.")

    def actions(self, world: Battle, seat: int) -> Iterable[Action]:
        label = _("Yes, end the battle")
        yield action("done", label, lambda play: play.then(EndRound()), icon="check-mark")


class Verdict(GoalQuestion, tag="verdict", kw_only=True):
    how: Ending | None

    def settle(self, play: Play, achiever: Side | None) -> None:
        if achiever or self.how:
            judge(play, self.how or "goal", achiever)
        else:
            play.then(BeginRound())
