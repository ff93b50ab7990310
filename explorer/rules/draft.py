"""Choosing leaders, and bidding for those that lie face up (EXP-3 to EXP-5, EXP-56)."""

from collections.abc import Iterable, Sequence
from functools import partial
from random import Random

from explorer.rules import events
from explorer.rules.constants import FACE_DOWN, LEADERS, SPARE_IN_HAND
from explorer.rules.names import leader_name
from explorer.rules.resources import give_up, some_of
from explorer.rules.setup import Resource
from explorer.rules.state import Land, LaneStep, Party, PartyStep, Play, Step
from waystation.engine.offers import Action, Command, Number, OneOf, Option, action
from waystation.engine.refusals import Reason
from waystation.engine.text import Text, _, ngettext

NOT_IN_HAND = Reason(_("That leader is not in your hand."), "EXP-4")
TOO_POOR = Reason(_("You have too few resources to outbid that."), "EXP-5")
NOT_FACE_UP = Reason(_("Only a face-up leader can be bid for."), "EXP-5")


def deal(play: Play) -> None:
    land, cards = play.world, list(LEADERS)
    play.shuffle(cards)
    in_hand = len(land.parties) + SPARE_IN_HAND
    land.hand, rest = cards[:in_hand], cards[in_hand:]
    land.face_down, land.face_up = rest[:FACE_DOWN], sorted(rest[FACE_DOWN:])


def yet_to_choose(land: Land, seat: int) -> list[Party]:
    return [party for party in land.from_seat(seat) if party.leader is None]


def _leader_param(land: Land, numbers: list[int], otherwise: Reason) -> OneOf:
    options = [Option(c.number, leader_name(c), c.icon) for c in map(land.setup.leader, numbers)]
    return OneOf("leader", _("Which leader?"), options, otherwise=otherwise)


def _bid_param(party: Party, least: int) -> Number:
    return Number("bid", _("How many resources?"), least, len(party.screen), default=least)


class LeaderDraft(Step, tag="draft"):
    def run(self, world: Land, play: Play) -> None:
        if waiting := yet_to_choose(world, world.first):
            play.then(ChooseLeader(waiting[0].seat), LeaderDraft())
        else:
            world.face_down, world.hand = world.face_down + world.hand, []


class ChooseLeader(LaneStep, tag="choose"):
    # The leader that this party bid for, and a rival has just won.
    lost: int | None = None

    question_line = _("Choose your leader, in secret.")
    waiting_line = _("{who} is choosing a leader.")

    def question(self, world: Land, seat: int) -> Text:
        if not self.lost:
            return super().question(world, seat)
        leader = leader_name(world.setup.leader(self.lost))
        return _("You were outbid for {leader}. Choose again.", leader=leader)

    def actions(self, world: Land, seat: int) -> Iterable[Action]:
        party = world.party(seat)
        leader = _leader_param(world, sorted(world.hand), NOT_IN_HAND)
        yield action("keep", _("Keep"), partial(self._keep, party=party), leader, icon="check-mark")
        if world.face_up:
            too_poor = Reason(_("You have nothing to bid with."), "EXP-5")
            yield action(
                "bid",
                _("Bid"),
                partial(place_bid, party=party),
                _leader_param(world, world.face_up, NOT_FACE_UP),
                _bid_param(party, 1),
                icon="gavel",
                why_not=None if party.screen else too_poor,
            )

    def default(self, world: Land, seat: int) -> Command:
        """The hand is in its shuffled order, which nobody sees, so a skip gives nothing away."""
        return Command("keep", {"leader": world.hand[0]})

    def _keep(self, play: Play, party: Party, leader: int) -> None:
        play.world.hand.remove(leader)
        party.leader = leader
        play.emit(events.Chose(party.name))
        play.emit(events.Kept(party.name, leader), [party.seat])


def place_bid(play: Play, party: Party, leader: int, bid: int) -> None:
    play.emit(events.Bid(party.name, leader, bid))
    play.then(Auction(leader, party.seat, bid))


