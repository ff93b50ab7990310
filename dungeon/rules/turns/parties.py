"""Splitting, and handing over the lead (DUN-3)."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from dungeon.rules import events
from dungeon.rules.constants import MOST_MEMBERS
from dungeon.rules.items.packs import ShedTreasure
from dungeon.rules.state import Delve, Hero, Party, Play
from waystation.engine.offers import Action, OneOf, Option, action
from waystation.engine.refusals import Reason
from waystation.engine.text import _

TOO_MANY = Reason(_("A party has at most {most} players.", most=MOST_MEMBERS), "DUN-3")
PRACTICE_AND_PAID = Reason(_("A practice party and a paid one cannot join up."), "DUN-79")


def split(play: Play, hero: Hero) -> None:
    delve = play.world
    old = delve.party_of(hero)
    delve.take_out_of_party(hero)
    delve.last_in_round = delve.last_in_round or delve.last_id  # DUN-11
    new = replace(old, id=delve.new_id(), members=[hero.seat], handed_to=None, gathering=False)
    new.inviting = None
    new.ropes, new.refused_by = list(old.ropes), []
    delve.parties.append(new)
    play.emit(events.Split(hero.name))
    play.then(ShedTreasure(old.id), ShedTreasure(new.id))


def hand_over(play: Play, party: Party, to: int) -> None:
    party.handed_to = to
    play.emit(events.TookLead(play.world.hero(to).name))


def party_actions(delve: Delve, hero: Hero) -> Iterable[Action]:
    party = delve.party_of(hero)
    if companions := delve.companions(hero):
        sure = _("Leave your party and go on alone?")
        do = partial(split, hero=hero)
        yield action("split", _("Go on alone"), do, icon="split-arrows", confirm=sure)
    if hero.seat == party.decider and companions:
        to = OneOf("to", _("To whom?"), [Option(other.seat, other.name) for other in companions])
        do = partial(hand_over, party=party)
        yield action("hand_over", _("Hand over the lead"), do, to, icon="crown")
    elif may_take_the_lead(delve, party, hero.seat):
        do = partial(hand_over, party=party, to=hero.seat)
        yield action("take_lead", _("Take the lead"), do, icon="crown")


def may_take_the_lead(delve: Delve, party: Party, seat: int) -> bool:
    """DUN-91."""
    return seat != party.decider and seat in party.members and party.decider in delve.absent
