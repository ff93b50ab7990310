"""The strong bot's answer to each question. It keeps nothing from one to the next."""

from collections.abc import Iterable, Sequence
from random import Random
from statistics import fmean

from msgspec.structs import replace

from explorer.bot.strong.board import FAR, Board
from explorer.bot.strong.drafting import Draft, chance_of_a_hunt
from explorer.bot.strong.hunting import Hunt
from explorer.bot.strong.outlook import INDEX, Outlook, Screen, minus, plus
from explorer.bot.strong.turns import HARM, Plan, Stop, Turn
from explorer.rules.constants import CONTROLLER, MOST_STEPS, STEPS
from explorer.rules.places import Place, apart, turned
from explorer.rules.setup import LAYING_POWERS, Power, Resource
from explorer.rules.turns.journeys import Journey, routes
from explorer.views.bots_view import BotsView
from explorer.views.view import LeaderView, TileView
from waystation.engine.matches import bots_beginning
from waystation.engine.offers import Command, Offer, Value, enabled

# In turns: what paying for a power, a bid or a creature's idle move must gain.
MARGIN = 0.05
WORTH_A_BID = 0.4
# The share of a card's lead over the next best that it would have for a rival too.
DENIAL = 0.5
# The places that are searched for a tile: those nearest to the party, and a few others.
NEAR_PLACES, OTHER_PLACES = 5, 2
# In turns: what a new source gives a rival who can reach it, and what a creature beside one costs.
GIFT, IN_THE_WAY = 0.4, 0.1


def choose(view: BotsView, offers: Sequence[Offer], random: Random) -> Command | None:
    if not view.playing:
        return bots_beginning(offers)
    if not view.me or view.me.seat not in view.asked:
        return None
    return Bot(view, [offer for offer in enabled(offers) if not offer.hidden], random).move()


