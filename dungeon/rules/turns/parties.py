"""Merging, splitting, and handing over the lead (DUN-3)."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from dungeon.rules import events
from dungeon.rules.constants import MOST_MEMBERS, TREASURE_LIMITS
from dungeon.rules.items.packs import ShedTreasure, party_treasure
from dungeon.rules.names import party_name
from dungeon.rules.state import Delve, Hero, Party, Play
from dungeon.rules.turns.movement import PartyStep
from waystation.engine.offers import Action, OneOf, Option, action
from waystation.engine.refusals import Reason
from waystation.engine.text import Text, _, pgettext

TOO_MANY = Reason(_("A party has at most {most} players.", most=MOST_MEMBERS), "DUN-3")
PRACTICE_AND_PAID = Reason(_("A practice party and a paid one cannot join up."), "DUN-79")


def split(play: Play, hero: Hero) -> None:
    delve = play.world
    old = delve.party_of(hero)
    old.part_with(hero.seat)
    new = replace(old, id=delve.new_id(), members=[hero.seat], handed_to=None, gathering=False)
    new.ropes, new.araumycos_stops, new.refused_by = list(old.ropes), list(old.araumycos_stops), []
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
    if hero.seat != party.decider:
        return
    if companions:
        to = OneOf("to", _("To whom?"), [Option(other.seat, other.name) for other in companions])
        do = partial(hand_over, party=party)
        yield action("hand_over", _("Hand over the lead"), do, to, icon="crown")
    for other in delve.parties:
        if other is not party and other.tile == party.tile:
            why_not = TOO_MANY if len(party.members + other.members) > MOST_MEMBERS else None
            if delve.hero(other.decider).practice != hero.practice:
                why_not = PRACTICE_AND_PAID
            elif other.id in party.refused_by:
                why_not = Reason(_("You have asked them this turn already."), "DUN-71")
            yield action(
                "invite",
                _("Join up with {party}", party=party_name(delve, other)),
                partial(_invite, party=party, other=other),
                args={"party": other.id},
                icon="shaking-hands",
                why_not=why_not,
            )


def _invite(play: Play, party: Party, other: Party) -> None:
    party.refused_by.append(other.id)
    play.then(Invitation(other.id, party.id))


class Invitation(PartyStep, tag="invitation"):
    """Merging opens both parties' packs, so it takes the consent of both (DUN-71)."""

    host: int

    waiting_line = _("{party} is answering an invitation")

    def is_open(self, delve: Delve, party: Party) -> bool:
        host = delve.find_party(self.host)
        return host is not None and len(host.members + party.members) <= MOST_MEMBERS

    def question(self, world: Delve, seat: int) -> Text:
        return _("Join up with {party}?", party=party_name(world, world.party(self.host)))

    def actions(self, world: Delve, seat: int) -> Iterable[Action]:
        label, who = pgettext("an invitation", "Decline"), world.hero(seat).name
        yield action("decline", label, lambda play: play.emit(events.Declined(who)))
        yield action("accept", _("Join up"), self._merge, icon="shaking-hands")

    def _merge(self, play: Play) -> None:
        delve = play.world
        host, guests = delve.party(self.host), delve.party(self.party)
        seats = host.members + guests.members
        treasure = party_treasure(delve, host) + party_treasure(delve, guests)
        if len(treasure) > TREASURE_LIMITS[len(seats)]:
            play.emit(events.MergeTooRich(rule="DUN-30"), to=seats)
            return
        play.emit(events.Merged(delve.hero(host.decider).name, delve.hero(guests.decider).name))
        host.members = sorted(seats, key=lambda seat: delve.hero(seat).arrival)
        host.handed_to = None
        host.turns_to_miss = max(host.turns_to_miss, guests.turns_to_miss)
        host.ropes += [rope for rope in guests.ropes if rope not in host.ropes]
        host.araumycos_stops = sorted({*host.araumycos_stops, *guests.araumycos_stops})
        delve.parties.remove(guests)
