"""A round: the draft, each leader's turn in order, and the end (EXP-6, EXP-16, EXP-37)."""

from collections.abc import Iterable
from functools import partial

from explorer.rules.creatures.control import Rouse, has_work
from explorer.rules.draft import Draft, deal
from explorer.rules.ending import finish
from explorer.rules.names import leader_name, name_of
from explorer.rules.resources import give_up
from explorer.rules.setup import CONTROLLER
from explorer.rules.state import Land, Party, PartyStep, Play, Step
from explorer.rules.turn.laying import Draw
from explorer.rules.turn.walking import SetOff
from waystation.engine.offers import Action, action
from waystation.engine.refusals import Reason
from waystation.engine.text import Text, _


class BeginRound(Step, tag="begin_round"):
    def run(self, world: Land, play: Play) -> None:
        world.round, world.called = world.round + 1, 0
        for party in world.parties:
            party.leader, party.leader_known, party.power = None, False, None
        for creature in world.creatures:
            creature.been, creature.attacked = [creature.tile] if creature.tile else [], []
        play.tell("round", round=world.round, who=world.from_seat(world.first)[0].name)
        deal(play)
        play.then(Draft(), Call())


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
        play.tell("called", who=party.name, seat=party.seat, leader=world.called)
        play.then(Show(party.seat), Call())


class Show(PartyStep, tag="show"):
    def actions(self, world: Land, seat: int) -> Iterable[Action]:
        party, cost = world.party(seat), world.setup.leader(world.called).cost
        too_poor = Reason(_("It costs 1 {what}, and you have none.", what=name_of(cost)), "EXP-16")
        yield action("base", _("Base power"), partial(self._use, party=party, special=False))
        yield action(
            "special",
            _("Special power, for 1 {what}", what=name_of(cost)),
            partial(self._use, party=party, special=True),
            why_not=None if cost in party.screen else too_poor,
        )

    def _use(self, play: Play, party: Party, special: bool) -> None:
        leader = play.world.setup.leader(play.world.called)
        party.power = "special" if special else "base"
        if special:
            give_up(party, [leader.cost])
            play.tell("special", who=party.name, leader=leader.number, resource=leader.cost)
        else:
            play.tell("base", who=party.name, leader=leader.number)
        play.then(*([Order(party.seat)] if leader.number == CONTROLLER else own_turn(party.seat)))

    def question(self, world: Land, seat: int) -> Text:
        return _("Your turn. Which power will you use?")

    def waiting(self, world: Land, viewer: int) -> Text:
        leader = leader_name(world.setup.leader(world.called))
        return _("{who} shows {leader}.", who=world.party(self.seat).name, leader=leader)


def own_turn(seat: int) -> list[Step]:
    return [Draw(seat), SetOff(seat)]


class Order(PartyStep, tag="order"):
    """The creatures move before or after their controller's own turn (EXP-17)."""

    def is_open(self, land: Land, party: Party) -> bool:
        return has_work(land, party)

    def actions(self, world: Land, seat: int) -> Iterable[Action]:
        yield action("party_first", _("My party first"), partial(self.run, world), icon="boots")
        yield action(
            "creatures_first",
            _("The creatures first"),
            lambda play: play.then(Rouse(seat), *own_turn(seat)),
            icon="claw-slashes",
        )

    def run(self, world: Land, play: Play) -> None:
        play.then(*own_turn(self.seat), Rouse(self.seat))

    def question(self, world: Land, seat: int) -> Text:
        return _("You command the creatures. Who goes first?")

    def waiting(self, world: Land, viewer: int) -> Text:
        return _("{who} commands the creatures.", who=world.party(self.seat).name)


class EndRound(Step, tag="end_round"):
    def run(self, world: Land, play: Play) -> None:
        settings = world.setup.settings
        if any(party.fame >= settings.fame_to_win for party in world.parties):
            finish(play, "fame")
        elif world.round >= settings.last_round:
            finish(play, "rounds")
        else:
            play.then(BeginRound())
