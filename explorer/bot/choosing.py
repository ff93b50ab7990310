"""The bot's choice of a move. It collects what it lacks, and sees only its own seat's view."""

from collections.abc import Iterable, Sequence
from random import Random

from explorer.bot.evaluation import BLIND_DRAW, NEEDED, Evaluator, Powers
from explorer.bot.hunting import harm, hunt, tithe_at
from explorer.rules.constants import CONTROLLER
from explorer.rules.places import HOME, apart
from explorer.rules.setup import FORAGED, Kind, Power, Resource
from explorer.views.view import LandView, LeaderView, TileView
from waystation.engine.matches import bots_beginning
from waystation.engine.offers import Command, Offer, Value, enabled

# What controlling the creatures is worth, for each one on the map.
CONTROL = 1.2
# A bid must beat the best card in hand by this much.
WORTH_A_BID = 3


def choose(view: LandView, offers: Sequence[Offer], random: Random) -> Command | None:
    if not view.playing:
        return bots_beginning(offers)
    if not view.me or view.me.seat not in view.asked:
        return None
    return Bot(view, [offer for offer in enabled(offers) if not offer.hidden], random).move()


class Bot:
    def __init__(self, view: LandView, offers: list[Offer], random: Random) -> None:
        self.view, self.offers, self.random, self.values = view, offers, random, Evaluator(view)

    def move(self) -> Command | None:
        if (
            self._offer("special")
            and self._special_gain(self.view.leaders[self.view.called - 1]) > 0
        ):
            return Command("special")
        verbs = {offer.verb for offer in self.offers}
        for wanted, decide in [
            ({"keep"}, self._draft),
            ({"pass"}, self._outbid),
            ({"pay"}, self._pay),
            ({"base"}, lambda: Command("base")),
            ({"lay"}, self._lay),
            (
                {"rest", "end_call"},
                lambda: hunt(self.values, self.offers, Power.TITHE in self._powers),
            ),
            ({"send"}, self._send),
            ({"creatures_first", "hoard"}, self._anything),
        ]:
            if verbs & wanted:
                return decide()
        return self._move_or_collect()

    def _offer(self, verb: str) -> Offer | None:
        return next(iter(enabled(self.offers, verb)), None)

    def _best_move(self, moves: Iterable[tuple[float, Command]]) -> Command:
        """Ties are broken at random, so that it favours no direction or card."""
        return max(moves, key=lambda move: move[0] + self.random.random() / 100)[1]

    def _anything(self) -> Command:
        answers = [offer for offer in self.offers if offer.verb not in ("concede", "special")]
        return self.random.choice(answers).command()

    def _special_gain(self, leader: LeaderView) -> float:
        if not self.values.screen[leader.cost]:
            return -NEEDED
        gain = self.values.turn(leader.special_powers) - self.values.turn(leader.base_powers)
        if Power.DARK_CALL in leader.special_powers:
            gain += self._harm_at_home()
        if Power.TITHE in leader.special_powers:
            gain += self._best_tithe()
        return gain - self.values.cost(leader.cost)

    def _best_tithe(self) -> float:
        creatures = self.values.creatures
        about = {creature.kind for creature in creatures.values()} - {Kind.GOBLIN}
        homes = [
            p for p, tile in self.view.tiles.items() if tile.lair in about and p not in creatures
        ]
        return max((tithe_at(self.values, home) for home in homes), default=0)

    def _harm_at_home(self) -> float:
        lairs = [(t.lair, p) for p, t in self.view.tiles.items() if t.lair is not Kind.GOBLIN]
        return 3 * sum(harm(self.values, kind, p) for kind, p in lairs if kind)

    def _leader(self, number: Value) -> float:
        leader = self.view.leaders[int(number) - 1]
        worth = self.values.turn(leader.base_powers) + max(0, self._special_gain(leader))
        if leader.number == CONTROLLER:
            worth += CONTROL * min(4, len(self.values.creatures))
        return worth

    def _draft(self) -> Command:
        (keep,) = enabled(self.offers, "keep")
        moves = [(self._leader(n), keep.command(leader=n)) for n in keep.choices("leader")]
        if bid := self._offer("bid"):
            price = self.values.cheapest(1)[1] + WORTH_A_BID
            for n in bid.choices("leader"):
                moves.append((self._leader(n) - price, bid.command(leader=n, bid=1)))
        return self._best_move(moves)

    def _outbid(self) -> Command | None:
        """It cannot see the hand that it would get, so it supposes a leader with no power."""
        if not (outbid := self._offer("outbid")) or not (auction := self.view.auction):
            return None
        price = self.values.cheapest(auction.bid + 1)[1] + 2 * WORTH_A_BID
        is_worth_it = self._leader(auction.leader) - price > self.values.turn(())
        return outbid.command(bid=auction.bid + 1) if is_worth_it else None

    def _giving(self, offer: Offer) -> tuple[float, Command]:
        if not offer.params:
            return 0, offer.command()
        given, cost = self.values.cheapest(len(offer.plainest_command().args["give"]))
        return cost, offer.command(give=given)

    def _pay(self) -> Command:
        return self._giving(enabled(self.offers, "pay")[0])[1]

    @property
    def _powers(self) -> Powers:
        party = self.values.party
        if not party.leader or not party.power:
            return ()
        leader = self.view.leaders[party.leader - 1]
        return leader.special_powers if party.power == "special" else leader.base_powers

    def _lay(self) -> Command:
        def worth(tile: TileView, place: str) -> float:
            distance = apart(self.values.party.tile, place)
            if tile.lair is Kind.GOBLIN and Power.CAPTURE in self._powers:
                return NEEDED / distance
            if tile.lair:
                nearest_rival = min(apart(rival.tile, place) for rival in self.values.rivals)
                return min(distance, 4) - nearest_rival - 4
            # A compact map keeps everything within reach.
            pull = self.values.worth(tile.resource) if tile.resource else 1
            return pull / max(distance - 1, 1) - apart(HOME, place) / 4

        return self._best_move(
            (worth(self.view.drawn[int(lay.args["drawn"])], str(place)), lay.command(place=place))
            for lay in enabled(self.offers, "lay")
            for place in lay.choices("place")
        )

    def _send(self) -> Command:
        send, own = enabled(self.offers, "send")[0], self.values.party.tile
        return self._best_move(
            (harm(self.values, Kind.GOBLIN, to) + min(apart(own, to), 3) / 2, send.command(tile=to))
            for to in map(str, send.choices("tile"))
        )

    def _move_or_collect(self) -> Command | None:
        if fame := self._offer("fame"):
            return fame.command()
        values, powers, here = self.values, self._powers, self.values.party.tile
        moves: list[tuple[float, Command]] = []
        for offer in self.offers:
            if offer.verb in ("move", "flee"):
                for place in map(str, offer.choices("tile")):
                    gain = values.stop_at(place, powers) if offer.verb == "move" else 0
                    moves.append((gain + values.after(place) - 0.1, offer.command(tile=place)))
            elif offer.verb == "appease":
                cost, command = self._giving(offer)
                moves.append((-cost - NEEDED, command))
        if stop := self._take():
            moves.append((values.stop_at(here, powers) + values.after(here), stop))
        return self._best_move(moves)

    def _take(self) -> Command | None:
        values, moves = self.values, []
        for offer in self.offers:
            match offer.verb:
                case "collect" | "pick_up":
                    worth = values.worth(Resource(str(offer.args["resource"])))
                    moves.append((worth + 0.1 * (offer.verb == "pick_up"), offer.command()))
                case "steal":
                    moves.append((BLIND_DRAW, offer.command()))
                case "forage":
                    cube = max(FORAGED, key=values.worth)
                    moves.append((1, offer.command(resource=cube)))
                case "bounty" | "escort":
                    moves.append((1, offer.command(resource=values.best_cube())))
                case "swap":
                    give, take = Resource(str(offer.choices("give")[0])), values.best_cube()
                    if take is not give and values.worth(take) > values.cost(give):
                        worth = 0.9 - values.cost(give) / 20
                        moves.append((worth, offer.command(give=give.value, take=take.value)))
                case "end_turn":
                    moves.append((0, offer.command()))
        return self._best_move(moves) if moves else None