class Bot:
    def __init__(self, view: BotsView, offers: list[Offer], random: Random) -> None:
        self.view, self.offers, self.random = view, offers, random
        self.outlook = Outlook(view, Board.of(view))
        self.party, self.screen = self.outlook.party, self.outlook.screen
        self.hunted = chance_of_a_hunt(view)

    def move(self) -> Command:
        for verbs, decide in (
            (("keep",), self._draft),
            (("pass",), self._answer_bid),
            (("pay",), self._pay),
            (("base",), self._show),
            (("creatures_first",), self._order),
            (("lay",), self._lay),
            (("rest", "end_call"), self._prowl),
            (("send",), self._send),
            (("hoard",), self._hoard),
        ):
            if any(map(self._offers, verbs)):
                return decide()
        if self._offers("flee") or self._is_cornered():
            return self._flee()
        return self._walk(self.view.journey) if self.view.journey else self._collect()

    def _offers(self, verb: str) -> list[Offer]:
        return enabled(self.offers, verb)

    def _best(self, moves: Iterable[tuple[float, Command]]) -> Command:
        """Ties are broken at random, so that it favours no direction or card."""
        return max(moves, key=lambda move: move[0] + self.random.random() / 1000)[1]

    def _card(self, number: Value) -> LeaderView:
        return self.view.leaders[int(number) - 1]

    @property
    def _powers(self) -> tuple[Power, ...]:
        if not self.party.leader or not self.party.power:
            return ()
        leader = self._card(self.party.leader)
        return leader.special_powers if self.party.power == "special" else leader.base_powers

    @property
    def _special(self) -> tuple[tuple[Power, ...], Screen]:
        """The powers and the screen that paying would leave."""
        leader = self._card(self.view.called)
        return leader.special_powers, minus(self.screen, [leader.cost])

    # Choosing a leader

    def _bought(self, draft: Draft, number: Value, bid: int) -> float:
        leader = self._card(number)
        price = self.outlook.cheapest(self.screen, bid, keep=leader.cost)
        return draft.worth(leader, minus(self.screen, price)) - WORTH_A_BID

    def _draft(self) -> Command:
        (keep,) = self._offers("keep")
        hand = list(map(int, keep.choices("leader")))
        draft = Draft(self.outlook, hand)
        moves = [(draft.worth(self._card(n), self.screen), keep.command(leader=n)) for n in hand]
        if not all(rival.has_chosen for rival in self.outlook.rivals):
            # Unless the best card is kept, a rival gets it.
            *_others, (second, _command), (best, command) = sorted(moves, key=lambda move: move[0])
            moves.append((best + DENIAL * self.outlook.rivalry * (best - second), command))
        for bid in self._offers("bid"):
            for number in bid.choices("leader"):
                moves.append((self._bought(draft, number, 1), bid.command(leader=number, bid=1)))
        return self._best(moves)

    def _answer_bid(self) -> Command:
        """The hand that passing would bring is unseen, so it counts on a fair card of the rest."""
        if not self._offers("outbid") or not (auction := self.view.auction):
            return Command("pass")
        draft = Draft(self.outlook)
        worth = self._bought(draft, auction.leader, auction.bid + 1)
        worth += WORTH_A_BID * self.outlook.rivalry
        if worth > draft.worth_of_powers(0, [((), self.screen)]):
            known = {*self.view.face_up, *(party.leader for party in self.view.parties)}
            others = [one for one in self.view.leaders if one.number not in known]
            worths = sorted(draft.worth(other, self.screen) for other in others)
            if worth > fmean(worths[len(worths) // 2 :]):
                return Command("outbid", {"bid": auction.bid + 1})
        return Command("pass")

    def _giving(self, offer: Offer, keep: Resource | None = None) -> tuple[Screen, Command]:
        if not offer.params:
            return self.screen, offer.command()
        count = len(offer.plainest_command().args["give"])
        given = self.outlook.cheapest(self.screen, count, keep)
        return minus(self.screen, given), offer.command(give=[one.value for one in given])

    def _pay(self) -> Command:
        keep = self._card(self.party.leader).cost if self.party.leader else None
        return self._giving(self._offers("pay")[0], keep)[1]

    def _show(self) -> Command:
        draft, called = Draft(self.outlook), self.view.called
        base = draft.worth_of_powers(called, [(self._card(called).base_powers, self.screen)])
        if (
            self._offers("special")
            and draft.worth_of_powers(called, [self._special]) > base + MARGIN
        ):
            return Command("special")
        return Command("base")

    # Laying a tile

    def _lay(self) -> Command:
        """It pays now only for a power that lays, since any other can wait until the move."""
        leader = self._card(self.view.called)
        pays_now = not LAYING_POWERS.isdisjoint(set(leader.special_powers) - set(self._powers))
        pays_later = self.party.may_pay and self.screen[INDEX[leader.cost]] and not pays_now
        moves, start = [], Journey((self.party.tile,))
        for drawn, place, offer in self._places_to_try():
            tile = self.view.drawn[drawn]
            tile = replace(tile, edges=turned(tile.edges, int(offer.args["turns"])))
            outlook = self.outlook.on(self.outlook.board.with_tile(place, tile))
            lay = offer.command(place=place)
            ways = [(self._powers, self.screen, lay, 0.0)]
            if pays_later or (pays_now and self._offers("special")):
                ways.append((*self._special, Command("special") if pays_now else lay, MARGIN))
            for_rivals = self._effect_on_rivals(outlook, place, tile)
            for powers, screen, command, margin in ways:
                held = plus(screen, self._surveyed(powers, drawn))
                plan = Turn(outlook, powers, self.hunted).best(held, start)
                moves.append((plan.worth + for_rivals - margin, command))
        return self._best(moves)

    def _surveyed(self, powers: Sequence[Power], drawn: int) -> list[Resource]:
        if Power.SURVEY not in powers:
            return []
        fitting = sorted({int(offer.args["drawn"]) for offer in self._offers("lay")})
        tiles = [self.view.drawn[nth] for nth in (fitting if Power.LAY_BOTH in powers else [drawn])]
        return [tile.resource for tile in tiles if tile.resource]

    def _places_to_try(self) -> Iterable[tuple[int, Place, Offer]]:
        board = self.outlook.board
        for drawn, tile in enumerate(self.view.drawn):
            lays = [offer for offer in self._offers("lay") if offer.args["drawn"] == drawn]
            self.random.shuffle(lays)
            ways = {str(place): offer for offer in lays for place in offer.choices("place")}
            own = {place: board.steps_to_gap(self.party.tile, place) for place in ways}
            theirs = {
                place: min(board.steps_to_gap(rival.tile, place) for rival in self.outlook.rivals)
                for place in ways
            }
            near = sorted(ways, key=lambda place: (own[place], -theirs[place]))
            near = [place for place in near[:NEAR_PLACES] if own[place] <= MOST_STEPS + 1]
            # A creature goes to the rivals, and anything else away from them.
            others = sorted(
                ways, key=lambda place: own[place] - theirs[place], reverse=bool(tile.lair)
            )
            for place in dict.fromkeys(near + others[:OTHER_PLACES]):
                yield drawn, place, ways[place]

    def _effect_on_rivals(self, outlook: Outlook, place: Place, tile: TileView) -> float:
        effect = 0.0
        hunted = 1 if self.view.will_prowl else max(self.hunted, 0.3) / 2
        for rival in outlook.rivals:
            if tile.lair:
                steps = outlook.board.steps_from(place, tile.lair).get(rival.tile, FAR)
                nearness = max(0, 1 - (steps - 1) / outlook.creature_moves)
                effect += IN_THE_WAY / apart(place, rival.tile)
                effect += hunted * nearness * HARM * self.view.legend.tolls[tile.lair]
            elif tile.resource:
                effect -= GIFT * min(1, STEPS / outlook.board.steps_from(place)[rival.tile]) ** 2
        return effect / len(outlook.rivals) * outlook.rivalry

    # Moving and collecting

    def _walk(self, journey: Journey) -> Command:
        turn = Turn(self.outlook, self._powers, self.hunted)
        plan = turn.best(self.screen, journey)
        if self._offers("special"):
            powers, screen = self._special
            worth = Turn(self.outlook, powers, self.hunted).best(screen, journey).worth
            if self.view.will_prowl:
                worth += self._hunt(powers)[0] - self._hunt(self._powers)[0]
            if worth > plan.worth + MARGIN:
                return Command("special")
        if plan.way.path != journey.path:
            return Command("move", {"tile": self._first_tap(turn, plan, journey)})
        return plan.taking or Command("end_turn")

    def _first_tap(self, turn: Turn, plan: Plan, journey: Journey) -> Place:
        """The furthest tile of the way to which the rules' own route is as good."""
        tiles, onward = self.view.tiles, plan.way.path[len(journey.path) :]

        def cubes(place: Place) -> int:
            on_offer = len(set(tiles[place].cubes)) + bool(tiles[place].resource)
            return on_offer * (Power.COLLECT_PASSING in turn.powers)

        direct = routes(tiles, turn.powers, journey, turn.hostile | turn.prey, cubes)
        way = direct.get(plan.way.here)
        if way and turn.outcome_of(way, journey) == turn.outcome_of(plan.way, journey):
            return way.here
        return onward[0]

    def _collect(self) -> Command:
        turn = Turn(self.outlook, self._powers, self.hunted)
        stop = Stop(turn, self.party.tile, self.view.passed)
        return stop.best(self.screen, self.view.dues)[1] or Command("end_turn")

    def _is_cornered(self) -> bool:
        verbs = {offer.verb for offer in self.offers}
        return "appease" in verbs and verbs.isdisjoint(("move", "end_turn", "collect", "pick_up"))

    def _flee(self) -> Command:
        turn, moves = Turn(self.outlook, self._powers, self.hunted), []
        for flee in self._offers("flee"):
            for place in map(str, flee.choices("tile")):
                moves.append((turn.resting(self.screen, place), flee.command(tile=place)))
        for appease in self._offers("appease"):
            screen, command = self._giving(appease)
            moves.append((turn.resting(screen, str(appease.args["tile"])) - 1, command))
        return self._best(moves)

    # The creatures

    def _hunt(self, powers: Sequence[Power]) -> tuple[float, Command | None]:
        return Hunt(self.outlook, powers, is_calling=bool(self._offers("end_call"))).best()

    def _is_worth_calling(self) -> bool:
        if not self._offers("special"):
            return False
        (powers, screen), here = self._special, self.party.tile
        price = self.outlook.worth(self.screen, here) - self.outlook.worth(screen, here)
        return self._hunt(powers)[0] - self._hunt(self._powers)[0] > price + MARGIN

    def _order(self) -> Command:
        """With nobody to attack, the party goes first, since it may lay a new creature."""
        has_a_use = self._hunt(self._powers)[1] or self._is_worth_calling() or self._make_way()
        return Command("creatures_first" if has_a_use else "party_first")

    def _prowl(self) -> Command:
        if self._is_worth_calling():
            return Command("special")
        attack = self._hunt(self._powers)[1]
        if attack and self._is_on_offer(attack):
            return attack
        if self._offers("end_call"):
            return Command("end_call")
        step = self._make_way() if self.view.will_walk else None
        return step if step and self._is_on_offer(step) else Command("rest")

    def _is_on_offer(self, command: Command) -> bool:
        return any(
            offer.matches(command)
            and (not offer.params or command.args["tile"] in offer.choices("tile"))
            for offer in self.offers
        )

    def _make_way(self) -> Command | None:
        """A creature's step that improves the party's own turn."""
        board, start = self.outlook.board, Journey((self.party.tile,))
        worth = Turn(self.outlook, self._powers, 0).best(self.screen, start).worth + MARGIN
        best = None
        for creature in self.view.creatures.values():
            if creature.tile and apart(creature.tile, start.here) <= STEPS:
                closed = board.closed_to(creature.kind).union(creature.been)
                closed.update(rival.tile for rival in self.outlook.rivals)
                for place, _edge in board.links[creature.tile]:
                    if place not in closed:
                        outlook = self.outlook.on(board.with_creature_moved(creature.tile, place))
                        plan = Turn(outlook, self._powers, 0).best(self.screen, start)
                        if plan.worth > worth:
                            worth = plan.worth + MARGIN
                            best = Command("prowl", {"creature": creature.id, "tile": place})
        return best

    def _send(self) -> Command:
        """Onto a rival or near one, and away from its own party."""
        (send,), moves = self._offers("send"), []
        is_safe = self.party.leader == self.view.called == CONTROLLER
        for place in map(str, send.choices("tile")):
            theirs = sum(1 / (1 + 3 * apart(place, rival.tile)) for rival in self.outlook.rivals)
            own = 1 / (1 + 3 * apart(place, self.party.tile))
            moves.append((theirs - own * (0.5 if is_safe else 2), send.command(tile=place)))
        return self._best(moves)

    def _hoard(self) -> Command:
        """What it could use itself stays where it fell."""
        return self._best(
            (self.screen[INDEX[Resource(str(offer.args["resource"]))]], offer.command())
            for offer in self._offers("hoard")
        )
