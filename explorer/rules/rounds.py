"""A round: the draft, each leader's turn in order, and the end (EXP-6, EXP-37, EXP-55)."""

from collections.abc import Callable, Iterable
from functools import partial

from explorer.rules import events
from explorer.rules.constants import CONTROLLER
from explorer.rules.draft import LeaderDraft, deal
from explorer.rules.ending import finish
from explorer.rules.names import leader_name
from explorer.rules.powers import OpeningStep, base_action, special_action
from explorer.rules.state import Land, Party, PartyStep, Play, Step
from explorer.rules.turns.controlling import CountMoves, can_control
from explorer.rules.turns.laying import DrawTile, tiles_to_draw
from explorer.rules.turns.walking import StartWalk
from waystation.engine.offers import Action, action
from waystation.engine.text import _


class BeginRound(Step, tag="begin_round"):
    def run(self, world: Land, play: Play) -> None:
        world.round, world.called = world.round + 1, 0
        for party in world.parties:
            party.leader, party.leader_known, party.power = None, False, None
        for creature in world.creatures:
            creature.been, creature.attacked = [creature.tile] if creature.tile else [], []
        play.emit(events.RoundBegan(world.from_seat(world.first)[0].name, world.round))
        deal(play)
        play.then(LeaderDraft(), Call())


class Call(Step, tag="call"):
    """The next leader is found only now, so that no waiting step holds the order of play."""

    def run(self, world: Land, play: Play) -> None:
        holders = {p.leader: p for p in world.parties if p.leader and p.leader > world.called}
        if not holders:
            play.then(EndRound())
            return
        world.called = min(holders)
        party = holders[world.called]
        party.leader_known, world.first = True, party.seat
        play.emit(events.Called(party.name, world.called, party.seat))
        leader = world.setup.leader(world.called)
        if tiles_to_draw(leader.base) == tiles_to_draw(leader.powers(special=True)):
            party.power, party.may_pay = "base", True
        play.then(ChoosePower(party.seat), Call())


class ChoosePower(PartyStep, tag="show"):
    """It asks only if the draw depends on the answer. Otherwise the turn begins (EXP-55)."""

    question_line = _("Your turn. Which power will you use?")
    waiting_line = _("{who} shows {leader}.")

    def is_open(self, land: Land, party: Party) -> bool:
        return party.power is None

    def actions(self, world: Land, seat: int) -> Iterable[Action]:
        party = world.party(seat)
        for act in base_action(party), special_action(world, party):
            act.do = partial(self._use, use=act.do)
            yield act

    def _use(self, play: Play, use: Callable[[Play], None]) -> None:
        use(play)
        self.run(play.world, play)

    def run(self, world: Land, play: Play) -> None:
        play.then(
            *([ChooseOrder(self.seat)] if world.called == CONTROLLER else own_turn(self.seat))
        )

    def placeholders(self, world: Land) -> dict[str, object]:
        return {"leader": leader_name(world.setup.leader(world.called))}


def own_turn(seat: int) -> list[Step]:
    return [DrawTile(seat), StartWalk(seat)]


class ChooseOrder(OpeningStep, tag="order"):
    """The creatures move before or after their controller's own turn (EXP-17)."""

    question_line = _("You command the creatures. Who goes first?")
    waiting_line = _("{who} commands the creatures.")

    def is_open(self, land: Land, party: Party) -> bool:
        return can_control(land, party)

    def settles_the_power(self, land: Land) -> bool:
        return False

    def answers(self, land: Land, party: Party) -> Iterable[Action]:
        yield action("party_first", _("My party first"), partial(self.run, land), icon="boots")
        yield action("creatures_first", _("The creatures first"), self._defer, icon="claw-slashes")

    def _defer(self, play: Play) -> None:
        play.then(CountMoves(self.seat), *own_turn(self.seat))

    def run(self, world: Land, play: Play) -> None:
        play.then(*own_turn(self.seat), CountMoves(self.seat))


class EndRound(Step, tag="end_round"):
    def run(self, world: Land, play: Play) -> None:
        if world.is_the_last_round:
            finish(play, "fame" if world.is_won else "rounds")
        else:
            play.then(BeginRound())