class Auction(Step, tag="auction"):
    """All rivals are asked at once, however poor, so that nobody learns what a screen hides."""

    leader: int
    bidder: int
    bid: int
    # Since this bid was made.
    passed: list[int] = []
    # Those who held the highest bid before.
    outbid: list[int] = []

    def rivals(self, land: Land) -> list[Party]:
        """Those who have yet to answer this bid."""
        return [p for p in yet_to_choose(land, self.bidder)[1:] if p.seat not in self.passed]

    def run(self, world: Land, play: Play) -> None:
        if not (buyer := world.find(self.bidder)):
            return
        if rivals := self.rivals(world):
            play.then(*(AnswerBid(rival.seat, self.bid) for rival in rivals), self)
            return
        world.face_up.remove(self.leader)
        buyer.leader, buyer.leader_known = self.leader, True
        # The draft goes on while the buyer picks what to pay (EXP-56).
        play.then(Pay(buyer.seat, self.leader, self.bid, in_lane=True))
        if waiting := yet_to_choose(world, world.first):
            lost = self.leader if waiting[0].seat in self.outbid else None
            play.then(ChooseLeader(waiting[0].seat, lost, in_lane=True))


def _auction(land: Land) -> Auction:
    auction = land.topmost(Auction)
    assert auction, "a bid is answered only during its auction"
    return auction


class AnswerBid(PartyStep, tag="answer_bid"):
    """A higher bid voids this question, and the auction then asks anew (EXP-56)."""

    bid: int

    def lane_owner(self, world: Land) -> int:
        return self.seat

    def is_open(self, land: Land, party: Party) -> bool:
        auction = _auction(land)
        return auction.bid == self.bid and land.find(auction.bidder) is not None

    def actions(self, world: Land, seat: int) -> Iterable[Action]:
        party = world.party(seat)
        yield action("pass", _("Pass"), partial(self._pass, party=party))
        outbid, bid = partial(self._outbid, party=party), _bid_param(party, self.bid + 1)
        why_not = None if len(party.screen) > self.bid else TOO_POOR
        yield action("outbid", _("Outbid"), outbid, bid, icon="gavel", why_not=why_not)

    def _pass(self, play: Play, party: Party) -> None:
        play.emit(events.Passed(party.name))
        _auction(play.world).passed.append(party.seat)

    def _outbid(self, play: Play, party: Party, bid: int) -> None:
        auction = _auction(play.world)
        auction.outbid.append(auction.bidder)
        auction.bidder, auction.bid, auction.passed = party.seat, bid, []
        play.emit(events.Bid(party.name, auction.leader, bid))

    def question(self, world: Land, seat: int) -> Text:
        if seat in _auction(world).outbid:
            return self._standing(world, _("You are outbid. Will you bid more?"))
        return self._standing(world, _("Will you outbid?"))

    def waiting(self, world: Land, viewer: int) -> Text:
        rival, *others = _auction(world).rivals(world)
        then = _("The others may outbid.") if others else _("{who} may outbid.", who=rival.name)
        return self._standing(world, then)

    def _standing(self, land: Land, then: Text) -> Text:
        auction = _auction(land)
        leader, who = (
            leader_name(land.setup.leader(auction.leader)),
            land.party(auction.bidder).name,
        )
        return _(
            "{who} bids {bid} for {leader}. {then}", who=who, bid=self.bid, leader=leader, then=then
        )


class Pay(LaneStep, tag="pay"):
    leader: int
    bid: int

    question_line = ngettext(
        "{leader} is yours. Pay {count} resource.", "{leader} is yours. Pay {count} resources.", 0
    )
    waiting_line = _("{who} is paying for {leader}.")

    def actions(self, world: Land, seat: int) -> Iterable[Action]:
        party = world.party(seat)
        price = some_of(party, _("What do you pay with?"), self.bid)
        yield action("pay", _("Pay"), partial(self._pay, party=party), *price, icon="gavel")

    def default(self, world: Land, seat: int) -> Command:
        """Resources picked at random, so that a skip gives nothing away."""
        screen, chance = world.party(seat).screen, Random(str(world.hand + world.face_down))
        give = chance.sample(screen, min(self.bid, len(screen)))
        return Command("pay", {"give": give} if give else {})

    def waiting(self, world: Land, viewer: int) -> Text:
        paying = super().waiting(world, viewer)
        if (auction := world.topmost(Auction)) and auction.bidder == viewer:
            leader = leader_name(world.setup.leader(auction.leader))
            return _("{paying} Your bid for {leader} is next.", paying=paying, leader=leader)
        return paying

    def _pay(self, play: Play, party: Party, give: Sequence[Resource] = ()) -> None:
        give_up(party, give)
        play.emit(events.Bought(party.name, self.leader, self.bid))

    def placeholders(self, world: Land) -> dict[str, object]:
        return {"leader": leader_name(world.setup.leader(self.leader)), "count": self.bid}
