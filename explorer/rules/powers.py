"""Choosing between a leader's base and special power (EXP-16, EXP-55)."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from msgspec.structs import replace

from explorer.rules import events
from explorer.rules.creatures.movement import could_answer
from explorer.rules.names import name_of
from explorer.rules.resources import give_up
from explorer.rules.setup import CALLING_POWERS, Kind, Power
from explorer.rules.state import Land, Party, PartyStep, Play, Step
from waystation.engine.matches import ask_again_after
from waystation.engine.offers import Action, action, hidden
from waystation.engine.refusals import Reason
from waystation.engine.text import _

NONE_TO_CALL = Reason(_("No spectre or dragon could answer the dark call now."), "EXP-32")
# The powers that do nothing unless such a creature is about.
NEEDS = {
    Power.BANISH: Kind.SPECTRE,
    Power.BOUNTY: Kind.SPECTRE,
    Power.SPECTRE_PROOF: Kind.SPECTRE,
    Power.DRIVE: Kind.DRAGON,
    Power.DRAGON_PROOF: Kind.DRAGON,
}


def _use_base(play: Play, party: Party) -> None:
    party.power, party.may_pay = "base", False
    play.emit(events.UsedBase(party.name, play.world.called))


def _use_special(play: Play, party: Party) -> None:
    leader = play.world.setup.leader(play.world.called)
    party.power, party.may_pay = "special", False
    give_up(party, [leader.cost])
    play.emit(events.UsedSpecial(party.name, leader.number, leader.cost))


def base_action(party: Party) -> Action:
    return action("base", _("Base power"), partial(_use_base, party=party))


def special_action(land: Land, party: Party) -> Action:
    leader = land.setup.leader(land.called)
    cost = leader.cost
    too_poor = Reason(_("It costs 1 {what}, and you have none.", what=name_of(cost)), "EXP-16")
    label = _("Special power, for 1 {what}", what=name_of(cost))
    why_not = None if cost in party.screen else too_poor
    only_calls = leader.special and CALLING_POWERS.issuperset(leader.special)
    if only_calls and not any(could_answer(land, creature) for creature in land.creatures):
        why_not = why_not or NONE_TO_CALL
    return action("special", label, partial(_use_special, party=party), why_not=why_not)


def _lacks_its_creature(land: Land) -> bool:
    absent = set(Kind) - {creature.kind for creature in land.creatures if creature.tile}
    return all(NEEDS.get(power) in absent for power in land.setup.leader(land.called).special)


def _keep_base_and(do: Callable[..., None], party: Party, play: Play, **chosen: object) -> None:
    _use_base(play, party)
    do(play, **chosen)


class OpeningStep(PartyStep):
    """A question early in a turn, at which the party may still pay for its special power.

    Rich and poor are asked alike, so the others cannot tell who could have paid (EXP-2).
    """

    def answers(self, land: Land, party: Party) -> Iterable[Action]:
        raise NotImplementedError

    def settles_the_power(self, land: Land) -> bool:
        """Whether it is too late to pay once this question is answered."""
        return True

    def could_use_special(self, land: Land) -> bool:
        """If not, pages leave it out, so that nobody pays for nothing."""
        return True

    def after_paying(self, land: Land) -> Step:
        return replace(self, question_number=0)

    def actions(self, world: Land, seat: int) -> Iterator[Action]:
        party = world.party(seat)
        for act in self.answers(world, party):
            if party.may_pay and self.settles_the_power(world):
                act.do = partial(_keep_base_and, act.do, party)
            yield act
        if party.may_pay:
            special = ask_again_after(special_action(world, party), self.after_paying(world))
            has_a_use = self.could_use_special(world) and not _lacks_its_creature(world)
            yield special if has_a_use else hidden(special)
            yield hidden(ask_again_after(base_action(party), replace(self, question_number=0)))
