"""Asking who has met a goal that a referee cannot see (TAB-39)."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from tabletop.rules import events
from tabletop.rules.ending import still_to_remove
from tabletop.rules.names import ACHIEVERS, goal_in_words
from tabletop.rules.setup import Goal, Side
from tabletop.rules.state import Army, Battle, Play, Step
from waystation.engine.offers import Action, action
from waystation.engine.text import Text, _
from waystation.engine.world import MASTER

TIMES_TO_ASK = 2


class GoalQuestion(Step):
    """The players are asked, then asked again if they differ, and then the master is."""

    # By seat: "neither", or a side.
    said: dict[str, str] = {}
    # How often the answers have differed.
    differed: int = 0

    def settle(self, play: Play, achiever: Side | None) -> None:
        raise NotImplementedError

    @property
    def _is_disputed(self) -> bool:
        return len(set(self.said.values())) > 1

    @property
    def _is_for_the_master(self) -> bool:
        return self.differed >= TIMES_TO_ASK

    def _witnesses(self, battle: Battle) -> list[Army]:
        """A bot sees no miniatures, so it takes a person's word where nothing can be won."""
        people = [army for army in battle.armies if army.seat not in battle.bots_at_start]
        return people or battle.armies

    def asks(self, world: Battle) -> list[int]:
        if self._is_for_the_master:
            return [MASTER] if self._is_disputed else []
        return [army.seat for army in self._witnesses(world) if str(army.seat) not in self.said]

    def _answers(self, battle: Battle) -> dict[str, str | None]:
        """Each with the name of that side's player."""
        is_a_breakthrough = battle.setup.scenario.goal is Goal.BREAK_THROUGH
        able = (side for side in Side if not (is_a_breakthrough and still_to_remove(battle, side)))
        return {"neither": None, **{side.value: battle.army(side).name for side in able}}

    def actions(self, world: Battle, seat: int) -> Iterable[Action]:
        is_a_player = seat != MASTER
        for answer, player in self._answers(world).items():
            say = partial(self._say, seat=seat) if is_a_player else self._decide
            label, do = ACHIEVERS[answer], partial(say, answer=answer)
            yield action("goal", label, do, args={"side": answer}, hint=player, free=is_a_player)

    def asides(self, world: Battle, seat: int) -> Iterable[Action]:
        """A player who gives way need not wait for the master."""
        if self._is_for_the_master and str(seat) in self.said:
            own = self.said[str(seat)]
            yield from (act for act in self.actions(world, seat) if act.offer.args["side"] != own)

    def _say(self, play: Play, seat: int, answer: str) -> None:
        self.said[str(seat)] = answer
        if self._is_for_the_master and self._is_disputed:
            play.emit(self._difference(play.world))

    def _decide(self, play: Play, answer: str) -> None:
        play.emit(events.GoalDecided(answer))
        self._settle_as(play, answer)

    def _settle_as(self, play: Play, answer: str) -> None:
        self.settle(play, None if answer == "neither" else Side(answer))

    def _difference(self, battle: Battle) -> events.AnswersDiffer:
        one, other = battle.armies
        answers = [self.said[str(army.seat)] for army in (one, other)]
        return events.AnswersDiffer(one.name, other.name, answers)

    def run(self, world: Battle, play: Play) -> None:
        again = replace(self, differed=self.differed + 1, question_number=0)
        if not self._is_disputed:
            self._settle_as(play, next(iter(self.said.values())))
        elif not again._is_for_the_master:
            play.emit(self._difference(world))
            play.then(replace(again, said={}))
        elif world.setup.practice or world.began_with_a_bot:
            # Nothing can be won, and there may be no master.
            play.emit(events.Disagreed())
            self.settle(play, None)
        else:
            play.emit(self._difference(world))
            play.then(again)

    def question(self, world: Battle, seat: int) -> Text:
        goal = goal_in_words(world.setup.scenario.goal, world.setup.revised_rulings)
        if seat == MASTER:
            return _("The players cannot agree. Who has met the goal? {goal}", goal=goal)
        if self.differed:
            return _("Your answers differ, so look again. Who has met the goal? {goal}", goal=goal)
        return _("Who has met the goal? {goal}", goal=goal)

    def waiting(self, world: Battle, viewer: int) -> Text:
        if not self._is_for_the_master:
            return _("The players say who has met the goal.")
        if str(viewer) in self.said:
            return _("You still differ, so the master is called. You may change your answer.")
        return _("The master is called, to say who has met the goal.")
