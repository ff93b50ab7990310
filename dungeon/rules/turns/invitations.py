"""Merging opens both parties' packs, so it takes the consent of both (DUN-71, DUN-86)."""

from collections.abc import Iterable
from functools import partial

from dungeon.rules import events
from dungeon.rules.constants import MOST_MEMBERS, TREASURE_LIMITS
from dungeon.rules.items.packs import party_treasure
from dungeon.rules.lantern import light_left
from dungeon.rules.names import party_name
from dungeon.rules.state import Delve, Party, Play, tell_in_lane
from dungeon.rules.turns.movement import DeciderStep
from dungeon.rules.turns.parties import PRACTICE_AND_PAID, TOO_MANY
from waystation.engine.offers import Action, OneOf, Option, action
from waystation.engine.refusals import Reason
from waystation.engine.text import Text, _, ngettext, pgettext

LAPSED = Reason(_("That party is no longer waiting to join up."), "DUN-86")
DECLINE = pgettext("an invitation", "Decline")


def have_room(host: Party, guests: Party) -> bool:
    return len(host.members + guests.members) <= MOST_MEMBERS


def _dimmer_lantern(delve: Delve, own: Party, other: Party) -> Text | None:
    joint = light_left(delve, own, other)
    if joint is None or joint == light_left(delve, own):
        return None
    return ngettext(
        "Together you have light for {count} more encounter.",
        "Together you have light for {count} more encounters.",
        joint,
    )


def invite_actions(delve: Delve, party: Party) -> Iterable[Action]:
    for other in delve.parties:
        if other is not party and other.tile == party.tile:
            why_not = None if have_room(party, other) else TOO_MANY
            if delve.hero(other.decider).practice != delve.hero(party.decider).practice:
                why_not = PRACTICE_AND_PAID
            elif other.id in party.refused_by:
                why_not = Reason(_("You have asked them this turn already."), "DUN-71")
            yield action(
                "invite",
                _("Join up with {party}", party=party_name(delve, other)),
                partial(_invite, party=party, other=other),
                args={"party": other.id},
                icon="shaking-hands",
                hint=_dimmer_lantern(delve, party, other),
                why_not=why_not,
            )


def _invite(play: Play, party: Party, other: Party) -> None:
    delve = play.world
    party.refused_by.append(other.id)
    if delve.settings.in_turns:
        play.then(Invitation(other.id, party.id))
    else:
        party.inviting = other.id
        play.emit(events.Invited(delve.hero(party.decider).name, delve.hero(other.decider).name))


def _merge(play: Play, host: Party, guests: Party) -> None:
    delve = play.world
    host.inviting = None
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
    delve.parties.remove(guests)


def _decline(play: Play, host: Party, guests: Party) -> None:
    host.inviting = None
    tell_in_lane(play, host)
    play.emit(events.Declined(play.world.hero(guests.decider).name))


def reply_actions(delve: Delve, host: Party, guests: Party) -> Iterable[Action]:
    """A phone names the host, so that its tap cannot answer a later invitation from another."""
    name = party_name(delve, host)
    whom = OneOf("party", _("With whom?"), [Option(host.id, name)], otherwise=LAPSED)
    yield action("decline", DECLINE, lambda play, party: _decline(play, host, guests), whom)
    yield action(
        "accept",
        _("Join up with {party}", party=name),
        lambda play, party: _merge(play, host, guests),
        whom,
        icon="shaking-hands",
        hint=_dimmer_lantern(delve, guests, host),
    )


class Invitation(DeciderStep, tag="invitation"):
    """Where parties take turns, the table waits for the reply."""

    host: int

    waiting_line = _("{party} is answering an invitation")

    def is_open(self, delve: Delve, party: Party) -> bool:
        host = delve.find_party(self.host)
        return host is not None and have_room(host, party)

    def question(self, world: Delve, seat: int) -> Text:
        return _("Join up with {party}?", party=party_name(world, world.party(self.host)))

    def actions(self, world: Delve, seat: int) -> Iterable[Action]:
        return reply_actions(world, world.party(self.host), world.party(self.party))
